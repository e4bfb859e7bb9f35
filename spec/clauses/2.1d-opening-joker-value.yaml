# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.1d"
  source: rulebook
  title: {en: A joker's points in the opening, ko: 등록할 때 조커의 점수}
  statement:
    - when: {opening_joker: its-tile}
      en: >-
        A joker from the player's rack can be one of the opening's tiles. It is worth the number of the tile that it
        stands for, whatever it would cost on a rack at the end.
      ko: 받침대에 있는 조커도 등록하는 세트에 넣을 수 있습니다. 이때 조커는 게임이 끝날 때의 벌점과 상관없이 자신이 대신하는 타일의 숫자로 셉니다.
    - when: {opening_joker: zero}
      en: A joker from the player's rack can be one of the opening's tiles, but it adds no points.
      ko: 받침대에 있는 조커도 등록하는 세트에 넣을 수 있지만, 점수로는 세지 않습니다.
    - when: {opening_joker: barred}
      en: A joker cannot be one of the opening's tiles.
      ko: 조커는 등록하는 세트에 넣을 수 없습니다.
scenarios:
  # In a run.
  - id: opening-nine-ten-joker
    title: {en: A joker after 9 and 10 is an 11 and makes 30, ko: 9와 10 뒤의 조커는 11이므로 30점이 된다}
    clauses: ["3.1"]
    catches: counting a joker as 0, or as the tile beside it
    official: true
    example: true
    check_turn: {opened: false, rack: K9 K10 J B2, table_after: K9 K10 J}
    expect: {legal: true}

  - id: opening-joker-counts-by-position
    title: {en: A joker in front of 9 and 10 is an 8 and makes only 27, ko: 9와 10 앞의 조커는 8이므로 27점밖에 되지 않는다}
    catches: giving a joker its best value wherever it lies
    example: true
    check_turn: {opened: false, rack: K9 K10 J B2, table_after: J K9 K10}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-nine-ten-joker
    unless:
      - run_order: any
        title: {en: With order ignored the joker counts as an 11 and makes 30, ko: 순서를 따지지 않으면 조커를 11로 세어 30점이 된다}
        expect: {legal: true}

  - id: opening-joker-leads-a-run
    title: {en: A joker at the front of a run has points too, ko: 연속 맨 앞의 조커도 점수가 된다}
    catches: valuing a run from its first tile when that is a joker
    check_turn: {opened: false, rack: R10 R11 J B2, table_after: J R10 R11}
    expect: {legal: true}

  - id: opening-joker-inside-a-run
    title: {en: A joker between 9 and 11 is a 10 and makes 30, ko: 9와 11 사이의 조커는 10이므로 30점이 된다}
    catches: giving a joker the number of the tile before it
    check_turn: {opened: false, rack: R9 R11 J B2, table_after: R9 J R11}
    expect: {legal: true}

  - id: opening-joker-is-not-its-penalty
    title: {en: A joker after 1 and 2 is worth only 3, ko: 1과 2 뒤의 조커는 3점일 뿐이다}
    catches: counting a joker at its end-of-game penalty
    example: true
    check_turn: {opened: false, rack: R1 R2 J B7, table_after: R1 R2 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-nine-ten-joker

  - id: opening-eight-nine-joker
    title: {en: A joker after 8 and 9 is a 10 and makes only 27, ko: 8과 9 뒤의 조커는 10이므로 27점밖에 되지 않는다}
    catches: counting a joker as a 13
    check_turn: {opened: false, rack: K8 K9 J B2, table_after: K8 K9 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-nine-ten-joker

  - id: opening-joker-ends-a-run-of-four
    title:
      en: A joker after 6 to 8 is a 9 and makes 30
      ko: 6, 7, 8 뒤의 조커는 9이므로 30점이 된다
    catches: leaving out a joker that the run does not need, or giving it the lower end
    check_turn: {opened: false, rack: B6 B7 B8 J K2, table_after: B6 B7 B8 J}
    expect: {legal: true}

  - id: opening-joker-starts-a-run-of-four
    title:
      en: A joker in front of 6 to 8 is a 5 and makes only 26
      ko: 6, 7, 8 앞의 조커는 5이므로 26점밖에 되지 않는다
    catches: counting upwards from the first real tile
    check_turn: {opened: false, rack: B6 B7 B8 J K2, table_after: J B6 B7 B8}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-joker-ends-a-run-of-four
    unless:
      - {run_order: any, expect: {legal: true}}

  - id: opening-joker-before-twelve-thirteen
    title: {en: A joker with 12 and 13 is an 11 and makes 36, ko: 12와 13에 붙은 조커는 11이므로 36점이 된다}
    catches: always putting the joker on top, and refusing the 14
    check_turn: {opened: false, rack: R12 R13 J B2, table_after: J R12 R13}
    expect: {legal: true}

  - id: opening-joker-after-thirteen
    title: {en: A joker after 13 stands for no tile and cannot open, ko: 13 뒤의 조커는 대신할 타일이 없어 등록할 수 없다}
    clauses: ["5.3"]
    catches: counting a joker as a 14
    check_turn: {opened: false, rack: R12 R13 J B2, table_after: R12 R13 J}
    expect: {legal: false, reason: run-past-the-end}
    neighbour: opening-joker-before-twelve-thirteen
    unless:
      - {run_order: any, expect: {legal: true}}

  # In a group.
  - id: opening-two-tens-and-a-joker
    title: {en: A joker with two 10s is a 10 and makes 30, ko: 10 두 개와 함께 놓인 조커는 10이므로 30점이 된다}
    catches: counting a joker as 0
    check_turn: {opened: false, rack: K10 B10 J R2, table_after: K10 B10 J}
    expect: {legal: true}

  - id: opening-joker-leads-a-group
    title: {en: A joker at the front of a group has the group's number, ko: 그룹 맨 앞의 조커도 그룹의 숫자로 센다}
    catches: taking a group's number from its first tile when that is a joker
    check_turn: {opened: false, rack: K10 B10 J R2, table_after: J K10 B10}
    expect: {legal: true}

  - id: opening-two-nines-and-a-joker
    title: {en: A joker with two 9s is a 9 and makes only 27, ko: 9 두 개와 함께 놓인 조커는 9이므로 27점밖에 되지 않는다}
    catches: counting a joker in a group above the group's number
    check_turn: {opened: false, rack: K9 B9 J R2, table_after: K9 B9 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-tens-and-a-joker

  - id: opening-joker-as-fourth-eight
    title: {en: A joker as the fourth 8 makes 32, ko: 조커가 네 번째 8이 되면 32점이다}
    catches: leaving out a joker that the group does not need
    check_turn: {opened: false, rack: K8 R8 O8 J B2, table_after: K8 R8 J O8}
    expect: {legal: true}

  - id: opening-joker-as-fourth-seven
    title: {en: A joker as the fourth 7 makes only 28, ko: 조커가 네 번째 7이 되어도 28점이다}
    catches: giving a joker a fixed value of 10 or more
    check_turn: {opened: false, rack: K7 R7 O7 J B2, table_after: K7 R7 O7 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-joker-as-fourth-eight

  # With a second set, so that a single point shows.
  - id: opening-joker-in-the-second-set
    title: {en: A joker in the second set brings the total to exactly 30, ko: 두 번째 세트의 조커까지 더하면 정확히 30점이다}
    clauses: ["2.1e"]
    catches: valuing a joker only in the first set, or by the first set's numbers
    check_turn: {opened: false, rack: K3 B3 O3 R6 R8 J K12, table_after: K3 B3 O3 | R6 J R8}
    expect: {legal: true}

  - id: opening-inner-joker-one-short
    title: {en: A joker between 2 and 4 leaves the total at 29, ko: 2와 4 사이의 조커를 더해도 29점이다}
    clauses: ["2.1e"]
    catches: giving a joker the number of the tile after it, or the run's highest
    check_turn: {opened: false, rack: K5 B5 O5 R2 R4 R5 J K12, table_after: K5 B5 O5 | R2 J R4 R5}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-joker-in-the-second-set

  - id: opening-last-joker-one-short
    title:
      en: A joker after 2 to 4 leaves the total at 29
      ko: 2, 3, 4 뒤의 조커를 더해도 29점이다
    clauses: ["2.1e"]
    catches: counting a joker at the end of a run one too high
    check_turn: {opened: false, rack: K5 B5 O5 R2 R3 R4 J K12, table_after: K5 B5 O5 | R2 R3 R4 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-joker-in-the-second-set

  - id: opening-first-joker-one-short
    title:
      en: A joker in front of 3 to 5 leaves the total at 29
      ko: 3, 4, 5 앞의 조커를 더해도 29점이다
    clauses: ["2.1e"]
    catches: giving a leading joker the number of the tile after it
    check_turn: {opened: false, rack: K5 B5 O5 R3 R4 R5 J K12, table_after: K5 B5 O5 | J R3 R4 R5}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-joker-in-the-second-set
    unless:
      - {run_order: any, expect: {legal: true}}

  - id: opening-group-joker-one-short
    title: {en: A joker with two 5s leaves the total at 29, ko: 5 두 개와 함께 놓인 조커를 더해도 29점이다}
    clauses: ["2.1e"]
    catches: counting a joker as one more than the tile before it, even in a group
    check_turn: {opened: false, rack: K5 B5 J R2 R3 R4 R5 K12, table_after: K5 B5 J | R2 R3 R4 R5}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-joker-in-the-second-set

  - id: opening-joker-in-a-game
    title: {en: An opening with a joker takes the joker off the rack, ko: 조커로 등록하면 받침대에서 조커가 나간다}
    clauses: ["3.1"]
    catches: counting a joker as 0, or looking on the rack for the tile that it stands for
    step:
      players: [{rack: K9 K10 J K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R2}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 | K9 K10 J}
    expect: {legal: true, opened: true}

  - id: opening-joker-position-in-a-game
    title: {en: A first move with the joker laid as an 8 is refused, ko: 조커를 8의 자리에 놓은 27점짜리 등록은 인정되지 않는다}
    catches: giving a joker its best value wherever it lies
    step:
      players: [{rack: K9 K10 J K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R2}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 | J K9 K10}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-joker-in-a-game
    unless:
      - {run_order: any, expect: {legal: true, opened: true}}

  - id: opening-low-joker-in-a-game
    title: {en: A first move of two 9s and a joker is refused, ko: 9 두 개와 조커만 내려놓는 등록은 인정되지 않는다}
    catches: counting a joker at its end-of-game penalty
    step:
      players: [{rack: K9 B9 J K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R2}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-joker-in-a-game

  - id: opening-first-joker-one-short-in-a-game
    title:
      en: A joker in front of 3 to 5 leaves a first move at 29
      ko: 3, 4, 5 앞의 조커로는 등록 점수가 29에 그친다
    catches: giving a leading joker the number of the tile after it
    step:
      players: [{rack: J R3 R4 R5 K5 B5 O5 R13 K8 O12 B1 R2 K1 O4, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: J R3 R4 R5 | K5 B5 O5}
    expect: {legal: false, reason: opening-too-low}
    unless:
      - {run_order: any, expect: {legal: true, opened: true}}
    neighbour: opening-joker-in-a-game

  # House rules on a joker in the opening
  - id: opening-needs-its-jokers-points
    title:
      en: Two 12s and a joker open with 36
      ko: 12 두 개와 조커는 36점이므로 등록이 된다
    catches: under a house rule, still counting the joker's tile
    check_turn: {opened: false, rack: K12 R12 J O5, table_after: K12 R12 J}
    expect: {legal: true}
    unless:
      - {opening_joker: zero, expect: {legal: false}}
      - {opening_joker: barred, expect: {legal: false}}

  - id: opening-has-enough-beside-its-joker
    title:
      en: Three 10s and a joker open, with or without the joker's points
      ko: 10 세 개와 조커는 조커를 세지 않아도 등록이 된다
    catches: mixing up a joker that counts 0 with one that is barred
    check_turn: {opened: false, rack: K10 R10 B10 J O5, table_after: K10 R10 B10 J}
    expect: {legal: true}
    unless:
      - {opening_joker: barred, expect: {legal: false}}

  - id: opening-has-a-joker-in-its-second-set
    title:
      en: A set with a joker may be laid beside three 10s
      ko: 10 세 개 옆에 조커가 든 세트를 함께 내려놓을 수 있다
    catches: under the house rule, barring a joker only from the set that makes the points
    check_turn: {opened: false, rack: K10 R10 B10 O1 O2 J O5, table_after: K10 R10 B10 | O1 O2 J}
    expect: {legal: true}
    unless:
      - {opening_joker: barred, expect: {legal: false}}

  - id: opening-needs-its-jokers-points-in-a-game
    title:
      en: In a game, two 12s and a joker open
      ko: 게임 중에 12 두 개와 조커로 등록한다
    catches: under a house rule, still counting the joker's tile in a game
    step:
      players: [{rack: K12 R12 J B9 K1 K4 R2 R6 B3 B7 O5 O8 O1 K8, opened: false}, {rack: K7}]
      pool: O10 B11
      action: {type: play, table_after: K12 R12 J}
    expect: {legal: true, opened: true}
    unless:
      - {opening_joker: zero, expect: {legal: false}}
      - {opening_joker: barred, expect: {legal: false}}

  - id: opening-has-enough-beside-its-joker-in-a-game
    title:
      en: In a game, three 10s and a joker open
      ko: 게임 중에 10 세 개와 조커로 등록한다
    catches: mixing up a joker that counts 0 with one that is barred, in a game
    step:
      players: [{rack: K10 R10 B10 J K1 K4 R2 R6 B3 B7 O5 O8 O1 K8, opened: false}, {rack: K7}]
      pool: O10 B11
      action: {type: play, table_after: K10 R10 B10 J}
    expect: {legal: true, opened: true}
    unless:
      - {opening_joker: barred, expect: {legal: false}}
