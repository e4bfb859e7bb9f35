# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: idle_timeout
  clauses: ["4.3", "2.4"]
  question:
    en: My time ran out and I had not changed the table. How many tiles do I draw?
    ko: 테이블을 바꾸지 않은 채 시간이 끝났습니다. 타일을 몇 개 가져오나요?
  shown_by: timeout-idle
  readings:
    - value: penalty
      says: {en: a timeout on an unchanged table costs the full penalty, ko: 테이블이 그대로여도 시간 초과 벌칙을 모두 받는다}
      detail:
        en: The table holds the same sets as when the turn began, and the player still draws the penalty tiles of clause 4.3.
        ko: 테이블의 세트가 턴을 시작할 때와 같더라도 4.3항의 벌칙 타일을 가져옵니다.
      held_by: {en: No published rules are known to say so outright., ko: 이렇게 명시한 공개 규칙은 알려져 있지 않습니다.}
    - value: one-tile
      says: {en: a timeout on an unchanged table costs one tile, ko: 테이블이 그대로이면 시간이 지나도 타일을 하나만 가져온다}
      detail:
        en: If the table holds the same sets as when the turn began, the player takes one tile, as for an ordinary draw.
        ko: 테이블의 세트가 턴을 시작할 때와 같으면 평소에 가져오듯이 타일을 하나만 가져옵니다.
      held_by:
        en: The boxed game. It is the only reading that the `boxed` profile allows.
        ko: 제품 설명서의 규칙입니다. `boxed` 프로필은 이 해석만 허용합니다.
  why:
    en: >-
      Clause 4.3 speaks of an unfinished rearrangement, and is silent on a turn in which none can be seen. The player could
      have drawn one tile in time. And an unchanged table may be a failed attempt put back, so one penalty for both saves
      the referee from telling them apart.
    ko: >-
      4.3항은 숫자 조합을 끝내지 못한 경우만 다루고, 조합한 흔적이 없는 턴은 다루지 않습니다. 게임자는 제시간에 타일 하나를
      가져올 수 있었습니다. 또 테이블이 그대로여도 조합에 실패하고 되돌려 놓은 것일 수도 있으므로, 벌칙을 같게 하면 심판이 둘을
      가려낼 필요가 없습니다.
