# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.4"
  source: rulebook
  title: {en: The time for a turn, ko: 턴의 제한 시간}
  statement:
    - en: Every turn has a {turn_seconds}-second limit. Once it has passed, the player can no longer play, draw or pass, and clause 4.3 settles the turn.
      ko: 한 턴의 제한 시간은 {turn_seconds}초입니다. 이 시간이 지나면 타일을 내려놓거나 가져오거나 턴을 넘길 수 없고, 그 턴은 4.3항에 따라 처리합니다.
    - en: At a real table, a player with a long move in mind sets the timer going first, and only then reaches for the tiles.
      ko: 실제 경기에서는 시간이 오래 걸릴 것 같으면 타일에 손을 대기 전에 타이머부터 켭니다.
  questions:
    - id: time-limit
      question:
        en: How long do I have for a turn?
        ko: 한 턴의 제한 시간은 얼마인가요?
      answer:
        en: "{turn_seconds} seconds, for thinking and moving together."
        ko: 생각하고 타일을 옮기는 시간을 합쳐 {turn_seconds}초입니다.
      option: turn_seconds
      also_asked:
        en: >-
          Is there a time limit? How many seconds or minutes per go?
          Someone is taking forever, how long can they think? Do we need a timer? Is it one minute a move?
          My friend is too slow. How much time do you get per turn? Is it 40 or 60 seconds?
          Can I take as long as I want? Dad takes ages on every move. What is the turn length? Can we hurry someone up?
          Is the game timed? Is it two minutes? How much thinking time is allowed? What do I set the timer to?
          How many secs is a go? Can we play without a clock? Is there a shot clock or hourglass?
          Do I get extra time for a big move? Is the first turn longer?
        ko: >-
          제한시간 몇 초야? 한 사람당 시간 얼마나 줘요? 너무 오래 생각하는데 시간제한 없어? 1분 안에 해야 돼?
          타이머 꼭 써야 하나요? 고민은 얼마 동안 할 수 있어? 한 턴에 40초야 60초야? 시간 무제한이야?
          생각을 너무 오래 해요. 한 번에 몇 분까지? 시간 끄는 사람 어떡해? 턴당 시간. 장고해도 돼? 타이머 몇 초로 맞춰?
          시간 제한 있나요? 모래시계 몇 분짜리야? 시간 연장 돼? 한 수에 주어지는 시간.

    - id: clock-start
      question:
        en: When does my time start, and how do I end my turn?
        ko: 시간은 언제부터 재고, 턴은 어떻게 마치나요?
      answer:
        en: We count from the start of your turn. The rulebook only says to start the timer before a long move, and sets no signal for the end.
        ko: 턴이 시작될 때부터 재는 것으로 봅니다. 규칙서에는 오래 걸릴 것 같으면 타이머부터 켜라고만 되어 있고, 턴을 마치는 신호는 정해져 있지 않습니다.
      ruling: time-limit
      also_asked:
        en: >-
          Who starts the timer? Does the clock run from when I touch a tile? Can I pause the clock?
          When do you press the timer? Does thinking count before the clock starts?
          How do people know that my turn is over? Do I have to say done or pass? How do I end my turn? Who keeps time?
          When is the timer reset? Does thinking count in the 40 seconds? Can I plan before starting the timer?
          We forgot to start the clock. Do I hit the timer when I finish?
        ko: >-
          타이머는 누가 언제 눌러요? 타일 만질 때부터 시간 가는 거야? 타이머 잠깐 멈춰도 돼? 시간은 누가 재?
          초시계는 언제 켜요? 내 턴 끝났다고 말해야 돼? 차례 끝난 건 어떻게 알려? 타이머는 본인이 눌러?
          시간 재는 시점이 언제야? 생각하는 시간도 포함이야? 타이머 켜는 걸 깜빡했어. 조합 시작할 때 타이머 눌러?

