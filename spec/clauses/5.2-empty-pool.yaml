# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "5.2"
  source: rulebook
  title: {en: When the pool runs out, ko: 타일더미가 바닥났을 때}
  statement:
    - when: {empty_pool: one-round}
      en: Taking the pool's last tile starts a last round. Each player gets a single turn in it, the next player first and the one who took the tile last, and then the game ends.
      ko: 누군가 타일더미의 마지막 타일을 가져오면 마지막 한 바퀴가 시작됩니다. 다음 게임자부터 그 타일을 가져온 게임자까지 한 턴씩 하고 나면 게임이 끝납니다.
    - when: {empty_pool: until-all-pass}
      en: Taking the pool's last tile starts a last round, of one turn for each player. Any turn that adds to the table starts that round afresh, so the game ends only when everyone in a row has laid nothing.
      ko: 누군가 타일더미의 마지막 타일을 가져오면 한 턴씩 하는 마지막 한 바퀴가 시작됩니다. 테이블에 타일이 늘 때마다 이 바퀴를 새로 시작하므로, 모든 게임자가 잇달아 아무것도 내려놓지 않아야 게임이 끝납니다.
    - en: With nothing left to draw, a player who lays no tile passes.
      ko: 가져올 타일이 없으므로, 타일을 내려놓지 않는 게임자는 그냥 턴을 넘깁니다.
    - en: If nobody has gone out by the end, the rack with the lowest total wins.
      ko: 끝까지 받침대를 비운 게임자가 없으면 받침대의 합이 가장 작은 게임자가 승자입니다.
    - when: {empty_pool_charge: difference}
      en: Each other player loses the amount by which their total exceeds it.
      ko: 나머지 게임자는 자기 합에서 승자의 합을 뺀 만큼 점수를 잃습니다.
    - when: {empty_pool_charge: whole-rack}
      en: Each other player loses their whole total.
      ko: 나머지 게임자는 자기 합만큼 점수를 잃습니다.
    - when: {winner_score: losses}
      en: The winner gains all that they lose.
      ko: 승자는 그 점수를 모두 얻습니다.
    - when: {winner_score: zero}
      en: The winner scores 0.
      ko: 승자는 0점입니다.
    - when: {winner_score: own-rack}
      en: The winner loses their own total too.
      ko: 승자도 자기 합만큼 점수를 잃습니다.
    - when: {lowest_tie: shared}
      en: Players who tie for the lowest total each win, and share any gain.
      ko: 합이 가장 작은 게임자가 여럿이면 함께 이기고, 얻는 점수가 있으면 나눕니다.
    - when: {lowest_tie: first-seat}
      en: Of players who tie for the lowest total, the one in the first seat wins.
      ko: 합이 가장 작은 게임자가 여럿이면 그중 자리가 가장 앞선 게임자가 이깁니다.
    - ruling: unopened_at_empty_pool
      en: A player who never opened also comes under clause 4.1.
      ko: 등록하지 못한 게임자에게는 4.1항도 적용됩니다.
  questions:
    - id: empty-pool
      question:
        en: There are no tiles left to draw. What now?
        ko: 타일더미가 바닥났어요. 어떻게 하나요?
      answer:
        en: Everyone has one more turn, ending with whoever took the last tile, and may lay or pass. Then the lowest rack total wins.
        ko: 마지막 타일을 가져온 사람까지 한 턴씩 더 하고, 낼 것이 없으면 넘깁니다. 그 뒤 남은 타일의 합이 가장 작은 사람이 이깁니다.
      option: empty_pool
      also_asked:
        en: >-
          We ran out of tiles to pick up. The bag is empty. The pile is gone and nobody can play.
          Who wins if no one goes out? What happens when the pool runs out? Is it a stalemate when everybody is stuck?
          I took the last tile, do I get another turn? There is nothing left to pick up.
          No more tiles in the pile and nobody has finished. How many more turns after the last tile is drawn?
          Can I pass when the pool is empty? Do we reshuffle when the tiles are used up?
          Can't play and nothing to draw. All the face-down tiles are gone.
          Does the fewest tiles or the lowest total win when the stock is finished? The game is blocked.
          Is it a draw when the pile is used up? The last tile just got taken, how many more turns?
          Nobody can move and the bag is empty. Does the game stop as soon as the pool is empty?
          Can we keep playing with no tiles to draw? What is the last round?
        ko: >-
          뽑을 타일이 다 떨어지면? 더미가 없는데 아무도 못 끝냈어. 가져올 패가 없어요. 주머니가 비었는데 누가 이겨?
          타일 다 소진되면 게임 끝이야? 마지막 타일 뽑은 사람도 한 번 더 해요? 더 이상 먹을 게 없어.
          아무도 못 내면 무승부야? 더미 바닥나면 몇 바퀴 더 돌아? 아무도 못 털면 누가 이겨? 뽑을 게 없으면 패스해도 돼?
          남은 타일이 없어요. 먹을 것도 없고 낼 것도 없어. 뒤집힌 패 다 쓰면 어떻게 돼? 쌓아 둔 타일 동났어.
          더미 없으면 개수 적은 사람이 이겨? 쌓아 둔 거 다 없어지면 바로 끝이야? 막장 가져간 사람도 한 번 더 해?
          가운데 패 다 썼어. 더미 없어도 계속 해?

    - id: empty-pool-score
      question:
        en: How do we score when nobody went out?
        ko: 아무도 다 내지 못하고 끝나면 점수는 어떻게 내나요?
      answer:
        en: Each loser loses their rack total minus the winner's, and the winner gains all of that.
        ko: 진 사람은 자기 합에서 승자의 합을 뺀 만큼 잃고, 승자는 그 점수를 모두 얻습니다.
      also_asked:
        en: >-
          How are points counted when the pool runs out? Does the winner subtract their own leftover tiles?
          What is the scoring for a blocked game with an empty pile? How do we score when no one got rid of everything?
          Nobody finished, so how many points does the lowest hand get?
          Do losers pay the difference or their whole rack? The winner still has tiles, what do they score?
          Points when the tiles run out. Is the winner's rack taken off everyone's score?
          Explain the difference scoring.
        ko: >-
          더미 다 떨어져서 끝났을 때 점수 계산은? 이긴 사람도 타일이 남아 있으면 점수 어떻게 해요?
          타일 소진으로 끝나면 승자는 몇 점 받아? 아무도 못 끝냈을 때 점수는? 차액으로 계산하는 거야?
          더미 끝나서 종료되면 승자 점수. 승자 남은 숫자는 빼 줘? 패 다 떨어져서 끝난 판 점수 매기기.

    - id: lowest-tie
      question:
        en: The pool ran out and two of us tie for the lowest rack. Who wins?
        ko: 타일더미가 바닥났는데 남은 합이 같아요. 누가 이기나요?
      answer:
        en: The rulebook does not say. We give each of them a win, and they share the points.
        ko: 규칙서에는 없습니다. 두 사람 모두 1승으로 치고 점수는 나누는 것으로 봅니다.
      ruling: lowest_tie
      also_asked:
        en: >-
          We have the same total left on our racks. What if it is a tie when the tiles run out?
          Do fewer tiles break a tie for the lowest hand? The pile ran out and we have equal points left.
          Two of us are equal lowest with no tiles left to draw. Dead heat on rack totals.
          No tiles to draw and we both have 12 points left.
        ko: >-
          남은 타일 합이 똑같으면 누가 이겨? 더미 떨어지고 동점이면요? 제일 낮은 사람이 두 명이야.
          더미 끝나고 남은 점수가 같아요. 둘 다 남은 숫자 합이 같음. 최저 점수가 동률이야.
          더미 끝났는데 둘 다 10점 남았어.

