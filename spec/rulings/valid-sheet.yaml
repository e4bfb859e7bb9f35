# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: valid-sheet
  clauses: ["6.3"]
  question:
    en: How do we tell that a score sheet is right?
    ko: 점수표가 맞는지 어떻게 확인하나요?
  shown_by: sheet-balances
  answer:
    en: >-
      Check each game separately. Its scores must come to zero, no winner may have a minus score, and no other
      player a plus score. A sheet that passes for every game is valid.
    ko: >-
      게임마다 따로 확인합니다. 점수의 합이 0이어야 하고, 승자에게 마이너스 점수가 있거나 승자가 아닌 사람에게 플러스
      점수가 있으면 안 됩니다. 모든 게임이 이 조건에 맞으면 올바른 점수표입니다.
  why:
    en: >-
      The text requires it. Clause 6.3 compares the minus scores with the winner's plus, and this is that check,
      worded so that it also holds for a shared win and for a score of 0. A sheet does not show the racks, so it
      cannot prove the amounts.
    ko: >-
      규칙서가 요구하는 답입니다. 6.3항은 마이너스 점수의 합을 승자의 플러스 점수와 맞춰 보라고 하며, 이를 공동 승리나 0점이 나온 경우에도 맞도록 풀어 쓴 것입니다. 점수표에는 받침대가 나오지
      않으므로 점수의 크기까지 확인할 수는 없습니다.
