# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "6.2"
  source: rulebook
  title: {en: Winning the match, ko: 최종 순위}
  statement:
    - en: After the last game, each player's wins are counted, and their plus and minus scores are added into one total.
      ko: 마지막 게임이 끝나면 게임자마다 승수를 세고, 얻은 점수와 잃은 점수를 합쳐 총점을 냅니다.
    - when: {ranking: wins-then-points}
      en: More wins rank higher, whatever the totals. Between players with as many wins, the higher total ranks higher.
      ko: 총점과 상관없이 승수가 많은 쪽이 앞섭니다. 승수가 같은 게임자끼리는 총점이 높은 쪽이 앞섭니다.
    - when: {ranking: points}
      en: The higher total ranks higher, whatever the wins.
      ko: 승수와 상관없이 총점이 높은 쪽이 앞섭니다.
  questions:
    - id: match-winner
      question:
        en: "Who wins after several games: most wins or most points?"
        ko: 여러 판을 하면 승수와 점수 중 무엇으로 우승을 가리나요?
      answer:
        en: Most wins. Between players with as many wins, the higher total of points. The rulebook has no tiebreak after that.
        ko: 승수가 먼저입니다. 승수가 같으면 총점이 높은 사람이 앞섭니다. 총점까지 같을 때의 기준은 규칙서에 없습니다.
      also_asked:
        en: >-
          How is the overall winner decided? We won the same number of rounds, what is the tiebreak?
          How are players ranked in a tournament? Who is the champion at the end of the match?
          How do the final standings work? We are level on wins and on points. Who is ahead?
          What if the final scores are tied? Is there a playoff if the match ends in a draw?
          I won more games but she has more points. Two players are level on wins.
          Do we add the scores of all the rounds together? We have the same wins and the same score, who comes first?
          We each won one game, who is first? Who takes the whole evening?
          Is the leaderboard by wins or by total score? What breaks a tie in the rankings?
          Same number of wins and same points. Can I win the match with a minus total?
          Do scores carry over from game to game?
        ko: >-
          최종 우승은 어떻게 정해? 이긴 횟수가 같으면 누가 1등이야? 순위는 총점으로 매겨요?
          많이 이긴 사람이랑 점수 높은 사람 중 누가 우승? 전체 등수는 어떻게 내나요?
          승수도 총점도 같으면 누가 앞서나요? 최종 점수가 동점이면? 승수랑 점수 다 똑같으면 공동 우승이야?
          승수 동률이면 순위는? 여러 판 점수 합산해서 우승 정해? 승수가 먼저야 점수가 먼저야? 완전히 동률이면 어떡해?
          세 판 했는데 한 번씩 이겼어. 종합 1위는 누구? 동점자 처리 기준. 최종 순위 산정.
          여러 판 하고 최종 1등 정하는 법. 총점 마이너스여도 우승 돼? 점수는 누적이야?

    - id: match-length
      question:
        en: How many games make a match?
        ko: 한 경기는 몇 판을 하나요?
      answer:
        en: The rulebook does not say, though its example has three. The organiser decides, or you agree before you start.
        ko: 규칙서에는 세 판짜리 예가 있을 뿐 정해져 있지 않습니다. 주최 측이 정하거나 시작하기 전에 합의합니다.
      silent: true
      also_asked:
        en: >-
          How many rounds do we play? Do we play up to a target score? How long does a whole match last?
          Is it best of three? How many games should we play? When does the match end?
          Is it first to 100 or 200 points? Is one game enough? Number of rounds in a tournament?
          Do we play to a certain score? How long does a game take? Is there an overall time limit?
        ko: >-
          총 몇 게임 해야 돼? 몇 라운드까지 해요? 몇 점 될 때까지 하는 거야? 보통 몇 판 하나? 삼세판이야?
          대회는 몇 경기 해? 몇 판 이겨야 끝나? 한 판만 하고 끝내도 돼? 목표 점수 있어? 라운드 수는 정해져 있어?
          한 판에 얼마나 걸려? 전체 경기 시간 제한 있어?

