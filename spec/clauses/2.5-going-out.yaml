# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.5"
  source: rulebook
  title: {en: Going out, ko: 타일을 모두 내려놓기}
  statement:
    - en: A player whose legal play leaves their rack empty calls "Rummikub" and has won.
      ko: 규칙에 맞게 타일을 내려놓아 받침대를 비운 게임자는 "루미큐브"를 외치고 승자가 됩니다.
    - en: The game stops there. Nobody has another turn, and clause 6.1 gives the scores.
      ko: 게임은 그 자리에서 끝납니다. 누구에게도 턴이 더 돌아가지 않으며, 점수는 6.1항에 따라 계산합니다.
  questions:
    - id: winning
      question:
        en: Who wins? Do the others play on?
        ko: 어떻게 하면 이기나요? 남은 사람은 계속하나요?
      answer:
        en: Lay your last tile, with every set valid, and call "Rummikub". The game ends at once, and the others count their racks.
        ko: 세트가 모두 올바르게 마지막 타일을 내려놓고 "루미큐브"를 외치면 이깁니다. 게임은 바로 끝나고 나머지는 남은 타일을 셉니다.
      also_asked:
        en: >-
          How do I win? Who wins the game? What is the goal or object of the game? When is the game over?
          I got rid of all my tiles, what now? Does everyone get one more turn after someone goes out?
          Do we continue for second place? How do I finish? How do you win? One person is out, do the rest carry on?
          Is the first to empty their rack the winner? What is the aim? How does the game end?
          My rack is empty, is that it? Do the others get a last go to catch up? What is the point of the game?
          Does play stop when the first person finishes? Do we play for second and third?
          A player went out but one set on the table is illegal.
          I laid all my tiles but the board isn't valid, did I win? Do I need a last tile to discard?
          Can I go out by adding to other sets? Do I win by points or by finishing first?
          Can I play my tiles after she has gone out?
        ko: >-
          누가 이기나요? 승리 조건이 뭐야? 게임은 언제 끝나요? 패 다 털면 끝이야?
          한 명이 다 내면 나머지는 계속해서 2등 정해? 게임 목표가 뭐예요? 먼저 다 내려놓으면 이기는 거야?
          어떻게 해야 이겨? 한 명 끝나면 바로 종료야? 꼴찌 나올 때까지 해? 다 냈는데 이제 어떻게 돼?
          1등 나오면 나머지도 한 턴 더 해? 이기는 방법. 종료 조건이 뭐야? 먼저 다 없애면 이기는 거 맞죠?
          다 냈는데 바닥에 틀린 게 있으면 승리 인정돼? 붙이기로 끝내도 돼? 누가 끝내면 내 패 더 못 내?
          손 다 비우면 승리야?

    - id: the-call
      question:
        en: I forgot to call "Rummikub". Have I still won?
        ko: "\"루미큐브\"를 외치지 않았어요. 그래도 이긴 건가요?"
      answer:
        en: The rulebook has the winner call it, but names no penalty for forgetting, or for calling too soon. Ask the referee, or agree.
        ko: 규칙서에는 외친다고 되어 있지만, 잊거나 너무 일찍 외쳤을 때의 벌칙은 없습니다. 심판에게 묻거나 합의하세요.
      silent: true
      also_asked:
        en: >-
          Do I have to say Rummikub when I go out? What do I shout when I finish?
          Is there a penalty for not announcing it? He yelled Rummikub but had a wrong set.
          Do you have to call out when you win? Does it count if she didn't say Rummikub? What do you say when you win?
          I went out silently. She called it too early by mistake. Is it like Uno where you must call?
          Why do people shout the name of the game? False call of Rummikub.
        ko: >-
          끝날 때 루미큐브라고 꼭 말해야 돼? 다 내고 안 외치면 어떻게 돼요? 외치는 걸 깜빡했어. 이기면 뭐라고 외쳐?
          루미큐브 외쳤는데 조합이 틀렸어요. 루미큐브 안 외치면 무효야? 말 안 하고 끝내면 벌칙 있어?
          다 털고 뭐라고 말해? 구호 안 하면 승리 취소야? 루미큐브 선언 필수야? 패 남았는데 루미큐브 외쳤어.
          꼭 소리 내서 말해야 해?

    - id: last-joker
      question:
        en: Can my last tile be a joker?
        ko: 마지막 타일로 조커를 내도 되나요?
      answer:
        en: "Yes. The rulebook treats the last tile like any other: it only has to fit a valid set."
        ko: 됩니다. 마지막 타일이라고 다른 규칙은 없으며, 올바른 세트에 들어가기만 하면 됩니다.
      also_asked:
        en: >-
          Can I go out with a joker? Can I win by finishing on a joker?
          I only have a joker left, can I play it on its own? Is it OK to end the game with a joker as my final tile?
          Can I finish with a wild? All I have left is the smiley. He won by adding a joker.
          Is it illegal to end on a joker?
        ko: >-
          조커로 끝내도 돼? 조커 하나 남았는데 붙이고 이길 수 있어요? 조커로 마무리해도 되나? 마지막 패가 조커여도 돼?
          조커로 나도 돼? 막판에 조커 내고 끝내기 가능? 마지막 한 장이 조커야.

