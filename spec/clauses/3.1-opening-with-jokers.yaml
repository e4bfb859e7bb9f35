# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "3.1"
  source: rulebook
  title: {en: Opening with jokers, ko: 조커로 등록하기}
  statement:
    - unless: {opening_joker: barred}
      en: "A player does not have to open before playing a joker from their own rack: it can go into the opening. A player who holds both may use both."
      ko: 받침대에 있는 조커는 등록하는 턴부터 바로 쓸 수 있습니다. 조커 두 개를 모두 가졌다면 둘 다 써도 됩니다.
    - when: {opening_joker: barred}
      en: A joker stays on its owner's rack until that player has opened without it.
      ko: 먼저 조커 없이 등록해야 하며, 그때까지 조커는 받침대에 둡니다.
  questions:
    - id: opening-with-joker
      question:
        en: Can I use a joker to open, and what is it worth?
        ko: 조커를 넣어서 등록해도 되나요? 몇 점으로 세나요?
      answer:
        en: Yes, a joker from your own rack. It counts as the tile that it stands for, so a run of 9, 10 and a joker makes 30.
        ko: 자기 받침대에 있는 조커라면 됩니다. 조커는 대신하는 타일의 숫자로 세므로 9, 10, 조커로 된 연속은 30점입니다.
      also_asked:
        en: >-
          Is a joker allowed in the initial meld? Can my first 30 points include a joker?
          Can I go down with a wild tile in my first play? How much is a joker worth in the opening?
          How many points does the joker count towards my 30? What is the value of a joker in the initial meld?
          Does a joker count as zero or as 30 when I go down? Can I use a joker to get my 30?
          Can I start with a joker in my first set? Is 9 10 joker worth 30?
          What does the joker add to my opening total? 10 10 joker to start, is that OK?
          Can the smiley be part of my opening? Does a wild count towards the thirty?
          Must the first meld be without jokers? Does a wild count as zero toward the 30?
          Is the joker worth 50 when opening? Can I open with two jokers? Is a joker banned from the first meld?
        ko: >-
          첫 등록에 조커 써도 돼? 처음 낼 때 조커 포함해도 돼요? 조커 껴서 30 만들어도 되나? 조커로 등록 가능?
          등록할 때 조커는 몇 점인가요? 30 계산할 때 조커는 얼마로 쳐? 첫 등록에서 조커 점수는 0점이야?
          조커 넣고 등록하면 합을 어떻게 세요? 첫 패에 조커 넣어도 돼? 조커 있으면 등록에 쓸 수 있어?
          9 10 조커면 30 맞아? 등록할 때 조커 몇 점으로 계산해? 조커 11 12로 처음 내려도 돼? 10 10 조커 등록 되나?
          등록은 조커 없이 해야 돼? 첫 등록 조커 금지인가요? 조커 두 개로 등록 돼? 등록할 때 조커 50점으로 쳐?

