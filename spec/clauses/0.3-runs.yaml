# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "0.3"
  source: assumed
  title: {en: Runs, ko: 연속}
  statement:
    - en: A run has at least three tiles, all of one colour, whose numbers follow one another with none missing and none repeated.
      ko: 연속은 색이 같은 타일 세 개 이상으로 만들며, 숫자가 빠지거나 겹치지 않고 이어져야 합니다.
    - when: {run_order: as-laid}
      en: A run is laid from its lowest number to its highest.
      ko: 연속은 낮은 숫자부터 차례로 놓습니다.
    - when: {run_order: any}
      en: Its tiles may lie in any order.
      ko: 타일을 놓는 순서는 상관없습니다.
    - en: A run is worth the sum of its numbers.
      ko: 연속의 점수는 숫자를 모두 더한 값입니다.
  questions:
    - id: run
      question:
        en: What is a run? Can it mix colours?
        ko: 연속이 뭔가요? 색을 섞어도 되나요?
      answer:
        en: A run is three or more numbers in a row, all in one colour, with none skipped or repeated.
        ko: 연속은 색이 같고 숫자가 이어지는 타일 세 개 이상입니다. 색을 섞거나 숫자를 건너뛰거나 겹칠 수 없습니다.
      also_asked:
        en: >-
          Does a straight have to be all the same colour? Is red 4, blue 5, black 6 allowed?
          Can consecutive numbers be different colours? Can a sequence skip a number or have a gap?
          Do odd or even numbers like 2 4 6 count? Can a number repeat in a run? Is 3 4 5 in mixed colours OK?
          Can I do 5 6 8 with one missing? Is 4 5 5 6 allowed? Do numbers in a row need to match in colour?
          Black 7, orange 8, red 9, is that a run? Can I lay any three tiles of the same colour?
          Blue 2 3 5, is that OK? Can the colours alternate in a straight? Can I add a red 10 to a blue run?
          Do they have to be consecutive? Can there be two 6s in one row? Orange 11, orange 12, red 13? Is 1 3 5 a run?
          Does colour matter in a sequence? Can a run change colour halfway? What about a rainbow straight?
          All blue but not in order, 2 7 9. Can I leave a hole and fill it later? Is 6 7 7 8 a run?
        ko: >-
          이어지는 숫자는 색깔이 같아야 돼? 빨강 4 파랑 5 검정 6 이렇게 내도 돼요? 색 다른데 연속된 숫자면 되나?
          중간에 숫자 하나 건너뛰어도 돼? 2 4 6처럼 짝수나 홀수로도 되나요? 런이나 스트레이트가 뭐야?
          3 4 5 색 섞여도 돼? 5 6 8처럼 하나 비어도 돼? 같은 색이면 아무 숫자나 돼? 4 5 5 6도 돼?
          노랑 7 검정 8 파랑 9 가능? 색만 맞추면 숫자 안 이어져도 돼? 파란 줄에 빨간 거 붙여도 됨?
          알록달록하게 순서대로 놔도 돼? 한 줄에 같은 숫자 두 번 들어가도 돼? 스트레이트 같은 색이어야 함?
          1 3 5도 연속이야? 하나만 색이 다른데 안 돼? 무지개색으로 123 돼? 숫자 띄엄띄엄 내도 돼? 456 색 달라도 됨?
          연속 조건이 뭐야?

    - id: run-length
      question:
        en: How long can a run be?
        ko: 연속은 몇 개까지 이을 수 있나요?
      answer:
        en: From three tiles to all thirteen, 1 to 13.
        ko: 세 개부터, 1에서 13까지 열세 개를 모두 이은 것까지 됩니다.
      also_asked:
        en: >-
          Is there a maximum length for a run? What is the longest sequence allowed?
          Can a run have more than four or five tiles? Can it go all the way from 1 to 13?
          How many tiles can be in one row? Can a run be too long? Can I lay six or seven in a row?
          Does a run have to stop at some size? Do I have to split a very long line? Is seven in a row too many?
          Can I lay a run of five or ten tiles at once? Is the limit four for runs as well?
        ko: >-
          연속 길이 제한 있어? 한 줄에 최대 몇 개까지 길게 놓을 수 있어요? 1부터 13까지 쭉 이어도 돼?
          이어지는 숫자는 다섯 개 넘어도 되나? 연속은 네 개까지만 돼? 줄이 길어져도 괜찮아? 일곱 개 여덟 개 이어도 됨?
          연속 숫자 최대 길이는? 너무 길면 끊어야 돼? 이어지는 숫자 다섯 개 한꺼번에 내도 돼? 한 줄 몇 장까지 가능?
          열 개짜리 줄도 돼?

    - id: run-order
      question:
        en: Do the tiles of a set have to lie in order?
        ko: 세트의 타일은 순서대로 놓아야 하나요?
      answer:
        en: Lay a run from its lowest number to its highest. In a group the order does not matter.
        ko: 연속은 낮은 숫자부터 차례로 놓습니다. 그룹은 순서가 상관없습니다.
      ruling: run_order
      also_asked:
        en: >-
          Can I lay a run backwards, like 9 8 7? Is descending order allowed? Does the order of the colours matter?
          Can a run go from high to low, counting down? Must the numbers go up from left to right?
          Is 6 5 4 the same as 4 5 6? Can I put them down in reverse or jumbled up? Does it need to be ascending?
          Does it matter which way round I lay them? Do the colours in a group go in a set order?
          Does the joker's position decide its number?
        ko: >-
          9 8 7처럼 거꾸로 놓아도 돼? 내림차순이나 역순도 되나요? 색깔 놓는 순서 상관있어? 큰 숫자부터 놔도 돼?
          꼭 작은 수부터 놓아야 해? 6 5 4 반대로 놔도 인정? 오름차순이어야 돼? 뒤죽박죽 놓아도 돼? 놓는 방향 상관있어?
          순서 안 맞게 놓으면 틀린 거야? 색 배열 순서 정해져 있어?

