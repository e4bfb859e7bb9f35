# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  # The same under every reading.
  - id: best-table-joker-replaced-from-the-rack
    title: {en: The red 5 frees the joker for a new run, ko: 빨강 5로 조커를 빼내어 새 연속에 쓴다}
    clauses: ["3.3"]
    catches: never taking a joker from the table
    best_play: {opened: true, table: R4 J R6, rack: R5 K9 K10 B1}
    expect: {tiles: 3, table_after: R4 R5 R6 | K9 K10 J}

  - id: best-table-joker-either-missing-colour
    title: {en: Either missing colour frees the joker of a group of three, ko: 세 개짜리 그룹의 조커는 빠진 두 색 어느 것으로도 빼낼 수 있다}
    clauses: ["3.3"]
    catches: fixing a group's joker as the first missing colour
    best_play: {opened: true, table: K7 R7 J | K11 R11 J, rack: O7 B11 B1 B2 O3 O4}
    expect: {tiles: 6, table_after: K7 R7 O7 | K11 R11 B11 | B1 B2 J | O3 O4 J}

  - id: best-table-joker-stays-on-the-table
    title: {en: The freed joker goes to the end of the run, ko: 빼낸 조커는 연속의 끝에 붙인다}
    clauses: ["3.3"]
    catches: finding no place for a freed joker, or leaving it off the table
    best_play: {opened: true, table: R1 J R3, rack: R2 R4 K9}
    expect: {tiles: 2, table_after: R1 R2 R3 R4 J}

  - id: best-table-joker-has-nowhere-to-go
    title: {en: The orange 7 fits but the freed joker would not, ko: 주홍 7은 들어가지만 빼낸 조커를 놓을 곳이 없다}
    clauses: ["3.3", "0.2"]
    catches: taking a freed joker onto the rack
    best_play: {opened: true, table: K7 R7 B7 J, rack: O7 K1}
    expect: {tiles: 0}

  - id: best-table-joker-set-lends-a-tile
    title: {en: A run with a joker can lend a tile like any other, ko: 조커가 든 연속에서도 타일을 떼어 낼 수 있다}
    clauses: ["0.4", "3.3"]
    catches: freezing every set that holds a joker
    best_play: {opened: true, table: O3 O4 J O6 O7, rack: K3 B3 R12}
    expect: {tiles: 2, table_after: O4 J O6 O7 | K3 B3 O3}

  - id: best-table-jokers-read-as-a-group
    title: {en: Two more 9s free both jokers beside a 9, ko: 9 두 개를 내면 9 옆의 조커 둘을 모두 빼낼 수 있다}
    clauses: ["3.3", "3.2"]
    catches: reading one tile with two jokers only as a run
    best_play: {opened: true, table: R9 J J, rack: K9 B9 O1 O2 R4 R5}
    expect: {tiles: 6, table_after: R9 K9 B9 | O1 O2 J | R4 R5 J}

  # Is the fitting tile needed?
  - id: best-table-joker-at-the-end-of-a-run
    title: {en: Without the fitting tile the joker stays, ko: 맞는 타일이 없으면 조커를 빼낼 수 없다}
    clauses: ["3.3"]
    catches: treating table jokers as free
    best_play: {opened: true, table: R4 R5 R6 J, rack: K9 K10 B1}
    expect: {tiles: 0}
    unless:
      - joker_release: free
        title: {en: The run can spare its joker, ko: 이 연속은 조커를 빼도 세트가 된다}
        expect: {tiles: 2, table_after: R4 R5 R6 | K9 K10 J}

  - id: best-table-joker-left-over-by-rearranging
    title: {en: Breaking up the joker's run does not replace it, ko: 조커가 든 연속을 흩어 놓는 것은 조커를 바꾼 것이 아니다}
    clauses: ["3.3"]
    catches: forgetting what a joker stood for once its set is gone
    best_play: {opened: true, table: K1 K2 J | R1 B1 O1 | R2 B2 O2, rack: B9 B10}
    expect: {tiles: 0}
    unless:
      - joker_release: free
        title: {en: The groups take the 1 and the 2 and leave the joker over, ko: 1과 2를 그룹에 넣으면 조커가 남는다}
        expect: {tiles: 2, table_after: K1 R1 B1 O1 | K2 R2 B2 O2 | B9 B10 J}

  - id: best-table-jokers-one-of-two-replaced
    title: {en: The red 5 frees only the joker that stands for it, ko: 빨강 5로는 그 타일을 대신하는 조커만 빼낼 수 있다}
    clauses: ["3.3"]
    catches: freeing both jokers once one is replaced
    best_play: {opened: true, table: R4 J R6 | K11 R11 B11 J, rack: R5 B1 B2 O7 O8}
    expect:
      tiles: 3
      table_after: R4 R5 R6 | K11 R11 B11 J | B1 B2 J
      for_points: R4 R5 R6 | K11 R11 B11 J | O7 O8 J  # 8 against 20
    unless:
      - {joker_release: free, expect: {tiles: 5, table_after: R4 R5 R6 | K11 R11 B11 | B1 B2 J | O7 O8 J}}

  - id: best-table-jokers-alike-and-one-tile
    title: {en: One red 4 replaces only one of two jokers that stand for it, ko: 빨강 4 하나로는 같은 타일을 대신하는 조커 둘 가운데 하나만 바꾼다}
    clauses: ["3.3"]
    catches: counting one real tile for both jokers
    best_play: {opened: true, table: R1 R2 R3 J | R1 R2 R3 J, rack: R4 K8 K9 B12 B13}
    expect:
      tiles: 3
      table_after: R1 R2 R3 R4 | R1 R2 R3 J | K8 K9 J
      for_points: R1 R2 R3 R4 | R1 R2 R3 J | J B12 B13  # 21 against 29
    unless:
      - {joker_release: free, expect: {tiles: 5, table_after: R1 R2 R3 R4 | R1 R2 R3 | K8 K9 J | J B12 B13}}

  # Where may it come from?
  - id: best-table-joker-replaced-from-the-table
    title: {en: The group's spare red 5 frees the joker, ko: 그룹에서 남는 빨강 5로 조커를 빼낸다}
    clauses: ["3.3"]
    catches: looking for the fitting tile on the rack only
    best_play: {opened: true, table: R4 J R6 | R5 K5 B5 O5, rack: K9 K10 B1}
    expect: {tiles: 2, table_after: R4 R5 R6 | K5 B5 O5 | K9 K10 J}
    unless:
      - joker_release: replace-from-rack
        title: {en: The only red 5 is not on the rack, ko: 하나뿐인 빨강 5가 받침대에 없다}
        expect: {tiles: 0}

  - id: best-table-joker-freed-in-two-steps
    title: {en: The orange 5 frees the blue 5 which frees the joker, ko: 주홍 5로 파랑 5를 빼내고 그것으로 조커를 빼낸다}
    clauses: ["3.3", "0.4"]
    catches: replacing jokers before any other rearranging
    best_play: {opened: true, table: B4 J B6 | K5 R5 B5, rack: O5 K11 K12}
    expect: {tiles: 3, table_after: B4 B5 B6 | K5 R5 O5 | K11 K12 J}
    unless:
      - {joker_release: replace-from-rack, expect: {tiles: 1, table_after: B4 J B6 | K5 R5 B5 O5}}

  # Which tile is it?
  - id: best-table-joker-and-a-tile-for-the-other-end
    title: {en: The joker after the 6 is a 7 so a 4 does not free it, ko: 6 뒤의 조커는 7이므로 4로는 빼낼 수 없다}
    clauses: ["3.3", "3.2"]
    catches: taking a joker whenever its set can do without it
    best_play: {opened: true, table: R5 R6 J, rack: R4 K9 K10}
    expect: {tiles: 1, table_after: R4 R5 R6 J}
    unless:
      - run_order: any
        title: {en: The joker may be the 4 so a 4 frees it, ko: 조커를 4로 볼 수 있으므로 4로 빼낸다}
        expect: {tiles: 3, table_after: R4 R5 R6 | K9 K10 J}
      - {joker_release: free, expect: {tiles: 3, table_after: R4 R5 R6 | K9 K10 J}}

  - id: best-table-joker-wanted-at-the-other-end
    title: {en: The joker that is a 7 cannot become the 4, ko: 7인 조커는 4가 될 수 없다}
    clauses: ["3.3", "3.2"]
    catches: letting a joker change its role inside its own run
    best_play: {opened: true, table: R5 R6 J, rack: R3 K11}
    expect: {tiles: 0}
    unless:
      - {run_order: any, expect: {tiles: 1, table_after: R3 J R5 R6}}

  - id: best-table-joker-of-a-group-replaced-from-the-table
    title: {en: The run's spare orange 7 frees the group's joker, ko: 연속에서 남는 주홍 7로 그룹의 조커를 빼낸다}
    clauses: ["3.3"]
    catches: keeping a group's joker for the colour that is nowhere to be had
    best_play: {opened: true, table: R7 B7 J | O7 O8 O9 O10, rack: K1 K2}
    expect: {tiles: 2, table_after: R7 B7 O7 | O8 O9 O10 | K1 K2 J}
    unless:
      - {joker_release: replace-from-rack, expect: {tiles: 0}}

  - id: best-beside-twin-sets-with-jokers
    title:
      en: Two identical sets with jokers stay, and the black run is laid
      ko: 조커가 든 똑같은 세트 둘은 그대로 두고 검정 연속을 내려놓는다
    catches: listing each set with a joker only once
    clauses: ["3.2", "0.4"]
    best_play: {opened: true, table: R1 J R3 | R1 J R3, rack: K5 K6 K7}
    expect: {tiles: 3, table_after: R1 J R3 | R1 J R3 | K5 K6 K7}

  - id: best-beside-twin-groups-with-jokers
    title:
      en: Two identical groups with jokers stay, and the blue run grows
      ko: 조커가 든 똑같은 그룹 둘은 그대로 두고 파랑 연속을 늘린다
    catches: listing each group with a joker only once
    clauses: ["3.2", "0.4"]
    best_play: {opened: true, table: K9 O9 J | K9 O9 J | B1 B2 B3, rack: B4 R12}
    expect: {tiles: 1, table_after: K9 O9 J | K9 O9 J | B1 B2 B3 B4}
