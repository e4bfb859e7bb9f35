# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "4.1"
  source: rulebook
  title: {en: Ending a game without opening, ko: 등록하지 않고 끝난 게임}
  statement:
    - unless: {never_opened_penalty: null}
      en: A player who is still unopened at the end of the game is charged a fixed {never_opened_penalty}. The tiles on their rack, jokers included, are not counted.
      ko: 등록하지 못한 채 게임이 끝난 게임자의 벌점은 {never_opened_penalty}점으로 고정됩니다. 받침대에 남은 타일은 세지 않으며, 조커도 마찬가지입니다.
    - when: {never_opened_penalty: null}
      en: A player who is still unopened at the end of the game has their rack added up like anyone else's.
      ko: 등록하지 못한 채 게임이 끝난 게임자도 다른 게임자와 똑같이 받침대의 합으로 계산합니다.
    - unless: {declined_opening_penalty: null}
      en: But one who had the tiles to open, chose to hold them back, and never did open is charged a fixed {declined_opening_penalty} instead.
      ko: 다만 등록할 타일이 있는데도 일부러 미루다가 끝내 등록하지 않은 게임자는 그 대신 고정 벌점 {declined_opening_penalty}점을 받습니다.
    - when: {declined_opening_penalty: null}
      en: It makes no difference whether the player could have opened.
      ko: 등록할 수 있었는지는 따지지 않습니다.
  questions:
    - id: never-opened
      question:
        en: The game ended and I never opened. What do I lose?
        ko: 등록을 못 한 채 게임이 끝났어요. 벌점은 몇 점인가요?
      answer:
        en: "{never_opened_penalty}, whatever is on your rack, or {declined_opening_penalty} if you could have opened and chose not to."
        ko: 남은 타일과 상관없이 {never_opened_penalty}점입니다. 할 수 있는데 일부러 안 했다면 {declined_opening_penalty}점입니다.
      option: never_opened_penalty
      also_asked:
        en: >-
          What is the penalty for not making the initial meld?
          Someone went out before I put anything down, how do I score? When is it minus 100 or 200?
          I could have opened but didn't, and then someone won. I never got my 30 by the end.
          Why did I get minus 200 or 100? I never got to lay anything, what is my score?
          I still had all my tiles when the game ended. He had 30 all along and never laid it, what does he lose?
          I didn't get in before she went out. Do I count my tiles if I never melded?
          Never opened and holding a joker, is it 150? What is the 100 point penalty?
          The game ended before I got my 30. What if I never came out? How do you prove that someone could have opened?
          The pool ran out and I never opened. Can I win without opening? Is the 100 on top of my tiles?
        ko: >-
          끝까지 등록 못 하면 몇 점 깎여? 미등록 벌점 얼마야? 하나도 못 내고 끝났는데 점수는?
          일부러 등록 안 하다가 끝나면 페널티 있어요? 100점이랑 200점은 언제 받아? 등록도 못 했는데 다른 사람이 이겼어.
          한 번도 못 내고 지면 몇 점이야? 왜 마이너스 200이야? 등록 안 한 사람 점수는 어떻게 계산해?
          등록 못 했는데 조커도 있으면 150점이야? 끝까지 등록 안 하고 버틴 사람 점수. 30 못 내고 게임 끝남.
          벌점 100 200 차이. 미등록 감점. 등록 못 하고 더미 끝나면? 일부러 안 한 건지 어떻게 알아?
          100점에 남은 패도 더해? 등록 못 한 사람도 이길 수 있어?

