# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "3.2"
  source: rulebook
  title: {en: A joker can be any tile, ko: 조커는 어떤 타일이든 될 수 있다}
  statement:
    - en: In a set, a joker takes the part of one tile of whichever colour and number is needed. The set must be valid with that tile in its place.
      ko: 세트 안에서 조커는 필요한 색과 숫자의 타일 하나가 됩니다. 조커를 그 타일로 바꾸어 보았을 때 올바른 세트여야 합니다.
    - unless: {opening_joker: zero}
      en: The joker is worth that tile's number.
      ko: 조커의 점수도 그 타일의 숫자로 셉니다.
    - when: {opening_joker: zero}
      en: The joker adds nothing to the set's value.
      ko: 조커는 세트의 점수에 넣지 않습니다.
    - when: {two_jokers: allowed}
      en: A set may hold both jokers.
      ko: 한 세트에 조커 두 개를 모두 넣어도 됩니다.
    - when: {two_jokers: need-two-tiles}
      en: A set may hold both jokers only if it has two numbered tiles or more.
      ko: 숫자 타일이 둘 이상인 세트에만 조커 두 개를 모두 넣을 수 있습니다.
    - when: {two_jokers: apart-in-runs}
      en: Only a run may hold both jokers, and they may not stand side by side.
      ko: 조커 두 개는 연속에만 함께 넣을 수 있고, 서로 붙여 놓으면 안 됩니다.
    - when: {two_jokers: never}
      en: No set may hold both jokers.
      ko: 한 세트에 조커 두 개를 함께 넣을 수는 없습니다.
    - when: {run_order: as-laid}
      en: In a run, a joker's number comes from where it lies.
      ko: 연속에서는 조커가 놓인 자리가 그 숫자를 정합니다.
    - when: {run_order: any}
      en: Where a joker could be at either end of a run, the run is worth its highest reading.
      ko: 조커를 연속의 어느 쪽 끝에나 놓을 수 있으면 가장 높은 점수로 셉니다.
    - when: {two_way_set: highest}
      en: One tile with two jokers that reads both as a run and as a group is worth the higher of the two.
      ko: 타일 하나와 조커 두 개가 연속도 되고 그룹도 되면 둘 중 높은 점수로 셉니다.
    - when: {two_way_set: run}
      en: One tile with two jokers that reads both as a run and as a group is valued as the run.
      ko: 타일 하나와 조커 두 개가 연속도 되고 그룹도 되면 연속의 점수로 셉니다.
    - when: {two_way_set: group}
      en: One tile with two jokers that reads both as a run and as a group is valued as the group.
      ko: 타일 하나와 조커 두 개가 연속도 되고 그룹도 되면 그룹의 점수로 셉니다.
  questions:
    - id: joker
      question:
        en: What does a joker do?
        ko: 조커는 어떻게 쓰나요?
      answer:
        en: It stands for one tile of any number and colour, anywhere in a group or a run. No rule makes you say which.
        ko: 그룹이나 연속의 어느 자리에서든 아무 색, 아무 숫자의 타일 하나를 대신합니다. 어느 타일인지 말해야 한다는 규칙은 없습니다.
      also_asked:
        en: >-
          What is the smiley face tile for? Can the joker be any number? Does the colour of the joker matter?
          How do wildcards work? Is the red joker different from the black one?
          Do I have to say what my joker represents? What is the tile with a face on it?
          Can a black joker be used as blue? Can a joker go at the start or in the middle of a run?
          What can a joker stand for? Can I just add a joker to a set? Can the wild be anything I want?
          Do I have to announce or declare what my joker is? What are the two faces for? Can a joker fill a gap?
          Can it be a tile that is already out twice? What are the joker rules? Joker rules please.
          I got a tile with no number. Where can I play a joker? Can a joker be a 1 or a 13? Can it replace two tiles?
          Do I have to play my joker?
        ko: >-
          얼굴 그려진 타일은 뭐야? 조커는 아무 숫자나 다 돼요? 조커 색깔 상관있어? 빨간 조커랑 검은 조커 달라?
          조커가 뭐예요? 웃는 모양 패는 어디에 써? 조커 사용법이랑 역할 알려 줘. 조커는 아무 데나 넣어도 돼?
          검은 조커를 파란색으로 써도 돼? 조커 하나만 붙여도 돼? 조커가 무슨 숫자인지 말해야 돼? 스마일 타일 용도.
          조커로 빈자리 채워도 돼? 조커는 만능이야? 조커 규칙 설명해 줘. 스마일 패 어떻게 써요? 숫자 없는 타일은 뭐야?
          조커 맨 앞에 놔도 돼? 조커가 두 개 몫 해? 해 모양 달 모양 타일 뭐야?

    - id: two-jokers
      question:
        en: Can one set have both jokers?
        ko: 한 세트에 조커 두 개를 넣어도 되나요?
      answer:
        en: Yes. The rulebook sets no limit, so even one tile with two jokers is a set.
        ko: 됩니다. 규칙서에 제한이 없으므로 타일 하나와 조커 두 개도 세트가 됩니다.
      also_asked:
        en: >-
          Can I use two jokers in the same run or group? Can 2 jokers be next to each other?
          How many jokers can a meld have? Can I play both wilds together? Is joker, joker, 5 a set?
          Can I play a tile with two jokers? Double joker in one row? Is there a limit of one wild per set?
          Can I add a second joker to a set that has one? Are two wilds and one number a set?
          Can jokers sit side by side? I have both jokers, can they go together?
        ko: >-
          조커 2개 같이 써도 돼? 조커 두 장 연달아 놓아도 돼요? 한 줄에 조커 몇 개까지 가능?
          조커 둘 다 한꺼번에 내도 되나? 조커 조커 5도 세트야? 조커 두 개랑 숫자 하나로 내도 돼? 쌍조커 가능?
          한 세트에 조커는 하나만이야? 조커 있는 줄에 조커 또 넣어도 돼? 조커 나란히 놔도 돼?
          조커 둘 다 내 건데 한 세트에 써도 됨?

