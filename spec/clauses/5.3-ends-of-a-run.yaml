# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "5.3"
  source: rulebook
  title: {en: The ends of a run, ko: 연속의 양 끝}
  statement:
    - when: {after_thirteen: nothing}
      en: 1 is the lowest number and 13 the highest, so a run never carries on from 13 to 1.
      ko: 1은 가장 낮은 숫자이고 13은 가장 높은 숫자이므로, 연속이 13에서 1로 이어지는 일은 없습니다.
    - when: {after_thirteen: one}
      en: A 1, or a joker for it, may follow 13. It is worth 1, and the run ends there.
      ko: 13 뒤에는 1이나 1을 대신하는 조커를 놓을 수 있습니다. 이 타일은 1점이고, 연속은 거기서 끝납니다.
    - when: {after_thirteen: nothing}
      en: Nor can a joker take a run below 1 or above 13.
      ko: 조커를 쓰더라도 연속을 1 아래나 13 위로 늘릴 수 없습니다.
  questions:
    - id: one-after-thirteen
      question:
        en: Can 1 follow 13?
        ko: 13 다음에 1을 놓아도 되나요?
      answer:
        en: No. 1 is always the lowest and 13 the highest, and a joker cannot go beyond either.
        ko: 안 됩니다. 1은 언제나 가장 낮고 13은 가장 높으며, 조커로도 그 바깥으로 이을 수 없습니다.
      also_asked:
        en: >-
          Is 12 13 1 a valid run? Can a run wrap around? Does 13 1 2 count? Can the 1 be high like an ace?
          Can I put a joker after 13 or before 1? Can a sequence loop back to the start? Does 1 come after 13?
          Is the 1 high or low? Can I carry on past 13? Is 11 12 13 joker OK? Is a 1 worth more than one point?
          Is 1 2 3 allowed? Can runs go round the corner? What goes after 13? Can anything go before the 1?
          Do the numbers start again after thirteen? Can numbers loop round? Joker before a 1? Can 1 go on both ends?
          Is 13 the top?
        ko: >-
          12 13 1 되나요? 13 뒤에 1 붙여도 돼? 13 1 2 이렇게 이어져? 13에서 1로 넘어가도 돼요?
          13 뒤에 조커 놓아도 되나? 1 앞에 13 순환 가능? 13 다음은 뭐야? 1을 14처럼 써도 돼? 12 13 조커 돼?
          1 2 3도 되는 거지? 13에서 끝이야? 조커를 0이나 14로 써도 돼? 13이랑 1 연결돼? 1을 맨 끝에 놓을 수 있나요?
          1 앞에 조커 돼? 13 넘어가면 다시 1이야?

