# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: joker_release
  clauses: ["3.3"]
  question:
    en: What does it take to free a joker that is on the table?
    ko: 테이블에 있는 조커를 빼서 쓰려면 무엇이 필요한가요?
  shown_by: joker-pulled-from-end-of-run
  readings:
    - value: replace
      says: {en: a freed joker needs its tile from the rack or the table, ko: 조커는 받침대나 테이블의 맞는 타일로 바꿔야 한다}
      detail:
        en: >-
          Only the table before and after the turn is looked at. List the tiles that its jokers stood for at the start,
          and cross off each one that a joker still stands for at the end. A set with several readings is read in the way
          that helps the player. Every tile that remains on the list needs a real copy, one each, somewhere on the final
          table. Anywhere will do, because the player might have swapped it for the joker and then moved it again. Right
          engines can disagree about that last step, so the kit never asks about a turn that is legal only through a real
          tile lying apart from all the tiles of the joker's old set. Nor does it ask about a joker that leaves its set
          to stand for the same tile elsewhere, since clause 3.3 can be read to want a tile in its place even then.
        ko: >-
          턴을 시작할 때와 마칠 때의 테이블만 봅니다. 처음에 조커가 대신하던 타일을 적고, 끝난 뒤에도 조커가 대신하는 타일은
          지웁니다. 여러 가지로 읽히는 세트는 게임자에게 유리하게 읽습니다. 지워지지 않은 타일마다 실제 타일이 하나씩 테이블
          어딘가에 있어야 합니다. 조커와 바꾼 다음 다시 옮겼을 수도 있으므로 위치는 따지지 않습니다. 다만 이 점은 올바른
          엔진끼리도 판단이 갈릴 수 있어서, 조커와 한 세트였던 어느 타일과도 함께 있지 않은 실제 타일 덕분에만 인정되는 턴은
          검사하지 않습니다. 조커가 세트를 떠나 다른 곳에서 같은 타일을 대신하는 턴도 검사하지 않습니다. 3.3항은 그때에도
          조커 자리에 타일을 넣으라는 뜻으로 읽힐 수 있기 때문입니다.
      held_by:
        en: The tournament rulebook, taken at its word. It asks for a fitting tile, and does not say where that comes from.
        ko: 대회 규칙서를 글자 그대로 읽은 해석입니다. 규칙서는 맞는 타일을 요구할 뿐, 그 타일을 어디서 가져오는지는 말하지 않습니다.
    - value: replace-from-rack
      says: {en: a freed joker needs its tile from the rack, ko: 조커는 받침대의 맞는 타일로만 바꿀 수 있다}
      detail:
        en: >-
          The same list is made, but every tile that remains on it needs a real copy, one each, among the tiles that the
          player laid from the rack in this turn.
        ko: 같은 방법으로 따지되, 지워지지 않은 타일마다 실제 타일을 하나씩 이번 턴에 받침대에서 내려놓아야 합니다.
      held_by:
        en: Pressman's 2009 leaflet for the boxed game.
        ko: Pressman의 2009년판 제품 설명서가 이렇게 정합니다.
    - value: free
      says: {en: a joker may be moved without replacing it, ko: 조커는 다른 타일로 바꾸지 않고도 옮길 수 있다}
      detail:
        en: >-
          A joker moves like any other tile. It must stay on the table and every set must end up valid, but nothing has to
          take its place.
        ko: >-
          조커도 다른 타일처럼 옮깁니다. 조커가 테이블에 남고 모든 세트가 올바르기만 하면 그 자리를 채우지 않아도 됩니다.
      held_by:
        en: >-
          The publisher's current leaflet (Lemada, 2019 and 2025), known here through three independent summaries that
          agree. In three of its four examples the joker comes free without its tile. The leaflet also asks that the joker
          go into "a new set"; it never defines one. So the kit does not ask about a freed joker that returns to its
          old set or lengthens another, and an engine may accept or refuse that.
        ko: >-
          제조사의 현행 설명서(Lemada, 2019년과 2025년)가 이렇게 정합니다. 설명서 원문이 아니라 내용이 서로 일치하는 독립된 요약
          세 편으로 확인했습니다. 예시 넷 가운데 셋에서 맞는 타일 없이 조커를 빼냅니다. 설명서는 빼낸 조커를 "새 세트"에 쓰라고도
          하지만 그 뜻을 정하지 않았습니다. 그래서 빼낸 조커를 원래 세트에 다시 넣거나 다른 세트에 붙이는 턴은 받아들여도 거부해도
          됩니다.
  why:
    en: >-
      Clause 3.3 asks for the fitting tile, so the `tournament` profile does not allow `free`. The clause does not mention
      the rack, and a player who has opened may move any table tile, so `replace` adds the least to it. The `boxed` profile
      follows the current leaflet, and allows `free` alone.
    ko: >-
      3.3항이 맞는 타일을 요구하므로 `tournament` 프로필은 `free`를 허용하지 않습니다. 그 타일이 받침대에서 나와야 한다는 말은
      없고 등록한 게임자는 테이블의 타일을 마음대로 옮길 수 있으므로, 조항에 가장 적게 덧붙이는 해석은 `replace`입니다. `boxed`
      프로필은 현행 설명서에 따라 `free`만 허용합니다.
