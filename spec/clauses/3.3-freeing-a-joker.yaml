# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "3.3"
  source: rulebook
  title: {en: Freeing a joker on the table, ko: 테이블의 조커 빼 쓰기}
  statement:
    - en: On their own turn, a player who has opened may free a joker on the table and use it as a different tile.
      ko: 등록을 마친 게임자는 자기 턴에 테이블의 조커를 빼서 다른 타일로 쓸 수 있습니다.
    - unless: {joker_release: free}
      en: The tile that the joker stood for has to take its place.
      ko: 이때 조커가 대신하던 타일을 그 자리에 넣어야 합니다.
    - when: {joker_release: replace}
      en: The replacement may come from the rack or from the table.
      ko: 조커 자리에 넣을 타일은 받침대에서 내려도 되고 테이블에서 가져와도 됩니다.
    - when: {joker_release: replace-from-rack}
      en: The replacement must come from the player's rack.
      ko: 조커 자리에 넣을 타일은 자기 받침대에서 내려야 합니다.
    - unless: {joker_release: free}
      ruling: joker_release
      en: If the joker could have been one of several tiles, any of them will do. A joker that stays beside a tile of its set, and stands for the same tile, needs no replacement.
      ko: 조커가 대신할 수 있는 타일이 여럿이면 그중 어느 것이든 됩니다. 조커가 원래 세트의 타일 곁에 남아 계속 같은 타일을 대신한다면 그 자리를 채우지 않아도 됩니다.
    - when: {joker_release: free}
      en: No particular tile has to take its place, as long as every set ends up valid.
      ko: 마지막에 모든 세트가 올바르기만 하면 그 자리에 정해진 타일을 넣을 필요는 없습니다.
    - en: The freed joker has to be in a set again before that turn ends. It never goes to a rack, not even to that of the player who laid it.
      ko: 빼낸 조커는 그 턴이 끝나기 전에 다시 세트에 넣어야 합니다. 처음에 그 조커를 내린 게임자라도 받침대에 올릴 수는 없습니다.
  questions:
    - id: taking-a-joker
      question:
        en: Can I take a joker from the table?
        ko: 테이블에 있는 조커를 가져다 써도 되나요?
      answer:
        en: Yes, whoever laid it, from the turn after your opening. Put the tile that it stands for in its place, and use the joker in that turn.
        ko: 등록한 다음 턴부터는 누가 낸 조커든 됩니다. 조커가 대신하던 타일을 그 자리에 넣고, 조커는 그 턴에 씁니다.
      option: joker_release
      also_asked:
        en: >-
          How do I swap a joker? Can I steal someone else's joker?
          I have the tile that the joker represents, can I replace it? Can I move a joker without replacing it?
          Can I pull the joker off the end of a run? How do I free or retrieve a joker? Can a joker change its number?
          How do I get a joker off the table? Can I slide the joker to the other end?
          Can I take the joker if the set is still fine without it? Can I reuse a joker that is already down?
          Can I exchange my tile for the joker? I have the real tile that the joker is pretending to be.
          Can I nick her wild? There is a spare joker on the end of a row, can I just take it?
          Can I put my 7 where the joker is? Is the joker stuck there once played? Can I switch out the smiley?
          Can I make the joker stand for something else? Can someone steal the joker that I just played?
          Who is allowed to take a joker? Can I move a joker to a different set? What do I need to win the joker?
          Can I use a joker that is on the table? Can the joker be swapped more than once?
        ko: >-
          바닥에 깔린 조커 빼 와도 돼? 남이 낸 조커 바꿔 가도 돼요? 조커 교체는 어떻게 해?
          조커 자리 숫자를 갖고 있는데 교환 가능? 조커를 옮겨도 되나요? 끝에 붙은 조커 그냥 떼어 써도 돼?
          조커 회수 조건이 뭐야? 상대 조커 뺏을 수 있어? 조커 빼 오는 법 알려 줘. 깔린 조커 위치나 숫자 바꿔도 돼?
          조커 빼도 세 개 남으면 그냥 가져가도 돼? 조커 자리에 들어갈 진짜 타일 있어. 조커 한번 정한 숫자 바꿀 수 있어?
          남이 쓴 조커 가져올 수 있어? 조커 재사용 가능? 조커 빼고 내 거 넣어도 돼?
          조커 빼고도 세 장 남으면 그냥 써도 돼? 조커 자리에 들어갈 숫자가 나한테 있어. 내가 낸 조커 남이 가져가도 돼?
          조커를 다른 줄로 옮겨도 돼? 조커 아무나 빼 갈 수 있어?

    - id: keeping-a-joker
      question:
        en: Can I keep a joker that I took for later?
        ko: 빼낸 조커를 가지고 있다가 나중에 써도 되나요?
      answer:
        en: No. It must be in a set again, new or old, before your turn ends. It never goes to a rack, even if you laid it.
        ko: 안 됩니다. 그 턴이 끝나기 전에 새 세트든 있던 세트든 다시 넣어야 합니다. 자기가 낸 조커라도 받침대로 가져갈 수 없습니다.
      also_asked:
        en: >-
          Can I take a joker back into my hand? Do I have to use the joker immediately after swapping it?
          Can I put the joker back on my rack and save it for next turn?
          Must a freed joker go in a new set with two of my own tiles? What if I can't use the joker that I replaced?
          I swapped the joker, can I hold on to it? Can I add the joker that I took to an existing set?
          Does the joker have to be played in the same turn? Can I pick my own joker back up?
          I took the joker but have nowhere to put it. Must the wild be replayed right away?
          Can a retrieved joker go on my rack? Where can I use a joker that I freed? He swapped the joker and kept it.
          Does a freed joker need a new set or can it go anywhere? Can I put the joker back in my hand?
          Do I need tiles from my rack to go with the joker that I took? Can I use the swapped joker with table tiles?
          How long can I hold a joker that I took?
        ko: >-
          조커를 받침대로 가져가도 되나요? 바꾼 조커 바로 써야 돼? 가져온 조커 손에 들고 있어도 돼요?
          조커 킵했다가 다음 턴에 써도 되나? 내가 낸 조커 다시 가져와서 보관해도 돼?
          뺀 조커는 꼭 내 타일 두 개랑 새 세트로 내야 해? 빼 온 조커 다른 줄에 붙여도 돼? 조커 바꾸고 그 턴에 안 쓰면?
          조커 가져와서 갖고 있어도 돼? 조커 교체하면 그 턴에 꼭 써야 됨? 조커 뺐는데 쓸 데가 없어.
          뺏은 조커 내 패로 가져가도 돼? 회수한 조커 즉시 사용해야 하나?
          조커 가져오면 내 패 두 장이랑 같이 내야 한다는데 진짜야? 조커 킵 가능? 뺀 조커를 바닥 패랑만 써도 돼?
          조커 다시 손으로 가져오기.

    - id: replacement
      question:
        en: Which tile may replace a joker?
        ko: 조커 자리에는 어떤 타일을 넣을 수 있나요?
      answer:
        en: Any tile that the joker could be, from your rack or from the table. In a group of three, either missing colour will do.
        ko: 조커가 대신할 수 있는 타일이면 받침대에서 내든 테이블에서 가져오든 됩니다. 세 개짜리 그룹에서는 빠진 두 색 가운데 어느 것이든 됩니다.
      ruling: joker_release
      also_asked:
        en: >-
          Do I need both missing colours to take the joker from a group?
          Can I replace a joker with a tile from the board? Must the replacement come from my hand?
          Does it have to be the exact colour and number to swap the joker?
          Red 8, blue 8, joker: which 8 do I need to swap it? Can a table tile free the joker?
          Does the tile that replaces the joker have to come from my rack?
          Same number but another colour, can I swap it for the joker?
          Two 4s and a joker, do I need one tile or two to free it? Will either colour do?
          Can I swap any tile for a joker? Can I replace a joker with the other joker?
          In a run, does the replacement need the same colour? Which colour is the joker in a group?
        ko: >-
          그룹에 있는 조커 빼려면 두 색 다 있어야 돼? 바닥에 있는 타일로 조커 바꿔도 돼요?
          조커 교체는 꼭 내 패로 해야 하나? 같은 숫자 세트의 조커는 무슨 색으로 바꿔?
          빨강 8 파랑 8 조커면 뭘 넣어야 빼? 조커 대신 넣는 타일은 아무 색이나 돼?
          숫자는 같은데 색이 다른 걸로 조커 바꿔도 돼? 조커 빼려면 한 장이면 돼 두 장 필요해?
          다른 줄에서 가져온 걸로 조커 교체 가능? 아무 타일로나 조커 바꿀 수 있어? 그룹의 조커는 무슨 색으로 쳐?
          조커 교체할 때 색도 맞아야 돼?

    - id: set-with-a-joker
      question:
        en: Can I add to a set that has a joker, or split it?
        ko: 조커가 든 세트에 붙이거나 그 세트를 나눠도 되나요?
      answer:
        en: Yes. The rulebook does not lock such a set. The joker stays the same tile, unless you put that tile in its place.
        ko: 됩니다. 그런 세트를 건드리지 말라는 규칙은 없습니다. 다만 그 자리에 맞는 타일을 넣지 않는 한 조커는 계속 같은 타일입니다.
      ruling: joker_release
      also_asked:
        en: >-
          Can I break up a run containing a joker? Is a meld with a joker in it frozen?
          Can I rearrange or take tiles from a set with a joker? Can I extend a run past the joker?
          Can I touch a row that has a joker in it? Can I put a tile on a set with a joker? Are sets with wilds locked?
          Can I take a normal tile away from a joker set? Can I add on to a run with a joker in?
          Is a set locked once there is a joker in it? Can I manipulate around a joker? Can I cut a run at the joker?
        ko: >-
          조커 있는 줄 쪼개도 돼? 조커 포함된 세트는 못 건드려요? 조커 뒤에 이어 붙여도 되나?
          조커 들어간 조합에서 다른 타일 빼도 돼? 조커 낀 세트 나눠도 돼? 조커 있는 데에 추가해도 돼?
          조커 들어 있으면 분리 못 해? 조커 옆에 있는 타일 가져가도 돼? 조커 세트는 고정이야?
          조커 낀 세트에서 끝에 거 빼도 돼? 조커 있는 줄은 조합 금지야?