scenarios:
  # Another player goes out.
  - id: score-unopened-light-rack
    title:
      en: A player who never opened loses 100, though the rack holds only 56
      ko: 등록하지 못한 게임자는 받침대의 합이 56이어도 100점을 잃는다
    catches: counting the rack of a player who never opened, or adding the penalty to it
    example: true
    score_game:
      players:
        - {rack: ""}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
    expect: {scores: [100, -100], winners: [0]}
    unless:
      - never_opened_penalty: null
        title:
          en: A player who never opened loses the rack's 56, like anyone else
          ko: 등록하지 못한 게임자도 받침대의 합인 56점을 잃는다
        expect: {scores: [56, -56], winners: [0]}

  - id: score-unopened-heavy-rack
    title:
      en: A player who never opened loses only 100, though the rack holds 140
      ko: 등록하지 못한 게임자는 받침대의 합이 140이어도 100점만 잃는다
    catches: charging the larger of the rack and the penalty
    score_game:
      players:
        - {rack: K9 K10 K12 K13 R9 R10 R12 R13 B7 B8 B11 O7 O8 O11, opened: false}
        - {rack: K6}
        - {rack: ""}
    expect: {scores: [-100, -6, 106], winners: [2]}
    unless:
      - {never_opened_penalty: null, expect: {scores: [-140, -6, 146], winners: [2]}}

  - id: score-unopened-with-a-joker
    title:
      en: A joker adds nothing to the fixed 100
      ko: 고정 벌점 100점에는 조커의 벌점을 더하지 않는다
    catches: adding the joker's penalty to the penalty for not opening
    clauses: ["4.2"]
    score_game:
      players:
        - {rack: K1 K4 K7 K10 K13 B2 B5 B8 B11 O3 O6 O9 O12 J, opened: false}
        - {rack: ""}
    expect: {scores: [-100, 100], winners: [1]}
    unless:
      - {never_opened_penalty: null, expect: {scores: [-141, 141], winners: [1]}}
      - {never_opened_penalty: null, joker_penalty: 30, expect: {scores: [-121, 121], winners: [1]}}

  - id: score-unopened-holding-an-opening
    title:
      en: An opening that the player never had a turn to lay costs only 100
      ko: 등록할 타일이 있어도 내려놓을 턴이 오지 않았다면 100점만 잃는다
    catches: deciding from the final rack that the player declined, not from the flag
    rulings: [declining-needs-history]
    example: true
    score_game:
      players:
        - {rack: ""}
        - {rack: R9 R10 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3 R11, opened: false}
    expect: {scores: [100, -100], winners: [0]}
    unless:
      - never_opened_penalty: null
        title:
          en: The player never had a turn to lay this opening, and loses the rack's 88
          ko: 이 타일로 등록할 턴이 오지 않았으므로 받침대의 합인 88점을 잃는다
        expect: {scores: [88, -88], winners: [0]}

  - id: score-declined-light-rack
    title:
      en: A player who held an opening back loses 200
      ko: 등록할 수 있는데도 미룬 게임자는 200점을 잃는다
    catches: ignoring the declined flag, or adding the two penalties together
    example: true
    score_game:
      players:
        - {rack: ""}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
    expect: {scores: [200, -200], winners: [0]}
    unless:
      - declined_opening_penalty: null
        title:
          en: Holding an opening back costs no more than never having one
          ko: 등록을 미룬 게임자도 등록하지 못한 게임자와 같은 점수를 잃는다
        expect: {scores: [100, -100], winners: [0]}
      - never_opened_penalty: null
        declined_opening_penalty: null
        title:
          en: A player who held an opening back loses the rack's 88, like anyone else
          ko: 등록을 미룬 게임자도 받침대의 합인 88점을 잃는다
        expect: {scores: [88, -88], winners: [0]}

  - id: score-declined-heavy-rack-with-jokers
    title:
      en: Declining costs 200 and no more, even with high tiles and both jokers
      ko: 등록을 미룬 벌점은 큰 숫자와 조커 두 개가 남아도 200점뿐이다
    catches: adding jokers to the penalty for declining, or charging the rack when it is larger
    clauses: ["4.2"]
    score_game:
      players:
        - {rack: K10 K11 K12 K13 R10 R11 R12 R13 B10 B11 B12 B13 O12 J J, opened: false, declined_opening: true}
        - {rack: ""}
        - {rack: O4}
    expect: {scores: [-200, 204, -4], winners: [1]}
    unless:
      - {declined_opening_penalty: null, expect: {scores: [-100, 104, -4], winners: [1]}}
      - {never_opened_penalty: null, declined_opening_penalty: null, expect: {scores: [-250, 254, -4], winners: [1]}}

  - id: score-each-loser-by-their-own-state
    title:
      en: One loser pays the rack, one 100 and one 200, and the winner gains all three
      ko: 패자들은 각각 받침대의 합, 100점, 200점을 잃고 승자는 이를 모두 얻는다
    catches: reading one player's flags for everyone, or paying the winner the racks in place of the penalties
    clauses: ["6.1"]
    score_game:
      players:
        - {rack: K12}
        - {rack: ""}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
    expect: {scores: [-12, 312, -100, -200], winners: [1]}
    unless:
      - {never_opened_penalty: null, expect: {scores: [-12, 268, -56, -200], winners: [1]}}
      - {declined_opening_penalty: null, expect: {scores: [-12, 212, -100, -100], winners: [1]}}
      - {never_opened_penalty: null, declined_opening_penalty: null, expect: {scores: [-12, 156, -56, -88], winners: [1]}}

  - id: score-every-loser-unopened
    title:
      en: Each of three unopened players loses 100
      ko: 등록하지 못한 세 게임자가 저마다 100점을 잃는다
    catches: charging the penalty to only one player, or doubling it when nobody else opened
    score_game:
      players:
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: B1 B2 B4 B5 O1 O2 O4 O5 K3 K6 K8 R3 R6 R8, opened: false}
        - {rack: ""}
        - {rack: K9 K10 K12 K13 R9 R10 R12 R13 B7 B8 B11 O7 O8 O11, opened: false}
    expect: {scores: [-100, -100, 300, -100], winners: [2]}
    unless:
      - {never_opened_penalty: null, expect: {scores: [-56, -58, 254, -140], winners: [2]}}

  # The pool runs out.
  - id: score-unopened-at-empty-pool
    title:
      en: The unopened player pays the whole 100, while the opened loser pays a difference
      ko: 등록하지 못한 게임자는 100점을 그대로 잃고, 등록한 패자는 차이만큼 잃는다
    catches: applying the penalty for not opening only when someone goes out
    clauses: ["5.2"]
    score_game:
      players:
        - {rack: K10}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: R12 B13}
    expect: {scores: [115, -100, -15], winners: [0]}
    unless:
      - unopened_at_empty_pool: difference
        title:
          en: The 100 stands for the unopened player's rack, so the winner's 10 comes off it
          ko: 등록하지 못한 게임자의 합을 100으로 보므로 승자의 10점을 뺀다
        expect: {scores: [105, -90, -15], winners: [0]}
      - {never_opened_penalty: null, expect: {scores: [61, -46, -15], winners: [0]}}

  - id: score-declined-at-empty-pool
    title:
      en: Declining costs the whole 200 when the pool runs out too
      ko: 타일더미가 바닥나 끝나도 등록을 미룬 벌점은 200점 그대로다
    catches: ignoring the declined flag when nobody goes out
    clauses: ["5.2"]
    score_game:
      players:
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
        - {rack: K7}
    expect: {scores: [-200, 200], winners: [1]}
    unless:
      - {unopened_at_empty_pool: difference, expect: {scores: [-193, 193], winners: [1]}}
      - {declined_opening_penalty: null, expect: {scores: [-100, 100], winners: [1]}}
      - {never_opened_penalty: null, declined_opening_penalty: null, expect: {scores: [-81, 81], winners: [1]}}

  - id: score-unopened-with-the-lowest-tiles
    title:
      en: Tiles worth 56 do not beat 60 when their player never opened
      ko: 등록하지 못했다면 타일의 합이 56이어도 60을 이기지 못한다
    catches: picking the lowest rack before the penalty for not opening is applied
    clauses: ["5.2"]
    score_game:
      players:
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: K13 R13 B12 O12 K10}
    expect: {scores: [-100, 100], winners: [1]}
    unless:
      - {unopened_at_empty_pool: difference, expect: {scores: [-40, 40], winners: [1]}}
      - {never_opened_penalty: null, expect: {scores: [4, -4], winners: [0]}}
      - {unopened_at_empty_pool: rack-decides, expect: {scores: [4, -4], winners: [0]}}

  - id: score-unopened-against-a-heavier-rack
    title:
      en: The only opened player wins, even with a rack worth more than the 100
      ko: 유일하게 등록한 게임자는 받침대의 합이 100보다 커도 이긴다
    catches: charging the penalty whole, yet letting it compete for the lowest rack
    clauses: ["5.2"]
    score_game:
      players:
        - {rack: K10 K12 K13 R10 R12 R13 B11 B9 O11}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
    expect: {scores: [100, -100], winners: [0]}
    unless:
      - unopened_at_empty_pool: difference
        title:
          en: The 100 stands for the unopened player's rack, and beats a rack of 101
          ko: 등록하지 못한 게임자의 합을 100으로 보므로 합이 101인 받침대를 이긴다
        expect: {scores: [-1, 1], winners: [1]}
      - {never_opened_penalty: null, expect: {scores: [-45, 45], winners: [1]}}
      - {unopened_at_empty_pool: rack-decides, expect: {scores: [-45, 45], winners: [1]}}

  - id: score-unopened-against-a-round-total
    title:
      en: An unopened player's 100 does not tie with an opened rack of 100
      ko: 등록하지 못한 게임자의 100점은 등록한 게임자의 합 100과 동점이 아니다
    catches: collecting the winners by their total, without checking again that they opened
    clauses: ["5.2"]
    score_game:
      players:
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: K10 K12 K13 R10 R12 R13 B11 B8 O11}
    expect: {scores: [-100, 100], winners: [1]}
    unless:
      - {unopened_at_empty_pool: difference, expect: {scores: [0, 0], winners: [0, 1]}}
      - {unopened_at_empty_pool: difference, lowest_tie: first-seat, expect: {scores: [0, 0], winners: [0]}}
      - {never_opened_penalty: null, expect: {scores: [44, -44], winners: [0]}}
      - {unopened_at_empty_pool: rack-decides, expect: {scores: [44, -44], winners: [0]}}

  - id: score-penalties-go-to-tied-winners
    title:
      en: Two tied winners split the 100 and the 200
      ko: 동점인 두 승자가 100점과 200점을 나누어 갖는다
    catches: paying the fixed penalties to each of the tied winners, or to neither
    clauses: ["5.2"]
    score_game:
      players:
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: K9}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
        - {rack: R3 K6}
    expect: {scores: [-100, 150, -200, 150], winners: [1, 3]}
    unless:
      - {lowest_tie: first-seat, expect: {scores: [-100, 300, -200, 0], winners: [1]}}
      - {unopened_at_empty_pool: difference, expect: {scores: [-91, 141, -191, 141], winners: [1, 3]}}
      - {never_opened_penalty: null, expect: {scores: [-47, 124, -200, 123], winners: [1, 3]}}
      - {declined_opening_penalty: null, expect: {scores: [-100, 100, -100, 100], winners: [1, 3]}}

  - id: score-nobody-opened
    title:
      en: Nobody opened, so nobody wins and nobody scores
      ko: 아무도 등록하지 못했으므로 승자도 점수도 없다
    catches: failing when no player can win, or charging penalties that nobody receives
    clauses: ["5.2"]
    score_game:
      players:
        - {rack: B1 B2 B4 B5 O1 O2 O4 O5 K3 K6 K8 R3 R6 R8, opened: false}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
    expect: {scores: [0, 0], winners: []}
    unless:
      - {unopened_at_empty_pool: difference, expect: {scores: [0, 0], winners: [0, 1]}}
      - {unopened_at_empty_pool: difference, lowest_tie: first-seat, expect: {scores: [0, 0], winners: [0]}}
      - {never_opened_penalty: null, expect: {scores: [-2, 2], winners: [1]}}
      - {unopened_at_empty_pool: rack-decides, expect: {scores: [-100, 100], winners: [1]}}

  - id: score-nobody-opened-one-declined
    title:
      en: With nobody opened there is no winner to pay, even for a player who declined
      ko: 아무도 등록하지 않았다면 승자가 없으므로 등록을 미룬 게임자도 점수를 잃지 않는다
    catches: falling back on the lowest penalty when no player can win
    clauses: ["5.2"]
    score_game:
      players:
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
    expect: {scores: [0, 0], winners: []}
    unless:
      - {unopened_at_empty_pool: difference, expect: {scores: [-100, 100], winners: [1]}}
      - {never_opened_penalty: null, expect: {scores: [-200, 200], winners: [1]}}
      - {never_opened_penalty: null, declined_opening_penalty: null, expect: {scores: [-32, 32], winners: [1]}}
      - {unopened_at_empty_pool: rack-decides, expect: {scores: [-200, 200], winners: [1]}}

  # A draw declines just when the rack could open: without jokers.
  - id: decline-run-at-the-minimum
    title:
      en: Red 9, 10 and 11 make 30, so drawing declines an opening
      ko: 빨강 9, 10, 11이 30점이므로 타일을 가져오면 등록을 미룬 것이다
    catches: never setting the flag, or looking for more than 30
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O3 O7
      action: {type: draw}
    expect: {legal: true, draws: O3, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O3, declined_opening: false}}

  - id: decline-one-point-short
    title:
      en: Two runs worth 29 are no opening, so drawing declines nothing
      ko: 합이 29인 두 연속으로는 등록할 수 없으므로 미룬 것이 아니다
    catches: flagging every unopened player who draws, or any rack that holds a set
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R2 R3 R4 R5 B4 B5 B6 K1 K2 K8 K9 O1 O10 O12, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: K11 O7
      action: {type: draw}
    expect: {legal: true, draws: K11, declined_opening: false}

  - id: decline-run-and-group
    title:
      en: A run of 6 and a group of 24 could have opened together
      ko: 6점짜리 연속과 24점짜리 그룹을 함께 내리면 등록할 수 있었다
    catches: looking for a single set, or for only runs or only groups
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R1 K8 K4 B8 R3 B5 K11 O8 B2 O6 R10 O12 B9 R2, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: K1 O7
      action: {type: draw}
    expect: {legal: true, draws: K1, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: K1, declined_opening: false}}

  - id: decline-four-small-sets
    title:
      en: It takes all four runs to reach 30, and the rack holds them
      ko: 연속 네 개를 모두 내려야 30점이 되는데 받침대에 다 있다
    catches: trying only two or three sets together
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: K2 K3 K4 R1 R2 R3 B1 B2 B3 O2 O3 O4 K9 B11, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: R7 O7
      action: {type: draw}
    expect: {legal: true, draws: R7, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: R7, declined_opening: false}}

  - id: decline-group-of-four
    title:
      en: Four 8s could have opened, though three could not
      ko: 8이 세 개면 모자라지만 네 개면 등록할 수 있었다
    catches: looking only for groups of three
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: K8 R8 B8 O8 K1 K2 K5 R3 R11 B1 B4 B12 O2 O5, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O10 O7
      action: {type: draw}
    expect: {legal: true, draws: O10, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O10, declined_opening: false}}

  - id: decline-group-repeats-a-colour
    title:
      en: Of four 9s two are black, so the group makes only 27
      ko: 9 네 개 중 둘이 검정이므로 그룹은 27점뿐이다
    catches: counting every tile of a number into its group
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: K9 K9 R9 B9 K1 K2 K5 R3 R11 B1 B4 B12 O2 O5, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O10 O7
      action: {type: draw}
    expect: {legal: true, draws: O10, declined_opening: false}

  - id: decline-run-up-to-thirteen
    title:
      en: Orange 11, 12 and 13 could have opened
      ko: 주홍 11, 12, 13으로 등록할 수 있었다
    catches: stopping the search for runs before 13
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: O11 O12 O13 K1 K2 K5 K8 R3 R9 B1 B4 B7 O2 O5, opened: false}, {rack: O7}]
      table: K10 R10 B10
      pool: R6 O7
      action: {type: draw}
    expect: {legal: true, draws: R6, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: R6, declined_opening: false}}

  - id: decline-group-of-thirteens
    title:
      en: Three 13s could have opened, even as the last tiles of a longer rack
      ko: 타일이 많은 받침대의 맨 끝에 있는 13 세 개로도 등록할 수 있었다
    catches: stopping the search for groups before 13, or reading only 14 tiles of the rack
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: K1 K2 K5 K8 R3 R4 R9 B1 B4 B7 B11 O2 O5 O8 R13 B13 O13, opened: false}, {rack: O7}]
      table: K10 R10 B10
      pool: R6 O7
      action: {type: draw}
    expect: {legal: true, draws: R6, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: R6, declined_opening: false}}

  - id: decline-no-wrap
    title:
      en: Red 12 and 13 do not join 1, 2 and 3, so there is no opening
      ko: 빨강 12, 13은 1, 2, 3과 이어지지 않으므로 등록할 수 없다
    catches: letting a run wrap round, or counting two tiles as a set
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R12 R13 R1 R2 R3 K4 K5 K8 B4 B7 B10 O5 O8 O11, opened: false}, {rack: O7}]
      table: K9 B9 O9 R9
      pool: K10 O7
      action: {type: draw}
    expect: {legal: true, draws: K10, declined_opening: false}

  - id: decline-long-run
    title:
      en: A run of six and a group of 1s make 30
      ko: 여섯 개짜리 연속과 1의 그룹을 합치면 30점이다
    catches: cutting runs off at five tiles, or starting the search at 2
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R2 R3 R4 R5 R6 R7 K1 B1 O1 K9 K12 B8 B11 O10, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: K5 O7
      action: {type: draw}
    expect: {legal: true, draws: K5, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: K5, declined_opening: false}}

  - id: decline-long-run-falls-short
    title:
      en: Red 1 to 7 make only 28, however they are split
      ko: 빨강 1부터 7까지는 어떻게 나누어도 28점뿐이다
    catches: adding up runs that overlap
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R1 R2 R3 R4 R5 R6 R7 K2 K9 K12 B4 B8 B11 O10, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O6 O7
      action: {type: draw}
    expect: {legal: true, draws: O6, declined_opening: false}

  - id: decline-twin-inside-a-run
    title:
      en: A spare red 7 does not break the run from 6 to 9
      ko: 빨강 7이 하나 더 있어도 6부터 9까지의 연속은 그대로다
    catches: ending a run at a repeated number while scanning the sorted rack
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R6 R7 R7 R8 R9 K1 K2 K5 K11 B1 B4 B12 O2 O5, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O10 O7
      action: {type: draw}
    expect: {legal: true, draws: O10, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O10, declined_opening: false}}

  - id: decline-tile-wanted-twice
    title:
      en: The run and the group both need the one red 7, so there is no opening
      ko: 연속과 그룹에 모두 필요한 빨강 7이 하나뿐이므로 등록할 수 없다
    catches: using one tile in two sets
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R5 R6 R7 K7 B7 K1 K2 K10 B1 B4 B12 O2 O9 O11, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O4 O7
      action: {type: draw}
    expect: {legal: true, draws: O4, declined_opening: false}

  - id: decline-tile-held-twice
    title:
      en: With two red 7s, the run and the group could both be laid
      ko: 빨강 7이 두 개이므로 연속과 그룹을 함께 내릴 수 있었다
    catches: removing both copies of a tile when one is used
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R5 R6 R7 R7 K7 B7 K1 K2 K10 B1 B4 B12 O2 O9, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O4 O7
      action: {type: draw}
    expect: {legal: true, draws: O4, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O4, declined_opening: false}}

  - id: decline-twin-sets
    title:
      en: Red 4, 5 and 6 twice over make 30
      ko: 빨강 4, 5, 6이 두 벌이면 30점이다
    catches: using each possible set only once
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R4 R4 R5 R5 R6 R6 K1 K2 K10 B1 B8 B12 O2 O9, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O11 O7
      action: {type: draw}
    expect: {legal: true, draws: O11, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O11, declined_opening: false}}

  - id: decline-twin-set-incomplete
    title:
      en: With one red 5, the run from 4 to 6 can be laid only once
      ko: 빨강 5가 하나뿐이므로 4, 5, 6은 한 벌만 내릴 수 있다
    catches: checking that tiles are held without counting them
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R4 R4 R5 R6 R6 K1 K2 K7 K10 B1 B8 B12 O2 O9, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O11 O7
      action: {type: draw}
    expect: {legal: true, draws: O11, declined_opening: false}

  - id: decline-shorter-run-frees-a-group
    title:
      en: Cutting the run short at 5 frees the red 6 for a group, and makes 30
      ko: 연속을 5에서 끊고 빨강 6을 그룹에 쓰면 30점이 된다
    catches: taking the longest or richest set first and never going back
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R3 R4 R5 R6 R7 B6 K6 K1 K10 K12 B2 B9 O1 O11, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O8 O7
      action: {type: draw}
    expect: {legal: true, draws: O8, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O8, declined_opening: false}}

  - id: decline-smaller-group-frees-a-run
    title:
      en: Leaving the red 6 out of the group completes a run, and makes 33
      ko: 빨강 6을 그룹에서 빼 연속에 쓰면 33점이 된다
    catches: always taking a group with all its colours
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: K6 B6 O6 R6 R4 R5 K1 K10 K12 B2 B9 O1 O11 R8, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: K3 O7
      action: {type: draw}
    expect: {legal: true, draws: K3, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: K3, declined_opening: false}}

  # With jokers.
  - id: decline-joker-completes-a-group
    title:
      en: Two 10s and the joker could have opened
      ko: 10 두 개와 조커로 등록할 수 있었다
    catches: leaving jokers out of the search, or counting them as 0
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: K10 R10 J K1 K4 K7 B2 B5 B8 B11 O3 O6 O9 O12, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: K1 O7
      action: {type: draw}
    expect: {legal: true, draws: K1, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: K1, declined_opening: false}}

  - id: decline-joker-fills-a-gap
    title:
      en: The joker between red 9 and 11 would make 30
      ko: 빨강 9와 11 사이에 조커를 넣으면 30점이다
    catches: trying a joker only at the ends of a run
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R9 R11 J K1 K1 K4 K7 K10 B2 B5 B8 O3 O6 O12, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: B2 O7
      action: {type: draw}
    expect: {legal: true, draws: B2, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: B2, declined_opening: false}}

  - id: decline-joker-extends-a-run
    title:
      en: The joker after red 6, 7 and 8 would make 30
      ko: 빨강 6, 7, 8 뒤에 조커를 놓으면 30점이다
    catches: using a joker only where a set lacks a tile, or only at the low end
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R6 R7 R8 J K1 K1 K4 K10 B2 B5 B11 O3 O9 O12, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: B2 O7
      action: {type: draw}
    expect: {legal: true, draws: B2, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: B2, declined_opening: false}}

  - id: decline-joker-below-a-run
    title:
      en: The joker before red 12 and 13 would make 36
      ko: 빨강 12, 13 앞에 조커를 놓으면 36점이다
    catches: starting every run with a real tile
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R12 R13 J K1 K1 K4 K7 B2 B5 B8 B11 O3 O6 O9, opened: false}, {rack: O7}]
      table: K10 B10 O10
      pool: B2 O7
      action: {type: draw}
    expect: {legal: true, draws: B2, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: B2, declined_opening: false}}

  - id: decline-joker-falls-short
    title:
      en: Red 8, 9 and the joker make only 27
      ko: 빨강 8, 9와 조커는 27점뿐이다
    catches: counting a joker at its rack penalty, or letting it fill a gap of two
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R8 R9 J K1 K1 K4 K7 K10 B2 B5 B11 O3 O6 O12, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: B2 O7
      action: {type: draw}
    expect: {legal: true, draws: B2, declined_opening: false}

  - id: decline-joker-is-no-fifth-colour
    title:
      en: The joker cannot join four 6s, so they stay at 24
      ko: 6 네 개에는 조커를 더할 수 없으므로 24점뿐이다
    catches: letting a joker make a group of five
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: K6 R6 B6 O6 J K1 K1 K9 K12 R2 R10 B3 B11 B11, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: R2 O7
      action: {type: draw}
    expect: {legal: true, draws: R2, declined_opening: false}

  - id: decline-joker-wanted-twice
    title:
      en: Two pairs each need the one joker, so there is no opening
      ko: 두 쌍에 모두 필요한 조커가 하나뿐이므로 등록할 수 없다
    catches: using one joker in two sets
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R4 R5 K6 B6 J K1 K1 K9 B2 B2 B11 O3 O8 O12, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O3 O7
      action: {type: draw}
    expect: {legal: true, draws: O3, declined_opening: false}

  - id: decline-joker-for-each-set
    title:
      en: With a joker for each pair, the two sets make 33
      ko: 두 쌍에 조커를 하나씩 쓰면 33점이 된다
    catches: using only one of the two jokers, or both only in one set
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R4 R5 K6 B6 J J K1 K1 B2 B2 O3 O3 R4 K6, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: K2 O7
      action: {type: draw}
    expect: {legal: true, draws: K2, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: K2, declined_opening: false}}

  - id: decline-both-jokers-in-a-run
    title:
      en: Both jokers between red 6 and 9 would make 30
      ko: 빨강 6과 9 사이에 조커 두 개를 넣으면 30점이다
    catches: allowing only one joker in a set
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R6 R9 J J K1 K1 K2 K2 B1 B1 B2 B2 O3 O3, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O5 O7
      action: {type: draw}
    expect: {legal: true, draws: O5, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O5, declined_opening: false}}

  - id: decline-two-way-set
    title:
      en: Red 9 and both jokers make 30 as a run
      ko: 빨강 9와 조커 두 개는 연속으로 30점이다
    catches: valuing one tile with two jokers differently in the search and on the table
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R9 J J R3 K1 K1 K2 K2 B1 B1 B2 B2 O4 O4, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O5 O7
      action: {type: draw}
    expect: {legal: true, draws: O5, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O5, declined_opening: false}}
      - {two_way_set: group, expect: {legal: true, draws: O5, declined_opening: false}}

  - id: decline-both-jokers-fall-short
    title:
      en: Red 8 and both jokers make 27 at best
      ko: 빨강 8과 조커 두 개는 많아야 27점이다
    catches: assuming that two jokers always make an opening
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R8 J J R3 K1 K1 K2 K2 B1 B1 B2 B2 O4 O4, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: R3 O7
      action: {type: draw}
    expect: {legal: true, draws: R3, declined_opening: false}

  # Only the rack counts, as it was before the draw.
  - id: decline-table-tiles-do-not-help
    title:
      en: The table's spare 13 cannot complete an opening
      ko: 테이블에서 뺄 수 있는 13으로는 등록 점수를 채울 수 없다
    catches: searching the table together with the rack
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R13 B13 K9 K1 K2 K5 R3 R8 B1 B4 B7 O2 O5 O8, opened: false}, {rack: O7}]
      table: K10 K11 K12 K13
      pool: O11 O7
      action: {type: draw}
    expect: {legal: true, draws: O11, declined_opening: false}

  - id: decline-table-joker-does-not-help
    title:
      en: The table's joker cannot complete an opening
      ko: 테이블의 조커로는 등록 점수를 채울 수 없다
    catches: counting a joker that the player could free only after opening
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R9 R10 K12 K1 K2 K5 K8 R3 B1 B4 B7 O2 O5 O8, opened: false}, {rack: O7}]
      table: K11 J K13
      pool: O11 O7
      action: {type: draw}
    expect: {legal: true, draws: O11, declined_opening: false}

  - id: decline-drawn-tile-completes-it
    title:
      en: The red 11 arrives only with the draw, so nothing was declined
      ko: 빨강 11은 방금 가져온 타일이므로 등록을 미룬 것이 아니다
    catches: searching the rack after the drawn tile is added
    assumes: [declined_opening_penalty]
    rulings: [declining-needs-history]
    step:
      players: [{rack: R9 R10 K1 K2 K5 K8 B1 B4 B7 B12 O2 O3 O5 O8, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: R11 O7
      action: {type: draw}
    expect: {legal: true, draws: R11, declined_opening: false}

  # Whose flag changes, and when.
  - id: decline-not-after-opening
    title:
      en: A player who has opened may hold sets back freely
      ko: 등록한 게임자는 세트를 내리지 않고 들고 있어도 된다
    catches: setting the flag without checking that the player is still unopened
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R9 R10 R11 K1}, {rack: O7}]
      table: K13 B13 O13
      pool: O3 O7
      action: {type: draw}
    expect: {legal: true, draws: O3, declined_opening: false}

  - id: decline-marks-only-the-mover
    title:
      en: Two players hold an opening, but only the one who draws has declined
      ko: 두 명이 등록할 수 있어도 미룬 쪽은 타일을 가져온 게임자뿐이다
    catches: flagging the next seat, or every player whose rack could open
    assumes: [declined_opening_penalty]
    step:
      players:
        - {rack: K10 B10 O10 K3 K6 K9 R1 R2 R5 R8 B3 B6 O1 O4, opened: false}
        - {rack: O7}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8, opened: false}
      table: K13 B13 O13
      pool: O3 O7
      turn: 2
      action: {type: draw}
    expect: {legal: true, draws: O3, declined_opening: true}
    unless:
      - {declining: referee, expect: {legal: true, draws: O3, declined_opening: false}}

  - id: decline-by-taking-the-last-tile
    title:
      en: Drawing the pool's last tile declines like any other draw
      ko: 타일더미의 마지막 타일을 가져오는 것도 등록을 미룬 것이다
    catches: losing the flag on the draw that starts the last round
    assumes: [declined_opening_penalty]
    clauses: ["5.2"]
    step:
      players: [{rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O3
      action: {type: draw}
    expect: {legal: true, draws: O3, declined_opening: true, turns_left: 2}
    unless:
      - {declining: referee, expect: {legal: true, draws: O3, declined_opening: false, turns_left: 2}}

  - id: decline-by-passing
    title:
      en: Passing with an opening on the rack declines it too
      ko: 등록할 수 있는데 턴을 그냥 넘기는 것도 등록을 미룬 것이다
    catches: setting the flag on a draw but not on a pass
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8, opened: false}, {rack: O7}]
      table: K13 B13 O13
      turns_left: 2
      action: {type: pass}
    expect: {legal: true, declined_opening: true, turns_left: 1}
    unless:
      - {declining: referee, expect: {legal: true, declined_opening: false, turns_left: 1}}

  - id: decline-not-by-an-unfinished-opening
    title:
      en: Running out of time halfway through an opening is not declining it
      ko: 등록하던 중에 시간이 초과된 것은 등록을 미룬 것이 아니다
    catches: setting the flag whenever a turn ends without an opening
    assumes: [declined_opening_penalty]
    clauses: ["4.3"]
    rulings: [declining-needs-history]
    step:
      players: [{rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O3 K11 R6 O7
      action: {type: timeout, table_after: K13 B13 O13 | R9 R10}
    expect: {legal: true, draws: O3 K11 R6, declined_opening: false}

  - id: decline-not-by-an-idle-timeout
    title:
      en: An idle timeout with an opening on the rack may count as declining or not
      ko: 등록할 수 있는데 아무것도 하지 않고 시간을 넘기면 등록을 미룬 것으로 보아도 되고 아니어도 된다
    catches: marking the player as opened, or leaving out the penalty
    assumes: [declined_opening_penalty]
    clauses: ["4.3"]
    rulings: [declining-needs-history]
    step:
      players: [{rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8, opened: false}, {rack: O7}]
      table: K13 B13 O13
      pool: O3 K11 R6 O7
      action: {type: timeout, table_after: K13 B13 O13}
    expect: {legal: true, draws: O3 K11 R6, declined_opening: false}
    unless:
      - {idle_timeout: one-tile, expect: {legal: true, draws: O3, declined_opening: false}}

  - id: decline-stays-through-a-draw
    title:
      en: A player who declined before and draws again has still declined
      ko: 이미 등록을 미룬 게임자가 또 타일을 가져와도 미룬 기록은 남는다
    catches: clearing or toggling the flag on each draw
    assumes: [declined_opening_penalty]
    step:
      players:
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
        - {rack: O7}
      table: K13 B13 O13
      pool: K11 O7
      action: {type: draw}
    expect: {legal: true, draws: K11, declined_opening: true}

  - id: decline-stays-through-a-timeout
    title:
      en: A timeout does not wipe out an earlier decline
      ko: 시간이 초과되어도 앞서 등록을 미룬 기록은 지워지지 않는다
    catches: working the flag out afresh on every turn
    assumes: [declined_opening_penalty]
    clauses: ["4.3"]
    step:
      players:
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
        - {rack: O7}
      table: K13 B13 O13
      pool: K11 R6 B9 O7
      action: {type: timeout, table_after: K13 B13 O13 | R9 R10}
    expect: {legal: true, draws: K11 R6 B9, declined_opening: true}

  - id: decline-clears-on-opening
    title:
      en: Opening late clears the player's own flag, and nobody else's
      ko: 늦게라도 등록하면 그 게임자의 미룬 기록만 지워진다
    catches: keeping the flag after the opening, or clearing it for everyone
    assumes: [declined_opening_penalty]
    step:
      players:
        - {rack: K10 B10 O10 K3 K6 K9 R1 R2 R5 R8 B3 B6 O1 O4 R12, opened: false, declined_opening: true}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
      pool: K11 O7
      turn: 1
      action: {type: play, table_after: R9 R10 R11}
    expect: {legal: true, opened: true, declined_opening: false}

  - id: decline-clears-on-opening-at-a-timeout
    title:
      en: An opening that lies complete when time runs out clears the flag too
      ko: 시간이 끝났을 때 완성되어 있던 등록도 미룬 기록을 지운다
    catches: clearing the flag on a play only
    assumes: [declined_opening_penalty]
    clauses: ["4.3"]
    step:
      players:
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
        - {rack: O7}
      table: K13 B13 O13
      pool: K11 R6 B9 O7
      action: {type: timeout, table_after: K13 B13 O13 | R9 R10 R11}
    expect: {legal: true, table: K13 B13 O13 | R9 R10 R11, opened: true, declined_opening: false}

  # The penalties reach the result of a game.
  - id: score-step-out-against-unopened-players
    title:
      en: Going out collects 100 from one unopened player, and 200 from the one who declined
      ko: 타일을 모두 내리면 등록하지 못한 게임자에게서 100점, 등록을 미룬 게임자에게서 200점을 얻는다
    catches: scoring the end of a game from the racks alone, without the players' flags
    clauses: ["6.1"]
    rulings: [declining-needs-history]
    step:
      players:
        - {rack: R13}
        - {rack: K10 B10 K3 K6 K9 R1 R2 R5 R8 B3 B6 O1 O4 R12 O10, opened: false}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
      table: K13 B13 O13
      pool: K11 O7
      action: {type: play, table_after: K13 B13 O13 R13}
    expect: {legal: true, result: {winners: [0], scores: [300, -100, -200]}}
    unless:
      - {never_opened_penalty: null, expect: {legal: true, result: {winners: [0], scores: [290, -90, -200]}}}
      - {declined_opening_penalty: null, expect: {legal: true, result: {winners: [0], scores: [200, -100, -100]}}}
      - never_opened_penalty: null
        declined_opening_penalty: null
        expect: {legal: true, result: {winners: [0], scores: [178, -90, -88]}}

  - id: score-step-last-pass-without-an-opening
    title:
      en: A last pass with no opening on the rack costs 100
      ko: 등록할 수 없어 마지막 턴을 넘긴 게임자는 100점을 잃는다
    catches: taking every pass for declining, or leaving out the penalty when the pool ends the game
    clauses: ["5.2"]
    step:
      players: [{rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}, {rack: O7}]
      table: K13 B13 O13
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [1], scores: [-100, 100]}}
    unless:
      - {unopened_at_empty_pool: difference, expect: {legal: true, result: {winners: [1], scores: [-93, 93]}}}
      - {never_opened_penalty: null, expect: {legal: true, result: {winners: [1], scores: [-49, 49]}}}

  - id: decline-on-the-very-last-turn
    title:
      en: Passing with an opening on the game's very last turn costs 200
      ko: 게임의 맨 마지막 턴에 등록하지 않고 넘겨도 200점을 잃는다
    catches: scoring the game before the last pass has set the flag
    clauses: ["5.2"]
    step:
      players: [{rack: O7}, {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false}]
      table: K13 B13 O13
      turn: 1
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, declined_opening: true, result: {winners: [0], scores: [200, -200]}}
    unless:
      - {declining: referee, expect: {legal: true, result: {winners: [0], scores: [100, -100]}}}
      - unopened_at_empty_pool: difference
        expect: {legal: true, declined_opening: true, result: {winners: [0], scores: [193, -193]}}
      - declined_opening_penalty: null
        expect: {legal: true, declined_opening: true, result: {winners: [0], scores: [100, -100]}}

  - id: decline-undone-on-the-very-last-turn
    title:
      en: Opening on the very last turn escapes the fixed penalty, and the rack counts
      ko: 맨 마지막 턴에라도 등록하면 고정 벌점 없이 받침대의 합으로 계산한다
    catches: scoring the game with the flags from before the last play
    assumes: [declined_opening_penalty]
    clauses: ["5.2"]
    step:
      players:
        - {rack: O7}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
      table: K13 B13 O13
      turn: 1
      turns_left: 1
      action: {type: play, table_after: K13 B13 O13 | R9 R10 R11}
    expect: {legal: true, opened: true, declined_opening: false, result: {winners: [0], scores: [51, -51]}}
    unless:
      - {empty_pool: until-all-pass, expect: {legal: true, opened: true, declined_opening: false, turns_left: 2}}

  - id: decline-stays-through-anothers-pass
    title:
      en: One player's pass leaves another's record as it was
      ko: 한 게임자가 턴을 넘겨도 다른 게임자의 기록은 그대로이다
    catches: working out every player's flag afresh on each turn
    assumes: [declined_opening_penalty]
    step:
      players:
        - {rack: O7}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
      table: K13 B13 O13
      turns_left: 2
      action: {type: pass}
    expect: {legal: true, turns_left: 1}

  - id: decline-stays-through-anothers-timeout
    title:
      en: One player's timeout leaves another's record as it was
      ko: 한 게임자의 시간이 끝나도 다른 게임자의 기록은 그대로이다
    catches: restoring the players from a copy that lacks the flag
    assumes: [declined_opening_penalty]
    step:
      players:
        - {rack: O7 K4}
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
      table: K13 B13 O13
      pool: K11 R6 B9 R1
      action: {type: timeout, table_after: K13 B13 O13 | O7}
    expect: {legal: true, draws: K11 R6 B9}

  - id: decline-run-of-five
    title:
      en: A run from 4 to 8 is an opening, and no part of it is
      ko: 4부터 8까지의 연속은 다 놓아야만 등록이 된다
    catches: looking only for sets of three or four tiles
    assumes: [declined_opening_penalty]
    step:
      players: [{rack: R4 R5 R6 R7 R8 K1 K2 K9 K12 B1 B10 B13 O3 O11, opened: false}, {rack: O7}]
      table: K13 R13 O13
      pool: B3 K7
      action: {type: draw}
    expect: {legal: true, declined_opening: true, draws: B3}
    unless:
      - {declining: referee, expect: {legal: true, draws: B3}}

  - id: score-step-out-against-unopened-jokers
    title:
      en: The 100 and the 200 are all that is paid, jokers or not
      ko: 조커가 있어도 100점과 200점만 잃는다
    catches: adding jokers to a flat penalty, or charging the rack when it is worth more
    step:
      players:
        - {rack: B11}
        - {rack: K1 K2 K4 K5 R1 R2 R4 B3 B6 B7 O3 O6 O9 J, opened: false}
        - {rack: K13 K13 R13 R13 B13 O13 K12 R12 B12 B12 O12 K11 R11 O11 J, opened: false, declined_opening: true}
      table: B8 B9 B10
      pool: B1 O8
      action: {type: play, table_after: B8 B9 B10 B11}
    expect: {legal: true, result: {winners: [0], scores: [300, -100, -200]}}
    unless:
      - {never_opened_penalty: null, expect: {legal: true, result: {winners: [0], scores: [303, -103, -200]}}}
      - {declined_opening_penalty: null, expect: {legal: true, result: {winners: [0], scores: [200, -100, -100]}}}

  - id: last-round-ends-with-one-heavy-opened-rack
    title:
      en: The only opened player wins the last round, even with a rack worth more than the 100
      ko: 유일하게 등록한 게임자는 받침대의 합이 100보다 커도 마지막 한 바퀴 끝에 이긴다
    catches: charging the penalty whole, yet letting it compete for the lowest rack
    step:
      players:
        - {rack: K10 K12 K13 R10 R12 R13 B11 B9 O11}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [0], scores: [100, -100]}}
    unless:
      - {unopened_at_empty_pool: difference, expect: {legal: true, result: {winners: [1], scores: [-1, 1]}}}
      - {never_opened_penalty: null, expect: {legal: true, result: {winners: [1], scores: [-45, 45]}}}
      - {unopened_at_empty_pool: rack-decides, expect: {legal: true, result: {winners: [1], scores: [-45, 45]}}}

  - id: last-round-ends-with-nobody-opened
    title:
      en: The last round ends with no winner and no points when nobody has opened
      ko: 아무도 등록하지 못한 채 마지막 한 바퀴가 끝나면 승자도 점수도 없다
    catches: failing when no player can win, or charging penalties that nobody receives
    step:
      players:
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: B1 B2 B4 B5 O1 O2 O4 O5 K3 K6 K8 R3 R6 R8, opened: false}
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [], scores: [0, 0]}}
    unless:
      - {unopened_at_empty_pool: difference, expect: {legal: true, result: {winners: [0, 1], scores: [0, 0]}}}
      - {never_opened_penalty: null, expect: {legal: true, result: {winners: [0], scores: [2, -2]}}}
      - {unopened_at_empty_pool: rack-decides, expect: {legal: true, result: {winners: [0], scores: [100, -100]}}}

  - id: decline-stays-through-a-pass
    title:
      en: A player who declined before and now passes has still declined
      ko: 등록을 미뤘던 게임자는 턴을 넘겨도 미룬 상태 그대로이다
    catches: clearing the flag at the end of any turn without a draw
    assumes: [declined_opening_penalty]
    step:
      players:
        - {rack: R9 R10 R11 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8 O3, opened: false, declined_opening: true}
        - {rack: O7}
      table: K13 B13 O13
      turns_left: 2
      action: {type: pass}
    expect: {legal: true, turns_left: 1}

  - id: game-of-two-ends-on-an-opening-never-reached
    title:
      en: The other player goes out before the opening on the rack has had a turn, so it costs 100
      ko: 받침대에 등록할 타일이 갖춰졌지만 턴이 오기 전에 상대가 이겼으므로 벌점은 100점이다
    catches: reading a declined opening off the final rack, where only two play
    rulings: [declining-needs-history]
    step:
      players:
        - {rack: R8}
        - {rack: K10 B10 O10 K1 K2 K5 R1 R3 B2 B4 B7 O3 O6 O8, opened: false}
      table: R5 R6 R7
      pool: O9 B11
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: true, result: {winners: [0], scores: [100, -100]}}
    unless:
      - {never_opened_penalty: null, expect: {legal: true, result: {winners: [0], scores: [72, -72]}}}
