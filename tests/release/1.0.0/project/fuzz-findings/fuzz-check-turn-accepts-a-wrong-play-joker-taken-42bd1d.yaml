# Found by rummispec fuzz. The reference engine supplied the answer.
format: 1
profile: boxed
scenarios:
  - id: fuzz-check-turn-accepts-a-wrong-play-joker-taken-42bd1d
    title: In check_turn, the engine accepts a wrong play (joker-taken)
    clauses: ['3.3']
    check_turn: {opened: true, table: K4 O4 J | K1 O1 J, rack: O3 K3 K2 O2, table_after: K4 O4 J | O1 O2 O3 | K1 K2 K3}
    expect: {legal: false, reason: joker-taken}
