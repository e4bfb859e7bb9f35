# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.1c"
  source: rulebook
  title: {en: Opening from the rack alone, ko: 자신의 타일로 하는 등록}
  statement:
    - en: >-
        Every tile of an opening comes from the player's own rack. A set that holds a tile from the table earns none of
        the {opening_points} points, even for the tiles that the player added to it.
      ko: 등록에 쓰는 타일은 모두 자신의 받침대에서 나와야 합니다. 테이블에 있던 타일이 하나라도 들어간 세트는 등록에 필요한 {opening_points}점을 채우는 데 쓸 수 없습니다. 그 세트에 자신이 붙인 타일도 마찬가지입니다.
  questions:
    - id: before-opening
      question:
        en: Can I use the table's tiles before I have opened?
        ko: 등록하기 전에 테이블의 타일을 써도 되나요?
      answer:
        en: No. Until you have opened you may not add to the table's sets or move them, and their tiles never count towards your {opening_points}.
        ko: 안 됩니다. 등록하기 전에는 테이블의 세트에 붙이거나 옮길 수 없고, 그 타일로 {opening_points}점을 채울 수도 없습니다.
      also_asked:
        en: >-
          Can I use tiles on the board to reach 30? Can I add to someone's run if I haven't gone down yet?
          Does the initial meld have to come from my own hand only? Do other people's tiles count for my first play?
          Can I lay off a single tile without having opened? I haven't opened yet, may I add my 9 to a row?
          Can I borrow a tile from the table to make my 30? Can I rearrange before my initial meld?
          Do I need my 30 before I can add on? I am not in yet but my tile fits on the table.
          Can a tile that I add to someone's run count towards my 30? He hasn't opened and is moving tiles.
          Do I have to be down before I can touch the board? Everyone else is down except me, can I use their tiles?
          Can I put a 13 on the board as part of my 30? Can I play anything at all before my 30?
          Can I open by extending a run?
        ko: >-
          바닥에 있는 거 합쳐서 30 만들어도 돼? 아직 등록 안 했는데 남의 세트에 붙여도 돼요? 등록은 내 패로만 해야 돼?
          등록 전에 하나만 붙이는 건 되나? 남이 낸 타일 이용해서 등록할 수 있어요? 30 내기 전에 바닥 건드려도 돼?
          등록 못 했는데 붙이기만 하면 안 돼? 미등록인데 남의 줄에 놔도 돼? 깔린 숫자 빌려서 등록 가능?
          붙인 것도 30에 포함돼? 등록 안 한 사람이 조합해도 돼? 등록도 안 했으면서 깔린 거 만져.
          등록 전에 할 수 있는 게 있어? 바닥 거 하나 빌려서 30 맞추기.

