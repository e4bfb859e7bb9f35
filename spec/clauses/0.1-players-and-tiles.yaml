# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "0.1"
  source: assumed
  title: {en: Players and tiles, ko: 게임자와 타일}
  statement:
    - en: Two, three or four people play.
      ko: 게임은 두 명에서 네 명이 합니다.
    - en: The tiles are numbered 1 to 13 in black, red, blue and orange, and each of them comes twice.
      ko: 숫자 타일은 검정, 빨강, 파랑, 주홍 네 가지 색에 1부터 13까지 있고, 같은 타일이 두 개씩입니다.
    - when: {box_jokers: 2}
      en: Two jokers bring the box to 106.
      ko: 조커 두 개를 더하면 모두 106개입니다.
    - when: {box_jokers: 1}
      en: One joker brings the box to 105.
      ko: 조커 한 개를 더하면 모두 105개입니다.
    - when: {box_jokers: 0}
      en: There are no jokers, so the box has 104.
      ko: 조커는 쓰지 않으므로 모두 104개입니다.
    - en: No rule tells the two copies of a tile apart.
      ko: 똑같은 타일 두 개는 규칙에서 서로 구별하지 않습니다.
scenarios:
  - id: box-contents
    title:
      en: The box holds two of every numbered tile and two jokers
      ko: 상자에는 모든 숫자 타일과 조커가 두 개씩 들어 있다
    catches: building the box with a tile missing or repeated, or losing one while shuffling or dealing
    shuffle: {test: contents}
    expect: {fair: true}

  - id: box-both-copies-in-play
    title:
      en: There are two red 7s, so both can lie on the table
      ko: 빨강 7은 두 개이므로 둘 다 테이블에 놓일 수 있다
    catches: taking a tile's twin for a tile used twice
    check_turn: {opened: true, table: R7 B7 K7 | R4 R5 R6, rack: R7 O2, table_after: R7 B7 K7 | R4 R5 R6 R7}
    expect: {legal: true}
    example: true

  - id: box-no-third-copy
    title:
      en: Both red 7s are on the table already, and there is no third
      ko: 빨강 7 두 개가 이미 테이블에 있으므로 세 번째는 없다
    clauses: ["0.4"]
    catches: checking that a tile exists, but not how many times it is used
    check_turn:
      opened: true
      table: R7 B7 K7 | R4 R5 R6 R7
      rack: R8 R9 O2
      table_after: R7 B7 K7 | R4 R5 R6 R7 | R7 R8 R9
    expect: {legal: false, reason: tile-not-held}
    neighbour: box-both-copies-in-play
    example: true

  - id: box-both-jokers-in-play
    title:
      en: There are two jokers, so both can lie on the table
      ko: 조커는 두 개이므로 둘 다 테이블에 놓일 수 있다
    catches: taking the second joker for the first one used twice
    check_turn: {opened: true, table: R4 J R6, rack: K9 B9 J O2, table_after: R4 J R6 | K9 B9 J}
    expect: {legal: true}

  - id: box-no-third-joker
    title:
      en: Both jokers are on the table already, and there is no third
      ko: 조커 두 개가 이미 테이블에 있으므로 세 번째는 없다
    clauses: ["0.4"]
    catches: leaving jokers out when counting the tiles
    check_turn:
      opened: true
      table: R4 J R6 | B11 J B13
      rack: K9 B9 O2
      table_after: R4 J R6 | B11 J B13 | K9 B9 J
    expect: {legal: false, reason: tile-not-held}
    neighbour: box-both-jokers-in-play
