# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  # The minimum, from both sides.
  - id: best-opening-group-just-enough
    title: {en: Three 10s make exactly 30, ko: 10 세 개는 정확히 30점이다}
    clauses: ["2.1"]
    catches: skipping the search when the rack's distinct numbers add up to too little
    best_play: {opened: false, rack: R10 B10 K10}
    expect: {tiles: 3, table_after: R10 B10 K10}

  - id: best-opening-run-just-enough
    title: {en: A run from 9 to 11 makes exactly 30, ko: 9부터 11까지의 연속은 정확히 30점이다}
    clauses: ["2.1"]
    catches: requiring more than 30
    best_play: {opened: false, rack: R9 R10 R11 K2}
    expect: {tiles: 3, table_after: R9 R10 R11}

  - id: best-opening-two-sets-just-enough
    title: {en: Sets of 21 and 9 open together, ko: 21점과 9점인 세트를 합치면 등록할 수 있다}
    clauses: ["2.1e"]
    catches: looking for one set that reaches the minimum alone
    assumes: [opening_points]
    best_play: {opened: false, rack: K7 O7 B7 R2 R3 R4 B12}
    expect: {tiles: 6, table_after: K7 O7 B7 | R2 R3 R4}

  - id: best-opening-one-point-short
    title: {en: Sets of 20 and 9 are one point short, ko: 20점과 9점인 세트로는 1점이 모자란다}
    clauses: ["2.1", "2.1e"]
    catches: setting the minimum one too low, or not applying it to several sets
    assumes: [opening_points]
    best_play: {opened: false, rack: K5 R5 B5 O5 K2 K3 K4}
    expect: {tiles: 0}

  - id: best-opening-fourth-tile-needed
    title: {en: The fourth 8 lifts the group from 24 to 32, ko: 네 번째 8이 그룹을 24점에서 32점으로 올린다}
    clauses: ["2.1", "0.2"]
    catches: building groups of three only
    best_play: {opened: false, rack: K8 R8 B8 O8 R1}
    expect: {tiles: 4, table_after: K8 R8 B8 O8}

  - id: best-opening-long-low-run
    title: {en: A run from 1 to 8 is worth 36, ko: 1부터 8까지의 연속은 36점이다}
    clauses: ["2.1", "0.3"]
    catches: trying short runs only, and one at a time
    best_play: {opened: false, rack: B1 B2 B3 B4 B5 B6 B7 B8 K12}
    expect: {tiles: 8, table_after: B1 B2 B3 B4 B5 B6 B7 B8}

  - id: best-opening-loose-tiles-do-not-count
    title: {en: Tiles that stay on the rack add no points, ko: 받침대에 남는 타일은 점수에 들어가지 않는다}
    clauses: ["2.1"]
    catches: comparing the whole rack's total with the minimum
    best_play: {opened: false, rack: B1 B2 B3 B4 B5 B6 B7 K12}
    expect: {tiles: 0}

  - id: best-opening-many-low-sets
    title: {en: Fifteen low tiles reach 30 only all together, ko: 낮은 타일 열다섯 개를 모두 내야 30점이 된다}
    clauses: ["2.1e"]
    catches: limiting how many sets an opening may have
    best_play: {opened: false, rack: K1 K1 K2 K2 K3 K3 R1 R2 R3 B1 B2 B3 O1 O2 O3}
    expect: {tiles: 15, table_after: K1 K2 K3 | K1 K2 K3 | R1 R2 R3 | B1 B2 B3 | O1 O2 O3}

  - id: best-opening-twin-sets
    title: {en: The same run twice makes 30, ko: 같은 연속을 두 번 내면 30점이다}
    clauses: ["2.1e", "0.1"]
    catches: using each possible set at most once
    best_play: {opened: false, rack: R4 R4 R5 R5 R6 R6 K11}
    expect: {tiles: 6, table_after: R4 R5 R6 | R4 R5 R6}

  - id: best-opening-tile-counts-once
    title: {en: One red 5 cannot be in both a run and a group, ko: 빨강 5 하나를 연속과 그룹에 함께 쓸 수 없다}
    clauses: ["2.1e", "2.1c"]
    catches: adding up sets that share a tile
    best_play: {opened: false, rack: R4 R5 R6 K5 B5}
    expect: {tiles: 0}

  - id: best-opening-no-run-past-the-end
    title: {en: A 1 does not follow 12 and 13, ko: 12와 13 뒤에 1을 이을 수 없다}
    clauses: ["5.3", "2.1"]
    catches: letting a run wrap round
    best_play: {opened: false, rack: K12 K13 K1 K2 K3}
    expect: {tiles: 0}

  # Which sets to choose.
  - id: best-opening-goes-beyond-the-minimum
    title: {en: A low set can go down beside the one that opens, ko: 등록하는 세트와 함께 낮은 세트도 낼 수 있다}
    clauses: ["2.1e"]
    catches: stopping as soon as the minimum is reached
    best_play: {opened: false, rack: K11 K12 K13 B1 B2 B3 O7}
    expect: {tiles: 6, table_after: K11 K12 K13 | B1 B2 B3}

  - id: best-opening-shortens-the-run
    title: {en: The run of five gives up its 6 to a group, ko: 다섯 개짜리 연속에서 6을 그룹으로 옮긴다}
    clauses: ["2.1e"]
    catches: keeping the longest run whole
    best_play: {opened: false, rack: R3 R4 R5 R6 R7 B6 K6}
    expect: {tiles: 6, table_after: R3 R4 R5 | R6 B6 K6}

  - id: best-opening-most-tiles-not-points
    title: {en: One opening has more tiles and the other has more points, ko: 등록하는 두 방법 중 하나는 타일이 더 많고 하나는 점수가 더 높다}
    clauses: ["2.1", "2.1d"]
    catches: choosing the opening by points where the goal is tiles, or the other way round
    best_play: {opened: false, rack: K12 K13 B4 B5 B7 B8 J}
    expect: {tiles: 5, table_after: B4 B5 J B7 B8, for_points: J K12 K13}  # Beside the joker, 24 against 25.

  - id: best-opening-fewer-tiles-reach-the-minimum
    title: {en: Only the shorter of the two runs is worth enough, ko: 두 연속 가운데 짧은 쪽만 점수가 충분하다}
    clauses: ["2.1", "2.1d"]
    catches: finding the largest play first, and giving up when it is worth too little
    best_play: {opened: false, rack: K12 K13 B1 B2 B4 B5 J}
    expect: {tiles: 3, table_after: J K12 K13}

  # What a joker is worth.
  - id: best-opening-joker-tops-a-run
    title: {en: A joker as the 9 lifts the run to 30, ko: 조커를 9로 붙이면 연속이 30점이 된다}
    clauses: ["2.1d", "3.1"]
    catches: using a joker only where a set would be incomplete without it
    best_play: {opened: false, rack: R6 R7 R8 J}
    expect: {tiles: 4, table_after: R6 R7 R8 J}

  - id: best-opening-joker-at-the-high-end
    title: {en: With 9 and 10 the joker must be the 11, ko: 9와 10에 붙는 조커는 11이어야 한다}
    clauses: ["3.1", "3.2"]
    catches: valuing an end joker at the low end
    best_play: {opened: false, rack: R9 R10 J K2}
    expect: {tiles: 3, table_after: R9 R10 J}

  - id: best-opening-joker-completes-a-group
    title: {en: A joker beside two 10s is a third 10, ko: 10 두 개와 함께 놓인 조커는 10이다}
    clauses: ["3.1", "2.1d"]
    catches: counting a joker as 0, or leaving it out of openings
    best_play: {opened: false, rack: K10 B10 J O3}
    expect: {tiles: 3, table_after: K10 B10 J}

  - id: best-opening-joker-fourth-in-a-group
    title: {en: A joker as the fourth 8 makes 32, ko: 조커를 네 번째 8로 쓰면 32점이다}
    clauses: ["3.1", "0.2"]
    catches: allowing a joker only in groups of three
    best_play: {opened: false, rack: K8 R8 B8 J}
    expect: {tiles: 4, table_after: K8 R8 B8 J}

  - id: best-opening-joker-is-not-its-penalty
    title: {en: A joker beside 1 and 2 is only a 3, ko: 1과 2에 붙은 조커는 3일 뿐이다}
    clauses: ["2.1", "3.1"]
    catches: counting a joker at its penalty
    best_play: {opened: false, rack: R1 R2 J K7}
    expect: {tiles: 0}

  - id: best-opening-joker-one-point-short
    title: {en: With the joker as a 5 the sets make 29, ko: 조커를 5로 써도 세트의 합은 29점이다}
    clauses: ["2.1", "3.1"]
    catches: valuing a joker in a gap as the tile above it
    best_play: {opened: false, rack: K2 K3 K4 K5 R4 R6 J}
    expect: {tiles: 0}

  - id: best-opening-spare-joker-joins-the-richer-set
    title: {en: The joker makes 30 as a 6 but only 28 as a 4, ko: 조커가 6이면 30점이고 4이면 28점뿐이다}
    clauses: ["3.1", "2.1e"]
    catches: adding a spare joker to the first set with room
    best_play: {opened: false, rack: R1 R2 R3 K6 B6 O6 J}
    expect: {tiles: 7, table_after: R1 R2 R3 | K6 B6 O6 J}

  - id: best-opening-lays-an-unneeded-joker
    title: {en: A joker is one more tile even when the points are there, ko: 점수가 충분해도 조커를 내면 타일 하나를 더 낸다}
    clauses: ["2.1d"]
    catches: holding a joker back, which may be good play but lays less
    best_play: {opened: false, rack: K11 K12 K13 J}
    expect: {tiles: 4, table_after: J K11 K12 K13}

  - id: best-opening-joker-in-each-set
    title: {en: Each joker completes a set of 15, ko: 조커가 하나씩 15점짜리 세트를 완성한다}
    clauses: ["3.1", "2.1e"]
    catches: using only one joker
    best_play: {opened: false, rack: K4 K6 R5 B5 J J}
    expect: {tiles: 6, table_after: K4 J K6 | R5 B5 J}

  # One tile with both jokers.
  - id: best-opening-two-jokers-as-a-run
    title: {en: A 9 and two jokers make 30 as a run, ko: 9와 조커 두 개는 연속으로 30점이다}
    clauses: ["3.2", "2.1"]
    catches: refusing two jokers in one set
    best_play: {opened: false, rack: R9 J J}
    expect: {tiles: 3, table_after: R9 J J}
    unless:
      - two_way_set: group
        title: {en: As a group a 9 and two jokers make only 27, ko: 9와 조커 두 개는 그룹으로 27점뿐이다}
        expect: {tiles: 0}

  - id: best-opening-two-jokers-too-low
    title: {en: An 8 and two jokers make 27 at most, ko: 8과 조커 두 개는 많아야 27점이다}
    clauses: ["2.1", "3.2"]
    catches: giving jokers a value that their set does not allow
    best_play: {opened: false, rack: R8 J J}
    expect: {tiles: 0}

  - id: best-opening-two-jokers-beside-a-low-run
    title: {en: A 7 and two jokers add 24 to a run of 6 points, ko: 7과 조커 두 개가 6점짜리 연속에 24점을 더한다}
    clauses: ["3.2", "2.1e"]
    catches: spending the jokers on a run that needs none
    best_play: {opened: false, rack: K1 K2 K3 R7 J J}
    expect: {tiles: 6, table_after: K1 K2 K3 | R7 J J}
    unless:
      - {two_way_set: group, expect: {tiles: 0}}

  - id: best-opening-two-jokers-with-the-highest-tile
    title: {en: A 13 and two jokers open, ko: 13과 조커 두 개로 등록할 수 있다}
    clauses: ["3.2", "2.1"]
    catches: trying jokers only above a lone tile
    best_play: {opened: false, rack: K13 J J O2}
    expect: {tiles: 3, table_after: J J K13}

  # Racks as they are dealt.
  - id: best-opening-dealt-rack-just-enough
    title: {en: The only two sets among 14 tiles make 30, ko: 타일 14개에서 나오는 세트 둘을 합치면 30점이다}
    clauses: ["2.1", "2.1e"]
    catches: expecting a sorted rack
    best_play: {opened: false, rack: O7 K13 R3 B10 K1 R12 K7 R4 O11 B13 K5 R2 O1 B7}
    expect: {tiles: 6, table_after: R2 R3 R4 | K7 B7 O7}

  - id: best-opening-dealt-rack-with-a-joker
    title: {en: The joker joins two pairs into a run of 30, ko: 조커가 두 쌍을 이어 30점짜리 연속을 만든다}
    clauses: ["3.1", "2.1"]
    catches: allowing a joker only in runs of three
    best_play: {opened: false, rack: R10 K7 B2 O12 K4 R1 J B11 O3 K8 R13 B6 K5 O9}
    expect: {tiles: 5, table_after: K4 K5 J K7 K8}

  - id: best-opening-dealt-rack-of-near-misses
    title: {en: The high tiles make no set and the low sets make 18, ko: 높은 타일은 세트가 되지 않고 낮은 세트는 18점뿐이다}
    clauses: ["2.1"]
    catches: counting pairs of high tiles towards the opening
    best_play: {opened: false, rack: K13 O2 B12 R4 K11 O12 R10 O1 B4 R13 B9 K4 O3 K7}
    expect: {tiles: 0}

  - id: best-opening-among-several-with-one-joker
    title:
      en: The joker can make several openings and the blue run is the longest
      ko: 조커로 등록하는 여러 방법 중 파랑 연속이 가장 길다
    clauses: ["2.1d"]
    catches: settling for the first or the last opening found, once the longest run proves too low
    best_play: {opened: false, rack: K12 K13 B7 B8 B10 R9 R10 O1 O2 O4 O5 J}
    expect: {tiles: 4, table_after: B7 B8 J B10}

  - id: best-opening-of-two-sets-that-need-each-other
    title:
      en: Sets of 27 and 6 open only together
      ko: 27점과 6점인 세트는 함께 내려놓아야 등록이 된다
    catches: under the house rule, adding the sets up
    clauses: ["2.1e"]
    best_play: {opened: false, rack: K9 R9 B9 O1 O2 O3 K5}
    expect: {tiles: 6, table_after: K9 R9 B9 | O1 O2 O3}
    unless:
      - {opening_sets: one, expect: {tiles: 0}}

  - id: best-opening-where-the-joker-is-spare
    title:
      en: The joker joins three 10s
      ko: 조커는 10 세 개에 붙인다
    catches: under the house rule, laying a joker that is barred
    clauses: ["3.1"]
    best_play: {opened: false, rack: K10 R10 B10 J O2}
    expect: {tiles: 4, table_after: K10 R10 B10 J}
    unless:
      - {opening_joker: barred, expect: {tiles: 3, table_after: K10 R10 B10}}

  - id: best-opening-on-the-jokers-points
    title:
      en: Two 12s open only with the joker's 12 points
      ko: 12 두 개는 조커의 12점이 있어야 등록이 된다
    catches: under a house rule, counting the joker's tile
    clauses: ["2.1d"]
    best_play: {opened: false, rack: K12 R12 J O2}
    expect: {tiles: 3, table_after: K12 R12 J}
    unless:
      - {opening_joker: zero, expect: {tiles: 0}}
      - {opening_joker: barred, expect: {tiles: 0}}
