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