scenarios:
  # The table's points are not the player's.
  - id: opening-by-extending-a-high-run
    title: {en: Adding a 13 to a table run is not an opening, ko: 테이블의 연속에 13을 붙이는 것은 등록이 아니다}
    catches: counting the table's tiles towards the opening
    example: true
    check_turn: {opened: false, table: R10 R11 R12, rack: R13 K2, table_after: R10 R11 R12 R13}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-beside-a-run-that-it-could-extend

  - id: opening-beside-a-run-that-it-could-extend
    title: {en: The 13 opens in a group from the player's own rack, ko: 13은 자신의 타일로 만든 그룹에 넣으면 등록에 쓸 수 있다}
    catches: refusing an opening with a tile that would also fit the table
    check_turn: {opened: false, table: R10 R11 R12, rack: R13 K13 B13 K2, table_after: R10 R11 R12 | R13 K13 B13}
    expect: {legal: true}

  - id: opening-low-set-beside-a-high-one
    title: {en: Another player's set adds nothing to a low opening, ko: 다른 사람의 세트는 모자란 등록 점수를 채워 주지 않는다}
    catches: adding up the whole table
    check_turn: {opened: false, table: R10 R11 R12, rack: B1 B2 B3 K7, table_after: R10 R11 R12 | B1 B2 B3}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-beside-a-run-that-it-could-extend

  - id: opening-low-set-listed-first
    title: {en: A table set does not become the player's by changing places, ko: 자리가 바뀌어도 테이블의 세트는 자신의 것이 되지 않는다}
    catches: taking the last set in the list for the new one
    check_turn: {opened: false, table: R10 R11 R12, rack: B1 B2 B3 K7, table_after: B1 B2 B3 | R10 R11 R12}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-beside-a-run-that-it-could-extend

  - id: opening-low-set-beside-a-reordered-group
    title: {en: A table group in another order is not a new set, ko: 순서만 바꾼 테이블의 그룹은 새 세트가 아니다}
    catches: counting every set that looks different as the player's own
    rulings: [opening-leaves-the-table]
    check_turn: {opened: false, table: K12 R12 O12, rack: B1 B2 B3 K7, table_after: O12 K12 R12 | B1 B2 B3}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-beside-a-run-that-it-could-extend

  - id: opening-with-nothing-laid
    title: {en: Leaving a valid table as it is does not open, ko: 테이블을 그대로 두는 것은 등록이 아니다}
    catches: testing the minimum only when there is a new set
    rulings: [play-lays-a-tile]
    check_turn: {opened: false, table: R10 R11 R12, rack: R13 K13 B13 K2, table_after: R10 R11 R12}
    expect: {legal: false, reason: nothing-played}
    neighbour: opening-beside-a-run-that-it-could-extend

  # Enough points leave the rack, but not as sets of their own.
  - id: opening-by-extensions-alone
    title: {en: Tiles added to three table sets are not an opening, ko: 테이블의 세 세트에 나누어 붙인 타일은 등록이 아니다}
    catches: adding up the played tiles wherever they went
    check_turn:
      opened: false
      table: R8 R9 R10 | K12 B12 O12 | B10 B11 B12
      rack: R11 R12 B13 K2
      table_after: R8 R9 R10 R11 | K12 B12 O12 R12 | B10 B11 B12 B13
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-run-that-follows-a-table-run

  - id: opening-joined-to-a-table-run
    title: {en: A run laid on to a table run is not a set of the player's own, ko: 테이블의 연속에 이어 붙인 타일은 자신의 세트가 아니다}
    catches: checking that the played tiles could form a set, and not how they lie
    check_turn: {opened: false, table: R6 R7 R8, rack: R9 R10 R11 K2, table_after: R6 R7 R8 R9 R10 R11}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-run-that-follows-a-table-run

  - id: opening-run-that-follows-a-table-run
    title: {en: A run that could continue a table run opens when laid apart, ko: 테이블의 연속에 이어지는 숫자라도 따로 놓으면 등록이 된다}
    catches: merging runs that follow one another before judging the opening
    check_turn: {opened: false, table: R6 R7 R8, rack: R9 R10 R11 K2, table_after: R6 R7 R8 | R9 R10 R11}
    expect: {legal: true}

  - id: opening-topped-up-by-an-extension
    title: {en: A tile added to the table does not lift an opening of 29, ko: 테이블에 붙인 타일로 29점에서 모자란 등록 점수를 채울 수는 없다}
    catches: counting tiles added to table sets towards the opening
    check_turn:
      opened: false
      table: R6 R7 R8
      rack: K7 B7 O7 K2 R2 O2 B2 R9 K12
      table_after: R6 R7 R8 R9 | K7 B7 O7 | K2 R2 O2 B2
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-run-that-follows-a-table-run

  - id: opening-borrows-a-table-tile
    title: {en: Two 10s and one from the table are not an opening, ko: 10 두 개에 테이블의 10을 더해서는 등록할 수 없다}
    catches: counting any new set as the player's own
    example: true
    check_turn: {opened: false, table: R7 R8 R9 R10, rack: K10 B10 K2, table_after: R7 R8 R9 | R10 K10 B10}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-with-the-twin-of-a-table-tile

  - id: opening-borrows-though-it-has-the-points
    title: {en: A set with one borrowed tile earns nothing, ko: 테이블의 타일이 하나라도 들어간 세트는 점수가 되지 않는다}
    catches: counting the player's tiles in a set that also holds a table tile
    check_turn: {opened: false, table: K9 R9 B9 O9, rack: R10 R11 R12 K2, table_after: K9 B9 O9 | R9 R10 R11 R12}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-with-the-twin-of-a-table-tile

  # Each tile has a twin.
  - id: opening-with-the-twin-of-a-table-tile
    title: {en: The player's red 10 counts though another lies on the table, ko: 테이블에 빨강 10이 있어도 자신의 빨강 10은 점수가 된다}
    catches: taking every tile that has a twin on the table for a table tile
    example: true
    check_turn: {opened: false, table: R7 R8 R9 R10, rack: R10 K10 B10 K2, table_after: R7 R8 R9 R10 | R10 K10 B10}
    expect: {legal: true}

  - id: opening-borrows-while-holding-the-twin
    title: {en: Holding a red 10 does not make the table's one the player's, ko: 빨강 10을 가지고 있어도 테이블의 빨강 10은 자신의 것이 아니다}
    catches: checking a set against the rack, and not against the tiles that left it
    check_turn: {opened: false, table: R7 R8 R9 R10, rack: R10 K10 B10 K2, table_after: R7 R8 R9 | R10 K10 B10}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-with-the-twin-of-a-table-tile

  - id: opening-copies-a-table-set
    title: {en: A set equal to one on the table is still an opening, ko: 테이블에 있는 것과 똑같은 세트로도 등록할 수 있다}
    catches: finding new sets by looking for those that the table did not have
    check_turn: {opened: false, table: R9 R10 R11, rack: R9 R10 R11 K2, table_after: R9 R10 R11 | R9 R10 R11}
    expect: {legal: true}

  - id: opening-copies-a-low-table-set
    title: {en: Of two equal sets only the player's counts, ko: 똑같은 두 세트 가운데 자신의 것만 점수가 된다}
    catches: counting every set whose tiles were all played, the table's copy too
    check_turn: {opened: false, table: R4 R5 R6, rack: R4 R5 R6 K2, table_after: R4 R5 R6 | R4 R5 R6}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-copies-a-table-set

  - id: opening-counts-one-tile-in-two-sets
    title: {en: One played 5 cannot make both runs the player's own, ko: 내려놓은 5 하나로 두 연속을 모두 자신의 세트로 만들 수는 없다}
    catches: checking each new set against the played tiles separately
    check_turn: {opened: false, table: K5 B5 O5 R5, rack: R3 R4 R5 R6 R7 K2, table_after: K5 B5 O5 | R3 R4 R5 | R5 R6 R7}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-with-the-twin-of-a-table-tile

  - id: opening-plays-one-twin-and-borrows-the-other
    title: {en: The table's 9 stays put even when the player opens with its twin, ko: 자신의 9로 등록하더라도 테이블의 9는 가져다 쓸 수 없다}
    clauses: ["2.1b"]
    catches: taking both copies of a tile for the player's because one was played
    check_turn: {opened: false, table: K9 B9 O9 R9, rack: R7 R8 R9 R10 R11 K2, table_after: K9 B9 O9 | R7 R8 R9 | R9 R10 R11}
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-with-the-twin-of-a-table-tile
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  # Tiles that the player never had.
  - id: opening-with-a-tile-not-held
    title: {en: An opening cannot use a tile that is not on the rack, ko: 받침대에 없는 타일로는 등록할 수 없다}
    clauses: ["0.4"]
    catches: not checking the opening against the rack, or checking numbers and not colours
    check_turn: {opened: false, table: R6 R7 R8, rack: R9 R10 B11 K2, table_after: R6 R7 R8 | R9 R10 R11}
    expect: {legal: false, reason: tile-not-held}
    neighbour: opening-run-that-follows-a-table-run

  - id: opening-duplicates-a-table-tile
    title: {en: A table tile cannot stay in its run and be in the opening too, ko: 테이블의 타일 하나가 원래 세트와 등록 세트에 함께 있을 수는 없다}
    clauses: ["0.4"]
    catches: accepting any tile that is on the rack or the table, without counting copies
    check_turn: {opened: false, table: R7 R8 R9 R10, rack: K10 B10 K2, table_after: R7 R8 R9 R10 | R10 K10 B10}
    expect: {legal: false, reason: tile-not-held}
    neighbour: opening-with-the-twin-of-a-table-tile

  - id: opening-lays-the-same-tiles-twice
    title: {en: One run on the rack cannot be laid twice, ko: 받침대의 연속 하나를 두 번 내려놓을 수는 없다}
    clauses: ["0.4"]
    catches: checking that tiles are on the rack without counting them
    check_turn: {opened: false, rack: R4 R5 R6 K2, table_after: R4 R5 R6 | R4 R5 R6}
    expect: {legal: false, reason: tile-not-held}
    neighbour: opening-two-equal-runs

  - id: opening-with-a-twin-in-a-game
    title: {en: The player's own red 10 leaves the rack and the table's stays, ko: 자신의 빨강 10은 받침대에서 나가고 테이블의 것은 그대로 남는다}
    catches: confusing a rack tile with its twin on the table
    step:
      players: [{rack: R10 K10 B10 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R5}]
      table: R7 R8 R9 R10
      pool: O7 B3 K13
      action: {type: play, table_after: R7 R8 R9 R10 | R10 K10 B10}
    expect: {legal: true, opened: true}

  - id: opening-borrows-in-a-game
    title: {en: A first move that needs a table tile is refused, ko: 테이블의 타일을 써야 하는 등록은 인정되지 않는다}
    catches: counting the table's tiles towards the opening
    step:
      players: [{rack: R12 K10 B10 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R5}]
      table: R7 R8 R9 R10
      pool: O7 B3 K13
      action: {type: play, table_after: R7 R8 R9 | R10 K10 B10}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-with-a-twin-in-a-game

  - id: opening-topped-up-in-a-game
    title: {en: A group of 27 and a tile added to the table do not open, ko: 27점짜리 그룹에 테이블에 붙인 타일을 더해도 등록이 아니다}
    catches: adding up the played tiles wherever they went
    step:
      players: [{rack: K9 B9 O9 R11 K1 K2 K6 R1 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R5}]
      table: R7 R8 R9 R10
      pool: O7 B3 K13
      action: {type: play, table_after: R7 R8 R9 R10 R11 | K9 B9 O9}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-with-a-twin-in-a-game

  - id: opening-with-a-tile-from-another-rack
    title: {en: A tile on another player's rack cannot be in the opening, ko: 다른 게임자의 받침대에 있는 타일로는 등록할 수 없다}
    clauses: ["0.4"]
    catches: not checking the opening against the rack of the player to move
    step:
      players: [{rack: R12 K10 B10 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: O10 R5}]
      table: R7 R8 R9 R10
      pool: O7 B3 K13
      action: {type: play, table_after: R7 R8 R9 R10 | O10 K10 B10}
    expect: {legal: false, reason: tile-not-held}
    neighbour: opening-with-a-twin-in-a-game

  - id: opening-copies-a-set-in-a-game
    title:
      en: A first move may equal a table set, joker and all
      ko: 등록하는 세트는 조커까지 테이블의 세트와 똑같아도 된다
    catches: finding new sets by looking for those that the table did not have
    step:
      players: [{rack: K9 K10 J R13 K8 O12 B1 R2 K1 O4 B7 R10 K5 O6, opened: false}, {rack: K12}]
      table: K9 K10 J
      pool: O9 B11
      action: {type: play, table_after: K9 K10 J | K9 K10 J}
    expect: {legal: true, opened: true}

  - id: opening-extends-a-run-that-it-could-copy
    title:
      en: Holding the twins of a table run does not make that run the player's
      ko: 테이블의 연속과 같은 타일을 들고 있어도 그 연속이 자기 것이 되지는 않는다
    catches: checking the changed sets against the rack, and not against the tiles that left it
    check_turn: {opened: false, table: R10 R11 R12, rack: R10 R11 R12 R13 K2, table_after: R10 R11 R12 R13}
    expect: {legal: false, reason: opening-uses-table}
    neighbour: opening-copies-a-table-set

  - id: opening-low-set-beside-twin-sets
    title:
      en: Neither of two equal table sets adds to a low opening
      ko: 테이블의 똑같은 두 세트 중 어느 것도 등록 점수에 들어가지 않는다
    catches: taking one of two equal table sets for a new one
    check_turn:
      opened: false
      table: R10 R11 R12 | R10 R11 R12
      rack: B1 B2 B3 K7
      table_after: R10 R11 R12 | R10 R11 R12 | B1 B2 B3
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-beside-twin-sets
