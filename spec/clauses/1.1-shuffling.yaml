# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "1.1"
  source: rulebook
  title: {en: Shuffling, ko: 타일 섞기}
  statement:
    - en: Before each game, every tile is turned face down and mixed in thoroughly, so that any tile could be anywhere.
      ko: 게임을 시작할 때마다 타일을 전부 엎어 놓고, 어느 타일이 어디에 있는지 짐작할 수 없을 만큼 충분히 섞습니다.

scenarios:
  - id: shuffle-gives-new-orders
    title:
      en: Each shuffle gives a new order
      ko: 섞을 때마다 새로운 순서가 나온다
    catches: not shuffling at all, or seeding the generator with a constant or with the clock on every call
    shuffle: {test: variety}
    expect: {fair: true}

  - id: shuffle-favours-no-position
    title:
      en: Any tile is as likely in one place as in another
      ko: 어느 타일이든 모든 자리에 놓일 확률이 같다
    catches: sorting with a random comparator, swapping with an index from the wrong range, or leaving some tiles out of the shuffle
    shuffle: {test: positions}
    expect: {fair: true}

  - id: shuffle-parts-neighbours
    title:
      en: A tile gives no hint of the one that follows it
      ko: 한 타일을 보고 그다음 타일을 짐작할 수 없다
    catches: only cutting the row, or moving tiles in blocks, so that neighbours in the box stay together
    shuffle: {test: neighbours}
    expect: {fair: true}
