# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: declining
  clauses: ["4.1"]
  question:
    en: Who decides that I could have opened and chose not to?
    ko: 등록할 수 있었는데 일부러 하지 않았다는 것은 누가 판단하나요?
  shown_by: decline-run-at-the-minimum
  readings:
    - value: detected
      says: {en: drawing or passing while holding an opening declines it, ko: 등록할 수 있는데 타일을 가져오거나 턴을 넘기면 일부러 안 한 것이다}
      detail:
        en: >-
          Whenever a player who has not opened draws or passes, the engine looks at the rack. If an opening could have been
          laid from it, the player is marked as having declined. Opening later clears the mark.
        ko: >-
          등록하지 않은 게임자가 타일을 가져오거나 턴을 넘길 때마다 엔진이 받침대를 살핍니다. 등록할 수 있는 타일이 있었다면
          일부러 등록하지 않은 것으로 기록합니다. 나중에 등록하면 이 기록은 지워집니다.
      held_by: {en: No published rules are known to say so., ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다.}
    - value: referee
      says: {en: a referee decides who declined to open, ko: 일부러 등록하지 않았는지는 심판이 판단한다}
      detail:
        en: A person makes the decision. The engine never sets the mark itself; it keeps the one that it is given, and scores by it.
        ko: 판단은 사람이 합니다. 엔진은 스스로 기록을 남기지 않고, 전달받은 기록을 간직했다가 점수에 반영합니다.
      held_by:
        en: No published rules are known to say so, though a game with real tiles has no other way.
        ko: 이렇게 명시한 공개 규칙은 알려져 있지 않지만, 실제 타일로 하는 게임에서는 다른 방법이 없습니다.
  why:
    en: >-
      Clause 4.1 turns on intent, which a program cannot see. It can see the rack and the choice. That treats every player
      alike, and lets the clause work in a game with no referee, at the cost of also catching a player who overlooked an opening.
    ko: >-
      4.1항은 고의인지를 따지지만 프로그램은 속마음을 알 수 없습니다. 알 수 있는 것은 받침대와 게임자의 선택뿐입니다. 이것으로
      판단하면 모두에게 기준이 같고 심판이 없는 게임에도 조항을 적용할 수 있습니다. 다만 등록할 수 있다는 것을 미처 보지 못한
      게임자도 함께 걸립니다.
