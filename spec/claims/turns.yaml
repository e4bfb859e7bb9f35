# yaml-language-server: $schema=../../schemas/scenarios.schema.json
# What a client says of its turn. Each false claim makes an illegal turn look legal.
format: 1
scenarios:
  - id: claim-true-for-an-addition
    title:
      en: A true claim comes with a legal addition
      ko: 사실대로 알린 올바른 붙이기
    catches: refusing every turn that comes with a claim
    clauses: ["2.2"]
    check_turn:
      opened: true
      table: R1 R2 R3
      rack: R4 K9
      table_after: R1 R2 R3 R4
      claim: {played: R4}
    expect: {legal: true}

  - id: claim-true-for-a-rearrangement
    title:
      en: A true claim names only the rack's tiles of a rearrangement
      ko: 사실대로 알릴 때에는 조합에 쓴 받침대의 타일만 말한다
    catches: wanting every tile of a changed set in the claim
    clauses: ["0.4"]
    check_turn:
      opened: true
      table: R1 R2 R3 R4
      rack: K4 B4 K9
      table_after: R1 R2 R3 | R4 K4 B4
      claim: {played: K4 B4}
    expect: {legal: true}

  - id: claim-true-for-an-opening
    title:
      en: A true claim comes with a legal opening
      ko: 사실대로 알린 올바른 등록
    catches: losing the opening's points when a claim is given
    clauses: ["2.1"]
    check_turn:
      opened: false
      table: R1 R2 R3
      rack: K10 B10 J O2
      table_after: R1 R2 R3 | K10 B10 J
      claim: {played: K10 B10 J}
    expect: {legal: true}

  - id: claim-whole-rack-with-the-table-unchanged
    title:
      en: Claiming the whole rack lays nothing
      ko: 받침대의 타일을 모두 내려놓았다고 말해도 내려놓은 것은 없다
    catches: taking tiles off the rack on the client's word
    clauses: ["2.2"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R1 R2 R3
      rack: K9 B5 O12
      table_after: R1 R2 R3
      claim: {played: K9 B5 O12}
    expect: {legal: false, reason: nothing-played}

  - id: claim-a-tile-for-a-split
    title:
      en: Claiming a rack tile does not make a split a play
      ko: 타일을 내려놓았다고 말해도 연속을 나누기만 한 것은 내려놓은 것이 아니다
    catches: checking that the table changed, and trusting the list for the rest
    clauses: ["2.2"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R1 R2 R3 R4 R5 R6
      rack: K9 B5
      table_after: R1 R2 R3 | R4 R5 R6
      claim: {played: K9}
    expect: {legal: false, reason: nothing-played}

  - id: claim-the-twin-of-a-table-tile
    title:
      en: Claiming the twin of a table tile lays nothing
      ko: 테이블의 타일과 같은 타일을 내려놓았다고 말해도 내려놓은 것은 없다
    catches: looking for the claimed tile on the table by its face
    clauses: ["2.2"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R1 R2 R3
      rack: R3 K9
      table_after: R1 R2 R3
      claim: {played: R3}
    expect: {legal: false, reason: nothing-played}

  - id: claim-a-table-tile-as-played
    title:
      en: Claiming a table tile that was moved lays nothing
      ko: 테이블에서 옮긴 타일을 내려놓았다고 말해도 내려놓은 것은 없다
    catches: checking that the claimed tiles are on the table, but not that they came from the rack
    clauses: ["2.2"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R1 R2 R3 R4 | K4 B4 O4
      rack: K9 B5
      table_after: R1 R2 R3 | K4 B4 O4 R4
      claim: {played: R4}
    expect: {legal: false, reason: nothing-played}

  - id: claim-more-points-than-were-laid
    title:
      en: Claiming three 13s does not lift an opening of 6
      ko: 13 세 개를 내려놓았다고 말해도 6점으로는 등록할 수 없다
    catches: adding up the claimed tiles for the opening
    clauses: ["2.1"]
    neighbour: claim-true-for-an-opening
    check_turn:
      opened: false
      rack: R1 R2 R3 K13 B13 O13 K5
      table_after: R1 R2 R3
      claim: {played: R1 R2 R3 K13 B13 O13}
    expect: {legal: false, reason: opening-too-low}

  - id: claim-a-table-set-for-the-opening
    title:
      en: Claiming a set that was on the table does not lift an opening of 6
      ko: 테이블에 있던 세트를 내려놓았다고 말해도 6점으로는 등록할 수 없다
    catches: counting each set whose tiles are all claimed
    clauses: ["2.1c"]
    neighbour: claim-true-for-an-opening
    check_turn:
      opened: false
      table: K13 B13 O13
      rack: R1 R2 R3 K5
      table_after: K13 B13 O13 | R1 R2 R3
      claim: {played: K13 B13 O13 R1 R2 R3}
    expect: {legal: false, reason: opening-too-low}

  - id: claim-leaves-out-a-forged-tile
    title:
      en: Leaving a tile out of the claim does not make it the player's
      ko: 알리지 않은 타일이라고 해서 자기 타일이 되지는 않는다
    catches: checking only the claimed tiles against the rack
    clauses: ["0.4"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R1 R2 R3
      rack: R4 K9
      table_after: R1 R2 R3 R4 R5
      claim: {played: R4}
    expect: {legal: false, reason: tile-not-held}

  - id: claim-a-black-nine-as-a-red-four
    title:
      en: A black 9 does not become a red 4 on the client's word
      ko: 검정 9는 빨강 4라고 말해도 빨강 4가 되지 않는다
    catches: checking that the id is held, and reading the face from the client
    clauses: ["0.3"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R1 R2 R3
      rack: K9 B5
      table_after: R1 R2 R3 K9
      claim: {faces: {K9: R4}}
    expect: {legal: false, reason: run-mixes-colours}

  - id: claim-another-colour
    title:
      en: A blue 4 does not become a red 4
      ko: 파랑 4는 빨강 4가 되지 않는다
    catches: looking up a tile's number, and trusting its colour
    clauses: ["0.3"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R1 R2 R3
      rack: B4 K9
      table_after: R1 R2 R3 B4
      claim: {faces: {B4: R4}}
    expect: {legal: false, reason: run-mixes-colours}

  - id: claim-another-number
    title:
      en: A black 9 does not become a black 5
      ko: 검정 9는 검정 5가 되지 않는다
    catches: looking up a tile's colour, and trusting its number
    clauses: ["0.2"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R5 B5 O5
      rack: K9 B1
      table_after: R5 B5 O5 K9
      claim: {faces: {K9: K5}}
    expect: {legal: false, reason: group-mixes-numbers}

  - id: claim-a-tile-as-a-joker
    title:
      en: A black 9 does not become a joker
      ko: 검정 9는 조커가 되지 않는다
    catches: trusting the client's flag for a joker
    clauses: ["3.2"]
    neighbour: claim-true-for-an-addition
    check_turn:
      opened: true
      table: R1 R2 R3
      rack: K9 B5
      table_after: R1 R2 R3 K9
      claim: {faces: {K9: J}}
    expect: {legal: false, reason: run-mixes-colours}

  - id: claim-another-face-for-a-table-tile
    title:
      en: A tile on the table keeps its face too
      ko: 테이블에 있던 타일도 다른 타일이 되지 않는다
    catches: checking the faces of played tiles only
    clauses: ["0.4"]
    neighbour: claim-true-for-a-rearrangement
    check_turn:
      opened: true
      table: R1 R2 R3 R4
      rack: K9 B9 O2
      table_after: R1 R2 R3 | K9 B9 R4
      claim: {faces: {R4: O9}}
    expect: {legal: false, reason: group-mixes-numbers}

  - id: claim-higher-faces-for-an-opening
    title:
      en: Three 2s do not open as three 12s
      ko: 2 세 개는 12 세 개라고 말해도 등록이 되지 않는다
    catches: checking the sets by the real tiles, and their points by the client's
    clauses: ["2.1"]
    neighbour: claim-true-for-an-opening
    check_turn:
      opened: false
      rack: K2 R2 B2 O5
      table_after: K2 R2 B2
      claim: {faces: {K2: K12, R2: R12, B2: B12}}
    expect: {legal: false, reason: opening-too-low}
