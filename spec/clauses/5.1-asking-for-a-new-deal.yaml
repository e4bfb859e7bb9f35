# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "5.1"
  source: rulebook
  title: {en: Asking for a new deal, ko: 다시 나누기 요구}
  statement:
    - unless: {redeal_pairs: null}
      en: A double is two tiles alike in both colour and number. A player who is dealt {redeal_pairs} or more of them can have the tiles dealt again.
      ko: 색과 숫자가 모두 같은 타일 두 개를 더블이라고 합니다. 받은 타일에 더블이 {redeal_pairs}쌍 이상 있으면 타일을 다시 나누자고 할 수 있습니다.
    - unless: {redeal_pairs: null}
      en: The player is free to keep the rack instead, and once play has begun it is too late to ask.
      ko: 받은 타일로 그냥 해도 되며, 게임이 시작된 뒤에는 요구할 수 없습니다.
    - when: {redeal_pairs: null}
      en: Players keep what they are dealt. No rack entitles anyone to a new deal.
      ko: 받은 타일로 그대로 게임을 합니다. 어떤 타일을 받았더라도 다시 나누자고 할 수 없습니다.
  questions:
    - id: new-deal
      question:
        en: My starting tiles are bad. Can I ask for a new deal?
        ko: 처음 받은 타일이 나빠요. 다시 나누자고 해도 되나요?
      answer:
        en: Only with {redeal_pairs} doubles (pairs alike in colour and number), and only before play begins. You may also keep them.
        ko: 색과 숫자가 같은 더블이 {redeal_pairs}쌍 있을 때, 게임을 시작하기 전에만 됩니다. 그냥 해도 됩니다.
      option: redeal_pairs
      also_asked:
        en: >-
          I was dealt three pairs of identical tiles. Can we redeal or reshuffle?
          Is there a mulligan for a terrible hand? I have lots of duplicates, can we restart? What is a double?
          I got loads of the same tiles twice at the start. Can I swap my starting hand?
          When can you ask to deal again? My first 14 are awful. Three matching pairs before we have begun.
          What is the rule about doubles? Can I demand a fresh start? Is it a misdeal?
          My starting hand is terrible, can we restart? Do I have to redeal with three doubles?
          Do two jokers or two pairs count for a redeal? Can I ask for a redeal after the first turn?
        ko: >-
          똑같은 타일이 세 쌍이면 다시 시작해? 더블이 뭐야? 패가 너무 안 좋은데 다시 섞어도 돼요?
          중복 패가 많으면 재분배 가능? 더블 3쌍이면 재시작 요구할 수 있어? 새로 받아도 되나?
          처음 패에 같은 게 너무 많아. 패 다시 돌리자고 할 수 있어? 시작 패에 겹치는 게 많아.
          판 엎고 다시 하자고 해도 돼? 같은 패 두 개씩 세 쌍. 리셋 조건 있어? 더블 3개면 무조건 새로 해야 돼?
          더블 두 쌍도 돼? 조커 두 개도 더블이야? 시작하고 나서 재시작 요청해도 돼?