scenarios:
  - id: run-of-three
    title:
      en: Red 4, 5 and 6 are a run
      ko: 빨강 4, 5, 6은 연속이다
    catches: demanding more than three tiles
    check_set: {tiles: R4 R5 R6}
    expect: {valid: true, value: 15}
    example: true

  - id: run-of-four
    title:
      en: A run may have a fourth tile
      ko: 연속은 타일 네 개로도 만들 수 있다
    catches: taking every set of four for a group, or valuing a run by its middle tile
    check_set: {tiles: B4 B5 B6 B7}
    expect: {valid: true, value: 22}

  - id: run-of-five
    title:
      en: A run may be longer than any group
      ko: 연속은 그룹보다 길어도 된다
    catches: holding runs to a group's limit of four tiles
    check_set: {tiles: O4 O5 O6 O7 O8}
    expect: {valid: true, value: 30}

  - id: run-of-six
    title:
      en: A run long enough to split may stay whole
      ko: 둘로 나눌 수 있을 만큼 긴 연속도 그대로 둘 수 있다
    catches: looking sets up in a solver's list that stops at five tiles
    check_set: {tiles: K2 K3 K4 K5 K6 K7}
    expect: {valid: true, value: 27}

  - id: run-of-thirteen
    title:
      en: The longest run holds every number
      ko: 가장 긴 연속에는 모든 숫자가 들어간다
    catches: limiting a run to fewer than 13 tiles
    check_set: {tiles: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13}
    expect: {valid: true, value: 91}

  - id: run-from-nine-to-ten
    title:
      en: 10 follows 9
      ko: 9 다음은 10이다
    catches: sorting numbers as text, which puts 10 before 9
    check_set: {tiles: K9 K10 K11}
    expect: {valid: true, value: 30}

  - id: run-of-two
    title:
      en: Two tiles are one short of a run
      ko: 타일 두 개는 연속이 되기에 하나가 모자란다
    catches: checking the least size for groups only
    check_set: {tiles: R4 R5}
    expect: {valid: false, reason: run-too-short}
    neighbour: run-of-three

  # Gaps and repeats
  - id: run-gap-at-start
    title:
      en: 5 does not follow 1
      ko: 1 다음에 5가 올 수 없다
    catches: checking only the last pair of tiles
    check_set: {tiles: R1 R5 R6}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-three

  - id: run-gap-at-end
    title:
      en: A run cannot skip the 6
      ko: 연속은 6을 건너뛸 수 없다
    catches: ending the check one tile early, or allowing a gap of one with no joker
    check_set: {tiles: R4 R5 R7}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-three
    example: true

  - id: run-gap-in-middle
    title:
      en: Two pairs with a number missing between them are not a run
      ko: 가운데 숫자가 빠지면 연속이 아니다
    catches: being content that each tile has a neighbour
    check_set: {tiles: B4 B5 B7 B8}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-four

  - id: run-gap-between-two-runs
    title:
      en: Two runs pushed together over a gap are not one set
      ko: 숫자가 이어지지 않는 연속 두 개를 붙여도 한 세트가 아니다
    catches: stopping once three tiles follow one another
    check_set: {tiles: K2 K3 K4 K6 K7 K8}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-six

  - id: run-gap-late-in-long-run
    title:
      en: A long run cannot skip its 12
      ko: 긴 연속이라도 12를 건너뛸 수 없다
    catches: checking only the first few tiles of a long run
    check_set: {tiles: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R13}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-thirteen

  - id: run-in-steps-of-two
    title:
      en: Even steps are not enough, since each must be a step of one
      ko: 간격이 일정해도 1씩 커지지 않으면 연속이 아니다
    catches: checking that the numbers rise, or rise evenly
    check_set: {tiles: R4 R6 R8}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-three

  - id: run-number-twice
    title:
      en: A run cannot hold both 5s
      ko: 한 연속에 5가 두 개 들어갈 수 없다
    catches: dropping repeated numbers before checking, or refusing only steps greater than one
    check_set: {tiles: B4 B5 B5 B6}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-four

  - id: run-repeat-hides-gap
    title:
      en: A second 4 does not make up for the missing 5
      ko: 4가 두 개여도 빠진 5를 채우지 못한다
    catches: comparing only the span of the numbers with the count of tiles
    check_set: {tiles: R4 R4 R6}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-three

  - id: run-repeats-keep-the-sum
    title:
      en: The right ends and the right total do not make a run
      ko: 양 끝 숫자와 합만 맞아서는 연속이 되지 않는다
    catches: testing a run by the sum of its numbers
    check_set: {tiles: O4 O4 O6 O8 O8}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-five

  - id: run-up-and-back
    title:
      en: A run cannot turn round
      ko: 연속은 올라가다가 되돌아올 수 없다
    catches: taking the absolute difference between neighbours
    check_set: {tiles: R4 R5 R4}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: run-of-three

  # Another colour, in each place
  - id: run-other-colour-first
    title:
      en: A black tile cannot lead a red run
      ko: 빨강 연속의 맨 앞에 검정이 올 수 없다
    catches: skipping the first tile when comparing colours
    check_set: {tiles: K4 R5 R6}
    expect: {valid: false, reason: run-mixes-colours}
    neighbour: run-of-three

  - id: run-other-colour-in-middle
    title:
      en: An orange tile cannot lie inside a red run
      ko: 빨강 연속의 가운데에 주홍이 들어갈 수 없다
    catches: comparing only the first and last colours
    check_set: {tiles: R4 O5 R6}
    expect: {valid: false, reason: run-mixes-colours}
    neighbour: run-of-three

  - id: run-other-colour-last
    title:
      en: A black tile cannot end a blue run
      ko: 파랑 연속의 끝에 검정이 올 수 없다
    catches: looking only at the first three colours, or telling black from blue by the initial B
    check_set: {tiles: B4 B5 B6 K7}
    expect: {valid: false, reason: run-mixes-colours}
    neighbour: run-of-four

  - id: run-changes-colour-halfway
    title:
      en: A black run and a red run do not join into one
      ko: 검정 연속과 빨강 연속은 하나로 이어지지 않는다
    catches: checking a long run three tiles at a time
    check_set: {tiles: K2 K3 K4 R5 R6 R7}
    expect: {valid: false, reason: run-mixes-colours}
    neighbour: run-of-six

  - id: run-crossed-with-group
    title:
      en: A set is a run or a group, never part of each
      ko: 한 세트에 연속과 그룹을 섞을 수 없다
    clauses: ["0.2"]
    catches: letting each pair of neighbours fit either as a run or as a group
    check_set: {tiles: O4 O5 O6 K6 B6}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: run-of-five

  # The order of the tiles
  - id: run-shuffled
    title:
      en: A run has to ascend as it lies
      ko: 연속은 놓인 순서대로 숫자가 커져야 한다
    catches: sorting some runs and reading others as they lie
    check_set: {tiles: R5 R4 R6}
    expect: {valid: false, reason: run-out-of-order}
    unless:
      - run_order: any
        expect: {valid: true, value: 15}
        title: {en: The tiles of a run may lie in any order, ko: 연속의 타일은 어떤 순서로 놓아도 된다}
    neighbour: run-of-three
    example: true

  - id: run-descending
    title:
      en: A run is not laid from high to low
      ko: 연속은 높은 숫자부터 놓지 않는다
    catches: reading a run in either direction, yet not in any order
    check_set: {tiles: R6 R5 R4}
    expect: {valid: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {valid: true, value: 15}}
    neighbour: run-of-three

  - id: run-shuffled-inside
    title:
      en: The inner tiles of a run have to be in order too
      ko: 연속의 안쪽 타일도 순서대로 놓여야 한다
    catches: checking the order of the end tiles only, or sorting numbers as text
    check_set: {tiles: B8 B10 B9 B11}
    expect: {valid: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {valid: true, value: 38}}
    neighbour: run-of-four

  - id: run-tile-added-in-order
    title:
      en: The 4 goes in front of 5, 6 and 7
      ko: 4는 5, 6, 7 앞에 붙는다
    catches: letting a run grow only at its high end
    check_turn: {opened: true, table: R5 R6 R7, rack: R4 O2, table_after: R4 R5 R6 R7}
    expect: {legal: true}

  - id: run-tile-added-at-wrong-end
    title:
      en: A 4 laid after the 7 leaves the run out of order
      ko: 4를 7 뒤에 놓으면 연속의 순서가 어긋난다
    catches: treating the order of a run one way in a set and another way in a turn
    check_turn: {opened: true, table: R5 R6 R7, rack: R4 O2, table_after: R5 R6 R7 R4}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: run-tile-added-in-order

  - id: run-step-laid-in-order
    title:
      en: A run laid in ascending order goes from the rack to the table
      ko: 낮은 숫자부터 놓은 연속은 받침대에서 테이블로 옮겨진다
    catches: judging a play without moving its tiles
    step:
      players: [{rack: R4 R5 R6 O2}, {rack: K7}]
      table: K11 R11 B11
      pool: O9 B12
      action: {type: play, table_after: K11 R11 B11 | R4 R5 R6}
    expect: {legal: true}

  - id: run-step-laid-shuffled
    title:
      en: A play is refused when its run is out of order
      ko: 연속의 순서가 어긋난 턴은 인정되지 않는다
    catches: treating the order of a run one way in a set and another way in a game
    step:
      players: [{rack: R4 R5 R6 O2}, {rack: K7}]
      table: K11 R11 B11
      pool: O9 B12
      action: {type: play, table_after: K11 R11 B11 | R5 R4 R6}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: run-step-laid-in-order

  - id: run-step-with-gap
    title:
      en: A play is refused when its run skips a number
      ko: 연속에 숫자가 빠진 턴은 인정되지 않는다
    catches: applying a play without checking that its run's numbers follow one another
    step:
      players: [{rack: R4 R5 R7 O2}, {rack: K7}]
      table: K11 R11 B11
      pool: O9 B12
      action: {type: play, table_after: K11 R11 B11 | R4 R5 R7}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: run-step-laid-in-order

  - id: run-step-with-two-colours
    title:
      en: A play is refused when its run has two colours
      ko: 연속에 두 가지 색이 섞인 턴은 인정되지 않는다
    catches: applying a play without checking its run's colour
    step:
      players: [{rack: R4 R5 B6 O2}, {rack: K7}]
      table: K11 R11 B11
      pool: O9 B12
      action: {type: play, table_after: K11 R11 B11 | R4 R5 B6}
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: run-step-laid-in-order

  - id: run-step-number-twice
    title:
      en: A play is refused when its run repeats a number
      ko: 연속에 같은 숫자가 겹친 턴은 인정되지 않는다
    catches: dropping a run's repeated numbers before checking a play
    step:
      players: [{rack: R4 R5 R5 R6 O2}, {rack: K7}]
      table: K11 R11 B11
      pool: O9 B12
      action: {type: play, table_after: K11 R11 B11 | R4 R5 R5 R6}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: run-step-laid-in-order

  - id: run-other-colour-sixth
    title:
      en: The sixth tile of a run needs its colour too
      ko: 연속의 여섯째 타일도 같은 색이어야 한다
    catches: checking the colours of only the first few tiles
    check_set: {tiles: K2 K3 K4 K5 K6 O7}
    expect: {valid: false, reason: run-mixes-colours}
    neighbour: run-of-six

  - id: run-two-colours-in-turn
    title:
      en: Blue and orange cannot take turns in a run
      ko: 파랑과 주홍을 번갈아 놓으면 연속이 아니다
    catches: giving two colours the same code, or comparing each tile with the one two places on
    check_set: {tiles: B6 O7 B8 O9}
    expect: {valid: false, reason: run-mixes-colours}
    neighbour: run-of-four

  - id: run-laid-repeat-hides-gap
    title:
      en: A turn cannot lay a second 4 where the 5 should be
      ko: 5가 올 자리에 4를 하나 더 내려놓을 수 없다
    catches: comparing only the span of the numbers with the count of tiles
    check_turn: {opened: true, table: K11 R11 O11, rack: R4 R4 R6 O1, table_after: K11 R11 O11 | R4 R4 R6}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-lays-new-run

  - id: run-step-repeat-hides-gap
    title:
      en: A play is refused when it lays a second 4 where the 5 should be
      ko: 5가 올 자리에 4를 하나 더 내려놓는 것은 인정되지 않는다
    catches: comparing only the span of the numbers with the count of tiles
    step:
      players: [{rack: R4 R4 R6 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R4 R4 R6}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: run-step-laid-in-order

  - id: run-laid-other-colour-in-middle
    title:
      en: A turn cannot lay a black tile inside a blue run
      ko: 파랑 연속 가운데에 검정 타일을 내려놓을 수 없다
    catches: comparing only the first and last colours, or telling black from blue by the initial B
    check_turn: {opened: true, table: K11 R11 O11, rack: B4 K5 B6 O1, table_after: K11 R11 O11 | B4 K5 B6}
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: turn-lays-new-run

  - id: run-step-other-colour-in-middle
    title:
      en: A play is refused when it lays a black tile inside a blue run
      ko: 파랑 연속 가운데에 검정 타일을 내려놓는 것은 인정되지 않는다
    catches: comparing only the first and last colours, or telling black from blue by the initial B
    step:
      players: [{rack: B4 K5 B6 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | B4 K5 B6}
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: run-step-laid-in-order

  - id: run-step-other-colour-first
    title:
      en: A play is refused when it lays a black tile in front of a red run
      ko: 빨강 연속 맨 앞에 검정 타일을 내려놓는 것은 인정되지 않는다
    catches: skipping the first tile when comparing colours
    step:
      players: [{rack: K4 R5 R6 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K4 R5 R6}
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: run-step-laid-in-order

  - id: run-laid-other-colour-sixth
    title:
      en: A turn cannot lay a long black run that ends in orange
      ko: 주홍 타일로 끝나는 긴 검정 연속을 내려놓을 수 없다
    catches: checking only the first few tiles of a long run
    check_turn:
      opened: true
      table: K11 R11 O11
      rack: K2 K3 K4 K5 K6 O7 O1
      table_after: K11 R11 O11 | K2 K3 K4 K5 K6 O7
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: turn-lays-new-run

  - id: run-step-other-colour-sixth
    title:
      en: A play is refused when it lays a long black run that ends in orange
      ko: 주홍 타일로 끝나는 긴 검정 연속을 내려놓는 것은 인정되지 않는다
    catches: checking only the first few tiles of a long run
    step:
      players: [{rack: K2 K3 K4 K5 K6 O7 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K2 K3 K4 K5 K6 O7}
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: run-step-laid-in-order

  - id: run-laid-up-and-back
    title:
      en: A turn cannot lay a run that turns round
      ko: 올라갔다 내려오는 숫자를 연속으로 내려놓을 수 없다
    catches: taking the absolute difference between neighbours
    check_turn: {opened: true, table: K11 R11 O11, rack: R4 R5 R4 O1, table_after: K11 R11 O11 | R4 R5 R4}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-lays-new-run

  - id: run-step-up-and-back
    title:
      en: A play is refused when it lays a run that turns round
      ko: 올라갔다 내려오는 숫자를 연속으로 내려놓는 것은 인정되지 않는다
    catches: taking the absolute difference between neighbours
    step:
      players: [{rack: R4 R5 R4 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R4 R5 R4}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: run-step-laid-in-order

  - id: run-laid-in-steps-of-two
    title:
      en: A turn cannot lay a run in steps of two
      ko: 둘씩 건너뛰는 숫자를 연속으로 내려놓을 수 없다
    catches: checking that the numbers rise evenly, not that they rise by one
    check_turn: {opened: true, table: K11 R11 O11, rack: R4 R6 R8 O1, table_after: K11 R11 O11 | R4 R6 R8}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-lays-new-run

  - id: run-step-in-steps-of-two
    title:
      en: A play is refused when it lays a run in steps of two
      ko: 둘씩 건너뛰는 숫자를 연속으로 내려놓는 것은 인정되지 않는다
    catches: checking that the numbers rise evenly, not that they rise by one
    step:
      players: [{rack: R4 R6 R8 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R4 R6 R8}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: run-step-laid-in-order

  - id: run-step-gap-at-start
    title:
      en: A play is refused when it lays a run that jumps from 1 to 5
      ko: 1에서 5로 건너뛰는 연속을 내려놓는 것은 인정되지 않는다
    catches: checking only the last pair of tiles
    step:
      players: [{rack: B1 B5 B6 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | B1 B5 B6}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: run-step-laid-in-order

  - id: run-step-two-runs-in-one-pile
    title:
      en: A play is refused when it lays two runs as one set
      ko: 연속 두 개를 한 세트로 내려놓는 것은 인정되지 않는다
    catches: accepting a pile that could be split into sets
    step:
      players: [{rack: K2 K3 K4 K6 K7 K8 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K2 K3 K4 K6 K7 K8}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: run-step-laid-in-order

  - id: run-laid-descending
    title:
      en: A turn cannot lay a run from high to low
      ko: 큰 숫자부터 놓은 연속을 내려놓을 수 없다
    catches: reading a run in either direction, yet not in any order
    check_turn: {opened: true, table: K11 R11 O11, rack: R6 R5 R4 O1, table_after: K11 R11 O11 | R6 R5 R4}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: turn-lays-new-run

  - id: run-step-descending
    title:
      en: A play is refused when it lays a run from high to low
      ko: 큰 숫자부터 놓은 연속을 내려놓는 것은 인정되지 않는다
    catches: reading a run in either direction, yet not in any order
    step:
      players: [{rack: R6 R5 R4 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R6 R5 R4}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: run-step-laid-in-order

  - id: run-of-seven
    title: {en: A run of seven need not be split, ko: 7개짜리 연속도 나누지 않아도 된다}
    catches: taking valid sets from a list that stops at a length which can be split
    check_set: {tiles: K4 K5 K6 K7 K8 K9 K10}
    expect: {valid: true, value: 49}

  - id: run-of-ten
    title: {en: Ten tiles from 2 to 11 are one run, ko: 2부터 11까지 타일 10개도 하나의 연속이다}
    catches: handling short runs and the full run, but not a length of two digits between them
    check_set: {tiles: O2 O3 O4 O5 O6 O7 O8 O9 O10 O11}
    expect: {valid: true, value: 65}

  - id: turn-makes-runs-of-every-middle-length
    title: {en: Runs may grow to any length, ko: 연속은 몇 개로든 늘릴 수 있다}
    catches: a limit on the length of a run, or a gap in the lengths that are handled
    check_turn:
      opened: true
      table: K1 K2 K3 K4 K5 K6 K7 | R2 R3 R4 R5 R6 R7 R8 R9 | B3 B4 B5 B6 B7 B8 B9 B10 B11 | O1 O2 O3 O4 O5 O6 O7 O8 O9 O10 | K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12
      rack: K8 R10 B12 O11 K13 R1
      table_after: K1 K2 K3 K4 K5 K6 K7 K8 | R2 R3 R4 R5 R6 R7 R8 R9 R10 | B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 | O1 O2 O3 O4 O5 O6 O7 O8 O9 O10 O11 | K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13
    expect: {legal: true}
