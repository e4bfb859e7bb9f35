# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.1"
  source: rulebook
  title: {en: The opening, ko: 등록}
  statement:
    - en: >-
        A player's first play of the game is the opening, also called the initial meld. It must be made of valid sets
        whose numbers add up to at least {opening_points}.
      ko: 게임에서 처음으로 타일을 내려놓는 것을 등록이라고 합니다. 등록하려면 올바른 세트로 {opening_points}점 이상을 내려놓아야 하며, 타일에 적힌 숫자가 곧 점수입니다.
    - en: A player who has no opening, or would rather save it, takes one tile from the pool instead. That is their whole turn.
      ko: 등록할 수 없거나 등록을 미루고 싶으면 타일더미에서 타일 하나를 가져오는 것으로 턴을 마칩니다.
  questions:
    - id: opening
      question:
        en: What do I need to open, and lay my first tiles?
        ko: 처음 내려놓으려면(등록) 몇 점이 필요한가요?
      answer:
        en: Sets from your own rack whose numbers add up to {opening_points} or more. Every player must make this opening, or initial meld.
        ko: 자기 타일로만 만든 세트의 숫자 합이 {opening_points} 이상이어야 합니다. 이것을 등록이라고 하며, 각자 따로 해야 합니다.
      also_asked:
        en: >-
          How many points do I need to start putting tiles down? What is the initial meld?
          Is exactly 30 enough to open? Can I go down with 29? How do I count the 30 points?
          What is the minimum for the first move? How do I get on the board? Is a tile worth its face value?
          Does everyone have to open? Is 9 10 11 enough to open? Are three 10s enough to start?
          Does it have to be over 30 or is 30 OK? What does opening or coming out mean? What is the 30 rule?
          Is 30 the sum of the numbers? Why can't I put down 1 2 3 first? Explain the thirty rule.
          Does each player need their own 30, or only the first person? Someone else has opened, do I still need 30?
          Do three 9s get me in? Is 11 12 13 enough for my first lay? Is it 30 tiles or 30 points?
          What does it take to enter the game? Is the entry 25, 30 or 50? How do I break in or get started?
          Can I start with 6 7 8 9? What do I need before I can put anything down? Are three 9s enough to come out?
          Is 7 8 9 enough for a first move? What is breaking in? How much do I need to get going?
          Do four 8s make the 30? Do I add the numbers or count the tiles for 30?
          Is there a minimum to lay the first time? Is more than 30 fine? Can I open on my very first turn?
          Why won't they let me put my set down?
        ko: >-
          등록이 뭐야? 등록하려면 몇 점이어야 해? 딱 30이어도 등록 돼요? 29점인데 안 되나? 첫 패 낼 때 조건이 뭐예요?
          30점은 어떻게 계산해? 맨 처음 낼 때 합이 얼마 넘어야 돼? 등록은 어떻게 하는 거예요? 첫 등록 최소 점수 기준은?
          10 10 10이면 등록 돼? 9 10 11로 시작할 수 있어? 30 이상이야 초과야? 30이 숫자 합이에요?
          처음에 1 2 3 내면 왜 안 돼? 30점 규칙 설명해 줘. 다른 사람이 등록했으면 나는 그냥 내도 돼?
          각자 다 30 넘어야 돼? 9 세 개로 등록 되나? 11 12 13이면 첫 패로 충분해? 처음 내려놓는 조건. 등록 뜻이 뭐임?
          서른 넘어야 낼 수 있다는 게 무슨 말이야? 첫 턴에 아무거나 내면 안 돼? 789로 등록 되나요?
          30이 숫자 더한 거 말하는 거야? 8 네 개면 등록 가능? 첫 턴에 바로 등록해도 돼? 30 미만이면 못 내?
          등록 커트라인 몇이야? 13 13 13으로 시작해도 돼? 맨 처음 내려놓는 조건. 등록은 왜 해야 돼?

    - id: cannot-open
      question:
        en: I cannot make {opening_points}. What do I do?
        ko: "{opening_points}점이 안 되면 어떻게 하나요?"
      answer:
        en: Draw one tile, and your turn is over. Do that each turn until you open.
        ko: 타일 하나를 가져오고 턴을 마칩니다. 등록할 때까지 턴마다 그렇게 합니다.
      also_asked:
        en: >-
          What if I don't have enough points to open? Do I keep drawing until I get 30?
          I still can't get my first meld down. Nobody can make the initial meld.
          I have been picking up for ages and still can't start. I only have 27, what now? What if I never get to 30?
          What can I do while I am not in yet? Ten turns and still no 30. My tiles are all too low to open.
          Everyone else is playing and I am still stuck drawing. How long can I go without opening?
          I have sets but they are too small to start. Is there a limit on turns before I must open?
          How many do I draw if I can't open?
        ko: >-
          등록을 못 하면 계속 뽑기만 해? 30이 안 만들어져요. 점수가 모자라서 등록 못 하는데 어떡해?
          등록할 게 없으면 될 때까지 먹어야 돼? 아무도 등록을 못 하고 있어요. 계속 30이 안 돼서 가져오기만 해요.
          몇 턴째 등록을 못 했어. 등록 못 한 사람은 뭐 할 수 있어? 숫자가 다 작아서 30이 안 나와.
          나만 아직 등록 못 했어. 첫 턴에 30 없으면? 세트는 있는데 30이 안 돼. 등록 못 하면 몇 장 먹어?
          몇 턴 안에 등록해야 돼?

    - id: waiting
      question:
        en: Must I open as soon as I can?
        ko: 등록할 수 있으면 바로 해야 하나요?
      answer:
        en: No, you may draw and wait. But if the game ends before you open, it costs {declined_opening_penalty} (4.1).
        ko: 아닙니다. 타일을 가져오고 미뤄도 됩니다. 다만 그러다 게임이 끝나면 벌점 {declined_opening_penalty}점입니다(4.1항).
      also_asked:
        en: >-
          Can I hold off on my initial meld? I have 30 but want to wait, is that allowed?
          Can I delay opening on purpose? Am I forced to go down when I have the points?
          Do I have to put my 30 down right away? Can I keep drawing and open later?
          Is it compulsory to open when I am able? Can I sit on my 30 and collect more tiles?
          Is sandbagging the first meld legal? Can I choose not to open yet?
          Is it against the rules to stall before melding? Can I save up and open with everything at once?
        ko: >-
          등록 일부러 안 하고 버텨도 돼? 30 넘는데 나중에 등록해도 돼요? 등록 미뤄도 되나?
          전략적으로 등록 늦게 해도 돼? 등록 가능한데 안 하고 뽑아도 돼? 30 되면 무조건 등록해야 돼?
          30 있는데 숨기고 있어도 돼? 등록은 의무야? 패 더 모아서 한 번에 등록해도 돼? 등록할 수 있는데 참아도 돼?
          등록 타이밍 내 맘대로야? 고의로 등록 안 해도 됨?

