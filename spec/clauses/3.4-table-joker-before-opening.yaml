# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "3.4"
  source: rulebook
  title: {en: Table jokers and the opening, ko: 등록 전의 테이블 조커}
  statement:
    - en: >-
        A joker on the table is out of reach until a player has opened. Holding the very tile that it stands for makes no
        difference, and it can never supply the opening's points.
      ko: 등록하기 전에는 테이블에 있는 조커에 손댈 수 없습니다. 조커가 대신하는 바로 그 타일을 가지고 있어도 마찬가지이며, 그 조커로 등록 점수를 채울 수도 없습니다.
    - when: {opening_turn: ends}
      en: The first chance to take it comes on the player's turn after the opening.
      ko: 그 조커는 등록을 마친 뒤 돌아오는 자신의 턴부터 가져다 쓸 수 있습니다.
    - when: {opening_turn: continues}
      en: Once sets from the player's own rack have the points, the joker may be used in that same turn, as clause 3.3 allows.
      ko: 자신의 타일로만 된 세트로 점수를 채웠다면 같은 턴에도 3.3항에 따라 그 조커를 쓸 수 있습니다.
  questions:
    - id: joker-before-opening
      question:
        en: Can I take a table joker before I have opened?
        ko: 등록하기 전에 테이블의 조커를 가져와도 되나요?
      answer:
        en: No, even if you hold the very tile. Wait for the turn after your opening.
        ko: 맞는 타일을 가지고 있어도 안 됩니다. 등록한 다음 턴까지 기다려야 합니다.
      also_asked:
        en: >-
          Can I swap a joker if I haven't made my initial meld yet? Can I use a joker on the board to make my 30?
          Can I steal the joker without having gone down? Can I grab a joker from the table to open with?
          I have the tile for the joker but haven't opened. Can I swap for a joker and use it as part of my first 30?
          I am not in yet, can I take the wild? Can a stolen joker help me open?
          Do I have to be down before I can take a joker? Can I free a joker as my first move?
        ko: >-
          아직 등록 안 했는데 바닥 조커 바꿔도 돼? 깔린 조커 빼서 등록해도 돼요? 등록 전에 조커 교체 가능?
          남의 조커로 30 채워도 되나? 30 못 냈는데 조커 가져와도 돼? 조커 바꿔 와서 그걸로 등록해도 돼?
          미등록인데 조커 자리 숫자 있어. 바닥 조커 가져와서 등록. 등록 안 해도 조커는 뺄 수 있어?

