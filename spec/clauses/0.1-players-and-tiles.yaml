# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "0.1"
  source: assumed
  title: {en: Players and tiles, ko: 게임자와 타일}
  statement:
    - en: Two, three or four people play.
      ko: 게임은 두 명에서 네 명이 합니다.
    - en: The tiles are numbered 1 to 13 in black, red, blue and orange, and each of them comes twice.
      ko: 숫자 타일은 검정, 빨강, 파랑, 주홍 네 가지 색에 1부터 13까지 있고, 같은 타일이 두 개씩입니다.
    - when: {box_jokers: 2}
      en: Two jokers bring the box to 106.
      ko: 조커 두 개를 더하면 모두 106개입니다.
    - when: {box_jokers: 1}
      en: One joker brings the box to 105.
      ko: 조커 한 개를 더하면 모두 105개입니다.
    - when: {box_jokers: 0}
      en: There are no jokers, so the box has 104.
      ko: 조커는 쓰지 않으므로 모두 104개입니다.
    - en: No rule tells the two copies of a tile apart.
      ko: 똑같은 타일 두 개는 규칙에서 서로 구별하지 않습니다.
  questions:
    - id: players
      question:
        en: How many people can play?
        ko: 몇 명이서 할 수 있나요?
      answer:
        en: Two, three or four, with one box of tiles.
        ko: 타일 한 상자로 두 명에서 네 명까지 합니다.
      also_asked:
        en: >-
          Can we play with just two players? There are five of us, can we all join in? Does it work with 3 or 6 people?
          What is the maximum or minimum number of players? Can I play alone? Is it OK with only the two of us?
          How many of us can play at once? Can we play in teams? Is it any good as a two player game?
          We are a family of six. Can seven or eight play with one box? Is three people enough?
          How many friends can join? Can you play solo? Do we need two sets for a big party?
          Do the rules change for 2 players?
        ko: >-
          둘이서도 할 수 있어? 다섯 명인데 같이 해도 돼요? 최대 인원이 몇 명이야? 2명, 3명이나 5명, 6명도 가능한가요?
          최소 몇 사람 필요해? 혼자나 셋이 해도 되나? 몇 인용 게임이에요? 네 명 넘으면 못 해? 여섯 명이서 하려면?
          사람 몇 명까지 돼? 우리 가족 다섯인데 다 할 수 있나. 2인용으로도 돼? 인원 제한 있음? 팀으로 편 먹고 해도 돼?
          세 명이서도 가능해요? 사람 많으면 두 통 섞어서 해? 두 명이면 규칙 달라져? 몇 명부터 할 수 있는 게임이야?

    - id: box
      question:
        en: How many tiles and jokers should the box have?
        ko: 타일과 조커는 모두 몇 개인가요?
      answer:
        en: "106 tiles: two of each number from 1 to 13 in each of four colours, and two jokers."
        ko: 모두 106개입니다. 네 가지 색마다 1부터 13까지 두 개씩 있고, 조커가 두 개 있습니다.
      also_asked:
        en: >-
          How many pieces are there in total? How many jokers are in the game? Are we missing a tile?
          How many copies of each tile are there? Which colours and numbers come in a full box?
          Is yellow the same as orange? What should be in a complete set? We counted 104 or 105, is that right?
          How many of each number are there? How many tiles altogether? Should there be two or four jokers?
          I bought it second hand, is it complete? What is the highest number? Why are there two of everything?
          How many smileys should there be? How many red 7s exist? How many tiles of each colour?
          What comes with the game?
        ko: >-
          타일 전부 몇 개야? 조커는 원래 몇 개 들어 있어요? 패가 총 몇 장이에요?
          하나 잃어버린 것 같은데 전체 개수가 어떻게 돼? 똑같은 타일은 몇 개씩 있어? 색깔은 몇 가지고 구성품은 뭐예요?
          블록이 총 106개 맞아? 상자에 뭐가 들어 있어야 해? 세어 보니 모자라요. 타일 갯수가 원래 몇 개임?
          조커가 네 개야 두 개야? 숫자는 몇까지 있어? 분실한 타일 있는지 세 보려고요. 색이 네 가지 맞나요?
          같은 숫자는 총 몇 개 있어? 색깔별로 몇 개씩이야? 빨강 7은 두 개뿐이야?

    - id: stray-tile
      question:
        en: A tile is missing, or turns up on the floor. What now?
        ko: 타일이 없어졌거나 땅에 떨어져 있었어요. 어떻게 하나요?
      answer:
        en: The rulebook does not say. Ask the referee, or agree whether to play on, mix it into the pool or deal again.
        ko: 규칙서에는 없습니다. 심판에게 묻거나, 그냥 할지 타일더미에 섞을지 다시 나눌지 합의하세요.
      silent: true
      also_asked:
        en: >-
          We found a tile under the table in the middle of the game. One was still in the box after we started.
          We lost a piece, can we still play? A joker has gone missing. The dog ate a tile.
          Nobody knows whose tile this is. One tile is broken or marked.
        ko: >-
          게임 중에 땅에서 타일 하나 주웠어. 상자에 타일이 하나 남아 있었어요. 하나 잃어버렸는데 그냥 해도 돼?
          조커를 분실했어. 누구 건지 모르는 타일이 나왔어. 책상 밑에 떨어진 패 발견.

scenarios:
  - id: box-contents
    title:
      en: The box holds two of every numbered tile and two jokers
      ko: 상자에는 모든 숫자 타일과 조커가 두 개씩 들어 있다
    catches: building the box with a tile missing or repeated, or losing one while shuffling or dealing
    shuffle: {test: contents}
    expect: {fair: true}

  - id: box-both-copies-in-play
    title:
      en: There are two red 7s, so both can lie on the table
      ko: 빨강 7은 두 개이므로 둘 다 테이블에 놓일 수 있다
    catches: taking a tile's twin for a tile used twice
    check_turn: {opened: true, table: R7 B7 K7 | R4 R5 R6, rack: R7 O2, table_after: R7 B7 K7 | R4 R5 R6 R7}
    expect: {legal: true}
    example: true

  - id: box-no-third-copy
    title:
      en: Both red 7s are on the table already, and there is no third
      ko: 빨강 7 두 개가 이미 테이블에 있으므로 세 번째는 없다
    clauses: ["0.4"]
    catches: checking that a tile exists, but not how many times it is used
    check_turn:
      opened: true
      table: R7 B7 K7 | R4 R5 R6 R7
      rack: R8 R9 O2
      table_after: R7 B7 K7 | R4 R5 R6 R7 | R7 R8 R9
    expect: {legal: false, reason: tile-not-held}
    neighbour: box-both-copies-in-play
    example: true

  - id: box-both-jokers-in-play
    title:
      en: There are two jokers, so both can lie on the table
      ko: 조커는 두 개이므로 둘 다 테이블에 놓일 수 있다
    catches: taking the second joker for the first one used twice
    check_turn: {opened: true, table: R4 J R6, rack: K9 B9 J O2, table_after: R4 J R6 | K9 B9 J}
    expect: {legal: true}

  - id: box-no-third-joker
    title:
      en: Both jokers are on the table already, and there is no third
      ko: 조커 두 개가 이미 테이블에 있으므로 세 번째는 없다
    clauses: ["0.4"]
    catches: leaving jokers out when counting the tiles
    check_turn:
      opened: true
      table: R4 J R6 | B11 J B13
      rack: K9 B9 O2
      table_after: R4 J R6 | B11 J B13 | K9 B9 J
    expect: {legal: false, reason: tile-not-held}
    neighbour: box-both-jokers-in-play
