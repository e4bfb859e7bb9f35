# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  - id: game-going-out
    title:
      en: A short game for two, won by going out
      ko: 받침대를 비워서 이기는 짧은 2인 게임
    clauses: ["2.5"]
    catches: losing track of the racks, the table or the turn in the course of a game
    game:
      racks:
        - K3 K10 K11 K12 K13 R3 R5 R9 B3 B6 B7 B8 O3 O9
        - K1 K5 K9 R2 R6 R7 R8 R11 B1 B9 B12 O2 O5 O12
      pool: >-
        O9 J R12 B1 O2 O11 B11 K12 K4 R12 B13 R6 B5 R5 B9 K2 B13 R13 O3 K5 O6 K7 O7 K7 B6 B4 O12 K2 B5 O8 B8 O1
        B3 O5 O4 O6 B11 O10 K9 K8 K8 B12 O1 B10 O13 O8 R9 B10 J O11 K6 K10 K3 K6 R1 R10 K1 R4 R7 K13 B2 B2 R4 R8
        O7 O4 O13 K4 R3 R10 R13 B4 R2 O10 R1 R11 K11 B7
      turn: 0
      moves:
        - title: {en: The blue run is worth only 21 and cannot open, ko: 파랑 연속은 합이 21뿐이어서 등록할 수 없다}
          clauses: ["2.1"]
          action: {type: play, table_after: B6 B7 B8}
          expect: {legal: false, reason: opening-too-low}

        - title: {en: The black run opens with 33, ko: 합이 33인 검정 연속으로 등록한다}
          clauses: ["2.1"]
          action: {type: play, table_after: K10 K11 K12}
          expect: {legal: true, opened: true}

        - title: {en: The other player draws in place of opening, ko: 상대는 등록하는 대신 타일을 가져온다}
          clauses: ["2.3", "2.1"]
          action: {type: draw}
          expect: {legal: true, draws: O9}

        - title: {en: Sets of any value may follow the opening, ko: 등록한 뒤에는 합이 얼마든 내려놓을 수 있다}
          clauses: ["2.2"]
          action: {type: play, table_after: K10 K11 K12 K13 | R3 B3 O3 | B6 B7 B8}
          expect: {legal: true}

        - title: {en: The drawn 9 completes an opening of two sets, ko: 가져온 9로 두 세트를 갖춰 등록한다}
          clauses: ["2.1e"]
          action: {type: play, table_after: K10 K11 K12 K13 | R3 B3 O3 | B6 B7 B8 | R6 R7 R8 | K9 B9 O9}
          expect: {legal: true, opened: true}

        - title: {en: Two tiles join sets that are already on the table, ko: 테이블에 있던 세트에 타일 두 개를 붙인다}
          clauses: ["2.2"]
          action: {type: play, table_after: K10 K11 K12 K13 | K3 R3 B3 O3 | B6 B7 B8 | R5 R6 R7 R8 | K9 B9 O9}
          expect: {legal: true}

        - title: {en: The red 5 leaves its run to make a group, ko: 빨강 5를 연속에서 떼어 그룹을 만든다}
          clauses: ["0.4"]
          action: {type: play, table_after: K10 K11 K12 K13 | K3 R3 B3 O3 | B6 B7 B8 | R6 R7 R8 | K9 B9 O9 | K5 R5 O5}
          expect: {legal: true}

        - title: {en: The leader holds two 9s back and draws a joker, ko: 앞서 가는 게임자가 9 두 개를 아껴 두고 조커를 가져온다}
          clauses: ["2.3"]
          action: {type: draw}
          expect: {legal: true, draws: J}

        - title: {en: The other player draws too, ko: 상대도 타일을 가져온다}
          clauses: ["2.3"]
          action: {type: draw}
          expect: {legal: true, draws: R12}

        - title: {en: The last three tiles win the 53 points on the other rack, ko: 마지막 세 타일을 내려놓고 상대 받침대의 53점을 얻는다}
          clauses: ["2.5", "6.1"]
          action:
            type: play
            table_after: K10 K11 K12 K13 | K3 R3 B3 O3 | B6 B7 B8 | R6 R7 R8 | K9 B9 O9 | K5 R5 O5 | R9 O9 J
          expect: {legal: true, result: {winners: [0], scores: [53, -53]}}