scenarios:
  # The table's joker as part of the opening.
  - id: opening-with-a-swapped-joker
    title: {en: A joker won from the table cannot make the opening, ko: 테이블에서 바꿔 온 조커로는 등록할 수 없다}
    clauses: ["2.1c"]
    catches: treating a swapped joker as one of the player's own tiles
    example: true
    check_turn: {opened: false, table: R4 J R6, rack: R5 K11 B11 K2, table_after: R4 R5 R6 | K11 B11 J}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-made-earlier-allows-a-swap

  - id: opening-made-earlier-allows-a-swap
    title: {en: A player who opened earlier may swap for the joker, ko: 이미 등록한 게임자는 조커를 바꿔 쓸 수 있다}
    clauses: ["3.3"]
    catches: keeping table jokers locked after the opening
    example: true
    check_turn: {opened: true, table: R4 J R6, rack: R5 K11 B11 K2, table_after: R4 R5 R6 | K11 B11 J}
    expect: {legal: true}

  - id: opening-with-a-joker-from-a-group
    title: {en: A joker from a table group cannot make the opening either, ko: 테이블의 그룹에서 바꿔 온 조커로도 등록할 수 없다}
    clauses: ["2.1c"]
    catches: adding up the played tiles, or guarding only the jokers in runs
    check_turn: {opened: false, table: K12 B12 O12 J, rack: R12 R10 R11 K2, table_after: K12 B12 O12 R12 | J R10 R11}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-made-earlier-allows-a-swap

  - id: opening-swaps-while-holding-a-joker
    title: {en: A joker on the rack does not make the table's one the player's, ko: 받침대에 조커가 있어도 테이블의 조커는 자신의 것이 아니다}
    catches: counting a joker as the player's own whenever the rack held one
    check_turn: {opened: false, table: R4 J R6, rack: R5 K11 B11 J K2, table_after: R4 R5 R6 | K11 B11 J}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-leaves-the-table-joker

  - id: opening-with-a-spare-table-joker
    title: {en: A joker that its group can spare still cannot make the opening, ko: 그룹에서 빼도 되는 조커라도 등록에는 쓸 수 없다}
    clauses: ["2.1c"]
    catches: noticing a table joker only when a tile is swapped for it
    check_turn: {opened: false, table: K7 B7 O7 J, rack: R10 R11 K2, table_after: K7 B7 O7 | R10 R11 J}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-leaves-the-table-joker

  # The table's joker left alone.
  - id: opening-leaves-the-table-joker
    title: {en: The player opens and keeps the tile that fits the joker, ko: 등록만 하고 조커와 바꿀 타일은 남겨 둔다}
    catches: refusing an opening whenever the table has a joker
    check_turn: {opened: false, table: R4 J R6, rack: K11 B11 O11 R5 O1 O2 K2, table_after: R4 J R6 | K11 B11 O11}
    expect: {legal: true}

  - id: opening-with-the-tile-a-joker-stands-for
    title: {en: The tile that a table joker stands for can be in an opening, ko: 테이블의 조커가 대신하는 타일도 등록에 쓸 수 있다}
    catches: taking a played tile for a swap because it matches a joker
    check_turn: {opened: false, table: R9 J R11, rack: R10 K10 B10 K2, table_after: R9 J R11 | R10 K10 B10}
    expect: {legal: true}

  # A full opening, and the table's joker as well.
  - id: opening-then-swaps-a-joker
    title: {en: A table joker cannot be swapped in the turn of the opening, ko: 등록하는 턴에는 테이블의 조커를 바꿔 쓸 수 없다}
    clauses: ["2.1a"]
    catches: unlocking table jokers as soon as the points are down
    example: true
    check_turn: {opened: false, table: R4 J R6, rack: K11 B11 O11 R5 O1 O2 K2, table_after: R4 R5 R6 | K11 B11 O11 | O1 O2 J}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-leaves-the-table-joker
    unless:
      - opening_turn: continues
        title: {en: Once the 11s have opened the joker may be swapped, ko: 11 세 개로 등록했으므로 조커를 바꿔 쓸 수 있다}
        expect: {legal: true}

  - id: opening-then-swaps-the-second-joker
    title: {en: The second joker on the table is as locked as the first, ko: 테이블의 두 번째 조커도 첫 번째와 똑같이 쓸 수 없다}
    catches: watching only the first joker, or only whether a joker leaves its set
    check_turn:
      opened: false
      table: K7 B7 J | R4 J R6
      rack: K11 B11 O11 R5 K2
      table_after: K7 B7 J | R4 R5 R6 J | K11 B11 O11
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-leaves-the-table-joker
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-then-pockets-a-joker
    title: {en: An opening cannot bring a table joker to the rack, ko: 등록하면서 테이블의 조커를 받침대로 가져갈 수는 없다}
    clauses: ["3.3"]
    catches: comparing the table's sets by what their jokers stand for, so that a swap goes unseen
    check_turn: {opened: false, table: R4 J R6, rack: K11 B11 O11 R5 K2, table_after: R4 R5 R6 | K11 B11 O11}
    expect: {legal: false, reason: joker-taken}
    neighbour: opening-leaves-the-table-joker

  - id: opening-then-slides-a-joker
    title: {en: This opening cannot also turn a table joker from a 4 into a 7, ko: 등록하면서 테이블의 조커를 4에서 7로 바꿔 놓을 수는 없다}
    clauses: ["2.1b"]
    catches: comparing the table's runs without regard to where their jokers lie
    rulings: [opening-leaves-the-table]
    check_turn: {opened: false, table: J R5 R6, rack: K11 B11 O11 K2, table_after: R5 R6 J | K11 B11 O11}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-leaves-the-table-joker

  - id: opening-then-lifts-a-spare-joker
    title: {en: This opening cannot also lift a joker off the end of a run, ko: 등록하면서 연속 끝의 조커를 그냥 떼어 올 수는 없다}
    clauses: ["3.3"]
    catches: skipping the joker rules on the opening turn
    check_turn: {opened: false, table: R4 R5 R6 J, rack: K11 B11 O11 O1 O2 K2, table_after: R4 R5 R6 | K11 B11 O11 | O1 O2 J}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-leaves-the-table-joker
    unless:
      - {opening_turn: continues, joker_release: free, expect: {legal: true}}

  - id: opening-then-frees-a-joker-with-a-table-tile
    title: {en: This opening cannot also free a joker with a tile from the table, ko: 등록하면서 테이블의 타일로 조커를 바꿔 쓸 수는 없다}
    clauses: ["3.3"]
    catches: noticing a swap only when the tile comes from the rack
    check_turn:
      opened: false
      table: R4 J R6 | K5 B5 O5 R5
      rack: K11 B11 O11 O1 O2 K2
      table_after: R4 R5 R6 | K5 B5 O5 | K11 B11 O11 | O1 O2 J
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-leaves-the-table-joker
    unless:
      - {opening_turn: continues, expect: {legal: true}}
      - {opening_turn: continues, joker_release: replace-from-rack, expect: {legal: false, reason: joker-not-replaced}}

  - id: opening-beside-a-table-joker-in-a-game
    title: {en: An opening that leaves the table's joker alone stands, ko: 테이블의 조커를 그대로 둔 등록은 인정된다}
    catches: refusing an opening whenever the table has a joker
    step:
      players: [{rack: K11 B11 O11 R5 O1 O2 K1 K6 R1 R9 B2 B4 B13 O8, opened: false}, {rack: K7 R2}]
      table: R4 J R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 J R6 | K11 B11 O11}
    expect: {legal: true, opened: true}

  - id: opening-with-a-swapped-joker-in-a-game
    title: {en: A first move that needs the table's joker is refused, ko: 테이블의 조커를 써야 하는 등록은 인정되지 않는다}
    clauses: ["2.1c"]
    catches: treating a swapped joker as one of the player's own tiles
    step:
      players: [{rack: K11 B11 O13 R5 O1 O2 K1 K6 R1 R9 B2 B4 B13 O8, opened: false}, {rack: K7 R2}]
      table: R4 J R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 | K11 B11 J}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-beside-a-table-joker-in-a-game

  - id: opening-then-swaps-a-joker-in-a-game
    title: {en: A move that opens and swaps for a table joker is refused, ko: 등록하면서 테이블의 조커를 바꿔 쓰는 것은 인정되지 않는다}
    clauses: ["2.1a"]
    catches: unlocking table jokers as soon as the points are down
    step:
      players: [{rack: K11 B11 O11 R5 O1 O2 K1 K6 R1 R9 B2 B4 B13 O8, opened: false}, {rack: K7 R2}]
      table: R4 J R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 | K11 B11 O11 | O1 O2 J}
    expect: {legal: false, reason: opening-moves-joker}
    neighbour: opening-beside-a-table-joker-in-a-game
    unless:
      - {opening_turn: continues, expect: {legal: true, opened: true}}
