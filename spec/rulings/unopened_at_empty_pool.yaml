# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: unopened_at_empty_pool
  clauses: ["4.1", "5.2"]
  question:
    en: The pool ran out and I never opened. Do I lose the whole penalty, or only its difference from the winner's total?
    ko: 등록하지 못한 채 타일더미가 바닥났습니다. 벌점을 전부 받나요, 승자와의 차이만큼만 받나요?
  shown_by: score-unopened-at-empty-pool
  readings:
    - value: flat
      says: {en: an unopened player pays the whole penalty on an empty pool, ko: 타일더미가 바닥나도 미등록 벌점은 전부 받는다}
      detail:
        en: >-
          A player under a flat penalty of clause 4.1 cannot win, and loses that penalty with nothing taken off. If no one
          at the table has opened, the game has no winner and every score is 0.
        ko: >-
          4.1항의 고정 벌점을 받는 게임자는 이길 수 없고, 그 벌점만큼 고스란히 점수를 잃습니다. 아무도 등록하지 않았다면 승자가
          없고 모두 0점입니다.
      held_by: {en: No published rules are known to say so outright. It puts clause 4.1 first., ko: 이렇게 명시한 공개 규칙은 알려져 있지 않습니다. 4.1항을 앞세운 해석입니다.}
    - value: difference
      says: {en: an unopened player's penalty counts as a rack total on an empty pool, ko: 타일더미가 바닥나면 미등록 벌점을 받침대의 합으로 본다}
      detail:
        en: >-
          The flat penalty stands in for the player's rack total, and clause 5.2 then works as usual. The player loses the
          difference from the lowest total, and wins if the penalty is the lowest.
        ko: >-
          고정 벌점을 그 게임자의 받침대 합으로 보고 5.2항을 그대로 적용합니다. 가장 작은 합과의 차이만 잃고, 그 벌점이 가장
          작으면 이깁니다.
      held_by: {en: No published rules are known to say so outright. It puts clause 5.2 first., ko: 이렇게 명시한 공개 규칙은 알려져 있지 않습니다. 5.2항을 앞세운 해석입니다.}
    - value: rack-decides
      says: {en: the lowest rack wins on an empty pool even if it never opened, ko: 타일더미가 바닥나면 등록하지 않았어도 합이 가장 작은 사람이 이긴다}
      detail:
        en: >-
          The tiles on the racks alone choose the winner, opened or not. A loser who never opened pays the whole
          flat penalty, and the other losers pay their difference from the winner's rack.
        ko: >-
          등록 여부와 상관없이 받침대의 타일만으로 승자를 정합니다. 등록하지 못한 패자는 고정 벌점을 그대로 받고, 다른 패자는 승자의 합과의 차이만큼 잃습니다.
      held_by: {en: "The tournament rulebook, taken at its word. Clause 5.2 makes no exception.", ko: 대회 규칙서를 글자 그대로 읽은 해석입니다. 5.2항에는 예외가 없습니다.}
  why:
    en: >-
      The two clauses pull against each other. Clause 4.1 fixes the sum however the game ends, and it would be strange to
      win without laying a tile. Under rules with no flat penalty the question does not arise.
    ko: >-
      두 조항이 서로 부딪칩니다. 4.1항은 게임이 어떻게 끝났는지와 상관없이 벌점을 정해 두었고, 타일을 하나도 내려놓지 않은
      사람이 이기는 것은 어색합니다. 고정 벌점이 없는 규칙에서는 이 문제가 생기지 않습니다.
