# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "0.2"
  source: assumed
  title: {en: Groups, ko: 그룹}
  statement:
    - en: Tiles lie on the table in sets, and a set is either a group or a run.
      ko: 타일은 세트를 이루어 테이블에 놓이며, 세트에는 그룹과 연속 두 가지가 있습니다.
    - en: A group has three or four tiles that show the same number, with no colour twice. Their order does not matter.
      ko: 그룹은 숫자가 같은 타일 세 개나 네 개로 만들며, 같은 색이 두 번 들어가면 안 됩니다. 놓는 순서는 상관없습니다.
    - en: A group is worth the sum of its numbers.
      ko: 그룹의 점수는 숫자를 모두 더한 값입니다.
  questions:
    - id: group
      question:
        en: What is a group? Can it have the same colour twice?
        ko: 그룹이 뭔가요? 같은 색이 두 번 들어가도 되나요?
      answer:
        en: A group is three or four tiles of one number, all in different colours, so it never has a colour twice or a fifth tile.
        ko: 그룹은 숫자가 같고 색이 모두 다른 타일 세 개나 네 개입니다. 같은 색을 두 번 넣거나 다섯 개로 만들 수 없습니다.
      also_asked:
        en: >-
          Do two red 7s and a blue 7 make a set? Does three of a kind need different colours?
          Can I put down five of the same number? Can I add a fifth tile or a joker to four of a kind?
          Are duplicate or identical tiles allowed in a group? How big can a group be? What counts as a valid set?
          Can I put down 5 5 5 if two are the same colour? Is black 9, black 9, red 9 OK?
          Can I put another 8 on four 8s? Does the same number in different colours count?
          What is the most tiles of one number in a set? There is already a red one in the sixes, can I add my red one?
          Can a set of matching numbers have five or six tiles? Three 11s, two of them black.
          Must all four colours be there? Can twins go in the same set? Four 12s are down, where does my 12 go?
          Are triples allowed? Same number in different colours, how many do I need? Is it three or four of a kind?
          Can I play four 5s at once? Red 3, red 3, red 3? Two oranges and a black, all 12s.
          Can a joker be the fifth in a set of the same number? Is a group full at four?
          Can I use both copies of a tile together?
        ko: >-
          빨강 7 두 개랑 파랑 7로 세트 돼? 같은 숫자는 색깔이 다 달라야 해요? 같은 숫자 다섯 개 내도 돼?
          같은 숫자 네 개에 조커까지 붙여서 5개 가능? 숫자 같은데 색이 겹치면 안 되나요?
          똑같은 타일 중복으로 넣어도 돼? 그룹은 최대 몇 개까지야? 검정 9 검정 9 빨강 9 돼?
          같은 색 같은 숫자 세 개도 세트야? 7 7 7은 색 달라야 돼? 6이 네 개 놓여 있는데 또 놔도 돼?
          숫자 같은 거 몇 장까지 붙여? 파랑 파랑 노랑 같은 숫자. 이미 있는 색 또 넣어도 됨? 네 가지 색 다 있어야 돼?
          쌍둥이 타일 한 세트에 같이 써도 돼? 같은 숫자 세 개인데 검정이 두 개야. 같은 숫자 네 장 한 번에 내도 돼?
          777 색 상관없어? 포카드에 하나 더 붙여도 돼? 트리플은 무슨 색이어야 해? 동일 숫자 동일 색상 허용돼?
          네 개 꽉 찬 데 조커 붙이기.

    - id: smallest-set
      question:
        en: Can I lay just two tiles as a set?
        ko: 두 개만으로 세트를 만들 수 있나요?
      answer:
        en: No. Every set needs at least three tiles, and is a group (one number) or a run (one colour).
        ko: 안 됩니다. 세트는 타일이 세 개 이상이어야 하며, 그룹(같은 숫자)이나 연속(같은 색)이어야 합니다.
      also_asked:
        en: >-
          Can I put down a pair and finish it later? What is the minimum number of tiles in a meld?
          Do I need at least three? What is the smallest set? What combinations can I make?
          What is the difference between a run and a group? Which tiles go together? What am I allowed to put down?
          What makes a set or a meld? Are two tiles enough?
          Can I lay any tiles that add up to 30, like two 13s and a 4? What kinds of sets are there?
          What is the least I can lay down? What am I trying to collect? Does a pair count for anything?
          Explain runs and groups. How do I match tiles? What are the legal combos?
          Can I put one tile down on its own to start a new row? Can I lay two now and add the third later?
          Do two pairs make a set? Is one tile and a joker enough for a set?
          Do the opening tiles have to match or just add up to 30? How many do I need in a row?
          What patterns are allowed? What does meld mean? Is 7 8 on its own OK?
        ko: >-
          두 장만 먼저 내려놔도 돼? 한 세트는 최소 몇 개야? 꼭 세 개 이상이어야 해요? 2개짜리도 인정돼?
          어떤 조합을 낼 수 있어요? 그룹이랑 연속 차이가 뭐야? 세트가 뭐예요? 짝은 어떻게 맞추는 거야?
          뭘 모아야 낼 수 있어? 세트 아니어도 합만 30 넘으면 돼? 13 두 개랑 4로 내도 돼? 족보나 조합 종류 알려 줘.
          몇 장부터 낼 수 있어? 두 개짜리 페어도 내? 뭐랑 뭐가 짝이 돼? 어떤 모양으로 모으는 거야?
          낱개로 새 줄 시작해도 돼? 제일 적게 내면 몇 개? 유효한 조합 조건 설명해 줘. 2 2 4 4처럼 투페어 돼?
          어떤 모양이어야 낼 수 있어? 조커랑 타일 하나만 내도 돼? 두 개 놓고 나중에 채워도 돼?
          이어지는 숫자 두 개만 내도 됨? 세트 만드는 법. 세 장이 기본이야?