scenarios:
  # The turn that empties the rack
  - id: turn-lays-the-last-tile
    title:
      en: The last tile of a rack is laid like any other
      ko: 받침대의 마지막 타일도 다른 타일과 똑같이 내려놓는다
    catches: failing on an empty rack, or keeping a tile back for a discard
    example: true
    check_turn: {opened: true, table: R5 R6 R7, rack: R8, table_after: R5 R6 R7 R8}
    expect: {legal: true}

  - id: turn-lays-a-joker-last
    title:
      en: A joker may be the last tile
      ko: 조커를 마지막 타일로 내려놓아도 된다
    catches: measuring progress in points, or forbidding a joker as the last tile
    check_turn: {opened: true, table: R1 R2 R3, rack: J, table_after: R1 R2 R3 J}
    expect: {legal: true}

  - id: turn-goes-out-with-new-sets
    title:
      en: A whole rack may go down at once as new sets
      ko: 받침대의 타일 전부를 새 세트로 한 번에 내려놓을 수 있다
    catches: limiting the tiles or the sets of one turn
    check_turn: {opened: true, table: R5 R6 R7, rack: K2 B2 O2 B9 B10 B11, table_after: R5 R6 R7 | K2 B2 O2 | B9 B10 B11}
    expect: {legal: true}

  - id: turn-goes-out-by-rearranging
    title:
      en: The last two tiles may borrow a third from the table
      ko: 마지막 두 타일은 테이블의 타일을 빌려 세트를 이룰 수 있다
    catches: refusing a rearrangement on the turn that empties the rack
    check_turn: {opened: true, table: R5 R6 R7 R8, rack: K8 B8, table_after: R5 R6 R7 | R8 K8 B8}
    expect: {legal: true}

  - id: turn-goes-out-with-a-pair
    title:
      en: An empty rack does not make two tiles a set
      ko: 받침대를 비웠다고 두 타일이 세트가 되지는 않는다
    clauses: ["0.2"]
    catches: declaring the win before checking the sets
    neighbour: turn-goes-out-by-rearranging
    example: true
    check_turn: {opened: true, table: R5 R6 R7 R8, rack: K8 B8, table_after: R5 R6 R7 R8 | K8 B8}
    expect: {legal: false, reason: group-too-short}

  - id: turn-goes-out-leaving-a-broken-set
    title:
      en: The winning turn must leave the old sets valid too
      ko: 마지막 턴에도 원래 있던 세트를 올바르게 남겨야 한다
    clauses: ["0.4"]
    catches: checking only the sets that took the last tiles
    neighbour: turn-goes-out-by-rearranging
    check_turn: {opened: true, table: R6 R7 R8, rack: K8 B8, table_after: R6 R7 | R8 K8 B8}
    expect: {legal: false, reason: run-too-short}

  - id: opening-goes-out
    title:
      en: All 14 tiles may go down as the opening
      ko: 타일 14개를 모두 내려놓으며 등록할 수 있다
    clauses: ["2.1"]
    catches: requiring an earlier opening before a player may go out
    check_turn:
      opened: false
      rack: K1 K1 R1 R1 B1 B1 O1 O1 K4 K4 R4 R4 B4 O4
      table_after: K1 R1 B1 O1 | K1 R1 B1 O1 | K4 R4 B4 | K4 R4 O4
    expect: {legal: true}

  - id: opening-goes-out-too-low
    title:
      en: A whole rack worth 26 is still short of the opening's 30
      ko: 받침대를 다 비워도 합이 26이면 등록에 필요한 30에 못 미친다
    clauses: ["2.1"]
    catches: declaring the win before counting the opening
    neighbour: opening-goes-out
    check_turn:
      opened: false
      rack: K1 K1 R1 R1 B1 B1 O1 O1 K3 K3 R3 R3 B3 O3
      table_after: K1 R1 B1 O1 | K1 R1 B1 O1 | K3 R3 B3 | K3 R3 O3
    expect: {legal: false, reason: opening-too-low}

  # The end of the game
  - id: game-ends-on-the-last-tile
    title:
      en: The play that empties a rack ends the game
      ko: 받침대를 비우는 순간 게임이 끝난다
    clauses: ["6.1"]
    catches: waiting for a separate call, or letting the round finish
    rulings: [empty-rack-is-the-call]
    example: true
    step:
      players: [{rack: R8}, {rack: K9 B4}]
      table: R5 R6 R7
      pool: B5 O2
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: true, result: {winners: [0], scores: [13, -13]}}

  - id: game-won-from-the-last-seat
    title:
      en: The winner is the player who went out, in whichever seat
      ko: 어느 자리에 앉았든 받침대를 비운 게임자가 승자다
    clauses: ["6.1"]
    catches: handing the turn on before looking for an empty rack
    rulings: [empty-rack-is-the-call]
    step:
      players: [{rack: K9 B4}, {rack: O1}, {rack: R12 R10}, {rack: K2 B2 O2}]
      table: R5 R6 R7
      pool: B5 O8
      turn: 3
      action: {type: play, table_after: R5 R6 R7 | K2 B2 O2}
    expect: {legal: true, result: {winners: [3], scores: [-13, -1, -22, 36]}}

  - id: game-won-with-a-joker
    title:
      en: A joker laid as the last tile wins, and costs nothing
      ko: 마지막 타일로 조커를 내려놓아도 벌점 없이 이긴다
    catches: measuring progress in points, or scoring the rack as it was before the play
    step:
      players: [{rack: K9 B4}, {rack: J}, {rack: O7}]
      table: R1 R2 R3
      pool: B5 O2
      turn: 1
      action: {type: play, table_after: R1 R2 R3 J}
    expect: {legal: true, result: {winners: [1], scores: [-13, 20, -7]}}

  - id: game-won-by-the-opening
    title:
      en: An opening that takes the whole rack wins at once
      ko: 받침대의 타일을 모두 써서 등록하면 곧바로 이긴다
    clauses: ["2.1"]
    catches: ending an opening turn without looking for an empty rack
    step:
      players: [{rack: K1 K2 K3 K4 K5 K6 K7 R9 B9 O9 B10 B11 B12 B13, opened: false}, {rack: O7 R2}]
      pool: B5 O2
      action: {type: play, table_after: K1 K2 K3 K4 K5 K6 K7 | R9 B9 O9 | B10 B11 B12 B13}
    expect: {legal: true, opened: true, result: {winners: [0], scores: [9, -9]}}

  - id: game-goes-on-with-a-twin-left
    title:
      en: Laying one of two like tiles leaves the other, so the game goes on
      ko: 같은 타일 둘 가운데 하나만 내려놓으면 하나가 남으므로 게임은 계속된다
    catches: removing both copies from the rack, or ending the game with a tile left
    step:
      players: [{rack: R8 R8}, {rack: K9 B4}]
      table: R5 R6 R7
      pool: B5 O2
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: true}

  - id: game-goes-on-with-a-joker-left
    title:
      en: A rack that still holds a joker is not empty
      ko: 조커가 남아 있는 받침대는 빈 것이 아니다
    catches: taking a rack with no numbered tile for an empty one
    step:
      players: [{rack: R8 J}, {rack: K9 B4}]
      table: R5 R6 R7
      pool: B5 O2
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: true}

  - id: game-not-won-by-an-illegal-play
    title:
      en: A last tile that does not fit wins nothing
      ko: 맞지 않는 자리에 마지막 타일을 놓아서는 이길 수 없다
    clauses: ["0.3"]
    catches: declaring the win before checking the sets
    neighbour: game-ends-on-the-last-tile
    step:
      players: [{rack: R9}, {rack: K9 B4}]
      table: R5 R6 R7
      pool: B5 O2
      action: {type: play, table_after: R5 R6 R7 R9}
    expect: {legal: false, reason: run-not-consecutive}

  - id: game-won-early-in-the-last-round
    title:
      en: Going out ends the game though others are still owed a turn
      ko: 다른 게임자의 턴이 남아 있어도 받침대를 비우면 게임이 끝난다
    clauses: ["5.2", "6.1"]
    catches: looking for an empty rack only while the pool has tiles
    rulings: [empty-rack-is-the-call]
    step:
      players: [{rack: K9 B4}, {rack: R8}, {rack: O7}]
      table: R5 R6 R7
      turn: 1
      turns_left: 3
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: true, result: {winners: [1], scores: [-13, 20, -7]}}

  - id: timeout-on-a-winning-table
    title:
      en: A legal table and an empty rack win, even as the time runs out
      ko: 시간이 끝났더라도 테이블이 올바르고 받침대가 비었으면 이긴다
    clauses: ["4.3"]
    catches: looking for an empty rack after a play only
    rulings: [empty-rack-is-the-call, timeout-keeps-sets]
    step:
      players: [{rack: K9 B4}, {rack: R8 R9}]
      table: R5 R6 R7
      pool: B5 O2 K11 B13
      turn: 1
      action: {type: timeout, table_after: R5 R6 R7 R8 R9}
    expect: {legal: true, table: R5 R6 R7 R8 R9, result: {winners: [1], scores: [-13, 13]}}

  # After the end
  - id: game-over-refuses-a-play
    title:
      en: No tile is laid once a player has gone out
      ko: 누군가 받침대를 비운 뒤에는 타일을 내려놓을 수 없다
    catches: accepting a play without checking that the game is still on
    neighbour: draw-nothing-after-a-play
    step:
      players: [{rack: B6 R2}, {rack: ""}]
      table: B3 B4 B5
      pool: K9 O3 R10
      result: {winners: [1], scores: [-8, 8]}
      action: {type: play, table_after: B3 B4 B5 B6}
    expect: {legal: false, reason: game-over}

  - id: game-over-refuses-a-draw
    title:
      en: No tile is drawn once a player has gone out
      ko: 누군가 받침대를 비운 뒤에는 타일을 가져올 수 없다
    catches: checking for the end of the game on plays only
    neighbour: draw-takes-one-tile
    step:
      players: [{rack: K7 R2}, {rack: ""}]
      table: R5 R6 R7
      pool: B5 O2 K11
      result: {winners: [1], scores: [-9, 9]}
      action: {type: draw}
    expect: {legal: false, reason: game-over}

  - id: game-over-refuses-a-pass
    title:
      en: The last round does not go on once a player has gone out
      ko: 누군가 받침대를 비우면 마지막 한 바퀴도 더 이어지지 않는다
    catches: judging the end of the game by the turns left alone
    neighbour: last-round-pass
    step:
      players: [{rack: K2}, {rack: O12}, {rack: ""}]
      table: R5 R6 R7
      turns_left: 2
      result: {winners: [2], scores: [-2, -12, 14]}
      action: {type: pass}
    expect: {legal: false, reason: game-over}

  - id: game-over-refuses-a-timeout
    title:
      en: Nobody runs out of time in a finished game
      ko: 끝난 게임에는 시간 초과가 없다
    catches: leaving the timer running after the game has ended
    neighbour: timeout-idle
    step:
      players: [{rack: K2 B9}, {rack: ""}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      result: {winners: [1], scores: [-11, 11]}
      action: {type: timeout, table_after: R5 R6 R7}
    expect: {legal: false, reason: game-over}

  - id: opening-goes-out-too-low-in-a-game
    title:
      en: A first move that empties the rack is still refused at 26
      ko: 받침대를 비우더라도 합이 26이면 등록할 수 없다
    catches: declaring the win before counting the opening, or counting a 1 high
    step:
      players: [{rack: K1 R1 B1 O1 K1 R1 B1 O1 K3 R3 B3 K3 R3 O3, opened: false}, {rack: K12}]
      pool: O9 B11
      action: {type: play, table_after: K1 R1 B1 O1 | K1 R1 B1 O1 | K3 R3 B3 | K3 R3 O3}
    expect: {legal: false, reason: opening-too-low}
    neighbour: game-won-by-the-opening