scenarios:
  # The fitting tile, from the rack
  - id: joker-replaced-inside-run
    title:
      en: The red 5 takes the joker's place, and the joker joins a new group
      ko: 빨강 5를 조커 자리에 넣고 조커는 새 그룹에 쓴다
    catches: locking a joker into its set, or into the tile that it first stood for
    check_turn: {opened: true, table: R4 J R6, rack: R5 K9 B9 O2, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: true}
    example: true

  - id: joker-replaced-at-top-of-run
    title:
      en: A 7 frees the joker that lies after the 6
      ko: 6 뒤에 놓인 조커는 7로 빼낼 수 있다
    catches: working out a joker's tile only when it has a neighbour on each side
    check_turn: {opened: true, table: R4 R5 R6 J, rack: R7 K9 B9 O2, table_after: R4 R5 R6 R7 | K9 B9 J}
    expect: {legal: true}

  - id: joker-replaced-at-bottom-of-run
    title:
      en: A 4 frees the joker that lies in front of the 5
      ko: 5 앞에 놓인 조커는 4로 빼낼 수 있다
    catches: always reading a spare joker as the top of its run
    check_turn: {opened: true, table: J R5 R6, rack: R4 K9 B9 O2, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: true}

  - id: joker-replaced-by-black
    title:
      en: A group that lacks black and orange gives up its joker for the black
      ko: 검정과 주홍이 없는 그룹의 조커는 검정으로 빼낼 수 있다
    catches: fixing a joker's colour in a group of three, or demanding both missing colours
    check_turn: {opened: true, table: R7 B7 J, rack: K7 B11 B12 O2, table_after: R7 B7 K7 | B11 B12 J}
    expect: {legal: true}

  - id: joker-replaced-by-orange
    title:
      en: A group that lacks black and orange gives up its joker for the orange too
      ko: 검정과 주홍이 없는 그룹의 조커는 주홍으로도 빼낼 수 있다
    catches: giving a joker the first colour that its group lacks
    check_turn: {opened: true, table: R7 B7 J, rack: O7 B11 B12 O2, table_after: R7 B7 O7 | B11 B12 J}
    expect: {legal: true}

  - id: joker-replaced-in-group-of-four
    title:
      en: The last colour frees the joker of a group of four
      ko: 타일 네 개짜리 그룹의 조커는 남은 한 가지 색으로 빼낼 수 있다
    catches: refusing the tile because the group is full
    check_turn: {opened: true, table: R7 B7 K7 J, rack: O7 B11 B12 O2, table_after: R7 B7 K7 O7 | B11 B12 J}
    expect: {legal: true}

  - id: joker-replaced-by-twin-of-table-tile
    title:
      en: A red 5 from the rack frees the joker though the other is on the table
      ko: 다른 빨강 5가 테이블에 있어도 받침대의 빨강 5로 조커를 빼낼 수 있다
    catches: finding the played tiles by set difference instead of by counting
    check_turn:
      opened: true
      table: R4 J R6 | R5 B5 K5
      rack: R5 K9 B9 O2
      table_after: R4 R5 R6 | R5 B5 K5 | K9 B9 J
    expect: {legal: true}

  - id: joker-replaced-then-set-split
    title:
      en: A set may be taken apart after its joker is replaced
      ko: 조커를 맞는 타일로 바꾼 세트는 다시 풀어도 된다
    catches: looking for the old set, whole, with the real tile in it
    check_turn:
      opened: true
      table: R4 J R6
      rack: R3 R5 B6 K6 K9 B9 O2
      table_after: R3 R4 R5 | R6 B6 K6 | K9 B9 J
    expect: {legal: true}

  - id: joker-reused-with-table-tiles
    title:
      en: A freed joker may make its new set with table tiles alone
      ko: 빼낸 조커와 테이블의 타일만으로 새 세트를 만들어도 된다
    catches: demanding two rack tiles beside a freed joker
    check_turn:
      opened: true
      table: R4 J R6 | K9 K10 K11 K12 | B9 B10 B11 B12
      rack: R5 O2
      table_after: R4 R5 R6 | K10 K11 K12 | B10 B11 B12 | K9 B9 J
    expect: {legal: true}

  - id: joker-reused-in-same-run
    title:
      en: A freed joker may go on the end of the run that it came from
      ko: 빼낸 조커를 원래 있던 연속의 끝에 붙여도 된다
    catches: demanding that a freed joker goes to another set
    check_turn: {opened: true, table: R1 J R3, rack: R2 R4 K9, table_after: R1 R2 R3 R4 J}
    expect: {legal: true}

  # A joker stays on the table
  - id: joker-kept-after-replacing
    title:
      en: A freed joker cannot be kept for later
      ko: 빼낸 조커를 나중에 쓰려고 가져갈 수 없다
    catches: leaving jokers out when checking that the table's tiles are all still there
    check_turn: {opened: true, table: R1 J R3, rack: R2 R4 K9, table_after: R1 R2 R3 R4}
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-reused-in-same-run
    example: true

  - id: joker-traded-for-its-tile
    title:
      en: The fitting tile does not buy the joker for the rack
      ko: 맞는 타일을 넣어도 조커를 받침대로 가져올 수는 없다
    catches: treating the swap as a finished move, with the joker going to the rack
    check_turn: {opened: true, table: R4 J R6, rack: R5 K9 B9 O2, table_after: R4 R5 R6}
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-replaced-inside-run

  - id: joker-one-of-two-kept
    title:
      en: When both jokers are freed, both have to be used
      ko: 조커 두 개를 빼냈으면 둘 다 써야 한다
    catches: checking that a joker is still on the table without counting them
    check_turn:
      opened: true
      table: R4 R5 R6 J | K10 K11 K12 J
      rack: R7 K13 B2 O2 B8
      table_after: R4 R5 R6 R7 | K10 K11 K12 K13 | B2 O2 J
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-both-replaced

  - id: joker-left-alone
    title:
      en: A freed joker cannot wait on the table outside a set
      ko: 빼낸 조커를 세트 밖에 따로 놓아둘 수 없다
    clauses: ["0.4"]
    catches: accepting a pile that has no real tile
    check_turn: {opened: true, table: R4 J R6, rack: R5 K9 B9 O2, table_after: R4 R5 R6 | J}
    expect: {legal: false, reason: group-too-short}
    neighbour: joker-replaced-inside-run

  - id: joker-freed-while-own-is-kept
    title:
      en: A player may use a freed joker and keep their own
      ko: 빼낸 조커를 쓰고 원래 가진 조커는 남겨 두어도 된다
    catches: taking any joker on the rack after the turn for the freed one
    check_turn: {opened: true, table: R4 J R6, rack: R5 K9 B9 J, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: true}

  # The fitting tile, from the table
  - id: joker-replaced-from-table
    title:
      en: The red 5 that frees the joker may come from the table
      ko: 조커 자리에 넣는 빨강 5는 테이블에서 가져와도 된다
    catches: accepting a replacement from the table in some positions and not in others
    check_turn:
      opened: true
      table: R4 J R6 | R5 B5 K5 O5
      rack: K9 B9 O2
      table_after: R4 R5 R6 | B5 K5 O5 | K9 B9 J
    expect: {legal: true}
    unless:
      - joker_release: replace-from-rack
        expect: {legal: false, reason: joker-not-replaced}
        title: {en: The red 5 that frees the joker has to come from the rack, ko: 조커 자리에 넣는 빨강 5는 받침대에서 내려야 한다}

  - id: joker-replaced-from-table-twin-held
    title:
      en: The table's black 7 may free a group's joker while its twin stays on the rack
      ko: 받침대의 검정 7은 남겨 두고 테이블의 검정 7로 그룹의 조커를 빼내도 된다
    catches: insisting on the copy on the rack whenever the player holds one
    check_turn:
      opened: true
      table: R7 B7 J | K7 K8 K9 K10
      rack: K7 B11 B12 O2
      table_after: R7 B7 K7 | K8 K9 K10 | B11 B12 J
    expect: {legal: true}
    unless:
      - {joker_release: replace-from-rack, expect: {legal: false, reason: joker-not-replaced}}

  # No fitting tile
  - id: joker-pulled-from-end-of-run
    title:
      en: A joker needs replacing even when its run can do without it
      ko: 조커 없이도 연속이 되더라도 맞는 타일을 넣어야 조커를 뺄 수 있다
    catches: checking only that the sets are valid after a joker has moved
    check_turn: {opened: true, table: R4 R5 R6 J, rack: K9 B9 O2, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - joker_release: free
        expect: {legal: true}
        title: {en: A joker may leave a run that can do without it, ko: 조커 없이도 연속이 되면 조커를 그냥 빼 쓸 수 있다}
    neighbour: joker-replaced-at-top-of-run
    example: true

  - id: joker-pulled-from-group-of-four
    title:
      en: A joker needs replacing even when its group can do without it
      ko: 조커 없이도 그룹이 되더라도 맞는 타일을 넣어야 조커를 뺄 수 있다
    catches: asking for a replacement in runs only, or taking a tile of the group itself for one
    check_turn: {opened: true, table: R7 B7 K7 J, rack: B11 B12 O2, table_after: R7 B7 K7 | B11 B12 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-in-group-of-four

  - id: joker-pulled-by-splitting-run
    title:
      en: Splitting a run on both sides of its joker does not free it
      ko: 조커 양옆에서 연속을 나누어도 조커를 뺄 수 없다
    catches: forgetting what a joker stood for once its run is split
    check_turn: {opened: true, table: R2 R3 R4 J R6 R7 R8, rack: K9 B9 O2, table_after: R2 R3 R4 | R6 R7 R8 | K9 B9 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-inside-run

  - id: joker-pulled-by-dissolving-set
    title:
      en: Finding other sets for a joker's neighbours does not free it
      ko: 조커 옆의 타일을 다른 세트로 옮겨도 조커를 뺄 수 없다
    catches: asking for a replacement only while the joker's old set survives
    check_turn:
      opened: true
      table: R4 J R6 | K4 B4 O4 | K6 B6 O6
      rack: K9 B9 O2
      table_after: K4 B4 O4 R4 | K6 B6 O6 R6 | K9 B9 J
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-inside-run

  - id: joker-pulled-with-its-tile-on-rack
    title:
      en: The fitting tile has to be laid, not just held
      ko: 맞는 타일은 가지고만 있어서는 안 되고 내려야 한다
    catches: asking whether the fitting tile is held, not whether it was laid
    check_turn: {opened: true, table: R4 R5 R6 J, rack: R7 K9 B9 O2, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-at-top-of-run

  - id: joker-pulled-for-wrong-colour
    title:
      en: A blue 7 does not replace the joker of a red run
      ko: 파랑 7로는 빨강 연속의 조커를 빼낼 수 없다
    catches: matching a replacement by its number alone
    check_turn: {opened: true, table: R4 R5 R6 J, rack: B7 B8 O2, table_after: R4 R5 R6 | B7 B8 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-at-top-of-run

  - id: joker-pulled-for-colour-in-group
    title:
      en: A second red 7 does not replace a joker that is the orange 7
      ko: 주홍 7을 대신하는 조커는 빨강 7로 빼낼 수 없다
    catches: letting any tile of a group's number replace its joker
    check_turn: {opened: true, table: R7 B7 K7 J, rack: R7 R8 O2, table_after: R7 B7 K7 | R7 R8 J}
    expect: {legal: false, reason: joker-not-replaced}
    neighbour: joker-replaced-in-group-of-four

  - id: joker-pulled-with-own-joker-laid
    title:
      en: Laying the other joker elsewhere replaces nothing
      ko: 다른 조커를 다른 곳에 내려도 조커 자리를 채운 것이 아니다
    catches: letting a played joker count as the fitting tile wherever it lies
    check_turn: {opened: true, table: R4 R5 R6 J, rack: K9 B9 J O2, table_after: R4 R5 R6 | K9 B9 J J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-at-top-of-run

  # Which end of a run a joker is
  - id: joker-at-top-pulled-for-bottom-tile
    title:
      en: A joker after the 6 is a 7, so a 4 does not replace it
      ko: 6 뒤의 조커는 7이므로 4로는 빼낼 수 없다
    catches: accepting any tile that keeps the joker's run valid
    check_turn: {opened: true, table: R5 R6 J, rack: R4 K9 B9 O2, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {run_order: any, expect: {legal: true}}
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-at-bottom-of-run

  - id: joker-at-bottom-pulled-for-top-tile
    title:
      en: A joker in front of the 5 is a 4, so a 7 does not replace it
      ko: 5 앞의 조커는 4이므로 7로는 빼낼 수 없다
    catches: always reading a spare joker as the top of its run
    check_turn: {opened: true, table: J R5 R6, rack: R7 K9 B9 O2, table_after: R5 R6 R7 | K9 B9 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {run_order: any, expect: {legal: true}}
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-at-bottom-of-run

  - id: joker-slid-to-other-end
    title:
      en: Sliding a joker from 4 to 7 needs the real 4
      ko: 조커를 4에서 7로 옮기려면 진짜 4가 있어야 한다
    catches: asking for a replacement only when a joker changes sets
    check_turn: {opened: true, table: J R5 R6, rack: R8 O2, table_after: R5 R6 J R8}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-run-extended

  - id: joker-slid-while-playing-elsewhere
    title:
      en: A joker cannot change ends unreplaced while a tile is laid elsewhere
      ko: 다른 곳에 타일을 내리면서 조커를 그냥 반대쪽 끝으로 옮길 수 없다
    catches: taking a run with the same tiles for an unchanged one
    check_turn: {opened: true, table: R5 R6 J | K9 B9 O9, rack: R9 O2, table_after: J R5 R6 | K9 B9 O9 R9}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: joker-sets-change-places

  # A joker that stays the same tile
  - id: joker-run-extended
    title:
      en: A run that holds a joker may be added to
      ko: 조커가 든 연속에도 타일을 붙일 수 있다
    catches: freezing a set that holds a joker, or tracking a joker by its index in the set
    check_turn: {opened: true, table: J R5 R6, rack: R3 O9, table_after: R3 J R5 R6}
    expect: {legal: true}

  - id: joker-group-given-black
    title:
      en: Black may join the group, leaving the joker to be orange
      ko: 그룹에 검정을 붙이면 조커는 주홍이 된다
    catches: giving a joker the first colour that its group lacks
    check_turn: {opened: true, table: R7 B7 J, rack: K7 O2, table_after: R7 B7 J K7}
    expect: {legal: true}

  - id: joker-run-gives-up-a-tile
    title:
      en: A real tile may be borrowed from a run that holds a joker
      ko: 조커가 든 연속에서도 다른 타일을 가져다 쓸 수 있다
    catches: forbidding any rearrangement of a set that holds a joker
    check_turn: {opened: true, table: R4 J R6 R7, rack: B7 K7 O2, table_after: R4 J R6 | R7 B7 K7}
    expect: {legal: true}

  - id: joker-moves-as-other-colour
    title:
      en: A joker that was the orange 7 cannot just become the black 7
      ko: 주홍 7이던 조커가 그냥 검정 7이 될 수는 없다
    catches: remembering a joker's number but not its colour
    check_turn: {opened: true, table: R7 B7 K7 J, rack: K6 K8 K2, table_after: R7 B7 K7 | K6 J K8}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-in-group-of-four

  # Two jokers
  - id: joker-sets-change-places
    title:
      en: Two jokers have not moved when their sets change places
      ko: 세트끼리 자리를 바꾸어도 조커를 옮긴 것이 아니다
    catches: pairing the jokers before and after by their order on the table
    check_turn: {opened: true, table: R4 J R6 | K9 B9 J | O1 O2 O3, rack: O4 K2, table_after: K9 B9 J | R4 J R6 | O1 O2 O3 O4}
    expect: {legal: true}

  - id: joker-second-added-to-run
    title:
      en: A player's own joker may join a run that has the other
      ko: 조커가 든 연속에 자기 조커를 하나 더 붙일 수 있다
    catches: allowing one joker a set, or asking for a replacement for the new one
    check_turn: {opened: true, table: R4 J R6, rack: J O2, table_after: R4 J R6 J}
    expect: {legal: true}

  - id: joker-both-replaced
    title:
      en: Both jokers may be freed in one turn
      ko: 한 턴에 조커 두 개를 모두 빼낼 수 있다
    catches: allowing one freed joker a turn
    check_turn:
      opened: true
      table: R4 R5 R6 J | K10 K11 K12 J
      rack: R7 K13 B2 O2 B8
      table_after: R4 R5 R6 R7 | K10 K11 K12 K13 | B2 O2 J J
    expect: {legal: true}

  - id: joker-only-first-replaced
    title:
      en: Replacing the first joker does not free the second
      ko: 첫 번째 조커 자리를 채워도 두 번째 조커까지 뺄 수는 없다
    catches: checking only the first joker on the table
    check_turn:
      opened: true
      table: R4 R5 R6 J | K10 K11 K12 J
      rack: R7 B2 O2 B8
      table_after: R4 R5 R6 R7 | K10 K11 K12 | B2 O2 J J
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-both-replaced

  - id: joker-only-second-replaced
    title:
      en: Replacing the second joker does not free the first
      ko: 두 번째 조커 자리를 채워도 첫 번째 조커까지 뺄 수는 없다
    catches: remembering only the last joker on the table
    check_turn:
      opened: true
      table: R4 R5 R6 J | K10 K11 K12 J
      rack: K13 B2 O2 B8
      table_after: R4 R5 R6 | K10 K11 K12 K13 | B2 O2 J J
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-both-replaced

  - id: joker-one-from-rack-one-from-table
    title:
      en: One joker may be replaced from the rack and the other from the table
      ko: 조커 하나는 받침대의 타일로, 다른 하나는 테이블의 타일로 빼내도 된다
    catches: looking for both replacements in the same place
    check_turn:
      opened: true
      table: R4 R5 R6 J | K10 K11 K12 J | K13 R13 B13 O13
      rack: R7 B2 O2 B8
      table_after: R4 R5 R6 R7 | K10 K11 K12 K13 | R13 B13 O13 | B2 O2 J J
    expect: {legal: true}
    unless:
      - {joker_release: replace-from-rack, expect: {legal: false, reason: joker-not-replaced}}

  - id: joker-second-in-run-replaced
    title:
      en: The second joker of a run may be freed while the first stays
      ko: 연속의 첫 조커는 그대로 두고 두 번째 조커만 빼낼 수 있다
    catches: matching a replacement only with the first joker of a set
    check_turn: {opened: true, table: R4 J J R7, rack: R6 K9 B9 O2, table_after: R4 J R6 R7 | K9 B9 J}
    expect: {legal: true}

  - id: joker-pair-pulled-from-group-for-one-tile
    title:
      en: One tile frees one of a group's two jokers, not both
      ko: 타일 하나로는 그룹의 조커 두 개 중 하나만 빼낼 수 있다
    catches: asking for one replacement a set instead of one a joker
    check_turn: {opened: true, table: R5 B5 J J, rack: K5 K9 B9 O2, table_after: R5 B5 K5 | K9 B9 J J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-both-replaced

  - id: joker-twins-replaced-by-twins
    title:
      en: Both red 5s may take the places of the two jokers
      ko: 빨강 5 두 개를 조커 두 개의 자리에 넣을 수 있다
    catches: keeping the replacement tiles as a set, which forgets the second copy
    check_turn:
      opened: true
      table: R2 R3 R4 J | J R6 R7 R8
      rack: R5 R5 K12 B12 O2
      table_after: R2 R3 R4 R5 | R5 R6 R7 R8 | K12 B12 J J
    expect: {legal: true}

  - id: joker-twins-pulled-for-one-tile
    title:
      en: One red 5 cannot replace two jokers
      ko: 빨강 5 하나로 조커 두 개를 빼낼 수 없다
    catches: not using a replacement up once it has freed a joker
    check_turn:
      opened: true
      table: R2 R3 R4 J | J R6 R7 R8
      rack: R5 K12 B12 O2
      table_after: R2 R3 R4 R5 | R6 R7 R8 | K12 B12 J J
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-twins-replaced-by-twins

  - id: joker-pulled-while-twin-stays
    title:
      en: The joker that stays put does not cover for the one that leaves
      ko: 제자리에 남은 조커가 빠져나간 조커의 자리까지 채우지는 못한다
    catches: comparing what the jokers stand for as sets instead of counting
    check_turn:
      opened: true
      table: R2 R3 R4 J | J R6 R7 R8
      rack: K12 B12 O2
      table_after: R2 R3 R4 J | R6 R7 R8 | K12 B12 J
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-twins-replaced-by-twins

  - id: joker-two-way-freed-as-run
    title:
      en: A 9 with two jokers may be read as a run, so a red 10 frees one
      ko: 9와 조커 두 개는 연속으로 볼 수 있으므로 빨강 10으로 하나를 빼낼 수 있다
    catches: fixing one tile with two jokers as a group
    check_turn: {opened: true, table: R9 J J, rack: R10 K2 B2 O5, table_after: R9 R10 J | K2 B2 J}
    expect: {legal: true}

  - id: joker-two-way-freed-as-group
    title:
      en: A 9 with two jokers may be read as a group, so a blue 9 frees one
      ko: 9와 조커 두 개는 그룹으로 볼 수 있으므로 파랑 9로 하나를 빼낼 수 있다
    catches: fixing one tile with two jokers as a run, or as whichever gave its points
    check_turn: {opened: true, table: R9 J J, rack: B9 K2 B2 O5, table_after: R9 B9 J | K2 B2 J}
    expect: {legal: true}

  # In a game
  - id: joker-step-replaced-from-rack
    title:
      en: The freed joker lies in its new set, and the player's own stays on the rack
      ko: 빼낸 조커는 새 세트에 놓이고 원래 가진 조커는 받침대에 남는다
    catches: charging the rack for the freed joker, or adding it to the rack
    step:
      players: [{rack: R7 K9 B9 J}, {rack: K7}]
      table: R4 R5 R6 J
      pool: O9 B12
      action: {type: play, table_after: R4 R5 R6 R7 | K9 B9 J}
    expect: {legal: true}

  - id: joker-step-replaced-in-group
    title:
      en: A play may free a group's joker with either missing colour
      ko: 그룹에 없는 두 색 중 어느 것으로든 조커를 빼내는 것은 인정된다
    catches: giving a joker the first colour that its group lacks, or demanding both
    step:
      players: [{rack: O7 B11 B12 O2}, {rack: K9}]
      table: R7 B7 J
      pool: O9 K12
      action: {type: play, table_after: R7 B7 O7 | B11 B12 J}
    expect: {legal: true}

  - id: joker-step-replaced-from-table
    title:
      en: A play may free a joker with a tile from the table
      ko: 테이블의 타일로 조커를 빼내는 것은 인정된다
    catches: accepting a replacement from the table in some positions and not in others
    step:
      players: [{rack: K9 B9 O2}, {rack: K7}]
      table: R4 J R6 | R5 B5 K5 O5
      pool: O9 B12
      action: {type: play, table_after: R4 R5 R6 | B5 K5 O5 | K9 B9 J}
    expect: {legal: true}
    unless:
      - {joker_release: replace-from-rack, expect: {legal: false, reason: joker-not-replaced}}

  - id: joker-step-not-replaced
    title:
      en: A play is refused when it frees a joker without the fitting tile
      ko: 맞는 타일 없이 조커를 빼낸 턴은 인정되지 않는다
    catches: checking only that the sets are valid after a joker has moved
    step:
      players: [{rack: K9 B9 O2}, {rack: K7}]
      table: R4 R5 R6 J
      pool: O9 B12
      action: {type: play, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-step-replaced-from-rack

  - id: joker-step-pulled-for-other-end
    title:
      en: A play is refused when it offers a 4 for a joker that lies as the 7
      ko: 7 자리의 조커를 4로 빼낸 턴은 인정되지 않는다
    catches: accepting any tile that keeps the joker's run valid
    step:
      players: [{rack: R4 K9 B9 O2}, {rack: K7}]
      table: R5 R6 J
      pool: O9 B12
      action: {type: play, table_after: R4 R5 R6 | K9 B9 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {run_order: any, expect: {legal: true}}
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-step-replaced-from-rack

  - id: joker-step-taken-to-rack
    title:
      en: A play is refused when the freed joker is not on the table after it
      ko: 빼낸 조커가 테이블에 남지 않은 턴은 인정되지 않는다
    catches: moving a freed joker to the rack and not checking that it is laid again
    step:
      players: [{rack: R7 R8 O2}, {rack: K7}]
      table: R4 R5 R6 J
      pool: O9 B12
      action: {type: play, table_after: R4 R5 R6 R7 R8}
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-step-replaced-from-rack

  - id: joker-pulled-by-dissolving-group
    title:
      en: Spending a group's real tiles elsewhere does not free its joker
      ko: 그룹의 다른 타일을 옮겨 써도 조커를 빼낼 수는 없다
    catches: taking a joker in a group of three for free because its colour is not fixed
    check_turn:
      opened: true
      table: R7 B7 J | R4 R5 R6 | B8 B9 B10
      rack: K1 K2 O12
      table_after: R4 R5 R6 R7 | B7 B8 B9 B10 | K1 K2 J
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-inside-run

  - id: joker-step-pulled-by-dissolving-group
    title:
      en: Spending a group's real tiles elsewhere does not free its joker
      ko: 그룹의 다른 타일을 옮겨 써도 조커를 빼낼 수는 없다
    catches: taking a joker in a group of three for free because its colour is not fixed
    step:
      players: [{rack: K1 K2 O12}, {rack: K12}]
      table: R7 B7 J | R4 R5 R6 | B8 B9 B10
      pool: O9 B11
      action: {type: play, table_after: R4 R5 R6 R7 | B7 B8 B9 B10 | K1 K2 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-step-replaced-from-rack

  - id: joker-kept-from-a-group
    title:
      en: Both missing colours do not buy a group's joker for the rack
      ko: 빠진 두 색을 모두 놓아도 그룹의 조커를 받침대로 가져올 수 없다
    catches: guarding only the jokers of runs against leaving the table
    check_turn: {opened: true, table: R7 B7 J, rack: K7 O7 O2, table_after: R7 B7 K7 O7}
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-replaced-inside-run

  - id: joker-kept-beside-own-joker
    title:
      en: A player who holds one joker cannot take the other to the rack
      ko: 조커를 하나 들고 있어도 다른 조커를 받침대로 가져올 수 없다
    catches: checking only that each tile on the rack afterwards was on it before
    check_turn: {opened: true, table: R4 J R6, rack: R5 R7 J O2, table_after: R4 R5 R6 R7}
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-replaced-inside-run

  - id: joker-traded-for-the-last-tile
    title:
      en: Swapping the last rack tile for a joker is not going out
      ko: 마지막 타일을 조커와 바꾸는 것은 타일을 다 내린 것이 아니다
    catches: declaring the win as soon as every rack tile is on the table
    check_turn: {opened: true, table: R7 B7 J, rack: O7, table_after: R7 B7 O7}
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-replaced-inside-run

  - id: joker-step-traded-for-the-last-tile
    title:
      en: Swapping the last rack tile for a joker is not going out
      ko: 마지막 타일을 조커와 바꾸는 것은 타일을 다 내린 것이 아니다
    catches: declaring the win as soon as every rack tile is on the table
    step:
      players: [{rack: O7}, {rack: K12}]
      table: R7 B7 J
      pool: O9 B11
      action: {type: play, table_after: R7 B7 O7}
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-step-replaced-from-rack

  - id: joker-pulled-to-go-out
    title:
      en: Going out does not free a joker, here in the last of several sets
      ko: 타일을 다 내리는 턴이라도 여러 세트 중 마지막에 있는 조커를 그냥 빼낼 수 없다
    catches: skipping the joker check on a winning turn, or looking at the first sets only
    check_turn:
      opened: true
      table: K1 K2 K3 | B2 R2 O2 | O10 O11 O12 | R4 R5 R6 J
      rack: K9 B9
      table_after: K1 K2 K3 | B2 R2 O2 | O10 O11 O12 | R4 R5 R6 | K9 B9 J
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-replaced-at-top-of-run

  - id: joker-step-pulled-for-look-alikes
    title:
      en: Neither a blue 7, a second joker nor a red 7 kept on the rack replaces the joker
      ko: 파랑 7도, 다른 조커도, 받침대에 남긴 빨강 7도 조커를 대신하지 못한다
    catches: matching a replacement by number alone, or looking for it on the rack
    step:
      players: [{rack: R7 B7 B8 J}, {rack: K12}]
      table: R4 R5 R6 J
      pool: O9 B11
      action: {type: play, table_after: R4 R5 R6 | B7 B8 J J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-step-replaced-from-rack

  - id: joker-step-twins-pulled-for-one-tile
    title:
      en: One red 5 does not free two jokers that both stand for it
      ko: 두 조커가 모두 빨강 5일 때 빨강 5 하나로 둘을 다 빼낼 수 없다
    catches: checking each joker by itself, or only one of them
    step:
      players: [{rack: R5 K12 B12 O2}, {rack: O9}]
      table: R2 R3 R4 J | J R6 R7 R8
      pool: B11 R13
      action: {type: play, table_after: R2 R3 R4 R5 | R6 R7 R8 | K12 B12 J J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-step-replaced-from-rack

  - id: joker-step-one-of-two-kept
    title:
      en: A play is refused when one of two jokers is missing after it
      ko: 두 조커 중 하나가 테이블에서 사라지는 것은 인정되지 않는다
    catches: checking that a joker is still on the table without counting them
    step:
      players: [{rack: R5 R8 O2}, {rack: K12}]
      table: R4 J J R7
      pool: O9 B11
      action: {type: play, table_after: R4 R5 J R7 R8}
    expect: {legal: false, reason: joker-taken}
    neighbour: joker-step-replaced-from-rack

  - id: joker-step-pulled-from-group
    title:
      en: A colour that the group has already does not free its joker
      ko: 그룹에 이미 있는 색으로는 그 조커를 빼낼 수 없다
    catches: binding only the jokers in runs, or accepting any tile of the group's number
    step:
      players: [{rack: R7 R8 O2}, {rack: K12}]
      table: R7 B7 K7 J
      pool: O9 B11
      action: {type: play, table_after: R7 B7 K7 | R7 R8 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-step-replaced-from-rack

  - id: joker-step-pulled-by-splitting-run
    title:
      en: Splitting a run round its joker does not free the joker
      ko: 조커의 양옆에서 연속을 나누어도 조커를 빼낼 수는 없다
    catches: asking for a replacement only when the joker's set is still there
    step:
      players: [{rack: K9 B9 O2}, {rack: K12}]
      table: R2 R3 R4 J R6 R7 R8
      pool: O9 B11
      action: {type: play, table_after: R2 R3 R4 | R6 R7 R8 | K9 B9 J}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-step-replaced-from-rack

  - id: joker-step-slid-to-other-end
    title:
      en: A joker cannot change ends to reach a new tile
      ko: 새 타일을 잇기 위해 조커를 반대쪽 끝으로 옮길 수 없다
    catches: asking for a replacement only when a joker leaves its set
    step:
      players: [{rack: R8 O2}, {rack: K12}]
      table: J R5 R6
      pool: O9 B11
      action: {type: play, table_after: R5 R6 J R8}
    expect: {legal: false, reason: joker-not-replaced}
    unless:
      - {run_order: any, expect: {legal: true}}
      - {joker_release: free, expect: {legal: true}}
    neighbour: joker-step-replaced-from-rack

  - id: joker-step-reused-in-same-run
    title:
      en: One rack tile frees the joker, which stays in its run as the 4
      ko: 타일 하나로 빼낸 조커가 같은 연속에 4로 남는다
    catches: demanding a new set, or two rack tiles, for a freed joker
    step:
      players: [{rack: R2 K9}, {rack: K12}]
      table: R1 J R3
      pool: O9 B11
      action: {type: play, table_after: R1 R2 R3 J}
    expect: {legal: true}

  - id: joker-step-both-replaced
    title:
      en: A play may free both jokers, one from a group and one from a run
      ko: 한 턴에 그룹의 조커와 연속의 조커를 모두 빼낼 수 있다
    catches: allowing one freed joker a turn, or giving a joker the last colour that its group lacks
    step:
      players: [{rack: K7 R5 B10 B11 O2}, {rack: K12}]
      table: R7 B7 J | R4 J R6
      pool: O9 R13
      action: {type: play, table_after: R7 B7 K7 | R4 R5 R6 | B10 B11 J J}
    expect: {legal: true}

  - id: joker-step-moves-as-same-tile
    title:
      en: A joker that leaves its run for a group as the same red 7 may be accepted or refused
      ko: 조커를 같은 빨강 7인 채로 연속에서 그룹으로 옮기는 것은 인정해도 거부해도 된다
    catches: accepting the play, but leaving the joker in both sets
    rulings: [joker_release]
    step:
      players: [{rack: B7 O7 O2}, {rack: K12}]
      table: R4 R5 R6 J
      pool: O9 B11
      action: {type: play, table_after: R4 R5 R6 | B7 O7 J}
    expect: {legal: true}

  - id: joker-step-run-lends-and-grows
    title:
      en: A run with a joker may lend a tile and take the other joker
      ko: 조커가 든 연속도 타일을 내주고 다른 조커를 받을 수 있다
    catches: freezing a set that holds a joker, or allowing it only one
    step:
      players: [{rack: B7 K7 J O2}, {rack: K12}]
      table: R4 J R6 R7
      pool: O9 B11
      action: {type: play, table_after: J R4 J R6 | R7 B7 K7}
    expect: {legal: true}

  - id: joker-step-two-way-freed-as-group
    title:
      en: A blue 9 frees one of the two jokers beside a red 9
      ko: 파랑 9로 빨강 9 옆의 두 조커 중 하나를 빼낼 수 있다
    catches: fixing one tile with two jokers as a run
    step:
      players: [{rack: B9 K2 B2 O5}, {rack: K12}]
      table: R9 J J
      pool: O9 B11
      action: {type: play, table_after: R9 B9 J | K2 B2 J}
    expect: {legal: true}