scenarios:
  - id: group-of-three
    title:
      en: Three 7s in three colours are a group
      ko: 색이 서로 다른 7 세 개는 그룹이다
    catches: demanding all four colours
    check_set: {tiles: K7 R7 B7}
    expect: {valid: true, value: 21}
    example: true

  - id: group-of-four
    title:
      en: A group may hold all four colours
      ko: 그룹에는 네 가지 색이 모두 들어갈 수 있다
    catches: allowing groups of exactly three, or valuing every group as three tiles
    check_set: {tiles: K7 R7 B7 O7}
    expect: {valid: true, value: 28}

  - id: group-of-ones
    title:
      en: The lowest number makes a group, and each 1 is one point
      ko: 가장 낮은 숫자도 그룹이 되며 1은 한 개에 1점이다
    catches: numbering tiles from 0, counting a 1 as an ace, or needing black in a group
    check_set: {tiles: R1 B1 O1}
    expect: {valid: true, value: 3}

  - id: group-of-thirteens
    title:
      en: The highest number makes a group, and counts at face value
      ko: 가장 높은 숫자도 그룹이 되며 적힌 숫자대로 센다
    catches: stopping at 12, or counting 11 to 13 as 10 like court cards
    check_set: {tiles: R13 O13 K13}
    expect: {valid: true, value: 39}

  - id: group-of-tens
    title:
      en: Any three colours will do, with a two-digit number too
      ko: 어느 세 가지 색이든 되고 숫자가 두 자리여도 된다
    catches: reading one digit of the number, or needing colours that follow one another
    check_set: {tiles: K10 B10 O10}
    expect: {valid: true, value: 30}

  - id: group-in-any-order
    title:
      en: The colours of a group may lie in any order
      ko: 그룹의 색은 어떤 순서로 놓아도 된다
    catches: comparing the colours with a fixed sequence
    check_set: {tiles: O12 R12 K12 B12}
    expect: {valid: true, value: 48}

  # Size
  - id: group-single-tile
    title:
      en: One tile is not a set
      ko: 타일 하나는 세트가 아니다
    catches: accepting a set because no two of its tiles disagree
    check_set: {tiles: K7}
    expect: {valid: false, reason: group-too-short}
    neighbour: group-of-three

  - id: group-of-two
    title:
      en: Two tiles are one short of a group
      ko: 타일 두 개는 그룹이 되기에 하나가 모자란다
    catches: checking a group's greatest size but not its least
    check_set: {tiles: K7 R7}
    expect: {valid: false, reason: group-too-short}
    neighbour: group-of-three

  - id: group-of-five
    title:
      en: There is no fifth colour for a fifth tile
      ko: 색이 네 가지뿐이라 다섯 번째 타일은 들어갈 수 없다
    catches: counting the different colours instead of the tiles
    check_set: {tiles: K7 R7 B7 O7 K7}
    expect: {valid: false, reason: group-too-long}
    neighbour: group-of-four

  - id: group-two-in-one-pile
    title:
      en: Two groups pushed together are not one set
      ko: 그룹 두 개를 붙여 놓은 것은 한 세트가 아니다
    catches: dropping repeated tiles before checking, or accepting tiles that could be split into sets
    check_set: {tiles: K7 R7 B7 K7 R7 B7}
    expect: {valid: false, reason: group-too-long}
    neighbour: group-of-three

  # A colour twice, in each pair of places
  - id: group-colour-twice-at-start
    title:
      en: A group cannot hold black twice
      ko: 그룹에 검정이 두 번 들어갈 수 없다
    catches: checking a group's numbers but not its colours
    check_set: {tiles: K7 K7 B7}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-three
    example: true

  - id: group-colour-twice-apart
    title:
      en: A colour is repeated even with another between
      ko: 사이에 다른 색이 있어도 같은 색은 중복이다
    catches: comparing each colour only with the next one
    check_set: {tiles: B7 R7 B7}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-three

  - id: group-colour-twice-at-end
    title:
      en: The last two tiles may not share a colour either
      ko: 마지막 두 타일도 색이 같으면 안 된다
    catches: comparing colours only with the first tile
    check_set: {tiles: R13 O13 K13 K13}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-thirteens

  - id: group-colour-twice-in-middle
    title:
      en: Three different colours are not enough for four tiles
      ko: 타일이 네 개이면 색도 네 가지여야 한다
    catches: asking for at least three colours, or comparing only with the end tiles
    check_set: {tiles: K7 R7 R7 O7}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-four

  - id: group-colour-twice-at-both-ends
    title:
      en: The fourth tile may not repeat the first one's colour
      ko: 네 번째 타일이 첫 타일과 같은 색이면 안 된다
    catches: comparing a colour only with the two before it, or leaving orange out of the check
    check_set: {tiles: O7 R7 B7 O7}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-four

  # Another number, in each place
  - id: group-other-number-first
    title:
      en: A 6 cannot lead a group of 7s
      ko: 7 그룹의 맨 앞에 6이 올 수 없다
    catches: skipping the first tile when comparing numbers
    check_set: {tiles: K6 R7 B7}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: group-of-three

  - id: group-other-number-in-middle
    title:
      en: An 8 cannot lie between two 7s
      ko: 7 두 개 사이에 8이 들어갈 수 없다
    catches: comparing only the first and last numbers
    check_set: {tiles: K7 R8 B7}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: group-of-three

  - id: group-other-number-last
    title:
      en: Two 7s and an 8 are not a group
      ko: 7 두 개와 8 하나는 그룹이 아니다
    catches: ending the comparison of numbers one tile early
    check_set: {tiles: K7 R7 B8}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: group-of-three

  - id: group-other-number-fourth
    title:
      en: The fourth tile needs the group's number too
      ko: 네 번째 타일도 숫자가 같아야 한다
    catches: looking only at the first three tiles, or only for numbers that are higher
    check_set: {tiles: K7 R7 B7 O6}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: group-of-four

  - id: group-two-pairs
    title:
      en: Two pairs in four colours are not a group
      ko: 색이 모두 달라도 숫자가 두 가지이면 그룹이 아니다
    catches: comparing the tiles two by two
    check_set: {tiles: K7 R7 B8 O8}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: group-of-four

  - id: group-one-is-not-eleven
    title:
      en: An 11 does not belong with 1s
      ko: 11은 1과 같은 그룹이 될 수 없다
    catches: comparing one digit of the numbers
    check_set: {tiles: R1 B11 O1}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: group-of-ones

  - id: group-high-numbers-differ
    title:
      en: The numbers above 10 are not alike
      ko: 10이 넘는 숫자끼리도 서로 다르면 그룹이 아니다
    catches: comparing points capped at 10 in place of numbers
    check_set: {tiles: R13 O12 K13}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: group-of-thirteens

  - id: group-rising-numbers
    title:
      en: Rising numbers in different colours are neither a group nor a run
      ko: 색이 서로 다르고 숫자가 이어지면 그룹도 연속도 아니다
    clauses: ["0.3"]
    catches: pairing a group's colour test with a run's number test, or comparing the average number
    check_set: {tiles: K6 R7 B8}
    expect: {valid: false, reason: group-mixes-numbers}
    neighbour: group-of-three
    example: true

  - id: group-of-three-colour-twice-last
    title:
      en: The last two of three tiles need different colours
      ko: 세 타일 중 뒤의 두 타일도 색이 달라야 한다
    catches: comparing only the first tile's colour in a group of three
    check_set: {tiles: O2 B2 B2}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-three

  - id: group-of-four-colour-twice-first
    title:
      en: Three good tiles do not excuse a repeat in front of them
      ko: 뒤의 세 타일이 맞아도 맨 앞의 색이 겹치면 안 된다
    catches: starting the comparison of colours at the second tile
    check_set: {tiles: B9 B9 K9 O9}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-four

  - id: group-colour-twice-first-and-third
    title:
      en: The first and third of four tiles may not share a colour
      ko: 네 타일 중 첫째와 셋째의 색이 같으면 안 된다
    catches: writing out the six pairs of a group of four, and missing the first with the third
    check_set: {tiles: R3 K3 R3 O3}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-four

  - id: group-colour-twice-second-and-fourth
    title:
      en: The second and fourth tiles may not share a colour
      ko: 둘째와 넷째 타일의 색이 같으면 안 된다
    catches: comparing the fourth tile only with the first and the third
    check_set: {tiles: K11 O11 B11 O11}
    expect: {valid: false, reason: group-repeats-colour}
    neighbour: group-of-four

  - id: group-laid-colour-twice-apart
    title:
      en: A turn cannot lay a group with blue at both ends
      ko: 양 끝이 모두 파랑인 그룹을 내려놓을 수 없다
    catches: comparing each colour only with the next one
    check_turn: {opened: true, table: K11 R11 O11, rack: B7 R7 B7 O1, table_after: K11 R11 O11 | B7 R7 B7}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: turn-lays-new-group

  - id: group-step-colour-twice-apart
    title:
      en: A play is refused when it lays a group with blue at both ends
      ko: 양 끝이 모두 파랑인 그룹을 내려놓는 것은 인정되지 않는다
    catches: comparing each colour only with the next one
    step:
      players: [{rack: B7 R7 B7 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | B7 R7 B7}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: turn-step-rearranges

  - id: group-laid-colour-twice-at-start
    title:
      en: A turn cannot lay a group that starts with both black 7s
      ko: 검정 7 두 개로 시작하는 그룹을 내려놓을 수 없다
    catches: comparing colours only with the last tile
    check_turn: {opened: true, table: K11 R11 O11, rack: K7 K7 B7 O1, table_after: K11 R11 O11 | K7 K7 B7}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: turn-lays-new-group

  - id: group-step-colour-twice-at-start
    title:
      en: A play is refused when it lays a group that starts with both black 7s
      ko: 검정 7 두 개로 시작하는 그룹을 내려놓는 것은 인정되지 않는다
    catches: comparing colours only with the last tile
    step:
      players: [{rack: K7 K7 B7 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K7 K7 B7}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: turn-step-rearranges

  - id: group-laid-colour-twice-at-end
    title:
      en: A turn cannot lay a group that ends with both black 13s
      ko: 검정 13 두 개로 끝나는 그룹을 내려놓을 수 없다
    catches: ending the comparison of colours one pair early
    check_turn: {opened: true, table: K11 R11 O11, rack: R13 O13 K13 K13 O1, table_after: K11 R11 O11 | R13 O13 K13 K13}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: turn-lays-new-group

  - id: group-step-colour-twice-at-end
    title:
      en: A play is refused when it lays a group that ends with both black 13s
      ko: 검정 13 두 개로 끝나는 그룹을 내려놓는 것은 인정되지 않는다
    catches: ending the comparison of colours one pair early
    step:
      players: [{rack: R13 O13 K13 K13 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | R13 O13 K13 K13}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: turn-step-rearranges

  - id: group-laid-other-number-first
    title:
      en: A turn cannot lay a 6 in front of two 7s
      ko: 6 하나와 7 두 개를 한 세트로 내려놓을 수 없다
    catches: skipping the first tile when comparing numbers
    check_turn: {opened: true, table: K11 R11 O11, rack: K6 R7 B7 O1, table_after: K11 R11 O11 | K6 R7 B7}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: turn-lays-new-group

  - id: group-step-other-number-first
    title:
      en: A play is refused when it lays a 6 in front of two 7s
      ko: 6 하나와 7 두 개를 한 세트로 내려놓는 것은 인정되지 않는다
    catches: skipping the first tile when comparing numbers
    step:
      players: [{rack: K6 R7 B7 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K6 R7 B7}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: turn-step-rearranges

  - id: group-step-other-number-in-middle
    title:
      en: A play is refused when it lays an 8 between two 7s
      ko: 7 두 개 사이에 8을 내려놓는 것은 인정되지 않는다
    catches: comparing only the first and last numbers
    step:
      players: [{rack: K7 R8 B7 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K7 R8 B7}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: turn-step-rearranges

  - id: group-step-of-five
    title:
      en: A play is refused when it lays five tiles of one number
      ko: 같은 숫자 다섯 개를 한 세트로 내려놓는 것은 인정되지 않는다
    catches: counting the different colours instead of the tiles
    step:
      players: [{rack: K7 R7 B7 O7 K7 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K7 R7 B7 O7 K7}
    expect: {legal: false, reason: group-too-long}
    neighbour: turn-step-rearranges

  - id: group-step-rising-numbers
    title:
      en: A play is refused when it lays rising numbers in three colours
      ko: 색이 모두 다른 이어진 숫자를 내려놓는 것은 인정되지 않는다
    catches: pairing a group's colour test with a run's number test
    step:
      players: [{rack: K6 R7 B8 O1}, {rack: K12}]
      table: K11 R11 O11
      pool: O9 B11
      action: {type: play, table_after: K11 R11 O11 | K6 R7 B8}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: turn-step-rearranges
