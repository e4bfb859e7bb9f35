# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  - id: best-none-after-the-highest-tile
    title: {en: Nothing follows a 13, ko: 13 뒤에는 아무것도 이을 수 없다}
    clauses: ["5.3"]
    catches: letting a run wrap round
    best_play: {opened: true, table: B11 B12 B13, rack: B1 B2}
    expect: {tiles: 0}
    unless:
      - {after_thirteen: one, expect: {tiles: 1, table_after: B11 B12 B13 B1}}

  - id: best-none-across-colours
    title: {en: A run does not go on in another colour, ko: 연속은 다른 색으로 이어지지 않는다}
    clauses: ["0.3", "5.3"]
    catches: numbering the tiles in one row, so that a 13 touches the next colour's 1
    best_play: {opened: true, table: K11 K12 K13 | R11 R12 R13, rack: R1 B1}
    expect: {tiles: 0}
    unless:
      - {after_thirteen: one, expect: {tiles: 1, table_after: K11 K12 K13 | R11 R12 R13 R1}}

  - id: best-none-in-the-wrong-colour
    title: {en: A blue 7 does not continue a red run, ko: 파랑 7은 빨강 연속에 이을 수 없다}
    clauses: ["0.3"]
    catches: comparing only the numbers when extending a run
    best_play: {opened: true, table: R4 R5 R6, rack: B7 K3}
    expect: {tiles: 0}

  - id: best-none-across-a-gap
    title: {en: Two tiles beyond a gap are no set, ko: 빈자리 너머의 타일 두 개는 세트가 아니다}
    clauses: ["0.3"]
    catches: accepting any rising numbers as a run, or a pair as a set
    best_play: {opened: true, table: R4 R5 R6, rack: R8 R9}
    expect: {tiles: 0}

  - id: best-none-with-a-repeated-colour
    title: {en: The group has its red 6 already, ko: 그룹에 빨강 6이 이미 있다}
    clauses: ["0.2"]
    catches: comparing only the numbers when adding to a group
    best_play: {opened: true, table: K6 R6 B6, rack: R6 O10}
    expect: {tiles: 0}

  - id: best-none-with-five-of-a-number
    title: {en: Five 6s are too many for one group and too few for two, ko: 6 다섯 개는 그룹 하나에는 많고 둘에는 모자란다}
    clauses: ["0.2"]
    catches: counting any three or more tiles of a number as groups
    best_play: {opened: true, table: K6 R6 B6 O6, rack: K6 O10}
    expect: {tiles: 0}

  - id: best-none-by-robbing-a-short-set
    title: {en: A run of three has no tile to spare, ko: 세 개짜리 연속에는 떼어 낼 타일이 없다}
    clauses: ["0.4"]
    catches: treating table tiles as optional, like those on the rack
    best_play: {opened: true, table: R4 R5 R6, rack: K4 B4 O9}
    expect: {tiles: 0}

  - id: best-none-from-the-middle-of-a-run
    title: {en: Taking the middle tile would leave two pairs, ko: 가운데 타일을 빼면 두 개씩만 남는다}
    clauses: ["0.4"]
    catches: borrowing any tile from a set of more than three
    best_play: {opened: true, table: R3 R4 R5 R6 R7, rack: K5 B5}
    expect: {tiles: 0}

  - id: best-none-by-splitting-a-short-run
    title: {en: Five tiles cannot make two runs, ko: 타일 다섯 개로는 연속 두 개를 만들 수 없다}
    clauses: ["0.4", "0.3"]
    catches: checking only one part of a split run
    best_play: {opened: true, table: R4 R5 R6 R7, rack: R6 K11}
    expect: {tiles: 0}

  - id: best-none-by-rearranging-alone
    title: {en: Turning runs into groups lays no tile, ko: 연속을 그룹으로 바꾸기만 해서는 타일을 낸 것이 아니다}
    clauses: ["2.2", "0.4"]
    rulings: [play-lays-a-tile]
    catches: answering with a table that holds no rack tile, instead of null
    best_play: {opened: true, table: K1 K2 K3 | R1 R2 R3 | B1 B2 B3, rack: O9}
    expect: {tiles: 0}

  - id: best-none-when-the-chain-breaks
    title: {en: The last set in the chain has no tile to spare, ko: 이어지는 조합의 마지막 세트에 떼어 낼 타일이 없다}
    clauses: ["0.4"]
    catches: leaving a set unrepaired at the end of a long rearrangement
    best_play: {opened: true, table: B10 B11 B12 | K9 B9 O9 | R7 R8 R9 | R6 K6 B6, rack: K12 R12}
    expect: {tiles: 0}
