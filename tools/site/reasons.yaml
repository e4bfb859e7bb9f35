# The reference engine's refusals in Korean, by reason code. English comes from the engine, unless it is given here.
too-many-jokers: {ko: "{tiles}에는 상자에 든 것보다 많은 조커가 있습니다."}
group-too-short: {ko: "{tiles}에는 타일이 모자랍니다. 세 개 이상이어야 합니다."}
group-too-long: {ko: "{tiles}에는 타일이 너무 많습니다. 그룹은 네 개까지입니다."}
group-mixes-numbers: {ko: "{tiles}의 타일은 숫자가 모두 같지도, 색이 모두 같지도 않습니다."}
group-repeats-colour: {ko: "{tiles}에는 같은 색이 두 번 들어 있습니다."}
jokers-together: {ko: "이 규칙에서는 조커 두 개를 {tiles}처럼 함께 쓸 수 없습니다."}
run-too-short: {ko: "{tiles}에는 타일이 모자랍니다. 세 개 이상이어야 합니다."}
run-mixes-colours: {ko: "{tiles}의 타일은 색이 모두 같지도, 숫자가 모두 같지도 않습니다."}
run-not-consecutive: {ko: "{tiles}의 숫자가 차례로 이어지지 않습니다."}
run-out-of-order: {ko: "{tiles}의 타일이 낮은 숫자부터 놓여 있지 않습니다."}
run-past-the-end: {ko: "{tiles}의 숫자가 13을 넘어가거나 1보다 앞에서 시작합니다."}
tile-not-held: {ko: "받침대에 없던 {tiles} 타일이 테이블에 놓였습니다."}
table-tile-taken: {ko: "테이블에 있던 {tiles} 타일이 없어졌습니다."}
nothing-played: {ko: 받침대에서 내려놓은 타일이 없습니다.}
opening-too-low: {ko: "등록하려면 {needed}점이 필요한데 {points}점뿐입니다."}
opening-ends-turn: {ko: 등록하면 턴이 끝나므로 아직 다른 세트에 타일을 붙일 수 없습니다.}
opening-rearranges: {ko: 숫자 조합은 등록한 다음 턴부터 할 수 있습니다.}
opening-uses-table: {ko: "{needed}점이 필요한데 자신의 타일로만 된 세트는 {points}점입니다."}
opening-set-too-low: {ko: "한 세트로 {needed}점이 필요한데 가장 높은 세트가 {points}점입니다."}
opening-has-joker: {ko: 이 규칙에서는 등록에 조커를 쓸 수 없습니다.}
joker-taken: {ko: 테이블에 있던 조커가 없어졌습니다.}
joker-not-replaced: {ko: 조커를 옮기면서 그 자리에 맞는 타일을 넣지 않았습니다.}
opening-moves-joker: {ko: 등록하기 전에는 테이블의 조커를 옮길 수 없습니다.}
not-your-turn: {en: "It is {player}'s turn.", ko: "지금은 {player}의 턴입니다."}
too-late: {ko: "제한 시간 {limit}초가 지났습니다."}
time-not-up: {ko: "제한 시간 {limit}초가 아직 지나지 않았습니다."}
game-over: {ko: 이미 끝난 게임입니다.}
pool-empty: {ko: 가져올 타일이 남아 있지 않습니다.}
pool-not-empty: {ko: 타일더미가 바닥난 뒤에만 그냥 턴을 넘길 수 있습니다.}
scores-do-not-balance: {ko: "{game}번째 게임의 점수를 더하면 0점이 아니라 {total}점입니다."}
winner-below-zero: {ko: "{game}번째 게임의 승자에게 마이너스 점수가 적혀 있습니다."}
winner-above-zero: {ko: "이 규칙에는 플러스 점수가 없는데 {game}번째 게임의 승자에게 적혀 있습니다."}
loser-above-zero: {ko: "{game}번째 게임의 패자에게 플러스 점수가 적혀 있습니다."}