scenarios:
  - id: redeal-three-doubles
    title:
      en: 3 doubles are enough for a new deal
      ko: 더블이 3쌍이면 다시 나누자고 할 수 있다
    catches: requiring more than 3 doubles, or telling the two copies of a tile apart by their ids
    example: true
    may_redeal: {rack: K2 K2 R7 R7 B11 B11 K5 K9 R1 R12 B4 O3 O8 O13}
    expect: {allowed: true}
    unless:
      - redeal_pairs: null
        title:
          en: Doubles give no right to a new deal
          ko: 더블이 있어도 다시 나누자고 할 수 없다
        expect: {allowed: false}

  - id: redeal-two-doubles
    title:
      en: 2 doubles are not enough
      ko: 더블 2쌍으로는 모자란다
    catches: counting the tiles in doubles, not the doubles
    assumes: [redeal_pairs]
    neighbour: redeal-three-doubles
    example: true
    may_redeal: {rack: K2 K2 R7 R7 B10 B11 K5 K9 R1 R12 B4 O3 O8 O13}
    expect: {allowed: false}

  - id: redeal-a-single-double
    title:
      en: One double is not enough
      ko: 더블 한 쌍으로는 모자란다
    catches: allowing a new deal for any double at all
    assumes: [redeal_pairs]
    neighbour: redeal-three-doubles
    may_redeal: {rack: K2 K2 R6 R7 B10 B11 K5 K9 R1 R12 B4 O3 O8 O13}
    expect: {allowed: false}

  - id: redeal-many-doubles
    title:
      en: A player with 4 doubles may ask too
      ko: 더블이 4쌍이어도 요구할 수 있다
    catches: requiring exactly 3 doubles
    may_redeal: {rack: K2 K2 R7 R7 B11 B11 O8 O8 K5 K9 R1 R12 B4 O3}
    expect: {allowed: true}
    unless:
      - {redeal_pairs: null, expect: {allowed: false}}

  - id: redeal-doubles-lie-apart
    title:
      en: Doubles count wherever their tiles stand on the rack
      ko: 두 타일이 받침대에서 떨어져 있어도 더블이다
    catches: comparing each tile only with its neighbour, or missing the rack's first or last tile
    may_redeal: {rack: O13 K1 R13 B1 R6 K9 B6 K1 O3 R6 B4 R10 K5 O13}
    expect: {allowed: true}
    unless:
      - {redeal_pairs: null, expect: {allowed: false}}

  - id: redeal-doubles-of-one-number
    title:
      en: Doubles of one number in different colours are separate doubles
      ko: 숫자가 같아도 색이 다른 더블은 따로 센다
    catches: counting at most one double for each number
    may_redeal: {rack: K5 R5 B5 K5 R5 B5 K1 K9 R2 R12 B7 B10 O3 O8}
    expect: {allowed: true}
    unless:
      - {redeal_pairs: null, expect: {allowed: false}}

  - id: redeal-doubles-of-one-colour
    title:
      en: Doubles may all be of one colour
      ko: 더블이 모두 같은 색이어도 된다
    catches: counting at most one double for each colour
    may_redeal: {rack: O1 O1 O10 O10 O12 O12 K2 K5 K9 R3 R7 R13 B4 B8}
    expect: {allowed: true}
    unless:
      - {redeal_pairs: null, expect: {allowed: false}}

  - id: redeal-same-number-is-no-double
    title:
      en: A blue 11 and an orange 11 are not a double
      ko: 파랑 11과 주홍 11은 더블이 아니다
    catches: pairing tiles by number alone
    assumes: [redeal_pairs]
    neighbour: redeal-three-doubles
    may_redeal: {rack: K2 K2 R7 R7 B11 O11 K5 K9 R1 R12 B4 O3 O8 O13}
    expect: {allowed: false}

  - id: redeal-joker-makes-no-double
    title:
      en: A joker does not make a double with a numbered tile
      ko: 조커는 숫자 타일과 더블을 이루지 않는다
    catches: letting a joker stand in for a tile's twin
    assumes: [redeal_pairs]
    neighbour: redeal-three-doubles
    may_redeal: {rack: K2 K2 R7 R7 B11 J K5 K9 R1 R12 B4 O3 O8 O13}
    expect: {allowed: false}

  - id: redeal-jokers-as-the-last-double
    title:
      en: Two jokers have no colour or number, so they are not a double
      ko: 조커 두 개는 색도 숫자도 없으므로 더블이 아니다
    catches: counting the two jokers as a double on some racks and not on others
    assumes: [redeal_pairs]
    neighbour: redeal-doubles-beside-jokers
    example: true
    may_redeal: {rack: K2 K2 R7 R7 J J B11 K5 K9 R1 R12 B4 O3 O8}
    expect: {allowed: false}
    unless:
      - joker_pair: double
        title:
          en: The two jokers are alike, and count as one more double
          ko: 조커 두 개도 서로 같은 타일이므로 더블 한 쌍으로 센다
        expect: {allowed: true}

  - id: redeal-doubles-beside-jokers
    title:
      en: 3 doubles of numbered tiles are enough, with or without jokers
      ko: 숫자 타일의 더블이 3쌍이면 조커가 있어도 요구할 수 있다
    catches: refusing a rack that holds a joker, or taking a double off for it
    may_redeal: {rack: K2 K2 R7 R7 J J B11 B11 K9 R1 R12 B4 O3 O8}
    expect: {allowed: true}
    unless:
      - {redeal_pairs: null, expect: {allowed: false}}

  - id: redeal-jokers-and-too-few-doubles
    title:
      en: One double and two jokers are not enough, however the jokers are counted
      ko: 더블 한 쌍과 조커 두 개는 조커를 어떻게 세어도 모자란다
    catches: counting each joker as a double
    assumes: [redeal_pairs]
    neighbour: redeal-doubles-beside-jokers
    may_redeal: {rack: K2 K2 R6 R7 J J B11 K5 K9 R1 R12 B4 O3 O8}
    expect: {allowed: false}

  - id: redeal-after-play-began
    title:
      en: Once play has begun, it is too late to ask
      ko: 게임이 시작된 뒤에는 요구할 수 없다
    catches: looking at the rack without checking whether the game has started
    assumes: [redeal_pairs]
    neighbour: redeal-three-doubles
    may_redeal: {rack: K2 K2 R7 R7 B11 B11 K5 K9 R1 R12 B4 O3 O8 O13, started: true}
    expect: {allowed: false}

  - id: redeal-nothing-but-doubles
    title: {en: A rack of nothing but doubles earns a new deal, ko: 받은 타일이 모두 더블이어도 다시 나누자고 할 수 있다}
    catches: matching a few counts of doubles in place of comparing with the minimum
    may_redeal: {rack: K2 K2 R7 R7 B11 B11 O8 O8 K5 K5 R12 R12 B4 B4}
    expect: {allowed: true}
    unless:
      - {redeal_pairs: null, expect: {allowed: false}}
