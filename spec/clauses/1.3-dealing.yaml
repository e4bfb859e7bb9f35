# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "1.3"
  source: rulebook
  title: {en: Dealing, ko: 타일 나누기}
  statement:
    - when: {rack_size: 14}
      en: The tiles are mixed once more and built into a row of stacks, seven to a stack.
      ko: 타일을 한 번 더 섞고, 일곱 개짜리 묶음으로 쌓아 한 줄로 늘어놓습니다.
    - unless: {rack_size: 14}
      en: The tiles are mixed once more, and dealt face down. Those that are left are the pool.
      ko: 타일을 한 번 더 섞어 뒤집은 채로 나눕니다. 남은 타일은 타일더미가 됩니다.
    - when: {rack_size: 14}
      en: Beginning with whoever starts, each player chooses two stacks. Those that nobody chooses are the pool.
      ko: 첫 게임자부터 차례로 두 묶음씩 고릅니다. 아무도 고르지 않은 묶음은 타일더미가 됩니다.
    - when: {pass_stacks: true, rack_size: 14}
      en: Nobody keeps their own choice. It goes to the neighbour on the left, so each player plays with the stacks chosen on their right.
      ko: 고른 묶음은 자기가 갖지 않고 왼쪽 게임자에게 넘깁니다. 따라서 저마다 오른쪽 게임자가 고른 묶음으로 게임을 합니다.
    - when: {pass_stacks: false, rack_size: 14}
      en: Each player keeps the stacks that they chose.
      ko: 고른 묶음은 자기가 갖습니다.
  questions:
    - id: dealing
      question:
        en: How do we set up and deal?
        ko: 타일은 어떻게 섞고 나누나요?
      answer:
        en: Mix the tiles face down and stack them in sevens. Each player picks two stacks and passes them to the left. The rest are the pool.
        ko: 타일을 엎어서 섞고 일곱 개씩 쌓습니다. 두 묶음씩 골라 왼쪽 사람에게 넘기고, 남은 것은 타일더미가 됩니다.
      option: pass_stacks
      also_asked:
        en: >-
          How do we shuffle and hand out the tiles? What is the setup? Why do I give my stacks to my neighbour?
          Do we make piles of seven? What do we do with the remaining tiles after dealing?
          Do they stay face down or in the bag? We just opened the box, how do we get started?
          Do I keep the stacks that I picked or pass them on? How do we lay out the tiles before the game?
          Where do the spare tiles go? How do we mix them? How do you set the game up? How high are the stacks?
          One tile is left over after stacking. Who deals?
          Why do we swap tiles with the person next to us at the start? Do the undealt tiles go in the middle?
          How do you deal? Do we have to stack them or can we use the bag? Do I pick my own 14?
          Which neighbour gets my piles? Do we reshuffle between games? Face up or face down to begin?
        ko: >-
          게임 준비는 어떻게 해? 처음 세팅 방법 알려 줘. 패는 어떻게 나눠 줘요? 7개씩 쌓는 거 맞아?
          고른 묶음을 왜 옆 사람한테 줘? 분배하고 남은 타일은 어디에 둬요? 처음 하는데 뭐부터 준비해?
          타일 어떻게 쌓아 놔? 섞을 때 뒤집어서 섞어? 내가 고른 거 내가 가지면 안 돼? 쌓고 하나 남는 건 어떡해?
          몇 개씩 쌓아 놓는 거야? 패 돌리는 법. 시작 전에 타일 배치 어떻게 해? 옆으로 넘기는 거 맞아?
          나눠 주고 나머지는 어떡함? 패 돌리는 방법. 꼭 쌓아야 돼 그냥 펼쳐 놔도 돼? 주머니에서 뽑아도 돼?
          묶음은 왼쪽에 줘 오른쪽에 줘? 판마다 다시 섞어? 셔플 방법.

scenarios:
  - id: deal-to-two-players
    title:
      en: Two players get each other's stacks
      ko: 두 명이 할 때는 고른 묶음을 서로 맞바꾼다
    catches: letting players keep the stacks that they picked
    deal: {picks: [[0, 1], [2, 3]]}
    expect: {racks: [[2, 3], [0, 1]], pool: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]}
    unless:
      - {pass_stacks: false, expect: {racks: [[0, 1], [2, 3]], pool: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]}}

  - id: deal-to-three-players
    title:
      en: Each pick goes to the next seat, and the last seat's goes to the first
      ko: 고른 묶음은 다음 자리로 가고, 마지막 자리가 고른 묶음은 첫째 자리로 간다
    catches: passing the stacks to the right
    rulings: [stack-of-eight]
    example: true
    deal: {picks: [[0, 1], [2, 3], [4, 5]]}
    expect: {racks: [[4, 5], [0, 1], [2, 3]], pool: [6, 7, 8, 9, 10, 11, 12, 13, 14]}
    unless:
      - pass_stacks: false
        title:
          en: Each seat keeps its own pick
          ko: 저마다 자기가 고른 묶음을 갖는다
        expect: {racks: [[0, 1], [2, 3], [4, 5]], pool: [6, 7, 8, 9, 10, 11, 12, 13, 14]}

  - id: deal-to-four-players
    title:
      en: With four players, too, each pick moves on by one seat
      ko: 네 명이 할 때도 고른 묶음은 한 자리씩만 옮겨 간다
    catches: swapping stacks in pairs or across the table
    rulings: [stack-of-eight]
    deal: {picks: [[0, 1], [2, 3], [4, 5], [6, 7]]}
    expect: {racks: [[6, 7], [0, 1], [2, 3], [4, 5]], pool: [8, 9, 10, 11, 12, 13, 14]}
    unless:
      - {pass_stacks: false, expect: {racks: [[0, 1], [2, 3], [4, 5], [6, 7]], pool: [8, 9, 10, 11, 12, 13, 14]}}

  - id: deal-picks-from-anywhere
    title:
      en: Stacks may be picked from anywhere in the row, and the rest stay in order
      ko: 줄의 어느 묶음이든 고를 수 있고, 남은 묶음은 순서가 그대로다
    catches: dealing from the front of the row, or renumbering the stacks as they are taken
    example: true
    deal: {picks: [[9, 2], [5, 11], [1, 7], [12, 4]]}
    expect: {racks: [[12, 4], [9, 2], [5, 11], [1, 7]], pool: [0, 3, 6, 8, 10, 13, 14]}
    unless:
      - pass_stacks: false
        title:
          en: Stacks may be picked from anywhere in the row
          ko: 줄의 어느 묶음이든 고를 수 있다
        expect: {racks: [[9, 2], [5, 11], [1, 7], [12, 4]], pool: [0, 3, 6, 8, 10, 13, 14]}

  - id: deal-odd-tile-stays-in-the-pool
    title:
      en: The odd tile lies on the last stack, which stays in the pool
      ko: 남는 타일 한 개는 마지막 묶음에 얹혀 타일더미에 남는다
    catches: dropping the 106th tile, or putting it on a stack that can be picked
    rulings: [stack-of-eight]
    deal: {picks: [[13, 12], [11, 10]]}
    expect: {racks: [[11, 10], [13, 12]], pool: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14]}
    unless:
      - {pass_stacks: false, expect: {racks: [[13, 12], [11, 10]], pool: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14]}}
