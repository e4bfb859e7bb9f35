# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "1.4"
  source: rulebook
  title: {en: The starting rack, ko: 처음 받는 타일}
  statement:
    - when: {rack_size: 14}
      en: Each player begins with the 14 tiles of their two stacks, set up on their own rack.
      ko: 게임자는 자기 몫이 된 두 묶음의 타일 14개를 받침대에 세우고 게임을 시작합니다.
    - unless: {rack_size: 14}
      en: Each player begins with a rack of {rack_size}.
      ko: 게임자는 타일 {rack_size}개를 받침대에 세우고 게임을 시작합니다.
  questions:
    - id: starting-tiles
      question:
        en: How many tiles do we start with?
        ko: 처음에 타일을 몇 개씩 받나요?
      answer:
        en: "{rack_size} each, however many are playing."
        ko: 몇 명이 하든 {rack_size}개씩 받습니다.
      also_asked:
        en: >-
          How many tiles does each player get? How many do I take at the beginning? How big is the starting hand?
          Is it 14 tiles each with two players too? How many do we deal per person? How many do we each take to begin?
          How many tiles go on my rack at the start? Is it 7, 13 or 14 each? How many do you get dealt?
          Number of tiles per player? Do we take more with fewer players? With 3 players do we get more tiles each?
          How many do I grab to start? What size is a hand?
        ko: >-
          시작할 때 몇 장 가져가? 한 사람당 몇 개씩 나눠 가져요? 처음 패 몇 개 들고 시작해? 둘이 해도 14개야?
          각자 몇 개 뽑고 시작하나요? 처음에 몇 개씩 가져가요? 세 명이면 몇 장씩 받아? 인당 몇 장? 시작 패 개수.
          처음에 14장 맞아? 네 명이면 몇 개씩이야? 시작할 때 14개 맞나요? 처음 몇 개 세워 놔? 기본 패 몇 장이야?

    - id: wrong-count
      question:
        en: Someone took too many tiles, or too few. What now?
        ko: 타일을 더 가져가거나 덜 가져갔어요. 어떻게 하나요?
      answer:
        en: The rulebook does not say, for the deal or for a draw. Ask the referee, or agree on how to put it right.
        ko: 처음 나눌 때든 게임 도중이든 규칙서에는 정해져 있지 않습니다. 심판에게 묻거나 어떻게 바로잡을지 합의하세요.
      silent: true
      also_asked:
        en: >-
          I accidentally drew two tiles. I started with 15 or 13 tiles by mistake. He picked up an extra tile.
          We dealt the wrong number. Somebody forgot to draw. I took one too many by accident.
          She has been playing with too few tiles. He didn't pick up on his last go. Two came up stuck together.
          I counted and I was dealt one short. She took a tile when she didn't need to.
          I grabbed an extra one without meaning to, do I put it back? I drew twice in one turn.
          I took three instead of one. I forgot to take my penalty tiles.
          Halfway through I noticed that I began with 12.
        ko: >-
          실수로 두 개 뽑았어. 처음에 15개나 13개 받은 걸 알았어요. 한 장 더 가져와 버렸는데 어떡해?
          개수를 잘못 세서 가져갔어. 타일 가져가는 걸 깜빡했어요. 두 장이 딸려 왔어.
          안 가져가고 넘어갔는데 지금 가져가도 돼? 시작할 때 덜 받았어요. 모르고 두 장 집어 왔어.
          안 뽑아도 되는데 뽑았어요. 시작 개수가 틀렸어. 더 가져온 거 도로 놔도 돼? 한 턴에 두 번 뽑았어.
          하다 보니 처음에 16개였네. 뽑는 걸 까먹고 넘어갔어.

    - id: secrets
      question:
        en: May we look at racks, ask how many tiles are left, or give hints?
        ko: 남의 타일을 보거나, 개수를 묻거나, 훈수를 둬도 되나요?
      answer:
        en: "The rulebook says nothing of this, or of a tile that is seen by accident. By custom racks are secret: ask the referee, or agree first."
        ko: 이런 일이나 실수로 타일이 보인 경우는 규칙서에 없습니다. 받침대는 남에게 보이지 않는 것이 관례이니 심판에게 묻거나 미리 정하세요.
      silent: true
      also_asked:
        en: >-
          Do I have to tell people how many tiles I have? Can I hide my tiles or keep them off the rack?
          Someone peeked at my hand, is that cheating? Can I help another player or give advice?
          I dropped a tile and everyone saw it. Do I have to show the tile that I drew? Is talking allowed?
          Must I announce that I have one tile left? Can I look at other people's tiles?
          Can I ask how many someone has left? A tile got flipped over in the pile. Can spectators tell me a move?
          Can I look at the tiles in the pool? Can we give the kids hints?
          Can I keep tiles in my lap or under the table? I knocked my rack over. My sister is looking at my tiles.
          Do I have to reveal my count? Is coaching or table talk OK? Can I point out a move to someone?
          Must tiles stay hidden? Do I warn people when I am on my last tile?
          Do you have to warn people when you have one tile left? Can I see what he drew? I saw her tiles by accident.
          Can I sort my rack while others play? Can I stack tiles behind each other so no one can count them?
          Can a parent help a child? Can we discuss moves or signal? I turned over the wrong tile.
        ko: >-
          몇 개 남았는지 물어보면 알려 줘야 돼? 내 패 숨겨도 돼요? 옆 사람 패를 훔쳐보면 반칙이야?
          다른 사람 도와주거나 힌트 줘도 되나? 타일을 떨어뜨려서 숫자가 보였어. 뽑은 타일 보여 줘야 해요?
          하나 남았을 때 말해야 하나? 패 공개해야 돼? 남의 패 봐도 돼? 구경하는 사람이 알려 줘도 돼?
          더미 타일이 뒤집혀서 보였어. 게임 중에 상의해도 돼? 받침대 엎어서 다 보였어. 자꾸 내 거 훔쳐봐요.
          타일 손에 쥐고 숨겨도 돼? 남은 개수 공개 의무 있어? 애한테 가르쳐 줘도 돼? 옆에서 훈수 둬도 됨?
          컨닝하면 어떻게 돼? 하나 남았을 때 원카드처럼 말해야 돼? 받침대에 안 올리고 숨겨도 돼?
          서로 알려 주는 거 반칙이야? 상대 패 몇 개인지 물어봐도 돼? 우연히 남의 패를 봤어.
          남 차례에 내 패 정리해도 돼? 뒤에서 보고 말해 줘도 돼?