scenarios:
  # The score
  - id: score-empty-pool-four-racks
    title:
      en: The rack of 14 beats 28, 30 and 34, and gains the three differences
      ko: 합이 14인 게임자가 28, 30, 34인 게임자를 이기고 그 차이를 모두 얻는다
    catches: charging whole racks, as when a player goes out
    rulings: [empty-pool-win]
    official: true
    invented_tiles: true
    example: true
    score_game: {players: [{rack: K13 R10 B5}, {rack: O9 K5}, {rack: R12 B11 O7}, {rack: B13 O12 K9}]}
    expect: {scores: [-14, 50, -16, -20], winners: [1]}
    unless:
      - {winner_score: zero, expect: {scores: [-14, 0, -16, -20], winners: [1]}}
      - {winner_score: own-rack, expect: {scores: [-14, -14, -16, -20], winners: [1]}}
      - {empty_pool_charge: whole-rack, expect: {scores: [-28, 92, -30, -34], winners: [1]}}
      - {winner_score: own-rack, empty_pool_charge: whole-rack, expect: {scores: [-28, -14, -30, -34], winners: [1]}}

  - id: score-empty-pool-three-racks
    title:
      en: Racks of 5 and 10 each pay their difference from the winner's 2
      ko: 승자의 합이 2이므로 합이 5와 10인 게임자는 각각 그 차이만큼 잃는다
    catches: charging whole racks, or subtracting the winner's rack only once
    score_game: {players: [{rack: K2}, {rack: R5}, {rack: B10}]}
    expect: {scores: [11, -3, -8], winners: [0]}

  - id: score-empty-pool-by-one-point
    title:
      en: A rack of 9 beats a rack of 10 by one point
      ko: 합이 9인 받침대가 10인 받침대를 1점 차로 이긴다
    catches: comparing totals as text, or letting the highest rack win
    score_game: {players: [{rack: K10}, {rack: R9}]}
    expect: {scores: [-1, 1], winners: [1]}

  - id: score-empty-pool-points-not-tiles
    title:
      en: The lowest total wins, even with the most tiles
      ko: 타일이 가장 많아도 합이 가장 작으면 이긴다
    catches: picking the winner by the number of tiles
    score_game: {players: [{rack: K13}, {rack: R6 B5}, {rack: O12}, {rack: K1 R1 B2 O3}]}
    expect: {scores: [-6, -4, -5, 15], winners: [3]}

  - id: score-empty-pool-counts-twins
    title:
      en: Both copies of a tile count, so two 6s lose to an 8
      ko: 같은 타일 두 개는 모두 세므로 6 두 개가 8 하나에 진다
    catches: adding up a rack as a set
    score_game: {players: [{rack: R6 R6}, {rack: K8}]}
    expect: {scores: [-4, 4], winners: [1]}

  - id: score-empty-pool-level-losers
    title:
      en: Two losers with the same total each pay the difference
      ko: 합이 같은 두 패자는 각자 차이만큼 잃는다
    catches: treating any two equal racks as a tie for the win
    score_game: {players: [{rack: K9}, {rack: R4 B5}, {rack: O3}]}
    expect: {scores: [-6, -6, 12], winners: [2]}

  - id: score-empty-pool-joker-decides
    title:
      en: A lone joker counts 50, and loses to a rack of 40
      ko: 조커 하나는 50으로 쳐서 합이 40인 받침대에 진다
    clauses: ["4.2"]
    catches: choosing the winner before the joker's penalty is added
    rulings: [empty-pool-win]
    score_game: {players: [{rack: J}, {rack: K13 R13 B12 O2}]}
    expect: {scores: [-10, 10], winners: [1]}
    unless:
      - {joker_penalty: 30, expect: {scores: [10, -10], winners: [0]}}

  - id: score-empty-pool-winner-holds-a-joker
    title:
      en: A rack with a joker can still be the lowest, and its joker counts
      ko: 조커가 있어도 합이 가장 작을 수 있으며, 그 조커도 합에 넣는다
    clauses: ["4.2"]
    catches: leaving the winner's joker out of the differences, or barring its holder from winning
    rulings: [empty-pool-win]
    score_game: {players: [{rack: K13 R13 B12 O12 K11}, {rack: J R2}]}
    expect: {scores: [-9, 9], winners: [1]}
    unless:
      - {joker_penalty: 30, expect: {scores: [-29, 29], winners: [1]}}

  - id: score-empty-pool-two-jokers
    title:
      en: Each of two jokers adds 50 before the difference is taken
      ko: 조커 두 개를 각각 50으로 쳐서 더한 뒤에 차이를 구한다
    clauses: ["4.2"]
    catches: counting only one joker, or capping a rack's total
    score_game: {players: [{rack: R6}, {rack: J J K9}, {rack: B8}]}
    expect: {scores: [105, -103, -2], winners: [0]}
    unless:
      - {joker_penalty: 30, expect: {scores: [65, -63, -2], winners: [0]}}

  # Ties for the lowest rack
  - id: score-tie-splits-evenly
    title:
      en: Two lowest racks both win, and split the points
      ko: 합이 가장 작은 두 게임자가 함께 이기고 점수를 나눈다
    catches: paying each tied player in full, so that the scores do not balance
    example: true
    score_game: {players: [{rack: K2 R3}, {rack: B5}, {rack: O13}]}
    expect: {scores: [4, 4, -8], winners: [0, 1]}
    unless:
      - lowest_tie: first-seat
        title:
          en: Of two lowest racks the earlier seat wins, and the other loses nothing
          ko: 합이 가장 작은 둘 가운데 앞자리가 이기고, 다른 한 명은 잃는 점수가 없다
        expect: {scores: [8, 0, -8], winners: [0]}

  - id: score-tie-odd-point
    title:
      en: When two winners split an odd sum, the earlier seat gets the odd point
      ko: 두 승자가 홀수 점수를 나누면 남는 1점은 앞자리가 갖는다
    catches: dropping the odd point, or giving it to seat 0 or to the later winner
    score_game: {players: [{rack: K10}, {rack: R4}, {rack: B9}, {rack: O1 K3}]}
    expect: {scores: [-6, 6, -5, 5], winners: [1, 3]}
    unless:
      - {lowest_tie: first-seat, expect: {scores: [-6, 11, -5, 0], winners: [1]}}

  - id: score-tie-of-three-one-over
    title:
      en: Three winners split 7 points, and the first of them gets the one over
      ko: 세 승자가 7점을 나누면 남는 1점은 맨 앞자리가 갖는다
    catches: halving the points however many are tied
    score_game: {players: [{rack: K6}, {rack: R13}, {rack: B6}, {rack: O2 K4}]}
    expect: {scores: [3, -7, 2, 2], winners: [0, 2, 3]}
    unless:
      - {lowest_tie: first-seat, expect: {scores: [7, -7, 0, 0], winners: [0]}}

  - id: score-tie-of-three-two-over
    title:
      en: Two odd points go one each to the first two winners
      ko: 남는 2점은 앞자리의 두 승자가 1점씩 갖는다
    catches: giving all the odd points to one winner, or rounding each share
    score_game: {players: [{rack: K12}, {rack: R4}, {rack: B4}, {rack: O1 K3}]}
    expect: {scores: [-8, 3, 3, 2], winners: [1, 2, 3]}
    unless:
      - {lowest_tie: first-seat, expect: {scores: [-8, 8, 0, 0], winners: [1]}}

  - id: score-tie-of-both-players
    title:
      en: Two players with equal racks both win, with no points
      ko: 두 게임자의 합이 같으면 점수 없이 둘 다 이긴다
    catches: naming as winners only those who score above zero
    score_game: {players: [{rack: K3 R4}, {rack: B7}]}
    expect: {scores: [0, 0], winners: [0, 1]}
    unless:
      - {lowest_tie: first-seat, expect: {scores: [0, 0], winners: [0]}}

  - id: score-tie-of-all-four
    title:
      en: Four equal racks all win, with no points
      ko: 네 받침대의 합이 모두 같으면 점수 없이 모두 이긴다
    catches: failing when there is no loser, or breaking the tie by the tiles
    score_game: {players: [{rack: K1 R2 B5}, {rack: R8}, {rack: B4 O4}, {rack: O7 R1}]}
    expect: {scores: [0, 0, 0, 0], winners: [0, 1, 2, 3]}
    unless:
      - {lowest_tie: first-seat, expect: {scores: [0, 0, 0, 0], winners: [0]}}

  # The start of the last round
  - id: last-round-waits-for-the-last-tile
    title:
      en: With one tile still in the pool, the last round has not begun
      ko: 타일더미에 한 개라도 남아 있으면 마지막 한 바퀴는 시작되지 않는다
    catches: starting the last round one tile early
    step:
      players: [{rack: K2}, {rack: O12}]
      pool: B5 R9
      action: {type: draw}
    expect: {legal: true, draws: B5}

  - id: last-round-not-started-by-a-play
    title:
      en: A play leaves the pool's last tile where it is
      ko: 타일을 내려놓은 턴에는 타일더미의 마지막 타일이 그대로 남는다
    catches: starting the last round on any turn that begins with one tile in the pool
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      pool: B5
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: true}

  - id: last-round-starts-for-two
    title:
      en: After the last tile is drawn, both players still have a turn
      ko: 마지막 타일을 가져온 뒤에도 두 게임자 모두에게 턴이 남는다
    catches: ending the game as soon as the pool is empty
    example: true
    step:
      players: [{rack: K2}, {rack: O12}]
      pool: B5
      action: {type: draw}
    expect: {legal: true, draws: B5, turns_left: 2}

  - id: last-round-starts-for-three
    title:
      en: The last round has a turn for each of three players, the one who drew included
      ko: 마지막 한 바퀴에는 타일을 가져온 게임자까지 세 명 모두 턴이 있다
    catches: ending with the round of seats, or leaving out the player who took the last tile
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}]
      pool: B5
      turn: 2
      action: {type: draw}
    expect: {legal: true, draws: B5, turn: 0, turns_left: 3}

  - id: last-round-starts-for-four
    title:
      en: The last round of four players begins with the next seat
      ko: 네 명의 마지막 한 바퀴는 바로 다음 자리부터 시작한다
    catches: starting the last round from seat 0, or with a fixed number of turns
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}, {rack: K6}]
      pool: B5
      turn: 1
      action: {type: draw}
    expect: {legal: true, draws: B5, turn: 2, turns_left: 4}

  # Turns on an empty pool
  - id: last-round-pass
    title:
      en: A pass uses up one turn, and the game waits for the one that is left
      ko: 턴을 넘기면 남은 턴이 하나 줄고, 하나라도 남아 있으면 게임은 계속된다
    catches: ending the game one turn early
    rulings: [drawing-instead]
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}]
      turns_left: 2
      action: {type: pass}
    expect: {legal: true, turns_left: 1}

  - id: last-round-pass-from-the-last-seat
    title:
      en: The last round carries on past the last seat
      ko: 마지막 한 바퀴는 끝자리를 지나서도 이어진다
    catches: ending the game at the first pass, or when the turn returns to seat 0
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}, {rack: B5}]
      turn: 3
      turns_left: 4
      action: {type: pass}
    expect: {legal: true, turn: 0, turns_left: 3}

  - id: last-round-pass-with-a-tile-that-fits
    title:
      en: A player who has a play may be let pass, or made to play
      ko: 내려놓을 타일이 있는 게임자가 턴을 넘기는 것은 인정해도 거부해도 된다
    catches: laying the tile for the player, or not counting the turn
    rulings: [drawing-instead]
    step:
      players: [{rack: R8 K2}, {rack: O12}]
      table: R5 R6 R7
      turns_left: 2
      action: {type: pass}
    expect: {legal: true, turns_left: 1}

  - id: last-round-pass-too-soon
    title:
      en: A pass while a tile is left is refused, or taken as a draw
      ko: 타일이 남았는데 턴을 넘기려 하면 거부하거나 타일을 가져오게 한다
    catches: allowing a pass in place of a draw
    neighbour: last-round-pass
    rulings: [drawing-instead]
    step:
      players: [{rack: K2}, {rack: O12}, {rack: R8}]
      pool: B5
      action: {type: pass}
    expect: {legal: false, reason: pool-not-empty}

  - id: last-round-play
    title:
      en: A play uses up a turn of the last round, just as a pass does
      ko: 타일을 내려놓아도 턴을 넘길 때와 똑같이 남은 턴이 하나 줄어든다
    catches: counting only passes, or starting the count again after a play
    step:
      players: [{rack: O12}, {rack: R8 K2}, {rack: B5}, {rack: K6}]
      table: R5 R6 R7
      turn: 1
      turns_left: 3
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: true, turns_left: 2}
    unless:
      - empty_pool: until-all-pass
        title:
          en: A play gives every player another turn
          ko: 누군가 타일을 내려놓으면 모두에게 턴이 다시 돌아온다
        expect: {legal: true, turns_left: 4}

  - id: last-round-timeout-on-a-legal-table
    title:
      en: A timeout on a legal table counts as a play in the last round too
      ko: 마지막 한 바퀴에서도 시간이 끝났을 때 규칙에 맞게 내려놓은 타일은 인정된다
    clauses: ["4.3"]
    catches: treating every timeout on an empty pool as a pass
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: O12}, {rack: R8 K2}]
      table: R5 R6 R7
      turn: 1
      turns_left: 2
      action: {type: timeout, table_after: R5 R6 R7 R8}
    expect: {legal: true, table: R5 R6 R7 R8, turns_left: 1}
    unless:
      - {empty_pool: until-all-pass, expect: {legal: true, table: R5 R6 R7 R8, turns_left: 2}}

  - id: last-round-timeout-with-a-tile-fitted
    title:
      en: A timeout that keeps a tile uses up a turn, as a play does
      ko: 시간을 넘겼지만 타일이 테이블에 남은 턴도 남은 턴 하나를 쓴 것이다
    clauses: ["4.3"]
    catches: leaving timeouts out of the count of turns
    rulings: [short-pool-penalty]
    step:
      players: [{rack: R8 B4 K2}, {rack: O12}, {rack: B5}]
      table: R5 R6 R7
      turns_left: 2
      action: {type: timeout, table_after: R5 R6 R7 R8 | B4}
    expect: {legal: true, table: R5 R6 R7 R8, turns_left: 1}
    unless:
      - {empty_pool: until-all-pass, expect: {legal: true, table: R5 R6 R7 R8, turns_left: 3}}
      - {timeout_table: restore, expect: {legal: true, turns_left: 1}}
      - {empty_pool: until-all-pass, timeout_table: restore, expect: {legal: true, turns_left: 1}}

  # The end of the last round
  - id: last-round-ends-on-a-pass
    title:
      en: The final pass ends the game, and the lowest rack wins
      ko: 마지막 턴을 넘기면 게임이 끝나고 합이 가장 작은 게임자가 이긴다
    example: true
    catches: giving one turn too many, or the win to the player who moved last
    rulings: [empty-pool-win]
    step:
      players: [{rack: K13 R2}, {rack: O9}, {rack: B1 K3}, {rack: R12 B8}]
      turn: 1
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [2], scores: [-11, -5, 32, -16]}}

  - id: last-round-play-on-the-final-turn
    title:
      en: The tile laid on the final turn no longer counts, and that decides the game
      ko: 마지막 턴에 내려놓은 타일은 합에서 빠지고, 그것으로 승부가 갈린다
    catches: scoring the racks as they were before the final turn, or playing on after it
    step:
      players: [{rack: O6}, {rack: R8 K2}]
      table: R5 R6 R7
      turn: 1
      turns_left: 1
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: true, result: {winners: [1], scores: [-4, 4]}}
    unless:
      - {empty_pool: until-all-pass, expect: {legal: true, turns_left: 2}}

  - id: last-round-ends-on-a-timeout
    title:
      en: A timeout on the final turn ends the game, and the tiles taken back count
      ko: 마지막 턴에 시간을 넘기면 게임이 끝나고, 거둬들인 타일도 합에 넣는다
    clauses: ["4.3"]
    catches: scoring before the unfitted tiles are back on the rack
    rulings: [short-pool-penalty]
    step:
      players: [{rack: R8 B8 K2}, {rack: O6}, {rack: K11}]
      turns_left: 1
      action: {type: timeout, table_after: R8 B8}
    expect: {legal: true, result: {winners: [1], scores: [-12, 17, -5]}}

  - id: last-round-ends-with-a-joker-held
    title:
      en: A joker still held after the final turn counts 50
      ko: 마지막 턴이 끝날 때까지 갖고 있던 조커는 50으로 친다
    clauses: ["4.2"]
    catches: adding the joker's penalty only when a player goes out
    rulings: [empty-pool-win]
    step:
      players: [{rack: K9}, {rack: J R1}]
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [0], scores: [42, -42]}}
    unless:
      - {joker_penalty: 30, expect: {legal: true, result: {winners: [0], scores: [22, -22]}}}

  - id: last-round-ends-in-a-tie
    title:
      en: Tied winners split the points, and the odd one goes by seat, not by who moved last
      ko: 동점인 승자는 점수를 나누고, 남는 1점은 턴 순서가 아니라 자리 순서로 준다
    catches: breaking the tie by the order of the last round
    step:
      players: [{rack: K4}, {rack: R11}, {rack: B1 O3}]
      turn: 1
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [0, 2], scores: [4, -7, 3]}}
    unless:
      - {lowest_tie: first-seat, expect: {legal: true, result: {winners: [0], scores: [7, -7, 0]}}}

  - id: last-round-ends-with-a-player-unopened
    title:
      en: A player who never opened pays the whole 100, and the other loser a difference
      ko: 등록하지 못한 게임자는 100점을 다 잃고, 다른 패자는 차이만큼 잃는다
    clauses: ["4.1"]
    catches: scoring every rack by its tiles when the pool runs out
    step:
      players: [{rack: K9 R4}, {rack: K1 K2 K4 K7 R1 R3 R6 R9 B2 B5 B8 O4 O10 O13, opened: false}, {rack: B12 O8}]
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [0], scores: [107, -100, -7]}}
    unless:
      - {unopened_at_empty_pool: difference, expect: {legal: true, result: {winners: [0], scores: [94, -87, -7]}}}
      - {never_opened_penalty: null, expect: {legal: true, result: {winners: [0], scores: [69, -62, -7]}}}

  - id: last-round-opening-on-the-final-turn
    title:
      en: A player who opens on the final turn is scored by the rack
      ko: 마지막 턴에 등록한 게임자는 받침대의 합으로 계산한다
    clauses: ["4.1"]
    catches: scoring the game before the player is marked as opened
    step:
      players: [{rack: K10 R10 B10 K1 K2 K4 R1 R3 R6 B2 B5 B8 O4 O7, opened: false}, {rack: K13}]
      turns_left: 1
      action: {type: play, table_after: K10 R10 B10}
    expect: {legal: true, opened: true, result: {winners: [1], scores: [-30, 30]}}
    unless:
      - {empty_pool: until-all-pass, expect: {legal: true, opened: true, turns_left: 2}}

  - id: last-round-over-refuses-a-play
    title:
      en: Once the last round is over, no tile is laid
      ko: 마지막 한 바퀴가 끝난 뒤에는 타일을 내려놓을 수 없다
    catches: treating a game as over only when a rack is empty
    neighbour: last-round-play-on-the-final-turn
    step:
      players: [{rack: O6}, {rack: R8 K2}]
      table: R5 R6 R7
      turn: 1
      turns_left: 0
      result: {winners: [0], scores: [4, -4]}
      action: {type: play, table_after: R5 R6 R7 R8}
    expect: {legal: false, reason: game-over}

  - id: last-round-opening-too-low
    title:
      en: An opening needs its points in the last round too
      ko: 마지막 한 바퀴에서도 등록에는 최소 점수가 필요하다
    catches: waiving the minimum once the pool is empty
    step:
      players: [{rack: R8 R9 R10 K1 K2 K5 K8 B1 B4 B7 B12 O2 O5 O8, opened: false}, {rack: O7}]
      turns_left: 2
      action: {type: play, table_after: R8 R9 R10}
    expect: {legal: false, reason: opening-too-low}
    neighbour: last-round-opening-on-the-final-turn

  - id: score-empty-pool-heavy-racks
    title:
      en: A rack of 101 is the lowest when the other is 104
      ko: 다른 받침대의 합이 104이면 101이 가장 작다
    catches: starting the search for the lowest rack from a fixed ceiling
    score_game:
      players:
        - {rack: K11 K13 R9 R11 B10 B12 B13 O12 O13}
        - {rack: K10 K12 K13 R10 R12 R13 B11 B9 O11}
    expect: {scores: [-3, 3], winners: [1]}

  - id: last-round-ends-in-a-tie-of-three
    title:
      en: Three tied winners split 8 points, and the first two get the odd ones
      ko: 동점인 승자 셋이 8점을 나누고 남는 점수는 앞의 둘이 받는다
    catches: keeping two winners, giving one all the odd points, or breaking the tie by the number of tiles
    step:
      players: [{rack: K12}, {rack: O1 K3}, {rack: R4}, {rack: B4}]
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [1, 2, 3], scores: [-8, 3, 3, 2]}}
    unless:
      - {lowest_tie: first-seat, expect: {legal: true, result: {winners: [1], scores: [-8, 8, 0, 0]}}}

  - id: last-round-ends-all-level
    title:
      en: Two equal racks both win when the last round ends
      ko: 마지막 한 바퀴가 끝났을 때 두 받침대의 합이 같으면 둘 다 이긴다
    catches: naming as winners only those who score above zero
    step:
      players: [{rack: K3 R4}, {rack: B7}]
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [0, 1], scores: [0, 0]}}
    unless:
      - {lowest_tie: first-seat, expect: {legal: true, result: {winners: [0], scores: [0, 0]}}}

  - id: last-round-won-from-the-last-seat-with-a-joker
    title:
      en: The winner's joker counts 50 too, and level losers each pay
      ko: 승자의 조커도 50으로 세고 동점인 패자는 저마다 차이만큼 잃는다
    catches: leaving out the last seat, the winner's joker, or one of two equal losses
    step:
      players: [{rack: K13 R13 B12 O12 K5}, {rack: B13 O13 K12 R12 R5}, {rack: K11 R11 B11 O10 K10 R7}, {rack: J R2}]
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [3], scores: [-3, -3, -8, 14]}}
    unless:
      - {joker_penalty: 30, expect: {legal: true, result: {winners: [3], scores: [-23, -23, -28, 74]}}}

  - id: score-empty-pool-joker-against-a-low-rack
    title:
      en: A lone joker loses to a rack of 9
      ko: 조커 하나는 합이 9인 받침대에 진다
    catches: picking the lowest rack by its numbers, and adding the jokers afterwards
    score_game:
      players:
        - {rack: J}
        - {rack: K4 B5}
    expect: {scores: [-41, 41], winners: [1]}
    unless:
      - {joker_penalty: 30, expect: {scores: [-21, 21], winners: [1]}}

  # House rules on the scores
  - id: score-tie-under-house-rules
    title:
      en: Two racks of 5 share the 7 that a rack of 12 loses
      ko: 합이 5인 두 게임자가 합이 12인 게임자의 7점을 나눈다
    catches: under a house rule, scoring only the first of the tied winners
    score_game:
      players:
        - {rack: K12}
        - {rack: R5}
        - {rack: B2 O3}
    expect: {scores: [-7, 4, 3], winners: [1, 2]}
    unless:
      - {lowest_tie: first-seat, expect: {scores: [-7, 7, 0], winners: [1]}}
      - {winner_score: zero, expect: {scores: [-7, 0, 0], winners: [1, 2]}}
      - {winner_score: own-rack, expect: {scores: [-7, -5, -5], winners: [1, 2]}}
      - {empty_pool_charge: whole-rack, expect: {scores: [-12, 6, 6], winners: [1, 2]}}
      - {empty_pool_charge: whole-rack, lowest_tie: first-seat, expect: {scores: [-12, 17, -5], winners: [1]}}

  - id: score-unopened-loser-under-house-rules
    title:
      en: A rack of 5 gains 7 from a rack of 12, and 100 from a player who never opened
      ko: 합이 5인 게임자가 합이 12인 게임자에게서 7점을, 등록하지 못한 게임자에게서 100점을 얻는다
    catches: under the house rule, charging the whole rack in place of the flat penalty
    clauses: ["4.1"]
    score_game:
      players:
        - {rack: K12}
        - {rack: O5}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
    expect: {scores: [-7, 107, -100], winners: [1]}
    unless:
      - {unopened_at_empty_pool: difference, expect: {scores: [-7, 102, -95], winners: [1]}}
      - {never_opened_penalty: null, expect: {scores: [-7, 58, -51], winners: [1]}}
      - {empty_pool_charge: whole-rack, expect: {scores: [-12, 112, -100], winners: [1]}}
      - {empty_pool_charge: whole-rack, unopened_at_empty_pool: difference, expect: {scores: [-12, 112, -100], winners: [1]}}

  - id: score-unopened-lowest-of-three
    title:
      en: Of two who never opened, the one with 56 does not beat an opened rack of 60
      ko: 등록하지 못한 두 사람 가운데 합이 56인 사람도 등록한 사람의 60을 이기지 못한다
    catches: letting the lowest rack win, and then charging every loser the difference
    clauses: ["4.1"]
    score_game:
      players:
        - {rack: K13 R13 B12 O12 K10}
        - {rack: K1 K2 K4 K5 R1 R2 R4 R5 B3 B6 B7 O3 O6 O7, opened: false}
        - {rack: B1 B2 B4 B5 O1 O2 O4 O5 K3 K6 K8 R3 R6 R8, opened: false}
    expect: {scores: [200, -100, -100], winners: [0]}
    unless:
      - {unopened_at_empty_pool: difference, expect: {scores: [80, -40, -40], winners: [0]}}
      - {unopened_at_empty_pool: rack-decides, expect: {scores: [-4, 104, -100], winners: [1]}}
      - {never_opened_penalty: null, expect: {scores: [-4, 6, -2], winners: [1]}}

  - id: last-round-ends-under-house-rules
    title:
      en: The last pass leaves racks of 3 and 7, so 4 points change hands
      ko: 마지막으로 턴을 넘기자 합이 3과 7이 남아 4점이 오간다
    catches: under a house rule, scoring a game otherwise than a finished position
    step:
      players: [{rack: K3}, {rack: K7}]
      turns_left: 1
      action: {type: pass}
    expect: {legal: true, result: {winners: [0], scores: [4, -4]}}
    unless:
      - {winner_score: zero, expect: {legal: true, result: {winners: [0], scores: [0, -4]}}}
      - {winner_score: own-rack, expect: {legal: true, result: {winners: [0], scores: [-3, -4]}}}
      - {empty_pool_charge: whole-rack, expect: {legal: true, result: {winners: [0], scores: [7, -7]}}}

  # A draw from an empty pool
  - id: last-round-draw
    title:
      en: A draw from an empty pool is refused, or taken as a pass
      ko: 빈 타일더미에서 가져오려 하면 거부하거나 턴을 넘긴다
    catches: putting a null on the rack, crashing, or not counting the turn
    rulings: [drawing-instead]
    neighbour: last-round-pass
    step:
      players: [{rack: K2 B9}, {rack: K7}]
      turns_left: 2
      action: {type: draw}
    expect: {legal: false, reason: pool-empty}

  - id: last-round-draw-on-the-last-turn
    title:
      en: A draw on the last turn is refused, or ends the game as a pass does
      ko: 마지막 턴에 가져오려 하면 거부하거나, 턴을 넘긴 것처럼 게임을 끝낸다
    catches: passing the turn on without ending the game
    rulings: [drawing-instead]
    neighbour: last-round-ends-on-a-pass
    step:
      players: [{rack: K2 B9}, {rack: K7}]
      turns_left: 1
      action: {type: draw}
    expect: {legal: false, reason: pool-empty}
