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
