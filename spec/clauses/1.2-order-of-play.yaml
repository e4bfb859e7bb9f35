# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "1.2"
  source: rulebook
  title: {en: Who starts and who is next, ko: 첫 게임자와 턴 순서}
  statement:
    - en: To choose who starts, everyone turns over one tile, and the first turn belongs to the highest number.
      ko: 모두 타일을 한 개씩 뒤집어 보고, 숫자가 가장 큰 게임자가 먼저 시작합니다.
    - when: {first_draw_tie: redraw}
      en: A tie for the highest number is settled by drawing again.
      ko: 가장 큰 숫자가 여럿이면 다시 뽑아서 가립니다.
    - when: {first_draw_tie: first-seat}
      en: A tie for the highest number goes to one of those seats, such as the first.
      ko: 가장 큰 숫자가 여럿이면 다시 뽑지 않고 그중 한 명(예를 들어 앞자리)이 먼저 합니다.
    - en: From there the turn moves clockwise, one seat at a time, and only the player whose turn it is may act.
      ko: 그 뒤로 턴은 시계 방향으로 한 자리씩 넘어가며, 자기 턴이 된 게임자만 행동할 수 있습니다.
  questions:
    - id: who-starts
      question:
        en: Who goes first?
        ko: 누가 먼저 시작하나요?
      answer:
        en: Everyone turns over one tile, and the highest number starts. Those tiles are then mixed back in.
        ko: 모두 타일을 하나씩 뒤집어 숫자가 가장 큰 사람이 먼저 합니다. 뒤집은 타일은 다시 넣고 섞습니다.
      also_asked:
        en: >-
          Who starts? How do we decide the first player? Does the youngest begin?
          Is it the highest or lowest tile that starts? Do we put back the tile that we drew to see who starts?
          Who gets the first turn? How do you pick who plays first? Who leads off?
          Does the oldest or the dealer go first? How is the starting player chosen? Do we roll a die to begin?
          High tile or low tile goes first? Who kicks off? Do I keep the tile that I picked for deciding the order?
          How do we choose the seating and order?
        ko: >-
          누구부터 해요? 선은 어떻게 정해? 처음에 순서 정하는 방법이 뭐야? 첫 번째로 하는 사람은 가위바위보로 정하나?
          높은 숫자 뽑은 사람이 먼저야? 순서 정할 때 뽑은 타일은 다시 넣어요? 누가 먼저 해? 첫 순서는 누구야?
          선 뽑는 법 알려 줘. 누가 선이야? 막내부터 시작해? 제일 먼저 하는 사람 어떻게 뽑아? 시작 순서 결정 방법.
          큰 수 뽑은 사람이 먼저야 작은 수가 먼저야? 순서 정할 때 뽑은 건 내가 가져? 누가 스타트 끊어? 선공 정하기.

    - id: direction
      question:
        en: Which way does the turn go?
        ko: 턴은 어느 방향으로 도나요?
      answer:
        en: "Clockwise: the player on your left is next."
        ko: 시계 방향입니다. 자기 왼쪽 사람이 다음 차례입니다.
      also_asked:
        en: >-
          Do we play clockwise or anticlockwise? Whose turn is next? Does play pass to the left or the right?
          What is the order of play? Which direction do we go round? Which way round the table? Who goes after me?
          Does it go left or right? Is it counterclockwise? In what order do people take turns?
          Who is next, left or right? After the first player, do we go by highest number or round the table?
        ko: >-
          시계 방향이야 반시계야? 다음 차례는 누구예요? 왼쪽으로 돌아 오른쪽으로 돌아? 진행 순서는 어느 쪽이에요?
          어느 방향으로 돌아가? 내 다음은 누구야? 차례는 어느 쪽으로 넘어가? 도는 방향 알려 줘. 오른쪽 사람이 다음이야?
          두 번째는 누가 해? 숫자 큰 순서대로 해 앉은 순서대로 해?

    - id: first-draw
      question:
        en: In the draw for who starts, what about a tie or a joker?
        ko: 순서를 정하다가 같은 숫자나 조커가 나오면요?
      answer:
        en: The rulebook does not say. We have those who tie for the highest draw again, and count a joker as the highest.
        ko: 규칙서에는 없습니다. 가장 큰 숫자가 같으면 그 사람들끼리 다시 뽑고, 조커는 가장 높은 것으로 봅니다.
      ruling: first_draw_tie
      also_asked:
        en: >-
          Two of us drew the same number to go first. We tied when picking the starting player.
          I picked a joker when deciding who begins. We both got a 12 when picking to see who starts.
          Is the joker highest in the draw for first? Same highest tile in the draw to start, who goes?
          What does a joker count as when choosing the first player? Do we redraw on a tie for first turn?
          I pulled a joker when picking who begins. Equal tiles when choosing who goes first.
        ko: >-
          선 정할 때 둘이 같은 숫자 뽑았어. 먼저 할 사람 뽑는데 비겼어요. 선 뽑기에서 조커 뽑으면 어떻게 돼?
          순서 뽑기에서 숫자가 같으면? 순서 정할 때 조커가 제일 높아? 선 정하는데 동점이야.
          둘 다 13 뽑았는데 누가 먼저? 첫 순서 뽑는데 조커 나옴. 선 뽑기 무승부면 다시 뽑아? 선 정할 때 조커는 몇이야?

    - id: next-game
      question:
        en: Who starts the next game?
        ko: 다음 판은 누가 먼저 하나요?
      answer:
        en: The rulebook has no separate rule for later games. Its only way to choose is the draw for the highest tile.
        ko: 다음 판에 대한 규칙은 따로 없습니다. 규칙서에 있는 방법은 타일을 뽑아 가장 큰 숫자를 가리는 것뿐입니다.
      silent: true
      also_asked:
        en: >-
          Does the winner or the loser go first in the next round? Who begins the second game?
          Do we draw again for each new round? Does the last winner start the new game? Who leads in game two?
          Does the starting player rotate between games? Loser starts? Who goes first in the rematch?
        ko: >-
          두 번째 판은 이긴 사람부터 해? 다음 게임 선은 진 사람이야? 판마다 순서 새로 정해요? 전 판 1등이 먼저 해?
          둘째 판은 누구부터? 꼴찌가 다음 판 먼저 해? 새 판 시작할 때 선은? 다음 라운드 순서는?

    - id: out-of-turn
      question:
        en: Someone played out of turn. Is there a penalty?
        ko: 자기 차례가 아닌데 타일을 냈어요. 벌칙이 있나요?
      answer:
        en: Only the player whose turn it is may act, but the rulebook names no penalty. Ask the referee, or agree to undo the move.
        ko: 자기 턴인 사람만 행동할 수 있지만, 어겼을 때의 벌칙은 규칙서에 없습니다. 심판에게 묻거나 합의해서 되돌리세요.
      silent: true
      also_asked:
        en: >-
          Can I touch the tiles when it is not my turn? We skipped somebody's go by accident.
          Can I play during another player's turn? I went or drew too early, before she had finished.
          He put tiles down when it wasn't his go. Can I move things on the table while someone else is thinking?
          I missed my turn. We missed someone out. Two people went at the same time. She jumped in before I was done.
          We played in the wrong order. Can I get my move ready on the table while I wait?
          The next player drew before I was finished. I thought that it was my go. We forgot whose turn it is.
          Someone went twice. Can I interrupt to play a tile?
        ko: >-
          남의 차례에 타일 만져도 돼? 순서를 착각해서 먼저 해 버렸어요. 실수로 한 사람 차례를 건너뛰었어.
          내 턴 아닐 때 내도 되나요? 자기 순서 아닌데 냈어. 앞사람 안 끝났는데 먼저 뽑았어요. 순서가 꼬였어.
          새치기해서 냈어요. 한 명 빼먹고 돌았어. 기다리는 동안 바닥 미리 만져도 돼?
          내가 안 끝났는데 다음 사람이 뽑았어. 한 사람 건너뛰고 진행해 버렸어. 두 번 연속으로 했어요.
          누구 차례인지 까먹었어. 남 할 때 끼어들어도 돼?

