# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "6.1"
  source: rulebook
  title: {en: Scoring a game, ko: 한 게임의 점수}
  statement:
    - en: The player who empties their rack is credited with one win.
      ko: 받침대를 비운 게임자는 1승을 기록합니다.
    - en: Everyone else adds up the numbers on the tiles that they still hold, and scores that total as a minus. How many tiles there are does not matter.
      ko: 다른 게임자는 받침대에 남은 타일의 숫자를 더한 만큼 점수를 잃습니다. 타일이 몇 개인지는 따지지 않습니다.
    - unless: {never_opened_penalty: null, declined_opening_penalty: null}
      en: Where clause 4.1 sets a fixed penalty for a player, it takes the place of that total.
      ko: 4.1항의 고정 벌점을 받는 게임자는 받침대의 합 대신 그 벌점만큼 잃습니다.
    - when: {winner_score: losses}
      en: The winner scores, as a plus, all that the others lose.
      ko: 승자는 다른 게임자들이 잃은 점수를 모두 얻습니다.
    - unless: {winner_score: losses}
      en: The winner scores 0.
      ko: 승자는 0점입니다.
  questions:
    - id: scoring
      question:
        en: How do we score a game?
        ko: 점수는 어떻게 계산하나요?
      answer:
        en: Each loser adds up the numbers left on their rack, and scores that as a minus. The winner scores all of those as a plus.
        ko: 진 사람은 받침대에 남은 숫자를 더한 만큼 마이너스이고, 승자는 그것을 모두 합한 만큼 플러스입니다.
      also_asked:
        en: >-
          How does scoring work? How to score? How many points does the winner get?
          Do I count the number of tiles or their values? What do my leftover tiles cost at the end?
          How do we count up points after someone wins? Do losers get negative points? How do we add up at the end?
          Do the tiles that I played give me points? What is each tile worth when counting? Why is my score negative?
          What does the winner score? How do we keep score? Are 11, 12 and 13 worth ten like picture cards?
          How do I fill in the score sheet? What do I write down after a game? Is a high score good or bad?
          Do tiles count at face value against me? How is the winner's total worked out?
          I have 5, 8 and 12 left, what do I lose? What do my leftovers cost me?
          Does the winner get everyone else's points? Does the winner score zero? Do I get points for laying more?
          Who comes second? Do colours matter for points? How much is a 1 worth?
        ko: >-
          점수계산 방법 알려 줘. 이긴 사람은 몇 점 받아? 남은 타일은 개수로 세요, 숫자 합으로 세요?
          진 사람 점수는 어떻게 매겨? 끝나고 남은 패는 마이너스야? 1등 점수는 얼마예요? 낸 타일도 점수 돼?
          끝나면 뭘 더해? 승자 점수는 어떻게 구해? 점수 어떻게 적어? 점수표 쓰는 법. 11 12 13은 그대로 점수야?
          진 사람은 마이너스야? 5랑 8 남았으면 몇 점? 점수 높은 게 좋은 거야? 정산은 어떻게 해? 채점 방식.
          많이 깔면 점수 더 받나요? 이긴 사람은 0점이에요? 끝나고 손에 남은 거 어떻게 세요? 2등 3등은 어떻게 정해?
          타일 하나에 몇 점이야?

