# yaml-language-server: $schema=../../schemas/scenarios.schema.json
# Positions from games that the reference played. Any legal answer is right, and `expect` is one example.
format: 1
scenarios:
  - id: bot-opening-keeps-the-table
    title: {en: An opening leaves the table's sets where they are, ko: 등록할 때 테이블의 세트는 그대로 둔다}
    clauses: ["0.4", "2.1"]
    catches: replying with the opening's own sets alone
    choose:
      opened: false
      table: O9 J O11 | K11 R11 B11 | K12 B12 O12 J | K4 B4 O4
      rack: B4 O5 K7 R12 O7 R5 O5 O7 R6 K3 R2 R3 K9 B9 O10 O2 R4 B5 R3 R13 B13 R12 B13 R10 B8 B3
      seat: 1
      rack_sizes: [11, 26]
      pool_size: 56
    expect:
      table_after: O9 J O11 | K11 R11 B11 | K12 B12 O12 J | K4 B4 O4 | R2 R3 R4 | K3 R3 B3 | R5 B5 O5

  - id: bot-tiles-fit-before-opening
    title: {en: Tiles fit the table but the rack has no opening, ko: 테이블에 붙일 타일은 있지만 등록할 세트가 없다}
    clauses: ["2.1"]
    catches: adding to the table before opening
    choose:
      opened: false
      table: B10 B11 B12 | R7 R8 J R10
      rack: R11 R11 K11 B5 O4 K2 O10 R12 R1 O7 K13 R6 K5 O10 K11
      seat: 2
      rack_sizes: [15, 12, 15, 10]
      pool_size: 47
    expect: {}

  - id: bot-opening-after-the-others
    title: {en: The minimum still holds after others have opened, ko: 다른 사람이 등록한 뒤에도 최소 점수는 그대로다}
    clauses: ["2.1"]
    catches: checking the minimum only on an empty table, or counting the table's sets towards it
    choose:
      opened: false
      table: O8 O9 O10 | K2 R2 B2
      rack: R13 K9 K4 R9 K7 B4 B9 R5 B8 K11 K4 B10 K12 B3 K6
      seat: 0
      rack_sizes: [15, 8, 15]
      pool_size: 62
    expect: {}

  - id: bot-opening-topped-up
    title: {en: A tile added to the table would make up the points, ko: 테이블에 붙인 타일까지 세어야 점수가 찬다}
    clauses: ["2.1c"]
    catches: counting every tile laid towards the opening
    choose:
      opened: false
      table: K4 K5 K6 | B5 B6 B7
      rack: R1 B13 B10 R8 K10 B1 R6 R7 K4 R7 O9 K9 O4 K1 R2 B8
      seat: 0
      rack_sizes: [16, 9, 16]
      pool_size: 59
    expect: {}

  - id: bot-opening-borrows
    title: {en: Only the table's tiles would complete a set, ko: 테이블의 타일을 가져와야만 세트가 된다}
    clauses: ["2.1c"]
    catches: searching the table and the rack together for an opening
    choose:
      opened: false
      table: K13 R13 J | K3 K4 K5 | K13 B13 O13
      rack: K10 R2 K1 R5 K7 K12 O12 B3 O9 B10 B10 O7 R8 K10 R6
      seat: 2
      rack_sizes: [11, 8, 15]
      pool_size: 63
    expect: {}

  - id: bot-opening-then-adding
    title: {en: More tiles would fit the table after the opening, ko: 등록한 뒤에 테이블에 붙일 타일이 더 있다}
    clauses: ["2.1a"]
    catches: going on to add to the table in the turn of the opening
    choose:
      opened: false
      table: R5 R6 J | O6 J O8 | R10 B10 O10 | K13 R13 O13 | K3 K4 K5
      rack: O5 R3 K4 B7 B7 K13 R4 K8 R8 K1 O6 R2 B5 B12 K6 B1 O13 O1 R9 B5 O3 K2 K9 B4 B9
      seat: 1
      rack_sizes: [8, 25]
      pool_size: 58
    expect:
      table_after: R5 R6 J | O6 J O8 | R10 B10 O10 | K13 R13 O13 | K3 K4 K5 | K4 R4 B4 | K9 R9 B9

  - id: bot-one-set-opens-then-adding
    title: {en: One set opens and another tile fits the table, ko: 세트 하나로 등록할 수 있고 테이블에 붙일 타일도 있다}
    clauses: ["2.1a"]
    catches: going on to add to the table once the points are reached
    choose:
      opened: false
      table: K13 B13 O13 | K10 R10 O10 | K7 R7 O7
      rack: R4 B4 B13 B3 K3 K11 R11 R8 B9 K6 O4 B8 O1 R3 B7 O12 O2 K2 R12 O9 R9 O6 K2 R10
      seat: 0
      rack_sizes: [24, 13]
      pool_size: 60
    expect:
      table_after: K13 B13 O13 | K10 R10 O10 | K7 R7 O7 | R10 R11 R12

  - id: bot-opening-run-continues-a-run
    title: {en: A run of the opening would join a run on the table, ko: 등록할 연속이 테이블의 연속과 이어진다}
    clauses: ["2.1b"]
    catches: joining runs, or laying the whole table out anew, in an opening
    choose:
      opened: false
      table: K13 R13 J | K1 K2 K3 | K3 K4 K5 | K13 B13 O13 | O8 O9 O10 | O3 O4 O5 O6
      rack: K10 R2 K1 R5 K7 K12 O12 B3 O9 B10 B10 O7 R8 K10 R6 O3 K8 O1 K6 K4 O5 B12
      seat: 2
      rack_sizes: [8, 9, 22]
      pool_size: 48
    expect:
      table_after:
        - K13 R13 J | K1 K2 K3 | K3 K4 K5 | K13 B13 O13 | O8 O9 O10 | O3 O4 O5 O6 | K6 K7 K8
        - K12 B12 O12

  - id: bot-opening-twin-set
    title: {en: A set of the opening is the twin of one on the table, ko: 등록할 세트와 똑같은 세트가 테이블에 있다}
    clauses: ["0.4", "2.1e"]
    catches: listing two identical sets once
    choose:
      opened: false
      table: K10 K11 K12 | O1 O2 O3 | K11 B11 O11 | J O12 O13
      rack: O3 R3 O2 R1 R12 B8 K2 R4 R11 R5 O5 B9 O8 O10 O1 K8
      seat: 0
      rack_sizes: [16, 13, 6]
      pool_size: 59
    expect:
      table_after: K10 K11 K12 | O1 O2 O3 | K11 B11 O11 | J O12 O13 | O1 O2 O3 | K8 B8 O8

  - id: bot-opening-needs-a-table-joker
    title: {en: The table's joker would make an opening, ko: 테이블의 조커를 가져오면 등록할 수 있다}
    clauses: ["3.4"]
    catches: freeing a table joker to open with it
    choose:
      opened: false
      table: B10 B11 B12 | R7 R8 J R10
      rack: B4 R9 O9 R8 K3 B9 B3 O13 K4 O1 B6 K12 O7 K13
      seat: 0
      rack_sizes: [14, 11, 15, 10]
      pool_size: 49
    expect: {}

  - id: bot-opening-beside-a-joker
    title: {en: The rack has an opening and the tile for a table joker, ko: 등록할 세트도 있고 조커를 대신할 타일도 있다}
    clauses: ["3.4"]
    catches: freeing a table joker in the turn of the opening
    choose:
      opened: false
      table: B9 B10 B11 B12 | R7 R8 R9 R10 | R7 R8 R9 R10 | O9 J O11 | K8 K9 K10
      rack: R11 R11 K11 B5 O4 K2 O10 R12 R1 O7 K13 R6 K5 O10 K11 K10 B10
      seat: 2
      rack_sizes: [10, 7, 17, 12]
      pool_size: 42
    expect:
      table_after: B9 B10 B11 B12 | R7 R8 R9 R10 | R7 R8 R9 R10 | O9 J O11 | K8 K9 K10 | K10 B10 O10

  - id: bot-opening-joker-falls-short
    title: {en: Even with a joker the rack has too few points, ko: 조커가 있어도 점수가 모자란다}
    clauses: ["2.1d"]
    catches: counting a joker at its penalty in an opening
    choose:
      opened: false
      table: K1 B1 O1 | J R12 R13 | K2 R2 B2 | K12 B12 O12
      rack: K4 B9 K5 O13 B6 R5 O8 R8 K7 K10 O6 K1 R1 B6 J
      seat: 0
      rack_sizes: [15, 8, 15, 9]
      pool_size: 47
    expect: {}

  - id: bot-opening-in-the-last-round
    title: {en: The pool is empty and the player has not opened, ko: 타일더미가 비었는데 아직 등록하지 못했다}
    clauses: ["2.1", "5.2"]
    catches: dropping the rules of the opening once the pool is empty
    choose:
      opened: false
      table:
        - K5 K6 J K8 | K10 R10 B10 | K4 B4 O4 | K11 R11 B11 O11 | R13 B13 O13 | K2 R2 O2 | R3 B3 O3
        - K9 R9 O9 | K10 B10 O10
      rack: O10 O3 R10 K8 B9 R8 O6 K7 K12 O13 B5 B3 R1 O11 B12 R6 K13 O5 B5 B1 B2 B12 K13 K9 B11 B6 B9 B8
      seat: 0
      rack_sizes: [28, 18, 8, 23]
      pool_size: 0
      turns_left: 2
    expect:
      table_after:
        - K5 K6 J K8 | K10 R10 B10 | K4 B4 O4 | K11 R11 B11 O11 | R13 B13 O13 | K2 R2 O2 | R3 B3 O3
        - K9 R9 O9 | K10 B10 O10 | K7 K8 K9 | B1 B2 B3
