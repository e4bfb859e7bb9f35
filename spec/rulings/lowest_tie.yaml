# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: lowest_tie
  clauses: ["5.2"]
  question:
    en: The pool ran out, and two of us have the same lowest total. Who wins?
    ko: 타일더미가 바닥났는데 합이 가장 작은 사람이 둘입니다. 누가 이기나요?
  shown_by: score-tie-splits-evenly
  readings:
    - value: shared
      says: {en: players tied for the lowest rack share the win, ko: 합이 가장 작은 게임자가 여럿이면 함께 이긴다}
      detail:
        en: >-
          Every tied player is given a win, and they divide what the others lose equally. Points that do not divide are
          handed out one at a time, from the lowest seat number up.
        ko: >-
          동점인 게임자가 모두 1승씩 얻고, 나머지 게임자가 잃은 점수를 똑같이 나눕니다. 나누어떨어지지 않는 점수는 자리 번호가
          앞선 게임자부터 1점씩 받습니다.
      held_by: {en: Nobody is known to. None of the published rules read covers the tie., ko: 알려진 곳이 없습니다. 살펴본 공개 규칙은 모두 이 동점을 다루지 않습니다.}
    - value: first-seat
      says: {en: a tie for the lowest rack goes to the first seat, ko: 합이 가장 작은 게임자가 여럿이면 앞자리가 이긴다}
      detail:
        en: >-
          Of the tied players, the one with the lowest seat number has the win and all the points. The rest of them differ
          from the winner by nothing, and score 0.
        ko: >-
          동점인 게임자 가운데 자리 번호가 가장 앞선 사람이 1승과 점수를 모두 얻습니다. 나머지 동점자는 승자와 차이가 없으므로
          0점입니다.
      held_by:
        en: No published rules are known to say so. A program that takes the first minimum in a list arrives at it.
        ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다. 목록에서 첫 번째 최솟값을 고르는 프로그램은 이렇게 동작합니다.
  why:
    en: Clause 5.2 gives the game to the lowest total, and each tied player has it. Where someone sits should not decide a win.
    ko: 5.2항은 합이 가장 작은 사람을 승자로 정하는데, 동점자는 모두 여기에 해당합니다. 앉은 자리로 승패가 갈려서는 안 됩니다.