scenarios:
  # The rulebook's examples with one set.
  - id: opening-four-eights
    title: {en: Four 8s make 32 and open, ko: 8 네 개는 32점이므로 등록할 수 있다}
    catches: counting only three tiles of a group of four
    official: true
    check_turn: {opened: false, rack: K8 R8 O8 B8 K2, table_after: K8 R8 O8 B8}
    expect: {legal: true}

  - id: opening-three-eights
    title: {en: Three 8s make only 24, ko: 8 세 개는 24점밖에 되지 않는다}
    catches: accepting any valid set as an opening
    official: true
    example: true
    check_turn: {opened: false, rack: K8 R8 O8 K2, table_after: K8 R8 O8}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-four-eights

  - id: opening-run-six-to-nine
    title: {en: A run from 6 to 9 makes exactly 30, ko: 6부터 9까지의 연속은 정확히 30점이다}
    catches: asking for more than 30 points
    official: true
    example: true
    check_turn: {opened: false, rack: B6 B7 B8 B9 K2, table_after: B6 B7 B8 B9}
    expect: {legal: true}

  - id: opening-four-colours-in-a-row
    title: {en: 6 to 9 in four colours has the points but is not a set, ko: 네 가지 색의 6부터 9까지는 점수가 되어도 세트가 아니다}
    clauses: ["0.3"]
    catches: adding up an opening without checking that its tiles form a set
    official: true
    example: true
    check_turn: {opened: false, rack: B6 R7 O8 K9 K2, table_after: B6 R7 O8 K9}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: opening-run-six-to-nine

  # One set, on each side of the minimum.
  - id: opening-run-nine-to-eleven
    title: {en: A run from 9 to 11 makes exactly 30, ko: 9부터 11까지의 연속은 정확히 30점이다}
    catches: asking for more than 30 points, or counting an 11 as 10
    check_turn: {opened: false, rack: R9 R10 R11 K2, table_after: R9 R10 R11}
    expect: {legal: true}

  - id: opening-run-eight-to-ten
    title: {en: A run from 8 to 10 makes only 27, ko: 8부터 10까지의 연속은 27점밖에 되지 않는다}
    catches: valuing a run as its length times its highest number
    check_turn: {opened: false, rack: R8 R9 R10 K2, table_after: R8 R9 R10}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-run-nine-to-eleven

  - id: opening-three-tens
    title: {en: Three 10s make exactly 30, ko: 10 세 개는 정확히 30점이다}
    catches: counting a group's number once, or asking for more than 30 points
    check_turn: {opened: false, rack: K10 B10 O10 R2, table_after: K10 B10 O10}
    expect: {legal: true}

  - id: opening-three-nines
    title: {en: Three 9s make only 27, ko: 9 세 개는 27점밖에 되지 않는다}
    catches: valuing a group as a run, or as if it had four tiles
    check_turn: {opened: false, rack: K9 B9 O9 R2, table_after: K9 B9 O9}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-three-tens

  - id: opening-four-sevens
    title: {en: Even all four 7s make only 28, ko: 7은 네 개를 모두 모아도 28점이다}
    catches: letting a full group open whatever it is worth
    check_turn: {opened: false, rack: K7 R7 O7 B7 K2, table_after: K7 R7 O7 B7}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-four-eights

  - id: opening-run-four-to-eight
    title: {en: Five tiles from 4 to 8 make exactly 30, ko: 4부터 8까지의 다섯 개는 정확히 30점이다}
    catches: leaving the first or last tile of a longer run out of the total
    check_turn: {opened: false, rack: O4 O5 O6 O7 O8 K2, table_after: O4 O5 O6 O7 O8}
    expect: {legal: true}

  - id: opening-run-five-to-eight
    title: {en: A run from 5 to 8 makes only 26, ko: 5부터 8까지의 연속은 26점밖에 되지 않는다}
    catches: counting each tile one too high
    check_turn: {opened: false, rack: O5 O6 O7 O8 K2, table_after: O5 O6 O7 O8}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-run-four-to-eight

  - id: opening-long-run-too-low
    title: {en: Seven tiles from 1 to 7 make only 28, ko: 1부터 7까지는 일곱 개여도 28점이다}
    catches: letting a long run open whatever it is worth, or counting a 1 high
    check_turn: {opened: false, rack: K1 K2 K3 K4 K5 K6 K7 R12, table_after: K1 K2 K3 K4 K5 K6 K7}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-long-run

  - id: opening-long-run
    title: {en: Seven tiles from 2 to 8 make 35 and open, ko: 2부터 8까지의 일곱 개는 35점이므로 등록할 수 있다}
    catches: adding up only the first few tiles of a long run
    check_turn: {opened: false, rack: K2 K3 K4 K5 K6 K7 K8 R12, table_after: K2 K3 K4 K5 K6 K7 K8}
    expect: {legal: true}

  - id: opening-run-two-to-six
    title: {en: A run from 2 to 6 makes only 20, ko: 2부터 6까지의 연속은 20점밖에 되지 않는다}
    catches: setting the minimum too low, or counting each tile twice
    check_turn: {opened: false, rack: B2 B3 B4 B5 B6 R12, table_after: B2 B3 B4 B5 B6}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-run-four-to-eight

  - id: opening-three-sevens
    title: {en: Three 7s make only 21, ko: 7 세 개는 21점밖에 되지 않는다}
    catches: setting the minimum too low
    check_turn: {opened: false, rack: K7 B7 O7 R2, table_after: K7 B7 O7}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-three-tens

  - id: opening-four-ones
    title: {en: Four 1s make only 4, ko: 1 네 개는 4점밖에 되지 않는다}
    catches: counting a 1 high like an ace, or comparing totals as text
    check_turn: {opened: false, rack: K1 R1 O1 B1 K5, table_after: K1 R1 O1 B1}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-four-eights

  - id: opening-three-thirteens
    title: {en: Three 13s make 39 and open, ko: 13 세 개는 39점이므로 등록할 수 있다}
    catches: asking for exactly the minimum, or reading one digit of a number
    check_turn: {opened: false, rack: K13 R13 B13 O2, table_after: K13 R13 B13}
    expect: {legal: true}

  - id: opening-four-tens
    title: {en: The fourth 10 may join the opening and make it 40, ko: 네 번째 10까지 함께 내려놓아 40점으로 등록할 수 있다}
    clauses: ["2.1a"]
    catches: refusing tiles that the opening does not need
    check_turn: {opened: false, rack: K10 B10 O10 R10 R2, table_after: K10 B10 O10 R10}
    expect: {legal: true}

  - id: opening-rack-does-not-count
    title: {en: Points that stay on the rack do not count, ko: 받침대에 남겨 둔 타일은 점수에 들어가지 않는다}
    catches: asking whether the rack holds an opening, and not whether one was laid
    check_turn: {opened: false, rack: B1 B2 B3 R9 R10 R11 K2, table_after: B1 B2 B3}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-may-hold-sets-back

  - id: opening-may-hold-sets-back
    title: {en: A player may open and keep another set on the rack, ko: 다른 세트를 받침대에 남겨 두고 등록해도 된다}
    catches: making a player lay every set that they hold
    check_turn: {opened: false, rack: B1 B2 B3 R9 R10 R11 K2, table_after: R9 R10 R11}
    expect: {legal: true}

  # Enough points, but no set.
  - id: opening-run-with-a-gap
    title: {en: Tiles with a gap between them do not open, ko: 숫자가 이어지지 않는 타일로는 등록할 수 없다}
    clauses: ["0.3"]
    catches: checking only the total on the opening turn
    check_turn: {opened: false, rack: R9 R10 R12 K2, table_after: R9 R10 R12}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: opening-run-nine-to-eleven

  - id: opening-group-repeats-a-colour
    title: {en: Three 13s in two colours do not open, ko: 색이 겹치는 13 세 개로는 등록할 수 없다}
    clauses: ["0.2"]
    catches: checking an opening's groups by number alone
    check_turn: {opened: false, rack: K13 R13 R13 O2, table_after: K13 R13 R13}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: opening-three-thirteens

  # In a game: whose flag is read, whose is set, and when.
  - id: opening-marks-only-the-player
    title: {en: The first play of the game opens that player and nobody else, ko: 한 게임자가 등록해도 다른 게임자는 여전히 등록 전이다}
    catches: not recording the opening, or recording it for the whole table
    step:
      players:
        - {rack: R9 R10 R11 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}
        - {rack: K3 K4 K8 K12 R2 R5 R7 R13 B1 B6 B9 O1 O5 O10, opened: false}
      pool: O7 B3 K13
      action: {type: play, table_after: R9 R10 R11}
    expect: {legal: true, opened: true}

  - id: opening-too-low-in-a-game
    title: {en: A first play of 27 is refused, ko: 27점으로는 처음 타일을 내려놓을 수 없다}
    catches: leaving the minimum out of the code that applies a move
    step:
      players:
        - {rack: R8 R9 R10 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}
        - {rack: K3 K4 K8 K12 R2 R5 R7 R13 B1 B6 B9 O1 O5 O10, opened: false}
      pool: O7 B3 K13
      action: {type: play, table_after: R8 R9 R10}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-marks-only-the-player

  - id: opening-by-a-middle-seat
    title: {en: The opening is recorded for the seat that made it, ko: 타일을 내려놓은 게임자가 등록한 것으로 기록된다}
    catches: setting the flag of seat 0, or setting it after the turn has moved on
    step:
      players:
        - {rack: K3 K4 K8 K12 R2 R5 R7 R13 B1 B6 B9 O1 O5 O10, opened: false}
        - {rack: K10 B10 O10 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}
        - {rack: K5 K7 K11 R4 R6 R8 R12 B5 B8 B12 O2 O4 O9 O11, opened: false}
      pool: O7 B3 K13
      turn: 1
      action: {type: play, table_after: K10 B10 O10}
    expect: {legal: true, opened: true}

  - id: opening-needed-though-others-opened
    title: {en: The last player to open still needs the points, ko: 다른 사람이 모두 등록했어도 자신의 점수는 채워야 한다}
    catches: keeping one opened flag for the game, or reading another seat's
    step:
      players: [{rack: K7 R5}, {rack: K9 B9 O9 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: B6 O1}]
      table: R11 R12 R13
      pool: O7 B3 K13
      turn: 1
      action: {type: play, table_after: R11 R12 R13 | K9 B9 O9}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-not-needed-twice

  - id: opening-not-needed-twice
    title: {en: A player who has opened needs no minimum while others still do, ko: 등록을 마친 게임자는 다른 사람이 등록 전이어도 점수 제한이 없다}
    clauses: ["2.2"]
    catches: applying the minimum until everyone has opened, or reading another seat's flag
    step:
      players: [{rack: K3 K4 K8 K12 R2 R5 R7 R13 B1 B6 B9 O1 O5 O10, opened: false}, {rack: K9 B9 O9 K1}]
      table: R11 R12 R13
      pool: O7 B3 K13
      turn: 1
      action: {type: play, table_after: R11 R12 R13 | K9 B9 O9}
    expect: {legal: true}

  # Drawing in place of opening.
  - id: draw-without-an-opening
    title: {en: A player with no opening draws one tile and is still unopened, ko: 등록할 수 없으면 타일 하나를 가져오고 여전히 등록 전이다}
    catches: marking a player as opened after any first turn
    rulings: [drawing-instead]
    step:
      players: [{rack: K1 K2 K6 K9 R1 R3 R12 B2 B4 B7 B13 O3 O8 O13, opened: false}, {rack: K7 R5}]
      table: O10 O11 O12
      pool: O5 B10 K11
      action: {type: draw}
    expect: {legal: true, draws: O5}

  - id: draw-to-put-off-the-opening
    title: {en: A player who could open may draw instead, ko: 등록할 수 있어도 미루고 타일을 가져올 수 있다}
    clauses: ["4.1"]
    catches: forcing a player to open as soon as they can
    rulings: [drawing-instead]
    step:
      players: [{rack: R9 R10 R11 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R5}]
      table: O10 O11 O12
      pool: O5 B10 K11
      action: {type: draw}
    expect: {legal: true, draws: O5, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O5}}

  - id: draw-that-completes-an-opening
    title: {en: A drawn tile that completes an opening waits for the next turn, ko: 가져온 타일로 등록할 수 있게 되어도 다음 턴까지 기다린다}
    catches: letting a player go on after drawing, or judging the rack after the draw
    rulings: [drawing-instead]
    step:
      players: [{rack: R9 R10 B7 K1 K2 K6 R1 R3 B2 B4 B13 O3 O8 O13, opened: false}, {rack: K7 R5}]
      table: O10 O11 O12
      pool: R11 B10 K11
      action: {type: draw}
    expect: {legal: true, draws: R11}

  - id: opening-cannot-be-waited-for-by-passing
    title: {en: A player with no opening must draw and cannot pass, ko: 등록할 수 없다고 타일을 가져오지 않고 넘길 수는 없다}
    catches: letting an unopened player skip the draw
    rulings: [drawing-instead]
    step:
      players: [{rack: K1 K2 K6 K9 R1 R3 R12 B2 B4 B7 B13 O3 O8 O13, opened: false}, {rack: K7 R5}]
      table: O10 O11 O12
      pool: O5 B10 K11
      action: {type: pass}
    expect: {legal: false, reason: pool-not-empty}
    neighbour: draw-without-an-opening

  - id: opening-with-an-empty-table
    title:
      en: Laying nothing on an empty table does not open
      ko: 빈 테이블에 아무것도 놓지 않으면 등록이 아니다
    catches: accepting a table because none of its sets is invalid
    check_turn: {opened: false, rack: R9 R10 R11 K2, table_after: ""}
    expect: {legal: false, reason: nothing-played}
    neighbour: opening-run-nine-to-eleven

  - id: opening-low-set-beside-a-low-one
    title:
      en: The minimum holds for each player, not just for the first to lay
      ko: 최소 점수는 처음 내려놓는 사람뿐 아니라 모든 게임자에게 적용된다
    catches: testing the minimum only while the table is empty
    check_turn: {opened: false, table: K1 K2 K3, rack: R2 R3 R4 B9, table_after: K1 K2 K3 | R2 R3 R4}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-run-nine-to-eleven
