# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.3"
  source: rulebook
  title: {en: Drawing from the pool, ko: 타일더미에서 가져오기}
  statement:
    - when: {draw_order: stacks}
      en: The pool is used up stack by stack along the row, so a player always takes the next tile and never chooses one.
      ko: 타일더미는 줄지어 놓인 묶음을 앞에서부터 차례로 씁니다. 게임자는 타일을 고르지 않고 언제나 바로 다음 타일을 가져옵니다.
    - when: {draw_order: any}
      en: A player may take whichever face-down tile of the pool they like.
      ko: 게임자는 타일더미에 엎어 놓은 타일 가운데 어느 것이든 가져올 수 있습니다.
    - ruling: drawing-instead
      en: A draw moves one tile from the pool to that player's rack, and ends the turn.
      ko: 타일 한 개를 타일더미에서 자기 받침대로 가져오면 그 턴은 끝납니다.
  questions:
    - id: cannot-play
      question:
        en: I have nothing to lay. What do I do?
        ko: 낼 타일이 없으면 어떻게 하나요?
      answer:
        en: Draw one tile from the pool, and your turn is over. A rack may hold any number of tiles.
        ko: 타일더미에서 하나를 가져오고 턴을 마칩니다. 받침대의 타일 수에는 제한이 없습니다.
      ruling: drawing-instead
      also_asked:
        en: >-
          What if I can't go? I can't play anything. How many tiles do I pick up when I am stuck?
          Do I keep drawing until I can play? I have no moves. Is there a maximum hand size if my rack is full?
          Nothing fits, now what? How many do I take if I can't put anything down? Do I draw one or several?
          I have too many tiles to fit on my rack. I have got nothing. What happens when none of my tiles go anywhere?
          Unable to move, do I take one or two? Do I pick until something fits? My rack is overflowing.
          How many do I pick up if I am stuck? No legal move. I can't do anything this go.
          Is there a penalty for not being able to play? How many tiles can I hold?
        ko: >-
          낼 게 없을 때 어떡해? 못 내면 몇 개 가져와요? 낼 수 있을 때까지 계속 뽑아? 놓을 데가 없어요.
          할 게 없으면 한 장 먹는 거야? 패가 너무 많아서 받침대가 꽉 찼어. 맞는 게 하나도 없어.
          못 낼 때 한 장만 가져가? 들고 있을 수 있는 개수 제한 있어? 나올 때까지 계속 뽑는 거야?
          붙일 것도 없고 낼 것도 없어. 못 놓으면 어떻게 함? 패 놓을 자리가 모자라. 맞는 게 없으면 어떻게 합니까?
          못 내면 벌칙 있어? 몇 장씩 가져와? 낼 패 없음.

    - id: passing
      question:
        en: Can I pass?
        ko: 그냥 패스해도 되나요?
      answer:
        en: "Not while the pool has tiles: if you lay nothing, you draw one. You cannot discard or exchange tiles either."
        ko: 타일더미에 타일이 있는 동안에는 안 됩니다. 내지 않으면 하나를 가져와야 하며, 타일을 버리거나 바꿀 수도 없습니다.
      ruling: drawing-instead
      also_asked:
        en: >-
          Can I skip my turn without drawing? Do I have to pick up if I don't play? Can I just do nothing?
          Is there a discard pile? Can I throw away a tile or trade with another player?
          Can I say pass and not take a tile? Do you throw one away like in rummy? Can I swap a bad tile with the pool?
          Can I miss a go? Can we trade tiles with each other? Can I knock and not pick up?
          Can I get rid of a tile I don't want? Is picking up compulsory when I can't go?
          Can I put one back and take a new one? I don't like the tile that I got, can I put it back?
          Can I sit out a turn? Can I say no thanks to drawing? Can I give a tile to someone?
          Can I exchange tiles like in Scrabble?
        ko: >-
          안 뽑고 턴 넘겨도 돼? 패스하면 타일 가져와야 해요? 아무것도 안 하고 한 번 쉬어도 되나?
          필요 없는 패 버려도 돼? 다른 사람이랑 타일 교환해도 돼요? 안 내고 안 먹어도 돼? 패스 있어?
          안 좋은 패 더미랑 바꿔도 돼? 서로 패 바꿔도 돼? 못 내도 안 가져오면 안 돼? 그냥 건너뛰기 가능?
          한 장 버리고 새로 뽑아도 돼? 뽑은 거 맘에 안 들면 바꿔도 돼? 안 먹고 한 턴 쉬어도 돼? 패 남한테 줘도 돼?
          뽑기 싫은데 넘겨도 돼?

    - id: holding-back
      question:
        en: Must I play if I can?
        ko: 낼 수 있으면 꼭 내야 하나요?
      answer:
        en: No. You may keep your tiles and draw one instead, or lay only some of them.
        ko: 아닙니다. 내지 않고 타일을 하나 가져와도 되고, 일부만 내도 됩니다.
      ruling: drawing-instead
      also_asked:
        en: >-
          Do I have to play? Can I draw even though I have a move? Can I hold tiles back on purpose for strategy?
          Am I forced to lay everything that fits? Can I choose to pick up and save my tiles?
          Am I allowed to keep a set in my hand and not play it? Can I pick up instead of playing?
          Can I save my joker and not play it yet? Can I take a tile just because I want more? Can I draw by choice?
          She could have played but picked up, is that cheating? Is playing compulsory?
          Can I lay three and keep the fourth? Can I hoard tiles and go out all at once?
          He is hoarding tiles that he could play. Can I keep picking up and lay it all at the end?
          Do I have to put down a set as soon as I have it? Can I keep a tile to block someone?
          Can I bluff that I can't go?
        ko: >-
          낼 거 있는데 일부러 안 내도 돼? 낼 수 있어도 그냥 뽑아도 돼요? 패를 아껴 뒀다가 나중에 내도 되나?
          있으면 무조건 내야 돼? 안 내고 모아도 돼? 낼 수 있는데 안 내면 반칙이야? 조커 안 내고 아껴도 돼?
          놓을 수 있으면 반드시 놔야 해? 그냥 타일 더 받고 싶어서 뽑아도 돼? 네 개 중에 세 개만 내도 돼?
          작전상 안 내고 먹어도 됨? 모았다가 한 방에 내려고 계속 먹기만 해도 됨? 세트 있는데 들고 있어도 돼?
          남 못 내게 쥐고 있어도 돼? 낼 수 있는데 없는 척해도 돼?

    - id: drawn-tile
      question:
        en: Can I play the tile that I just drew?
        ko: 방금 가져온 타일을 바로 내도 되나요?
      answer:
        en: No. Drawing ends your turn, so it waits for your next one.
        ko: 안 됩니다. 타일을 가져오면 턴이 끝나므로 다음 턴까지 기다립니다.
      ruling: drawing-instead
      also_asked:
        en: >-
          I picked up a tile that fits, can I put it down straight away? Can I play after drawing?
          Does my turn end when I draw? Can I use a new tile immediately in the same turn?
          I drew exactly the one that I need, can I lay it now? Do I have to wait a turn to use what I picked up?
          The one I just took completes a set. Can I draw first and then decide? He picked up and then played.
          Is my go over once I take from the pile? I drew a joker, do I have to wait to use it?
          The tile that I picked up gives me 30, can I open now? Can I play my penalty tiles at once?
        ko: >-
          뽑은 타일 바로 내도 되나요? 뽑고 나서 그 턴에 낼 수 있어? 먹은 패가 딱 맞는데 지금 써도 돼?
          한 장 가져오면 차례 끝이야? 뽑자마자 등록해도 돼요? 가져온 거 바로 붙여도 돼? 새로 뽑은 건 다음 턴에 내야 해?
          하나 가져오면 내 차례 끝? 먹고 바로 내기 가능? 방금 집은 걸로 세트 완성됐는데. 조커 뽑았는데 바로 써도 돼?
          뽑은 걸로 30 됐는데 지금 등록 돼? 벌칙으로 가져온 것도 바로 못 내?

    - id: which-tile
      question:
        en: Can I choose which tile to draw?
        ko: 타일더미에서 아무거나 골라 가져와도 되나요?
      answer:
        en: No. Take the next tile, stack by stack along the row.
        ko: 안 됩니다. 늘어놓은 묶음의 순서대로 바로 다음 타일을 가져옵니다.
      option: draw_order
      also_asked:
        en: >-
          Can I pick any tile from the pile? Where do I draw from? Do we take tiles in order or at random?
          What is the pool? Can I put it back and take a different one? Can I take from any stack that I like?
          Does it matter which one I pick up? Do I have to take the top one?
          He keeps taking from the back of the stacks. Which end do we draw from? Can I rummage for a tile?
          Which pile is next? Can I pick from the bottom or the middle?
          Must I finish one stack before starting another? Can I take the one nearest to me?
          What order do we use the piles in?
        ko: >-
          더미에서 원하는 거 골라 뽑아도 돼? 타일은 어디서부터 가져가요? 뽑는 순서 정해져 있어?
          맨 위에 있는 것부터 집어야 하나? 아무 데서나 집어도 돼? 어느 묶음에서 가져와? 쌓아 둔 거 어느 쪽부터 가져가?
          중간에서 빼 가도 돼? 뒤에서부터 뽑아도 됨? 더미 아무거나 집어도 돼? 앞에서부터 차례대로 가져가야 돼?
          가까운 데서 집어도 돼? 더미 순서 꼭 지켜야 해?