scenarios:
  - id: run-starts-at-one
    title:
      en: 1 goes in front of 2
      ko: 1은 2 앞에 놓인다
    catches: putting a run's lower limit at 2, or counting a 1 as high
    check_set: {tiles: R1 R2 R3}
    expect: {valid: true, value: 6}
    example: true

  - id: run-ends-at-thirteen
    title:
      en: A run may reach 13
      ko: 연속은 13까지 이어질 수 있다
    catches: putting a run's upper limit at 12, or taking numbers modulo 13
    check_set: {tiles: R11 R12 R13}
    expect: {valid: true, value: 36}

  - id: run-one-after-thirteen
    title:
      en: 1 does not follow 13
      ko: 13 다음에 1이 올 수 없다
    catches: letting a 1 be high, like an ace
    check_set: {tiles: R12 R13 R1}
    expect: {valid: false, reason: run-past-the-end}
    neighbour: run-ends-at-thirteen
    example: true
    unless:
      - {after_thirteen: one, expect: {valid: true, value: 26}}

  - id: run-wraps-round
    title:
      en: A run cannot go round from 13 to 1 and 2
      ko: 연속은 13에서 1, 2로 넘어갈 수 없다
    catches: counting round modulo 13
    check_set: {tiles: R13 R1 R2}
    expect: {valid: false, reason: run-past-the-end}
    neighbour: run-starts-at-one

  - id: run-wraps-into-next-colour
    title:
      en: The black 13 is not followed by the red 1
      ko: 검정 13 다음에 빨강 1이 올 수 없다
    clauses: ["0.3"]
    catches: numbering all the tiles in one sequence and checking only that their codes follow one another
    check_set: {tiles: K12 K13 R1}
    expect: {valid: false, reason: run-mixes-colours}
    neighbour: run-ends-at-thirteen

  - id: run-joker-as-thirteen
    title:
      en: A joker after 11 and 12 is the 13
      ko: 11과 12 뒤에 놓인 조커는 13이다
    clauses: ["3.2"]
    catches: stopping a joker one short of the top
    check_set: {tiles: R11 R12 J}
    expect: {valid: true, value: 36}

  - id: run-joker-as-one
    title:
      en: A joker in front of a 2 is the 1
      ko: 2 앞에 놓인 조커는 1이다
    clauses: ["3.2"]
    catches: stopping a joker one short of the bottom
    check_set: {tiles: J R2 R3}
    expect: {valid: true, value: 6}
    unless:
      - {run_order: any, expect: {valid: true, value: 9}}

  - id: run-joker-after-thirteen
    title:
      en: There is no number after 13 for a joker to be
      ko: 13 뒤에는 조커가 대신할 숫자가 없다
    clauses: ["3.2"]
    catches: letting a joker stand for 14
    check_set: {tiles: R12 R13 J}
    expect: {valid: false, reason: run-past-the-end}
    unless:
      - run_order: any
        expect: {valid: true, value: 36}
        title: {en: With 12 and 13 a joker can only be the 11, ko: 12와 13에 붙은 조커는 11일 수밖에 없다}
      - {after_thirteen: one, expect: {valid: true, value: 26}}
    neighbour: run-joker-as-thirteen
    example: true

  - id: run-joker-before-one
    title:
      en: There is no number before 1 for a joker to be
      ko: 1 앞에는 조커가 대신할 숫자가 없다
    clauses: ["3.2"]
    catches: letting a joker stand for 0
    check_set: {tiles: J R1 R2}
    expect: {valid: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {valid: true, value: 6}}
    neighbour: run-joker-as-one

  - id: run-second-joker-after-thirteen
    title:
      en: After 12 there is room for one joker only
      ko: 12 뒤에는 조커가 하나만 들어갈 수 있다
    clauses: ["3.2"]
    catches: checking the upper limit for the first joker only
    check_set: {tiles: R11 R12 J J}
    expect: {valid: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {valid: true, value: 46}}
    neighbour: run-joker-as-thirteen

  - id: run-second-joker-before-one
    title:
      en: In front of 2 there is room for one joker only
      ko: 2 앞에는 조커가 하나만 들어갈 수 있다
    clauses: ["3.2"]
    catches: checking the lower limit only when a real 1 is there
    check_set: {tiles: J J R2 R3}
    expect: {valid: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {valid: true, value: 14}}
    neighbour: run-joker-as-one

  - id: run-joker-bridges-the-ends
    title:
      en: A joker does not link 12 to 1
      ko: 조커로 12와 1을 이을 수 없다
    clauses: ["3.2"]
    catches: measuring a joker's gap modulo 13
    check_set: {tiles: R12 J R1}
    expect: {valid: false, reason: run-past-the-end}
    neighbour: run-joker-as-thirteen

  - id: run-of-fourteen
    title:
      en: A run from 1 to 13 has no room for a joker
      ko: 1부터 13까지 다 있는 연속에는 조커가 들어갈 자리가 없다
    clauses: ["3.2"]
    catches: assuming that a spare joker always fits at one end
    check_set: {tiles: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 J}
    expect: {valid: false, reason: run-past-the-end}
    neighbour: run-completed-by-joker

  - id: run-completed-by-joker
    title:
      en: A joker completes a run from 1 to 12
      ko: 1부터 12까지의 연속은 조커로 완성된다
    clauses: ["3.2"]
    catches: refusing a joker in a run of the greatest length
    check_set: {tiles: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 J}
    expect: {valid: true, value: 91}

  # The same limits in a turn
  - id: run-extended-to-both-ends
    title:
      en: A run on the table may grow down to 1 and up to 13
      ko: 테이블의 연속은 아래로 1까지, 위로 13까지 늘릴 수 있다
    catches: setting a run's limits one number too tight
    check_turn: {opened: true, table: B2 B3 B4 | R10 R11 R12, rack: B1 R13 O7, table_after: B1 B2 B3 B4 | R10 R11 R12 R13}
    expect: {legal: true}

  - id: run-extended-past-thirteen
    title:
      en: A 1 cannot be added after a 13 on the table
      ko: 테이블의 13 뒤에 1을 붙일 수 없다
    catches: letting a 1 be high when it is added to a run
    check_turn: {opened: true, table: R11 R12 R13, rack: R1 O7, table_after: R11 R12 R13 R1}
    expect: {legal: false, reason: run-past-the-end}
    neighbour: run-extended-to-both-ends
    unless:
      - {after_thirteen: one, expect: {legal: true}}

  - id: run-extended-below-one
    title:
      en: A 13 cannot be added in front of a 1 on the table
      ko: 테이블의 1 앞에 13을 붙일 수 없다
    catches: counting round modulo 13 when a tile is added to a run
    check_turn: {opened: true, table: B1 B2 B3, rack: B13 O7, table_after: B13 B1 B2 B3}
    expect: {legal: false, reason: run-past-the-end}
    neighbour: run-extended-to-both-ends

  - id: run-extended-by-joker-to-thirteen
    title:
      en: A joker may be added to a long run as its 13
      ko: 긴 연속에 조커를 13으로 붙일 수 있다
    clauses: ["3.2"]
    catches: stopping a joker one short of the top, or limiting a run to fewer than 13 tiles
    check_turn:
      opened: true
      table: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12
      rack: J O7
      table_after: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 J
    expect: {legal: true}

  - id: run-extended-by-joker-to-fourteen
    title:
      en: A joker cannot be added to a run that has every number
      ko: 모든 숫자가 다 있는 연속에는 조커를 붙일 수 없다
    clauses: ["3.2"]
    catches: letting a joker be added to any run
    check_turn:
      opened: true
      table: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13
      rack: J O7
      table_after: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 J
    expect: {legal: false, reason: run-past-the-end}
    neighbour: run-extended-by-joker-to-thirteen

  - id: run-extended-by-joker-past-thirteen
    title:
      en: A joker cannot be added after a 13 on the table
      ko: 테이블의 13 뒤에 조커를 붙일 수 없다
    clauses: ["3.2"]
    catches: letting a joker stand for 14 when it is added to a run
    check_turn: {opened: true, table: R11 R12 R13, rack: J O7, table_after: R11 R12 R13 J}
    expect: {legal: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {legal: true}}
      - {after_thirteen: one, expect: {legal: true}}
    neighbour: run-extended-by-joker-to-thirteen

  - id: run-extended-by-joker-below-one
    title:
      en: A joker cannot be added in front of a 1 on the table
      ko: 테이블의 1 앞에 조커를 붙일 수 없다
    clauses: ["3.2"]
    catches: letting a joker stand for 0 when it is added to a run
    check_turn: {opened: true, table: B1 B2 B3, rack: J O7, table_after: J B1 B2 B3}
    expect: {legal: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: run-extended-by-joker-to-thirteen

  - id: run-step-up-to-thirteen
    title:
      en: A play may take a run up to 13
      ko: 연속을 13까지 늘리는 것은 인정된다
    catches: putting a run's upper limit at 12
    step:
      players: [{rack: R13 R1 O7}, {rack: K7}]
      table: R10 R11 R12
      pool: O9 B12
      action: {type: play, table_after: R10 R11 R12 R13}
    expect: {legal: true}

  - id: run-step-past-thirteen
    title:
      en: A play may not take a run on from 13 to 1
      ko: 연속을 13에서 1로 잇는 것은 인정되지 않는다
    catches: letting a 1 be high, or counting round modulo 13
    step:
      players: [{rack: R13 R1 O7}, {rack: K7}]
      table: R10 R11 R12
      pool: O9 B12
      action: {type: play, table_after: R10 R11 R12 R13 R1}
    expect: {legal: false, reason: run-past-the-end}
    neighbour: run-step-up-to-thirteen
    unless:
      - {after_thirteen: one, expect: {legal: true}}

  - id: run-step-joker-past-thirteen
    title:
      en: A play may not put a joker after 13
      ko: 13 뒤에 조커를 놓는 것은 인정되지 않는다
    clauses: ["3.2"]
    catches: letting a joker stand for 14
    step:
      players: [{rack: R13 J O7}, {rack: K7}]
      table: R10 R11 R12
      pool: O9 B12
      action: {type: play, table_after: R10 R11 R12 R13 J}
    expect: {legal: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {legal: true}}
      - {after_thirteen: one, expect: {legal: true}}
    neighbour: run-step-up-to-thirteen

  - id: run-of-fourteen-with-both-jokers
    title:
      en: A run from 1 to 12 has room for one joker only
      ko: 1부터 12까지의 연속에는 조커가 하나만 들어간다
    catches: checking that each joker has a free end, not that both have
    check_set: {tiles: B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 J J}
    expect: {valid: false, reason: run-past-the-end}
    neighbour: run-completed-by-joker

  - id: run-laid-second-joker-after-thirteen
    title:
      en: A turn cannot lay two jokers after a 12
      ko: 12 뒤에 조커 두 개를 내려놓을 수 없다
    catches: checking the upper limit for the first joker only
    check_turn: {opened: true, table: K11 R11 O11, rack: B11 B12 J J O1, table_after: K11 R11 O11 | B11 B12 J J}
    expect: {legal: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-laid-in-run

  - id: run-step-second-joker-after-thirteen
    title:
      en: A play is refused when it lays two jokers after a 12
      ko: 12 뒤에 조커 두 개를 내려놓는 것은 인정되지 않는다
    catches: checking the upper limit for the first joker only
    step:
      players: [{rack: B11 B12 J J O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 R13
      action: {type: play, table_after: K11 R11 O11 | B11 B12 J J}
    expect: {legal: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-step-one-of-two-laid

  - id: run-laid-second-joker-before-one
    title:
      en: A turn cannot lay two jokers in front of a 2
      ko: 2 앞에 조커 두 개를 내려놓을 수 없다
    catches: letting a joker stand for 0
    check_turn: {opened: true, table: K11 R11 O11, rack: J J R2 R3 O1, table_after: K11 R11 O11 | J J R2 R3}
    expect: {legal: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-laid-in-run

  - id: run-step-second-joker-before-one
    title:
      en: A play is refused when it lays two jokers in front of a 2
      ko: 2 앞에 조커 두 개를 내려놓는 것은 인정되지 않는다
    catches: letting a joker stand for 0
    step:
      players: [{rack: J J R2 R3 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | J J R2 R3}
    expect: {legal: false, reason: run-past-the-end}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-step-one-of-two-laid

  - id: run-laid-joker-bridges-the-ends
    title:
      en: A turn cannot lay a joker between a 12 and a 1
      ko: 12와 1 사이에 조커를 내려놓을 수 없다
    catches: measuring a joker's gap modulo 13
    check_turn: {opened: true, table: K11 R11 O11, rack: R12 J R1 O1, table_after: K11 R11 O11 | R12 J R1}
    expect: {legal: false, reason: run-past-the-end}
    neighbour: joker-laid-in-run

  - id: run-step-joker-bridges-the-ends
    title:
      en: A play is refused when it lays a joker between a 12 and a 1
      ko: 12와 1 사이에 조커를 내려놓는 것은 인정되지 않는다
    catches: measuring a joker's gap modulo 13
    step:
      players: [{rack: R12 J R1 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R12 J R1}
    expect: {legal: false, reason: run-past-the-end}
    neighbour: joker-step-one-of-two-laid

  - id: run-step-wraps-round
    title:
      en: A play is refused when it lays a 13 in front of 1 and 2
      ko: 1과 2 앞에 13을 내려놓는 것은 인정되지 않는다
    catches: letting a 13 be low
    step:
      players: [{rack: B13 B1 B2 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | B13 B1 B2}
    expect: {legal: false, reason: run-past-the-end}
    neighbour: run-step-laid-in-order

  - id: run-step-of-fourteen
    title:
      en: A play may not add a joker to a run that has every number
      ko: 모든 숫자가 있는 연속에는 조커를 붙일 수 없다
    catches: assuming that a spare joker always fits at one end
    step:
      players: [{rack: J O2}, {rack: K12}]
      table: B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13
      pool: O9 R13
      action: {type: play, table_after: B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13 J}
    expect: {legal: false, reason: run-past-the-end}
    neighbour: run-step-joker-as-one

  - id: run-step-joker-as-one
    title:
      en: A joker may complete the longest run as its 1
      ko: 조커는 1이 되어 가장 긴 연속을 완성할 수 있다
    catches: always putting a spare joker at the top, or limiting the length of a run
    step:
      players: [{rack: J O2}, {rack: K12}]
      table: B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13
      pool: O9 R13
      action: {type: play, table_after: J B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13}
    expect: {legal: true}

  # The house rule that a 1 may follow 13
  - id: one-after-a-joker-for-thirteen
    title:
      en: A joker for 13 does not carry a run on to 1
      ko: 13을 대신하는 조커 뒤에도 1을 놓을 수 없다
    catches: under the house rule, looking for a real 13 before the 1, or counting the 1 as 14
    neighbour: joker-pair-starts-run
    check_set: {tiles: K11 K12 J K1}
    expect: {valid: false, reason: run-past-the-end}
    unless:
      - {after_thirteen: one, expect: {valid: true, value: 37}}

  - id: two-after-one-after-thirteen
    title:
      en: Even where a 1 may follow 13, a 2 may not follow that
      ko: 13 뒤에 1을 놓을 수 있는 규칙에서도 그 뒤에 2는 놓을 수 없다
    catches: under the house rule, letting the run go on round
    neighbour: joker-pair-starts-run
    check_set: {tiles: O11 O12 O13 O1 O2}
    expect: {valid: false, reason: run-past-the-end}

  - id: two-jokers-before-a-one
    title:
      en: Two jokers before a 1 make a group of ones
      ko: 1 앞의 조커 둘은 1의 그룹이 된다
    catches: under the house rule, forgetting that the jokers may be a 12 and a 13
    check_set: {tiles: J J O1}
    expect: {valid: true, value: 3}
    unless:
      - {after_thirteen: one, expect: {valid: true, value: 26}}
      - {run_order: any, expect: {valid: true, value: 6}}

  - id: one-after-thirteen-in-an-opening
    title:
      en: Black 11, 12, 13 and 1 are no opening
      ko: 검정 11, 12, 13, 1로는 등록할 수 없다
    catches: under the house rule, allowing the run in later turns only
    neighbour: opening-laid-before-a-table-group
    check_turn: {opened: false, rack: K11 K12 K13 K1 O5, table_after: K11 K12 K13 K1}
    expect: {legal: false, reason: run-past-the-end}
    unless:
      - {after_thirteen: one, expect: {legal: true}}

  - id: one-after-thirteen-falls-short
    title:
      en: Black 12, 13 and 1 are no opening, and would be worth only 26
      ko: 검정 12, 13, 1로는 등록할 수 없고, 된다 해도 26점이다
    catches: under the house rule, counting the 1 as 14
    neighbour: opening-laid-before-a-table-group
    check_turn: {opened: false, rack: K12 K13 K1 O5, table_after: K12 K13 K1}
    expect: {legal: false, reason: run-past-the-end}

  - id: one-after-thirteen-declined
    title:
      en: A rack that reaches the points only by passing 13 declines nothing
      ko: 13 뒤로 이어야만 등록 점수가 된다면 등록을 미룬 것이 아니다
    catches: under the house rule, leaving such runs out of the search for an opening
    clauses: ["4.1"]
    step:
      players: [{rack: K12 K13 K1 R2 B2 O2 R5 R7 R10 B5 B8 O4 O6 O9, opened: false}, {rack: K7}]
      pool: O10 B11
      action: {type: draw}
    expect: {legal: true, draws: O10}
    unless:
      - {after_thirteen: one, expect: {legal: true, draws: O10, declined_opening: true}}