scenarios:
  # Plays
  - id: clock-play-at-once
    title:
      en: A play made as the turn begins is in time
      ko: 턴이 시작되자마자 내려놓아도 제한 시간 안이다
    catches: reading the time used as the time left
    rulings: [time-limit]
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2 K11 B13
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 0}
    expect: {legal: true}

  - id: clock-play-before-tournament-time
    title:
      en: A play after 39 seconds is inside the limit of 40
      ko: 39초에 내려놓으면 제한 시간 40초 안이다
    example: true
    catches: setting a limit shorter than 40 seconds
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2 K11 B13
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 39}
    expect: {legal: true}

  - id: clock-play-at-tournament-time
    title:
      en: A play at exactly 40 seconds stands, or else is refused as late
      ko: 정확히 40초에 내려놓으면 인정해도 되고 늦었다고 거부해도 된다
    catches: accepting the play and charging the penalty too
    rulings: [time-limit]
    assumes: [turn_seconds]
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2 K11 B13
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 40}
    expect: {legal: true}

  - id: clock-play-just-past-tournament-time
    title:
      en: Half a second past the limit of 40 is too late
      ko: 제한 시간 40초를 0.5초만 넘겨도 늦다
    catches: rounding the time down to whole seconds
    neighbour: clock-play-at-tournament-time
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2 K11 B13
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 40.5}
    expect: {legal: false, reason: too-late}
    unless:
      - {turn_seconds: 60, expect: {legal: true}}

  - id: clock-play-past-tournament-time
    title:
      en: A play after 41 seconds is past the limit of 40
      ko: 41초에 내려놓으면 제한 시간 40초를 넘긴 것이다
    catches: not checking the time of a play, or allowing a moment's grace
    neighbour: clock-play-at-tournament-time
    example: true
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2 K11 B13
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 41}
    expect: {legal: false, reason: too-late}
    unless:
      - turn_seconds: 60
        title: {en: A play after 41 seconds is inside the limit of 60, ko: 41초에 내려놓으면 제한 시간 60초 안이다}
        expect: {legal: true}

  - id: clock-play-after-a-minute
    title:
      en: A turn lasts 40 seconds, not a minute
      ko: 한 턴은 1분이 아니라 40초다
    catches: using the boxed game's limit of one minute
    neighbour: clock-play-at-tournament-time
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2 K11 B13
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 60}
    expect: {legal: false, reason: too-late}
    unless:
      - turn_seconds: 60
        title: {en: A play at exactly 60 seconds may stand, ko: 정확히 60초에 내려놓은 것은 인정해도 된다}
        expect: {legal: true}

  - id: clock-play-past-a-minute
    title:
      en: A play after 61 seconds is past the limit
      ko: 61초에 내려놓으면 제한 시간을 넘긴 것이다
    catches: allowing more than a minute, or reading only the seconds hand
    neighbour: clock-play-at-tournament-time
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2 K11 B13
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 61}
    expect: {legal: false, reason: too-late}

  - id: clock-opening-past-tournament-time
    title:
      en: An opening gets no more time than any other play
      ko: 등록이라고 해서 시간을 더 주지는 않는다
    catches: running the clock only for players who have opened
    neighbour: clock-play-at-tournament-time
    step:
      players: [{rack: O12}, {rack: K10 R10 B10 K1 K2 K4 R1 R3 R6 B2 B5 B8 O4 O7, opened: false}, {rack: K7}]
      pool: B5 O2 K11 B13
      turn: 1
      action: {type: play, table_after: K10 R10 B10, seconds: 41}
    expect: {legal: false, reason: too-late}
    unless:
      - {turn_seconds: 60, expect: {legal: true, opened: true}}

  # Draws and passes
  - id: clock-draw-at-tournament-time
    title:
      en: A draw at exactly 40 seconds is an ordinary draw, or else is refused
      ko: 정확히 40초에 타일을 가져오는 것은 평소처럼 인정해도 거부해도 된다
    catches: giving the penalty's tiles for an accepted draw
    rulings: [time-limit]
    assumes: [turn_seconds]
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}]
      pool: B5 O2 K11 B13
      turn: 2
      action: {type: draw, seconds: 40}
    expect: {legal: true, draws: B5}

  - id: clock-draw-past-tournament-time
    title:
      en: After 40 seconds it is too late for an ordinary draw
      ko: 40초가 지나면 평소처럼 타일을 가져올 수 없다
    catches: checking the time of plays only
    neighbour: clock-draw-at-tournament-time
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}]
      pool: B5 O2 K11 B13
      turn: 2
      action: {type: draw, seconds: 41}
    expect: {legal: false, reason: too-late}
    unless:
      - {turn_seconds: 60, expect: {legal: true, draws: B5}}

  - id: clock-draw-past-a-minute
    title:
      en: A draw after 61 seconds is past the limit
      ko: 61초에 가져오면 제한 시간을 넘긴 것이다
    catches: checking the time of plays only
    neighbour: clock-draw-at-tournament-time
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}]
      pool: B5 O2 K11 B13
      turn: 2
      action: {type: draw, seconds: 61}
    expect: {legal: false, reason: too-late}

  - id: clock-pass-at-tournament-time
    title:
      en: A pass at exactly 40 seconds is an ordinary pass, or else is refused
      ko: 정확히 40초에 턴을 넘기는 것은 평소처럼 인정해도 거부해도 된다
    catches: accepting the pass without counting the turn
    rulings: [time-limit]
    assumes: [turn_seconds]
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}, {rack: B5}]
      turns_left: 4
      action: {type: pass, seconds: 40}
    expect: {legal: true, turns_left: 3}

  - id: clock-pass-past-tournament-time
    title:
      en: The limit of 40 seconds holds for a pass too
      ko: 턴을 넘길 때에도 제한 시간은 40초다
    catches: stopping the clock once the pool is empty
    neighbour: clock-pass-at-tournament-time
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}, {rack: B5}]
      turns_left: 4
      action: {type: pass, seconds: 41}
    expect: {legal: false, reason: too-late}
    unless:
      - {turn_seconds: 60, expect: {legal: true, turns_left: 3}}

  - id: clock-pass-past-a-minute
    title:
      en: A pass after 61 seconds is past the limit
      ko: 61초에 턴을 넘기면 제한 시간을 넘긴 것이다
    catches: not checking the time of a pass
    neighbour: clock-pass-at-tournament-time
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}, {rack: B5}]
      turns_left: 4
      action: {type: pass, seconds: 61}
    expect: {legal: false, reason: too-late}

  # Timeouts
  - id: clock-timeout-before-tournament-time
    title:
      en: After 39 seconds the player's time is not up
      ko: 39초에는 아직 시간이 끝나지 않았다
    catches: accepting a timeout without looking at the clock
    neighbour: clock-timeout-past-tournament-time
    step:
      players: [{rack: R8 B8 K2}, {rack: O12}]
      pool: B5 O2 K11 B13
      action: {type: timeout, table_after: R8 B8, seconds: 39}
    expect: {legal: false, reason: time-not-up}

  - id: clock-timeout-just-before-tournament-time
    title:
      en: Half a second short of 40, the time is not up
      ko: 40초까지 0.5초가 남았으면 시간은 끝나지 않았다
    catches: rounding the time up to whole seconds
    neighbour: clock-timeout-just-past-tournament-time
    assumes: [turn_seconds]
    step:
      players: [{rack: R8 B8 K2}, {rack: O12}]
      pool: B5 O2 K11 B13
      action: {type: timeout, table_after: R8 B8, seconds: 39.5}
    expect: {legal: false, reason: time-not-up}

  - id: clock-timeout-just-past-tournament-time
    title:
      en: Half a second past 40, the time is up
      ko: 40초에서 0.5초가 지났으면 시간은 끝났다
    catches: waiting for the next whole second
    step:
      players: [{rack: R8 B8 K2}, {rack: O12}]
      pool: B5 O2 K11 B13
      action: {type: timeout, table_after: R8 B8, seconds: 40.5}
    expect: {legal: true, draws: B5 O2 K11}
    unless:
      - {turn_seconds: 60, expect: {legal: false, reason: time-not-up}}

  - id: clock-timeout-past-tournament-time
    title:
      en: After 41 seconds a turn of 40 has timed out
      ko: 41초가 되면 40초짜리 턴은 시간 초과다
    catches: setting a limit longer than 40 seconds
    step:
      players: [{rack: R8 B8 K2}, {rack: O12}]
      pool: B5 O2 K11 B13
      action: {type: timeout, table_after: R8 B8, seconds: 41}
    expect: {legal: true, draws: B5 O2 K11}
    unless:
      - {turn_seconds: 60, expect: {legal: false, reason: time-not-up}}

  - id: clock-timeout-short-of-a-minute
    title:
      en: A turn of 40 seconds times out before the minute is over
      ko: 40초짜리 턴은 1분이 되기 전에 시간 초과가 된다
    catches: waiting for the boxed game's full minute
    step:
      players: [{rack: R8 B8 K2}, {rack: O12}]
      pool: B5 O2 K11 B13
      action: {type: timeout, table_after: R8 B8, seconds: 59}
    expect: {legal: true, draws: B5 O2 K11}
    unless:
      - {turn_seconds: 60, expect: {legal: false, reason: time-not-up}}

  - id: clock-timeout-past-a-minute
    title:
      en: After 61 seconds the time is up
      ko: 61초가 되면 시간은 끝났다
    catches: refusing every late action, the timeout among them
    step:
      players: [{rack: R8 B8 K2}, {rack: O12}]
      pool: B5 O2 K11 B13
      action: {type: timeout, table_after: R8 B8, seconds: 61}
    expect: {legal: true, draws: B5 O2 K11}

  - id: clock-last-tile-past-a-minute
    title:
      en: Even the last tile comes too late after 61 seconds
      ko: 마지막 타일이라도 61초에 놓으면 늦다
    catches: declaring the win before looking at the clock
    step:
      players: [{rack: R8}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 61}
    expect: {legal: false, reason: too-late}
    neighbour: game-ends-on-the-last-tile

  - id: clock-play-just-past-a-minute
    title:
      en: A play after 60.4 seconds is past the limit
      ko: 60.4초에 내려놓으면 제한 시간을 넘긴 것이다
    catches: rounding the time to whole seconds
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5 O2
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 60.4}
    expect: {legal: false, reason: too-late}
    neighbour: clock-play-at-once

  - id: clock-opening-past-a-minute
    title:
      en: An opening after 61 seconds is past the limit
      ko: 61초에 등록하면 제한 시간을 넘긴 것이다
    catches: starting a player's clock only after the opening
    step:
      players: [{rack: K10 R10 B10 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8, opened: false}, {rack: O12}]
      pool: B5 O3
      action: {type: play, table_after: K10 R10 B10, seconds: 61}
    expect: {legal: false, reason: too-late}
    neighbour: clock-play-at-once

  - id: clock-draw-after-a-minute
    title:
      en: A draw after 60 seconds is past the limit
      ko: 60초에 가져오면 제한 시간을 넘긴 것이다
    catches: giving a draw a whole minute
    step:
      players: [{rack: K2}, {rack: O12}]
      pool: B5 O3
      action: {type: draw, seconds: 60}
    expect: {legal: false, reason: too-late}
    unless:
      - {turn_seconds: 60, expect: {legal: true, draws: B5}}
    neighbour: clock-draw-at-tournament-time

  - id: clock-pass-after-a-minute
    title:
      en: A pass after 60 seconds is past the limit
      ko: 60초에 턴을 넘기면 제한 시간을 넘긴 것이다
    catches: giving a pass a whole minute
    step:
      players: [{rack: K2}, {rack: O12}]
      turns_left: 2
      action: {type: pass, seconds: 60}
    expect: {legal: false, reason: too-late}
    unless:
      - {turn_seconds: 60, expect: {legal: true, turns_left: 1}}
    neighbour: clock-pass-at-tournament-time

  - id: clock-play-just-before-tournament-time
    title:
      en: A play half a second before the 40 is in time
      ko: 40초가 되기 0.5초 전에 내려놓으면 늦지 않다
    catches: rounding the seconds up
    assumes: [turn_seconds]
    step:
      players: [{rack: R8 K2}, {rack: K7}]
      table: R5 R6 R7
      pool: O9 B11 K12 R2
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 39.5}
    expect: {legal: true}

  - id: clock-play-just-before-a-minute
    title:
      en: A play at 59.5 seconds is long past the 40
      ko: 59.5초에 내려놓으면 40초를 한참 넘긴 것이다
    catches: using a limit of a minute, or under that limit rounding the seconds up
    assumes: [turn_seconds]
    neighbour: clock-play-just-before-tournament-time
    step:
      players: [{rack: R8 K2}, {rack: K7}]
      table: R5 R6 R7
      pool: O9 B11 K12 R2
      action: {type: play, table_after: R5 R6 R7 R8, seconds: 59.5}
    expect: {legal: false, reason: too-late}
    unless:
      - {turn_seconds: 60, expect: {legal: true}}

  - id: clock-timeout-at-tournament-time
    title:
      en: A timeout at exactly 40 seconds has its penalty, or else is refused as early
      ko: 정확히 40초의 시간 초과는 벌칙을 주거나 아직 이르다고 거부한다
    catches: ending the turn at the limit without the penalty
    rulings: [time-limit]
    assumes: [turn_seconds]
    step:
      players: [{rack: R8 B8 K2}, {rack: K7}]
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R8 B8, seconds: 40}
    expect: {legal: true, draws: O5 O9 B12}
    unless:
      - {turn_seconds: 60, expect: {legal: false}}
