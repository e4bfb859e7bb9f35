# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "6.3"
  source: rulebook
  title: {en: Checking the score sheet, ko: 점수표 검산}
  statement:
    - when: {winner_score: losses}
      en: In every game, what is won equals what is lost. If one game's plus and minus scores do not cancel out, the sheet has a mistake in it.
      ko: 어느 게임에서나 승자가 얻은 점수는 패자들이 잃은 점수의 합과 같습니다. 한 게임의 점수를 모두 더해 0이 되지 않으면 점수표가 잘못된 것입니다.
    - when: {winner_score: zero}
      en: In every game the winner scores 0, and nobody has a plus score. Anything else is a mistake in the sheet.
      ko: 어느 게임에서나 승자는 0점이고 플러스 점수를 받는 사람은 없습니다. 그렇지 않으면 점수표가 잘못된 것입니다.
    - when: {winner_score: own-rack}
      en: Nobody ever has a plus score, so one on the sheet is a mistake.
      ko: 플러스 점수를 받는 사람은 없으므로, 점수표에 플러스 점수가 있으면 잘못된 것입니다.
    - when: {winner_score: losses}
      ruling: valid-sheet
      en: The plus belongs to the winning side of the game, and the minus to the losing side.
      ko: 플러스 점수는 그 게임의 승자에게만, 마이너스 점수는 패자에게만 적습니다.
  questions:
    - id: checking
      question:
        en: How do we check that the scores are right?
        ko: 점수를 맞게 적었는지 어떻게 확인하나요?
      answer:
        en: In each game the winner's plus equals all the minuses together, so the scores add up to zero.
        ko: 게임마다 승자의 플러스 점수가 나머지의 마이너스 합과 같아야 합니다. 모두 더하면 0입니다.
      also_asked:
        en: >-
          Our scores don't add up. Should the points sum to zero? How do I verify the scorecard?
          I think that we wrote a score down wrong. The winner's points don't match what the others lost.
          How do I check the totals? The sheet doesn't balance. Should plus and minus cancel out? Did we count wrong?
          Why don't our totals come to nothing? Is there a quick way to double-check the scoring?
        ko: >-
          점수 합이 안 맞아요. 다 더하면 0이 돼야 해? 검산은 어떻게 해? 점수판 기록이 틀린 것 같아.
          플러스랑 마이너스가 안 맞아. 계산 맞는지 확인하는 법 있어? 합계가 0이 안 나와. 점수 잘못 적은 것 같아.
          점수 총합이 왜 0이어야 해? 점수표 오류 찾기.