scenarios:
  - id: deal-rack-is-two-whole-stacks
    title:
      en: Every rack holds two whole stacks, 14 tiles in all
      ko: 받침대마다 온전한 두 묶음, 곧 타일 14개가 놓인다
    catches: dealing one tile at a time, or taking 14 tiles in a row from the first stack picked
    clauses: ["1.3"]
    example: true
    deal: {picks: [[0, 13], [6, 3], [10, 8]]}
    expect: {racks: [[10, 8], [0, 13], [6, 3]], pool: [1, 2, 4, 5, 7, 9, 11, 12, 14]}
    unless:
      - pass_stacks: false
        title:
          en: Every rack holds two whole stacks, 14 tiles in all
          ko: 받침대마다 온전한 두 묶음, 곧 타일 14개가 놓인다
        expect: {racks: [[0, 13], [6, 3], [10, 8]], pool: [1, 2, 4, 5, 7, 9, 11, 12, 14]}

  - id: deal-rack-keeps-twins-and-jokers
    title:
      en: Doubles and jokers go on the rack like any other tiles
      ko: 더블과 조커도 다른 타일과 똑같이 받침대에 놓인다
    catches: holding a rack as a set, dealing again unasked, or removing both copies of a dealt tile from the pool
    clauses: ["1.3"]
    deal:
      tiles: >-
        J J K1 K1 K2 K2 K3 K3 K4 K4 K5 K5 K6 K6 K7 K7 K8 K8 K9 K9 K10 K10 K11 K11 K12 K12 K13 K13
        R1 R1 R2 R2 R3 R3 R4 R4 R5 R5 R6 R6 R7 R7 R8 R8 R9 R9 R10 R10 R11 R11 R12 R12 R13 R13
        B1 B1 B2 B2 B3 B3 B4 B4 B5 B5 B6 B6 B7 B7 B8 B8 B9 B9 B10 B10 B11 B11 B12 B12 B13 B13
        O1 O1 O2 O2 O3 O3 O4 O4 O5 O5 O6 O6 O7 O7 O8 O8 O9 O9 O10 O10 O11 O11 O12 O12 O13 O13
      picks: [[0, 4], [8, 11]]
    expect: {racks: [[8, 11], [0, 4]], pool: [1, 2, 3, 5, 6, 7, 9, 10, 12, 13, 14]}
    unless:
      - {pass_stacks: false, expect: {racks: [[0, 4], [8, 11]], pool: [1, 2, 3, 5, 6, 7, 9, 10, 12, 13, 14]}}
