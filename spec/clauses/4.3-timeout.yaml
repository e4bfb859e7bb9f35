# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "4.3"
  source: rulebook
  title: {en: Running out of time, ko: 시간 초과}
  statement:
    - en: When the {turn_seconds}-second limit passes, the player's hands come off the tiles.
      ko: 제한 시간 {turn_seconds}초가 지나면 게임자는 타일에서 손을 뗍니다.
    - unless: {timeout_table: always-restore}
      ruling: timeout-keeps-sets
      en: A table that is already a legal play stands, at no cost.
      ko: 시간이 끝났을 때 이미 규칙에 맞게 타일을 내려놓은 상태라면 벌칙 없이 그대로 인정합니다.
    - when: {timeout_table: always-restore}
      en: A turn that the player has not ended is unfinished work, even if the table is a legal play.
      ko: 턴을 끝내지 않았다면 테이블이 규칙에 맞더라도 조합을 끝내지 못한 것으로 봅니다.
    - when: {timeout_table: keep-finished}
      en: If the work is unfinished, the tiles that the player has not yet fitted return to the rack.
      ko: 숫자 조합을 끝내지 못했다면, 아직 맞추지 못한 자기 타일은 받침대로 거둡니다.
    - when: {timeout_table: keep-finished}
      ruling: timeout-keeps-sets
      en: Finished sets stay as far as they still make a legal play, and the rest of the table is put back as it was.
      ko: 완성한 세트는 규칙에 맞는 범위에서 테이블에 남기고, 테이블의 나머지는 원래대로 돌려놓습니다.
    - when: {timeout_table: [restore, always-restore]}
      en: If the work is unfinished, the whole table is put back as it was, and every tile that the player laid returns to the rack.
      ko: 숫자 조합을 끝내지 못했다면, 테이블 전체를 원래대로 돌려놓고 그 턴에 내려놓은 타일은 모두 받침대로 거둡니다.
    - unless: {timeout_tiles: 0}
      en: Unfinished work also costs a {timeout_tiles}-tile penalty from the pool.
      ko: 조합을 끝내지 못한 벌칙으로 타일더미에서 타일 {timeout_tiles}개를 받습니다.
    - unless: {timeout_tiles: 0}
      ruling: short-pool-penalty
      en: If the pool holds too few tiles for the penalty, the player takes what is left.
      ko: 타일더미가 모자라면 남은 만큼만 받습니다.
    - when: {idle_timeout: penalty}
      en: A player who has changed nothing at all draws as many tiles as for unfinished work.
      ko: 테이블을 전혀 바꾸지 않은 게임자도 조합을 끝내지 못했을 때와 같은 수의 타일을 받습니다.
    - when: {idle_timeout: one-tile}
      en: A player who has changed nothing at all draws one tile.
      ko: 테이블을 전혀 바꾸지 않은 게임자는 타일을 하나만 받습니다.
  questions:
    - id: timeout
      question:
        en: My time ran out in the middle of a move. What happens?
        ko: 조합하다가 시간이 끝났어요. 어떻게 되나요?
      answer:
        en: Stop, take back the tiles of yours that you have not fitted, and draw {timeout_tiles} more. Those that you did fit stay.
        ko: 바로 멈추고, 맞추지 못한 자기 타일을 거둔 뒤 벌칙으로 {timeout_tiles}개를 더 가져옵니다. 이미 맞춘 타일은 그대로 둡니다.
      option: timeout_table
      also_asked:
        en: >-
          What is the penalty for running out of time? The timer went off while I was rearranging.
          How many tiles do I draw if I take too long? Time is up and I am not finished. What if I go over the limit?
          Do the finished sets stay after a timeout? When do you have to pick up 3? I ran out of time halfway through.
          Do the tiles that fit stay down when time expires? I didn't finish in time, do I put everything back?
          How many penalty tiles do I take? The buzzer went and two of my tiles still don't fit.
          Out of time with the table in a mess. What is the punishment for being too slow?
          Can I finish my move after the bell? I had a tile in my hand when time expired.
          What happens if you go over time? Which tiles go back to my rack after time is up?
          Do I lose my turn if I am too slow? Do I draw three plus the ones that I take back?
          Who fixes the table when time runs out?
        ko: >-
          시간 초과하면 벌칙이 뭐야? 시간 안에 못 끝내면 몇 개 먹어요? 옮기는 중에 타이머 울렸어.
          40초 넘기면 어떻게 돼? 타임아웃 페널티는? 시간 지나면 완성한 것도 도로 가져가? 시간이 다 됐는데 못 맞췄어요.
          세 장 가져가는 건 언제야? 3개 먹는 벌칙이 뭐야? 시간 오버하면 낸 거 다 회수해? 타임오버 벌칙.
          벌칙 타일 몇 개야? 시간 넘었는데 마저 해도 돼? 알람 울렸는데 아직 덜 했어. 제한 시간 어기면?
          시간 안에 못 맞춘 패는 어떻게 해요? 시간 끝나면 바닥 원래대로 돌려? 반만 맞췄는데 시간 끝.
          시간 넘기면 턴 뺏겨?

    - id: failed-move
      question:
        en: I moved tiles around and cannot make it work. What now?
        ko: 타일을 옮겼는데 조합이 안 맞아요. 어떻게 하나요?
      answer:
        en: Unfinished when time is up, it costs {timeout_tiles} tiles. The rulebook does not cover giving up sooner, or a table that nobody can restore.
        ko: 시간이 끝날 때까지 못 맞추면 벌칙으로 {timeout_tiles}개를 가져옵니다. 그 전에 포기하거나 원래 모양을 아무도 기억하지 못하는 경우는 규칙서에 없습니다.
      silent: true
      also_asked:
        en: >-
          I messed up the board and can't put it back. What is the penalty for a failed rearrangement?
          We can't remember how the table was. The table is invalid at the end of my turn.
          What happens if I make an illegal move or lay a wrong set? Do I take three penalty tiles for a mistake?
          I tried a big move and it didn't work. I broke up the sets and got stuck.
          Do I have to put everything back how it was? Is there a punishment for trying and failing?
          Nobody knows where the tiles were. I undid everything, do I still take a penalty? My plan fell apart halfway.
          I wrecked the table. How do we reset the board? She laid something that isn't a set and we caught it.
          I give up on this rearrangement. I couldn't make it work, do I take my tiles back?
          Is it one tile or three for getting it wrong? I miscounted my opening and had to take it back.
          Can I experiment on the table? We can't get it back to how it was.
        ko: >-
          조합 실패하면 벌칙 있어? 판을 다 헤집어 놨는데 원래대로 못 돌리겠어요. 원상 복구가 안 돼.
          원래 어땠는지 기억이 안 나요. 섞다가 꼬여서 망했어. 틀린 조합을 내면 세 장 먹어야 돼?
          하다가 안 되면 되돌려 놓기만 하면 돼? 옮기다가 안 맞아서 포기하면? 잘못 내면 벌칙 있어?
          어떻게 놓여 있었는지 모르겠어. 원래대로 돌려놨는데 그래도 먹어야 돼? 판을 엉망으로 만들었어.
          계산 착오로 조합이 안 돼. 복구 못 하면 어떡해? 시도했다가 실패. 틀리면 한 개 먹어 세 개 먹어?
          다 헤집어 놓고 복구 못 하면? 등록하려다 30 안 돼서 도로 가져가면 벌칙이야? 바닥에서 이것저것 해 보다 안 되면?

    - id: legal-at-timeout
      question:
        en: Time ran out, but every set is valid. Is there a penalty?
        ko: 시간이 끝났지만 세트는 모두 맞아요. 벌칙이 있나요?
      answer:
        en: No. If what lies on the table is a legal play, it stands and costs nothing.
        ko: 없습니다. 테이블이 규칙에 맞게 내려놓은 상태라면 벌칙 없이 그대로 인정합니다.
      ruling: timeout-keeps-sets
      also_asked:
        en: >-
          I finished just as the timer went. The table is fine but I had more to play when time was up.
          Does my move count if it was complete at the buzzer? I put my last tile down right as time ended.
          Everything was valid but I forgot to stop the clock. It was all in place on the last second.
          Time was called but nothing is broken. Do I still take three if my sets are complete?
          Does a tile laid on the buzzer count? I finished at exactly 40 seconds.
          I had played one tile and was still thinking when time ended.
        ko: >-
          다 맞춰 놨는데 시간이 지났어. 완성하자마자 타이머 울리면 인정돼요? 시간 끝날 때 딱 맞게 냈는데 벌칙 받아?
          다 냈는데 타이머를 안 눌렀어. 40초 딱 됐을 때 끝냈으면? 마지막 1초에 완성했어. 바닥은 멀쩡한데 시간만 넘었어.
          종료음과 동시에 놓은 타일 인정 여부. 하나 내고 더 생각하다가 시간 끝났어. 삐 소리랑 동시에 끝냈어.

    - id: idle-timeout
      question:
        en: Time ran out and I had not touched anything. How many do I draw?
        ko: 아무것도 안 했는데 시간이 끝났어요. 몇 개를 가져오나요?
      answer:
        en: The rulebook speaks only of unfinished moves. We give the same {timeout_tiles} tiles, though one tile is a fair reading too.
        ko: 규칙서에는 조합을 못 끝낸 경우만 나옵니다. 똑같이 {timeout_tiles}개로 보지만, 하나만 가져온다고 볼 수도 있습니다.
      ruling: idle_timeout
      also_asked:
        en: >-
          I was just thinking and the timer ran out. Is it one tile or three if I did nothing in time?
          A player made no move and time expired. I didn't play or draw before the time was up.
          I froze and the clock ran down. Timed out without moving a tile. He just sat there for the whole 40 seconds.
          Is there a penalty if time runs out and I haven't started? I was too slow to even draw.
        ko: >-
          생각만 하다가 시간 다 갔어. 가만히 있다가 시간 초과되면 한 개야 세 개야? 손도 안 댔는데 시간 지났어요.
          아무것도 못 하고 시간 끝나면 몇 장이야? 아무것도 안 하고 40초 지나면? 멍 때리다 시간 끝남.
          고민만 하다 타임아웃. 뽑지도 않고 시간 지남. 건드리지도 않았는데 세 장 먹어?

    - id: short-pool
      question:
        en: I owe penalty tiles, and the pool has too few. What do I draw?
        ko: 벌칙 타일을 가져와야 하는데 타일더미가 모자라요.
      answer:
        en: The rulebook does not say. We have you take what is left, which starts the last round.
        ko: 규칙서에는 없습니다. 남은 만큼만 가져오고 마지막 한 바퀴를 시작하는 것으로 봅니다.
      ruling: short-pool-penalty
      also_asked:
        en: >-
          I have to take three but only one is left. There are not enough tiles for the penalty.
          What is the timeout penalty when the pile is empty?
        ko: >-
          벌칙 세 개 먹어야 되는데 한 개밖에 안 남았어. 더미 없을 때 시간 초과하면? 벌칙 받을 타일이 부족해.

