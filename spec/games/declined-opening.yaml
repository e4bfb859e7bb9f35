# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  - id: game-declined-opening
    title:
      en: A game for three in which one player waits too long to open
      ko: 한 게임자가 등록을 너무 오래 미루는 3인 게임
    clauses: ["4.1"]
    catches: judging an unopened player by the final rack, and not by the turns that they had
    game:
      racks:
        - K1 K2 K4 K11 R1 R3 R6 R11 B2 B5 B8 B11 O4 O7
        - K5 K7 K8 K9 R5 B1 B2 B3 O5 O8 O9 O10 O11 O12
        - K3 K6 K10 K13 R2 R4 R8 R13 B4 B7 B9 O1 O2 O6
      pool: >-
        R10 K12 O13 B6 O2 B4 O6 B7 R11 R4 O8 B6 O3 O11 B12 B13 B13 R12 R9 K6 B11 B8 R13 K5 K4 O13 B10 R7 K13 R6
        O10 O12 O9 B10 B9 R8 O4 K3 K12 O1 K7 B3 R10 R1 K11 K9 O7 R3 K2 R5 K10 R9 B12 R2 K1 K8 R7 B1 J B5 O3 O5 J
        R12
      turn: 1
      moves:
        - title: {en: The orange run opens with 38, ko: 합이 38인 주홍 연속으로 등록한다}
          clauses: ["2.1"]
          action: {type: play, table_after: O8 O9 O10 O11}
          expect: {legal: true, opened: true}

        - title: {en: A player who holds no set declines nothing by drawing, ko: 세트가 없어서 타일을 가져오는 것은 등록을 미루는 것이 아니다}
          clauses: ["4.1", "2.1"]
          action: {type: draw}
          expect: {legal: true, draws: R10}

        - title: {en: Drawing with three 11s on the rack declines an opening, ko: 11 세 개를 갖고도 타일을 가져오면 등록을 미룬 것이다}
          clauses: ["4.1", "2.1"]
          action: {type: draw}
          expect: {legal: true, draws: K12, declined_opening: true}
          unless:
            - {declining: referee, expect: {legal: true, draws: K12}}

        - title: {en: The only player who has opened lays two more sets, ko: 유일하게 등록한 게임자가 세트 두 개를 더 내려놓는다}
          clauses: ["2.2"]
          action: {type: play, table_after: O8 O9 O10 O11 | K5 R5 O5 | B1 B2 B3}
          expect: {legal: true}

        - title: {en: The third 13 arrives too late for this turn, ko: 세 번째 13이 들어왔지만 이번 턴에는 쓸 수 없다}
          clauses: ["4.1", "2.1"]
          action: {type: draw}
          expect: {legal: true, draws: O13}

        - title: {en: A player who has not opened cannot add to the table, ko: 등록하지 않은 게임자는 테이블에 타일을 붙일 수 없다}
          clauses: ["2.1c"]
          action: {type: play, table_after: O7 O8 O9 O10 O11 | K5 R5 O5 | B1 B2 B3}
          expect: {legal: false, reason: opening-uses-table}

        - title: {en: The same player waits once more, ko: 같은 게임자가 한 번 더 기다린다}
          clauses: ["4.1", "2.1"]
          action: {type: draw}
          expect: {legal: true, draws: B6}

        - title:
            en: The player who waited loses 200, and the one who never had a turn with an opening loses 100
            ko: 등록을 미룬 게임자는 200점을, 등록할 턴이 없었던 게임자는 100점을 잃는다
          clauses: ["4.1", "2.5", "6.1"]
          action: {type: play, table_after: O8 O9 O10 O11 O12 | K5 R5 O5 | B1 B2 B3 | K7 K8 K9}
          expect: {legal: true, result: {winners: [1], scores: [-200, 300, -100]}}
          unless:
            - {declined_opening_penalty: null, expect: {legal: true, result: {winners: [1], scores: [-100, 200, -100]}}}
            - {never_opened_penalty: null, expect: {legal: true, result: {winners: [1], scores: [-200, 311, -111]}}}
            - never_opened_penalty: null
              declined_opening_penalty: null
              expect: {legal: true, result: {winners: [1], scores: [-94, 205, -111]}}
