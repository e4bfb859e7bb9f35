# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
scenarios:
  - id: game-against-the-clock
    title:
      en: A game for two in which the time keeps running out
      ko: 시간 초과가 거듭되는 2인 게임
    clauses: ["4.3"]
    catches: settling every timeout in the same way, whatever lies on the table
    game:
      racks:
        - K6 K8 K9 K10 K11 K12 R2 R3 R4 R7 B5 B13 O1 O5
        - K10 R5 R6 R10 B1 B2 B3 B4 B10 O6 O7 O8 O9 O10
      pool: >-
        O3 B8 R12 B11 O11 K1 R9 K3 B7 B11 R3 R2 B6 O1 K5 B7 K13 B6 R13 O3 O2 B5 K6 B12 O6 R8 K3 J B13 J R6 R12
        O4 R8 B4 R11 O5 B1 O13 K4 B8 R1 O13 O8 K7 B2 K7 R10 K2 O4 O11 O2 R11 R4 K9 R7 K4 B12 O7 K13 R13 K1 K12
        R9 B10 K8 B9 O9 B3 O12 K2 K11 O10 R5 O12 B9 K5 R1
      turn: 0
      moves:
        - title:
            en: The finished run stays as an opening, the two 5s go back, and the penalty is 3 tiles
            ko: 완성한 연속은 등록으로 남고 5 두 개는 돌아가며, 벌칙은 타일 3개다
          clauses: ["4.3", "2.1"]
          action: {type: timeout, table_after: K8 K9 K10 K11 | B5 O5}
          expect: {legal: true, table: K8 K9 K10 K11, draws: O3 B8 R12, opened: true}
          unless:
            - {timeout_table: restore, expect: {legal: true, draws: O3 B8 R12}}

        - title: {en: A play after 45 seconds is too late, ko: 45초에 내려놓으면 늦다}
          clauses: ["2.4"]
          action: {type: play, table_after: K8 K9 K10 K11 | R10 B10 O10, seconds: 45}
          expect: {legal: false, reason: too-late}
          unless:
            - {turn_seconds: 60, expect: {legal: true, opened: true}}

        - title: {en: The 10s already lay finished and so open with no penalty, ko: 10 세 개는 이미 완성되어 있었으므로 벌칙 없이 등록이 된다}
          clauses: ["4.3", "2.1"]
          action: {type: timeout, table_after: K8 K9 K10 K11 | R10 B10 O10}
          expect: {legal: true, table: K8 K9 K10 K11 | R10 B10 O10, opened: true}

        - title:
            en: The black run is put back as it was, and only the red run stays
            ko: 검정 연속은 원래대로 돌려놓고 빨강 연속만 남는다
          clauses: ["4.3"]
          action: {type: timeout, table_after: K9 K10 K11 K12 | K8 B8 | R10 B10 O10 | R2 R3 R4}
          expect: {legal: true, table: K8 K9 K10 K11 | R10 B10 O10 | R2 R3 R4, draws: B11 O11 K1}
          unless:
            - {timeout_table: restore, expect: {legal: true, draws: B11 O11 K1}}

        - title: {en: Seven tiles go down at exactly 40 seconds, ko: 정확히 40초에 타일 일곱 개를 내려놓는다}
          clauses: ["2.4", "2.2"]
          action: {type: play, table_after: K8 K9 K10 K11 | K10 R10 B10 O10 | R2 R3 R4 R5 R6 | B1 B2 B3 B4, seconds: 40}
          expect: {legal: true}

        - title: {en: Thinking for the whole turn costs 3 tiles too, ko: 생각만 하다 시간을 넘겨도 타일 3개를 받는다}
          clauses: ["4.3"]
          action: {type: timeout, table_after: K8 K9 K10 K11 | K10 R10 B10 O10 | R2 R3 R4 R5 R6 | B1 B2 B3 B4}
          expect: {legal: true, draws: R9 K3 B7}
          unless:
            - {idle_timeout: one-tile, expect: {legal: true, draws: R9}}

        - title: {en: The last run lies finished as the time ends and wins, ko: 시간이 끝날 때 마지막 연속이 완성되어 있어 이긴다}
          clauses: ["2.5", "4.3", "6.1"]
          action:
            type: timeout
            table_after: K8 K9 K10 K11 | K10 R10 B10 O10 | R2 R3 R4 R5 R6 | B1 B2 B3 B4 | O6 O7 O8 O9
          expect:
            legal: true
            table: K8 K9 K10 K11 | K10 R10 B10 O10 | R2 R3 R4 R5 R6 | B1 B2 B3 B4 | O6 O7 O8 O9
            result: {winners: [1], scores: [-114, 114]}
