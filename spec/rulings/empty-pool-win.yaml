# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: empty-pool-win
  clauses: ["5.2", "4.2", "6.2"]
  question:
    en: I had the lowest rack when the pool ran out. Is that a real win, and what did a joker count?
    ko: 타일더미가 바닥났을 때 합이 가장 작았습니다. 이것도 1승인가요? 조커는 몇 점으로 세나요?
  shown_by: score-empty-pool-joker-decides
  answer:
    en: >-
      It is one win in the match, just as going out is. In the rack totals that decide it, a joker costs the same
      penalty as at any other ending (clause 4.2).
    ko: >-
      타일을 모두 내려놓았을 때와 똑같이 1승입니다. 받침대의 합을 비교할 때에도 조커는 4.2항의 벌점으로 셉니다.
  why:
    en: >-
      The text requires it. Clause 5.2 calls that player the winner, and clause 4.2 covers a joker still held at the
      end, whichever way the end came.
    ko: >-
      규칙서가 요구하는 답입니다. 5.2항은 이 게임자를 승자라고 부르고, 4.2항은 게임이 어떻게 끝났든 끝까지 남은 조커에 적용됩니다.
