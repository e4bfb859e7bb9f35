# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: first_draw_tie
  clauses: ["1.2"]
  question:
    en: Two of us drew the same highest number. Who starts?
    ko: 가장 높은 숫자를 두 사람이 뽑았습니다. 누가 먼저 시작하나요?
  shown_by: first-draw-tie-draws-again
  readings:
    - value: redraw
      says: {en: a tie in the draw for first player is drawn again, ko: 순서를 정할 때 동점이면 다시 뽑는다}
      detail:
        en: Nobody starts until a new draw has given one highest number.
        ko: 다시 뽑아서 가장 높은 숫자가 하나로 가려져야 시작합니다.
      held_by: {en: No published rules are known to say so., ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다.}
    - value: first-seat
      says: {en: a tie in the draw for first player is settled without a new draw, ko: 순서를 정할 때 동점이면 다시 뽑지 않고 정한다}
      detail:
        en: >-
          Of the tied players, the one with the lowest seat number starts. An engine that picks another of them, as by
          colour or by lot, is right too. Two jokers may still be drawn again.
        ko: >-
          동점인 게임자 가운데 자리 번호가 가장 앞선 사람이 시작합니다. 색이나 추첨 등으로 그중 다른 사람을 고르는 엔진도 맞는 것으로 봅니다.
          조커가 둘 나왔을 때에는 다시 뽑아도 됩니다.
      held_by:
        en: No published rules are known to say so. A program that takes the first maximum in a list arrives at it.
        ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다. 목록에서 첫 번째 최댓값을 고르는 프로그램은 이렇게 동작합니다.
  why:
    en: The rulebook is silent on a tie. Drawing again is preferred, since it gives no seat an advantage.
    ko: 규칙서는 동점을 다루지 않습니다. 어느 자리에도 유리하지 않으므로 다시 뽑는 쪽을 권합니다.