scenarios:
  - id: timeout-two-of-four-fitted
    title:
      en: Of four tiles laid, the two that fit stay, two go back, and the player draws 3
      ko: 내려놓은 네 타일 가운데 맞춘 둘은 남고 둘은 돌아가며, 타일 3개를 받는다
    catches: undoing the whole turn, or drawing other than 3 tiles
    rulings: [timeout-keeps-sets]
    official: true
    invented_tiles: true
    example: true
    step:
      players: [{rack: R8 R9 B4 K4 O1}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 R8 R9 | B4 K4}
    expect: {legal: true, table: R5 R6 R7 R8 R9, draws: O5 O9 B12}
    unless:
      - timeout_table: restore
        title:
          en: All four tiles go back, fitted or not, and the player draws 3
          ko: 맞췄든 못 맞췄든 네 타일이 모두 돌아가고, 타일 3개를 받는다
        expect: {legal: true, draws: O5 O9 B12}
      - {timeout_table: always-restore, expect: {legal: true, draws: O5 O9 B12}}

  # A table that is legal as it lies
  - id: timeout-on-a-legal-table
    title:
      en: A table that is a legal play as it lies costs no penalty
      ko: 내려놓은 것이 그대로 규칙에 맞으면 벌칙이 없다
    catches: penalising every timeout
    rulings: [timeout-keeps-sets]
    example: true
    step:
      players: [{rack: K7}, {rack: K8 B8 O1}]
      table: R5 R6 R7 R8
      pool: O5 O9 B12 K13
      turn: 1
      action: {type: timeout, table_after: R5 R6 R7 | R8 K8 B8}
    expect: {legal: true, table: R5 R6 R7 | R8 K8 B8}
    unless:
      - {timeout_table: always-restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-on-a-jumbled-run
    title:
      en: A run that is not yet in order is unfinished
      ko: 순서대로 놓이지 않은 연속은 완성한 것이 아니다
    catches: reading runs one way in a play and another way in a timeout
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: B4 B5 B6 O1}, {rack: K7}]
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: B4 B6 B5}
    expect: {legal: true, draws: O5 O9 B12}
    unless:
      - {run_order: any, expect: {legal: true, table: B4 B5 B6}}

  # What stays and what goes back
  - id: timeout-with-nothing-fitted
    title:
      en: A lone tile goes back, and the player who ran out of time draws 3
      ko: 홀로 놓인 타일은 돌아가고, 시간을 넘긴 게임자가 타일 3개를 받는다
    catches: losing the loose tile, or giving the penalty to another seat
    step:
      players: [{rack: K7}, {rack: B1}, {rack: R2}, {rack: B9 O1}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13 R11
      turn: 3
      action: {type: timeout, table_after: R5 R6 R7 | B9}
    expect: {legal: true, draws: O5 O9 B12, turn: 0}

  - id: timeout-with-finished-new-sets
    title:
      en: Every finished new set stays, wherever the unfinished piles lie
      ko: 미완성 타일이 어디에 놓였든 완성한 새 세트는 모두 남는다
    catches: stopping at the first unfinished pile, or drawing a tile for each one taken back
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K7}, {rack: K2 B2 O2 R10 R11 R12 B6 B7 O13 K13 O1}, {rack: R3}]
      pool: O5 O9 B12 K11 R4
      turn: 1
      action: {type: timeout, table_after: B6 B7 | K2 B2 O2 | O13 K13 | R10 R11 R12}
    expect: {legal: true, table: K2 B2 O2 | R10 R11 R12, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-mends-a-borrowed-set
    title:
      en: The black 4 returns to its run and the blue 4 to the rack, while the red 8 and 9 stay
      ko: 검정 4는 원래 연속으로, 파랑 4는 받침대로 돌아가고 빨강 8과 9는 남는다
    catches: sending a table tile to the rack with the rest of its unfinished pile
    rulings: [timeout-keeps-sets]
    example: true
    step:
      players: [{rack: R8 R9 B4 O1}, {rack: K7}]
      table: K1 K2 K3 K4 | R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: K1 K2 K3 | K4 B4 | R5 R6 R7 R8 R9}
    expect: {legal: true, table: K1 K2 K3 K4 | R5 R6 R7 R8 R9, draws: O5 O9 B12}
    unless:
      - timeout_table: restore
        title:
          en: Both runs are put back as they were, and the three rack tiles return
          ko: 두 연속을 모두 원래대로 돌려놓고, 받침대에서 나온 세 타일은 돌아간다
        expect: {legal: true, draws: O5 O9 B12}

  - id: timeout-undoes-a-set-built-on-a-broken-one
    title:
      en: A valid group is undone when the run that it robbed needs the tile back
      ko: 타일을 빌려준 연속이 깨져 있으면 올바른 그룹이라도 되돌린다
    catches: keeping every valid set, whatever it leaves broken
    assumes: [timeout_table]
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K9 O9 O1}, {rack: K7}]
      table: B7 B8 B9
      pool: O5 R2 B12 K13
      action: {type: timeout, table_after: B7 B8 | B9 K9 O9}
    expect: {legal: true, draws: O5 R2 B12}

  - id: timeout-undoes-a-whole-chain
    title:
      en: Mending the blue run undoes the group and then the black run, and only the red 4 stays
      ko: 파랑 연속을 되살리면 그룹과 검정 연속이 차례로 풀리고 빨강 4만 남는다
    catches: undoing only the sets next to the broken one
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: O9 K13 R4 O1}, {rack: K7}]
      table: B7 B8 B9 | K9 K10 K11 K12 | R1 R2 R3
      pool: O5 R11 B12 K2
      action: {type: timeout, table_after: K10 K11 K12 K13 | B9 K9 O9 | B7 B8 | R1 R2 R3 R4}
    expect: {legal: true, table: B7 B8 B9 | K9 K10 K11 K12 | R1 R2 R3 R4, draws: O5 R11 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 R11 B12}}

  - id: timeout-with-a-finished-chain
    title:
      en: A finished rearrangement stays, and only the loose tile goes back
      ko: 끝낸 숫자 조합은 남고 홀로 놓인 타일만 돌아간다
    catches: keeping only added tiles and new sets, and never a rearrangement
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: O10 K13 R2 O1}, {rack: K7}]
      table: B7 B8 B9 B10 | K10 K11 K12
      pool: O5 R11 B12 K2
      action: {type: timeout, table_after: B7 B8 B9 | B10 K10 O10 | K11 K12 K13 | R2}
    expect: {legal: true, table: B7 B8 B9 | B10 K10 O10 | K11 K12 K13, draws: O5 R11 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 R11 B12}}

  - id: timeout-with-rival-sets
    title:
      en: Only one blue 9 can be spared, so the run of four stays and the group of three goes back
      ko: 쓸 수 있는 파랑 9가 하나뿐이므로 네 개짜리 연속이 남고 세 개짜리 그룹은 돌아간다
    catches: keeping the first set that can stay, not the most rack tiles
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: B9 K9 O9 B10 B11 B12 O1}, {rack: K7}]
      table: B7 B8 B9
      pool: O5 R2 R12 K13
      action: {type: timeout, table_after: B7 B8 | B9 K9 O9 | B9 B10 B11 B12}
    expect: {legal: true, table: B7 B8 B9 | B9 B10 B11 B12, draws: O5 R2 R12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 R2 R12}}

  - id: timeout-with-more-tiles-or-more-points
    title:
      en: Only one black 2 can be spared, and the group has more tiles, though the run has more points
      ko: 쓸 수 있는 검정 2가 하나뿐이므로, 합이 더 큰 연속 대신 타일이 더 많은 그룹이 남는다
    catches: keeping the last set that can stay, or the most points
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K2 R2 B2 O2 K3 K4 O11}, {rack: K7}]
      table: K1 K2 K3
      pool: O5 R9 R12 K13
      action: {type: timeout, table_after: K2 R2 B2 O2 | K2 K3 K4 | K1 K3}
    expect: {legal: true, table: K1 K2 K3 | K2 R2 B2 O2, draws: O5 R9 R12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 R9 R12}}

  - id: timeout-after-a-split
    title:
      en: The red 8 stays, and the black run may stay split or be made whole
      ko: 빨강 8은 남고, 검정 연속은 나뉜 그대로 두어도 다시 합쳐도 된다
    catches: undoing a fitted tile because another set was split
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R8 B11 O1}, {rack: K9}]
      table: K1 K2 K3 K4 K5 K6 | R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: K1 K2 K3 | K4 K5 K6 | R5 R6 R7 R8 | B11}
    expect: {legal: true, table: K1 K2 K3 | K4 K5 K6 | R5 R6 R7 R8, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-after-a-join
    title:
      en: The red 8 stays, and the two runs may stay joined or be parted
      ko: 빨강 8은 남고, 이은 두 연속은 그대로 두어도 다시 나누어도 된다
    catches: keeping both the joined run and the two that it was made of
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R8 B11 O1}, {rack: K9}]
      table: K1 K2 K3 | K4 K5 K6 | R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: B11 | R5 R6 R7 R8 | K1 K2 K3 K4 K5 K6}
    expect: {legal: true, table: K1 K2 K3 K4 K5 K6 | R5 R6 R7 R8, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-undoes-a-split-with-no-tile-kept
    title:
      en: With no rack tile fitted the penalty is due, whether the split is undone or stays
      ko: 맞춘 자기 타일이 없으면, 나눈 연속을 되돌리든 그대로 두든 벌칙을 받는다
    catches: taking the valid sets for a legal play, or losing the loose tile
    assumes: [timeout_table]
    rulings: [timeout-keeps-sets, play-lays-a-tile]
    step:
      players: [{rack: B11 O1}, {rack: K9}]
      table: K1 K2 K3 K4 K5 K6
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: K1 K2 K3 | K4 K5 K6 | B11}
    expect: {legal: true, draws: O5 O9 B12}

  - id: timeout-mends-one-of-twin-sets
    title:
      en: Of two like runs, the extended one stays and the broken one is mended
      ko: 똑같은 두 연속 가운데 늘린 것은 남고 깨진 것은 되살린다
    catches: taking two like sets for one
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R4 B3 O1}, {rack: K9}]
      table: R1 R2 R3 | R1 R2 R3
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R1 R2 R3 R4 | R1 R2 | R3 B3}
    expect: {legal: true, table: R1 R2 R3 R4 | R1 R2 R3, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-one-twin-fitted
    title:
      en: One red 8 was fitted and stays, and the other goes back
      ko: 맞춘 빨강 8은 남고 다른 빨강 8은 돌아간다
    catches: tracking tiles by colour and number without counting copies
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R8 R8 O1}, {rack: K9}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 R8 | R8}
    expect: {legal: true, table: R5 R6 R7 R8, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-every-rack-tile-fitted
    title:
      en: An empty rack beside a broken set is no win, and the player draws 3
      ko: 받침대를 비웠어도 깨진 세트가 있으면 이긴 것이 아니며, 타일 3개를 받는다
    clauses: ["2.5"]
    catches: looking for an empty rack before the penalty is drawn
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R8}, {rack: K9}]
      table: K1 K2 K3 | R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: K1 K2 | K3 | R5 R6 R7 R8}
    expect: {legal: true, table: K1 K2 K3 | R5 R6 R7 R8, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-a-table-tile-on-the-rack
    title:
      en: A lifted table tile must go back, whether or not the fitted red 8 stays
      ko: 맞춘 빨강 8을 남기든 말든, 들어 올린 테이블의 타일은 제자리로 돌아가야 한다
    clauses: ["0.4"]
    catches: letting the player keep a table tile because the sets that remain are valid
    assumes: [timeout_table]
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R8 O1}, {rack: K9}]
      table: K1 K2 K3 K4 | R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: K1 K2 K3 | R5 R6 R7 R8}
    expect: {legal: true, draws: O5 O9 B12}

  # Jokers
  - id: timeout-returns-own-joker
    title:
      en: A joker laid this turn and not fitted goes back to the rack
      ko: 이번 턴에 내려놓고 맞추지 못한 조커는 받침대로 돌아간다
    catches: leaving the player's own joker on the table, or losing it
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: J B9 O1}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 | B9 J}
    expect: {legal: true, draws: O5 O9 B12}

  - id: timeout-puts-a-loose-joker-back
    title:
      en: A freed joker that lies loose returns to its run, and the red 5 to the rack
      ko: 빼내고 쓰지 못한 조커는 원래 연속으로, 빨강 5는 받침대로 돌아간다
    clauses: ["3.3"]
    catches: sending a table joker to the rack with the unfitted tiles
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R5 B4 O1}, {rack: K7}]
      table: R4 J R6 | B1 B2 B3
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R4 R5 R6 | J | B1 B2 B3 B4}
    expect: {legal: true, table: R4 J R6 | B1 B2 B3 B4, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-a-reused-joker
    title:
      en: A joker that was replaced and used again stays in its new set
      ko: 빼내어 다시 쓴 조커는 새 세트에 남는다
    clauses: ["3.3"]
    catches: undoing every move of a joker at a timeout
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R5 K9 B9 O13 O1}, {rack: K7}]
      table: R4 J R6
      pool: O5 R2 B12 K13
      action: {type: timeout, table_after: R4 R5 R6 | K9 B9 J | O13}
    expect: {legal: true, table: R4 R5 R6 | K9 B9 J, draws: O5 R2 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 R2 B12}}

  - id: timeout-with-an-unreplaced-joker
    title:
      en: Every set is valid, but no tile replaced the joker, so only the orange 4 stays
      ko: 세트는 모두 올바르지만 조커를 대신한 타일이 없으므로 주홍 4만 남는다
    clauses: ["3.3"]
    catches: checking only the sets at a timeout, and not the rest of the turn
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K9 B9 O4 K1}, {rack: K7}]
      table: R4 R5 R6 J | O1 O2 O3
      pool: O8 R11 B12 K13
      action: {type: timeout, table_after: R4 R5 R6 | K9 B9 J | O1 O2 O3 O4}
    expect: {legal: true, table: R4 R5 R6 J | O1 O2 O3 O4, draws: O8 R11 B12}
    unless:
      - {joker_release: free, expect: {legal: true, table: R4 R5 R6 | K9 B9 J | O1 O2 O3 O4}}
      - {timeout_table: restore, expect: {legal: true, draws: O8 R11 B12}}
      - {timeout_table: restore, joker_release: free, expect: {legal: true, table: R4 R5 R6 | K9 B9 J | O1 O2 O3 O4}}

  # A player who has not opened
  - id: timeout-on-a-legal-opening
    title:
      en: An opening that lies finished opens the player, with no penalty
      ko: 등록을 완성해 놓았다면 벌칙 없이 등록한 것이다
    clauses: ["2.1"]
    catches: marking a player as opened after a play only
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K10 R10 B10 K1 K2 K4 R1 R3 R6 B2 B5 B8 O4 O7, opened: false}, {rack: K7}]
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: K10 R10 B10}
    expect: {legal: true, table: K10 R10 B10, opened: true}

  - id: timeout-with-an-opening-and-a-pair
    title:
      en: Two finished sets make 30 together, so they stay and open the player, who still draws 3
      ko: 완성한 두 세트의 합이 30이므로 등록으로 남고, 그래도 타일 3개는 받는다
    clauses: ["2.1"]
    catches: judging the kept sets one at a time, or leaving the player unopened
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K7}, {rack: K6 R6 B6 O3 O4 O5 K1 R1 K9 R12 B2 B10 O8 O13, opened: false}]
      pool: R4 O9 B12 K13
      turn: 1
      action: {type: timeout, table_after: K6 R6 B6 | K1 R1 | O3 O4 O5}
    expect: {legal: true, table: K6 R6 B6 | O3 O4 O5, draws: R4 O9 B12, opened: true}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: R4 O9 B12}}

  - id: timeout-returns-a-low-opening
    title:
      en: The finished set is worth 27, short of 30, so it goes back with the unfinished pair
      ko: 완성한 세트가 27로 30에 못 미치므로 미완성인 두 타일과 함께 돌아간다
    clauses: ["2.1"]
    catches: keeping any valid set, or counting unfinished piles towards the opening
    assumes: [timeout_table]
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K9 R9 B9 K1 K2 K4 R1 R3 R6 B2 B5 B12 O4 O7, opened: false}, {rack: K7}]
      pool: O5 O10 B13 K13
      action: {type: timeout, table_after: K9 R9 B9 | K4 O4}
    expect: {legal: true, draws: O5 O10 B13}

  - id: timeout-with-an-opening-and-an-addition
    title:
      en: The opening stays, but the tile added to a table run goes back
      ko: 등록은 남지만 테이블의 연속에 붙인 타일은 돌아간다
    clauses: ["2.1a"]
    catches: letting a timeout keep what the opening turn forbids
    rulings: [timeout-keeps-sets, opening-leaves-the-table]
    step:
      players: [{rack: K10 R10 B10 K1 K2 K4 R1 R3 R6 B2 B5 B8 O4 O7, opened: false}, {rack: K7}]
      table: O1 O2 O3
      pool: R12 O9 B12 K13
      action: {type: timeout, table_after: O1 O2 O3 O4 | K10 R10 B10}
    expect: {legal: true, table: O1 O2 O3 | K10 R10 B10, draws: R12 O9 B12, opened: true}
    unless:
      - {opening_turn: continues, expect: {legal: true, table: O1 O2 O3 O4 | K10 R10 B10, opened: true}}
      - {timeout_table: restore, expect: {legal: true, draws: R12 O9 B12}}

  - id: timeout-returns-an-unopened-addition
    title:
      en: A tile that fits the table still goes back to a player who has not opened
      ko: 등록하지 않은 게임자의 타일은 테이블에 맞더라도 돌아간다
    clauses: ["2.1c"]
    catches: settling a timeout as if every player had opened
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K1 K2 K4 K7 R1 R3 R6 R9 B2 B5 B8 O4 O7 O13, opened: false}, {rack: K9}]
      table: O10 O11 O12
      pool: R12 O2 B12 K13
      action: {type: timeout, table_after: O10 O11 O12 O13}
    expect: {legal: true, draws: R12 O2 B12}

  # No tile laid
  - id: timeout-idle
    title:
      en: Time that runs out on an untouched table costs the same 3 tiles
      ko: 테이블에 손대지 않고 시간을 넘겨도 똑같이 타일 3개를 받는다
    catches: passing the turn on with no tile drawn
    step:
      players: [{rack: K2 B9}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7}
    expect: {legal: true, draws: O5 O9 B12}
    unless:
      - idle_timeout: one-tile
        title:
          en: Time that runs out on an untouched table costs one tile, like a draw
          ko: 테이블에 손대지 않고 시간을 넘기면 평소처럼 타일 한 개만 받는다
        expect: {legal: true, draws: O5}

  - id: timeout-idle-on-an-empty-table
    title:
      en: Time can run out before any tile is on the table
      ko: 테이블에 타일이 하나도 없을 때에도 시간 초과는 있다
    catches: taking an empty table for a legal play, or for a missing one
    step:
      players: [{rack: K1 K2 K4 K7 R1 R3 R6 R9 B2 B5 B8 O4 O10 O13, opened: false}, {rack: K9}]
      pool: R12 O7 B12 K13
      action: {type: timeout, table_after: ""}
    expect: {legal: true, draws: R12 O7 B12}
    unless:
      - {idle_timeout: one-tile, expect: {legal: true, draws: R12}}

  - id: timeout-idle-with-sets-reordered
    title:
      en: The same sets in another order are an untouched table
      ko: 같은 세트를 순서만 바꿔 놓은 것은 손대지 않은 테이블과 같다
    catches: comparing the tables as ordered lists
    step:
      players: [{rack: K2 B9}, {rack: K7}]
      table: R5 R6 R7 | K11 B11 O11
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: O11 K11 B11 | R5 R6 R7}
    expect: {legal: true, draws: O5 O9 B12}
    unless:
      - {idle_timeout: one-tile, expect: {legal: true, draws: O5}}

  - id: timeout-after-only-rearranging
    title:
      en: Rearranging without laying a tile is no play, so the timeout has its penalty
      ko: 숫자 조합만 하고 타일을 내려놓지 못한 채 시간을 넘기면 벌칙을 받는다
    catches: taking a rearranged table for a legal play
    rulings: [timeout-keeps-sets, play-lays-a-tile]
    step:
      players: [{rack: K2 B9}, {rack: K7}]
      table: R1 R2 R3 R4 R5 R6
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R1 R2 R3 | R4 R5 R6}
    expect: {legal: true, draws: O5 O9 B12}

  # A short pool
  - id: timeout-takes-exactly-the-pool
    title:
      en: A penalty that takes the last 3 tiles starts the last round
      ko: 벌칙으로 마지막 타일 3개를 받으면 마지막 한 바퀴가 시작된다
    clauses: ["5.2"]
    catches: starting the last round after a draw only
    rulings: [short-pool-penalty]
    step:
      players: [{rack: R8 B8 K2}, {rack: K7}]
      pool: O5 O9 B12
      action: {type: timeout, table_after: R8 B8}
    expect: {legal: true, draws: O5 O9 B12, turns_left: 2}

  - id: timeout-on-a-short-pool
    title:
      en: A penalty of 3 takes the two tiles that are left, and the last round starts
      ko: 벌칙은 3개지만 남은 두 개만 받고, 마지막 한 바퀴가 시작된다
    clauses: ["5.2"]
    catches: drawing past the end of the pool, or drawing nothing from a short one
    rulings: [short-pool-penalty]
    step:
      players: [{rack: K7}, {rack: R8 B8 K2}, {rack: B1}]
      pool: O5 O9
      turn: 1
      action: {type: timeout, table_after: R8 B8}
    expect: {legal: true, draws: O5 O9, turns_left: 3}

  - id: timeout-idle-on-a-short-pool
    title:
      en: An idle player's penalty takes both tiles that are left
      ko: 아무것도 하지 않은 게임자가 벌칙으로 남은 두 타일을 모두 받는다
    clauses: ["5.2"]
    catches: starting the last round by the size of the pool, not by what was drawn
    rulings: [short-pool-penalty]
    step:
      players: [{rack: R8 K2}, {rack: K7}]
      table: R4 R5 R6
      pool: O5 O9
      action: {type: timeout, table_after: R4 R5 R6}
    expect: {legal: true, draws: O5 O9, turns_left: 2}
    unless:
      - {idle_timeout: one-tile, expect: {legal: true, draws: O5}}

  - id: timeout-idle-on-the-last-tile
    title:
      en: An idle player takes the one tile that is left, and the last round starts
      ko: 아무것도 하지 않은 게임자가 하나 남은 타일을 받고, 마지막 한 바퀴가 시작된다
    clauses: ["5.2"]
    catches: counting the turn that empties the pool as part of the last round
    rulings: [short-pool-penalty]
    step:
      players: [{rack: K7}, {rack: B1}, {rack: R8 K2}, {rack: O3}]
      table: R4 R5 R6
      pool: O9
      turn: 2
      action: {type: timeout, table_after: R4 R5 R6}
    expect: {legal: true, draws: O9, turns_left: 4}

  - id: timeout-on-an-empty-pool
    title:
      en: An empty pool has no penalty to give, and the last round goes on
      ko: 타일더미가 비었으면 받을 벌칙 타일이 없고, 마지막 한 바퀴는 계속된다
    clauses: ["5.2"]
    catches: starting the last round again, or failing on the empty pool
    rulings: [short-pool-penalty]
    step:
      players: [{rack: R8 B8 K2}, {rack: K7}, {rack: B1}]
      turns_left: 2
      action: {type: timeout, table_after: R8 B8}
    expect: {legal: true, turns_left: 1}

  # A forged table
  - id: timeout-with-one-joker-fitted
    title:
      en: The fitted joker stays, and the loose one goes back
      ko: 맞춰 놓은 조커는 남고 맞추지 못한 조커는 돌아간다
    catches: undoing the whole turn over a loose joker, or taking back both
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K9 B9 J J O1}, {rack: K7}]
      table: R5 R6 R7
      pool: O8 R12 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 | K9 B9 J | J}
    expect: {legal: true, table: R5 R6 R7 | K9 B9 J, draws: O8 R12 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O8 R12 B12}}

  - id: timeout-with-a-finished-twin-set
    title:
      en: A finished set stays though the table had one just like it
      ko: 테이블에 똑같은 세트가 있어도 완성한 세트는 남는다
    catches: merging equal sets when settling a timeout
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R5 R6 R7 B9 O1}, {rack: K7}]
      table: R5 R6 R7
      pool: O8 R12 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 | R5 R6 R7 | B9}
    expect: {legal: true, table: R5 R6 R7 | R5 R6 R7, draws: O8 R12 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O8 R12 B12}}

  - id: timeout-with-a-set-and-its-loose-twin
    title:
      en: One run lies finished and stays, and its twin in two piles goes back
      ko: 완성된 연속 하나는 남고 두 곳으로 흩어진 똑같은 타일은 돌아간다
    catches: keeping a finished set once for each copy of its tiles on the table
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R5 R6 R7 R5 R6 R7 O1}, {rack: K7}]
      table: K1 K2 K3
      pool: O8 R12 K11 K13
      action: {type: timeout, table_after: K1 K2 K3 | R5 R6 R7 | R5 R6 | R7}
    expect: {legal: true, table: K1 K2 K3 | R5 R6 R7, draws: O8 R12 K11}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O8 R12 K11}}

  - id: timeout-with-a-long-run-of-few-rack-tiles
    title:
      en: The group holds three rack tiles and the longer run only one, so the group stays
      ko: 그룹에는 받침대의 타일이 셋, 더 긴 연속에는 하나뿐이므로 그룹이 남는다
    catches: keeping the first sets that work, or counting table tiles with the rack's
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: B9 K9 O9 O1}, {rack: K7}]
      table: B7 B8 B9 | B10 B11 B12
      pool: O8 R12 K11 K13
      action: {type: timeout, table_after: B9 B10 B11 B12 | B9 K9 O9 | B7 B8}
    expect: {legal: true, table: B7 B8 B9 | B10 B11 B12 | B9 K9 O9, draws: O8 R12 K11}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O8 R12 K11}}

  - id: timeout-with-two-equal-plays
    title:
      en: Either of two plays keeps three rack tiles, and either may stand
      ko: 타일 셋을 남기는 방법이 둘이면 어느 쪽을 남겨도 된다
    catches: keeping both of two sets that need the same table tile
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: B6 K6 O6 B12 B13 O1}, {rack: K7}]
      table: B4 B5 B6 | B7 B8 B9 B10 B11
      pool: O8 R12 K11 K13
      action: {type: timeout, table_after: B4 B5 | B6 K6 O6 | B6 B7 B8 | B9 B10 B11 B12 B13}
    expect: {legal: true, table: B4 B5 B6 | B6 B7 B8 | B9 B10 B11 B12 B13, draws: O8 R12 K11}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O8 R12 K11}}

  - id: timeout-with-the-missing-tile-still-held
    title:
      en: A tile that is still on the rack cannot mend the broken run
      ko: 아직 받침대에 있는 타일로는 깨진 연속을 고칠 수 없다
    catches: finishing the play for the player with tiles that were never laid
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: B9 K9 O9 O1}, {rack: K7}]
      table: B7 B8 B9
      pool: O8 R12 K11 K13
      action: {type: timeout, table_after: B7 B8 | B9 K9 O9}
    expect: {legal: true, draws: O8 R12 K11}

  - id: timeout-beside-twin-table-tiles
    title:
      en: The red 8 stays, on a table that holds both red 7s
      ko: 테이블에 빨강 7이 둘 있어도 빨강 8은 남는다
    catches: merging the sets' tiles without counting copies
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R8 B11 O1}, {rack: K7}]
      table: R5 R6 R7 | R7 B7 O7
      pool: O8 R12 K11 K13
      action: {type: timeout, table_after: R5 R6 R7 R8 | R7 B7 O7 | B11}
    expect: {legal: true, table: R5 R6 R7 R8 | R7 B7 O7, draws: O8 R12 K11}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O8 R12 K11}}

  - id: timeout-with-a-whole-set-lifted
    title:
      en: A set lifted off the table is unfinished work, though the rest is untouched
      ko: 나머지가 그대로여도 세트 하나를 들어낸 것은 끝내지 못한 조합이다
    catches: taking a table for untouched because each set on it was there before
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: B11 O1}, {rack: K7}]
      table: R5 R6 R7 | K1 K2 K3
      pool: O8 R12 K11 K13
      action: {type: timeout, table_after: R5 R6 R7}
    expect: {legal: true, draws: O8 R12 K11}

  - id: timeout-with-two-jokers-and-one-replacement
    title:
      en: One red 5 frees one joker, which stays where it brings more rack tiles
      ko: 빨강 5 하나로는 조커 하나만 빼낼 수 있고, 그 조커는 받침대의 타일이 더 많이 든 세트에 남는다
    catches: keeping the last sets that work, or the longer set in place of more rack tiles
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R5 K9 K10 K11 O5 B1}, {rack: K7}]
      table: R2 R3 R4 J | J R6 R7 R8 | O1 O2 O3
      pool: O8 R12 B12 K13
      action: {type: timeout, table_after: R2 R3 R4 R5 | K9 K10 K11 J | R6 R7 R8 | O1 O2 O3 J O5}
    expect: {legal: true, table: R2 R3 R4 R5 | K9 K10 K11 J | J R6 R7 R8 | O1 O2 O3, draws: O8 R12 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O8 R12 B12}}

  - id: timeout-after-jumbling-a-table-run
    title:
      en: A table run left out of order is no set, so the work is unfinished
      ko: 순서가 흐트러진 테이블의 연속은 세트가 아니므로 조합을 끝내지 못한 것이다
    catches: sorting each pile before asking whether the table was touched, while reading other runs as they lie
    assumes: [run_order]
    step:
      players: [{rack: K2 B9}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R6 R5 R7}
    expect: {legal: true, draws: O5 O9 B12}
    unless:
      - {run_order: any, idle_timeout: one-tile, expect: {legal: true, draws: O5}}

  - id: timeout-with-an-opening-an-addition-and-a-loose-tile
    title:
      en: The opening stays, and both the tile added to the table and the loose one go back
      ko: 등록은 남고 테이블에 붙인 타일과 맞추지 못한 타일은 돌아간다
    catches: keeping every valid set, as if the player had opened earlier
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K10 R10 B10 O4 K1 K2 K5 K8 B1 B4 B7 O8 R3 R6, opened: false}, {rack: K7}]
      table: O1 O2 O3
      pool: R12 O9 B12 K13
      action: {type: timeout, table_after: O1 O2 O3 O4 | K10 R10 B10 | K5}
    expect: {legal: true, table: O1 O2 O3 | K10 R10 B10, opened: true, draws: R12 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: R12 O9 B12}}
      - opening_turn: continues
        expect: {legal: true, table: O1 O2 O3 O4 | K10 R10 B10, opened: true, draws: R12 O9 B12}

  - id: timeout-with-an-opening-and-a-split
    title:
      en: The opening stays, and the run that the opener split is joined again
      ko: 등록은 남고 그 턴에 나눈 연속은 다시 합친다
    catches: undoing the opening along with the rearrangement, or letting both stand
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K10 R10 B10 O4 K1 K2 K5 K8 B1 B4 B7 O8 R3 R6, opened: false}, {rack: K7}]
      table: O1 O2 O3 O4 O5 O6
      pool: R12 O9 B12 K13
      action: {type: timeout, table_after: O1 O2 O3 | O4 O5 O6 | K10 R10 B10}
    expect: {legal: true, table: O1 O2 O3 O4 O5 O6 | K10 R10 B10, opened: true, draws: R12 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: R12 O9 B12}}
      - {opening_turn: continues, expect: {legal: true, table: O1 O2 O3 | O4 O5 O6 | K10 R10 B10, opened: true}}

  # Where more than one answer is right
  - id: timeout-with-a-stray-tile-in-a-pile
    title:
      en: The red 11 goes back, and the red 8 that fits the run may stay
      ko: 빨강 11은 돌아가고, 연속에 맞는 빨강 8은 남겨도 된다
    catches: leaving the unfinished pile on the table, or sending the table's tiles to the rack
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R8 R11 O1}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 R8 R11}
    expect: {legal: true, table: R5 R6 R7 R8, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-a-stray-tile-before-a-group
    title:
      en: The black 2 goes back, and the group of rack tiles after it may stay
      ko: 검정 2는 돌아가고, 그 뒤에 놓은 자기 타일의 그룹은 남겨도 된다
    catches: keeping the stray tile with the valid end of its pile
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K2 R9 B9 K9 O1}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 | K2 R9 B9 K9}
    expect: {legal: true, table: R5 R6 R7 | R9 B9 K9, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-stray-tiles-at-both-ends
    title:
      en: The tiles at both ends go back, and the blue 3 and 7 between them may stay
      ko: 양 끝의 타일은 돌아가고, 그 사이의 파랑 3과 7은 남겨도 된다
    catches: taking a stray tile off only one end of a pile
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: B1 B3 B7 K8 O1}, {rack: K7}]
      table: B4 B5 B6
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: B1 B3 B4 B5 B6 B7 K8}
    expect: {legal: true, table: B3 B4 B5 B6 B7, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-a-stray-tile-between-two-parts
    title:
      en: The orange 2 goes back, and the sets on both sides of it may stay
      ko: 주홍 2는 돌아가고, 그 양쪽의 세트는 남겨도 된다
    catches: keeping two valid parts of a pile as one set
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: R8 O2 K11 R11 B11 O1}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 R8 O2 K11 R11 B11}
    expect: {legal: true, table: R5 R6 R7 R8 | K11 R11 B11, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-a-valid-part-that-strands-a-table-tile
    title:
      en: The valid part of the pile goes back too, since the blue run needs its 9
      ko: 파랑 연속에 9가 필요하므로 미완성 세트의 올바른 부분도 돌아간다
    catches: keeping the valid part of a pile, whatever it leaves broken
    assumes: [timeout_table]
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K9 R9 R2 O1}, {rack: K7}]
      table: B7 B8 B9
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: B7 B8 | B9 K9 R9 R2}
    expect: {legal: true, draws: O5 O9 B12}

  - id: timeout-with-a-fitted-tile-beside-a-borrowed-one
    title:
      en: The blue 10 returns to its run, and the blue 6 may stay with it or go back
      ko: 파랑 10은 원래 연속으로 돌아가고, 파랑 6은 남겨도 돌려보내도 된다
    catches: keeping the changed run, and sending the table's blue 10 to the rack
    assumes: [timeout_table]
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: B6 K10 O1}, {rack: K7}]
      table: B7 B8 B9 B10
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: B6 B7 B8 B9 | B10 K10}
    expect: {legal: true, draws: O5 O9 B12}

  - id: timeout-with-an-opening-inside-a-pile
    title:
      en: The three 10s in the pile make 30, so they may stay and open the player
      ko: 미완성 세트 안의 10 셋이 30이 되므로 등록으로 남겨도 된다
    catches: keeping the valid part of a pile, but leaving the player unopened
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K10 R10 B10 O4 K1 K2 K5 K8 B1 B4 B7 O8 R3 R6, opened: false}, {rack: K7}]
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: K10 R10 B10 O4}
    expect: {legal: true, table: K10 R10 B10, opened: true, draws: O5 O9 B12}
    unless:
      - {timeout_table: restore, expect: {legal: true, draws: O5 O9 B12}}

  - id: timeout-with-a-low-opening-inside-a-pile
    title:
      en: The valid part of the pile is worth 27, so all of the pile goes back
      ko: 올바른 부분의 합이 27이므로 미완성 세트가 모두 돌아간다
    catches: counting the stray tile towards the opening, or keeping a valid part that is no opening
    assumes: [timeout_table]
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: K9 R9 B9 O4 K1 K2 K5 K8 B1 B4 B7 O8 R3 R6, opened: false}, {rack: K7}]
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: K9 R9 B9 O4}
    expect: {legal: true, draws: O5 O9 B12}

  - id: timeout-with-an-unopened-addition-inside-a-pile
    title:
      en: Before opening, a tile goes back even if it fits the run in its pile
      ko: 등록하기 전에는 연속에 맞는 타일이라도 돌아간다
    catches: keeping the valid part of a pile as if the player had opened
    assumes: [timeout_table]
    rulings: [timeout-keeps-sets]
    step:
      players: [{rack: O13 R3 K1 K2 K4 K8 R1 R6 R9 B2 B5 B8 O4 O7, opened: false}, {rack: K7}]
      table: O10 O11 O12
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: O10 O11 O12 O13 R3}
    expect: {legal: true, draws: O5 O9 B12}

  - id: timeout-with-a-forged-tile
    title:
      en: A timeout with a tile that the player never held is refused, or undone with the penalty
      ko: 가진 적 없는 타일이 놓인 채 시간이 끝나면 거부하거나, 되돌리고 벌칙을 준다
    catches: keeping the forged tile on the table, or putting it on the rack
    rulings: [timeout-keeps-sets]
    clauses: ["0.4"]
    neighbour: timeout-with-one-twin-fitted
    step:
      players: [{rack: K2 O1}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 R8 | K2}
    expect: {legal: false, reason: tile-not-held}

  - id: timeout-with-the-last-tile-laid
    title:
      en: A legal table that empties the rack wins, though the turn was not ended
      ko: 받침대를 비운 올바른 테이블이면 턴을 끝내지 못했어도 이긴다
    catches: under the house rule, letting the player go out before the table is put back
    rulings: [timeout-keeps-sets]
    clauses: ["2.5"]
    step:
      players: [{rack: R8}, {rack: K7}]
      table: R5 R6 R7
      pool: O5 O9 B12 K13
      action: {type: timeout, table_after: R5 R6 R7 R8}
    expect: {legal: true, table: R5 R6 R7 R8, result: {winners: [0], scores: [7, -7]}}
    unless:
      - {timeout_table: always-restore, expect: {legal: true, draws: O5 O9 B12}}