scenarios:
  - id: opening-a-joker-in-each-set
    title: {en: A joker in each of two sets makes exactly 30, ko: 두 세트에 조커를 하나씩 넣어 정확히 30점이 된다}
    catches: allowing one joker in an opening, or giving both the same number
    example: true
    check_turn: {opened: false, rack: K3 B3 R6 R7 J J O12, table_after: K3 B3 J | R6 R7 J}
    expect: {legal: true}

  - id: opening-a-joker-in-each-set-one-short
    title: {en: Jokers as a 3 and a 5 leave the total at 29, ko: 조커를 3과 5로 세면 합이 29점이다}
    catches: giving both jokers the number of the higher one
    check_turn: {opened: false, rack: R2 R4 R5 K5 B5 J J O12, table_after: R2 J R4 R5 | K5 B5 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-a-joker-in-each-set

  # Both jokers in one set.
  - id: opening-two-jokers-inside-a-run
    title: {en: Jokers between 6 and 9 are 7 and 8 and make 30, ko: 6과 9 사이의 조커 둘은 7과 8이므로 30점이 된다}
    catches: valuing only the first joker, or giving both its number
    check_turn: {opened: false, rack: B6 B9 J J K2, table_after: B6 J J B9}
    expect: {legal: true}

  - id: opening-two-jokers-inside-a-low-run
    title: {en: Jokers between 5 and 8 make only 26, ko: 5와 8 사이에 조커 둘을 넣어도 26점이다}
    catches: giving the second joker a fixed value
    check_turn: {opened: false, rack: B5 B8 J J K2, table_after: B5 J J B8}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-jokers-inside-a-run

  - id: opening-two-jokers-end-a-run
    title: {en: Jokers after 6 and 7 are 8 and 9 and make 30, ko: 6과 7 뒤의 조커 둘은 8과 9이므로 30점이 된다}
    catches: counting both jokers as one above the last real tile
    check_turn: {opened: false, rack: R6 R7 J J K2, table_after: R6 R7 J J}
    expect: {legal: true}

  - id: opening-jokers-around-a-run
    title: {en: A joker on each side of 6 and 7 makes only 26, ko: 6과 7의 양쪽에 조커를 놓으면 26점밖에 되지 않는다}
    catches: moving every joker to the high end of its run
    check_turn: {opened: false, rack: R6 R7 J J K2, table_after: J R6 R7 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-jokers-end-a-run
    unless:
      - {run_order: any, expect: {legal: true}}

  - id: opening-two-jokers-lead-a-run
    title: {en: Two jokers in front of 8 and 9 both have points, ko: 8과 9 앞의 조커 둘도 모두 점수가 된다}
    catches: finding a joker's number from its neighbour when that is a joker too
    check_turn: {opened: false, rack: O8 O9 J J K2, table_after: J J O8 O9}
    expect: {legal: true}

  - id: opening-two-eights-and-two-jokers
    title: {en: Two 8s and two jokers make 32, ko: 8 두 개와 조커 두 개는 32점이다}
    catches: counting only one joker in a group
    check_turn: {opened: false, rack: K8 B8 J J R2, table_after: K8 B8 J J}
    expect: {legal: true}

  - id: opening-two-sevens-and-two-jokers
    title: {en: Two 7s and two jokers make only 28, ko: 7 두 개와 조커 두 개는 28점밖에 되지 않는다}
    catches: valuing any set with two jokers as a run
    check_turn: {opened: false, rack: K7 B7 J J R2, table_after: K7 B7 J J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-eights-and-two-jokers

  # One tile and both jokers: a run, or a group.
  - id: opening-nine-and-two-jokers
    title: {en: A 9 and two jokers reach 30 as a run, ko: 9와 조커 둘은 연속으로 세면 30점이다}
    catches: reading one tile and two jokers as a group in one place and as a run in another
    example: true
    check_turn: {opened: false, rack: R9 J J K2, table_after: R9 J J}
    expect: {legal: true}
    unless:
      - two_way_set: group
        title: {en: A 9 and two jokers make only 27 as a group, ko: 9와 조커 둘은 그룹으로 세면 27점밖에 되지 않는다}
        expect: {legal: false, reason: opening-too-low}

  - id: opening-two-jokers-and-a-ten
    title: {en: Two jokers and a 10 reach 30 as a group, ko: 조커 둘과 10은 그룹으로 세면 30점이다}
    catches: reading one tile and two jokers as a run in one place and as a group in another
    check_turn: {opened: false, rack: R10 J J K2, table_after: J J R10}
    expect: {legal: true}
    unless:
      - two_way_set: run
        title: {en: Two jokers and a 10 make only 27 as a run, ko: 조커 둘과 10은 연속으로 세면 27점밖에 되지 않는다}
        expect: {legal: false, reason: opening-too-low}
      - {two_way_set: run, run_order: any, expect: {legal: true}}

  - id: opening-nine-between-jokers
    title: {en: A 9 between jokers makes only 27 either way, ko: 조커 사이의 9는 어느 쪽으로 세어도 27점이다}
    catches: counting upwards from the one real tile wherever it lies
    assumes: [run_order]
    check_turn: {opened: false, rack: R9 J J K2, table_after: J R9 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-ten-between-jokers
    unless:
      - {run_order: any, expect: {legal: true}}
      - {run_order: any, two_way_set: group, expect: {legal: false, reason: opening-too-low}}

  - id: opening-ten-between-jokers
    title: {en: A 10 between jokers opens either way, ko: 조커 사이의 10은 어느 쪽으로 세어도 등록이 된다}
    catches: asking for two real tiles in each set of an opening
    check_turn: {opened: false, rack: R10 J J K2, table_after: J R10 J}
    expect: {legal: true}

  - id: opening-eight-and-two-jokers
    title: {en: An 8 and two jokers make 27 at best, ko: 8과 조커 둘은 높게 세어도 27점이다}
    catches: letting two jokers open whatever they stand for
    check_turn: {opened: false, rack: R8 J J K2, table_after: R8 J J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-ten-between-jokers

  - id: opening-thirteen-and-two-jokers
    title: {en: A 13 followed by two jokers can be a group and opens, ko: 13 뒤에 조커 둘을 놓아도 그룹이 되므로 등록할 수 있다}
    catches: trying one tile and two jokers only as a run upwards
    check_turn: {opened: false, rack: R13 J J K2, table_after: R13 J J}
    expect: {legal: true}

  # Whose joker it is.
  - id: opening-own-joker-beside-a-table-joker
    title: {en: The player's joker counts though the other lies on the table, ko: 테이블에 다른 조커가 있어도 자신의 조커는 점수가 된다}
    catches: taking the player's joker for the one on the table
    example: true
    check_turn: {opened: false, table: R4 J R6, rack: K10 B10 J K2, table_after: R4 J R6 | K10 B10 J}
    expect: {legal: true}

  - id: opening-copies-a-set-with-a-joker
    title: {en: An opening may equal a table set down to its joker, ko: 조커까지 테이블의 세트와 똑같아도 등록할 수 있다}
    catches: finding new sets by looking for those that the table did not have
    check_turn: {opened: false, table: K9 K10 J, rack: K9 K10 J B2, table_after: K9 K10 J | K9 K10 J}
    expect: {legal: true}

  - id: opening-joker-left-on-the-rack
    title: {en: A joker kept on the rack adds nothing, ko: 받침대에 남겨 둔 조커는 점수에 들어가지 않는다}
    catches: counting every joker that the player held, played or not
    check_turn: {opened: false, rack: K9 B9 J J R2, table_after: K9 B9 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-eights-and-two-jokers

  - id: opening-with-a-joker-not-held
    title: {en: A player with no joker cannot open with one, ko: 조커가 없는 게임자는 조커로 등록할 수 없다}
    clauses: ["2.1c"]
    catches: skipping jokers when checking the opening against the rack
    check_turn: {opened: false, table: R4 J R6, rack: K10 B10 K2, table_after: R4 J R6 | K10 B10 J}
    expect: {legal: false, reason: tile-not-held}
    neighbour: opening-own-joker-beside-a-table-joker

  - id: opening-uses-one-joker-twice
    title: {en: One joker cannot serve in two sets, ko: 조커 하나를 두 세트에 쓸 수는 없다}
    clauses: ["2.1c"]
    catches: checking that the rack has a joker without counting them
    check_turn: {opened: false, rack: K3 B3 R6 R7 J O12, table_after: K3 B3 J | R6 R7 J}
    expect: {legal: false, reason: tile-not-held}
    neighbour: opening-a-joker-in-each-set

  - id: opening-nine-and-two-jokers-in-a-game
    title: {en: A 9 and two jokers open the player as a run, ko: 9와 조커 둘을 연속으로 세어 등록이 된다}
    catches: valuing only one joker, or taking only one off the rack
    step:
      players: [{rack: R9 J J K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R2}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 | R9 J J}
    expect: {legal: true, opened: true}
    unless:
      - {two_way_set: group, expect: {legal: false, reason: opening-too-low}}

  - id: opening-two-jokers-and-a-ten-in-a-game
    title: {en: Two jokers and a 10 are enough to open the player, ko: 조커 둘과 10으로 등록이 된다}
    catches: valuing a set from its first tile when that is a joker
    step:
      players: [{rack: R10 J J K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R2}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 | J J R10}
    expect: {legal: true, opened: true}
    unless:
      - {two_way_set: run, expect: {legal: false, reason: opening-too-low}}
      - {two_way_set: run, run_order: any, expect: {legal: true, opened: true}}

  - id: opening-two-leading-jokers-one-short
    title:
      en: Jokers in front of 4 and 5 are 2 and 3, which leaves the total at 29
      ko: 4와 5 앞의 두 조커는 2와 3이므로 합은 29에 그친다
    catches: counting both jokers as one below the first real tile
    check_turn: {opened: false, rack: R4 R5 K5 B5 O5 J J K12, table_after: J J R4 R5 | K5 B5 O5}
    expect: {legal: false, reason: opening-too-low}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: opening-two-jokers-lead-a-run

  - id: opening-two-jokers-inside-in-a-game
    title:
      en: Jokers between 6 and 9 bring a first move to exactly 30
      ko: 6과 9 사이의 두 조커로 등록 점수가 정확히 30이 된다
    catches: allowing one joker in a gap, or giving both the same number
    step:
      players: [{rack: B6 J J B9 R13 K8 O12 B1 R2 K1 O4 B7 R10 K5, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: B6 J J B9}
    expect: {legal: true, opened: true}

  - id: opening-two-jokers-on-top-in-a-game
    title:
      en: Jokers after 6 and 7 bring a first move to exactly 30
      ko: 6과 7 뒤의 두 조커로 등록 점수가 정확히 30이 된다
    catches: counting both jokers as one above the last real tile
    step:
      players: [{rack: R6 R7 J J R13 K8 O12 B1 R2 K1 O4 B7 R10 K5, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: R6 R7 J J}
    expect: {legal: true, opened: true}

  - id: opening-jokers-at-both-ends-in-a-game
    title:
      en: A joker on each side of 7 and 8 brings a first move to exactly 30
      ko: 7과 8의 양옆에 놓인 조커로 등록 점수가 정확히 30이 된다
    catches: reading or valuing a run from its end tiles, which are jokers here
    step:
      players: [{rack: J O7 O8 J R13 K8 O12 B1 R2 K1 O4 B7 R10 K5, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: J O7 O8 J}
    expect: {legal: true, opened: true}

  - id: opening-jokers-in-two-gaps-in-a-game
    title:
      en: Jokers as the 5 and the 7 bring a first move to exactly 30
      ko: 5와 7이 된 두 조커로 등록 점수가 정확히 30이 된다
    catches: handling only the first joker or the first gap
    step:
      players: [{rack: K4 J K6 J K8 R13 O12 B1 R2 K1 O4 B7 R10 K5, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: K4 J K6 J K8}
    expect: {legal: true, opened: true}

  - id: opening-jokers-inside-a-group-in-a-game
    title:
      en: Two 5s with both jokers, and a run of 10 points, make exactly 30
      ko: 5 두 개와 조커 두 개에 10점짜리 연속을 더하면 정확히 30이다
    catches: taking two jokers for one colour twice, or valuing a set of four by three tiles or by its middle
    step:
      players: [{rack: R5 J J B5 O1 O2 O3 O4 R13 K8 O12 B1 R2 K1, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: R5 J J B5 | O1 O2 O3 O4}
    expect: {legal: true, opened: true}

  - id: opening-inner-jokers-one-short-in-a-game
    title:
      en: Jokers as a 3 and a 5 leave a first move at 29
      ko: 조커가 3과 5이면 등록 점수는 29에 그친다
    catches: giving a joker the number of the tile after it, or one more than its group
    step:
      players: [{rack: R2 J R4 R5 K5 B5 J R13 K8 O12 B1 K1 O4 B7, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: R2 J R4 R5 | K5 B5 J}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-sets-in-a-game