scenarios:
  # Each game adds up to zero.
  - id: sheet-balances
    title:
      en: In each game the winner's plus equals the others' minuses
      ko: 게임마다 승자의 플러스 점수가 나머지의 마이너스 점수 합과 같다
    catches: comparing the winner's score with the losers' sum without turning its sign
    rulings: [valid-sheet]
    example: true
    standings:
      games:
        - {winners: [0], scores: [17, -5, -12]}
        - {winners: [1], scores: [-8, 14, -6]}
        - {winners: [0], scores: [10, -3, -7]}
    expect: {valid: true, wins: [2, 1, 0], points: [19, 6, -25], ranks: [1, 2, 3]}

  - id: sheet-first-game-over
    title:
      en: The first game's winner has 18, but the others lost 17
      ko: 첫 게임의 승자는 18점인데 나머지가 잃은 점수는 17점이다
    catches: not checking the sum, allowing a point of slack, or keeping only the last game's verdict
    neighbour: sheet-balances
    example: true
    standings:
      games:
        - {winners: [0], scores: [18, -5, -12]}
        - {winners: [1], scores: [-8, 14, -6]}
        - {winners: [0], scores: [10, -3, -7]}
    expect: {valid: false, reason: scores-do-not-balance}

  - id: sheet-middle-game-under
    title:
      en: The second game's winner has 13, but the others lost 14
      ko: 둘째 게임의 승자는 13점인데 나머지가 잃은 점수는 14점이다
    catches: refusing only a sum above zero, or checking only the first game
    neighbour: sheet-balances
    standings:
      games:
        - {winners: [0], scores: [17, -5, -12]}
        - {winners: [1], scores: [-8, 13, -6]}
        - {winners: [0], scores: [10, -3, -7]}
    expect: {valid: false, reason: scores-do-not-balance}

  - id: sheet-last-game-misses-a-loser
    title:
      en: The last game's winner was not paid the last seat's 7
      ko: 마지막 게임의 승자 점수에 마지막 게임자가 잃은 7점이 빠졌다
    catches: stopping the check one game or one seat early
    neighbour: sheet-balances
    standings:
      games:
        - {winners: [0], scores: [17, -5, -12]}
        - {winners: [1], scores: [-8, 14, -6]}
        - {winners: [0], scores: [3, -3, -7]}
    expect: {valid: false, reason: scores-do-not-balance}

  - id: sheet-errors-cancel-out
    title:
      en: One game is 2 over and another 2 under, and each must balance by itself
      ko: 한 게임은 2점이 남고 다른 게임은 2점이 모자라지만 합은 게임마다 맞아야 한다
    catches: checking only that the match's totals add up to zero
    rulings: [valid-sheet]
    neighbour: sheet-balances
    standings:
      games:
        - {winners: [0], scores: [19, -5, -12]}
        - {winners: [1], scores: [-8, 12, -6]}
        - {winners: [0], scores: [10, -3, -7]}
    expect: {valid: false, reason: scores-do-not-balance}

  - id: sheet-two-players-balance
    title:
      en: With two players, one's gain is the other's loss
      ko: 두 명이 할 때는 한쪽이 잃은 만큼 다른 쪽이 얻는다
    catches: expecting more than one game or more than two players
    standings: {games: [{winners: [1], scores: [-21, 21]}]}
    expect: {valid: true, wins: [0, 1], points: [-21, 21], ranks: [2, 1]}

  - id: sheet-winner-not-paid
    title:
      en: The loser's 21 went to nobody
      ko: 패자가 잃은 21점을 아무도 받지 않았다
    catches: skipping the check when the winner has 0, or on a sheet of one game
    neighbour: sheet-two-players-balance
    standings: {games: [{winners: [1], scores: [-21, 0]}]}
    expect: {valid: false, reason: scores-do-not-balance}

  # Who may be above zero, and who below.
  - id: sheet-loser-on-zero
    title:
      en: A player who did not win may score 0
      ko: 이기지 못한 게임자도 0점일 수 있다
    catches: requiring every loser to be below zero
    rulings: [valid-sheet]
    standings:
      games:
        - {winners: [0], scores: [9, -4, -5, 0]}
        - {winners: [2], scores: [-3, -8, 13, -2]}
    expect: {valid: true, wins: [1, 0, 1, 0], points: [6, -12, 8, -2], ranks: [2, 4, 1, 3]}

  - id: sheet-loser-above-zero
    title:
      en: The first game adds up, but the last seat has +1 without winning
      ko: 첫 게임의 합은 맞지만 이기지 못한 마지막 게임자가 +1점이다
    catches: checking only the sum, or only that the winner has the top score
    rulings: [valid-sheet]
    neighbour: sheet-loser-on-zero
    example: true
    standings:
      games:
        - {winners: [0], scores: [8, -4, -5, 1]}
        - {winners: [2], scores: [-3, -8, 13, -2]}
    expect: {valid: false, reason: loser-above-zero}

  - id: sheet-earlier-winner-above-zero
    title:
      en: The first game's winner has a plus in the last game, which another player won
      ko: 첫 게임의 승자가 다른 게임자가 이긴 마지막 게임에서도 플러스 점수를 받았다
    catches: checking signs only in the first game, or allowing a plus to anyone who has won a game
    rulings: [valid-sheet]
    neighbour: sheet-loser-on-zero
    standings:
      games:
        - {winners: [0], scores: [9, -4, -5, 0]}
        - {winners: [2], scores: [3, -8, 7, -2]}
    expect: {valid: false, reason: loser-above-zero}

  - id: sheet-points-without-a-winner
    title:
      en: A game with no winner cannot give anyone a plus
      ko: 승자가 없는 게임에서는 누구도 플러스 점수를 받을 수 없다
    catches: skipping the checks for a game that names no winner
    rulings: [valid-sheet]
    neighbour: sheet-two-players-balance
    standings: {games: [{winners: [], scores: [-21, 21]}]}
    expect: {valid: false, reason: loser-above-zero}

  - id: sheet-winner-on-zero
    title:
      en: Two winners share a single point, so one of them has 0
      ko: 승자 둘이 1점을 나누면 한 명은 0점이 된다
    catches: requiring every winner to be above zero, or joint winners to score alike
    rulings: [valid-sheet]
    standings:
      games:
        - {winners: [0], scores: [17, -5, -12]}
        - {winners: [0, 1], scores: [1, 0, -1]}
        - {winners: [1, 2], scores: [-6, 3, 3]}
    expect: {valid: true, wins: [2, 2, 1], points: [12, -2, -10], ranks: [1, 2, 3]}

  - id: sheet-second-winner-below-zero
    title:
      en: The second game adds up, but one of its winners has -1
      ko: 둘째 게임의 합은 맞지만 승자 한 명이 -1점이다
    catches: not checking the winners' signs, or checking only the first winner's
    rulings: [valid-sheet]
    neighbour: sheet-winner-on-zero
    standings:
      games:
        - {winners: [0], scores: [17, -5, -12]}
        - {winners: [0, 1], scores: [2, -1, -1]}
        - {winners: [1, 2], scores: [-6, 3, 3]}
    expect: {valid: false, reason: winner-below-zero}

  - id: sheet-first-winner-below-zero
    title:
      en: The last game adds up, but one of its winners has -3
      ko: 마지막 게임의 합은 맞지만 승자 한 명이 -3점이다
    catches: checking only the last winner's sign, or only the winners' sum
    rulings: [valid-sheet]
    neighbour: sheet-winner-on-zero
    standings:
      games:
        - {winners: [0], scores: [17, -5, -12]}
        - {winners: [0, 1], scores: [1, 0, -1]}
        - {winners: [1, 2], scores: [-6, -3, 9]}
    expect: {valid: false, reason: winner-below-zero}

  - id: sheet-shared-win-paid-twice
    title:
      en: Two winners were each given the whole 6 that the loser lost
      ko: 패자가 잃은 6점을 두 승자가 각각 전부 받았다
    catches: comparing the losers' sum with one winner's score, or skipping the sum for a shared win
    rulings: [valid-sheet]
    neighbour: sheet-winner-on-zero
    standings:
      games:
        - {winners: [0], scores: [17, -5, -12]}
        - {winners: [0, 1], scores: [1, 0, -1]}
        - {winners: [1, 2], scores: [-6, 6, 6]}
    expect: {valid: false, reason: scores-do-not-balance}

  - id: sheet-losses-written-as-plus
    title:
      en: The losers' totals match the winner's, but are written without their minus
      ko: 패자의 합은 승자와 맞지만 마이너스 없이 적혀 있다
    catches: comparing the sizes of the scores and not their signs
    standings:
      games:
        - {winners: [0], scores: [17, 5, 12]}
    expect: {valid: false, reason: scores-do-not-balance}
    neighbour: sheet-balances

  # House rules under which no winner gains
  - id: sheet-with-winners-on-zero
    title:
      en: Winners on 0 have not gained what the others lost
      ko: 승자가 0점이면 다른 사람이 잃은 만큼 얻지 못한 것이다
    catches: under a house rule, still wanting each game to add up to 0
    neighbour: sheet-balances
    standings: {games: [{winners: [0], scores: [0, -9]}, {winners: [1], scores: [-5, 0]}]}
    expect: {valid: false, reason: scores-do-not-balance}
    unless:
      - {winner_score: zero, expect: {valid: true, wins: [1, 1], points: [-5, -9], ranks: [1, 2]}}
      - {winner_score: own-rack, expect: {valid: true, wins: [1, 1], points: [-5, -9], ranks: [1, 2]}}

  - id: sheet-with-a-winner-who-pays-too
    title:
      en: A winner with a minus score leaves the game unbalanced
      ko: 승자가 마이너스 점수이면 그 게임의 합이 맞지 않는다
    catches: mixing up a winner who scores 0 with one who pays for the rack
    neighbour: sheet-balances
    standings: {games: [{winners: [0], scores: [-3, -9]}]}
    expect: {valid: false, reason: scores-do-not-balance}
    unless:
      - {winner_score: own-rack, expect: {valid: true, wins: [1, 0], points: [-3, -9], ranks: [1, 2]}}

  - id: sheet-with-one-of-two-winners-on-a-point
    title:
      en: Winners on 1 and 0 have not gained the 3 that the other lost
      ko: 승자들이 1점과 0점이면 다른 사람이 잃은 3점을 얻지 못한 것이다
    catches: under a house rule, letting a winner gain as long as another does not
    neighbour: sheet-balances
    standings: {games: [{winners: [0, 1], scores: [1, 0, -3]}]}
    expect: {valid: false, reason: scores-do-not-balance}