scenarios:
  - id: match-of-three-games
    title:
      en: Three players have a win each, and the fourth seat's +39 takes the match
      ko: 세 명이 1승씩 거두었고 총점이 +39인 넷째 게임자가 우승한다
    catches: leaving minus scores out of the totals, or ranking by wins alone
    clauses: ["6.3"]
    official: true
    example: true
    standings:
      games:
        - {winners: [0], scores: [24, -5, -16, -3]}
        - {winners: [2], scores: [-6, -11, 22, -5]}
        - {winners: [3], scores: [-32, -13, -2, 47]}
    expect: {valid: true, wins: [1, 0, 1, 1], points: [-14, -29, 4, 39], ranks: [3, 4, 2, 1]}

  - id: match-of-one-game
    title:
      en: After one game the winner is first, and the smaller loss is second
      ko: 한 게임만 했다면 승자가 1위이고 덜 잃은 쪽이 2위다
    catches: listing the seats in order of rank in place of each seat's rank, or comparing minus totals by size
    standings: {games: [{winners: [2], scores: [-4, -15, 19]}]}
    expect: {valid: true, wins: [0, 0, 1], points: [-4, -15, 19], ranks: [2, 3, 1]}

  - id: match-wins-before-points
    title:
      en: Two narrow wins beat one large one
      ko: 작은 점수 차로 거둔 2승이 큰 점수 차로 거둔 1승보다 앞선다
    catches: ranking by points first, or folding wins and points into one number
    example: true
    standings:
      games:
        - {winners: [0], scores: [3, -3]}
        - {winners: [1], scores: [-214, 214]}
        - {winners: [0], scores: [5, -5]}
    expect: {valid: true, wins: [2, 1], points: [-206, 206], ranks: [1, 2]}
    unless:
      - ranking: points
        title:
          en: Only the totals count, so one large win beats two narrow ones
          ko: 총점만 따지므로 크게 이긴 1승이 근소하게 이긴 2승보다 앞선다
        expect: {valid: true, wins: [2, 1], points: [-206, 206], ranks: [2, 1]}

  - id: match-wins-decide-the-lower-places
    title:
      en: Wins come before points for second place too
      ko: 2위를 가릴 때도 총점보다 승수가 먼저다
    catches: picking the champion by wins, then ranking the rest by points
    standings:
      games:
        - {winners: [2], scores: [-2, -40, 42]}
        - {winners: [1], scores: [-1, 4, -3]}
        - {winners: [2], scores: [-5, -20, 25]}
    expect: {valid: true, wins: [0, 1, 2], points: [-8, -56, 64], ranks: [3, 2, 1]}
    unless:
      - {ranking: points, expect: {valid: true, wins: [0, 1, 2], points: [-8, -56, 64], ranks: [2, 3, 1]}}

  - id: match-points-part-equal-wins
    title:
      en: With a win each, the higher total takes the match, if only by a little
      ko: 1승씩이면 총점이 조금이라도 높은 쪽이 우승한다
    catches: settling equal wins by seat, or by who won last
    standings:
      games:
        - {winners: [1], scores: [-10, 10]}
        - {winners: [0], scores: [9, -9]}
    expect: {valid: true, wins: [1, 1], points: [-1, 1], ranks: [2, 1]}

  - id: match-points-are-net
    title:
      en: Losses count too, so the larger win does not take the match
      ko: 잃은 점수도 합치므로 더 크게 이기고도 우승을 놓칠 수 있다
    catches: comparing only the plus scores, or each player's best game
    standings:
      games:
        - {winners: [0], scores: [45, -2, -43]}
        - {winners: [1], scores: [-25, 28, -3]}
    expect: {valid: true, wins: [1, 1, 0], points: [20, 26, -46], ranks: [2, 1, 3]}

  - id: match-totals-compare-as-numbers
    title:
      en: A total of 12 is above 9, and -9 is above -12
      ko: 총점 12는 9보다 높고 -9는 -12보다 높다
    catches: sorting the totals as text
    standings:
      games:
        - {winners: [0], scores: [19, -5, -10, -4]}
        - {winners: [1], scores: [-10, 17, -2, -5]}
    expect: {valid: true, wins: [1, 1, 0, 0], points: [9, 12, -12, -9], ranks: [2, 1, 4, 3]}

  - id: match-equal-points-unequal-wins
    title:
      en: On equal totals, the player with more wins is ahead
      ko: 총점이 같으면 승수가 많은 쪽이 앞선다
    catches: sharing a rank whenever the totals are equal
    standings:
      games:
        - {winners: [1], scores: [-6, 6]}
        - {winners: [1], scores: [-4, 4]}
        - {winners: [0], scores: [10, -10]}
    expect: {valid: true, wins: [1, 2], points: [0, 0], ranks: [2, 1]}
    unless:
      - {ranking: points, expect: {valid: true, wins: [1, 2], points: [0, 0], ranks: [1, 1]}}

  - id: match-level-for-second
    title:
      en: Two players share second place, and the next is fourth
      ko: 두 명이 공동 2위이면 그다음은 4위다
    catches: letting a tie change the order of the players who are not in it
    rulings: [level-players-share-a-rank]
    example: true
    standings: {games: [{winners: [1], scores: [-7, 34, -20, -7]}]}
    expect: {valid: true, wins: [0, 1, 0, 0], points: [-7, 34, -20, -7], ranks: [2, 1, 4, 2]}

  - id: match-level-for-first
    title:
      en: Two players level on wins and points are both first, and the next is third
      ko: 승수와 총점이 같은 두 명은 공동 1위이고 그다음은 3위다
    catches: forcing a single champion by seat, by the best game or by the last game
    rulings: [level-players-share-a-rank]
    standings:
      games:
        - {winners: [0], scores: [20, -12, -8]}
        - {winners: [2], scores: [-5, -18, 23]}
    expect: {valid: true, wins: [1, 0, 1], points: [15, -30, 15], ranks: [1, 3, 1]}

  - id: match-three-players-level
    title:
      en: Three level players all come second
      ko: 성적이 같은 세 명은 모두 공동 2위다
    catches: sharing a rank between two players only, or giving level players the lower rank
    rulings: [level-players-share-a-rank]
    standings: {games: [{winners: [3], scores: [-6, -6, -6, 18]}]}
    expect: {valid: true, wins: [0, 0, 0, 1], points: [-6, -6, -6, 18], ranks: [2, 2, 2, 1]}

  - id: match-shared-win-counts-for-each
    title:
      en: A game with two winners gives each a whole win
      ko: 승자가 둘인 게임에서는 둘 다 온전히 1승을 얻는다
    catches: crediting only the first winner or the top score, or half a win each
    standings:
      games:
        - {winners: [0, 2], scores: [4, -7, 3]}
        - {winners: [2], scores: [-2, -9, 11]}
    expect: {valid: true, wins: [1, 0, 2], points: [2, -16, 14], ranks: [2, 3, 1]}

  - id: match-win-without-points
    title:
      en: A win that scored 0 is still a win
      ko: 0점으로 이긴 게임도 1승이다
    catches: counting plus scores as wins, not the winners that the sheet names
    rulings: [empty-pool-win]
    standings: {games: [{winners: [0], scores: [0, 0]}]}
    expect: {valid: true, wins: [1, 0], points: [0, 0], ranks: [1, 2]}
    unless:
      - {ranking: points, expect: {valid: true, wins: [1, 0], points: [0, 0], ranks: [1, 1]}}

  - id: match-game-without-a-winner
    title:
      en: A game that nobody won adds to nobody's wins
      ko: 승자가 없는 게임은 누구의 승수에도 들어가지 않는다
    catches: requiring a winner in every game, or giving the win to the highest score
    standings:
      games:
        - {winners: [], scores: [0, 0]}
        - {winners: [1], scores: [-12, 12]}
    expect: {valid: true, wins: [0, 1], points: [-12, 12], ranks: [2, 1]}

  - id: match-of-many-games
    title:
      en: Every game counts, even one that repeats another's scores
      ko: 점수가 똑같은 게임이 있어도 모든 게임을 센다
    catches: reading only as many games as there are players, or merging equal lines of the sheet
    standings:
      games:
        - {winners: [0], scores: [11, -8, -3]}
        - {winners: [1], scores: [-4, 10, -6]}
        - {winners: [0], scores: [11, -8, -3]}
        - {winners: [1], scores: [-9, 16, -7]}
        - {winners: [2], scores: [-2, -1, 3]}
        - {winners: [1], scores: [-13, 18, -5]}
    expect: {valid: true, wins: [2, 3, 1], points: [-6, 27, -21], ranks: [2, 1, 3]}

  - id: match-wins-before-a-huge-lead
    title:
      en: Three narrow wins beat a lead of over a thousand points
      ko: 근소한 세 번의 승리가 천 점이 넘는 점수 차보다 앞선다
    catches: folding wins and points into one number, with a thousand for a win
    standings:
      games:
        - {winners: [0], scores: [6, -1, -2, -3]}
        - {winners: [1], scores: [-200, 600, -200, -200]}
        - {winners: [0], scores: [6, -1, -2, -3]}
        - {winners: [1], scores: [-200, 600, -200, -200]}
        - {winners: [0], scores: [6, -1, -2, -3]}
    expect: {valid: true, wins: [3, 2, 0, 0], points: [-382, 1197, -406, -409], ranks: [1, 2, 3, 4]}
    unless:
      - ranking: points
        expect: {valid: true, wins: [3, 2, 0, 0], points: [-382, 1197, -406, -409], ranks: [2, 1, 3, 4]}

  - id: match-of-two-with-a-shared-win
    title:
      en: A shared win counts for both players, so the second seat leads on wins
      ko: 공동 승리는 두 사람 모두의 승수에 들어가므로 둘째 게임자가 승수에서 앞선다
    catches: giving a shared win to the first winner alone, where only two play
    standings: {games: [{winners: [0, 1], scores: [0, 0]}, {winners: [1], scores: [-3, 3]}]}
    expect: {valid: true, wins: [1, 2], points: [-3, 3], ranks: [2, 1]}
