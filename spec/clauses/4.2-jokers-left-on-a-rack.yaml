# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "4.2"
  source: rulebook
  title: {en: Jokers left on a rack, ko: 받침대에 남은 조커}
  statement:
    - en: When a rack is added up at the end of a game, every joker on it counts {joker_penalty}, on top of the numbers on the other tiles.
      ko: 게임이 끝나고 받침대의 합을 낼 때, 조커는 하나에 {joker_penalty}점으로 쳐서 다른 타일의 숫자에 더합니다.
  questions:
    - id: joker-penalty
      question:
        en: What does a joker left on my rack cost?
        ko: 끝났을 때 조커가 남아 있으면 몇 점인가요?
      answer:
        en: "{joker_penalty} points for each joker, on top of your other tiles."
        ko: 조커 하나에 {joker_penalty}점을 다른 타일의 합에 더해서 잃습니다.
      option: joker_penalty
      also_asked:
        en: >-
          What is the joker penalty? How much is a joker worth at the end of the game?
          I got stuck with a joker in my hand. Is the joker minus 30 or 50 when scoring?
          I was still holding a joker when someone won. How many points do I lose for a joker on my rack?
          What if I have both jokers left at the end? Caught with a joker, how bad is it?
          What does an unused wild count against me? Does the smiley score 25 at the end? I lost with the joker.
          Caught holding both jokers. What is a leftover joker worth? How do I count the joker when adding up my rack?
        ko: >-
          조커 벌점 얼마야? 조커 들고 있다가 끝나면 몇 점 깎여요? 조커 못 쓰고 지면 감점이 30이야 50이야?
          점수 계산할 때 남은 조커는 얼마로 쳐? 조커 페널티 있어? 조커 남기면 마이너스 몇 점? 조커 두 개 갖고 끝났어.
          조커 못 쓰고 졌어. 안 쓴 조커는 몇 점 감점? 끝날 때 조커 가지고 있으면 불리해?
          조커 벌점 30점이에요 50점이에요? 손에 남은 조커 계산. 조커 쥐고 끝나면?

scenarios:
  - id: rack-joker-alone
    title:
      en: A joker left on the rack counts 50
      ko: 받침대에 남은 조커는 50점이다
    catches: counting a joker as 0, or using another rulebook's penalty
    rack_value: {rack: J}
    expect: {value: 50}
    unless:
      - {joker_penalty: 30, expect: {value: 30}}

  - id: rack-joker-adds-to-the-numbers
    title:
      en: The joker's 50 comes on top of the 5 and the 12
      ko: 5와 12에 조커의 50점이 더해진다
    catches: charging the joker's penalty in place of the other tiles
    example: true
    rack_value: {rack: R5 J K12}
    expect: {value: 67}
    unless:
      - joker_penalty: 30
        title:
          en: The joker's 30 comes on top of the 5 and the 12
          ko: 5와 12에 조커의 30점이 더해진다
        expect: {value: 47}

  - id: rack-both-jokers
    title:
      en: Each of the two jokers counts 50
      ko: 조커 두 개는 각각 50점이다
    catches: charging the penalty once, however many jokers there are
    example: true
    rack_value: {rack: J B3 J}
    expect: {value: 103}
    unless:
      - joker_penalty: 30
        title:
          en: Each of the two jokers counts 30
          ko: 조커 두 개는 각각 30점이다
        expect: {value: 63}

  - id: rack-joker-in-an-unlaid-set
    title:
      en: A joker counts 50 even where it would complete a run on the rack
      ko: 받침대에서 연속을 이룰 수 있는 조커도 50점이다
    catches: valuing a rack's joker as the tile that it could stand for
    rack_value: {rack: O4 J O6}
    expect: {value: 60}
    unless:
      - {joker_penalty: 30, expect: {value: 40}}

  - id: score-joker-on-a-losing-rack
    title:
      en: The loser pays 7 and 50 for the joker, and the winner gains both
      ko: 패자는 7점과 조커의 50점을 잃고 승자는 그만큼 얻는다
    catches: leaving the joker's penalty out of the game's score, or out of the winner's gain
    clauses: ["6.1"]
    score_game: {players: [{rack: ""}, {rack: K7 J}]}
    expect: {scores: [57, -57], winners: [0]}
    unless:
      - {joker_penalty: 30, expect: {scores: [37, -37], winners: [0]}}

  - id: score-both-jokers-on-one-rack
    title:
      en: An opened player with both jokers pays 50 for each, with no ceiling
      ko: 등록한 게임자가 조커를 둘 다 들고 있으면 상한 없이 하나에 50점씩 잃는다
    catches: charging for one joker only, or capping a loss at the penalty for not opening
    clauses: ["6.1"]
    score_game: {players: [{rack: J J R11}, {rack: B2}, {rack: ""}]}
    expect: {scores: [-111, -2, 113], winners: [2]}
    unless:
      - {joker_penalty: 30, expect: {scores: [-71, -2, 73], winners: [2]}}

  - id: score-jokers-on-two-racks
    title:
      en: Each joker is charged to the player who holds it
      ko: 조커의 벌점은 그 조커를 든 게임자가 각각 받는다
    catches: charging only the first joker found, or charging every loser for it
    clauses: ["6.1"]
    score_game: {players: [{rack: J}, {rack: ""}, {rack: O9}, {rack: K1 J}]}
    expect: {scores: [-50, 110, -9, -51], winners: [1]}
    unless:
      - {joker_penalty: 30, expect: {scores: [-30, 70, -9, -31], winners: [1]}}

  - id: score-joker-decides-the-lowest-rack
    title:
      en: On an empty pool a joker still counts 50, so a rack of 49 beats it
      ko: 타일더미가 바닥나 끝나도 조커는 50점이므로 합이 49인 받침대가 이긴다
    catches: leaving out the joker's penalty when the lowest rack is looked for
    clauses: ["5.2"]
    rulings: [empty-pool-win]
    score_game: {players: [{rack: J}, {rack: K13 R13 B12 O11}]}
    expect: {scores: [-1, 1], winners: [1]}
    unless:
      - {joker_penalty: 30, expect: {scores: [19, -19], winners: [0]}}

  - id: score-step-charges-rack-jokers
    title:
      en: When a player goes out, each joker on another rack costs 50
      ko: 한 게임자가 타일을 모두 내리면 다른 받침대의 조커는 하나에 50점이다
    catches: scoring the end of a game without the penalty for each joker
    clauses: ["6.1"]
    step:
      players: [{rack: R13}, {rack: J K4 J}, {rack: B6}]
      table: R10 R11 R12
      pool: B1 O8
      action: {type: play, table_after: R10 R11 R12 R13}
    expect: {legal: true, result: {winners: [0], scores: [110, -104, -6]}}
    unless:
      - {joker_penalty: 30, expect: {legal: true, result: {winners: [0], scores: [70, -64, -6]}}}

  - id: score-step-ignores-jokers-off-the-racks
    title:
      en: A joker on the table or in the pool costs nobody anything
      ko: 테이블이나 타일더미에 있는 조커는 누구의 벌점도 아니다
    catches: charging for jokers that are not on a rack, or scoring the winner's rack from before the play
    clauses: ["6.1"]
    step:
      players: [{rack: K8}, {rack: J}]
      table: R10 R11 R12
      pool: J O8
      turn: 1
      action: {type: play, table_after: R10 R11 R12 J}
    expect: {legal: true, result: {winners: [1], scores: [-8, 8]}}
