# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.1a"
  source: rulebook
  title: {en: The turn of the opening, ko: 등록하는 턴}
  statement:
    - when: {opening_turn: ends}
      en: >-
        The opening is all that a player does in that turn. Tiles that would fit sets already on the table stay on the
        rack until the player's next turn.
      ko: 등록하는 턴에는 등록만 합니다. 테이블에 있던 세트에 붙일 수 있는 타일이 있어도 자신의 다음 턴까지 기다려야 합니다.
    - when: {opening_turn: continues}
      en: >-
        A player may open and add to other sets in one turn. When it ends, the sets made only of tiles from that player's
        rack must still be worth {opening_points} or more.
      ko: 등록한 턴에 이어서 다른 세트에 타일을 붙일 수 있습니다. 다만 턴을 마쳤을 때 자신의 받침대에서 나온 타일로만 된 세트가 {opening_points}점 이상이어야 합니다.
  questions:
    - id: after-opening
      question:
        en: Can I add to the table or rearrange it in the turn that I open?
        ko: 등록한 턴에 바로 붙이거나 조합해도 되나요?
      answer:
        en: No. The opening ends your turn. Adding and rearranging begin on your next one.
        ko: 안 됩니다. 등록하면 턴이 끝납니다. 붙이기와 숫자 조합은 자신의 다음 턴부터 할 수 있습니다.
      also_asked:
        en: >-
          Can I keep playing right after my initial meld? I just laid my 30, can I add to other sets in the same turn?
          Do I have to wait until my next go after opening? Can I move tiles straight after going down?
          When can I start manipulating the board? Does my turn end once I have opened?
          After my first 30, can I carry on and use the table? When am I allowed to start moving tiles around?
          Can I open and swap a joker in the same turn? She laid her 30 and then started moving everything.
          Once I am down can I immediately add a tile to another run? Do I wait a round after coming out?
          Can I meld and manipulate in one go? Can I tag one on the end in the same go as breaking in?
          I opened with 33, can I also put my 4 on that run? Do I have to stop after my opening?
          Is it the same turn or the next that I can use the table?
        ko: >-
          등록하자마자 다른 데 붙여도 돼? 30 내고 같은 턴에 이어서 더 해도 돼요? 등록하고 바로 바닥 패 건드려도 되나?
          등록한 다음 한 바퀴 기다려야 해? 조합은 언제부터 할 수 있어요? 등록하면서 동시에 남의 거에 붙이기 가능?
          등록하면 그 턴은 끝이야? 바닥 패는 언제부터 쓸 수 있어? 등록한 턴에 조커 바꿔도 돼?
          30 내고 그 차례에 바닥 거 옮겨도 돼? 등록 직후에 붙이기 되나? 등록하고 곧바로 하나 더 얹어도 됨?
          등록과 조합을 한 턴에. 등록한 턴에 남의 줄에 하나만 더 붙이면 안 돼? 등록하고 나면 바로 끝내야 돼?
          30 깔고 이어서 조합 가능? 등록한 판에 바로 남의 거 써도 됨?

