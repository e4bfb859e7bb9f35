# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "2.2"
  source: rulebook
  title: {en: Turns after the opening, ko: 등록한 뒤의 턴}
  statement:
    - en: Once a player has opened, later plays need no points. Any number of tiles may be laid, and a single one will do.
      ko: 한번 등록하고 나면 그다음 턴부터는 점수를 채울 필요가 없습니다. 타일을 몇 개든 내릴 수 있고, 하나만 내려도 됩니다.
    - en: At least one tile has to come from the rack.
      ko: 다만 받침대에서 적어도 하나는 내려야 합니다.
    - ruling: play-lays-a-tile
      en: Moving the table's tiles about is not a play by itself.
      ko: 테이블의 타일을 옮기기만 해서는 타일을 내린 것으로 치지 않습니다.
  questions:
    - id: turn
      question:
        en: What do I do on my turn?
        ko: 내 턴에는 무엇을 하나요?
      answer:
        en: "One of two things: lay tiles from your rack, or draw one from the pool. If you lay tiles you do not draw."
        ko: 받침대의 타일을 내려놓거나 타일더미에서 하나를 가져옵니다. 둘 중 하나만 하므로, 타일을 냈으면 가져오지 않습니다.
      ruling: drawing-instead
      also_asked:
        en: >-
          Do I draw a tile every turn? Do I have to pick up after I have played? Do I draw first and then play?
          Can I lay and draw in the same turn? How does a turn work? Do I refill my rack? What can I do on my go?
          What are my options each turn? Do I still take a tile if I put some down? When do I pick up? How do you play?
          Do I take one at the start of each turn? Play or draw, or both? I laid a set, do I also pick up?
          What are the basic steps of a turn? Do I top back up to 14? Do you refill your rack to 14?
          Is drawing compulsory every go? Do I pick up at the beginning or the end of my turn?
          If I only add one tile do I still draw? What happens on each turn? Explain the basics.
        ko: >-
          매 턴마다 타일 뽑아야 돼? 내고 나서도 한 장 가져와요? 먼저 뽑고 나서 내는 거야? 내 차례에 뭐 하면 돼?
          낸 만큼 다시 채워야 하나? 턴은 어떻게 진행돼요? 내 순서에 할 수 있는 게 뭐야? 냈는데도 뽑아야 해?
          타일은 언제 가져와? 게임 어떻게 하는 거야? 차례 오면 일단 뽑고 시작해? 내는 거랑 뽑는 거 둘 다 해?
          기본 진행 방식 알려 줘. 14개 유지해야 돼? 먼저 한 장 뽑고 시작하는 건가요? 턴 시작할 때마다 한 장 가져와?
          낸 턴에는 안 먹어도 돼? 매번 뽑는 거야? 하는 법 간단히 알려 줘.

    - id: one-tile
      question:
        en: Can I lay just one tile? Do I need {opening_points} again?
        ko: 하나만 내도 되나요? 또 {opening_points}점을 채워야 하나요?
      answer:
        en: Once you have opened, points no longer matter, and one tile that fits is enough.
        ko: 등록한 뒤에는 점수를 채울 필요가 없고, 맞는 타일 하나만 내도 됩니다.
      also_asked:
        en: >-
          Can I put down only a single tile? Do I need 30 points every turn?
          After my initial meld, can I play small sets? Is the minimum only for the first time?
          Is one tile enough for a turn? Does the 30 rule apply every time? Can I lay 1 2 3 once I have opened?
          Do I have to play a full set each turn? I am already in, can I lay three 2s now?
          I opened earlier, do low sets count? Is adding only a joker enough for a turn?
          What is the least I must play to avoid picking up? Does a single tile count as a move?
          Do later melds need a minimum? Once I am on the board is there still a minimum?
          Can I play a 6 point run later in the game? Is the 30 just once per game? Can I just add one and end my go?
        ko: >-
          한 개만 내려놔도 돼? 매번 30 넘어야 해요? 등록한 뒤에는 점수 상관없이 내도 되나?
          등록 후에 한 장만 붙이고 끝내도 돼? 30점은 처음 한 번만이야? 낼 때마다 30 맞춰야 돼?
          두 번째부터는 작은 숫자 내도 돼? 하나만 내도 안 뽑아도 돼? 이미 등록했는데 1 2 3 내도 돼?
          조커만 한 장 붙여도 낸 걸로 쳐? 딱 하나 놓고 넘겨도 됨? 등록 끝났으면 30 안 돼도 돼?
          그 다음부터는 몇 점이든 괜찮아? 등록하고 나서 다음부턴 작은 숫자도 돼? 30은 한 판에 한 번만 하면 돼?
          최소 한 개만 내면 되는 거지?

    - id: many-tiles
      question:
        en: How many tiles can I lay in one turn?
        ko: 한 턴에 타일을 몇 개까지 낼 수 있나요?
      answer:
        en: As many as you can fit within the time, in any number of sets, even your whole rack. That earns no bonus.
        ko: 제한 시간 안에 맞출 수만 있으면 몇 개든, 몇 세트든 됩니다. 받침대의 타일을 모두 내도 되며, 보너스는 없습니다.
      also_asked:
        en: >-
          Is there a limit on how many tiles I play per go? Can I put down several sets at once?
          Can I play all my tiles in one move? Can I make more than one move in a turn?
          Is there a most that I can put down in one go? Can I lay a new set and add to another in the same turn?
          Can I keep going as long as I have moves? Is it one set per turn? Can I dump all 14 at once?
          What is the maximum per turn? Can I put down three sets in one turn? Can I go out on my first turn?
          Is there a bonus for playing all my tiles in one go? Can I add to several rows at once?
          Can I lay a run and a group together?
        ko: >-
          한 번에 여러 개 내도 돼? 한 차례에 낼 수 있는 개수 제한 있어요? 여러 세트 동시에 내려도 되나?
          한꺼번에 다 털어도 돼? 한 방에 전부 내도 돼요? 한 턴에 한 세트만 내야 돼? 새로 내고 붙이기도 같이 해도 돼?
          한 턴에 최대 몇 장? 계속 연달아 내도 돼? 14개 한 번에 다 내면? 여기저기 여러 군데 붙여도 돼?
          새로 내고 붙이기도 같이 해도 돼? 첫 턴에 다 내면 보너스 있어? 한 번에 세 세트 내도 됨?
          몇 군데까지 붙일 수 있어?

    - id: only-moving
      question:
        en: Can I only move tiles around, and lay none of mine?
        ko: 내 타일은 내지 않고 옮기기만 해도 되나요?
      answer:
        en: No. A play needs at least one tile from your rack. Otherwise leave the table as it was, and draw.
        ko: 안 됩니다. 자기 타일을 적어도 하나는 내야 합니다. 못 내면 테이블을 그대로 두고 타일을 가져옵니다.
      ruling: play-lays-a-tile
      also_asked:
        en: >-
          Does rearranging without adding anything count as a turn? Can I just shift the table to avoid drawing?
          Must I play a tile from my hand when I manipulate? Does just moving things count as a move?
          If I only rearrange do I still pick up? Can I tidy the table and call that my turn?
          I split a run but put nothing down. Can I move a tile from one set to another without playing my own?
          Do I have to use one of my own when I move stuff? Can I shuffle the board just to block someone?
          Can I rearrange and then draw?
        ko: >-
          바닥만 바꾸고 턴 넘겨도 돼? 하나도 안 내고 조합만 해도 돼요? 자리만 옮기면 안 뽑아도 되나?
          옮기기만 해도 낸 걸로 쳐? 내 패 안 쓰고 바닥 정리만 해도 돼? 줄만 나눠 놓고 끝내도 돼?
          위치만 이동하고 패는 안 냈어. 조합할 때 내 패 꼭 들어가야 돼? 방해하려고 바닥만 섞어 놔도 돼?
          옮겨만 놓고 뽑아도 돼?

    - id: take-back
      question:
        en: Can I take back a move?
        ko: 낸 타일을 물러도 되나요?
      answer:
        en: The rulebook has no rule on changing your mind, during your turn or after it. Ask the referee, or agree before you play.
        ko: 턴 도중이든 끝난 뒤든, 마음을 바꿔 무르는 일은 규칙서에 없습니다. 심판에게 묻거나 시작하기 전에 정하세요.
      silent: true
      also_asked:
        en: >-
          Can I undo my play? I changed my mind after putting tiles down.
          I laid the wrong tile by mistake, can I pick it back up? Is it touch-move once I let go?
          I ended my turn and then saw another move, can I redo it? Can I change my move before the next person goes?
          Once a tile is down does it have to stay? Are take-backs allowed? If I touch a tile do I have to play it?
          I put it down and regret it. Can I have that back? I said done but spotted something else.
          I already drew and now I see a play. Can I cancel my move? Can I lift a tile that I only just put down?
          I played in the wrong place, can I move it? Can I un-draw a tile? Is a played tile final?
          I started a move but want to draw instead.
        ko: >-
          무르기 돼? 방금 낸 거 취소해도 돼요? 잘못 냈는데 다시 가져가도 되나? 한번 내려놓으면 낙장불입이야?
          마음이 바뀌어서 되돌리고 싶어. 턴 넘겼는데 다시 해도 돼? 내려놨다가 다시 집어도 돼? 손 뗐는데 바꿔도 돼?
          한 수만 물러 줘. 만진 타일은 꼭 내야 돼? 차례 넘겼는데 낼 게 보였어. 뽑고 나서 보니 낼 수 있었는데 취소 돼?
          실수로 낸 거 회수 가능? 번복해도 돼? 손 댔으면 꼭 내야 돼? 내다가 말고 그냥 뽑아도 돼? 놓은 자리 바꿔도 돼?
          낸 거 도로 가져오기.

