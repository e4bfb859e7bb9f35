# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "0.4"
  source: assumed
  title: {en: Rearranging the table, ko: 숫자 조합}
  statement:
    - en: A player who opened on an earlier turn may add to the sets on the table, take them apart and build new ones, no matter who laid them.
      ko: 앞선 턴에 등록을 마친 게임자는 누가 내린 세트이든 타일을 붙이거나, 세트를 풀어서 새로 짤 수 있습니다.
    - en: When the play is finished, each tile on the table has to lie in one valid group or run.
      ko: 조합을 마쳤을 때 테이블의 타일은 하나하나가 올바른 그룹이나 연속 하나에 들어 있어야 합니다.
    - en: The tiles that were on the table all stay there, and any new ones come from the player's own rack.
      ko: 원래 테이블에 있던 타일은 모두 테이블에 남아야 하고, 새로 놓이는 타일은 자기 받침대에서 나온 것이어야 합니다.
  questions:
    - id: adding
      question:
        en: Can I add a tile to someone else's set?
        ko: 남이 낸 세트에 내 타일을 붙여도 되나요?
      answer:
        en: "Yes, from the turn after your opening. Sets belong to nobody: add at either end of a run, or a missing colour to a group."
        ko: 등록한 다음 턴부터 됩니다. 세트에는 주인이 없으니 연속의 양 끝에 잇거나 그룹에 빠진 색을 넣으세요.
      also_asked:
        en: >-
          Can I play on other players' melds? Can I extend an opponent's run? Can I lay off on existing sets?
          Can I add to both ends? Can I put the fourth colour on a group that is already down?
          Can I put my 8 on the end of her 5 6 7? Can I only add to my own sets? Can I add two tiles to a row?
          Can I put a tile at the front of a run? Are my sets mine, or can anybody build on them?
          Can I tack one on to what is on the table? There are three 9s down and I have the other.
          Can I attach tiles to his row? Can I stick a 3 before 4 5 6? Can I build on other people's stuff?
          Can I put a tile on what I laid earlier? Can I make a three into a four?
          Do I need a whole set or can I join on?
        ko: >-
          다른 사람 줄에 이어 붙여도 돼? 상대가 깔아 둔 거에 추가해도 돼요? 앞뒤 양쪽에 다 붙여도 되나?
          이미 놓인 세트에 하나 얹어도 돼? 5 6 7 뒤에 8 붙여도 돼? 내가 낸 거에만 붙일 수 있어? 남의 거에 붙여도 돼?
          9 세 개 깔려 있는데 내 9 놔도 돼? 줄 앞쪽에 붙여도 됨? 남의 세트 연장해도 돼? 붙이기는 어떻게 해?
          깔린 거에 이어서 놔도 돼? 세 개짜리에 네 번째 색 추가. 아무 줄에나 붙여도 됨?

    - id: rearranging
      question:
        en: Can I rearrange the table, and use tiles that others laid?
        ko: 남이 내려놓은 타일을 가져다 써도 되나요?
      answer:
        en: Yes, from the turn after your opening. Move as many as you like, if you lay a tile of your own and leave only valid sets.
        ko: 등록한 다음 턴부터 됩니다. 자기 타일을 하나 이상 내고 세트가 모두 올바르게 남기만 하면 얼마든지 옮겨도 됩니다.
      also_asked:
        en: >-
          Can I use tiles that other people have laid? Am I allowed to move tiles around on the board?
          Can I steal or borrow a tile from someone else's set to make a new one?
          Is there a limit to how many sets I can manipulate? Can I reorganise everything in the middle?
          Can I break up an opponent's meld? Who owns the sets? How does manipulation work?
          Can I mess with the sets that are already down? How much of the table can I change in one turn?
          Can I take tiles from several different sets? Can I take apart my own sets? Can I turn runs into groups?
          Can I shuffle things about to fit my tile in? Can I use two of mine and one from the table to make a set?
          He keeps taking from my sets, is that allowed? How many moves or changes can I make to the board?
          Can I rebuild the whole table? Are the tiles in the middle free for anyone to use?
          Can I pinch a tile from another player's row? Can I dismantle existing melds and recombine them?
          Is it cheating to reshuffle what is on the table? Can I add to one end and take from the other?
          He pulls the whole table apart every turn, is that really allowed? What does rearranging mean?
          Can I move a tile from one set to another? Can I swap tiles between two sets?
          Can I redo what the last player just laid? Can I change a lot of sets to play one tile?
          Can I use the table to get rid of my tiles? Is anything on the table off limits?
        ko: >-
          남이 깔아놓은 거 떼어 써도 돼? 바닥에 있는 타일 옮겨서 조합해도 돼요?
          다른 사람이 낸 세트에서 하나 빼 와도 되나? 판 전체를 다 뜯어서 재배치해도 돼? 숫자조합은 어떻게 하는 거야?
          재배열 횟수 제한 있어요? 상대가 낸 패 건드려도 돼? 깔린 거 이리저리 움직여서 새로 짜도 되나요?
          여러 줄에서 하나씩 빼서 새 세트 만들어도 돼? 내가 낸 세트 다시 풀어도 돼? 바닥 패 마음대로 바꿔도 돼?
          기존 세트 해체해도 되나? 내 거 두 개랑 바닥 거 하나로 세트 만들어도 돼? 몇 번까지 옮겨도 돼?
          내가 깐 걸 남이 가져다 써도 되는 거야? 테이블에 있는 건 다 공용이야? 연속을 풀어서 그룹으로 바꿔도 됨?
          남의 줄 뜯어 와도 돼? 재조합 어디까지 허용돼? 놓여 있는 타일 이동 가능? 숫자조합이 뭔가요?
          조합한다는 게 무슨 뜻이야? 이 줄에서 빼서 저 줄에 붙여도 돼? 한쪽에 붙이고 반대쪽에서 빼도 돼?
          하나 내려고 판 다 뒤집어도 됨? 방금 앞사람이 낸 것도 건드려도 돼? 남의 세트 깨도 돼? 바닥 패 활용하는 법.
          세트끼리 타일 맞바꿔도 돼?

    - id: splitting
      question:
        en: Can I split a run, or join two?
        ko: 연속을 둘로 나누거나 하나로 합쳐도 되나요?
      answer:
        en: Yes, from the turn after your opening, if each part ends with three tiles or more and you lay a tile of your own.
        ko: 등록한 다음 턴부터 됩니다. 나눈 쪽이 모두 세 개 이상이어야 하고, 자기 타일도 하나 이상 내야 합니다.
      also_asked:
        en: >-
          Can I break a long run in two? Can I insert my tile in the middle of a sequence?
          Can I cut a run in half to fit a duplicate number? Can I merge or combine two runs into one?
          Can I take a tile out of the middle of a run? The table has 3 4 5 6 7 and I have another 5, can I split it?
          Can I separate a row into two shorter ones? Can I push two rows together? Can I squeeze a tile in between?
          Can I snap a run of six into two threes? Can I pull the middle one out of five in a row?
          Can I link up two runs of the same colour? Can I divide a line and put my copy of the tile on the end?
          Can I slot one into the centre? Can I make two runs out of one? Can I put a second 6 into 4 5 6 7 8?
          Do both halves need three? Can I connect 1 2 3 and 5 6 7 with my 4? Can I take the 5 out of 2 to 8?
        ko: >-
          긴 줄 쪼개도 돼? 연속 중간에 내 타일 끼워 넣어도 돼요? 가운데를 끊어서 두 줄로 만들어도 되나?
          두 줄을 이어서 합치는 거 가능? 중간에 있는 숫자 빼서 써도 돼? 반으로 잘라서 분리해도 되나요?
          3 4 5 6 7에 5 하나 더 넣어서 나눠도 돼? 사이에 끼워도 돼? 두 세트 하나로 붙여도 돼?
          여섯 개짜리 세 개씩 갈라도 돼? 한가운데 것만 쏙 빼도 돼? 떨어진 두 줄 연결해도 됨? 줄 나누기 가능?
          12345에 3 넣고 둘로 나눠도 돼? 123이랑 567을 4로 이어도 돼? 줄 중간 끊기. 가운데 숫자 꺼내 써도 돼?
          나눈 쪽이 두 개여도 돼?

    - id: leftovers
      question:
        en: Can I take a tile from a set? What must be left?
        ko: 세트에서 타일을 빼도 되나요? 몇 개가 남아야 하나요?
      answer:
        en: From the turn after your opening, yes. When your turn ends, every tile on the table must be in a valid set of three or more.
        ko: 등록한 다음 턴부터 됩니다. 턴을 마칠 때에는 테이블의 모든 타일이 세 개 이상의 올바른 세트에 들어 있어야 합니다.
      also_asked:
        en: >-
          Can I leave only two? Can I take one from a group of three? Can I take the fourth tile from a group of four?
          Can I take the end tile off a run? Can I leave a loose tile or an incomplete set on the table?
          One tile is left over after rearranging, is that OK? Do all the sets have to be valid at the end of my turn?
          There are four 9s down, can I take one? Can I leave two on their own after moving things?
          Can I take the first or last tile from a row of four? Can a set be short for a moment while I rearrange?
          What do I do with spare tiles that don't fit anywhere?
          Can I take from a set of three if I mend it afterwards? Can I nick the end one from a long run?
          What if a set is left with just two? Can I remove one colour from four of a kind?
          Is an orphan tile allowed to stay on the board? Does what remains still have to be three?
          What must the board look like when I am done? Can I break a set of three?
          Can I leave an odd tile lying there for the next person? Can I take the 13 off the top of a run?
          Can I take two from a run of five? Do I have to fix every set that I break?
          Is a stray single allowed at the end of my go?
        ko: >-
          두 개만 남겨도 되나요? 세 개짜리에서 하나 빼 가도 돼? 네 개짜리에서 한 개 떼도 돼요?
          줄 맨 끝에 있는 거 하나 빼 써도 되나? 조합하고 바닥에 두 장만 남으면?
          옮기고 나서 낱개 하나가 남았는데 그냥 둬도 돼? 미완성 세트 남기고 턴 끝내도 되나요?
          빼고 나서 세 개는 남아야 돼? 조합 중에 잠깐 두 개 돼도 괜찮아? 짝 안 맞는 게 바닥에 남아도 돼?
          끝에 거 하나만 떼 가도 됨? 같은 숫자 네 개 중에 하나 가져다 써도 돼? 재배치하고 한 개 남으면?
          빼고 다시 채워 넣으면 괜찮아? 떼고 남은 게 두 개뿐이야. 세 개짜리 깨도 돼? 끝에 거 하나 떼서 딴 데 붙이기.
          턴 끝날 때 바닥이 어떤 상태여야 해? 한 장 덩그러니 남겨도 돼? 뜯은 세트는 다 맞춰 놔야 돼?
          맨 앞 숫자 빼 가도 돼? 자투리 남아도 됨?

    - id: table-to-rack
      question:
        en: Can I take a tile from the table onto my rack?
        ko: 테이블의 타일을 받침대로 가져와도 되나요?
      answer:
        en: No. Every tile that was on the table when your turn began must still be there when it ends.
        ko: 안 됩니다. 턴을 시작할 때 테이블에 있던 타일은 턴을 마칠 때에도 모두 테이블에 있어야 합니다.
      also_asked:
        en: >-
          Can I keep a tile from the board in my hand for later? Can I pick a tile up off the table and save it?
          Can I swap one of my tiles for one on the table and keep it?
          Can I take back a tile that I played on an earlier turn? Can tiles from the middle go back in my hand?
          Can I keep the leftover table tile after rearranging?
          Do I have to use a tile that I took from the table straight away?
          One is left over after I moved things, can it go on my rack? Can I collect tiles from the table?
          He put a table tile in his hand. Can I pick up a whole set again?
          Can I swap my tile for a normal one on the table and keep it?
          Must everything that I lift go back down this turn? Can I pocket a tile from a set?
          Can I pick up from the table instead of the pool?
        ko: >-
          바닥에 있는 타일 내 손으로 가져와도 돼? 깔린 패를 챙겨 뒀다가 나중에 써도 돼요?
          조합하고 남은 타일 내 받침대에 올려도 되나? 전에 냈던 타일 다시 가져올 수 있어?
          바닥에서 뺀 타일 안 쓰고 가져도 돼? 내 패랑 바닥 패 맞바꿔도 돼? 깔린 거 가져가서 보관해도 돼?
          테이블 타일을 내 판에 꽂아도 됨? 남는 건 내가 가져가면 안 돼? 바닥에서 뺀 거 이번에 다 써야 돼?
          더미 대신 바닥에서 가져가도 돼? 깔린 거 내 패로 만들어도 돼? 빼 놓고 다음 턴에 써도 돼?

    - id: noticed-later
      question:
        en: We noticed an invalid set, turns after it was laid. What now?
        ko: 잘못된 세트를 몇 턴 뒤에야 발견했어요. 어떻게 하나요?
      answer:
        en: The rulebook does not say what to do about a bad set or a short opening that is found late. Ask the referee, or agree on a repair.
        ko: 잘못된 세트나 점수가 모자란 등록을 뒤늦게 발견했을 때의 처리는 규칙서에 없습니다. 심판에게 묻거나 어떻게 고칠지 합의하세요.
      silent: true
      also_asked:
        en: >-
          Someone made an illegal move and nobody noticed until later.
          There is a wrong set on the table and we don't know who played it.
          We just realised that his opening was only 28. We spotted a mistake on the board from a few rounds ago.
          Is there a penalty for an error discovered afterwards? We found a bad run that has been there for ages.
          She opened with less than 30 and no one saw.
          A group on the table has two of the same colour and we only just noticed.
          We recounted and her first meld was only 27. An illegal set has been sitting there for several turns.
          Nobody caught the mistake at the time. Can I challenge a move from earlier?
          After the game we saw that a run was wrong. Three turns on we saw a gap in a run.
          A pair has been on the table for a while. Is it too late to correct an old mistake?
          He miscounted his 30 and play has moved on. There is a blue tile in a black run and nobody owns up.
        ko: >-
          아까 누가 잘못 낸 걸 이제 알았어. 바닥에 틀린 조합이 있는데 누가 냈는지 몰라요.
          등록이 30 안 됐던 걸 나중에 알았는데 어떡해? 한참 지나서 실수를 발견하면?
          말이 안 되는 세트가 깔려 있는데 아무도 몰랐어요. 알고 보니 잘못 놓은 거였으면 벌칙 있어?
          몇 바퀴 돌고 보니 같은 색이 겹쳐 있어. 28로 등록한 걸 뒤늦게 알았어요. 지난 턴에 틀린 걸 지금 지적해도 돼?
          다시 세어 보니 등록이 27점이었어. 한참 전에 놓인 줄이 틀렸어. 게임 끝나고 보니 잘못된 조합이 있었어요.
          이미 지나간 반칙은 어떻게 처리해? 이상한 세트가 있는데 범인을 몰라. 두 개짜리가 언제부턴가 깔려 있어.
          다음 사람까지 진행했는데 틀린 걸 봤어. 색 잘못 보고 놓은 걸 나중에 발견. 6이랑 9 헷갈려서 놓은 게 있었어.

    - id: twin-sets
      question:
        en: Can the table have two identical sets?
        ko: 똑같은 세트가 테이블에 두 개 있어도 되나요?
      answer:
        en: Yes. Every tile comes twice, and each set is judged by itself.
        ko: 됩니다. 같은 타일이 두 개씩 있고, 세트는 하나하나 따로 봅니다.
      also_asked:
        en: >-
          Can I make the same set that is already on the table? Can I lay a second group of 7s?
          Can there be two runs with the same numbers and colour? Can I start a separate row instead of adding on?
          Can I play a duplicate meld?
        ko: >-
          이미 깔린 거랑 똑같은 세트 또 내도 돼? 같은 숫자 그룹 두 개 만들어도 됨? 같은 줄이 두 개 있어도 돼?
          이어 붙이지 않고 따로 놔도 돼?