scenarios:
  - id: opening-keeps-a-fitting-tile
    title: {en: The player opens and keeps the tile that fits the table, ko: 등록만 하고 테이블에 붙일 타일은 남겨 둔다}
    catches: refusing an opening because the table is not empty
    example: true
    check_turn: {opened: false, table: R4 R5 R6, rack: K10 B10 O10 R7 K2, table_after: R4 R5 R6 | K10 B10 O10}
    expect: {legal: true}

  - id: opening-then-extends-a-run
    title: {en: A tile cannot join a table run in the turn of the opening, ko: 등록하는 턴에는 테이블의 연속에 타일을 붙일 수 없다}
    catches: treating the player as opened as soon as the points are down
    example: true
    check_turn: {opened: false, table: R4 R5 R6, rack: K10 B10 O10 R7 K2, table_after: R4 R5 R6 R7 | K10 B10 O10}
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-keeps-a-fitting-tile
    unless:
      - opening_turn: continues
        title: {en: Once the 10s have opened the 7 may join the run, ko: 10 세 개로 등록했으므로 7을 연속에 붙일 수 있다}
        expect: {legal: true}

  - id: opening-then-extends-a-run-downwards
    title: {en: The low end of a table run is closed in that turn too, ko: 등록하는 턴에는 연속의 앞쪽에도 붙일 수 없다}
    catches: looking for added tiles only at the end of a run
    check_turn: {opened: false, table: R4 R5 R6, rack: K10 B10 O10 R3 K2, table_after: K10 B10 O10 | R3 R4 R5 R6}
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-keeps-a-fitting-tile
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-then-completes-a-group
    title: {en: A fourth colour cannot join a table group in that turn, ko: 등록하는 턴에는 테이블의 그룹에 네 번째 색을 붙일 수 없다}
    catches: guarding the table's runs but not its groups
    check_turn: {opened: false, table: K3 R3 B3, rack: R9 R10 R11 O3 K7, table_after: K3 R3 B3 O3 | R9 R10 R11}
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-made-earlier-frees-the-table
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-made-earlier-frees-the-table
    title: {en: A player who opened earlier may lay a set and add to another, ko: 이미 등록했다면 새 세트를 내려놓고 다른 세트에도 붙일 수 있다}
    clauses: ["2.2"]
    catches: applying the opening's limits to every turn that lays a new set
    check_turn: {opened: true, table: K3 R3 B3, rack: R9 R10 R11 O3 K7, table_after: K3 R3 B3 O3 | R9 R10 R11}
    expect: {legal: true}

  - id: opening-then-adds-own-joker
    title: {en: The player's joker cannot join a table set in that turn, ko: 등록하는 턴에는 자신의 조커도 테이블의 세트에 붙일 수 없다}
    catches: ignoring jokers when checking that the table's sets are unchanged
    check_turn: {opened: false, table: R4 R5 R6, rack: K10 B10 O10 J K2, table_after: R4 R5 R6 J | K10 B10 O10}
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-keeps-a-fitting-tile
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-then-extends-one-twin
    title: {en: One of two equal table runs cannot be extended in that turn, ko: 똑같은 연속이 둘 있어도 등록하는 턴에는 그중 하나에 붙일 수 없다}
    catches: checking that each old set is still there without counting its copies
    check_turn:
      opened: false
      table: R4 R5 R6 | R4 R5 R6
      rack: K10 B10 O10 R7 K2
      table_after: R4 R5 R6 | R4 R5 R6 R7 | K10 B10 O10
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-beside-twin-sets
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-beside-twin-sets
    title: {en: Two equal runs on the table do not hinder an opening, ko: 테이블에 똑같은 연속이 둘 있어도 등록할 수 있다}
    catches: taking the second of two equal table sets for a changed one
    check_turn:
      opened: false
      table: R4 R5 R6 | R4 R5 R6
      rack: K10 B10 O10 R7 K2
      table_after: R4 R5 R6 | R4 R5 R6 | K10 B10 O10
    expect: {legal: true}

  - id: opening-then-extends-on-a-full-table
    title: {en: A large opening does not unlock any set on the table, ko: 점수가 넉넉한 등록이라도 테이블의 어느 세트에도 붙일 수 없다}
    catches: comparing only the first or the last of the table's sets
    check_turn:
      opened: false
      table: K1 K2 K3 | B5 R5 O5 | O7 O8 O9 | B1 B2 B3 | K6 R6 B6
      rack: K13 R13 B13 R10 R11 R12 O10 K8
      table_after: K1 K2 K3 | B5 R5 O5 | O7 O8 O9 O10 | B1 B2 B3 | K6 R6 B6 | K13 R13 B13 | R10 R11 R12
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-on-a-full-table
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-on-a-full-table
    title: {en: An opening may go on with a second set after it has the points, ko: 점수를 채운 뒤에 내려놓는 두 번째 세트도 등록에 포함된다}
    clauses: ["2.1e"]
    catches: ending the turn at the first set that reaches the minimum
    check_turn:
      opened: false
      table: K1 K2 K3 | B5 R5 O5 | O7 O8 O9 | B1 B2 B3 | K6 R6 B6
      rack: K13 R13 B13 R10 R11 R12 O10 K8
      table_after: K1 K2 K3 | B5 R5 O5 | O7 O8 O9 | B1 B2 B3 | K6 R6 B6 | K13 R13 B13 | R10 R11 R12
    expect: {legal: true}

  - id: opening-then-goes-out-on-the-table
    title: {en: Even a last tile cannot join a table set in that turn, ko: 마지막 타일이어도 등록하는 턴에는 테이블의 세트에 붙일 수 없다}
    catches: declaring a win on an empty rack before checking the opening
    check_turn: {opened: false, table: R4 R5 R6, rack: K10 B10 O10 R7, table_after: R4 R5 R6 R7 | K10 B10 O10}
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-empties-the-rack
    unless:
      - {opening_turn: continues, expect: {legal: true}}

  - id: opening-empties-the-rack
    title: {en: An opening may use every tile on the rack, ko: 받침대의 타일을 모두 써서 등록할 수 있다}
    clauses: ["2.5"]
    catches: refusing to let a player go out on the opening
    check_turn: {opened: false, table: R4 R5 R6, rack: K10 B10 O10 R10, table_after: R4 R5 R6 | K10 B10 O10 R10}
    expect: {legal: true}

  - id: opening-hands-the-turn-on
    title: {en: After the last seat opens it is the first seat's turn, ko: 마지막 자리의 게임자가 등록하면 첫째 자리로 턴이 넘어간다}
    catches: giving the player another move after the opening, or a tile from the pool
    step:
      players: [{rack: K7 R2}, {rack: B6 O1}, {rack: K9 B8}, {rack: K10 B10 O10 R7 K1 K2 K6 R1 B2 B4 B13 O3 O8 O13, opened: false}]
      table: R4 R5 R6
      pool: O7 B3 K13
      turn: 3
      action: {type: play, table_after: R4 R5 R6 | K10 B10 O10}
    expect: {legal: true, opened: true, turn: 0}

  - id: opening-then-extends-in-a-game
    title: {en: A move that opens and adds to a table run is refused, ko: 등록하면서 테이블의 연속에 타일을 붙이는 것은 인정되지 않는다}
    catches: setting the opened flag before the rest of the move is checked
    step:
      players: [{rack: K10 B10 O10 R7 K1 K2 K6 R1 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R2}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 R7 | K10 B10 O10}
    expect: {legal: false, reason: opening-ends-turn}
    neighbour: opening-hands-the-turn-on
    unless:
      - {opening_turn: continues, expect: {legal: true, opened: true}}

  - id: opening-with-all-fourteen-wins
    title: {en: Laying all 14 tiles as the opening wins the game, ko: 타일 14개를 모두 내려놓으며 등록하면 바로 이긴다}
    clauses: ["2.5"]
    catches: handing the turn on after an opening without looking for an empty rack
    rulings: [empty-rack-is-the-call]
    step:
      players: [{rack: K1 K2 K3 K4 K5 B7 B8 B9 B10 B11 K12 R12 B12 O12, opened: false}, {rack: K7 R2}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 | K1 K2 K3 K4 K5 | B7 B8 B9 B10 B11 | K12 R12 B12 O12}
    expect: {legal: true, opened: true, result: {winners: [0], scores: [9, -9]}}

  - id: opening-then-adds-a-joker-in-a-game
    title:
      en: A move that opens and adds a joker to a table group is refused
      ko: 등록하면서 테이블의 그룹에 조커를 붙이는 것은 인정되지 않는다
    catches: guarding only the first set, only runs, or only against numbered tiles
    step:
      players: [{rack: R9 R10 R11 J R13 K8 O12 B1 R2 B7 K5 O6 R8 O1, opened: false}, {rack: K12}]
      table: K1 K2 K3 | K4 B4 O4
      pool: O9 B11
      action: {type: play, table_after: K1 K2 K3 | K4 B4 O4 J | R9 R10 R11}
    expect: {legal: false, reason: opening-ends-turn}
    unless:
      - {opening_turn: continues, expect: {legal: true, opened: true}}
    neighbour: opening-hands-the-turn-on

  - id: opening-then-extends-one-twin-in-a-game
    title:
      en: A move that opens and extends one of two equal runs is refused
      ko: 등록하면서 똑같은 두 연속 중 하나를 늘리는 것은 인정되지 않는다
    catches: checking that each old set is still there without counting its copies
    step:
      players: [{rack: K10 B10 O10 R7 R13 K8 O12 B1 R2 K1 O4 B7 R10 K5, opened: false}, {rack: K12}]
      table: R4 R5 R6 | R4 R5 R6
      pool: O9 B11
      action: {type: play, table_after: R4 R5 R6 | R4 R5 R6 R7 | K10 B10 O10}
    expect: {legal: false, reason: opening-ends-turn}
    unless:
      - {opening_turn: continues, expect: {legal: true, opened: true}}
    neighbour: opening-hands-the-turn-on