scenarios:
  - id: draw-takes-one-tile
    title:
      en: The tile at the front of the pool is the one drawn
      ko: 타일더미 맨 앞의 타일을 가져온다
    catches: drawing from the far end of the pool or at random, or drawing more than one tile
    assumes: [draw_order]
    example: true
    step:
      players: [{rack: K7 R2}, {rack: O12}]
      pool: B5 O2 K11
      action: {type: draw}
    expect: {legal: true, draws: B5}

  - id: draw-from-a-long-pool
    title:
      en: The other tiles of the pool stay in their order
      ko: 타일더미의 나머지 타일은 순서가 그대로다
    catches: shuffling or sorting the pool, or moving its last tile into the gap
    assumes: [draw_order]
    step:
      players: [{rack: K7 R2}, {rack: O12}, {rack: B1}]
      pool: R8 K13 B2 O10 R1 K4 B11 O6 R12 K3 B9 O1 R5 K10 B6
      action: {type: draw}
    expect: {legal: true, draws: R8}

  - id: draw-goes-to-the-second-of-two
    title:
      en: The tile goes to the player who drew it, and the turn goes back to the other
      ko: 타일은 가져온 게임자가 갖고, 턴은 상대에게 돌아간다
    catches: handing the turn on first, and then giving the tile to the player whose turn it is
    step:
      players: [{rack: K7 R2}, {rack: O12}]
      pool: B5 O2 K11
      turn: 1
      action: {type: draw}
    expect: {legal: true, draws: B5, turn: 0}

  - id: draw-goes-to-the-third-of-four
    title:
      en: Of four racks, only the drawing player's changes
      ko: 네 받침대 가운데 타일을 가져온 게임자의 것만 달라진다
    catches: giving the tile to a fixed seat, or assuming two players
    step:
      players: [{rack: K7}, {rack: O12}, {rack: R2 B9}, {rack: K1}]
      pool: O4 R13 B6
      turn: 2
      action: {type: draw}
    expect: {legal: true, draws: O4, turn: 3}

  - id: draw-a-joker
    title:
      en: A joker is drawn like any other tile
      ko: 조커도 다른 타일과 똑같이 가져온다
    catches: skipping a joker, or taking a tile without a number for no tile
    step:
      players: [{rack: K7}, {rack: O12}, {rack: R2}]
      pool: J B6 K11
      turn: 2
      action: {type: draw}
    expect: {legal: true, draws: J, turn: 0}

  - id: draw-the-twin-of-a-rack-tile
    title:
      en: A rack holds both copies of a tile
      ko: 받침대에는 같은 타일 두 개가 함께 놓일 수 있다
    catches: keeping the rack as a set, so that a second copy is lost
    step:
      players: [{rack: K7 R2}, {rack: O12}]
      pool: K7 B6 O3
      action: {type: draw}
    expect: {legal: true, draws: K7}

  - id: draw-leaves-the-twin-in-the-pool
    title:
      en: The other copy of the drawn tile stays in the pool
      ko: 가져온 타일과 똑같은 다른 타일은 타일더미에 남는다
    catches: removing every tile of that colour and number from the pool
    step:
      players: [{rack: K7 R2}, {rack: O12}]
      pool: B6 O3 B6 R10
      action: {type: draw}
    expect: {legal: true, draws: B6}

  - id: draw-a-tile-that-fits
    title:
      en: A drawn tile waits on the rack, even when it fits the table
      ko: 가져온 타일은 테이블에 붙일 수 있어도 받침대에서 다음 턴을 기다린다
    catches: letting the player go on after a draw
    rulings: [drawing-instead]
    example: true
    step:
      players: [{rack: K7 R2}, {rack: O12}]
      table: B3 B4 B5
      pool: B6 O3 R10
      action: {type: draw}
    expect: {legal: true, draws: B6, turn: 1}

  - id: draw-nothing-after-a-play
    title:
      en: A player who lays a tile takes none from the pool
      ko: 타일을 내려놓은 게임자는 타일더미에서 가져오지 않는다
    catches: drawing on every turn, as in card rummy
    rulings: [drawing-instead]
    step:
      players: [{rack: B6 R2}, {rack: O12}]
      table: B3 B4 B5
      pool: K9 O3 R10
      action: {type: play, table_after: B3 B4 B5 B6}
    expect: {legal: true}

  - id: draw-onto-a-large-rack
    title:
      en: Even a rack of 52 tiles takes one more
      ko: 타일이 52개인 받침대에도 하나를 더 가져온다
    catches: limiting the size of a rack
    step:
      players:
        - rack: >-
            K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13
            R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13
            B1 B2 B3 B4 B5 B6 B7 B8 B9 B10 B11 B12 B13
            O1 O2 O3 O4 O5 O6 O7 O8 O9 O10 O11 O12 O13
        - {rack: R6}
      pool: B5 O2 K11
      action: {type: draw}
    expect: {legal: true, draws: B5}
