# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  - id: game-two-jokers
    title:
      en: A game for three in which one joker changes sets and the other is kept too long
      ko: 조커 하나는 다른 세트로 옮겨 가고 다른 하나는 끝내 받침대에 남는 3인 게임
    clauses: ["3.3"]
    catches: losing track of a joker between the rack, the table and the score
    game:
      racks:
        - K2 K3 K4 K13 R5 R9 R10 B4 B7 B12 O1 O7 O10 J
        - K1 K5 K8 R1 R8 R11 R12 B1 B9 B10 B11 O3 O4 O8
        - K7 K10 K12 R3 R7 R12 B2 B5 B13 O2 O9 O12 O13 J
      pool: >-
        R8 R2 K13 O13 B7 R6 R4 O6 B12 K8 R10 O12 B9 K2 K5 B6 B4 R13 B3 R13 K9 O3 O11 K6 K6 R2 O4 R1 B5 O2 B13 R6
        O11 B3 B6 O5 K3 B1 R3 O8 B11 R5 K9 R11 K11 O5 K4 B8 K12 R9 R7 R4 O1 K10 O7 O6 B8 K1 B2 K11 K7 O9 O10 B10
      turn: 0
      moves:
        - title: {en: The joker is an 11 and makes the opening 30, ko: 조커가 11이 되어 합 30으로 등록한다}
          clauses: ["3.1", "2.1d"]
          action: {type: play, table_after: R9 R10 J}
          expect: {legal: true, opened: true}

        - title: {en: The red 11 cannot free the joker on the opening turn, ko: 등록하는 턴에는 빨강 11로 조커를 빼낼 수 없다}
          clauses: ["3.4"]
          action: {type: play, table_after: R9 R10 R11 | B9 B10 B11 | O3 O4 J}
          expect: {legal: false, reason: opening-moves-joker}
          unless:
            - {opening_turn: continues, expect: {legal: true, opened: true}}

        - title: {en: The player opens and leaves the joker alone, ko: 조커는 그대로 두고 등록한다}
          clauses: ["2.1e"]
          action: {type: play, table_after: R9 R10 J | B9 B10 B11 | K8 R8 O8}
          expect: {legal: true, opened: true}

        - title: {en: The third player opens and saves a joker for later, ko: 세 번째 게임자는 조커를 아껴 두고 등록한다}
          clauses: ["2.1"]
          action: {type: play, table_after: R9 R10 J | B9 B10 B11 | K8 R8 O8 | K12 R12 O12}
          expect: {legal: true, opened: true}

        - title: {en: The first player adds a blue 12 and lays a low run, ko: 첫 게임자가 파랑 12를 붙이고 낮은 연속을 내려놓는다}
          clauses: ["2.2"]
          action: {type: play, table_after: R9 R10 J | B9 B10 B11 B12 | K8 R8 O8 | K12 R12 O12 | K2 K3 K4}
          expect: {legal: true}

        - title: {en: The freed joker cannot go to the rack, ko: 빼낸 조커를 받침대로 가져갈 수는 없다}
          clauses: ["3.3"]
          action: {type: play, table_after: R9 R10 R11 | B9 B10 B11 B12 | K8 R8 O8 | K12 R12 O12 | K2 K3 K4 K5}
          expect: {legal: false, reason: joker-taken}

        - title: {en: The red 11 frees the joker for an orange run, ko: 빨강 11로 빼낸 조커를 주홍 연속에 쓴다}
          clauses: ["3.3"]
          action: {type: play, table_after: R9 R10 R11 | B9 B10 B11 B12 | K8 R8 O8 | K12 R12 O12 | K2 K3 K4 K5 | O3 O4 J}
          expect: {legal: true}

        - title: {en: Two runs grow by one tile each, ko: 두 연속에 타일을 하나씩 붙인다}
          clauses: ["2.2"]
          action:
            type: play
            table_after: R9 R10 R11 | B9 B10 B11 B12 B13 | K8 R8 O8 | K12 R12 O12 | K2 K3 K4 K5 | O2 O3 O4 J
          expect: {legal: true}

        - title: {en: A single 1 is enough for a turn, ko: 1 하나만 내려놓아도 한 턴이 된다}
          clauses: ["2.2"]
          action:
            type: play
            table_after: R9 R10 R11 | B9 B10 B11 B12 B13 | K8 R8 O8 | K12 R12 O12 | K2 K3 K4 K5 | O1 O2 O3 O4 J
          expect: {legal: true}

        - title: {en: The game ends and the saved joker costs its holder 50, ko: 게임이 끝나고 아껴 둔 조커는 벌점 50점이 된다}
          clauses: ["4.2", "2.5", "6.1"]
          action:
            type: play
            table_after: R9 R10 R11 R12 | B9 B10 B11 B12 B13 | K8 R8 O8 | K12 R12 O12 | K2 K3 K4 K5 | O1 O2 O3 O4 J | K1 R1 B1
          expect: {legal: true, result: {winners: [1], scores: [-46, 152, -106]}}
          unless:
            - {joker_penalty: 30, expect: {legal: true, result: {winners: [1], scores: [-46, 132, -86]}}}
