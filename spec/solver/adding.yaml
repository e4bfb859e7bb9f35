# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  # Plays that break up no table set.
  - id: best-one-tile-above-a-run
    title: {en: One low tile is a play after the opening, ko: 등록한 뒤에는 낮은 타일 하나만 내도 된다}
    clauses: ["2.2"]
    catches: looking only for whole new sets
    best_play: {opened: true, table: R1 R2 R3, rack: R4 K9}
    expect: {tiles: 1, table_after: R1 R2 R3 R4}

  - id: best-one-tile-below-a-run
    title: {en: A run also grows downwards, ko: 연속은 아래쪽으로도 늘어난다}
    clauses: ["0.3", "2.2"]
    catches: extending runs at the high end only
    best_play: {opened: true, table: B5 B6 B7, rack: B4 O11}
    expect: {tiles: 1, table_after: B4 B5 B6 B7}

  - id: best-two-tiles-at-each-end
    title: {en: Each added tile makes room for the next, ko: 붙인 타일 옆에 다음 타일을 또 붙일 수 있다}
    clauses: ["0.3", "2.2"]
    catches: going through the rack once, against the table as it was
    best_play: {opened: true, table: O7 O8 O9, rack: O5 O11 O6 O10 K1}
    expect: {tiles: 4, table_after: O5 O6 O7 O8 O9 O10 O11}

  - id: best-run-of-every-number
    title: {en: A run may reach from 1 to 13, ko: 연속은 1부터 13까지 이어질 수 있다}
    clauses: ["0.3"]
    catches: leaving out the lowest or the highest number
    best_play: {opened: true, table: B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12, rack: B1 B13 K4}
    expect: {tiles: 2, table_after: B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13}

  - id: best-fourth-colour-once
    title: {en: The group has room for one of the two orange 6s, ko: 그룹에는 주홍 6 두 개 가운데 하나만 들어간다}
    clauses: ["0.2", "2.2"]
    catches: never adding to a group, or adding both copies
    best_play: {opened: true, table: K6 R6 B6, rack: O6 O6}
    expect: {tiles: 1, table_after: K6 R6 B6 O6}

  - id: best-twin-runs-take-a-tile-each
    title: {en: Each of two equal runs takes a red 4, ko: 똑같은 두 연속에 빨강 4를 하나씩 붙인다}
    clauses: ["0.1", "2.2"]
    catches: keeping tiles or sets in a collection that drops duplicates
    best_play: {opened: true, table: R1 R2 R3 | R1 R2 R3, rack: R4 R4 K9}
    expect: {tiles: 2, table_after: R1 R2 R3 R4 | R1 R2 R3 R4}

  - id: best-new-low-set
    title: {en: A later set needs no minimum, ko: 등록한 뒤에 내는 세트에는 최소 점수가 없다}
    clauses: ["2.2"]
    catches: applying the opening's minimum on every turn
    best_play: {opened: true, table: K10 K11 K12, rack: R1 B1 O1 O8}
    expect: {tiles: 3, table_after: K10 K11 K12 | R1 B1 O1}

  - id: best-two-groups-of-one-number
    title: {en: Six 3s make two groups of three, ko: 3 여섯 개는 세 개짜리 그룹 두 개가 된다}
    clauses: ["0.2"]
    catches: making the group of four first
    best_play: {opened: true, table: K10 K11 K12, rack: K3 K3 R3 R3 B3 O3}
    expect: {tiles: 6, table_after: K10 K11 K12 | K3 R3 B3 | K3 R3 O3}

  - id: best-smaller-group-leaves-a-run
    title: {en: The orange 4 does more in a run than in the group, ko: 주홍 4는 그룹보다 연속에 쓰는 편이 낫다}
    clauses: ["0.2", "0.3"]
    catches: keeping the largest group whole
    best_play: {opened: true, table: K10 K11 K12, rack: K4 R4 B4 O4 O5 O6}
    expect: {tiles: 6, table_after: K10 K11 K12 | K4 R4 B4 | O4 O5 O6}

  - id: best-shorter-run-leaves-a-group
    title: {en: Giving up the red 7 lays six tiles instead of five, ko: 빨강 7을 포기하면 다섯 개가 아니라 여섯 개를 낸다}
    clauses: ["0.3", "0.2"]
    catches: keeping the longest run whole
    best_play: {opened: true, table: O10 O11 O12, rack: R3 R4 R5 R6 R7 B6 K6}
    expect: {tiles: 6, table_after: O10 O11 O12 | R3 R4 R5 | R6 B6 K6}

  - id: best-new-group-before-adding-on
    title: {en: The red 7 fits the run but brings two more tiles in a group, ko: 빨강 7은 연속에도 붙지만 그룹에 쓰면 두 개를 더 낸다}
    clauses: ["2.2", "0.2"]
    catches: adding single tiles to the table before looking for new sets
    best_play: {opened: true, table: R4 R5 R6, rack: R7 K7 B7 O1}
    expect: {tiles: 3, table_after: R4 R5 R6 | R7 K7 B7}

  - id: best-large-rack-goes-out
    title: {en: All twenty tiles fit, ko: 타일 스무 개를 모두 낼 수 있다}
    clauses: ["2.5", "2.2"]
    catches: limiting the size of a rack or of a play
    best_play:
      opened: true
      table: K10 K11 K12
      rack: K1 K2 K3 K5 K9 K13 R2 R3 R4 R5 R8 R9 R10 B5 B13 O5 O6 O7 O8 O13
    expect:
      tiles: 20
      table_after: K9 K10 K11 K12 | K13 B13 O13 | K1 K2 K3 | R2 R3 R4 | K5 R5 B5 | R8 R9 R10 | O5 O6 O7 O8
