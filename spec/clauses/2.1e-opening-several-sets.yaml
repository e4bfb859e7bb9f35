# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.1e"
  source: rulebook
  title: {en: Opening with several sets, ko: 여러 세트로 하는 등록}
  statement:
    - when: {opening_sets: any}
      en: >-
        An opening can have any number of sets, groups and runs alike. Each must be valid, and it is their total that
        must come to {opening_points} or more.
      ko: 등록할 때에는 그룹과 연속을 가리지 않고 세트를 몇 개든 내려놓을 수 있습니다. 모든 세트가 올바르고, 전부 더한 점수가 {opening_points}점 이상이면 됩니다.
    - when: {opening_sets: one}
      en: An opening can have any number of valid sets, but one of them must come to {opening_points} or more by itself.
      ko: 등록할 때에는 올바른 세트를 몇 개든 내려놓을 수 있지만, 그중 한 세트가 그것만으로 {opening_points}점 이상이어야 합니다.
  questions:
    - id: several-sets
      question:
        en: Can I add up several sets to open?
        ko: 여러 세트를 합쳐서 등록해도 되나요?
      answer:
        en: "Yes. Lay any number of groups and runs in one turn: their total must be {opening_points} or more."
        ko: 됩니다. 한 턴에 그룹과 연속을 몇 개든 내려놓아 모두 더한 값이 {opening_points} 이상이면 됩니다.
      also_asked:
        en: >-
          Does the 30 have to be in one set? Can I combine a run and a group for my initial meld?
          Can two melds together make 30 points? Can I lay more than 30 or extra sets when I open?
          Can I spread the 30 over multiple turns? Can my 30 be made of two or three different sets?
          Can I add up small sets to reach 30? Does each set need to be 30 or all together?
          Three 5s plus 4 5 6, does that get me in? Can I open with two small runs?
          I have 18 in one set and 12 in another. Must the first meld be a single row?
          Can I lay 15 now and 15 next turn? How many sets may I open with?
          Can I lay everything that I have when I open, beyond the 30? Do 1 2 3 and three 8s make 30 between them?
          Can the sets in my opening be different colours? Can I put an extra small set down with my opening?
          Can a run and a group be totalled?
        ko: >-
          두 세트 합해서 30 넘으면 돼? 한 세트로만 30을 만들어야 해요? 그룹이랑 연속 섞어서 등록 가능?
          등록할 때 여러 묶음 한꺼번에 내도 돼? 두 줄 합산해도 되나요? 작은 세트 여러 개 더해서 30 채워도 돼?
          30을 나눠서 내도 돼? 등록은 꼭 한 줄로 해야 돼? 3 3 3이랑 6 7 8 같이 내면 등록이야?
          18점짜리랑 12점짜리 더해도 돼? 등록할 때 세트 몇 개까지? 이번에 15 다음에 15 내도 돼?
          처음에 30 넘게 있는 거 다 깔아도 돼? 123이랑 888 합쳐서 등록 돼? 등록할 때 작은 세트도 같이 내도 돼?
          세 묶음으로 30 채워도 됨?

