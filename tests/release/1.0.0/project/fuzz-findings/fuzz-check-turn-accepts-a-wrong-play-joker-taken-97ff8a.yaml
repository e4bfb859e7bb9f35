# Found by rummispec fuzz. The reference engine supplied the answer.
format: 1
profile: boxed
scenarios:
  - id: fuzz-check-turn-accepts-a-wrong-play-joker-taken-97ff8a
    title: In check_turn, the engine accepts a wrong play (joker-taken)
    clauses: ['3.3']
    check_turn: {opened: true, table: J O12 O13 | B1 O1 J, rack: B7 B6 B2 B3 O11 O2 O3, table_after: O1 O2 O3 | O11 O12 O13
        | B1 B2 B3 | B6 B7 J}
    expect: {legal: false, reason: joker-taken}
