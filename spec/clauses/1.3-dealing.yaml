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