scenarios:
  - id: opening-sevens-and-a-run
    title: {en: A group of 21 and a run of 15 open together, ko: 21점짜리 그룹과 15점짜리 연속을 합하면 등록할 수 있다}
    catches: asking one set to reach the minimum alone
    official: true
    example: true
    check_turn: {opened: false, rack: K7 R7 B7 R4 R5 R6 O12, table_after: K7 R7 B7 | R4 R5 R6}
    expect: {legal: true}

  - id: opening-fours-and-a-run
    title: {en: A group of 12 and a run of 6 make only 18, ko: 12점짜리 그룹과 6점짜리 연속은 합해도 18점이다}
    catches: applying the minimum only to an opening of one set
    official: true
    example: true
    check_turn: {opened: false, rack: K4 R4 B4 R1 R2 R3 O12, table_after: K4 R4 B4 | R1 R2 R3}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-sevens-and-a-run

  - id: opening-two-lowest-runs
    title: {en: Two runs from 1 to 3 make only 12, ko: 1부터 3까지의 연속 둘은 12점밖에 되지 않는다}
    catches: having no minimum for several sets
    check_turn: {opened: false, rack: R1 R2 R3 B1 B2 B3 O12, table_after: R1 R2 R3 | B1 B2 B3}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-runs-exact

  # One point short, exact and one over, in each shape.
  - id: opening-two-runs-exact
    title: {en: Runs of 6 and 24 make exactly 30, ko: 6점과 24점짜리 연속을 합하면 정확히 30점이다}
    catches: judging the opening by its first set, or asking for more than 30 points
    check_turn: {opened: false, rack: R1 R2 R3 B7 B8 B9 O12, table_after: R1 R2 R3 | B7 B8 B9}
    expect: {legal: true}

  - id: opening-two-runs-one-short
    title: {en: Runs of 15 and 14 make only 29, ko: 15점과 14점짜리 연속은 합해도 29점이다}
    catches: setting the minimum one too low, or counting the first set twice
    example: true
    check_turn: {opened: false, rack: R4 R5 R6 B2 B3 B4 B5 O12, table_after: R4 R5 R6 | B2 B3 B4 B5}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-runs-exact

  - id: opening-two-groups-exact
    title: {en: Three 1s lift three 9s to exactly 30, ko: 9 세 개에 1 세 개를 더하면 정확히 30점이다}
    catches: keeping only the last set's points, or counting a 1 as 0
    check_turn: {opened: false, rack: K9 R9 B9 K1 B1 O1 O12, table_after: K9 R9 B9 | K1 B1 O1}
    expect: {legal: true}

  - id: opening-two-groups-one-short
    title: {en: Four 2s and three 7s make only 29, ko: 2 네 개와 7 세 개는 합해도 29점이다}
    catches: counting a group too high, or the last set twice
    check_turn: {opened: false, rack: K2 R2 B2 O2 K7 R7 B7 O12, table_after: K2 R2 B2 O2 | K7 R7 B7}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-groups-exact

  - id: opening-group-and-run-one-over
    title: {en: A group of 21 and a run of 10 make 31 and open, ko: 21점짜리 그룹과 10점짜리 연속은 31점이므로 등록할 수 있다}
    catches: adding up groups and runs separately
    check_turn: {opened: false, rack: K7 R7 B7 O1 O2 O3 O4 O12, table_after: K7 R7 B7 | O1 O2 O3 O4}
    expect: {legal: true}

  - id: opening-run-and-group-one-short
    title: {en: A run of 26 and three 1s make only 29, ko: 26점짜리 연속과 1 세 개는 합해도 29점이다}
    catches: rounding up the middle number of a run of four
    check_turn: {opened: false, rack: O5 O6 O7 O8 K1 R1 B1 O12, table_after: O5 O6 O7 O8 | K1 R1 B1}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-group-and-run-one-over

  - id: opening-five-small-sets
    title: {en: Five sets of 6 make exactly 30, ko: 6점짜리 세트 다섯 개는 정확히 30점이다}
    catches: adding up only the first few sets
    check_turn:
      opened: false
      rack: K1 K2 K3 R1 R2 R3 B1 B2 B3 O1 O2 O3 K2 R2 B2 O12
      table_after: K1 K2 K3 | R1 R2 R3 | B1 B2 B3 | O1 O2 O3 | K2 R2 B2
    expect: {legal: true}

  - id: opening-many-tiles-too-low
    title: {en: Laying a whole rack of 14 tiles is not enough at 24 points, ko: 타일 14개를 모두 내려놓아도 24점이면 등록이 아니다}
    clauses: ["2.5"]
    catches: waiving the minimum for a player who empties the rack
    check_turn:
      opened: false
      rack: K1 R1 B1 O1 K2 R2 B2 O2 K1 R1 B1 K3 R3 B3
      table_after: K1 R1 B1 O1 | K2 R2 B2 O2 | K1 R1 B1 | K3 R3 B3
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-five-small-sets

  # Totals further from the minimum.
  - id: opening-runs-of-nine-and-ten-points
    title: {en: Runs of 9 and 10 make only 19, ko: 9점과 10점짜리 연속은 합해도 19점이다}
    catches: setting the minimum too low, or counting each set twice
    check_turn: {opened: false, rack: K2 K3 K4 O1 O2 O3 O4 B12, table_after: K2 K3 K4 | O1 O2 O3 O4}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-group-and-run-one-over

  - id: opening-small-set-after-a-large-one
    title: {en: A set of 4 may come with one that opens alone, ko: 그것만으로 등록이 되는 세트에 4점짜리 세트를 곁들일 수 있다}
    catches: asking every set to reach the minimum
    check_turn: {opened: false, rack: R9 R10 R11 K1 R1 B1 O1 B12, table_after: R9 R10 R11 | K1 R1 B1 O1}
    expect: {legal: true}

  - id: opening-three-sets-well-over
    title: {en: Three sets make 50 and open, ko: 세트 세 개로 50점을 내려놓아 등록할 수 있다}
    catches: limiting an opening to two sets
    check_turn: {opened: false, rack: K4 R4 B4 O2 O3 O4 O5 B7 B8 B9 K12, table_after: K4 R4 B4 | O2 O3 O4 O5 | B7 B8 B9}
    expect: {legal: true}

  - id: opening-total-of-three-digits
    title: {en: An opening of 130 is as good as any, ko: 130점으로도 등록할 수 있다}
    catches: comparing totals as text, or keeping one in a signed byte
    check_turn:
      opened: false
      rack: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 K13 B13 O13 K2
      table_after: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 | K13 B13 O13
    expect: {legal: true}

  # Both copies of a tile.
  - id: opening-two-equal-runs
    title: {en: Two equal runs of 15 both count, ko: 똑같은 15점짜리 연속 둘은 모두 점수가 된다}
    catches: collecting the opening's sets or tiles without their duplicates
    check_turn: {opened: false, rack: R4 R5 R6 R4 R5 R6 K2, table_after: R4 R5 R6 | R4 R5 R6}
    expect: {legal: true}

  - id: opening-twins-in-a-run-and-a-group
    title: {en: Both red 5s count when each lies in its own set, ko: 빨강 5 두 개를 서로 다른 세트에 놓으면 둘 다 점수가 된다}
    catches: counting a tile once when both its copies are played
    check_turn: {opened: false, rack: R4 R5 R6 R5 K5 B5 O12, table_after: R4 R5 R6 | R5 K5 B5}
    expect: {legal: true}

  - id: opening-shares-a-tile-between-sets
    title: {en: One red 5 cannot lie in both a run and a group, ko: 빨강 5 하나를 연속과 그룹에 함께 쓸 수는 없다}
    clauses: ["2.1c"]
    catches: checking each set against the whole rack
    check_turn: {opened: false, rack: R4 R5 R6 K5 B5 O12, table_after: R4 R5 R6 | R5 K5 B5}
    expect: {legal: false, reason: tile-not-held}
    neighbour: opening-twins-in-a-run-and-a-group

  # Every set must be valid.
  - id: opening-made-up-by-a-loose-tile
    title: {en: A loose tile cannot make up the points, ko: 낱개 타일로 모자란 점수를 채울 수는 없다}
    clauses: ["0.4"]
    catches: adding up the played tiles without checking every set
    check_turn: {opened: false, rack: K9 R9 B9 O3 O12, table_after: K9 R9 B9 | O3}
    expect: {legal: false, reason: group-too-short}
    neighbour: opening-two-groups-exact

  - id: opening-with-a-bad-set-after-it
    title: {en: An invalid set spoils an opening that already has the points, ko: 점수를 이미 채웠어도 틀린 세트가 있으면 등록할 수 없다}
    clauses: ["0.4"]
    catches: stopping the checks once the minimum is reached
    check_turn: {opened: false, rack: R9 R10 R11 K1 R1 B2 B12, table_after: R9 R10 R11 | K1 R1 B2}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: opening-small-set-after-a-large-one

  - id: opening-with-a-bad-set-before-it
    title: {en: A pair cannot lie in front of a good opening, ko: 올바른 등록 세트 앞에 타일 두 개만 따로 놓을 수는 없다}
    clauses: ["0.4"]
    catches: counting an invalid set as 0 instead of refusing it
    check_turn: {opened: false, rack: K1 K2 R9 R10 R11 B12, table_after: K1 K2 | R9 R10 R11}
    expect: {legal: false, reason: run-too-short}
    neighbour: opening-small-set-after-a-large-one

  - id: opening-two-sets-in-a-game
    title: {en: Two sets of 15 open the player, ko: 15점짜리 세트 둘을 내려놓으면 등록이 된다}
    catches: asking one set to reach the minimum alone, or taking only one set off the rack
    step:
      players: [{rack: R4 R5 R6 K5 B5 O5 K1 K2 K9 R12 B13 O3 O8 O13, opened: false}, {rack: K7 R2}]
      table: B9 B10 B11
      pool: O7 B3 K13
      action: {type: play, table_after: B9 B10 B11 | R4 R5 R6 | K5 B5 O5}
    expect: {legal: true, opened: true}

  - id: opening-one-short-in-a-game
    title: {en: A first move of two sets and 29 points is refused, ko: 세트 둘로 29점을 내려놓는 등록은 인정되지 않는다}
    catches: setting the minimum one too low, or having none for several sets
    step:
      players: [{rack: R2 R3 R4 R5 K5 B5 O5 K1 K9 R12 B13 O3 O8 O13, opened: false}, {rack: K7 R2}]
      table: B9 B10 B11
      pool: O7 B3 K13
      action: {type: play, table_after: B9 B10 B11 | R2 R3 R4 R5 | K5 B5 O5}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-two-sets-in-a-game

  - id: opening-five-sets-in-a-game
    title:
      en: Five runs from 1 to 3, two of them alike, open the player
      ko: 1, 2, 3 연속 다섯 개는 같은 세트가 섞여 있어도 등록이 된다
    catches: adding up only the first few sets, counting twins once, or limiting a play to 14 tiles
    step:
      players: [{rack: K1 K2 K3 K1 K2 K3 R1 R2 R3 B1 B2 B3 O1 O2 O3 R9, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: K1 K2 K3 | K1 K2 K3 | R1 R2 R3 | B1 B2 B3 | O1 O2 O3}
    expect: {legal: true, opened: true}

  # The house rule that one set must reach the points
  - id: opening-two-sets-neither-enough
    title:
      en: Sets of 27 and 6 open together
      ko: 27점과 6점인 세트는 합쳐서 등록이 된다
    catches: under the house rule, still adding the sets up
    check_turn: {opened: false, rack: K9 R9 B9 O1 O2 O3 K5, table_after: K9 R9 B9 | O1 O2 O3}
    expect: {legal: true}
    unless:
      - {opening_sets: one, expect: {legal: false}}

  - id: opening-small-set-before-one-that-is-enough
    title:
      en: A set of 6 may be laid with a set of 30
      ko: 30점인 세트와 함께 6점인 세트도 내려놓을 수 있다
    catches: under the house rule, looking only at the first set, or allowing no other
    check_turn: {opened: false, rack: K10 R10 B10 O1 O2 O3 K5, table_after: O1 O2 O3 | K10 R10 B10}
    expect: {legal: true}

  - id: opening-two-sets-neither-enough-in-a-game
    title:
      en: In a game, sets of 27 and 6 open together
      ko: 게임 중에 27점과 6점인 세트로 등록한다
    catches: under the house rule, still adding the sets up in a game
    step:
      players: [{rack: K9 R9 B9 O1 O2 O3 K5 K1 R3 R6 B2 B12 O7 O13, opened: false}, {rack: K7}]
      pool: O10 B11
      action: {type: play, table_after: K9 R9 B9 | O1 O2 O3}
    expect: {legal: true, opened: true}
    unless:
      - {opening_sets: one, expect: {legal: false}}

  - id: opening-two-sets-declined
    title:
      en: Drawing with sets of 27 and 6 on the rack is declining
      ko: 27점과 6점인 세트를 들고 타일을 가져오면 등록을 미룬 것이다
    catches: under the house rule, adding sets up in the search for an opening
    clauses: ["4.1"]
    step:
      players: [{rack: K9 R9 B9 O1 O2 O3 K5 K1 R3 R6 B2 B12 O7 O13, opened: false}, {rack: K7}]
      pool: O10 B11
      action: {type: draw}
    expect: {legal: true, draws: O10, declined_opening: true}
    unless:
      - {opening_sets: one, expect: {legal: true, draws: O10}}
      - {declining: referee, expect: {legal: true, draws: O10}}
