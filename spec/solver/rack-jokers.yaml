# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  # A joker that no set needs.
  - id: best-spare-joker-on-a-run
    title: {en: A joker alone is a play, ko: 조커 하나만 내도 된다}
    clauses: ["2.2", "3.2"]
    catches: laying a joker only where a set needs one
    best_play: {opened: true, table: R1 R2 R3, rack: J}
    expect: {tiles: 1, table_after: R1 R2 R3 J}

  - id: best-spare-joker-below-a-run
    title: {en: A run that ends at 13 takes a joker at its low end, ko: 13에서 끝나는 연속에는 조커를 낮은 쪽에 붙인다}
    clauses: ["3.2", "5.3"]
    catches: adding a joker at the high end only
    best_play: {opened: true, table: K11 K12 K13, rack: J R2}
    expect: {tiles: 1, table_after: J K11 K12 K13}

  - id: best-spare-joker-in-a-group
    title: {en: A group of three has room for a joker, ko: 세 개짜리 그룹에는 조커를 넣을 자리가 있다}
    clauses: ["3.2", "0.2"]
    catches: allowing a joker only in groups of three
    best_play: {opened: true, table: K5 R5 B5, rack: J O11}
    expect: {tiles: 1, table_after: K5 R5 B5 J}

  - id: best-spare-joker-has-no-room
    title: {en: A group of four has no room for a joker, ko: 네 개짜리 그룹에는 조커를 넣을 자리가 없다}
    clauses: ["0.2", "3.2"]
    catches: assuming that a joker can always be laid
    best_play: {opened: true, table: K5 R5 B5 O5, rack: J O11}
    expect: {tiles: 0}

  - id: best-spare-joker-needs-runs
    title: {en: Full groups make room for a joker by becoming runs, ko: 꽉 찬 그룹들을 연속으로 바꾸면 조커를 넣을 수 있다}
    clauses: ["0.4", "3.2"]
    catches: looking for a spare joker's place only after the sets are chosen
    best_play: {opened: true, table: K4 R4 B4 O4 | K5 R5 B5 O5 | K6 R6 B6 O6, rack: J}
    expect: {tiles: 1, table_after: K4 K5 K6 J | R4 R5 R6 | B4 B5 B6 | O4 O5 O6}

  - id: best-spare-joker-splits-a-full-run
    title: {en: A run of 13 tiles takes a joker once it is split, ko: 열세 개짜리 연속은 나누어야 조커를 붙일 수 있다}
    clauses: ["0.4", "5.3"]
    catches: making a run of 14, or giving up on a full one
    best_play: {opened: true, table: R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13, rack: J}
    expect: {tiles: 1, table_after: R1 R2 R3 J | R4 R5 R6 R7 R8 R9 R10 R11 R12 R13}

  - id: best-spare-joker-after-a-new-set
    title: {en: The joker goes down too although no set needs it, ko: 조커가 필요한 세트가 없어도 조커까지 낼 수 있다}
    clauses: ["2.5", "3.2"]
    catches: using a joker only to fill a gap
    best_play: {opened: true, table: K1 R1 B1 O1, rack: R7 R8 R9 J}
    expect: {tiles: 4, table_after: K1 R1 B1 O1 | R7 R8 R9 J}

  - id: best-two-spare-jokers-split-a-group
    title: {en: Two jokers turn a group of four into two groups, ko: 조커 두 개로 네 개짜리 그룹을 둘로 나눈다}
    clauses: ["0.4", "3.2"]
    catches: placing jokers one at a time
    best_play: {opened: true, table: K5 R5 B5 O5, rack: J J}
    expect: {tiles: 2, table_after: K5 R5 J | B5 O5 J}

  - id: best-two-spare-jokers-one-place
    title: {en: A group of three takes only one of two jokers, ko: 세 개짜리 그룹에는 조커 두 개 가운데 하나만 들어간다}
    clauses: ["0.2", "3.2"]
    catches: finding no room for either joker, or letting both make a group of five
    best_play: {opened: true, table: K5 R5 B5, rack: J J}
    expect: {tiles: 1, table_after: K5 R5 B5 J}

  - id: best-two-spare-jokers-on-one-run
    title: {en: A run takes a joker at each end, ko: 연속의 양 끝에 조커를 하나씩 붙인다}
    clauses: ["3.2", "0.3"]
    catches: laying only one of two jokers that no set needs
    best_play: {opened: true, table: R5 R6 R7, rack: J J}
    expect: {tiles: 2, table_after: J R5 R6 R7 J}
    unless:
      - {two_jokers: never, expect: {tiles: 1, table_after: R5 R6 R7 J}}

  # A joker that brings other tiles down.
  - id: best-joker-bridges-a-gap
    title: {en: The joker links the run to the red 5, ko: 조커가 연속과 빨강 5를 이어 준다}
    clauses: ["3.2"]
    catches: using a joker only in new sets
    best_play: {opened: true, table: R1 R2 R3, rack: J R5 K10}
    expect: {tiles: 2, table_after: R1 R2 R3 J R5}

  - id: best-joker-fills-one-place-only
    title: {en: One joker does not reach the red 6, ko: 조커 하나로는 빨강 6까지 이을 수 없다}
    clauses: ["3.2", "0.3"]
    catches: letting a joker fill a gap of any size, or not laying one that fills no gap
    best_play: {opened: true, table: R1 R2 R3, rack: J R6 K10}
    expect: {tiles: 1, table_after: R1 R2 R3 J}

  - id: best-joker-where-it-lays-most
    title: {en: The joker brings four low tiles or two high ones, ko: 조커로 낮은 타일 네 개나 높은 타일 두 개를 낼 수 있다}
    clauses: ["3.2", "2.2"]
    catches: laying the most points where the goal is tiles, or the other way round
    best_play: {opened: true, table: K7 K8 K9, rack: R13 B13 O1 O2 O4 O5 J}
    expect: {tiles: 5, table_after: K7 K8 K9 | O1 O2 J O4 O5, for_points: K7 K8 K9 | R13 B13 J}  # 12 against 26

  - id: best-jokers-in-two-sets
    title: {en: Each joker completes a set of its own, ko: 조커가 하나씩 서로 다른 세트를 완성한다}
    clauses: ["3.2"]
    catches: using only one joker
    best_play: {opened: true, table: B7 B8 B9, rack: K1 K3 R12 O12 J J}
    expect: {tiles: 6, table_after: B7 B8 B9 | K1 J K3 | R12 O12 J}

  - id: best-jokers-carry-a-lone-tile
    title: {en: Two jokers make a set with any one tile, ko: 조커 두 개는 어떤 타일과도 세트가 된다}
    clauses: ["3.2"]
    catches: allowing one joker in a set
    best_play: {opened: true, table: B1 B2 B3, rack: O13 J J}
    expect: {tiles: 3, table_after: B1 B2 B3 | J J O13}
    unless:
      - {two_jokers: need-two-tiles, expect: {tiles: 2, table_after: B1 B2 B3 J J}}
      - {two_jokers: apart-in-runs, expect: {tiles: 1, table_after: B1 B2 B3 J}}
      - {two_jokers: never, expect: {tiles: 1, table_after: B1 B2 B3 J}}

  - id: best-twin-sets-with-jokers-from-the-rack
    title:
      en: Each joker fills the same gap in one of two identical runs
      ko: 조커 둘이 똑같은 연속 둘의 같은 빈자리를 하나씩 채운다
    catches: listing each set with a joker only once, so that it cannot be laid twice
    clauses: ["3.2"]
    best_play: {opened: true, table: K11 K12 K13, rack: O4 O4 O6 O6 J J}
    expect: {tiles: 6, table_after: K11 K12 K13 | O4 J O6 | O4 J O6}