scenarios:
  # Ways to play
  - id: turn-lays-new-group
    title:
      en: A new group may be laid beside the table's sets
      ko: 테이블의 세트 옆에 새 그룹을 내릴 수 있다
    catches: demanding that the tiles already on the table come from the rack too
    check_turn: {opened: true, table: R1 R2 R3, rack: K7 B7 O7 O2, table_after: R1 R2 R3 | K7 B7 O7}
    expect: {legal: true}

  - id: turn-lays-new-run
    title:
      en: A new run may be laid, and listed before the table's sets
      ko: 새 연속은 테이블의 세트보다 앞쪽에 내려도 된다
    catches: matching the sets before and after by their place in the list
    check_turn: {opened: true, table: R1 R2 R3, rack: B4 B5 B6 O2, table_after: B4 B5 B6 | R1 R2 R3}
    expect: {legal: true}

  - id: turn-adds-fourth-colour
    title:
      en: The missing colour may be added to a group
      ko: 그룹에 빠진 색을 붙일 수 있다
    catches: demanding that the played tiles make a set by themselves
    check_turn: {opened: true, table: K7 R7 B7, rack: O7 O2, table_after: K7 R7 B7 O7}
    expect: {legal: true}

  - id: turn-extends-run-both-ways
    title:
      en: A run may grow at both ends in one turn
      ko: 한 턴에 연속의 양쪽 끝을 모두 늘릴 수 있다
    catches: allowing one addition to a set, or sorting numbers as text
    check_turn: {opened: true, table: B7 B8 B9, rack: B6 B10 B11 O2, table_after: B6 B7 B8 B9 B10 B11}
    expect: {legal: true}

  - id: turn-borrows-from-group
    title:
      en: A group of four can spare a tile for a new run
      ko: 타일 네 개짜리 그룹에서 하나를 가져와 새 연속을 만들 수 있다
    catches: demanding that every table set stays whole
    check_turn: {opened: true, table: R4 O4 K4 B4, rack: B3 B5 B6 K11, table_after: R4 O4 K4 | B3 B4 B5 B6}
    expect: {legal: true}
    example: true

  - id: turn-shifts-run
    title:
      en: A tile added at one end of a run frees the tile at the other
      ko: 연속의 한쪽 끝에 타일을 붙이면 반대쪽 끝 타일을 쓸 수 있다
    catches: letting only sets that had four tiles give one up
    check_turn: {opened: true, table: B8 B9 B10, rack: B11 K8 O8 R2, table_after: B9 B10 B11 | B8 K8 O8}
    expect: {legal: true}

  - id: turn-splits-run-with-twin
    title:
      en: A second 6 splits a run of five in two
      ko: 6을 하나 더 내리면 타일 다섯 개짜리 연속이 둘로 나뉜다
    catches: taking the played tile for its twin on the table
    check_turn: {opened: true, table: R4 R5 R6 R7 R8, rack: R6 O2, table_after: R4 R5 R6 | R6 R7 R8}
    expect: {legal: true}

  - id: turn-borrows-from-two-sets
    title:
      en: A new group may take tiles from a run and from a group
      ko: 연속과 그룹에서 타일을 하나씩 가져와 새 그룹을 만들 수 있다
    catches: letting a new set draw on one table set only, or confusing twins
    check_turn:
      opened: true
      table: O1 O2 O3 O4 | B1 K1 R1 O1
      rack: B1 K11
      table_after: O2 O3 O4 | K1 B1 O1 | B1 R1 O1
    expect: {legal: true}

  - id: turn-makes-groups-of-runs
    title:
      en: Three runs may be rebuilt as groups and a shorter run
      ko: 연속 세 개를 풀어 그룹들과 짧은 연속으로 다시 짤 수 있다
    catches: demanding that each old set can still be recognised
    check_turn:
      opened: true
      table: O5 O6 O7 | R5 R6 R7 | K5 K6 K7 K8 K9
      rack: K10 B5 R12
      table_after: B5 O5 R5 K5 | O6 R6 K6 | O7 R7 K7 | K8 K9 K10
    expect: {legal: true}

  - id: turn-joins-two-runs
    title:
      en: One tile may join two runs into one
      ko: 타일 하나로 연속 두 개를 하나로 이을 수 있다
    catches: taking a fall in the number of sets for lost tiles
    check_turn: {opened: true, table: K1 K2 K3 | K5 K6 K7, rack: K4 O2, table_after: K1 K2 K3 K4 K5 K6 K7}
    expect: {legal: true}

  - id: turn-borrows-from-middle-of-run
    title:
      en: A long run can spare its middle tile
      ko: 긴 연속에서는 가운데 타일도 가져올 수 있다
    catches: letting a run give up only its end tiles
    check_turn: {opened: true, table: K1 K2 K3 K4 K5 K6 K7, rack: R4 B4 O9, table_after: K1 K2 K3 | K5 K6 K7 | K4 R4 B4}
    expect: {legal: true}

  # Twins
  - id: turn-adds-to-one-of-twin-sets
    title:
      en: A tile may be added to one of two identical runs
      ko: 똑같은 연속 두 개 중 하나에 타일을 붙일 수 있다
    catches: identifying a set by its tiles, so that twin sets are taken for one
    check_turn: {opened: true, table: R1 R2 R3 | R1 R2 R3, rack: R4 K9, table_after: R1 R2 R3 | R1 R2 R3 R4}
    expect: {legal: true}

  - id: turn-lays-twin-of-table-set
    title:
      en: A set may be laid though the same set is on the table
      ko: 테이블에 있는 것과 똑같은 세트도 내릴 수 있다
    catches: finding nothing new because the table had such a set already
    check_turn: {opened: true, table: R1 R2 R3, rack: R1 R2 R3 K9, table_after: R1 R2 R3 | R1 R2 R3}
    expect: {legal: true}

  - id: turn-lays-both-twins
    title:
      en: A player who holds both blue 7s may lay both
      ko: 파랑 7을 두 개 가졌으면 둘 다 내릴 수 있다
    catches: keeping the rack as a set, which forgets the second copy
    check_turn: {opened: true, table: K7 R7 O7 | B4 B5 B6, rack: B7 B7 O2, table_after: K7 R7 O7 B7 | B4 B5 B6 B7}
    expect: {legal: true}

  # Tiles that the player does not have
  - id: turn-lays-tile-not-held
    title:
      en: The orange 7 is not on the rack, so it cannot be laid
      ko: 받침대에 없는 주홍 7은 내릴 수 없다
    catches: trusting the new table without comparing it with the rack, or comparing numbers only
    check_turn: {opened: true, table: K7 R7 B7, rack: K7 O2, table_after: K7 R7 B7 O7}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-adds-fourth-colour

  - id: turn-lays-set-partly-held
    title:
      en: Every tile of a new set has to be held, not just some
      ko: 새 세트의 타일은 일부가 아니라 전부 가지고 있어야 한다
    catches: checking that any played tile is on the rack, or only the first or last
    check_turn: {opened: true, table: R1 R2 R3, rack: B4 B6 O2 K9, table_after: B4 B5 B6 | R1 R2 R3}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-lays-new-run

  - id: turn-lays-one-tile-twice
    title:
      en: One blue 7 cannot be laid in two sets
      ko: 파랑 7 하나를 두 세트에 내릴 수 없다
    catches: checking that a tile is on the rack without counting its copies
    check_turn: {opened: true, table: K7 R7 O7 | B4 B5 B6, rack: B7 O2 K11, table_after: K7 R7 O7 B7 | B4 B5 B6 B7}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-lays-both-twins

  - id: turn-shares-table-tile
    title:
      en: A borrowed tile cannot also stay in its old set
      ko: 가져다 쓴 타일이 원래 세트에도 남아 있을 수는 없다
    catches: accepting any tile that was on the table, however often it is used
    check_turn: {opened: true, table: R4 O4 K4 B4, rack: B3 B5 B6 K11, table_after: R4 O4 K4 B4 | B3 B4 B5 B6}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-borrows-from-group

  - id: turn-copies-table-set
    title:
      en: A set on the table cannot be doubled out of nothing
      ko: 테이블의 세트를 없는 타일로 하나 더 만들 수 없다
    catches: skipping every set that matches an old one
    check_turn: {opened: true, table: R1 R2 R3, rack: K7 B7 O7 O2, table_after: R1 R2 R3 | R1 R2 R3 | K7 B7 O7}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-lays-new-group

  - id: turn-lays-joker-not-held
    title:
      en: A joker has to be held like any other tile
      ko: 조커도 가지고 있어야 내릴 수 있다
    catches: letting a joker match any tile on the rack
    check_turn: {opened: true, table: R1 R2 R3, rack: K7 B7 O7 O2, table_after: R1 R2 R3 | K7 B7 J}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-lays-new-group

  - id: turn-joker-shown-as-real-tile
    title:
      en: Holding a joker is not holding the orange 7
      ko: 조커를 가졌다고 주홍 7을 가진 것은 아니다
    catches: letting a joker on the rack pay for a tile that the player lacks
    check_turn: {opened: true, table: R1 R2 R3, rack: K7 B7 J O2, table_after: R1 R2 R3 | K7 B7 O7}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-lays-new-group

  # Tiles that leave the table
  - id: turn-set-vanishes
    title:
      en: A set cannot leave the table to make way for another
      ko: 새 세트를 내리면서 원래 세트를 치울 수 없다
    catches: checking the new table without comparing it with the old one
    check_turn: {opened: true, table: R1 R2 R3, rack: B4 B5 B6 O2, table_after: B4 B5 B6}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-lays-new-run

  - id: turn-takes-tile-while-laying-more
    title:
      en: No table tile may go to the rack, however many are laid
      ko: 타일을 아무리 많이 내려도 테이블의 타일을 받침대로 가져갈 수 없다
    catches: checking only that the table grew or the rack shrank
    check_turn: {opened: true, table: B7 B8 B9, rack: B6 B10 B11 O2, table_after: B8 B9 B10 B11}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-extends-run-both-ways
    example: true

  - id: turn-swaps-colour-in-group
    title:
      en: A rack tile cannot be traded for a table tile of the same number
      ko: 숫자가 같아도 받침대의 타일과 테이블의 타일을 맞바꿀 수 없다
    catches: comparing the tables by numbers or points, without colours
    check_turn: {opened: true, table: K7 R7 B7 | R1 R2 R3, rack: O7 R4 O2, table_after: K7 R7 O7 | R1 R2 R3 R4}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-adds-fourth-colour

  - id: turn-takes-one-of-twin-tiles
    title:
      en: Both orange 1s have to stay on the table
      ko: 주홍 1은 두 개 모두 테이블에 남아야 한다
    catches: checking that each old tile is still there without counting its copies
    check_turn:
      opened: true
      table: O1 O2 O3 O4 | B1 K1 R1 O1
      rack: O5 O6 K11
      table_after: O2 O3 O4 O5 O6 | B1 K1 R1 O1
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-borrows-from-two-sets

  - id: turn-twin-set-vanishes
    title:
      en: Both of two identical runs have to stay on the table
      ko: 똑같은 연속 두 개는 모두 테이블에 남아야 한다
    catches: matching two old sets with the same new one
    check_turn: {opened: true, table: R1 R2 R3 | R1 R2 R3, rack: R4 R5 R6 R7 K9, table_after: R1 R2 R3 | R4 R5 R6 R7}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-adds-to-one-of-twin-sets

  - id: turn-swaps-joker-for-table-tile
    title:
      en: A joker cannot buy a tile from the table
      ko: 조커를 내고 테이블의 타일을 가져올 수 없다
    catches: comparing the tables by what jokers stand for, not by their tiles
    check_turn: {opened: true, table: B7 B8 B9, rack: J B10 O2, table_after: B7 J B9 B10}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-extends-run-both-ways

  # What a rearrangement leaves behind
  - id: turn-leaves-pair-first
    title:
      en: A group of three has no tile to spare
      ko: 타일 세 개짜리 그룹에서는 타일을 그냥 가져올 수 없다
    clauses: ["0.2"]
    catches: checking only the sets that hold a played tile, or only the last set
    check_turn: {opened: true, table: R4 O4 B4, rack: B3 B5 B6 K11, table_after: R4 O4 | B3 B4 B5 B6}
    expect: {legal: false, reason: group-too-short}
    neighbour: turn-borrows-from-group
    example: true

  - id: turn-leaves-pair-in-middle
    title:
      en: Both halves of a split run need three tiles
      ko: 연속을 나누면 양쪽 모두 타일이 세 개 이상이어야 한다
    clauses: ["0.3"]
    catches: checking only the first and last sets, or not the size of what is left
    check_turn: {opened: true, table: K1 K2 K3 K4 K5 K6, rack: R4 B4 O9, table_after: K1 K2 K3 | K5 K6 | K4 R4 B4}
    expect: {legal: false, reason: run-too-short}
    neighbour: turn-borrows-from-middle-of-run

  - id: turn-leaves-single-tile-last
    title:
      en: A tile cannot be left by itself on the table
      ko: 타일 하나를 테이블에 따로 남겨 둘 수 없다
    catches: skipping the last set, or ignoring piles too small to be sets
    check_turn: {opened: true, table: B8 B9 B10, rack: B11 R2, table_after: B9 B10 B11 | B8}
    expect: {legal: false, reason: group-too-short}
    neighbour: turn-shifts-run

  - id: turn-leaves-gap-in-run
    title:
      en: A run that gives up its middle tile is no longer one run
      ko: 가운데 타일을 내준 연속은 더 이상 하나의 연속이 아니다
    clauses: ["0.3"]
    catches: assuming that what is left of a valid set is valid while it has three tiles
    check_turn: {opened: true, table: K1 K2 K3 K4 K5 K6 K7, rack: R4 B4 O9, table_after: K1 K2 K3 K5 K6 K7 | K4 R4 B4}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-borrows-from-middle-of-run

  - id: turn-trades-tiles-between-sets
    title:
      en: A set that keeps its size may still have been spoiled
      ko: 타일 수가 그대로인 세트도 잘못된 세트가 될 수 있다
    clauses: ["0.3"]
    catches: rechecking only sets whose size changed or that hold a played tile
    check_turn: {opened: true, table: B8 B9 B10 | K8 R8 O8, rack: B11 R2, table_after: K8 B9 B10 B11 | B8 R8 O8}
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: turn-shifts-run

  # Each kind of invalid set, in a turn
  - id: turn-lays-pair
    title:
      en: Two 7s cannot be laid to wait for a third
      ko: 세 번째 타일을 기다리며 7 두 개만 내려 둘 수 없다
    clauses: ["0.2"]
    catches: not checking the size of a new group
    check_turn: {opened: true, table: R1 R2 R3, rack: K7 B7 O2, table_after: R1 R2 R3 | K7 B7}
    expect: {legal: false, reason: group-too-short}
    neighbour: turn-lays-new-group

  - id: turn-lays-group-of-two-numbers
    title:
      en: A new group has to be of one number
      ko: 새 그룹은 숫자가 모두 같아야 한다
    clauses: ["0.2"]
    catches: not checking new sets, or comparing only their first and last numbers
    check_turn: {opened: true, table: R1 R2 R3, rack: K7 B8 O7 O2, table_after: R1 R2 R3 | K7 B8 O7}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: turn-lays-new-group

  - id: turn-adds-repeated-colour
    title:
      en: A group cannot be given a colour that it has
      ko: 그룹에 이미 있는 색을 또 붙일 수 없다
    clauses: ["0.2"]
    catches: checking only new sets, or comparing a colour only with the first or the neighbouring tile
    check_turn: {opened: true, table: K7 R7 B7, rack: R7 O2, table_after: K7 R7 B7 R7}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: turn-adds-fourth-colour

  - id: turn-adds-other-number-to-group
    title:
      en: The missing colour needs the group's number too
      ko: 그룹에 빠진 색이라도 숫자가 같아야 붙일 수 있다
    clauses: ["0.2"]
    catches: checking only the colour of a tile added to a group
    check_turn: {opened: true, table: K7 R7 B7, rack: O8 O2, table_after: K7 R7 B7 O8}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: turn-adds-fourth-colour

  - id: turn-adds-fifth-to-group
    title:
      en: A group of four is full
      ko: 타일 네 개짜리 그룹에는 더 붙일 수 없다
    clauses: ["0.2"]
    catches: checking only the number of a tile added to a group
    check_turn: {opened: true, table: K7 R7 B7 O7, rack: K7 O2, table_after: K7 R7 B7 O7 K7}
    expect: {legal: false, reason: group-too-long}
    neighbour: turn-adds-fourth-colour

  - id: turn-lays-run-with-early-gap
    title:
      en: A new run cannot skip a number after its first tile
      ko: 새 연속은 첫 타일 다음 숫자를 건너뛸 수 없다
    clauses: ["0.3"]
    catches: skipping the first set, or checking only a run's last pair
    check_turn: {opened: true, table: R1 R2 R3, rack: B3 B5 B6 O2, table_after: B3 B5 B6 | R1 R2 R3}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-lays-new-run

  - id: turn-adds-after-gap
    title:
      en: An 11 cannot be added straight after a 9
      ko: 9 바로 뒤에 11을 붙일 수 없다
    clauses: ["0.3"]
    catches: checking only the colour of a tile added to a run
    check_turn: {opened: true, table: B7 B8 B9, rack: B11 O2, table_after: B7 B8 B9 B11}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-extends-run-both-ways

  - id: turn-adds-other-colour-to-run
    title:
      en: The next number needs the run's colour too
      ko: 이어지는 숫자라도 색이 같아야 연속에 붙일 수 있다
    clauses: ["0.3"]
    catches: checking only the number of a tile added to a run
    check_turn: {opened: true, table: B7 B8 B9, rack: K10 O2, table_after: B7 B8 B9 K10}
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: turn-extends-run-both-ways

  - id: turn-adds-twin-without-splitting
    title:
      en: A second 6 fits only if the run is split
      ko: 두 번째 6은 연속을 나누어야만 들어간다
    clauses: ["0.3"]
    catches: dropping repeated numbers before checking, or splitting a pile for the player
    check_turn: {opened: true, table: R4 R5 R6 R7 R8, rack: R6 O2, table_after: R4 R5 R6 R6 R7 R8}
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-splits-run-with-twin

  # A crowded table
  - id: turn-crowded-table
    title:
      en: A chain of moves on a crowded table is legal if every set ends valid
      ko: 복잡한 테이블에서 여러 번 옮겨도 모든 세트가 올바르면 된다
    catches: limiting the sets or tiles on the table, or the sets that one turn may change
    check_turn:
      opened: true
      table: >-
        K1 R1 B1 | K1 R1 O1 | K2 K3 K4 | R2 R3 R4 | B2 B3 B4 | O2 O3 O4 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 |
        B6 B7 B8 | O6 O7 O8 | K9 R9 B9 | K10 R10 O10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 O13 | O9 O10 O11
      rack: O12 B5
      table_after: >-
        K1 R1 B1 | K1 R1 O1 | K2 R2 B2 | K3 R3 B3 | K4 R4 B4 | O2 O3 O4 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 |
        B6 B7 B8 | O6 O7 O8 | K9 R9 B9 | K10 R10 O10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 | O9 O10 O11 O12 O13
    expect: {legal: true}

  - id: turn-crowded-table-one-bad-set
    title:
      en: One set with a gap spoils the turn, here the last of many
      ko: 많은 세트 중 마지막 하나에만 숫자가 빠져도 턴은 인정되지 않는다
    catches: checking only the first sets of a large table
    check_turn:
      opened: true
      table: >-
        K1 R1 B1 | K1 R1 O1 | K2 K3 K4 | R2 R3 R4 | B2 B3 B4 | O2 O3 O4 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 |
        B6 B7 B8 | O6 O7 O8 | K9 R9 B9 | K10 R10 O10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 O13 | O9 O10 O11
      rack: O5 B5
      table_after: >-
        K1 R1 B1 | K1 R1 O1 | K2 R2 B2 | K3 R3 B3 | K4 R4 B4 | O2 O3 O4 O5 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 |
        B6 B7 B8 | O6 O7 O8 | K9 R9 B9 | K10 R10 O10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 | O9 O10 O11 O13
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-crowded-table

  - id: turn-crowded-table-one-tile-lost
    title:
      en: The orange 13 has to stay, however crowded the table
      ko: 테이블이 아무리 복잡해도 주홍 13은 남아 있어야 한다
    catches: tracking tiles in a bit mask or an array that is too small for the last of them
    check_turn:
      opened: true
      table: >-
        K1 R1 B1 | K1 R1 O1 | K2 K3 K4 | R2 R3 R4 | B2 B3 B4 | O2 O3 O4 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 |
        B6 B7 B8 | O6 O7 O8 | K9 R9 B9 | K10 R10 O10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 O13 | O9 O10 O11
      rack: O12 O5 B5
      table_after: >-
        K1 R1 B1 | K1 R1 O1 | K2 R2 B2 | K3 R3 B3 | K4 R4 B4 | O2 O3 O4 O5 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 |
        B6 B7 B8 | O6 O7 O8 | K9 R9 B9 | K10 R10 O10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 | O9 O10 O11 O12
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-crowded-table

  # In a game: what a play changes
  - id: turn-step-rearranges
    title:
      en: The rearranged table stands, and only the played tiles leave the rack
      ko: 조합한 테이블이 그대로 남고 내린 타일만 받침대에서 빠진다
    catches: adding the new sets to the old table, or removing the borrowed tile's twin from the rack
    step:
      players: [{rack: B3 B4 B5 K11}, {rack: K7}]
      table: R4 O4 K4 B4
      pool: O9 B12
      action: {type: play, table_after: R4 O4 K4 | B3 B4 B5}
    expect: {legal: true}

  - id: turn-step-lays-one-of-twins
    title:
      en: One orange 7 is laid, and the other stays on the rack
      ko: 주홍 7 하나를 내리면 다른 하나는 받침대에 남는다
    catches: removing every tile from the rack that equals a played one
    step:
      players: [{rack: O7 O7 O2}, {rack: K9}]
      table: K7 R7 B7
      pool: O9 B12
      action: {type: play, table_after: K7 R7 B7 O7}
    expect: {legal: true}

  - id: turn-step-lays-both-twins
    title:
      en: Both blue 7s are laid, and both leave the rack
      ko: 파랑 7 두 개를 내리면 둘 다 받침대에서 빠진다
    catches: removing one copy of each kind of played tile
    step:
      players: [{rack: B7 B7 O2}, {rack: K9}]
      table: K7 R7 O7 | B4 B5 B6
      pool: O9 B12
      action: {type: play, table_after: K7 R7 O7 B7 | B4 B5 B6 B7}
    expect: {legal: true}

  - id: turn-step-lays-twin-set
    title:
      en: A set laid beside its twin leaves both on the table
      ko: 똑같은 세트를 내리면 테이블에 두 세트가 모두 남는다
    catches: merging identical sets, or finding the played tiles by set difference
    step:
      players: [{rack: R1 R2 R3 K9}, {rack: K7}]
      table: R1 R2 R3
      pool: O9 B12
      action: {type: play, table_after: R1 R2 R3 | R1 R2 R3}
    expect: {legal: true}

  - id: turn-step-changes-own-rack-only
    title:
      en: The tile leaves the third seat's rack, and its twin stays with the first
      ko: 타일은 세 번째 게임자의 받침대에서 빠지고 첫 게임자의 똑같은 타일은 그대로이다
    catches: taking the played tile from the first rack that has one, or from every rack
    step:
      players: [{rack: O7 K1}, {rack: R9}, {rack: O7 O2}, {rack: B13}]
      turn: 2
      table: K7 R7 B7
      pool: O9 B12
      action: {type: play, table_after: K7 R7 B7 O7}
    expect: {legal: true}

  - id: turn-step-joins-two-runs
    title:
      en: Two runs joined by a play become one set
      ko: 타일을 내려 이은 연속 두 개는 한 세트가 된다
    catches: keeping an emptied set on the table, or refusing a run longer than five
    step:
      players: [{rack: K9 O2}, {rack: R7}]
      table: K6 K7 K8 | K10 K11 K12
      pool: O9 B12
      action: {type: play, table_after: K6 K7 K8 K9 K10 K11 K12}
    expect: {legal: true}

  # In a game: what is refused
  - id: turn-step-leaves-pair
    title:
      en: A play is refused when it leaves two tiles of a group behind
      ko: 그룹에 타일을 두 개만 남긴 턴은 인정되지 않는다
    clauses: ["0.2"]
    catches: checking only the sets that hold a played tile
    step:
      players: [{rack: B3 B5 K11}, {rack: K7}]
      table: R4 O4 B4
      pool: O9 B12
      action: {type: play, table_after: R4 O4 | B3 B4 B5}
    expect: {legal: false, reason: group-too-short}
    neighbour: turn-step-rearranges

  - id: turn-step-adds-repeated-colour
    title:
      en: A play is refused when it repeats a colour in a group
      ko: 그룹에 같은 색을 또 붙인 턴은 인정되지 않는다
    clauses: ["0.2"]
    catches: checking only new sets, or comparing a colour only with the first or the neighbouring tile
    step:
      players: [{rack: R7 O2}, {rack: K9}]
      table: K7 R7 B7
      pool: O9 B12
      action: {type: play, table_after: K7 R7 B7 R7}
    expect: {legal: false, reason: group-repeats-colour}
    neighbour: turn-step-lays-one-of-twins

  - id: turn-step-adds-other-number
    title:
      en: A play is refused when it adds an 8 to a group of 7s
      ko: 7 그룹에 8을 붙인 턴은 인정되지 않는다
    clauses: ["0.2"]
    catches: checking only the colours of a group
    step:
      players: [{rack: O8 O2}, {rack: K9}]
      table: K7 R7 B7
      pool: O9 B12
      action: {type: play, table_after: K7 R7 B7 O8}
    expect: {legal: false, reason: group-mixes-numbers}
    neighbour: turn-step-lays-one-of-twins

  - id: turn-step-takes-table-tile
    title:
      en: A play is refused when a table tile is missing after it
      ko: 테이블의 타일이 없어진 턴은 인정되지 않는다
    catches: checking only that the table grew or the rack shrank
    step:
      players: [{rack: B3 B5 B6 B7 K11}, {rack: K7}]
      table: R4 O4 K4 B4
      pool: O9 B12
      action: {type: play, table_after: R4 O4 K4 | B5 B6 B7}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-step-rearranges

  - id: turn-step-twin-set-vanishes
    title:
      en: A play is refused when one of two identical sets is missing after it
      ko: 똑같은 세트 두 개 중 하나가 없어진 턴은 인정되지 않는다
    catches: checking that each old tile is still there without counting its copies
    step:
      players: [{rack: B4 B5 B6 B7 K9}, {rack: K7}]
      table: R1 R2 R3 | R1 R2 R3
      pool: O9 B12
      action: {type: play, table_after: R1 R2 R3 | B4 B5 B6 B7}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-step-lays-twin-set

  - id: turn-step-lays-tile-of-others
    title:
      en: A tile on another rack or in the pool is not the player's to lay
      ko: 다른 받침대나 타일더미에 있는 타일은 내릴 수 없다
    catches: looking for the played tile on the wrong rack, or anywhere in the game
    step:
      players: [{rack: O7 K1}, {rack: R9}, {rack: O2 K11}, {rack: B13}]
      turn: 2
      table: K7 R7 B7
      pool: O7 B12
      action: {type: play, table_after: K7 R7 B7 O7}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-step-changes-own-rack-only

  - id: turn-step-lays-one-tile-twice
    title:
      en: A play is refused when it lays one blue 7 in two sets
      ko: 파랑 7 하나를 두 세트에 내린 턴은 인정되지 않는다
    catches: checking that a tile is on the rack without counting its copies
    step:
      players: [{rack: B7 O2 K11}, {rack: K9}]
      table: K7 R7 O7 | B4 B5 B6
      pool: O9 B12
      action: {type: play, table_after: K7 R7 O7 B7 | B4 B5 B6 B7}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-step-lays-both-twins

  - id: turn-step-shares-table-tile
    title:
      en: A play is refused when one table tile serves two sets
      ko: 테이블의 타일 하나를 두 세트에 쓴 턴은 인정되지 않는다
    catches: accepting any tile that was on the table, however often it is used
    step:
      players: [{rack: B3 B5 K11}, {rack: K7}]
      table: R4 O4 K4 B4
      pool: O9 B12
      action: {type: play, table_after: R4 O4 K4 B4 | B3 B4 B5}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-step-rearranges

  - id: turn-jumbles-an-old-run
    title:
      en: A run that keeps its tiles has to keep its order too
      ko: 타일이 그대로인 연속도 순서를 지켜야 한다
    catches: skipping every set whose tiles match an old one, while reading other runs as they lie
    check_turn: {opened: true, table: R4 R5 R6 | K9 B9 O9, rack: R9 O2, table_after: R5 R4 R6 | K9 B9 O9 R9}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: turn-borrows-from-group

  - id: turn-step-jumbles-an-old-run
    title:
      en: A run that keeps its tiles has to keep its order too
      ko: 타일이 그대로인 연속도 순서를 지켜야 한다
    catches: skipping every set whose tiles match an old one, while reading other runs as they lie
    step:
      players: [{rack: R9 O2}, {rack: K12}]
      table: R4 R5 R6 | K9 B9 O9
      pool: B11 R13
      action: {type: play, table_after: R5 R4 R6 | K9 B9 O9 R9}
    expect: {legal: false, reason: run-out-of-order}
    unless:
      - {run_order: any, expect: {legal: true}}
    neighbour: turn-step-rearranges

  - id: turn-takes-tile-whose-twin-is-held
    title:
      en: Holding one blue 7 does not let the player trade for the other
      ko: 파랑 7을 들고 있어도 다른 파랑 7을 바꿔 올 수 없다
    catches: comparing the tables by numbers alone, or checking only that the rack has no new kind of tile
    check_turn: {opened: true, table: R1 R2 R3 | K7 R7 B7, rack: O7 R4 B7, table_after: R1 R2 R3 R4 | K7 R7 O7}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-borrows-from-group

  - id: turn-step-takes-tile-whose-twin-is-held
    title:
      en: Holding one blue 7 does not let the player trade for the other
      ko: 파랑 7을 들고 있어도 다른 파랑 7을 바꿔 올 수 없다
    catches: comparing the tables by numbers alone, or checking only that the rack has no new kind of tile
    step:
      players: [{rack: O7 R4 B7}, {rack: K12}]
      table: R1 R2 R3 | K7 R7 B7
      pool: O9 B11
      action: {type: play, table_after: R1 R2 R3 R4 | K7 R7 O7}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-step-rearranges

  - id: turn-lays-one-of-twins
    title:
      en: A player who holds both orange 7s may lay just one
      ko: 주홍 7을 둘 다 들고 있을 때 하나만 내려놓아도 된다
    catches: taking a tile that is still on the rack for one that was not played
    check_turn: {opened: true, table: K7 R7 B7, rack: O7 O7 O2, table_after: K7 R7 B7 O7}
    expect: {legal: true}

  - id: turn-step-lays-joker-not-held
    title:
      en: A joker on the table does not give the player a second one to lay
      ko: 테이블에 조커가 있다고 조커를 하나 더 놓을 수는 없다
    catches: leaving jokers out when checking a play against the rack
    step:
      players: [{rack: K7 B7 O2}, {rack: K12}]
      table: R4 J R6
      pool: O9 B11
      action: {type: play, table_after: R4 J R6 | K7 B7 J}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-step-rearranges

  - id: turn-step-lays-one-joker-twice
    title:
      en: A play is refused when it lays one joker in two sets
      ko: 조커 하나를 두 세트에 놓는 것은 인정되지 않는다
    catches: checking that the rack has a joker without counting them
    step:
      players: [{rack: J O2}, {rack: K12}]
      table: R4 R5 R6 | K7 B7 O7
      pool: O9 B11
      action: {type: play, table_after: R4 R5 R6 J | K7 B7 O7 J}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-step-rearranges

  - id: turn-step-lays-look-alike
    title:
      en: Neither a black 7 nor a joker on the rack is the orange 7
      ko: 받침대의 검정 7도 조커도 주홍 7이 아니다
    catches: matching played tiles by number alone, or letting a joker pay for a missing one
    step:
      players: [{rack: K7 J O2}, {rack: K12}]
      table: K7 R7 B7
      pool: O9 B11
      action: {type: play, table_after: K7 R7 B7 O7}
    expect: {legal: false, reason: tile-not-held}
    neighbour: turn-step-rearranges

  - id: turn-step-swaps-joker-for-table-tile
    title:
      en: A play is refused when a joker takes the place of a tile that leaves the table
      ko: 조커를 놓고 그 자리의 타일을 가져가는 것은 인정되지 않는다
    catches: comparing the tables by what jokers stand for, not by their tiles
    step:
      players: [{rack: J B10 O2}, {rack: K12}]
      table: B7 B8 B9
      pool: O9 B11
      action: {type: play, table_after: B7 J B9 B10}
    expect: {legal: false, reason: table-tile-taken}
    neighbour: turn-step-rearranges

  - id: turn-step-spoils-set-of-same-size
    title:
      en: A play is refused when it spoils a set without changing its size
      ko: 타일 수는 그대로여도 세트를 망가뜨리는 것은 인정되지 않는다
    catches: rechecking only the sets whose size changed
    step:
      players: [{rack: R4 O2}, {rack: K12}]
      table: B8 B9 B10 | K8 R8 O8 | R1 R2 R3
      pool: O9 B11
      action: {type: play, table_after: K8 B9 B10 | B8 R8 O8 | R1 R2 R3 R4}
    expect: {legal: false, reason: run-mixes-colours}
    neighbour: turn-step-rearranges

  - id: turn-step-crowded-table
    title:
      en: A play may change five of thirteen sets
      ko: 한 턴에 열세 세트 중 다섯 세트를 바꿀 수 있다
    catches: limiting the sets on the table, or the sets that one play may change
    step:
      players: [{rack: O12 O2}, {rack: B1}]
      table: K2 K3 K4 | R2 R3 R4 | B2 B3 B4 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 | B6 B7 B8 | K9 R9 B9 | K10 R10 B10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 O13 | O9 O10 O11
      pool: K1 O4
      action:
        type: play
        table_after: K2 R2 B2 | K3 R3 B3 | K4 R4 B4 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 | B6 B7 B8 | K9 R9 B9 | K10 R10 B10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 | O9 O10 O11 O12 O13
    expect: {legal: true}

  - id: turn-step-crowded-table-one-bad-set
    title:
      en: A play is refused when the last of thirteen sets has a gap
      ko: 열세 세트 중 마지막 세트에 빈자리가 있는 것은 인정되지 않는다
    catches: checking only the first sets of a large table
    step:
      players: [{rack: O2 O7}, {rack: O12}]
      table: K2 K3 K4 | R2 R3 R4 | B2 B3 B4 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 | B6 B7 B8 | K9 R9 B9 | K10 R10 B10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 O13 | O9 O10 O11
      pool: B1 K1
      action:
        type: play
        table_after: K2 R2 B2 O2 | K3 R3 B3 | K4 R4 B4 | K5 R5 B5 | K6 K7 K8 | R6 R7 R8 | B6 B7 B8 | K9 R9 B9 | K10 R10 B10 | K11 R11 B11 | K12 R12 B12 | K13 R13 B13 | O9 O10 O11 O13
    expect: {legal: false, reason: run-not-consecutive}
    neighbour: turn-step-rearranges

  - id: turn-on-a-nearly-full-table
    title: {en: A table can hold nearly the whole box, ko: 테이블에는 거의 모든 타일이 놓일 수 있다}
    catches: a fixed limit on the number of sets or tiles on the table
    check_turn:
      opened: true
      table: >-
        K1 K2 K3 | K4 K5 K6 | K7 K8 K9 | K10 K11 K12 |
        R1 R2 R3 | R4 R5 R6 | R7 R8 R9 | R10 R11 R12 |
        B1 B2 B3 | B4 B5 B6 | B7 B8 B9 | B10 B11 B12 |
        O1 O2 O3 | O4 O5 O6 | O7 O8 O9 | O10 O11 O12 |
        K1 K2 K3 | K4 K5 K6 | K7 K8 K9 | K10 K11 K12 |
        R1 R2 R3 | R4 R5 R6 | R7 R8 R9 | R10 R11 R12 |
        B1 B2 B3 | B4 B5 B6 | B7 B8 B9 | B10 B11 B12 |
        O1 O2 O3 | O4 O5 O6 | O7 O8 O9 | O10 O11 O12 |
        K13 R13 B13
      rack: K13 R13 O13 B13
      table_after: >-
        K1 K2 K3 | K4 K5 K6 | K7 K8 K9 | K10 K11 K12 |
        R1 R2 R3 | R4 R5 R6 | R7 R8 R9 | R10 R11 R12 |
        B1 B2 B3 | B4 B5 B6 | B7 B8 B9 | B10 B11 B12 |
        O1 O2 O3 | O4 O5 O6 | O7 O8 O9 | O10 O11 O12 |
        K1 K2 K3 | K4 K5 K6 | K7 K8 K9 | K10 K11 K12 |
        R1 R2 R3 | R4 R5 R6 | R7 R8 R9 | R10 R11 R12 |
        B1 B2 B3 | B4 B5 B6 | B7 B8 B9 | B10 B11 B12 |
        O1 O2 O3 | O4 O5 O6 | O7 O8 O9 | O10 O11 O12 |
        K13 R13 B13 | K13 R13 O13
    expect: {legal: true}
