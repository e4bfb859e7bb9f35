# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  # Plays that lay as many tiles, and other points. A tile's points are what it would count on the rack.
  - id: best-points-run-above-the-group
    title: {en: The group and the run have three tiles each but not the same points, ko: 그룹과 연속은 모두 타일 세 개지만 점수는 다르다}
    clauses: ["2.2", "4.2"]
    catches: taking the first of two plays with as many tiles, where the goal is points
    best_play: {opened: true, rack: B1 B2 B3 R1 K1}
    expect: {tiles: 3, table_after: K1 R1 B1, for_points: B1 B2 B3}  # 3 against 6

  - id: best-points-group-above-the-run
    title: {en: The blue 5 is worth more in the group than in the run, ko: 파랑 5는 연속보다 그룹에 쓸 때 점수가 높다}
    clauses: ["2.2", "4.2"]
    catches: always preferring a run, where the goal is points
    best_play: {opened: true, rack: B3 B4 B5 R5 K5}
    expect: {tiles: 3, table_after: B3 B4 B5, for_points: K5 R5 B5}  # 12 against 15

  - id: best-points-richer-opening
    title: {en: Both openings are enough but one lays more points, ko: 두 등록 모두 점수가 충분하지만 한쪽이 더 높다}
    clauses: ["2.1", "4.2"]
    catches: stopping at the first opening that is enough, where the goal is points
    best_play: {opened: false, rack: K10 R10 B10 B11 B12}
    expect: {tiles: 3, table_after: K10 R10 B10, for_points: B10 B11 B12}  # 30 against 33

  - id: best-points-group-lends-one-tile
    title: {en: The group can lend a 7 to the low pair or to the high pair, ko: 그룹의 7은 낮은 두 타일과 높은 두 타일 가운데 한쪽에만 쓸 수 있다}
    clauses: ["0.4", "4.2"]
    catches: taking the first use of a spare tile, where the goal is points
    best_play: {opened: true, table: K7 R7 B7 O7, rack: R5 R6 B8 B9}
    expect: {tiles: 2, table_after: K7 B7 O7 | R5 R6 R7, for_points: K7 R7 O7 | B7 B8 B9}  # 11 against 17

  - id: best-points-joker-before-the-tile
    title: {en: There is room for the 13 or for the joker that costs more, ko: 13과 벌점이 더 큰 조커 가운데 하나만 낼 수 있다}
    clauses: ["3.2", "4.2"]
    catches: counting a joker as nothing or as the tile that it stands for, where the goal is points
    best_play: {opened: true, table: K13 R13 B13, rack: O13 J}
    expect: {tiles: 1, table_after: K13 R13 B13 O13, for_points: K13 R13 B13 J}  # 13 against the joker's penalty

  # The goals agree here: beside the joker, 4 + 5 + 7 + 8 = 24 against 11 + 11 = 22.
  - id: best-points-low-tiles-add-up
    title: {en: Four low tiles are worth more than two high ones, ko: 낮은 타일 네 개가 높은 타일 두 개보다 점수가 높다}
    clauses: ["3.2", "4.2"]
    catches: laying the highest tiles first
    best_play: {opened: true, rack: R11 B11 O4 O5 O7 O8 J}
    expect: {tiles: 5, table_after: O4 O5 J O7 O8}
