# The site's own phrases. What the rules say is in spec/.

# The rulebook's sections, and the source of a passage
section-0: {en: The basics, ko: 기본 규칙}
section-1: {en: Setting up, ko: 게임 준비}
section-2: {en: Playing, ko: 게임 진행}
section-3: {en: Jokers, ko: 조커}
section-4: {en: Penalties, ko: 벌칙}
section-5: {en: Other rules, ko: 그 밖의 규칙}
section-6: {en: Scoring, ko: 점수 계산}
source-rulebook: {en: Tournament rulebook, ko: 대회 규칙서}
source-assumed: {en: Taken for granted, ko: 규칙서가 전제하는 기본 규칙}
source-interpretation: {en: Our interpretation, ko: 이 프로젝트의 해석}
source-silent: {en: Not settled by the rulebook, ko: 규칙서가 정하지 않음}
source-boxed: {en: "Boxed rules, from summaries of the leaflet", ko: 제품 설명서 규칙(요약본 기준)}
legend-rulebook: {en: "What the rulebook says, in our words.", ko: 규칙서의 내용을 풀어 쓴 것입니다.}
legend-assumed: {en: What it expects you to know from the boxed game., ko: 누구나 안다고 보고 규칙서가 생략한 내용입니다.}
legend-interpretation: {en: Where it is silent. A referee may decide otherwise., ko: 규칙서에 없는 부분입니다. 심판의 판단은 다를 수 있습니다.}
clause: {en: "Clause {id}", ko: "{id}항"}
why: {en: "Why?", ko: 이유 보기}
official: {en: The rulebook's own example, ko: 규칙서에 실린 예}
official-numbers: {en: "The rulebook's example, with tiles of our own", ko: "규칙서에 실린 예 (타일은 이 프로젝트가 정함)"}
other-answers: {en: "The rulebook does not settle everything here, so an engine may give another answer.", ko: "규칙서가 정하지 않은 부분이 있으므로 엔진은 다른 답을 내도 됩니다."}
referee-may-differ: {en: "The rulebook does not settle everything here, so a referee may decide otherwise.", ko: 규칙서가 정하지 않은 부분이 있어 심판의 판단은 다를 수 있습니다.}
claims: {en: What a client claims, ko: 클라이언트가 알려 온 내용}
claims-turns: {en: True and false claims about a turn, ko: 사실대로 알린 턴과 거짓으로 알린 턴}
says-played: {en: Said to be played, ko: 내려놓았다고 알린 타일}
says-face: {en: "{tile} is said to be", ko: "{tile} 타일을 이렇게 알림"}
in-the-box: {en: Boxed rules, ko: 제품 설명서}
all-scenarios: {en: "All scenarios for {id} ({count})", ko: "{id}항의 사례 {count}개 모두 보기"}
show-examples: {en: Show the examples, ko: 예시 함께 보기}
try-it: {en: Try it, ko: 직접 해 보기}
details: {en: Details, ko: 자세히}

# Positions
player: {en: "Player {number}", ko: "{number}번 게임자"}
table: {en: Table, ko: 테이블}
table-after: {en: Table after, ko: 내려놓은 뒤}
for-points: {en: For the most points, ko: 점수가 가장 높은 방법}
table-as-it-lay: {en: As it lay, ko: 멈춘 상태}
table-that-stands: {en: What stays, ko: 정리한 뒤}
rack: {en: Rack, ko: 받침대}
rack-of: {en: "{player}'s rack", ko: "{player}의 받침대"}
pool: {en: Pool, ko: 타일더미}
move: {en: Move, ko: 이번 턴}
attempt: {en: Attempt, ko: 시도}
then: {en: Then, ko: 그다음}
draws: {en: Draws, ko: 가져옴}
takes-back: {en: Takes back, ko: 도로 거둠}
not-opened: {en: not opened, ko: 등록 전}
declined: {en: declined to open, ko: 등록 미룸}
play-has-begun: {en: play has begun, ko: 게임 시작 뒤}
more-tiles: {en: "and {count} more", ko: "외 {count}개"}
action-play: {en: "{player} lays tiles", ko: "{player}가 타일을 내려놓음"}
action-draw: {en: "{player} draws", ko: "{player}가 타일을 가져옴"}
action-pass: {en: "{player} passes", ko: "{player}가 턴을 넘김"}
action-timeout: {en: "Time is called on {player}", ko: "{player}에게 시간 초과 선언"}
after-seconds: {en: " after {seconds} s", ko: " ({seconds}초 경과)"}
now-opened: {en: "{player} has opened.", ko: "{player}가 등록을 마쳤습니다."}
now-declined_opening: {en: "{player} has declined to open.", ko: "{player}는 등록을 미룬 것으로 기록됩니다."}
next-turn: {en: "It is {player}'s turn.", ko: "{player}의 턴입니다."}
turns-left: {en: "Turns left: {count}.", ko: "{count}턴 남았습니다."}
picks-and-gets: {en: "picks {picks} and gets {gets}", ko: "{picks} 묶음을 고르고 {gets} 묶음을 받음"}
shuffles: {en: "Judged on a sample of {count} shuffles.", ko: "{count}번 섞은 결과로 판정합니다."}

# Verdicts
valid-set: {en: "A set, worth {value}", ko: "{value}점짜리 세트"}
not-a-set: {en: Not a set, ko: 세트 아님}
legal: {en: Allowed, ko: 인정}
opens: {en: Opens, ko: 등록 가능}
not-allowed: {en: Not allowed, ko: 인정 안 됨}
no-play: {en: No play, ko: 낼 수 있는 타일 없음}
lays-one: {en: "At best 1 tile", ko: 최대 1개}
lays: {en: "At best {count} tiles", ko: "최대 {count}개"}
points: {en: "Counts {count}", ko: "{count}점"}
wins: {en: "{players} wins", ko: "{players} 승리"}
share-the-win: {en: "{players} share the win", ko: "{players} 공동 승리"}
nobody-wins: {en: Nobody wins, ko: 승자 없음}
sheet-right: {en: "Sheet right, {players} first", ko: "맞는 점수표, 1위는 {players}"}
sheet-wrong: {en: The sheet is wrong, ko: 틀린 점수표}
starts: {en: "{players} starts", ko: "{players}부터 시작"}
draw-again: {en: "{players} draw again", ko: "{players} 다시 뽑기"}
dealt: {en: The deal, ko: 나눈 결과}
new-deal: {en: May ask for a new deal, ko: 다시 나누기 가능}
no-new-deal: {en: No new deal, ko: 다시 나누기 불가}
time-is-up: {en: Time is up, ko: 시간 초과}
statistical-test: {en: Many shuffles, ko: 반복 검사}

# Score sheets
total: {en: Total, ko: 합}
score: {en: Score, ko: 점수}
winner: {en: winner, ko: 승자}
game: {en: "Game {number}", ko: "{number}게임"}
sheet-wins: {en: Wins, ko: 승수}
sheet-points: {en: Total, ko: 총점}
sheet-ranks: {en: Rank, ko: 순위}

# Disputes, and the two profiles
also-allowed: {en: Another fair reading, ko: 이렇게 볼 수도 있음}
not-in-tournaments: {en: Not under the tournament rules, ko: 대회 규칙에서는 인정 안 됨}
in-full: {en: How exactly it is judged, ko: 정확한 판정 방법}
held-by: {en: Who holds it, ko: 이 해석을 따르는 곳}
reasons: {en: Why., ko: 이유.}
resting-scenarios: {en: "Scenarios that rest on this ({count})", ko: "이 해석에 따른 사례 {count}개"}
tournament: {en: Tournament, ko: 대회 규칙}
boxed: {en: Boxed, ko: 제품 설명서}
same-in-both: {en: The same in both, ko: 두 규칙에서 같은 것}
or-else: {en: "Our interpretation. Another fair reading is that {readings}.", ko: "이 프로젝트의 해석입니다. “{readings}”고 볼 수도 있습니다."}

# Scenarios
suite: {en: All scenarios, ko: 전체 사례}
whole-games: {en: Whole games, ko: 게임 한 판 따라가기}
bots: {en: Legal moves for bots, ko: 봇의 규칙 준수}
bot-openings: {en: Opening beside a table with sets, ko: 세트가 놓인 테이블에서 등록하기}
bot-later-turns: {en: Later turns of played games, ko: 실제 게임의 중반과 종반}
any-legal: {en: Any legal move is right, ko: 규칙에 맞으면 모두 정답}
one-legal-play: {en: One legal play, ko: 규칙에 맞게 내려놓은 예}
best-plays: {en: Best plays, ko: 가장 많이 내려놓기}
solver-adding: {en: Adding to the table, ko: 테이블에 붙이기}
solver-no-play: {en: Nothing to lay, ko: 낼 타일이 없는 경우}
solver-openings: {en: The best opening, ko: 가장 많이 내는 등록}
solver-points: {en: The most tiles or the most points, ko: 타일 개수와 점수}
solver-rack-jokers: {en: Jokers on the rack, ko: 받침대의 조커}
solver-rearranging: {en: Rearranging, ko: 숫자 조합}
solver-table-jokers: {en: Jokers on the table, ko: 테이블의 조커}
filed-elsewhere: {en: Other scenarios that test this clause, ko: 이 조항과 관련된 다른 사례}
neighbour: {en: Compare, ko: 비교할 사례}
under-other-rules: {en: Under other rules, ko: 규칙이 다를 때}
yaml-and-wire: {en: YAML and wire request, ko: YAML과 요청 메시지}
wire: {en: Wire request, ko: 요청 메시지}
catches: {en: Catches, ko: 잡아내는 실수(영어)}
request: {en: Request, ko: 요청}
reply: {en: A right reply, ko: 올바른 응답}
move-number: {en: "Move {number}", ko: "{number}번째 턴"}
refused-attempt: {en: Refused attempt, ko: 인정되지 않은 시도}
deal: {en: Deal, ko: 시작}
the-deal: {en: "The deal: each player has {count} tiles, and {player} starts", ko: "시작: 타일을 {count}개씩 받았고 {player}가 먼저 한다"}
previous: {en: Back, ko: 이전}
next: {en: Next, ko: 다음}
choose-step: {en: Step of the game, ko: 게임의 단계}

# Getting the kit
download-wheel: {en: Download the wheel, ko: 설치 파일 내려받기}

# Search
found-all: {en: "Found: {count}", ko: "{count}개를 찾았습니다."}
found-some: {en: "The first {shown} of {count}", ko: "{count}개 가운데 처음 {shown}개입니다."}
found-none: {en: Nothing was found., ko: 찾지 못했습니다.}
found-failed: {en: The search could not be loaded. Check the connection and reload the page., ko: 검색을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.}
show-all: {en: Show all, ko: 모두 보기}
case-id: {en: The id of a case, ko: 사례 ID}
retired: {en: Retired cases, ko: 이제 쓰지 않는 사례}
no-such-case: {en: No scenario has that in its id., ko: ID에 이 글자가 들어간 사례가 없습니다.}

# The playground
ask: {en: What to ask, ko: 판정할 내용}
ask-turn: {en: Judge a turn, ko: 턴 판정}
ask-set: {en: Judge a set, ko: 세트 판정}
ask-best: {en: Best play, ko: 가장 많이 내기}
profile: {en: Rules, ko: 적용할 규칙}
readings: {en: Interpretations, ko: 해석 바꾸기}
opened: {en: The player opened on an earlier turn, ko: 앞선 턴에 등록을 마쳤음}
field-tiles: {en: The set, ko: 세트}
field-table: {en: Table before the turn, ko: 턴을 시작할 때의 테이블}
field-rack: {en: Rack, ko: 받침대}
field-after: {en: Table after the turn, ko: 턴을 마친 뒤의 테이블}
tap-to-add: {en: Tap here to add tiles, ko: 여기를 눌러 타일을 넣으세요}
or-type: {en: or type them here, ko: 글자로 입력해도 됩니다}
rack-is-optional: {en: "If the rack is left empty, the player is taken to have held the new tiles.", ko: 받침대를 비워 두면 새로 놓인 타일을 가지고 있었던 것으로 봅니다.}
tray: {en: "Tiles: {field}", ko: "타일: {field}"}
undo: {en: Undo, ko: 되돌리기}
start-over: {en: Start the turn over, ko: 턴 처음으로}
holding: {en: "You hold {tile}. Choose its place.", ko: "{tile} 타일을 들었습니다. 놓을 자리를 고르세요."}
moved: {en: "Moved {tile}.", ko: "{tile} 타일을 옮겼습니다."}
moved-to-rack: {en: "Put {tile} on the rack.", ko: "{tile} 타일을 받침대에 올렸습니다."}
removed: {en: "Removed {tile}.", ko: "{tile} 타일을 지웠습니다."}
tile-in-set: {en: "{tile}, set {set}", ko: "{tile}, {set}번째 세트"}
tile-spent: {en: "{tile}, played", ko: "{tile}, 내려놓음"}
tile-taken: {en: "{tile}, taken from the table", ko: "{tile}, 테이블에서 가져옴"}
in-front-of: {en: "In front of {tile}, set {set}", ko: "{set}번째 세트의 {tile} 앞"}
add-at-end: {en: "Add at the end of set {set}", ko: "{set}번째 세트 끝에 넣기"}
put-at-end: {en: "Put at the end of set {set}", ko: "{set}번째 세트 끝에 놓기"}
add-to-rack: {en: Add to the rack, ko: 받침대에 넣기}
put-on-rack: {en: Put on the rack, ko: 받침대에 올리기}
add-in-front: {en: Add in front, ko: 앞에 넣기}
split: {en: Split here, ko: 세트 나누기}
remove: {en: Remove, ko: 지우기}
cancel: {en: Cancel, ko: 취소}
clear: {en: Clear, ko: 비우기}
keyboard: {en: Tiles to add, ko: 넣을 타일}
new-set: {en: New set, ko: 새 세트}
delete: {en: Delete, ko: 지우기}
done: {en: Done, ko: 완료}
copy-link: {en: Copy a link to this position, ko: 이 상황의 링크 복사}
copied: {en: Copied, ko: 복사했습니다}
loading: {en: Loading the referee. The first visit fetches about 13 MB., ko: 판정 프로그램을 불러오고 있습니다. 처음에는 약 13MB를 내려받습니다.}
load-failed: {en: The referee could not be run. Check the connection. Your tiles are kept., ko: 판정 프로그램을 실행하지 못했습니다. 연결을 확인해 주세요. 입력한 타일은 남아 있습니다.}
load-stalled: {en: The referee is slow to load. The connection may be lost. Your tiles are kept., ko: 판정 프로그램을 불러오는 데 오래 걸립니다. 연결이 끊겼을 수 있습니다. 입력한 타일은 남아 있습니다.}
retry: {en: Try again, ko: 다시 시도}
too-slow: {en: This position takes too long here. Try it with fewer tiles., ko: 계산이 너무 오래 걸립니다. 타일을 줄여서 다시 해 보세요.}
needs-script: {en: This page needs JavaScript., ko: 이 페이지를 쓰려면 JavaScript를 켜야 합니다.}
in-doubt: {en: "Players and right engines may differ here, so the kit holds nobody to this verdict.", ko: "이 경우는 사람마다, 엔진마다 판단이 갈릴 수 있어 이 판정을 강제하지 않습니다."}
doubt-far-replacement: {en: "The tile that frees the joker may end up away from the joker's old set, or never move.", ko: "조커를 빼내는 데 쓴 타일이 조커가 있던 세트와 떨어져 있거나 아예 움직이지 않았을 수 있습니다."}
doubt-other-kind: {en: "It depends on whether one tile with two jokers is a run or a group.", ko: "타일 하나와 조커 둘을 연속으로 보느냐 그룹으로 보느냐에 달려 있습니다."}
doubt-same-tile: {en: "A joker leaves its set to stand for the same tile elsewhere, and nothing takes its place.", ko: "조커가 세트를 떠나 다른 곳에서 같은 타일을 대신하는데, 그 자리에 넣은 타일이 없습니다."}
doubt-no-new-set: {en: "A freed joker goes into a set that may not count as a new one.", ko: "빼낸 조커를 넣은 세트가 새 세트가 아닐 수 있습니다."}
doubt-tidied: {en: "The opening changes the order of tiles or sets that were on the table.", ko: "등록하면서 테이블에 있던 타일이나 세트의 순서를 바꿨습니다."}
under-reading: {en: "On the reading that {reading}:", ko: "“{reading}”고 해석하면:"}
under-tournament: {en: "Under the tournament rules:", ko: "대회 규칙에서는:"}
under-boxed: {en: "Under the boxed rules:", ko: "제품 설명서 규칙에서는:"}
field-is-empty: {en: "Add some tiles to “{field}”.", ko: "“{field}”에 타일을 넣어 주세요."}
nothing-moved: {en: Now play the turn. No tile has moved yet., ko: 이제 타일을 옮겨 보세요. 아직 움직인 타일이 없습니다.}
too-long: {en: "“{field}” is longer than the limit of {limit} characters.", ko: "“{field}”에는 {limit}자까지만 넣을 수 있습니다."}
not-a-tile:
  en: "{word} in “{field}” is not a tile. Write K (black), R (red), B (blue) or O (orange) and a number from 1 to 13, or J for a joker."
  ko: "“{field}”에 타일이 아닌 것이 있습니다: {word}. K(검정), R(빨강), B(파랑), O(주홍) 뒤에 1부터 13까지의 숫자를 쓰고, 조커는 J로 쓰세요."
unclear-sets:
  en: "{word} in “{field}” could be one set or several. Write | between sets, and only spaces between the tiles of a set."
  ko: "“{field}”에 한 세트인지 여러 세트인지 알 수 없는 곳이 있습니다: {word}. 세트 사이에는 |를 쓰고, 한 세트 안에서는 띄어쓰기만 하세요."
several-sets:
  en: "“{field}” holds more than one set: {word}. To judge them together, choose “Judge a turn”."
  ko: "“{field}”에 세트가 둘 이상 있습니다: {word}. 함께 판정하려면 “턴 판정”을 고르세요."
too-many: {en: "There are {count} of {tile} here, and the box has only two.", ko: "{tile} 타일이 {count}개 있습니다. 상자에는 두 개뿐입니다."}
bad-table: {en: "The table must hold valid sets before the turn. {reason}", ko: "턴을 시작할 때의 테이블에는 올바른 세트만 있어야 합니다. {reason}"}
