# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  # One set gives up a tile.
  - id: best-borrow-from-a-full-group
    title: {en: The group spares its blue 4 for a run, ko: 그룹의 파랑 4를 떼어 연속에 쓴다}
    clauses: ["0.4"]
    catches: never taking a tile from a table group
    best_play: {opened: true, table: R4 O4 K4 B4, rack: B3 B5 B6}
    expect: {tiles: 3, table_after: R4 O4 K4 | B3 B4 B5 B6}

  - id: best-add-then-borrow
    title: {en: Adding the 11 frees the 8 at the other end, ko: 11을 붙이면 반대쪽 끝의 8을 쓸 수 있다}
    clauses: ["0.4"]
    catches: borrowing only from sets that had a spare tile when the turn began
    best_play: {opened: true, table: B8 B9 B10, rack: B11 K8 O8}
    expect: {tiles: 3, table_after: B9 B10 B11 | B8 K8 O8}

  - id: best-borrow-from-the-middle
    title: {en: A run of seven can spare its middle tile, ko: 일곱 개짜리 연속에서는 가운데 타일을 뺄 수 있다}
    clauses: ["0.4"]
    catches: borrowing only from the ends of a run
    best_play: {opened: true, table: B1 B2 B3 B4 B5 B6 B7, rack: K4 R4 O12}
    expect: {tiles: 2, table_after: B1 B2 B3 | B5 B6 B7 | K4 R4 B4}

  - id: best-one-spare-tile-two-takers
    title: {en: The group can lend to only one of the two pairs, ko: 그룹은 두 쌍 가운데 한쪽에만 타일을 내줄 수 있다}
    clauses: ["0.4"]
    catches: judging each loan against the table as it was
    best_play: {opened: true, table: K5 R5 B5 O5, rack: R6 R7 B3 B4}
    expect: {tiles: 2, table_after: K5 B5 O5 | R5 R6 R7}

  # Splitting and joining.
  - id: best-split-a-run-with-a-double
    title: {en: A second 6 splits the run in two, ko: 6을 하나 더 넣어 연속을 둘로 나눈다}
    clauses: ["0.4"]
    catches: never splitting a run
    best_play: {opened: true, table: R4 R5 R6 R7 R8, rack: R6}
    expect: {tiles: 1, table_after: R4 R5 R6 | R6 R7 R8}

  - id: best-split-into-overlapping-runs
    title: {en: Two tiles fit together where neither fits alone, ko: 하나씩은 낼 수 없는 두 타일을 함께 낸다}
    clauses: ["0.4"]
    catches: placing rack tiles one at a time, with a valid table after each
    best_play: {opened: true, table: R3 R4 R5 R6, rack: R4 R5 K11}
    expect: {tiles: 2, table_after: R3 R4 R5 | R4 R5 R6}

  - id: best-split-a-group
    title: {en: Two more 9s turn one group into two, ko: 9 두 개를 더해 그룹 하나를 둘로 만든다}
    clauses: ["0.4", "0.2"]
    catches: allowing one group for each number
    best_play: {opened: true, table: K9 R9 B9 O9, rack: K9 R9 B2}
    expect: {tiles: 2, table_after: K9 R9 B9 | K9 R9 O9}

  - id: best-join-runs-to-free-a-tile
    title: {en: Joined together the two runs can spare the 6, ko: 두 연속을 이으면 6을 떼어 낼 수 있다}
    clauses: ["0.4"]
    catches: never joining table sets
    best_play: {opened: true, table: R1 R2 R3 | R4 R5 R6, rack: K6 B6 O11}
    expect: {tiles: 2, table_after: R1 R2 R3 R4 R5 | R6 K6 B6}

  - id: best-borrow-from-two-runs
    title: {en: Two runs each lend a 5 to one rack tile, ko: 두 연속에서 5를 하나씩 떼어 받침대의 타일과 합친다}
    clauses: ["0.4"]
    catches: borrowing at most one tile for a new set
    best_play: {opened: true, table: K2 K3 K4 K5 | R5 R6 R7 R8, rack: B5 O12}
    expect: {tiles: 1, table_after: K2 K3 K4 | R6 R7 R8 | K5 R5 B5}

  - id: best-borrow-from-a-run-and-a-group
    title: {en: A run and a group each lend a 1, ko: 연속과 그룹에서 1을 하나씩 떼어 온다}
    clauses: ["0.4"]
    catches: confusing the two copies of a tile
    best_play: {opened: true, table: O1 O2 O3 O4 | B1 K1 R1 O1, rack: B1}
    expect: {tiles: 1, table_after: O2 O3 O4 | K1 B1 O1 | B1 R1 O1}

  # The whole table changes.
  - id: best-runs-become-groups
    title: {en: Three runs become groups and a shorter run, ko: 연속 세 개가 그룹들과 짧은 연속 하나로 바뀐다}
    clauses: ["0.4"]
    catches: never taking a table run wholly apart
    best_play: {opened: true, table: O5 O6 O7 | R5 R6 R7 | K5 K6 K7 K8 K9, rack: K10 B5}
    expect: {tiles: 2, table_after: B5 O5 R5 K5 | O6 R6 K6 | O7 R7 K7 | K8 K9 K10}

  - id: best-groups-become-runs
    title: {en: As runs the three groups have room for two more tiles, ko: 그룹 세 개를 연속으로 바꾸면 타일 두 개를 더 낼 수 있다}
    clauses: ["0.4"]
    catches: never taking a table group wholly apart
    best_play: {opened: true, table: K3 R3 B3 | K4 R4 B4 | K5 R5 B5, rack: K6 R2 O11}
    expect: {tiles: 2, table_after: K3 K4 K5 K6 | R2 R3 R4 R5 | B3 B4 B5}

  - id: best-runs-or-groups-not-both
    title: {en: As groups the table takes two tiles but as runs only one, ko: 그룹으로 바꾸면 두 개를 내고 연속으로 두면 하나만 낸다}
    clauses: ["0.4"]
    catches: settling for a play that needs no rearranging
    best_play: {opened: true, table: K7 K8 K9 | R7 R8 R9 | B7 B8 B9, rack: O7 O9 K10}
    expect: {tiles: 2, table_after: K7 R7 B7 O7 | K8 R8 B8 | K9 R9 B9 O9}

  - id: best-chain-through-four-sets
    title: {en: Each set is repaired from the next until one has a tile to spare, ko: 여분이 있는 세트에 이를 때까지 다음 세트의 타일로 메운다}
    clauses: ["0.4"]
    catches: limiting the depth of a rearrangement
    best_play: {opened: true, table: B10 B11 B12 | K9 B9 O9 | R7 R8 R9 | R6 K6 B6 O6, rack: K12 R12}
    expect: {tiles: 2, table_after: K12 R12 B12 | B9 B10 B11 | K9 R9 O9 | R6 R7 R8 | K6 B6 O6}

  - id: best-chain-through-six-sets
    title: {en: A blue 3 at one end of the table frees a 12 at the other, ko: 한쪽에 낸 파랑 3 덕분에 반대쪽의 12를 쓸 수 있다}
    clauses: ["0.4"]
    catches: rearranging only the sets that a rack tile touches
    best_play:
      opened: true
      table: B10 B11 B12 | K9 B9 O9 | R7 R8 R9 | R6 K6 B6 | O4 O5 O6 | O3 K3 R3
      rack: K12 R12 B3
    expect:
      tiles: 3
      table_after: K12 R12 B12 | B9 B10 B11 | K9 R9 O9 | R6 R7 R8 | K6 B6 O6 | O3 O4 O5 | K3 R3 B3

  - id: best-crowded-table
    title: {en: However the 80 table tiles lie only one 13 fits, ko: 테이블의 타일 80개를 어떻게 놓아도 13은 하나만 낼 수 있다}
    clauses: ["0.4", "3.2"]
    catches: trying every arrangement of a large table, and running out of time
    best_play:
      opened: true
      table: >-
        K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 | K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 |
        R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 | R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 |
        B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 | B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 |
        O1 O2 O3 O4 O5 O6 O7 O8 O9 O10 | O1 O2 O3 O4 O5 O6 O7 O8 O9 O10
      rack: K13 K13 J J
    expect:
      tiles: 3
      table_after: >-
        K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 | K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 |
        R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 | R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 |
        B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 | B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 |
        O1 O2 O3 O4 O5 O6 O7 O8 O9 O10 | O1 O2 O3 O4 O5 O6 O7 O8 O9 O10 | J J K13
