# yaml-language-server: $schema=../schemas/parameters.schema.json
format: 1
parameters:
  - option: opening_points
    clauses: ["2.1"]
    title: {en: Points needed to open, ko: 등록에 필요한 점수}
    says:
      - en: "an opening needs {opening_points} points"
        ko: "등록하려면 {opening_points}점이 필요하다"

  - option: opening_turn
    clauses: ["2.1a", "2.1b", "3.4"]
    title: {en: The turn of the opening, ko: 등록하는 턴}
    says:
      - when: {opening_turn: ends}
        en: the opening ends the turn
        ko: 등록하면 턴이 끝난다
      - when: {opening_turn: continues}
        en: a player may use the table in the turn of the opening
        ko: 등록한 턴에 테이블의 타일도 쓸 수 있다

  - option: pass_stacks
    clauses: ["1.3", "1.4"]
    title: {en: Who gets the picked stacks, ko: 고른 묶음을 받는 사람}
    says:
      - when: {pass_stacks: true}
        en: picked stacks go to the player on the left
        ko: 고른 묶음은 왼쪽 게임자에게 준다
      - when: {pass_stacks: false}
        en: players keep the stacks that they pick
        ko: 고른 묶음은 자신이 가진다

  - option: draw_order
    clauses: ["2.3"]
    title: {en: Which tile is drawn, ko: 타일을 가져가는 순서}
    says:
      - when: {draw_order: stacks}
        en: tiles are drawn in the order of the stacks
        ko: 묶음이 놓인 순서대로 가져간다
      - when: {draw_order: any}
        en: any tile in the pool may be drawn
        ko: 타일더미에서 아무 타일이나 가져간다

  - option: turn_seconds
    clauses: ["2.4", "4.3"]
    title: {en: Time for a turn, ko: 턴 제한 시간}
    says:
      - en: "a turn lasts {turn_seconds} seconds"
        ko: "한 턴은 {turn_seconds}초이다"

  - option: timeout_table
    clauses: ["4.3"]
    title: {en: The table after a timeout, ko: 시간 초과 뒤의 테이블}
    says:
      - when: {timeout_table: keep-finished}
        en: finished sets stay on the table after a timeout
        ko: 시간이 지나도 완성한 세트는 테이블에 남는다
      - when: {timeout_table: restore}
        en: a timeout puts the table back as it was
        ko: 시간이 지나면 테이블을 원래대로 되돌린다

  - option: timeout_tiles
    clauses: ["4.3"]
    title: {en: Tiles drawn for a timeout, ko: 시간 초과 벌칙 타일}
    says:
      - unless: {timeout_tiles: [0, 1]}
        en: "a timeout costs {timeout_tiles} tiles"
        ko: "시간을 넘기면 타일 {timeout_tiles}개를 가져간다"
      - when: {timeout_tiles: 1}
        en: a timeout costs 1 tile
        ko: 시간을 넘기면 타일 1개를 가져간다
      - when: {timeout_tiles: 0}
        en: a timeout costs no tiles
        ko: 시간을 넘겨도 벌칙 타일이 없다

  - option: joker_penalty
    clauses: ["4.2"]
    title: {en: A joker left on the rack, ko: 받침대에 남은 조커}
    says:
      - en: "a joker costs {joker_penalty}"
        ko: "조커 하나의 벌점은 {joker_penalty}점이다"

  - option: never_opened_penalty
    clauses: ["4.1"]
    title: {en: Never opening, ko: 끝까지 등록하지 못한 경우}
    says:
      - unless: {never_opened_penalty: null}
        en: "never opening costs {never_opened_penalty}"
        ko: "끝까지 등록하지 못하면 벌점 {never_opened_penalty}점이다"
      - when: {never_opened_penalty: null}
        en: a player who never opened pays for the rack
        ko: 등록하지 못했어도 받침대의 타일로 벌점을 센다

  - option: declined_opening_penalty
    clauses: ["4.1"]
    title: {en: Choosing not to open, ko: 일부러 등록하지 않은 경우}
    says:
      - unless: {declined_opening_penalty: null}
        en: "choosing not to open costs {declined_opening_penalty}"
        ko: "일부러 등록하지 않으면 벌점 {declined_opening_penalty}점이다"
      - when: {declined_opening_penalty: null}
        en: choosing not to open costs the same as being unable to
        ko: 일부러 등록하지 않아도 등록하지 못한 경우와 벌점이 같다

  - option: empty_pool
    clauses: ["5.2"]
    title: {en: When the pool runs out, ko: 타일더미가 바닥났을 때}
    says:
      - when: {empty_pool: one-round}
        en: everyone has one more turn once the pool is empty
        ko: 타일더미가 바닥나면 모두 한 턴씩만 더 한다
      - when: {empty_pool: until-all-pass}
        en: play on an empty pool goes on until everyone passes
        ko: 타일더미가 바닥나도 모두가 턴을 넘길 때까지 계속한다

  - option: redeal_pairs
    clauses: ["5.1"]
    title: {en: Asking for a new deal, ko: 다시 나누기 요구}
    says:
      - unless: {redeal_pairs: [null, 1]}
        en: "{redeal_pairs} doubles earn a new deal"
        ko: "더블이 {redeal_pairs}쌍이면 다시 나누자고 할 수 있다"
      - when: {redeal_pairs: 1}
        en: 1 double earns a new deal
        ko: 더블이 1쌍이면 다시 나누자고 할 수 있다
      - when: {redeal_pairs: null}
        en: no rack earns a new deal
        ko: 어떤 타일을 받아도 다시 나누지 않는다

  - option: ranking
    clauses: ["6.2"]
    title: {en: Who takes the match, ko: 최종 순위}
    says:
      - when: {ranking: wins-then-points}
        en: players rank by wins and then by points
        ko: 승수가 먼저이고 승수가 같으면 점수로 순위를 정한다
      - when: {ranking: points}
        en: players rank by points alone
        ko: 점수만으로 순위를 정한다