scenarios:
  # In a run
  - id: joker-inside-run
    title:
      en: A joker between 9 and 11 is the 10
      ko: 9와 11 사이의 조커는 10이다
    catches: giving a joker its neighbour's number, no points, or its penalty
    check_set: {tiles: R9 J R11}
    expect: {valid: true, value: 30}
    example: true

  - id: joker-ends-run
    title:
      en: A joker after 5 and 6 counts as 7
      ko: 5와 6 뒤에 놓인 조커는 7로 센다
    catches: letting a joker fill only a gap, or giving it the lower end
    check_set: {tiles: B5 B6 J}
    expect: {valid: true, value: 18}

  - id: joker-starts-run
    title:
      en: A joker in front of 9 and 10 is an 8
      ko: 9와 10 앞에 놓인 조커는 8이다
    catches: taking a run's colour or first number from a leading joker
    check_set: {tiles: J R9 R10}
    expect: {valid: true, value: 27}
    unless:
      - run_order: any
        expect: {valid: true, value: 30}
        title: {en: A joker with 9 and 10 counts as 11 wherever it lies, ko: 9와 10에 붙은 조커는 어디에 놓여도 11로 센다}
    example: true

  - id: joker-below-twelve-and-thirteen
    title:
      en: A joker in front of 12 and 13 is the 11
      ko: 12와 13 앞에 놓인 조커는 11이다
    clauses: ["5.3"]
    catches: always putting a spare joker at the top, where it would be 14
    check_set: {tiles: J R12 R13}
    expect: {valid: true, value: 36}

  - id: joker-above-one-and-two
    title:
      en: A joker after 1 and 2 is the next number up
      ko: 1과 2 뒤에 놓인 조커는 그다음 숫자이다
    clauses: ["5.3"]
    catches: always putting a spare joker at the bottom, where it would be 0
    check_set: {tiles: O1 O2 J}
    expect: {valid: true, value: 6}

  - id: joker-pair-fills-one-gap
    title:
      en: Two jokers side by side fill a gap of two
      ko: 나란히 놓인 조커 두 개는 빈 숫자 두 개를 채운다
    catches: allowing one joker a set, or reading a joker from a neighbour that is a joker
    check_set: {tiles: K4 J J K7}
    expect: {valid: true, value: 22}
    unless:
      - {two_jokers: apart-in-runs, expect: {valid: false}}
      - {two_jokers: never, expect: {valid: false}}

  - id: joker-pair-fills-two-gaps
    title:
      en: Two jokers fill two separate gaps
      ko: 조커 두 개는 떨어져 있는 빈자리 두 곳을 채운다
    catches: handling only the first joker or the first gap
    check_set: {tiles: B8 J B10 J B12}
    expect: {valid: true, value: 50}
    unless:
      - {two_jokers: never, expect: {valid: false}}
      - {opening_joker: zero, expect: {valid: true, value: 30}}

  - id: joker-pair-at-both-ends
    title:
      en: Jokers around 5 and 6 are the 4 and the 7
      ko: 5와 6 양옆의 조커는 4와 7이다
    catches: reading a run from its end tiles, which are jokers here
    check_set: {tiles: J O5 O6 J}
    expect: {valid: true, value: 22}
    unless:
      - {run_order: any, expect: {valid: true, value: 26}}
      - {two_jokers: never, expect: {valid: false}}

  - id: joker-pair-starts-run
    title:
      en: Two jokers in front of 12 and 13 are the 10 and the 11
      ko: 12와 13 앞에 놓인 조커 두 개는 10과 11이다
    catches: counting back over one leading joker only
    check_set: {tiles: J J K12 K13}
    expect: {valid: true, value: 46}

  - id: joker-pair-in-gap-and-at-end
    title:
      en: One joker fills the gap and the other carries the run on
      ko: 조커 하나는 빈자리를 채우고 다른 하나는 연속을 늘린다
    catches: demanding exactly as many gaps as jokers, or not valuing the spare one
    check_set: {tiles: R5 J R7 J}
    expect: {valid: true, value: 26}

  - id: joker-gap-too-wide
    title:
      en: One joker cannot lead from 1 to 5
      ko: 조커 하나로 1과 5를 이을 수 없다
    catches: letting a joker fill a gap of any size
    check_set: {tiles: R1 J R5}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: joker-inside-run

  - id: joker-gap-of-two
    title:
      en: One joker is one tile, and two are missing
      ko: 조커는 타일 하나인데 빠진 숫자는 두 개이다
    catches: measuring a joker's gap one too generously
    check_set: {tiles: R9 J R12}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: joker-inside-run

  - id: joker-pair-gap-of-three
    title:
      en: Two jokers cannot fill a gap of three
      ko: 조커 두 개로 빈 숫자 세 개를 채울 수 없다
    catches: accepting any run that has both jokers
    check_set: {tiles: K4 J J K8}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: joker-pair-fills-one-gap

  - id: joker-one-for-two-gaps
    title:
      en: One joker cannot fill two gaps
      ko: 조커 하나로 빈자리 두 곳을 채울 수 없다
    catches: not using a joker up when it fills a gap
    check_set: {tiles: B8 J B10 B12}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: joker-pair-fills-two-gaps

  - id: joker-between-consecutive-numbers
    title:
      en: There is no number between 5 and 6 for a joker to be
      ko: 5와 6 사이에는 조커가 대신할 숫자가 없다
    catches: ignoring a joker's place in some runs and not in others
    check_set: {tiles: B5 J B6}
    expect: {valid: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {valid: true, value: 18}}
    neighbour: joker-ends-run

  - id: joker-away-from-its-gap
    title:
      en: A joker fills a gap only by lying in it
      ko: 조커는 빈자리에 놓여야 그 자리를 채운다
    catches: ignoring a joker's place in some runs and not in others
    check_set: {tiles: R9 R11 J}
    expect: {valid: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {valid: true, value: 30}}
    neighbour: joker-inside-run

  - id: joker-joins-two-colours
    title:
      en: A run cannot change colour at a joker
      ko: 조커를 사이에 두어도 연속의 색은 바뀔 수 없다
    clauses: ["0.3"]
    catches: comparing only neighbours, and skipping every pair with a joker
    check_set: {tiles: R9 J B11}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: joker-inside-run

  - id: joker-run-repeats-number
    title:
      en: A joker does not let a run hold both 5s
      ko: 조커가 있어도 연속에 5가 두 개 들어갈 수 없다
    clauses: ["0.3"]
    catches: counting the gaps against the jokers without looking for repeats
    check_set: {tiles: B5 B5 B6 J}
    expect: {valid: false, reason: run-not-consecutive}
    neighbour: joker-ends-run

  # In a group
  - id: joker-in-group
    title:
      en: A joker with two 7s is a third 7
      ko: 7 두 개와 함께 놓인 조커는 세 번째 7이다
    catches: leaving the joker out of a group's size or value
    check_set: {tiles: R7 B7 J}
    expect: {valid: true, value: 21}

  - id: joker-leads-group-of-four
    title:
      en: A joker may be the fourth colour, and may lie first
      ko: 조커는 네 번째 색이 될 수 있고 맨 앞에 놓여도 된다
    catches: taking a group's number from its first tile, which is a joker here
    check_set: {tiles: J R7 B7 K7}
    expect: {valid: true, value: 28}

  - id: joker-pair-in-group
    title:
      en: Two jokers are the two colours that the group lacks
      ko: 조커 두 개는 그룹에 없는 두 가지 색이 된다
    catches: refusing two jokers, or taking them for one colour twice
    check_set: {tiles: R5 B5 J J}
    expect: {valid: true, value: 20}
    unless:
      - {two_jokers: apart-in-runs, expect: {valid: false}}
      - {two_jokers: never, expect: {valid: false}}

  - id: joker-group-repeats-colour
    title:
      en: A joker does not let a group hold red twice
      ko: 조커가 있어도 그룹에 빨강이 두 번 들어갈 수 없다
    clauses: ["0.2"]
    catches: skipping the colour check when a group has a joker
    check_set: {tiles: R7 R7 J}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: joker-in-group

  - id: joker-fifth-in-group
    title:
      en: A group of four has no colour left for a joker
      ko: 네 가지 색이 다 있는 그룹에는 조커가 대신할 색이 없다
    clauses: ["0.2"]
    catches: leaving jokers out of a group's size
    check_set: {tiles: R7 B7 K7 O7 J}
    expect: {valid: false, reason: group-too-long}
    neighbour: joker-leads-group-of-four

  - id: joker-pair-overfills-group
    title:
      en: Three colours leave room for one joker only
      ko: 세 가지 색이 있는 그룹에는 조커가 하나만 들어간다
    clauses: ["0.2"]
    catches: checking that some colour is free, not that each joker has its own
    check_set: {tiles: R5 B5 K5 J J}
    expect: {valid: false, reason: group-too-long}
    neighbour: joker-pair-in-group

  - id: joker-group-mixes-numbers
    title:
      en: Jokers do not make a 5 and a 6 one number
      ko: 조커가 있어도 5와 6은 같은 숫자가 아니다
    clauses: ["0.2"]
    catches: accepting any set that has both jokers
    check_set: {tiles: R5 B6 J J}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: joker-pair-in-group

  - id: joker-with-one-tile
    title:
      en: A tile and a joker are only two tiles
      ko: 타일 하나와 조커 하나는 두 개일 뿐이다
    clauses: ["0.2"]
    catches: accepting a set with one real tile before checking its size
    check_set: {tiles: R7 J}
    expect: {valid: false, reason: group-too-short}
    neighbour: joker-in-group

  - id: joker-pair-alone
    title:
      en: Two jokers by themselves are too few
      ko: 조커 두 개만으로는 세트가 되지 않는다
    clauses: ["0.2"]
    catches: accepting a set with no real tile, or crashing on it
    check_set: {tiles: J J}
    expect: {valid: false, reason: group-too-short}
    neighbour: joker-two-way-higher-as-run

  # One tile with two jokers
  - id: joker-two-way-higher-as-run
    title:
      en: A 9 and two jokers count as the run, which beats three 9s
      ko: 9와 조커 두 개는 9 세 개보다 점수가 높은 연속으로 센다
    catches: valuing one tile with two jokers by no consistent rule
    check_set: {tiles: R9 J J}
    expect: {valid: true, value: 30}
    unless:
      - two_way_set: group
        expect: {valid: true, value: 27}
        title: {en: A 9 and two jokers count as three 9s, ko: 9와 조커 두 개는 9 세 개로 센다}
    example: true

  - id: joker-two-way-higher-as-group
    title:
      en: Two jokers and a 13 count as three 13s, which beat the run
      ko: 조커 두 개와 13은 연속보다 점수가 높은 13 세 개로 센다
    catches: valuing one tile with two jokers by no consistent rule
    check_set: {tiles: J J R13}
    expect: {valid: true, value: 39}
    unless:
      - two_way_set: run
        expect: {valid: true, value: 36}
        title: {en: Two jokers and a 13 count as the run up to 13, ko: 조커 두 개와 13은 13에서 끝나는 연속으로 센다}

  - id: joker-two-way-in-middle
    title:
      en: A 5 between two jokers is worth the same as a run or a group
      ko: 조커 사이의 5는 연속으로 보든 그룹으로 보든 점수가 같다
    catches: refusing a set because it can be read in two ways
    check_set: {tiles: J B5 J}
    expect: {valid: true, value: 15}
    unless:
      - {run_order: any, expect: {valid: true, value: 18}}
      - {run_order: any, two_way_set: group, expect: {valid: true, value: 15}}
      - {two_jokers: need-two-tiles, expect: {valid: false}}
      - {two_jokers: never, expect: {valid: false}}

  - id: joker-pair-after-thirteen
    title:
      en: A 13 followed by two jokers is a group of 13s
      ko: 13 뒤에 조커 두 개를 놓으면 13 그룹이다
    catches: trying one tile with two jokers only as a run
    check_set: {tiles: R13 J J}
    expect: {valid: true, value: 39}
    unless:
      - {run_order: any, two_way_set: run, expect: {valid: true, value: 36}}
      - {two_jokers: need-two-tiles, expect: {valid: false}}
      - {two_jokers: apart-in-runs, expect: {valid: false}}
      - {two_jokers: never, expect: {valid: false}}

  - id: joker-pair-around-one
    title:
      en: A 1 between two jokers is a group of 1s
      ko: 조커 두 개 사이에 1을 놓으면 1 그룹이다
    catches: trying one tile with two jokers only as a run
    check_set: {tiles: J R1 J}
    expect: {valid: true, value: 3}
    unless:
      - {run_order: any, expect: {valid: true, value: 6}}
      - {run_order: any, two_way_set: group, expect: {valid: true, value: 3}}

  # In a turn
  - id: joker-laid-in-run
    title:
      en: A joker from the rack fills the gap in a new run
      ko: 받침대의 조커로 새 연속의 빈자리를 채운다
    catches: looking on the rack for the tile that the joker stands for
    check_turn: {opened: true, table: K11 R11 B11, rack: R4 J R6 O2, table_after: K11 R11 B11 | R4 J R6}
    expect: {legal: true}

  - id: joker-laid-in-wide-gap
    title:
      en: A turn cannot leave one joker in a gap of two
      ko: 빈 숫자 두 개를 조커 하나로 채운 채 턴을 마칠 수 없다
    catches: letting a joker fill a gap of any size
    check_turn: {opened: true, table: K11 R11 B11, rack: R4 J R7 O2, table_after: K11 R11 B11 | R4 J R7}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: joker-laid-in-run

  - id: joker-laid-between-colours
    title:
      en: A turn cannot leave a run that changes colour at a joker
      ko: 조커를 사이에 두고 색이 바뀌는 연속으로 턴을 마칠 수 없다
    catches: comparing only neighbours, and skipping every pair with a joker
    check_turn: {opened: true, table: K11 R11 B11, rack: R4 J B6 O2, table_after: K11 R11 B11 | R4 J B6}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: joker-laid-in-run

  - id: joker-laid-below-twelve
    title:
      en: A joker may lead a new run that ends at 13
      ko: 13에서 끝나는 새 연속의 맨 앞에 조커를 놓을 수 있다
    catches: always putting a spare joker at the top, where it would be 14
    check_turn: {opened: true, table: K4 R4 B4, rack: J R12 R13 O2, table_after: K4 R4 B4 | J R12 R13}
    expect: {legal: true}

  - id: joker-laid-as-fourth-colour
    title:
      en: A joker may be added to a group of three
      ko: 타일 세 개짜리 그룹에 조커를 붙일 수 있다
    catches: letting a joker be added to runs only
    check_turn: {opened: true, table: R7 B7 K7, rack: J O2, table_after: R7 B7 K7 J}
    expect: {legal: true}

  - id: joker-laid-as-fifth-colour
    title:
      en: A joker cannot be added to a group of four
      ko: 타일 네 개짜리 그룹에는 조커를 붙일 수 없다
    catches: letting a joker be added to any set
    check_turn: {opened: true, table: R7 B7 K7 O7, rack: J O2, table_after: R7 B7 K7 O7 J}
    expect: {legal: false, reason: group-too-long}
    neighbour: joker-laid-as-fourth-colour

  - id: joker-laid-with-twins
    title:
      en: Both red 7s and a joker cannot be laid as a set
      ko: 빨강 7 두 개와 조커는 세트로 내릴 수 없다
    catches: skipping the colour check when a group has a joker
    check_turn: {opened: true, table: K11 R11 B11, rack: R7 R7 J O2, table_after: K11 R11 B11 | R7 R7 J}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: joker-laid-as-fourth-colour

  - id: joker-pair-laid-with-thirteen
    title:
      en: Both jokers may be laid with a single 13
      ko: 조커 두 개를 13 하나와 함께 내릴 수 있다
    catches: refusing two jokers in a set, or trying them only as a run
    check_turn: {opened: true, table: K4 R4 B4, rack: R13 J J O2, table_after: K4 R4 B4 | R13 J J}
    expect: {legal: true}
    unless:
      - {two_jokers: need-two-tiles, expect: {legal: false}}
      - {two_jokers: apart-in-runs, expect: {legal: false}}
      - {two_jokers: never, expect: {legal: false}}

  - id: joker-laid-as-third-copy
    title:
      en: A joker may stand for a tile whose two copies are both on the table
      ko: 두 개가 모두 테이블에 나와 있는 타일도 조커가 대신할 수 있다
    catches: counting a joker as a copy of the tile that it stands for
    check_turn:
      opened: true
      table: R5 B5 K5 | R5 B5 O5
      rack: R4 J R6 O2
      table_after: R5 B5 K5 | R5 B5 O5 | R4 J R6
    expect: {legal: true}

  - id: joker-step-one-of-two-laid
    title:
      en: One joker is laid as a joker, and the other stays on the rack
      ko: 조커 하나는 조커 그대로 테이블에 놓이고 다른 하나는 받침대에 남는다
    catches: removing both jokers from the rack, or storing the tile that the joker stands for
    step:
      players: [{rack: R4 R6 J J O2}, {rack: K7}]
      table: K11 R11 B11
      pool: O9 B12
      action: {type: play, table_after: K11 R11 B11 | R4 J R6}
    expect: {legal: true}

  - id: joker-step-pair-laid
    title:
      en: Both jokers may leave the rack in one set
      ko: 조커 두 개를 한 세트에 넣어 내릴 수 있다
    catches: refusing two jokers in a set, trying them only as a run, or removing just one from the rack
    step:
      players: [{rack: R13 J J O2}, {rack: K7}]
      table: K4 R4 B4
      pool: O9 B12
      action: {type: play, table_after: K4 R4 B4 | R13 J J}
    expect: {legal: true}
    unless:
      - {two_jokers: need-two-tiles, expect: {legal: false}}
      - {two_jokers: apart-in-runs, expect: {legal: false}}
      - {two_jokers: never, expect: {legal: false}}

  - id: joker-step-gap-too-wide
    title:
      en: A play is refused when one joker lies in a gap of two
      ko: 빈 숫자 두 개를 조커 하나로 채운 턴은 인정되지 않는다
    catches: letting a joker fill a gap of any size
    step:
      players: [{rack: R4 R7 J O2}, {rack: K7}]
      table: K11 R11 B11
      pool: O9 B12
      action: {type: play, table_after: K11 R11 B11 | R4 J R7}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: joker-step-one-of-two-laid

  - id: joker-step-fifth-in-group
    title:
      en: A play is refused when it adds a joker to a group of four
      ko: 타일 네 개짜리 그룹에 조커를 붙인 턴은 인정되지 않는다
    catches: leaving jokers out of a group's size
    step:
      players: [{rack: J O2}, {rack: K7}]
      table: K11 R11 B11 O11
      pool: O9 B12
      action: {type: play, table_after: K11 R11 B11 O11 J}
    expect: {legal: false, reason: group-too-long}
    neighbour: joker-step-one-of-two-laid

  - id: joker-inside-a-whole-run
    title:
      en: A joker cannot be pushed between the tiles of a finished run
      ko: 완성된 연속의 타일 사이에 조커를 끼울 수 없다
    catches: dropping the jokers and accepting what is left, while reading other runs as they lie
    check_set: {tiles: R4 J R5 R6}
    expect: {valid: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {valid: true, value: 22}}
    neighbour: joker-inside-run

  - id: joker-one-place-early
    title:
      en: The joker lies before the 5, and the gap is after it
      ko: 빈자리는 5 뒤인데 조커는 5 앞에 놓여 있다
    catches: checking only the end tiles and the length of a run with a joker
    check_set: {tiles: O4 J O5 O7}
    expect: {valid: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {valid: true, value: 22}}
    neighbour: joker-inside-run

  - id: joker-pair-with-twins
    title:
      en: Two jokers do not let a group hold blue twice
      ko: 조커가 둘이어도 그룹에 파랑이 두 번 들어갈 수 없다
    catches: skipping the colour check when a group has both jokers
    check_set: {tiles: B8 B8 J J}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: joker-pair-in-group

  - id: joker-pair-ends-run
    title:
      en: Two jokers after 6 and 7 are the 8 and the 9
      ko: 6과 7 뒤의 두 조커는 8과 9이다
    catches: counting both jokers as one above the last real tile
    check_set: {tiles: B6 B7 J J}
    expect: {valid: true, value: 30}

  - id: joker-laid-inside-a-whole-run
    title:
      en: A turn cannot lay a joker between a 4 and a 5
      ko: 4와 5 사이에 조커를 내려놓을 수 없다
    catches: dropping the jokers and accepting what is left, while reading other runs as they lie
    check_turn: {opened: true, table: K11 R11 O11, rack: R4 J R5 R6 O1, table_after: K11 R11 O11 | R4 J R5 R6}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-laid-in-run

  - id: joker-step-inside-a-whole-run
    title:
      en: A play is refused when it lays a joker between a 4 and a 5
      ko: 4와 5 사이에 조커를 내려놓는 것은 인정되지 않는다
    catches: dropping the jokers and accepting what is left, while reading other runs as they lie
    step:
      players: [{rack: R4 J R5 R6 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R4 J R5 R6}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-step-one-of-two-laid

  - id: joker-laid-for-two-gaps
    title:
      en: A turn cannot lay a run with two gaps and one joker
      ko: 빈자리는 둘인데 조커는 하나인 연속을 내려놓을 수 없다
    catches: not using a joker up when it fills a gap
    check_turn: {opened: true, table: K11 R11 O11, rack: B8 J B10 B12 O1, table_after: K11 R11 O11 | B8 J B10 B12}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: joker-laid-in-run

  - id: joker-step-one-for-two-gaps
    title:
      en: A play is refused when it lays a run with two gaps and one joker
      ko: 빈자리는 둘인데 조커는 하나인 연속을 내려놓는 것은 인정되지 않는다
    catches: not using a joker up when it fills a gap
    step:
      players: [{rack: B8 J B10 B12 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | B8 J B10 B12}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: joker-step-one-of-two-laid

  - id: joker-pair-laid-in-gap-of-three
    title:
      en: A turn cannot lay two jokers in a gap of three
      ko: 세 칸의 빈자리에 조커 두 개를 내려놓을 수 없다
    catches: accepting any run that has both jokers
    check_turn: {opened: true, table: K11 R11 O11, rack: K4 J J K8 O1, table_after: K11 R11 O11 | K4 J J K8}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: joker-laid-in-run

  - id: joker-step-pair-in-gap-of-three
    title:
      en: A play is refused when it lays two jokers in a gap of three
      ko: 세 칸의 빈자리에 조커 두 개를 내려놓는 것은 인정되지 않는다
    catches: accepting any run that has both jokers
    step:
      players: [{rack: K4 J J K8 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K4 J J K8}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: joker-step-one-of-two-laid

  - id: joker-pair-laid-overfills-group
    title:
      en: A turn cannot lay three 5s and both jokers as one set
      ko: 5 세 개와 조커 두 개를 한 세트로 내려놓을 수 없다
    catches: checking that some colour is free, not that each joker has its own
    check_turn: {opened: true, table: K11 R11 O11, rack: R5 B5 K5 J J O1, table_after: K11 R11 O11 | R5 B5 K5 J J}
    expect: {legal: false, reason: group-too-long}
    neighbour: joker-laid-in-run

  - id: joker-step-pair-overfills-group
    title:
      en: A play is refused when it lays three 5s and both jokers as one set
      ko: 5 세 개와 조커 두 개를 한 세트로 내려놓는 것은 인정되지 않는다
    catches: checking that some colour is free, not that each joker has its own
    step:
      players: [{rack: R5 B5 K5 J J O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R5 B5 K5 J J}
    expect: {legal: false, reason: group-too-long}
    neighbour: joker-step-one-of-two-laid

  - id: joker-laid-in-run-with-twins
    title:
      en: A turn cannot lay a run with both 5s and a joker
      ko: 5 두 개와 조커가 든 연속을 내려놓을 수 없다
    catches: counting the gaps against the jokers without looking for repeats
    check_turn: {opened: true, table: K11 R11 O11, rack: B5 B5 B6 J O1, table_after: K11 R11 O11 | B5 B5 B6 J}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: joker-laid-in-run

  - id: joker-step-run-repeats-number
    title:
      en: A play is refused when it lays a run with both 5s and a joker
      ko: 5 두 개와 조커가 든 연속을 내려놓는 것은 인정되지 않는다
    catches: counting the gaps against the jokers without looking for repeats
    step:
      players: [{rack: B5 B5 B6 J O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | B5 B5 B6 J}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: joker-step-one-of-two-laid

  - id: joker-laid-with-one-tile
    title:
      en: A turn cannot lay one tile and one joker as a set
      ko: 타일 하나와 조커 하나를 한 세트로 내려놓을 수 없다
    catches: accepting a set with one real tile before checking its size
    check_turn: {opened: true, table: K11 R11 O11, rack: R7 J O1, table_after: K11 R11 O11 | R7 J}
    expect: {legal: false, reason: group-too-short}
    neighbour: joker-laid-in-run

  - id: joker-pair-laid-with-twins
    title:
      en: A turn cannot lay both blue 8s with both jokers
      ko: 파랑 8 두 개와 조커 두 개를 한 세트로 내려놓을 수 없다
    catches: skipping the colour check when a group has jokers
    check_turn: {opened: true, table: K11 R11 O11, rack: B8 B8 J J O1, table_after: K11 R11 O11 | B8 B8 J J}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: joker-laid-in-run

  - id: joker-step-pair-with-twins
    title:
      en: A play is refused when it lays both blue 8s with both jokers
      ko: 파랑 8 두 개와 조커 두 개를 한 세트로 내려놓는 것은 인정되지 않는다
    catches: skipping the colour check when a group has jokers
    step:
      players: [{rack: B8 B8 J J O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | B8 B8 J J}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: joker-step-one-of-two-laid

  - id: joker-step-joins-two-colours
    title:
      en: A play is refused when it lays a run that changes colour at a joker
      ko: 조커에서 색이 바뀌는 연속을 내려놓는 것은 인정되지 않는다
    catches: comparing only neighbours, and skipping every pair with a joker
    step:
      players: [{rack: R4 J B6 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R4 J B6}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: joker-step-one-of-two-laid

  - id: joker-step-leads-a-group
    title:
      en: A joker may be laid in front of a group of three
      ko: 세 개짜리 그룹의 맨 앞에 조커를 놓을 수 있다
    catches: taking a group's number from its first tile, which is a joker here
    step:
      players: [{rack: J O2}, {rack: K12}]
      table: K7 B7 O7
      pool: O9 B11
      action: {type: play, table_after: J K7 B7 O7}
    expect: {legal: true}

  - id: joker-pair-laid-at-both-ends
    title:
      en: Jokers around 2 and 3 are the 1 and the 4
      ko: 2와 3의 양옆에 놓인 조커는 1과 4이다
    catches: reading a run from its end tiles, or stopping a joker one short of the bottom
    check_turn: {opened: true, table: K11 R11 O11, rack: O2 O3 J J K5, table_after: K11 R11 O11 | J O2 O3 J}
    expect: {legal: true}
    unless:
      - {two_jokers: never, expect: {legal: false}}

  - id: joker-pair-laid-in-two-gaps
    title:
      en: A new run may have a joker in each of two gaps
      ko: 새 연속의 두 빈자리에 조커를 하나씩 놓을 수 있다
    catches: handling only the first joker or the first gap
    check_turn: {opened: true, table: K11 R11 O11, rack: B8 B10 B12 J J K5, table_after: K11 R11 O11 | B8 J B10 J B12}
    expect: {legal: true}

  - id: joker-pair-laid-between-colours
    title:
      en: A turn cannot lay a run that changes colour at two jokers
      ko: 조커 두 개를 사이에 두고 색이 바뀌는 연속은 내려놓을 수 없다
    catches: skipping the colour check of a run that has both jokers
    check_turn: {opened: true, table: K11 R11 O11, rack: R4 J J B7 O1, table_after: K11 R11 O11 | R4 J J B7}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: joker-laid-in-run

  - id: joker-laid-one-place-early
    title:
      en: A turn cannot lay a joker beside the gap that it should fill
      ko: 조커를 빈자리가 아닌 곳에 놓은 연속은 내려놓을 수 없다
    catches: checking only the end tiles and the length of a run with a joker
    check_turn: {opened: true, table: K11 R11 O11, rack: O4 J O5 O7 O1, table_after: K11 R11 O11 | O4 J O5 O7}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-laid-in-run

  - id: joker-pair-inside-a-long-run
    title: {en: Two jokers fill two gaps in a run of nine, ko: 9개짜리 연속의 빈자리 두 곳을 조커 2개가 채운다}
    catches: trying two jokers only in short sets
    check_set: {tiles: B3 B4 J B6 B7 B8 J B10 B11}
    expect: {valid: true, value: 63}

  - id: joker-pair-lengthens-a-long-run
    title: {en: A run with two jokers can grow to eleven tiles, ko: 조커 2개가 든 연속도 11개까지 늘릴 수 있다}
    catches: trying two jokers only in short sets
    check_turn:
      opened: true
      table: R1 R2 R3 J R5 R6 R7
      rack: J R9 R10 R11 K2
      table_after: R1 R2 R3 J R5 R6 R7 J R9 R10 R11
    expect: {legal: true}

  # One tile with two jokers can grow into either kind
  - id: joker-two-way-lengthened-as-a-run
    title:
      en: A red 8 makes a run of the red 5 and two jokers
      ko: 빨강 8을 붙이면 빨강 5와 조커 둘이 연속이 된다
    catches: storing the set as a group when it is laid
    rulings: [two_way_set]
    example: true
    check_turn: {opened: true, table: R5 J J, rack: R8 K2, table_after: R5 J J R8}
    expect: {legal: true}

  - id: joker-two-way-lengthened-as-a-group
    title:
      en: A black 5 makes a group of the red 5 and two jokers
      ko: 검정 5를 붙이면 빨강 5와 조커 둘이 그룹이 된다
    catches: storing the set as a run when it is laid
    rulings: [two_way_set]
    check_turn: {opened: true, table: R5 J J, rack: K5 K2, table_after: R5 J J K5}
    expect: {legal: true}

  - id: joker-two-way-lengthened-below
    title:
      en: Two jokers before a blue 10 may still be an 8 and a 9, though they are worth more as a group
      ko: 파랑 10 앞의 조커 둘은 그룹일 때 점수가 더 높아도 8과 9가 될 수 있다
    catches: storing the set as the kind that is worth more
    rulings: [two_way_set]
    check_turn: {opened: true, table: J J B10, rack: B7 K2, table_after: B7 J J B10}
    expect: {legal: true}

  - id: joker-two-way-lengthened-from-the-middle
    title:
      en: An orange 7 between two jokers takes a tile at each end
      ko: 조커 둘 사이의 주홍 7에는 양쪽으로 타일을 붙일 수 있다
    catches: storing the set as a group when the two kinds are worth the same
    rulings: [two_way_set]
    check_turn: {opened: true, table: J O7 J, rack: O5 O9 K2, table_after: O5 J O7 J O9}
    expect: {legal: true}

  - id: joker-step-two-way-lengthened-as-a-run
    title:
      en: In a game, the red 5 and two jokers take a red 8
      ko: 게임 중에 빨강 5와 조커 둘에 빨강 8을 붙인다
    catches: loading the table's set as a group
    rulings: [two_way_set]
    step:
      players: [{rack: R8 K2}, {rack: K7}]
      table: R5 J J
      pool: O9 B11 K12 R2
      action: {type: play, table_after: R5 J J R8}
    expect: {legal: true}

  - id: joker-step-two-way-lengthened-as-a-group
    title:
      en: In a game, the red 5 and two jokers take a black 5
      ko: 게임 중에 빨강 5와 조커 둘에 검정 5를 붙인다
    catches: loading the table's set as a run
    rulings: [two_way_set]
    step:
      players: [{rack: K5 K2}, {rack: K7}]
      table: R5 J J
      pool: O9 B11 K12 R2
      action: {type: play, table_after: R5 J J K5}
    expect: {legal: true}

  - id: joker-group-given-orange
    title:
      en: A group's joker makes room for either missing colour
      ko: 그룹의 조커는 빠진 두 색 가운데 어느 쪽이 와도 자리를 내준다
    catches: storing a colour for the joker when the group is laid
    check_turn: {opened: true, table: R7 B7 J, rack: O7 K2, table_after: R7 B7 J O7}
    expect: {legal: true}

  # House rules on both jokers in one set
  - id: joker-pair-side-by-side-in-a-run
    title:
      en: Two jokers side by side fill a gap of two
      ko: 나란히 놓인 조커 둘이 빈 숫자 두 개를 채운다
    catches: a limit on jokers that the rules in use do not have
    check_turn: {opened: true, table: K11 R11 O11, rack: B4 B7 J J O1, table_after: K11 R11 O11 | B4 J J B7}
    expect: {legal: true}
    unless:
      - {two_jokers: apart-in-runs, expect: {legal: false}}
      - {two_jokers: never, expect: {legal: false}}

  - id: joker-pair-around-one-tile
    title:
      en: One tile between two jokers is a set
      ko: 조커 둘 사이에 타일 하나를 놓아도 세트이다
    catches: counting the numbered tiles, where only the jokers' places matter
    check_turn: {opened: true, table: K11 R11 O11, rack: B5 J J O1, table_after: K11 R11 O11 | J B5 J}
    expect: {legal: true}
    unless:
      - {two_jokers: need-two-tiles, expect: {legal: false}}
      - {two_jokers: never, expect: {legal: false}}

  - id: joker-pair-apart-in-a-group
    title:
      en: Two jokers may lie apart in a group
      ko: 그룹 안에 조커 둘이 떨어져 있어도 된다
    catches: checking only that the jokers do not touch, where a group may not hold both
    check_set: {tiles: J R5 J B5}
    expect: {valid: true, value: 20}
    unless:
      - {two_jokers: apart-in-runs, expect: {valid: false}}
      - {two_jokers: never, expect: {valid: false}}

  - id: joker-step-pair-side-by-side
    title:
      en: In a game, two jokers side by side fill a gap of two
      ko: 게임 중에 나란히 놓인 조커 둘이 빈 숫자 두 개를 채운다
    catches: applying a limit on jokers only when a set is checked alone
    step:
      players: [{rack: B4 B7 J J O1}, {rack: K7}]
      pool: O9 B11 K12 R2
      action: {type: play, table_after: B4 J J B7}
    expect: {legal: true}
    unless:
      - {two_jokers: apart-in-runs, expect: {legal: false}}
      - {two_jokers: never, expect: {legal: false}}

  - id: joker-step-pair-apart
    title:
      en: In a game, two jokers fill two gaps of one run
      ko: 게임 중에 조커 둘이 한 연속의 빈자리 두 곳을 채운다
    catches: refusing jokers that are apart, where only touching ones are forbidden
    step:
      players: [{rack: B4 B6 B8 J J O1}, {rack: K7}]
      pool: O9 B11 K12 R2
      action: {type: play, table_after: B4 J B6 J B8}
    expect: {legal: true}
    unless:
      - {two_jokers: never, expect: {legal: false}}