scenarios:
  # The draw for the first turn.
  - id: first-draw-highest-starts
    title:
      en: The 9 is the highest number drawn, so its player starts
      ko: 뽑은 숫자 중 9가 가장 크므로 9를 뽑은 게임자가 시작한다
    catches: starting with the lowest tile, or always with the first seat
    example: true
    first_player: {draws: K4 R7 B9 O2}
    expect: {seats: [2], redraw: false}

  - id: first-draw-first-seat-highest
    title:
      en: A 2 is enough to start when the other player drew a 1
      ko: 상대가 1을 뽑았다면 2로도 먼저 시작한다
    catches: taking seat 0 for no result, or ranking the 1 high like an ace
    first_player: {draws: O2 K1}
    expect: {seats: [0], redraw: false}

  - id: first-draw-last-seat-highest
    title:
      en: The last seat starts, as its 13 beats the 12
      ko: 13이 12보다 크므로 마지막 자리의 게임자가 시작한다
    catches: stopping the comparison one seat early, or comparing colours before numbers
    first_player: {draws: R12 O3 K11 B13}
    expect: {seats: [3], redraw: false}

  - id: first-draw-two-digits
    title:
      en: A 10 beats a 9 and a 2
      ko: 10은 9와 2보다 크다
    catches: comparing the numbers as text
    first_player: {draws: R9 R10 R2}
    expect: {seats: [1], redraw: false}

  - id: first-draw-tie-draws-again
    title:
      en: The two players who drew a 12 draw again
      ko: 12를 뽑은 두 게임자가 다시 뽑는다
    catches: letting two players start, or a player who is not tied
    rulings: [first-draw-tie]
    example: true
    first_player: {draws: R9 K12 B12}
    expect: {seats: [1, 2], redraw: true}
    unless:
      - {first_draw_tie: first-seat, expect: {seats: [1], redraw: false}}

  - id: first-draw-tie-of-twins
    title:
      en: Two copies of one tile are tied, however far apart their players sit
      ko: 똑같은 타일을 뽑은 두 게임자는 떨어져 앉아 있어도 동점이다
    catches: looking a seat up by its tile, or finding ties only between adjacent seats
    rulings: [first-draw-tie]
    first_player: {draws: B8 K3 R5 B8}
    expect: {seats: [0, 3], redraw: true}
    unless:
      - {first_draw_tie: first-seat, expect: {seats: [0], redraw: false}}

  - id: first-draw-tie-of-everyone
    title:
      en: All four drew a 6, so all four draw again
      ko: 네 명 모두 6을 뽑았으므로 모두 다시 뽑는다
    catches: keeping only two of the tied players
    rulings: [first-draw-tie]
    first_player: {draws: K6 R6 B6 O6}
    expect: {seats: [0, 1, 2, 3], redraw: true}
    unless:
      - {first_draw_tie: first-seat, expect: {seats: [0], redraw: false}}

  - id: first-draw-tie-below-the-highest
    title:
      en: A tie between lower tiles does not matter
      ko: 더 작은 숫자끼리의 동점은 상관없다
    catches: drawing again on any tie, or keeping an earlier tie after a higher tile turns up
    rulings: [first-draw-tie]
    first_player: {draws: K5 R5 O11 B5}
    expect: {seats: [2], redraw: false}

  - id: first-draw-joker-against-thirteen
    title:
      en: A joker outranks even a 13
      ko: 조커는 13보다도 높다
    catches: failing on a drawn joker, or treating it differently from one draw to the next
    example: true
    first_player: {draws: K13 J R4}
    expect: {seats: [1], redraw: false}
    unless:
      - joker_first_draw: redraw
        title:
          en: A joker has no number, so its player alone draws again
          ko: 조커에는 숫자가 없으므로 조커를 뽑은 게임자만 다시 뽑는다
        expect: {seats: [1], redraw: true}
      - joker_first_draw: lowest
        title:
          en: A joker has no number, so the 13 starts
          ko: 조커에는 숫자가 없으므로 13을 뽑은 게임자가 시작한다
        expect: {seats: [0], redraw: false}
      - joker_first_draw: thirteen
        title:
          en: The joker stands for a 13, so the two players are tied and draw again
          ko: 조커가 13을 대신하므로 두 게임자가 동점이 되어 다시 뽑는다
        expect: {seats: [0, 1], redraw: true}
      - {joker_first_draw: thirteen, first_draw_tie: first-seat, expect: {seats: [0], redraw: false}}

  - id: first-draw-joker-against-twelve
    title:
      en: A joker in the last seat outranks a 12
      ko: 마지막 자리에서 뽑은 조커가 12보다 높다
    catches: ranking a joker among the numbers, by its place in a list of tiles
    first_player: {draws: B12 O5 J}
    expect: {seats: [2], redraw: false}
    unless:
      - {joker_first_draw: redraw, expect: {seats: [2], redraw: true}}
      - {joker_first_draw: lowest, expect: {seats: [0], redraw: false}}

  - id: first-draw-joker-against-one
    title:
      en: A joker and a 1 are not tied
      ko: 조커와 1은 동점이 아니다
    catches: taking the number that stands for a joker in the program for a 1
    first_player: {draws: J R1}
    expect: {seats: [0], redraw: false}
    unless:
      - {joker_first_draw: redraw, expect: {seats: [0], redraw: true}}
      - {joker_first_draw: lowest, expect: {seats: [1], redraw: false}}

  - id: first-draw-only-jokers
    title:
      en: Two players who both drew a joker are tied, whatever a joker counts
      ko: 두 게임자가 모두 조커를 뽑았다면 조커를 몇으로 치든 동점이다
    catches: failing when no number was drawn
    rulings: [first-draw-tie]
    first_player: {draws: J J}
    expect: {seats: [0, 1], redraw: true}
    unless:
      - {first_draw_tie: first-seat, expect: {seats: [0], redraw: false}}

  - id: first-draw-joker-beside-a-tie
    title:
      en: The joker starts, so the tie below it does not matter
      ko: 조커를 뽑은 게임자가 시작하므로 그 아래의 동점은 상관없다
    catches: settling the tie between numbers before looking at the joker
    first_player: {draws: J R11 B11 K2}
    expect: {seats: [0], redraw: false}
    unless:
      - {joker_first_draw: redraw, expect: {seats: [0], redraw: true}}
      - {joker_first_draw: lowest, expect: {seats: [1, 2], redraw: true}}

  - id: first-draw-both-jokers
    title:
      en: The two players who drew a joker draw again
      ko: 조커를 뽑은 두 게임자가 다시 뽑는다
    catches: handling only the first joker drawn
    rulings: [first-draw-tie]
    first_player: {draws: O13 J K7 J}
    expect: {seats: [1, 3], redraw: true}
    unless:
      - {first_draw_tie: first-seat, expect: {seats: [1], redraw: false}}
      - {joker_first_draw: lowest, expect: {seats: [0], redraw: false}}
      - {joker_first_draw: thirteen, expect: {seats: [0, 1, 3], redraw: true}}

  # The turn goes round.
  - id: order-draw-moves-clockwise
    title:
      en: After a draw, the next seat clockwise is to move
      ko: 타일을 가져오면 시계 방향의 다음 자리로 턴이 넘어간다
    catches: going round the wrong way, or leaving the turn with the player who drew
    step:
      players: [{rack: K2}, {rack: B7}, {rack: O4}, {rack: K9}]
      table: R10 R11 R12
      pool: B1 O8
      turn: 1
      action: {type: draw}
    expect: {legal: true, draws: B1, turn: 2}

  - id: order-play-moves-clockwise
    title:
      en: After a play, the next seat clockwise is to move
      ko: 타일을 내리면 시계 방향의 다음 자리로 턴이 넘어간다
    catches: going round the wrong way after a play, or moving on by two seats
    step:
      players: [{rack: R13 K2}, {rack: R13 B7}, {rack: O4}]
      table: R10 R11 R12
      pool: B1 O8
      action: {type: play, table_after: R10 R11 R12 R13}
    expect: {legal: true, turn: 1}

  - id: order-reaches-the-fourth-seat
    title:
      en: With four players, the fourth seat follows the third
      ko: 네 명이 할 때는 셋째 자리 다음이 넷째 자리다
    catches: going back to the first seat one seat early
    step:
      players: [{rack: K2}, {rack: B7}, {rack: R13 O4}, {rack: K9}]
      table: R10 R11 R12
      pool: B1 O8
      turn: 2
      action: {type: play, table_after: R10 R11 R12 R13}
    expect: {legal: true, turn: 3}

  - id: order-wraps-with-two-players
    title:
      en: Two players take turns about
      ko: 두 명이 할 때는 턴이 번갈아 돌아온다
    catches: counting seats as if there were always four
    step:
      players: [{rack: K2}, {rack: R13 B7}]
      table: R10 R11 R12
      pool: B1 O8
      turn: 1
      action: {type: play, table_after: R10 R11 R12 R13}
    expect: {legal: true, turn: 0}

  - id: order-wraps-with-three-players
    title:
      en: With three players, the first seat follows the third
      ko: 세 명이 할 때는 셋째 자리 다음이 첫째 자리다
    catches: handing the turn to a seat where nobody sits
    step:
      players: [{rack: K2}, {rack: B7}, {rack: O4}]
      table: R10 R11 R12
      pool: B1 O8
      turn: 2
      action: {type: draw}
    expect: {legal: true, draws: B1, turn: 0}

  - id: order-wraps-with-four-players
    title:
      en: With four players, the first seat follows the fourth
      ko: 네 명이 할 때는 넷째 자리 다음이 첫째 자리다
    catches: counting past the last seat, or wrapping round to seat 1
    step:
      players: [{rack: K2}, {rack: B7}, {rack: O4}, {rack: K9}]
      table: R10 R11 R12
      pool: B1 O8
      turn: 3
      action: {type: draw}
    expect: {legal: true, draws: B1, turn: 0}

  - id: order-pass-moves-clockwise
    title:
      en: After a pass, the next seat clockwise is to move
      ko: 턴을 넘기면 시계 방향의 다음 자리가 이어받는다
    catches: leaving the turn with the player who passed, or not wrapping round after a pass
    clauses: ["5.2"]
    step:
      players: [{rack: K2}, {rack: B7}, {rack: O4}]
      table: R10 R11 R12
      turn: 2
      turns_left: 3
      action: {type: pass}
    expect: {legal: true, turn: 0, turns_left: 2}

  - id: order-timeout-moves-clockwise
    title:
      en: After a timeout, the next seat clockwise is to move
      ko: 시간이 초과되면 시계 방향의 다음 자리로 턴이 넘어간다
    catches: leaving the turn with the player who ran out of time, or not wrapping round after a timeout
    clauses: ["4.3"]
    step:
      players: [{rack: K2 B7}, {rack: O4}, {rack: K2 K9}]
      table: R10 R11 R12
      pool: B1 O8 K5 B3
      turn: 2
      action: {type: timeout, table_after: R10 R11 R12 | K2}
    expect: {legal: true, draws: B1 O8 K5, turn: 0}

  - id: order-includes-unopened-players
    title:
      en: A player who has not opened gets a turn like anyone else
      ko: 등록하지 않은 게임자에게도 똑같이 턴이 돌아온다
    catches: skipping a player who has not opened, or who has nothing to lay
    step:
      players:
        - {rack: K9}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: R13 O4}
      table: R10 R11 R12
      pool: B1 O8
      action: {type: draw}
    expect: {legal: true, draws: B1, turn: 1}

  # Acting out of turn.
  - id: order-play-out-of-turn
    title:
      en: The next player must wait, even with a tile that fits
      ko: 다음 게임자는 맞는 타일이 있어도 자기 턴을 기다려야 한다
    catches: not checking who makes a play
    neighbour: order-play-moves-clockwise
    step:
      players: [{rack: R13 K2}, {rack: R13 B7}, {rack: O4}]
      table: R10 R11 R12
      pool: B1 O8
      action: {type: play, player: 1, table_after: R10 R11 R12 R13}
    expect: {legal: false, reason: not-your-turn}

  - id: order-draw-out-of-turn
    title:
      en: The player who has just moved may not draw in the next player's turn
      ko: 방금 턴을 마친 게임자는 다음 게임자의 턴에 타일을 가져올 수 없다
    catches: not checking who draws, or taking seat 0 for no player given
    neighbour: order-draw-moves-clockwise
    step:
      players: [{rack: K2}, {rack: B7}, {rack: O4}, {rack: K9}]
      table: R10 R11 R12
      pool: B1 O8
      turn: 1
      action: {type: draw, player: 0}
    expect: {legal: false, reason: not-your-turn}

  - id: order-draw-from-across-the-table
    title:
      en: The player opposite may not draw either
      ko: 맞은편 게임자도 남의 턴에 타일을 가져올 수 없다
    catches: checking whose turn it is as if there were only two players
    neighbour: order-draw-moves-clockwise
    step:
      players: [{rack: K2}, {rack: B7}, {rack: O4}, {rack: K9}]
      table: R10 R11 R12
      pool: B1 O8
      turn: 1
      action: {type: draw, player: 3}
    expect: {legal: false, reason: not-your-turn}

  - id: order-pass-out-of-turn
    title:
      en: Only the player to move can pass
      ko: 턴을 넘기는 것도 자기 턴에만 할 수 있다
    catches: not checking who passes
    neighbour: order-pass-moves-clockwise
    step:
      players: [{rack: K2}, {rack: B7}, {rack: O4}]
      table: R10 R11 R12
      turn: 2
      turns_left: 3
      action: {type: pass, player: 1}
    expect: {legal: false, reason: not-your-turn}

  - id: order-timeout-out-of-turn
    title:
      en: Only the player to move can run out of time
      ko: 시간 초과는 자기 턴인 게임자에게만 일어난다
    catches: accepting a timeout without checking whose clock it was
    neighbour: order-timeout-moves-clockwise
    step:
      players: [{rack: K2 B7}, {rack: O4}, {rack: K2 K9}]
      table: R10 R11 R12
      pool: B1 O8 K5 B3
      turn: 2
      action: {type: timeout, player: 0, table_after: R10 R11 R12 | K2}
    expect: {legal: false, reason: not-your-turn}
