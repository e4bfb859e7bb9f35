# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.1b"
  source: rulebook
  title: {en: When rearranging begins, ko: 숫자 조합을 시작하는 때}
  statement:
    - when: {opening_turn: ends}
      en: >-
        The right to rearrange begins on the player's turn after the opening. The opening itself leaves every set that
        was on the table as it found it.
      ko: 숫자 조합은 등록을 마친 뒤 돌아오는 자신의 턴부터 할 수 있습니다. 등록하는 턴에는 테이블에 있던 세트를 모두 그대로 두어야 합니다.
    - when: {opening_turn: continues}
      en: >-
        The right to rearrange begins with the opening, in that same turn. Every tile that was on the table must still be
        there at its end, in a valid set.
      ko: 숫자 조합은 등록한 바로 그 턴부터 할 수 있습니다. 테이블에 있던 타일은 턴을 마칠 때에도 모두 올바른 세트로 테이블에 남아 있어야 합니다.

scenarios:
  - id: opening-then-splits-a-run
    title: {en: A table run cannot be split in the turn of the opening, ko: 등록하는 턴에는 테이블의 연속을 나눌 수 없다}
    catches: checking that the table keeps its tiles, but not its sets
    example: true
    rulings: [opening-leaves-the-table]
    check_turn: {opened: false, table: R1 R2 R3 R4 R5 R6, rack: K10 B10 O10 K2, table_after: R1 R2 R3 | R4 R5 R6 | K10 B10 O10}
    expect: {legal: false, reason: opening-rearranges}
    neighbour: opening-made-earlier-allows-a-split
    unless:
      - opening_turn: continues
        title: {en: Once the 10s have opened the run may be split, ko: 10 세 개로 등록했으므로 연속을 나눌 수 있다}
        expect: {legal: true}

  - id: opening-made-earlier-allows-a-split
    title: {en: A player who opened earlier may split the run, ko: 이미 등록한 게임자는 연속을 나눌 수 있다}
    clauses: ["0.4"]
    catches: keeping the table locked after the opening
    check_turn: {opened: true, table: R1 R2 R3 R4 R5 R6, rack: K10 B10 O10 K2, table_after: R1 R2 R3 | R4 R5 R6 | K10 B10 O10}
    expect: {legal: true}

  - id: opening-then-joins-two-runs
    title: {en: Two table runs cannot be joined in that turn, ko: 등록하는 턴에는 테이블의 두 연속을 이을 수 없다}
    catches: accepting an old set that survives inside a larger one
    check_turn: {opened: false, table: R1 R2 R3 | R4 R5 R6, rack: K10 B10 O10 K2, table_after: R1 R2 R3 R4 R5 R6 | K10 B10 O10}
    expect: {legal: false, reason: opening-rearranges}
    neighbour: opening-laid-between-table-sets
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-then-moves-one-tile
    title: {en: A tile cannot move between table sets in that turn, ko: 등록하는 턴에는 타일을 다른 세트로 옮길 수 없다}
    catches: comparing only how many sets the table has
    check_turn:
      opened: false
      table: R1 R2 R3 R4 | K4 B4 O4
      rack: K10 B10 O10 K2
      table_after: R1 R2 R3 | K4 B4 O4 R4 | K10 B10 O10
    expect: {legal: false, reason: opening-rearranges}
    neighbour: opening-laid-between-table-sets
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-then-turns-runs-into-groups
    title: {en: Three runs cannot become three groups in that turn, ko: 등록하는 턴에는 연속 셋을 그룹 셋으로 바꿀 수 없다}
    catches: comparing only the sizes of the table's sets
    check_turn:
      opened: false
      table: K1 K2 K3 | R1 R2 R3 | B1 B2 B3
      rack: O9 O10 O11 K7
      table_after: K1 R1 B1 | K2 R2 B2 | K3 R3 B3 | O9 O10 O11
    expect: {legal: false, reason: opening-rearranges}
    neighbour: opening-laid-between-table-sets
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-then-trades-colours
    title: {en: Table sets cannot trade tiles of one number in that turn, ko: 등록하는 턴에는 숫자가 같은 타일끼리도 맞바꿀 수 없다}
    catches: comparing the table's sets by their numbers or points alone
    check_turn:
      opened: false
      table: K4 R4 B4 | K5 R5 B5 | K6 R6 B6 | O4 O5 O6
      rack: R9 R10 R11 K2
      table_after: K4 R4 O4 | K5 R5 O5 | K6 R6 O6 | B4 B5 B6 | R9 R10 R11
    expect: {legal: false, reason: opening-rearranges}
    neighbour: opening-laid-between-table-sets
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-then-borrows-for-another-set
    title: {en: A table tile cannot go into a further set in that turn, ko: 등록하는 턴에는 테이블의 타일로 세트를 더 만들 수 없다}
    clauses: ["2.1a"]
    catches: allowing rearrangement once one set has the points
    example: true
    check_turn:
      opened: false
      table: K4 R4 B4 O4
      rack: R9 R10 R11 O5 O6 K2
      table_after: K4 R4 B4 | O4 O5 O6 | R9 R10 R11
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-laid-before-a-table-group
    unless:
      - opening_turn: continues
        title: {en: The red run opens by itself and so the 4 may be borrowed, ko: 빨강 연속만으로 등록이 되므로 4를 가져다 쓸 수 있다}
        expect: {legal: true}

  # Tidying is not rearranging.
  - id: opening-laid-between-table-sets
    title: {en: The opening may lie anywhere on the table, ko: 등록하는 세트는 테이블 어디에 놓아도 된다}
    catches: taking the last sets in the list for the new ones
    rulings: [opening-leaves-the-table]
    check_turn: {opened: false, table: R1 R2 R3 | R4 R5 R6, rack: K10 B10 O10 K2, table_after: R1 R2 R3 | K10 B10 O10 | R4 R5 R6}
    expect: {legal: true}

  # The table's tiles are still counted on an opening turn.
  - id: opening-replaces-a-table-set
    title: {en: A table set cannot vanish under an opening, ko: 등록하면서 테이블의 세트를 없앨 수는 없다}
    clauses: ["0.4"]
    catches: checking only the new sets when a player opens
    check_turn: {opened: false, table: R1 R2 R3 | R4 R5 R6, rack: K10 B10 O10 K2, table_after: R1 R2 R3 | K10 B10 O10}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: opening-laid-between-table-sets

  - id: opening-pockets-a-table-tile
    title: {en: An opening cannot take a spare table tile to the rack, ko: 등록하면서 테이블의 타일을 받침대로 가져갈 수는 없다}
    clauses: ["0.4"]
    catches: skipping the check for lost tiles on the opening turn
    check_turn: {opened: false, table: K4 R4 B4 O4, rack: K11 R11 B11 O11 K2, table_after: K4 R4 B4 | K11 R11 B11 O11}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: opening-laid-before-a-table-group

  - id: opening-then-splits-in-a-game
    title: {en: A move that opens and splits a table run is refused, ko: 등록하면서 테이블의 연속을 나누는 것은 인정되지 않는다}
    catches: checking that the table keeps its tiles, but not its sets
    step:
      players: [{rack: K10 B10 O10 K1 K2 K6 R8 R12 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 B9}]
      table: R1 R2 R3 R4 R5 R6 | K5 B5 O5
      pool: O7 B3 K13
      action: {type: play, table_after: R1 R2 R3 | R4 R5 R6 | K5 B5 O5 | K10 B10 O10}
    expect: {legal: false, reason: opening-rearranges}
    neighbour: opening-tidies-the-table-in-a-game
    unless:
      - {opening_turn: continues, expect: {legal: true, opened: true}}

  - id: opening-tidies-the-table-in-a-game
    title:
      en: An opening may stand or be refused when the old sets come back in another order
      ko: 있던 세트의 순서가 달라진 등록은 인정해도 거부해도 된다
    catches: accepting the opening, but losing or doubling a set that was moved
    rulings: [opening-leaves-the-table]
    step:
      players: [{rack: K10 B10 O10 K1 K2 K6 R8 R12 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 B9}]
      table: R1 R2 R3 R4 R5 R6 | K5 B5 O5
      pool: O7 B3 K13
      action: {type: play, table_after: K10 B10 O10 | O5 K5 B5 | R1 R2 R3 R4 R5 R6}
    expect: {legal: true, opened: true}

  - id: opening-laid-before-a-table-group
    title:
      en: The opening's set may lie in front of the sets that were there
      ko: 등록하는 세트는 원래 있던 세트 앞에 놓아도 된다
    catches: comparing the table before and after by position in the list
    rulings: [opening-leaves-the-table]
    check_turn: {opened: false, table: K4 R4 B4 O4, rack: R9 R10 R11 K2, table_after: R9 R10 R11 | K4 R4 B4 O4}
    expect: {legal: true}

  - id: opening-laid-before-the-table-in-a-game
    title:
      en: An opening stands though its set comes first on the table
      ko: 등록하는 세트가 테이블 맨 앞에 놓여도 등록은 인정된다
    catches: taking the last sets of the table for the new ones
    rulings: [opening-leaves-the-table]
    step:
      players: [{rack: K10 B10 O10 K1 K2 K6 R8 B2 B4 B13 O3 O8 O13 R1, opened: false}, {rack: K7}]
      table: K5 B5 O5
      pool: O9 B11 K12 R2
      action: {type: play, table_after: K10 B10 O10 | K5 B5 O5}
    expect: {legal: true, opened: true}