scenarios:
  - id: turn-one-tile-is-enough
    title:
      en: After the opening, a single 1 is a whole play
      ko: 등록한 뒤에는 1 하나만 내려도 된다
    catches: asking for the opening's points, or for a whole set, on every turn
    check_turn: {opened: true, table: R2 R3 R4, rack: R1 K9, table_after: R1 R2 R3 R4}
    expect: {legal: true}
    example: true

  - id: turn-lowest-set-is-enough
    title:
      en: After the opening, a new set may be worth very little
      ko: 등록한 뒤에는 점수가 아주 낮은 세트도 내릴 수 있다
    catches: holding every new set to the opening's points
    check_turn: {opened: true, table: B10 B11 B12, rack: K1 R1 O1 K9, table_after: B10 B11 B12 | K1 R1 O1}
    expect: {legal: true}

  - id: turn-joker-alone-is-enough
    title:
      en: A joker is a tile, so laying it is a play, even as the last one
      ko: 조커도 타일이므로 마지막 남은 조커 하나만 내려도 된다
    catches: measuring progress in points, with a joker worth none
    check_turn: {opened: true, table: R1 R2 R3, rack: J, table_after: R1 R2 R3 J}
    expect: {legal: true}

  - id: turn-twin-of-table-tile-is-enough
    title:
      en: A tile counts as played though its twin was on the table
      ko: 똑같은 타일이 테이블에 있어도 내린 타일로 친다
    catches: finding the played tiles by set difference instead of by counting
    check_turn: {opened: true, table: K5 R5 B5 | R2 R3 R4, rack: R5 K9, table_after: K5 R5 B5 | R2 R3 R4 R5}
    expect: {legal: true}

  - id: turn-need-not-lay-everything
    title:
      en: A player may keep tiles that could be laid
      ko: 내릴 수 있는 타일을 남겨 두어도 된다
    catches: demanding the best play, or every playable tile
    check_turn: {opened: true, table: R2 R3 R4, rack: R5 R6 K9 B9 O9, table_after: R2 R3 R4 R5}
    expect: {legal: true}

  - id: turn-more-than-a-dealt-rack
    title:
      en: There is no limit to the tiles laid in one turn
      ko: 한 턴에 내리는 타일 수에는 제한이 없다
    catches: limiting a turn to one new set, or a rack to 14 tiles
    check_turn:
      opened: true
      table: R2 R3 R4
      rack: K1 K2 K3 K4 K5 B6 B7 B8 B9 K12 R12 B12 O12 O1 O2 O3 R5 R9
      table_after: R2 R3 R4 R5 | K1 K2 K3 K4 K5 | B6 B7 B8 B9 | K12 R12 B12 O12 | O1 O2 O3
    expect: {legal: true}

  - id: turn-table-unchanged
    title:
      en: Leaving the table as it was is not a play
      ko: 테이블을 그대로 두는 것은 타일을 내린 것이 아니다
    catches: accepting any table whose sets are valid
    check_turn: {opened: true, table: R2 R3 R4, rack: R1 K9, table_after: R2 R3 R4}
    expect: {legal: false, reason: nothing-played}
    neighbour: turn-one-tile-is-enough
    rulings: [play-lays-a-tile]

  - id: turn-only-reorders-sets
    title:
      en: Putting the same sets in another order lays nothing
      ko: 세트의 자리만 바꾸면 내린 타일이 없다
    catches: taking any difference between the two tables for a play
    check_turn: {opened: true, table: K5 R5 B5 | R2 R3 R4, rack: R5 K9, table_after: R2 R3 R4 | B5 K5 R5}
    expect: {legal: false, reason: nothing-played}
    neighbour: turn-twin-of-table-tile-is-enough
    rulings: [play-lays-a-tile]

  - id: turn-splits-and-lays
    title:
      en: Rearranging is a play when one rack tile goes with it
      ko: 숫자 조합을 하면서 타일을 하나라도 내리면 된다
    catches: demanding a rack tile in every set that changes
    check_turn: {opened: true, table: B4 B5 B6 B7 B8 B9, rack: B10 K2, table_after: B4 B5 B6 | B7 B8 B9 B10}
    expect: {legal: true}

  - id: turn-only-splits
    title:
      en: Splitting a run makes a new set, but lays nothing
      ko: 연속을 나누면 세트는 늘지만 내린 타일은 없다
    catches: taking a new set on the table for a play
    check_turn: {opened: true, table: B4 B5 B6 B7 B8 B9, rack: B10 K2, table_after: B4 B5 B6 | B7 B8 B9}
    expect: {legal: false, reason: nothing-played}
    neighbour: turn-splits-and-lays
    rulings: [play-lays-a-tile]
    example: true

  - id: turn-only-moves-a-tile
    title:
      en: Moving a tile between sets lays nothing, though its twin is on the rack
      ko: 받침대에 똑같은 타일이 있어도 테이블의 타일을 옮긴 것은 내린 것이 아니다
    catches: taking a set that grew, or a moved tile that the rack also has, for a play
    check_turn: {opened: true, table: K5 R5 B5 O5 | R2 R3 R4, rack: R5 K9, table_after: K5 B5 O5 | R2 R3 R4 R5}
    expect: {legal: false, reason: nothing-played}
    neighbour: turn-twin-of-table-tile-is-enough
    rulings: [play-lays-a-tile]

  - id: turn-only-slides-joker
    title:
      en: Moving a joker to the other end of its run lays nothing
      ko: 조커를 연속의 반대쪽 끝으로 옮겨도 내린 타일은 없다
    catches: taking a rise in the table's points for a play
    check_turn: {opened: true, table: J R5 R6, rack: K9 O2, table_after: R5 R6 J}
    expect: {legal: false, reason: nothing-played}
    neighbour: turn-joker-alone-is-enough
    rulings: [play-lays-a-tile]

  - id: turn-step-one-tile
    title:
      en: One low tile is a play, and the turn passes with no draw
      ko: 낮은 타일 하나만 내려도 타일을 가져오지 않고 턴이 넘어간다
    catches: asking for the opening's points on every turn, or drawing after a play
    step:
      players: [{rack: B1 K9}, {rack: K7}]
      table: B2 B3 B4 B5 B6 B7
      pool: O9 B12
      action: {type: play, table_after: B1 B2 B3 B4 B5 B6 B7}
    expect: {legal: true}

  - id: turn-step-table-unchanged
    title:
      en: A player cannot avoid drawing by playing nothing
      ko: 아무것도 내리지 않고 타일 가져오기를 피할 수는 없다
    catches: taking a play of no tiles for a pass or a draw
    step:
      players: [{rack: B1 K9}, {rack: K7}]
      table: B2 B3 B4 B5 B6 B7
      pool: O9 B12
      action: {type: play, table_after: B2 B3 B4 B5 B6 B7}
    expect: {legal: false, reason: nothing-played}
    neighbour: turn-step-one-tile
    rulings: [play-lays-a-tile]

  - id: turn-step-only-splits
    title:
      en: A play that only splits a run is refused
      ko: 연속을 나누기만 한 턴은 인정되지 않는다
    catches: taking any change to the table for a play
    step:
      players: [{rack: B1 K9}, {rack: K7}]
      table: B2 B3 B4 B5 B6 B7
      pool: O9 B12
      action: {type: play, table_after: B2 B3 B4 | B5 B6 B7}
    expect: {legal: false, reason: nothing-played}
    neighbour: turn-step-one-tile
    rulings: [play-lays-a-tile]

  - id: turn-only-frees-a-joker
    title:
      en: Freeing a joker with a table tile adds points, but lays nothing
      ko: 테이블의 타일로 조커를 빼내면 점수는 늘어도 내려놓은 타일은 없다
    catches: taking a rise in the table's points, or a joker's move, for a play
    check_turn: {opened: true, table: R4 J R6 | R5 B5 K5 O5, rack: K9 O2, table_after: R4 R5 R6 J | B5 K5 O5}
    expect: {legal: false, reason: nothing-played}
    neighbour: joker-replaced-from-table

  - id: turn-step-only-frees-a-joker
    title:
      en: Freeing a joker with a table tile adds points, but lays nothing
      ko: 테이블의 타일로 조커를 빼내면 점수는 늘어도 내려놓은 타일은 없다
    catches: taking a rise in the table's points, or a joker's move, for a play
    step:
      players: [{rack: K9 O2}, {rack: K12}]
      table: R4 J R6 | R5 B5 K5 O5
      pool: O9 B11
      action: {type: play, table_after: R4 R5 R6 J | B5 K5 O5}
    expect: {legal: false, reason: nothing-played}
    neighbour: turn-step-one-tile

  - id: turn-lowers-the-tables-points
    title:
      en: A play counts though the joker's new place leaves the table worth less
      ko: 조커의 자리가 바뀌어 테이블의 점수가 줄어도 타일을 놓았으면 된다
    catches: demanding that the table's points rise
    check_turn:
      opened: true
      table: K11 K12 J | K13 R13 B13 O13 | R2 R3 R4
      rack: R1 O9
      table_after: K11 K12 K13 | R13 B13 O13 | R1 R2 R3 R4 J
    expect: {legal: true}
    unless:
      - {joker_release: replace-from-rack, expect: {legal: false, reason: joker-not-replaced}}

  - id: turn-step-lowers-the-tables-points
    title:
      en: A play counts though the joker's new place leaves the table worth less
      ko: 조커의 자리가 바뀌어 테이블의 점수가 줄어도 타일을 놓았으면 된다
    catches: demanding that the table's points rise
    step:
      players: [{rack: R1 O9}, {rack: B11}]
      table: K11 K12 J | K13 R13 B13 O13 | R2 R3 R4
      pool: K8 O12
      action: {type: play, table_after: K11 K12 K13 | R13 B13 O13 | R1 R2 R3 R4 J}
    expect: {legal: true}
    unless:
      - {joker_release: replace-from-rack, expect: {legal: false, reason: joker-not-replaced}}
