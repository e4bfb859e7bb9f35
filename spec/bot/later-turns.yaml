# yaml-language-server: $schema=../../schemas/scenarios.schema.json
# Positions from games that the reference played. Any legal answer is right, and `expect` is one example.
format: 1
scenarios:
  - id: bot-one-tile-fits-twin-sets
    title: {en: One tile fits either of two identical runs, ko: 타일 하나가 똑같은 두 연속에 모두 맞는다}
    clauses: ["0.4"]
    catches: adding one tile to both sets, or listing two identical sets once
    choose:
      opened: true
      table:
        - K2 R2 B2 | K2 B2 O2 | K10 R10 B10 | K9 B9 O9 | O6 O7 O8 | O6 O7 O8 | K8 R8 B8 | R7 R8 R9
      rack: O4 O12 B5 K13 K6 K5 O4 O12 R10 R11 R1 K3 R11 K6 O9
      seat: 0
      rack_sizes: [15, 8]
      pool_size: 59
    expect:
      table_after:
        - K2 R2 B2 | K2 B2 O2 | K10 R10 B10 | K9 B9 O9 | O6 O7 O8 O9 | O6 O7 O8 | K8 R8 B8 | R7 R8 R9

  - id: bot-twin-tiles-fit-one-group
    title: {en: Both copies of a tile fit a group but only one may join it, ko: 같은 타일 두 개 중 하나만 그룹에 붙일 수 있다}
    clauses: ["0.2"]
    catches: checking each added tile against the set as it was
    choose:
      opened: true
      table: K4 K5 K6 | B5 B6 B7 | R11 R12 R13 | R12 O12 J
      rack: B9 O12 O5 K12 R4 R11 K7 O9 O8 K12 B3 K13 B9
      seat: 2
      rack_sizes: [18, 7, 13]
      pool_size: 56
    expect:
      table_after: K4 K5 K6 | B5 B6 B7 | R11 R12 R13 | R12 O12 J K12

  - id: bot-two-jokers-in-a-set
    title: {en: A set on the table has both jokers, ko: 테이블의 한 세트에 조커가 두 개 있다}
    clauses: ["3.2"]
    catches: failing to read a set that has one numbered tile
    choose:
      opened: true
      table:
        - R5 B5 O5 | K6 R6 O6 | J B7 J | K8 R8 O8 | R10 B10 O10 | K13 R13 O13 | K2 K3 K4 K5 | K1 B1 O1
        - K4 R4 B4 | K9 R9 B9
      rack: O2 O11 R12 K9 O8 K12 K7 K5 O9 B13
      seat: 0
      rack_sizes: [10, 10]
      pool_size: 55
    expect:
      table_after:
        - R5 B5 O5 | K6 R6 O6 | J B7 J | K8 R8 O8 | R10 B10 O10 | K13 R13 O13 | K2 K3 K4 K5 | K1 B1 O1
        - K4 R4 B4 | K9 R9 B9 O9

  - id: bot-joker-without-its-tile
    title: {en: Every play would move a joker whose tile is missing, ko: 조커를 대신할 타일 없이 조커를 옮겨야만 낼 수 있다}
    clauses: ["3.3"]
    catches: moving a table joker without replacing it
    choose:
      opened: true
      table:
        - K13 R13 B13 | K7 R7 B7 | K7 B7 O7 | B4 J B6 | O5 O6 O7 O8 | K6 R6 O6 | K12 R12 B12 | K1 K2 K3
        - R1 B1 O1 | K9 R9 B9
      rack: B13 K3 B10 O1 K10 K9 K12 R12 O3 B11 O3 B2 R6 O11
      seat: 1
      rack_sizes: [8, 14]
      pool_size: 53
    expect: {}

  - id: bot-one-beside-thirteen
    title: {en: The rack has the 1 of a run that ends in 13, ko: 13으로 끝나는 연속과 같은 색의 1이 있다}
    clauses: ["5.3"]
    catches: laying a 1 after a 13
    choose:
      opened: true
      table: O10 O11 J O13 | B1 B2 B3 | R4 R5 R6 R7 R8 | K7 R7 B7 O7 | R9 B9 O9
      rack: K11 K10 B6 R12 K10 R11 O13 B3 O1 O4
      seat: 2
      rack_sizes: [10, 22, 10]
      pool_size: 45
    expect: {}

  - id: bot-joker-beside-full-groups
    title: {en: A joker is on the rack and the first group is full, ko: 받침대에 조커가 있고 첫 그룹은 이미 네 개다}
    clauses: ["0.2"]
    catches: adding a joker to a group of four
    choose:
      opened: true
      table:
        - K2 R2 B2 O2 | K3 R3 O3 | B11 J B13 | O6 O7 O8 | K4 B4 O4 | R5 B5 O5 | B1 B2 B3
        - R9 R10 R11 R12 | K13 R13 B13 | K8 K9 K10 | B4 B5 B6 | K1 R1 B1 O1 | K10 B10 O10
      rack: O4 O12 J
      seat: 2
      rack_sizes: [7, 3, 3]
      pool_size: 51
    expect:
      table_after:
        - K2 R2 B2 O2 | K3 R3 O3 J | B11 J B13 | O6 O7 O8 | K4 B4 O4 | R5 B5 O5 | B1 B2 B3
        - R9 R10 R11 R12 | K13 R13 B13 | K8 K9 K10 | B4 B5 B6 | K1 R1 B1 O1 | K10 B10 O10

  - id: bot-last-tile
    title: {en: The last tile of the rack fits a run, ko: 받침대의 마지막 타일이 연속에 맞는다}
    clauses: ["2.5"]
    catches: breaking when a play empties the rack
    choose:
      opened: true
      table:
        - K1 K2 K3 | K5 K6 K7 K8 K9 K10 | B5 B6 J B8 | O6 O7 O8 O9 O10 O11 | R8 R9 R10 | R10 R11 J
        - K13 R13 O13 | B5 B6 B7 B8 | K4 R4 O4
      rack: R7
      seat: 2
      rack_sizes: [3, 17, 1, 5]
      pool_size: 45
    expect:
      table_after:
        - K1 K2 K3 | K5 K6 K7 K8 K9 K10 | B5 B6 J B8 | O6 O7 O8 O9 O10 O11 | R7 R8 R9 R10 | R10 R11 J
        - K13 R13 O13 | B5 B6 B7 B8 | K4 R4 O4

  - id: bot-crowded-table
    title: {en: Most of the box is on the table, ko: 타일 대부분이 테이블에 놓여 있다}
    clauses: ["0.4"]
    catches: losing a tile of a large table, or searching it for too long
    choose:
      opened: true
      table:
        - B3 B4 B5 | K1 B1 J | R2 B2 O2 | K4 K5 K6 | R4 R5 R6 | R6 R7 R8 R9 | K5 R5 B5 | R7 B7 O7
        - K8 R8 B8 O8 | K8 K9 K10 K11 | B8 B9 B10 B11 | B11 B12 B13 | K7 B7 O7 | O8 O9 O10 O11
        - R10 R11 R12 R13 | R9 B9 O9 | K10 R10 O10 | K6 B6 O6 | O3 O4 O5 O6 | K2 R2 B2 | K11 K12 K13
        - K13 R13 B13 O13 | K12 R12 B12 | O11 O12 O13
      rack: O3 R1
      seat: 0
      rack_sizes: [2, 2]
      pool_size: 22
    expect:
      table_after:
        - B3 B4 B5 | K1 B1 J R1 | R2 B2 O2 | K4 K5 K6 | R4 R5 R6 | R6 R7 R8 R9 | K5 R5 B5 | R7 B7 O7
        - K8 R8 B8 O8 | K8 K9 K10 K11 | B8 B9 B10 B11 | B11 B12 B13 | K7 B7 O7 | O8 O9 O10 O11
        - R10 R11 R12 R13 | R9 B9 O9 | K10 R10 O10 | K6 B6 O6 | O3 O4 O5 O6 | K2 R2 B2 | K11 K12 K13
        - K13 R13 B13 O13 | K12 R12 B12 | O11 O12 O13
