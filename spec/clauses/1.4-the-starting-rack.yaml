# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "1.4"
  source: rulebook
  title: {en: The starting rack, ko: 처음 받는 타일}
  statement:
    - when: {rack_size: 14}
      en: Each player begins with the 14 tiles of their two stacks, set up on their own rack.
      ko: 게임자는 자기 몫이 된 두 묶음의 타일 14개를 받침대에 세우고 게임을 시작합니다.
    - unless: {rack_size: 14}
      en: Each player begins with a rack of {rack_size}.
      ko: 게임자는 타일 {rack_size}개를 받침대에 세우고 게임을 시작합니다.
scenarios:
  - id: deal-rack-is-two-whole-stacks
    title:
      en: Every rack holds two whole stacks, 14 tiles in all
      ko: 받침대마다 온전한 두 묶음, 곧 타일 14개가 놓인다
    catches: dealing one tile at a time, or taking 14 tiles in a row from the first stack picked
    clauses: ["1.3"]
    example: true
    deal: {picks: [[0, 13], [6, 3], [10, 8]]}
    expect: {racks: [[10, 8], [0, 13], [6, 3]], pool: [1, 2, 4, 5, 7, 9, 11, 12, 14]}
    unless:
      - pass_stacks: false
        title:
          en: Every rack holds two whole stacks, 14 tiles in all
          ko: 받침대마다 온전한 두 묶음, 곧 타일 14개가 놓인다
        expect: {racks: [[0, 13], [6, 3], [10, 8]], pool: [1, 2, 4, 5, 7, 9, 11, 12, 14]}

  - id: deal-rack-keeps-twins-and-jokers
    title:
      en: Doubles and jokers go on the rack like any other tiles
      ko: 더블과 조커도 다른 타일과 똑같이 받침대에 놓인다
    catches: holding a rack as a set, dealing again unasked, or removing both copies of a dealt tile from the pool
    clauses: ["1.3"]
    deal:
      tiles: >-
        J J K1 K1 K2 K2 K3 K3 K4 K4 K5 K5 K6 K6 K7 K7 K8 K8 K9 K9 K10 K10 K11 K11 K12 K12 K13 K13
        R1 R1 R2 R2 R3 R3 R4 R4 R5 R5 R6 R6 R7 R7 R8 R8 R9 R9 R10 R10 R11 R11 R12 R12 R13 R13
        B1 B1 B2 B2 B3 B3 B4 B4 B5 B5 B6 B6 B7 B7 B8 B8 B9 B9 B10 B10 B11 B11 B12 B12 B13 B13
        O1 O1 O2 O2 O3 O3 O4 O4 O5 O5 O6 O6 O7 O7 O8 O8 O9 O9 O10 O10 O11 O11 O12 O12 O13 O13
      picks: [[0, 4], [8, 11]]
    expect: {racks: [[8, 11], [0, 4]], pool: [1, 2, 3, 5, 6, 7, 9, 10, 12, 13, 14]}
    unless:
      - {pass_stacks: false, expect: {racks: [[0, 4], [8, 11]], pool: [1, 2, 3, 5, 6, 7, 9, 10, 12, 13, 14]}}
