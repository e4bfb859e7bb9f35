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
    title: {en: Which tile is drawn, ko: 타일을 가져오는 순서}
    says:
      - when: {draw_order: stacks}
        en: tiles are drawn in the order of the stacks
        ko: 묶음이 놓인 순서대로 가져온다
      - when: {draw_order: any}
        en: any tile in the pool may be drawn
        ko: 타일더미에서 아무 타일이나 가져온다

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
        en: a timeout puts an unfinished table back as it was
        ko: 시간이 지나면 미완성 테이블을 원래대로 되돌린다
      - when: {timeout_table: always-restore}
        en: a timeout puts the table back as it was, even after a legal play
        ko: 시간이 지나면 규칙에 맞는 테이블도 원래대로 되돌린다

  - option: timeout_tiles
    clauses: ["4.3"]
    title: {en: Tiles drawn for a timeout, ko: 시간 초과 벌칙 타일}
    says:
      - unless: {timeout_tiles: [0, 1]}
        en: "a timeout costs {timeout_tiles} tiles"
        ko: "시간을 넘기면 타일 {timeout_tiles}개를 가져온다"
      - when: {timeout_tiles: 1}
        en: a timeout costs 1 tile
        ko: 시간을 넘기면 타일 1개를 가져온다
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
        ko: 승수가 먼저이고 승수가 같으면 총점으로 순위를 정한다
      - when: {ranking: points}
        en: players rank by points alone
        ko: 총점만으로 순위를 정한다

  - option: rack_size
    clauses: ["1.4", "1.3"]
    title: {en: Tiles dealt, ko: 처음에 받는 타일}
    says:
      - unless: {rack_size: 1}
        en: "each player is dealt {rack_size} tiles"
        ko: "타일을 {rack_size}개씩 받는다"
      - when: {rack_size: 1}
        en: each player is dealt 1 tile
        ko: 타일을 1개씩 받는다

  - option: box_jokers
    clauses: ["0.1"]
    title: {en: Jokers in the box, ko: 상자에 든 조커}
    says:
      - when: {box_jokers: 2}
        en: the box has two jokers
        ko: 조커는 두 개이다
      - when: {box_jokers: 1}
        en: the box has one joker
        ko: 조커는 한 개이다
      - when: {box_jokers: 0}
        en: the box has no jokers
        ko: 조커를 쓰지 않는다

  - option: after_thirteen
    clauses: ["5.3"]
    title: {en: After 13 in a run, ko: 연속에서 13 다음}
    says:
      - when: {after_thirteen: nothing}
        en: nothing may follow 13 in a run
        ko: 연속은 13에서 끝난다
      - when: {after_thirteen: one}
        en: a run may end with 13 and then 1
        ko: 13 뒤에 1을 놓아 연속을 끝낼 수 있다

  - option: two_jokers
    clauses: ["3.2"]
    title: {en: Both jokers in one set, ko: 한 세트에 든 조커 두 개}
    says:
      - when: {two_jokers: allowed}
        en: any set may hold both jokers
        ko: 어느 세트에나 조커 두 개를 함께 쓸 수 있다
      - when: {two_jokers: need-two-tiles}
        en: a set with both jokers needs two numbered tiles
        ko: 조커 두 개를 쓴 세트에는 숫자 타일이 둘 이상 있어야 한다
      - when: {two_jokers: apart-in-runs}
        en: both jokers may share only a run, and not side by side
        ko: 조커 두 개는 연속에만, 서로 떨어뜨려서 쓸 수 있다
      - when: {two_jokers: never}
        en: no set may hold both jokers
        ko: 한 세트에 조커는 하나만 쓴다

  - option: opening_sets
    clauses: ["2.1e"]
    title: {en: Sets that count towards the opening, ko: 등록 점수에 들어가는 세트}
    says:
      - when: {opening_sets: any}
        en: the sets of an opening are added up
        ko: 등록할 때 내려놓은 세트의 점수를 모두 더한다
      - when: {opening_sets: one}
        en: one set alone must reach the opening points
        ko: 세트 하나만으로 등록 점수를 채워야 한다

  - option: opening_joker
    clauses: ["2.1d", "3.1"]
    title: {en: A joker in the opening, ko: 등록에 쓴 조커}
    says:
      - when: {opening_joker: its-tile}
        en: a joker is worth the tile that it stands for
        ko: 조커는 대신하는 타일의 숫자로 센다
      - when: {opening_joker: zero}
        en: a joker counts 0 in an opening and in a set's value
        ko: 조커는 등록과 세트의 점수에서 0점으로 센다
      - when: {opening_joker: barred}
        en: an opening may not hold a joker
        ko: 등록에는 조커를 쓸 수 없다

  - option: winner_score
    clauses: ["6.1", "5.2", "6.3"]
    title: {en: The winner's score, ko: 승자의 점수}
    says:
      - when: {winner_score: losses}
        en: the winner gains what the others lose
        ko: 승자는 나머지 게임자가 잃은 만큼 얻는다
      - when: {winner_score: zero}
        en: the winner scores 0
        ko: 승자는 0점이다
      - when: {winner_score: own-rack}
        en: the winner loses their own rack's total like everyone else
        ko: 승자도 다른 사람처럼 자기 받침대의 합만큼 잃는다

  - option: empty_pool_charge
    clauses: ["5.2"]
    title: {en: What a loser pays on an empty pool, ko: 타일더미가 바닥났을 때 패자가 잃는 점수}
    says:
      - when: {empty_pool_charge: difference}
        en: a loser on an empty pool pays the difference from the winner's rack
        ko: 타일더미가 바닥나면 패자는 승자와의 차이만큼 점수를 잃는다
      - when: {empty_pool_charge: whole-rack}
        en: a loser on an empty pool pays for the whole rack
        ko: 타일더미가 바닥나도 패자는 받침대의 합만큼 점수를 잃는다
