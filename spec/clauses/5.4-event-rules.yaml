# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "5.4"
  source: rulebook
  title: {en: Changes for an event, ko: 대회에 따른 규칙 변경}
  statement:
    - en: >-
        The tournament rulebook takes the world championship's rules as its model, and leaves an organiser free to alter
        some of them to suit the event.
      ko: 대회 규칙서는 세계 대회의 규칙을 바탕으로 하며, 주최 측은 대회에 맞게 그 일부를 바꿀 수 있습니다.
    - en: >-
        A game is judged by the rules chosen for it. Here an opening needs {opening_points} points, a turn lasts
        {turn_seconds} seconds, and a joker left on a rack costs {joker_penalty}.
      ko: 게임은 그 게임에 정해진 규칙으로 판정합니다. 여기서는 등록에 {opening_points}점이 필요하고, 한 턴은 {turn_seconds}초이며, 받침대에 남은 조커의 벌점은 {joker_penalty}점입니다.
  questions:
    - id: other-rules
      question:
        en: Our box says something else. Which rules are right?
        ko: 제품 설명서와 규칙이 달라요. 어느 쪽이 맞나요?
      answer:
        en: Both. These are tournament rules, which differ from the leaflet on purpose, and an event may change them. Agree before you deal.
        ko: 둘 다 맞습니다. 대회 규칙은 원래 제품 설명서와 다르고, 대회마다 바뀔 수도 있습니다. 시작하기 전에 정하세요.
      also_asked:
        en: >-
          What is the difference between tournament rules and the normal ones? Can we use our own house rules?
          Are these the official rules? The app plays differently. Can we make it easier for kids?
          Are competition rules different from the leaflet? We play it differently at home.
          Can the organiser change the rules? Are these the world championship rules?
          The instructions say 60 seconds and you say 40. My family has always played another way.
          Which version of the rules is this? Are there variants? Why is this different from what I learned?
          Does every tournament use the same rules? Can we lower the 30 for beginners?
          Which rules apply at the championship?
        ko: >-
          대회 룰이랑 일반 룰 차이가 뭐야? 집에서는 우리끼리 규칙 바꿔도 돼? 이게 공식 룰이에요? 앱이랑 규칙이 다른데?
          하우스 룰 써도 되나요? 설명서랑 왜 달라? 대회는 집에서 하는 거랑 뭐가 달라? 대회마다 룰이 달라요?
          세계 대회 규칙이랑 같아? 동네마다 룰이 다른데 뭐가 맞아? 정식 규칙이랑 가정용 차이. 모바일 게임이랑 달라요.
          아이랑 할 때 쉽게 바꿔도 돼? 설명서랑 여기 룰이랑 다른데 뭐가 맞아요? 등록 점수 낮춰서 해도 돼?
          대회용 규칙은 뭐가 특별해?

    - id: leaving
      question:
        en: A player has to leave in the middle. What do we do?
        ko: 게임 도중에 한 사람이 빠지면 어떻게 하나요?
      answer:
        en: The rulebook does not say what becomes of their tiles or score, and has nothing on breaks or joining late. Ask the referee, or agree.
        ko: 그 사람의 타일과 점수를 어떻게 할지, 잠시 자리를 비우거나 도중에 들어와도 되는지는 규칙서에 없습니다. 심판에게 묻거나 합의하세요.
      silent: true
      also_asked:
        en: >-
          Someone quit mid-game, what happens to their tiles? Can I give up, resign or forfeit?
          My friend had to go home halfway through. Can a new player join after we have started?
          Can I take a toilet break? One person has to go before the end. What if a player drops out or stops playing?
          Somebody arrived late and wants to be dealt in. Can we carry on with three if one walks out?
          Do a quitter's tiles go back in the pool? Can I step away for a phone call or the bathroom?
          Can somebody take over my rack? Can we pause the game? A player is late for the round. Can I concede?
          We have to stop early, who wins? My kid got bored and wandered off.
        ko: >-
          중간에 한 명이 나가면 그 사람 패는 어떡해? 기권하거나 포기해도 돼요? 친구가 먼저 집에 가야 한대.
          하다가 그만두면 점수는? 도중에 새로 끼어도 되나? 화장실 가느라 자리 비워도 돼? 한 명이 그만한대.
          중도 포기하면 어떻게 돼? 늦게 온 사람 껴도 돼? 경기 중에 화장실 가도 돼? 나간 사람 타일 더미에 섞어?
          잠깐 쉬었다 해도 돼? 다른 사람이 대신 이어서 해도 돼? 대회에 늦게 오면? 시간 없어서 중간에 끝내면 누가 이겨?
          애가 하다 말고 가 버렸어.

    - id: referee
      question:
        en: Who decides an argument, or what counts as cheating?
        ko: 다툼이 생기거나 반칙이 의심되면 누가 판정하나요?
      answer:
        en: The rulebook has nothing on referees, appeals, phones, notes or conduct. At an event ask the organiser, and at home agree.
        ko: 심판, 이의 제기, 휴대폰, 메모, 매너에 관한 내용은 규칙서에 없습니다. 대회에서는 주최 측에 묻고, 집에서는 합의하세요.
      silent: true
      also_asked:
        en: >-
          Who decides if we can't agree on a rule? Can I appeal or challenge the referee's decision?
          Can I use my phone or an app during a tournament game? Can I take notes?
          What happens to someone who is caught cheating? Can a player be disqualified? When do I call the judge?
          Two players are colluding. Is there an age limit to enter?
        ko: >-
          심판 판정에 이의 있을 때. 의견이 갈리면 누가 정해? 경기 중에 핸드폰 봐도 돼? 메모하면서 해도 되나?
          속임수 쓰다 걸리면 실격이야? 심판은 언제 불러? 둘이 짜고 치는 것 같아. 룰 때문에 싸움 났어.
          부정행위 처벌 있어? 대회 참가 나이 제한 있나요?

