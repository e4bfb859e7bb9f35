# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  - id: game-empty-pool
    title:
      en: A slow game for four that outlasts the pool
      ko: 타일더미가 바닥날 때까지 가는 느린 4인 게임
    clauses: ["5.2"]
    catches: losing track of the pool, or of the turns that are left once it is empty
    game:
      racks:
        - K2 K5 K11 K12 K13 R1 R4 R7 B2 B5 B9 O3 O6 O8
        - K1 K4 K7 R2 R5 R9 R10 B3 B6 B10 O1 O4 O10 O12
        - K3 K6 K8 R3 R6 R12 B1 B7 B11 B12 B13 O2 O5 O9
        - K1 K9 K10 R2 R8 R11 R13 B3 B4 B8 O7 O11 O12 O13
      pool: >-
        K9 R13 B6 O7 B10 K4 O13 R5 O2 B12 R8 K12 O4 B1 O11 K6 J O9 K3 R11 B13 R12 B8 K10 O1 R7 B4 K7 O5 R1 K8
        B11 R3 O6 R9 K13 B5 R10 O3 K11 B7 R4 B9 O8 K2 O10 R6 J K5 B2
      turn: 0
      moves:
        - title: {en: The first player opens with 36, ko: 첫 게임자가 합 36으로 등록한다}
          clauses: ["2.1"]
          action: {type: play, table_after: K11 K12 K13}
          expect: {legal: true, opened: true}

        - title: {en: The second player opens with three 10s, ko: 두 번째 게임자가 10 세 개로 등록한다}
          clauses: ["2.1"]
          action: {type: play, table_after: K11 K12 K13 | R10 B10 O10}
          expect: {legal: true, opened: true}

        - title: {en: The third player opens with a blue run, ko: 세 번째 게임자가 파랑 연속으로 등록한다}
          clauses: ["2.1"]
          action: {type: play, table_after: K11 K12 K13 | R10 B10 O10 | B11 B12 B13}
          expect: {legal: true, opened: true}

        - title: {en: All four have opened in the first round, ko: 첫 바퀴에 네 명이 모두 등록했다}
          clauses: ["2.1"]
          action: {type: play, table_after: K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13}
          expect: {legal: true, opened: true}

        # Second round: 50 tiles in the pool.
        - title: {en: Two 2s find no third in time and cost 3 tiles, ko: 2 두 개의 짝을 제때 찾지 못해 타일 3개를 받는다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K2 B2}
          expect: {legal: true, draws: K9 R13 B6}

        - title: {en: Drawing in time costs only one tile, ko: 시간 안에 가져오면 타일은 하나만 는다}
          clauses: ["2.3"]
          action: {type: draw}
          expect: {legal: true, draws: O7}

        - title: {en: Two 3s are no set and go back, ko: 3 두 개는 세트가 아니어서 도로 가져간다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K3 R3}
          expect: {legal: true, draws: B10 K4 O13}

        - title: {en: The black 9 and 10 stay while the two 8s go back, ko: 검정 9와 10은 남고 8 두 개는 돌아간다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | R8 B8}
          expect: {legal: true, table: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13, draws: R5 O2 B12}
          unless:
            - {timeout_table: restore, expect: {legal: true, draws: R5 O2 B12}}

        # Third round: 40 tiles.
        - title: {en: Time runs out with the table untouched and costs 3 tiles, ko: 테이블에 손대지 않은 채 시간이 끝나 타일 3개를 받는다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13}
          expect: {legal: true, draws: R8 K12 O4}
          unless:
            - {idle_timeout: one-tile, expect: {legal: true, draws: R8}}

        - title: {en: The borrowed black 9 returns to its run, ko: 빌려 온 검정 9는 원래 연속으로 돌아간다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K9 R9}
          expect: {legal: true, draws: B1 O11 K6}

        - title: {en: The third player draws a joker, ko: 세 번째 게임자가 조커를 가져온다}
          clauses: ["2.3"]
          action: {type: draw}
          expect: {legal: true, draws: J}

        - title: {en: Two lone red tiles go back to the rack, ko: 따로 놓인 빨강 타일 두 개는 받침대로 돌아간다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | R11 | R13}
          expect: {legal: true, draws: O9 K3 R11}

        # Fourth round: 30 tiles.
        - title: {en: The first player draws a blue 13, ko: 첫 게임자가 파랑 13을 가져온다}
          clauses: ["2.3"]
          action: {type: draw}
          expect: {legal: true, draws: B13}

        - title: {en: The finished group of 1s stays, ko: 완성한 1 그룹은 남는다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | K4 O4}
          expect: {legal: true, table: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1, draws: R12 B8 K10}
          unless:
            - {timeout_table: restore, expect: {legal: true, draws: R12 B8 K10}}

        - title: {en: A joker that was not fitted goes back to its owner, ko: 맞추지 못한 조커는 주인에게 돌아간다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | R12 J}
          expect: {legal: true, draws: O1 R7 B4}

        - title: {en: A run in two colours is no set and goes back, ko: 두 색이 섞인 연속은 세트가 아니어서 도로 가져간다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | O7 R8 O9}
          expect: {legal: true, draws: K7 O5 R1}

        # Fifth round: 20 tiles.
        - title: {en: A run of two is too short to stay, ko: 두 개뿐인 연속은 테이블에 남을 수 없다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | R7 R8}
          expect: {legal: true, draws: K8 B11 R3}

        - title: {en: The second player draws an orange 6, ko: 두 번째 게임자가 주홍 6을 가져온다}
          clauses: ["2.3"]
          action: {type: draw}
          expect: {legal: true, draws: O6}

        - title: {en: The long orange run is undone to mend the group of 10s, ko: 10 그룹을 되살리려고 긴 주홍 연속을 되돌린다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 | B11 B12 B13 | O9 O10 O11 O12 O13 | K1 B1 O1}
          expect: {legal: true, draws: R9 K13 B5}

        - title: {en: The fourth player draws a red 10, ko: 네 번째 게임자가 빨강 10을 가져온다}
          clauses: ["2.3"]
          action: {type: draw}
          expect: {legal: true, draws: R10}

        # Sixth round: 12 tiles.
        - title: {en: Two 13s find no third in time, ko: 13 두 개의 짝을 제때 찾지 못한다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | R13 B13}
          expect: {legal: true, draws: O3 K11 B7}

        - title: {en: Three tiles that make no set all go back, ko: 세트를 이루지 못한 타일 세 개가 모두 돌아간다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | O11 O12 | R12}
          expect: {legal: true, draws: R4 B9 O8}

        - title: {en: Another penalty leaves three tiles in the pool, ko: 또 벌칙을 받아 타일더미에 세 개만 남는다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | K4 B4}
          expect: {legal: true, draws: K2 O10 R6}

        - title: {en: Nobody passes while the pool has tiles, ko: 타일더미가 남아 있는 동안에는 그냥 턴을 넘길 수 없다}
          clauses: ["5.2"]
          action: {type: pass}
          expect: {legal: false, reason: pool-not-empty}

        - title: {en: The same player draws instead and gets the other joker, ko: 같은 게임자가 대신 타일을 가져오는데 남은 조커가 나온다}
          clauses: ["2.3"]
          action: {type: draw}
          expect: {legal: true, draws: J}

        - title: {en: A penalty takes the last two tiles and starts the last round, ko: 벌칙으로 마지막 두 타일을 받아 마지막 한 바퀴가 시작된다}
          clauses: ["4.3", "5.2"]
          action: {type: timeout, table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | K5 B5}
          expect: {legal: true, draws: K5 B2, turns_left: 4}

        # The last round.
        - title: {en: The next player uses a last turn to shed 33 points, ko: 다음 게임자가 마지막 턴에 33점을 덜어 낸다}
          clauses: ["5.2"]
          action:
            type: play
            table_after: K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | O6 O7 O8 | K4 R4 O4
          expect: {legal: true, turns_left: 3}
          unless:
            - {empty_pool: until-all-pass, expect: {legal: true, turns_left: 4}}

        - title: {en: One joker reaches the table just before the end, ko: 끝나기 직전에 조커 하나를 내려놓는다}
          clauses: ["5.2"]
          action:
            type: play
            table_after: >-
              K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | O6 O7 O8 | K4 R4 O4 |
              R6 R7 J R9 | K2 K3 K4
          expect: {legal: true, turns_left: 2}
          unless:
            - {empty_pool: until-all-pass, expect: {legal: true, turns_left: 4}}

        - title: {en: The holder of the other joker passes, ko: 다른 조커를 가진 게임자는 턴을 넘긴다}
          clauses: ["5.2"]
          action: {type: pass}
          expect: {legal: true, turns_left: 1}

        - title:
            en: The player who took the last tile moves last, and the lowest rack wins the differences
            ko: 마지막 타일을 받은 게임자가 마지막 턴을 하고, 합이 가장 작은 게임자가 차이만큼 얻는다
          clauses: ["5.2", "4.2"]
          action:
            type: play
            table_after: >-
              K9 K10 K11 K12 K13 | R10 B10 O10 | B11 B12 B13 | O11 O12 O13 | K1 B1 O1 | O6 O7 O8 | K4 R4 O4 |
              R6 R7 J R9 | K2 K3 K4 | B5 B6 B7 | K8 R8 O8
          # The racks total 125, 100, 115, and 122 with a joker on top.
          expect: {legal: true, result: {winners: [1], scores: [-25, 112, -15, -72]}}
          unless:
            - {empty_pool: until-all-pass, expect: {legal: true, turns_left: 4}}
            - {joker_penalty: 30, expect: {legal: true, result: {winners: [1], scores: [-25, 92, -15, -52]}}}