scenarios:
  # A rack's total.
  - id: rack-adds-the-numbers
    title:
      en: A 3, a 7 and a 9 count 19
      ko: 3, 7, 9가 남으면 19점이다
    catches: counting the tiles, not their numbers
    example: true
    rack_value: {rack: K3 R7 B9}
    expect: {value: 19}

  - id: rack-empty
    title:
      en: An empty rack counts 0
      ko: 빈 받침대는 0점이다
    catches: adding up with no starting value, which fails on an empty rack
    rack_value: {rack: ""}
    expect: {value: 0}

  - id: rack-every-number-at-face-value
    title:
      en: Every tile from 1 to 13 counts as its own number
      ko: 1부터 13까지 모든 타일은 적힌 숫자 그대로 센다
    catches: reading one digit of a number, or valuing the 1 or 11 to 13 as in a card game
    rack_value: {rack: K1 R2 B3 O4 K5 R6 B7 O8 K9 R10 B11 O12 K13}
    expect: {value: 91}

  - id: rack-counts-both-twins
    title:
      en: Both copies of a tile count
      ko: 똑같은 타일 두 개는 둘 다 센다
    catches: holding the rack as a set
    rack_value: {rack: O8 K2 O8}
    expect: {value: 18}

  - id: rack-counts-unlaid-sets
    title:
      en: A run and a group that were never laid count in full
      ko: 내리지 못한 연속과 그룹도 전부 센다
    catches: counting only the tiles that fit no set, as in gin rummy
    rack_value: {rack: B1 B2 B3 K6 R6 O6 R10}
    expect: {value: 34}

  - id: rack-large
    title:
      en: A rack of 24 tiles is added up whole, with no ceiling
      ko: 타일이 24개인 받침대도 상한 없이 전부 더한다
    catches: capping the total, reading only the first 14 tiles, or adding up in one byte
    rack_value: {rack: K9 K9 K10 K10 K12 K12 K13 K13 R9 R9 R10 R10 R12 R12 R13 R13 B8 B8 B11 B11 O11 O11 O12 O13}
    expect: {value: 261}

  # A player goes out.
  - id: score-out-with-two-players
    title:
      en: The loser's 9 and 4 make 13, which the winner gains
      ko: 패자는 9와 4를 더한 13점을 잃고 승자는 13점을 얻는다
    catches: counting tiles, giving the winner nothing, or getting the signs the wrong way round
    score_game: {players: [{rack: ""}, {rack: K9 B4}]}
    expect: {scores: [13, -13], winners: [0]}

  - id: score-out-from-the-middle-seat
    title:
      en: The winner gains both losers' totals, and each score stays with its seat
      ko: 승자는 두 패자의 합을 모두 얻고, 점수는 각자의 자리에 적힌다
    catches: listing the winner first, or adding only the seats on one side of the winner
    score_game: {players: [{rack: R12 O2}, {rack: ""}, {rack: B1}]}
    expect: {scores: [-14, 15, -1], winners: [1]}

  - id: score-out-with-four-players
    title:
      en: The winner gains 32 + 13 + 2, all that the others lose
      ko: 승자는 나머지가 잃은 32점, 13점, 2점을 모두 얻는다
    catches: missing a winner in the last seat, or paying the winner only the largest loss
    example: true
    score_game: {players: [{rack: K10 R9 B13}, {rack: O6 K7}, {rack: R2}, {rack: ""}]}
    expect: {scores: [-32, -13, -2, 47], winners: [3]}

  - id: score-out-equal-losers
    title:
      en: Losers with equal totals each pay in full
      ko: 합이 같은 패자들도 저마다 그만큼 점수를 잃는다
    catches: merging equal racks or totals, or missing a loser in the last seat
    score_game: {players: [{rack: ""}, {rack: K8}, {rack: K8}, {rack: R3 B5}]}
    expect: {scores: [24, -8, -8, -8], winners: [0]}

  - id: score-out-twins-and-unlaid-sets
    title:
      en: A loser pays for every tile, twins and unlaid sets included
      ko: 똑같은 타일도, 내려놓지 못한 세트도 모두 더한 만큼 패자가 점수를 잃는다
    catches: scoring a rack as a set of tiles, or leaving out those that form a set
    score_game: {players: [{rack: B4 B5 B6 O11 O11}, {rack: ""}]}
    expect: {scores: [-37, 37], winners: [1]}

  - id: score-out-opened-with-a-large-rack
    title:
      en: A player who has opened pays the rack's total, however large
      ko: 등록한 게임자는 받침대의 합이 아무리 커도 그만큼 점수를 잃는다
    catches: capping a loss, or taking a rack of 14 or more tiles to mean that the player never opened
    score_game:
      players:
        - {rack: ""}
        - {rack: K9 K9 K10 K10 K12 K12 K13 K13 R9 R9 R10 R10 R12 R12 R13 R13 B8 B8 B11 B11}
    expect: {scores: [214, -214], winners: [0]}

  - id: score-step-out-with-four-players
    title:
      en: The last tile ends the game, and its player gains what the three others hold
      ko: 마지막 타일을 내리면 게임이 끝나고 나머지 세 명의 합을 얻는다
    catches: crediting the win to the next seat, or scoring the end of a game by its tiles and not their numbers
    clauses: ["2.5"]
    step:
      players: [{rack: K13 K13}, {rack: O1}, {rack: R9}, {rack: B4 B5 B6}]
      table: R10 R11 R12
      pool: B1 O8
      turn: 2
      action: {type: play, table_after: R9 R10 R11 R12}
    expect: {legal: true, result: {winners: [2], scores: [-26, -1, 42, -15]}}

  - id: score-out-against-a-huge-rack
    title:
      en: A rack of 266 is paid in full
      ko: 합이 266인 받침대도 그대로 계산한다
    catches: adding up a rack in one byte
    score_game:
      players:
        - {rack: K13 K13 R13 R13 B13 B13 O13 O13 K12 K12 R12 R12 B12 B12 O12 O12 K11 K11 R11 R11 B11 B11}
        - {rack: ""}
    expect: {scores: [-266, 266], winners: [1]}

  - id: score-step-out-against-a-huge-rack
    title:
      en: Going out collects all of a rack of 266, and a lone joker's 50
      ko: 타일을 다 내리면 한 받침대의 합 266점과 조커 하나의 50점을 모두 얻는다
    catches: capping a loss, or taking a rack with no numbered tile for an empty one
    step:
      players:
        - {rack: K13 K13 R13 R13 B13 B13 O13 O13 K12 K12 R12 R12 B12 B12 O12 O12 K11 K11 R11 R11 B11 B11}
        - {rack: R4}
        - {rack: J}
      table: R1 R2 R3
      pool: B1 O8
      turn: 1
      action: {type: play, table_after: R1 R2 R3 R4}
    expect: {legal: true, result: {winners: [1], scores: [-266, 316, -50]}}
    unless:
      - {joker_penalty: 30, expect: {legal: true, result: {winners: [1], scores: [-266, 296, -30]}}}

  - id: score-going-out-under-house-rules
    title:
      en: The player who went out gains the 9 and the 4 that the others lose
      ko: 받침대를 비운 게임자가 다른 사람이 잃은 9점과 4점을 얻는다
    catches: under a house rule, still paying the winner
    score_game:
      players:
        - {rack: K9}
        - {rack: ""}
        - {rack: R1 B3}
    expect: {scores: [-9, 13, -4], winners: [1]}
    unless:
      - {winner_score: zero, expect: {scores: [-9, 0, -4], winners: [1]}}
      - {winner_score: own-rack, expect: {scores: [-9, 0, -4], winners: [1]}}