scenarios:
  - id: opening-under-a-lower-house-minimum
    title: {en: A run of 25 opens only where the minimum has been lowered, ko: 25점짜리 연속은 기준을 낮춘 대회에서만 등록이 된다}
    clauses: ["2.1"]
    catches: playing a lower minimum than the rules in force
    example: true
    check_turn: {opened: false, rack: O3 O4 O5 O6 O7 K12, table_after: O3 O4 O5 O6 O7}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-under-a-higher-house-minimum
    unless:
      - opening_points: 25
        title: {en: A run of 25 opens where that is the minimum, ko: 기준이 25점인 대회에서는 25점짜리 연속으로 등록할 수 있다}
        expect: {legal: true}

  - id: opening-under-a-higher-house-minimum
    title: {en: A run of 49 opens unless the minimum has been raised above it, ko: 기준을 그보다 높인 대회가 아니면 49점짜리 연속으로 등록할 수 있다}
    clauses: ["2.1"]
    catches: playing a higher minimum than the rules in force
    example: true
    check_turn: {opened: false, rack: O4 O5 O6 O7 O8 O9 O10 K12, table_after: O4 O5 O6 O7 O8 O9 O10}
    expect: {legal: true}
    unless:
      - opening_points: 50
        title: {en: A run of 49 is one short where the minimum is 50, ko: 기준이 50점인 대회에서는 49점짜리 연속도 1점이 모자란다}
        expect: {legal: false, reason: opening-too-low}

  - id: rack-joker-at-the-events-price
    title: {en: A joker left with an 8 costs what the event's rules say, ko: 8과 함께 남은 조커의 벌점은 대회 규칙이 정한 대로이다}
    clauses: ["4.2"]
    catches: taking the joker's penalty from another rulebook
    rack_value: {rack: B8 J}
    expect: {value: 58}
    unless:
      - {joker_penalty: 30, expect: {value: 38}}
      - {joker_penalty: 25, expect: {value: 33}}

  - id: clock-under-a-shorter-house-limit
    title: {en: A move at 35 seconds is in time unless the turn has been shortened, ko: 제한 시간을 줄인 대회가 아니면 35초에 내려놓아도 늦지 않다}
    clauses: ["2.4"]
    catches: playing a shorter turn than the rules in force
    step:
      players: [{rack: R7 K2}, {rack: B9}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 R7, seconds: 35}
    expect: {legal: true}
    unless:
      - {turn_seconds: 30, expect: {legal: false, reason: too-late}}

  - id: clock-under-a-longer-house-limit
    title: {en: A move at 90 seconds is late unless the turn has been lengthened, ko: 제한 시간을 그만큼 늘린 대회가 아니면 90초에 내려놓는 것은 늦다}
    clauses: ["2.4"]
    catches: playing a longer turn than the rules in force
    step:
      players: [{rack: R7 K2}, {rack: B9}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 R7, seconds: 90}
    expect: {legal: false, reason: too-late}
    neighbour: clock-under-a-shorter-house-limit
    unless:
      - {turn_seconds: 120, expect: {legal: true}}
