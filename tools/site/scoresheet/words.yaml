# The score sheet's phrases.

# The page
title: {en: Title (optional), ko: 제목(선택)}
players: {en: Players, ko: 게임자}
setup: {en: Players and rules, ko: 게임자와 규칙}
add-player: {en: Add a player, ko: 게임자 추가}
remove-player: {en: "Remove {player}", ko: "{player} 빼기"}
let-leave: {en: "{player} leaves the match", ko: "{player} 다음 게임부터 빼기"}
has-left: {en: "{player} sits out from the next game. The games so far stand.", ko: "{player} 님은 다음 게임부터 빠집니다. 지금까지의 게임은 그대로입니다."}
bring-back: {en: "Bring {player} back", ko: "{player} 다시 넣기"}
add-game: {en: Add a game, ko: 게임 추가}
undo: {en: Undo, ko: 되돌리기}
redo: {en: Redo, ko: 다시 실행}
share: {en: Copy the link, ko: 링크 복사}
print: {en: Print, ko: 인쇄}
save: {en: Save as CSV, ko: CSV로 저장}
open: {en: Open a CSV, ko: CSV 열기}
new: {en: New sheet, ko: 새 점수표}
earlier: {en: Other sheets on this device, ko: 이 기기에 있는 다른 점수표}
forget: {en: Delete, ko: 삭제}
forget-sure: {en: "Delete this sheet and its history? That cannot be undone.\n\n{sheet}", ko: "이 점수표와 변경 기록을 삭제할까요? 되돌릴 수 없습니다.\n\n{sheet}"}
game-count: {en: "games: {count}", ko: "게임 {count}개"}
loading: {en: Loading the scores. You can enter games meanwhile., ko: 계산 프로그램을 불러오고 있습니다. 그동안 게임을 적어도 됩니다.}
load-stalled: {en: The scores are slow to load. The connection may be lost. Your entries are kept., ko: 계산 프로그램을 불러오는 데 오래 걸립니다. 연결이 끊겼을 수 있습니다. 적은 내용은 남아 있습니다.}
load-failed: {en: The scores could not be loaded. Check the connection. Your entries are kept., ko: 계산 프로그램을 불러오지 못했습니다. 연결을 확인해 주세요. 적은 내용은 남아 있습니다.}
save-waits: {en: The file will be saved once the scores have loaded. You can copy the link meanwhile., ko: 계산 프로그램을 불러온 뒤에 파일을 저장합니다. 그동안 링크를 복사해 둘 수 있습니다.}
open-waits: {en: The file will be opened once the scores have loaded., ko: 계산 프로그램을 불러온 뒤에 파일을 엽니다.}
saved: {en: "Downloading {file}.", ko: "{file} 파일을 내려받습니다."}
not-saved: {en: "The file was not saved. Try again, or copy the link.", ko: 파일을 저장하지 못했습니다. 다시 시도하거나 링크를 복사해 두세요.}
not-read: {en: "The file was not opened. Check the connection, and open it again.", ko: 파일을 열지 못했습니다. 연결을 확인하고 다시 열어 주세요.}
offline-ready: {en: Ready for use without a network., ko: 이제 인터넷이 끊겨도 쓸 수 있습니다.}
link-copied: {en: The link is copied. It holds the sheet as it is now., ko: 링크를 복사했습니다. 링크에는 지금까지 적은 내용이 들어 있습니다.}
copy-by-hand: {en: Copy the address from the address bar. It holds the whole sheet., ko: 주소창의 주소를 복사하세요. 주소에 점수표 전체가 들어 있습니다.}
not-kept: {en: "This sheet is not stored: the browser's storage is full or turned off. Keep its link, or save it as CSV.", ko: 브라우저 저장 공간이 가득 찼거나 꺼져 있어 이 점수표를 보관하지 못했습니다. 링크를 복사해 두거나 CSV로 저장하세요.}
too-long: {en: "Only the first {limit} characters were kept.", ko: "앞의 {limit}자만 남겼습니다."}
no-seat: {en: "A sheet holds {limit} players, counting those who left. Start a new sheet for another.", ko: "점수표 한 장에는 빠진 사람을 포함해 {limit}명까지 적을 수 있습니다. 새 점수표를 시작하세요."}
close: {en: Close the message, ko: 알림 닫기}
full: {en: "This page holds {limit} games. Start a new sheet for more.", ko: "점수표 한 장에는 {limit}게임까지 적을 수 있습니다. 새 점수표를 시작하세요."}
too-big: {en: The file is larger than the limit of 1 MiB., ko: 파일이 제한 크기인 1MiB보다 큽니다.}
not-opened-file: {en: "The file was not opened. Line {line}: {cause}.", ko: "파일을 열지 못했습니다. {line}번째 줄: {cause}."}
opened-file: {en: The file is open as a new sheet., ko: 파일을 새 점수표로 열었습니다.}
skipped: {en: "No game was found on these lines: {lines}.", ko: "다음 줄에는 게임이 없어 건너뛰었습니다: {lines}."}
spare: {en: "These columns are not taken for players, and not checked: {columns}.", ko: "다음 열은 게임자로 보지 않았고 검산하지도 않았습니다: {columns}."}

# Links
bad-link: {en: "This link is damaged, or comes from a newer version of the site. No sheet was opened. Ask for the link again.", ko: 링크가 손상되었거나 더 새로운 버전에서 만든 것이어서 점수표를 열지 못했습니다. 링크를 다시 받아 주세요.}
older-link: {en: "That address held an older version of this match. This is the newest.", ko: 그 주소에는 이 경기의 예전 내용이 들어 있어 최신 점수표를 열었습니다.}
open-copy: {en: Open the older one as a copy, ko: 예전 내용을 사본으로 열기}
newer-link: {en: "The link brought newer changes to this match. Undo returns to what this device had.", ko: 링크에 담긴 새 변경 내용을 반영했습니다. ‘되돌리기’를 누르면 이 기기에 있던 내용으로 돌아갑니다.}
diverged-link: {en: "This match was changed both in the link and on this device. Both versions are kept, and this is the link's.", ko: 이 경기는 링크와 이 기기에서 따로 바뀌었습니다. 둘 다 보관했으며 지금 보이는 것은 링크의 내용입니다.}
two-versions: {en: "This match was changed in two places, and both versions are kept.", ko: 이 경기는 두 곳에서 따로 바뀌어 두 점수표를 모두 보관하고 있습니다.}
added-later: {en: "The sheet changed in another tab meanwhile, so this is game {number}.", ko: "그사이 다른 탭에서 점수표가 바뀌어 {number}게임으로 추가했습니다."}
open-other: {en: Open the other version, ko: 다른 쪽 열기}

# The history. Browsers store these keys, so keep them.
history: {en: History of this sheet, ko: 이 점수표의 변경 기록}
restore: {en: Restore, ko: 복원}
shown: {en: Shown, ko: 현재}
undone: {en: "Undone: {change}", ko: "되돌렸습니다: {change}"}
redone: {en: "Redone: {change}", ko: "다시 실행했습니다: {change}"}
change-new: {en: Sheet started, ko: 점수표 시작}
change-link: {en: Opened from a link, ko: 링크에서 가져옴}
change-file: {en: Opened from a file, ko: 파일에서 가져옴}
change-copy: {en: Copied from an older version, ko: 예전 내용에서 복사함}
change-upgrade: {en: Stored before sheets had dates, ko: 날짜를 기록하기 전에 보관함}
change-restore: {en: Earlier version restored, ko: 예전 내용 복원}
change-name: {en: "Name set to “{text}”", ko: "이름 입력 “{text}”"}
change-title: {en: "Title set to “{text}”", ko: "제목 입력 “{text}”"}
change-rules: {en: Rules changed, ko: 규칙 변경}
change-add-player: {en: Player added, ko: 게임자 추가}
change-remove-player: {en: "{player} removed", ko: "{player} 삭제"}
change-leave: {en: "{player} left", ko: "{player} 빠짐"}
change-return: {en: "{player} came back", ko: "{player} 다시 참가"}
change-add-game: {en: "Game {number} added", ko: "{number}게임 추가"}
change-edit-game: {en: "Game {number} changed", ko: "{number}게임 수정"}
change-remove-game: {en: "Game {number} removed", ko: "{number}게임 삭제"}

# Entering a game
how: {en: "Choose a player, then tap or type what is left on the rack.", ko: 게임자를 고른 뒤 받침대에 남은 타일을 누르세요.}
mark-out: {en: Went out, ko: 루미큐브!}
mark-unopened: {en: Never opened, ko: 등록 못 함}
mark-declined: {en: Declined to open, ko: 일부러 등록 안 함}
mark-absent: {en: Did not play, ko: 불참}
keys-for: {en: "Keys for {player}", ko: "{player} 입력 버튼"}
entry: {en: What the keys enter, ko: 입력 방법}
by-tiles: {en: Each tile, ko: 타일 하나씩}
by-total: {en: A total, ko: 합계로}
joker: {en: Joker, ko: 조커}
erase: {en: Delete the last, ko: 하나 지우기}
sign: {en: Change the sign of a finished score, ko: 계산된 점수의 부호 바꾸기}
next-player: {en: Next player, ko: 다음 사람}
remove-game: {en: Remove the game, ko: 이 게임 삭제}
finish: {en: Done, ko: 완료}
nothing: {en: empty, ko: 비어 있음}

# The scores
edit: {en: Edit, ko: 고치기}
edit-game: {en: "Edit {game}", ko: "{game} 고치기"}
scores: {en: Scores, ko: 점수}
by-rules: {en: "{profile} rules", ko: "{profile} 기준"}
standings: {en: Standings, ko: 순위}
rank: {en: "{rank}.", ko: "{rank}위"}
played: {en: "played {played} of {games}", ko: "{games}게임 중 {played}게임 참가"}
missed-games: {en: "A missed game counts as no win and no points. The rulebook is silent on this.", ko: 불참한 게임은 승수와 점수를 0으로 칩니다. 규칙서에는 없는 내용입니다.}
not-scored: {en: Not scored yet, ko: 아직 계산하지 않음}
one-win: {en: 1 win, ko: 1승}
win-count: {en: "{count} wins", ko: "{count}승"}
point-count: {en: "{points} pts", ko: "{points}점"}
sums-to-zero: {en: "Adds up to zero:", ko: "합이 0입니다:"}
pool-ran-out: {en: "Nobody went out, so the pool ran out.", ko: 타일을 모두 내려놓은 사람이 없어 타일더미가 바닥난 것으로 계산합니다.}
by-lowest_tie: {en: A tie is open to interpretation., ko: 동점 처리는 해석이 갈립니다.}
by-unopened_at_empty_pool: {en: The penalty is open to interpretation., ko: 미등록 벌점은 해석이 갈립니다.}
not-counted: {en: Not counted, ko: 집계 제외}
left-out: {en: "Games that are not counted: {count}.", ko: "집계에서 빠진 게임이 {count}개 있습니다."}
no-game-yet: {en: No game yet., ko: 아직 적은 게임이 없습니다.}

# The Korean of rummispec.sheets.phrases, which has the English.
went-out: {ko: "루미큐브: {sum}"}
lowest-rack: {ko: "가장 작은 합 {total}: {sum}"}
rack: {ko: "{sum}"}
rack-total: {ko: "타일 합 {total}"}
unopened: {ko: "등록 못 함: {sum}"}
declined: {ko: "일부러 등록 안 함: {sum}"}
nobody-opened: {ko: 아무도 등록하지 않음}
as-written: {ko: 적은 그대로}
absent: {ko: 불참}
no-names: {ko: "게임자 이름이 적힌 줄이 없습니다. 첫 줄을 “게임,가,나,다”처럼 적으세요"}
no-games: {ko: 이름 아래에 게임이 없습니다}
no-labels: {ko: 첫 열은 게임 번호를 적는 곳입니다. 맨 위에 “게임”이라고 쓰고 번호를 매기세요}
turned-round: {ko: 게임이 가로로 놓여 있습니다. 이름을 가로로 적고 한 줄에 한 게임씩 적으세요}
player-count: {ko: "게임자는 {fewest}~{most}명이어야 하는데 이 줄에는 {count}명이 있습니다"}
two-tables: {ko: 표 두 개가 나란히 있습니다. 표마다 파일을 따로 만드세요}
other-names: {ko: "다른 표가 시작되는 것으로 보입니다. 그 표는 파일을 따로 만드세요. 자리를 바꿨다면 “게임” 뒤에 같은 이름을 한 번씩 적고, 메모라면 첫 칸에 “메모”라고 쓰세요"}
unclear-row: {ko: "점수가 적혀 있는데 첫 칸(“{cell}”)만으로는 무슨 줄인지 알 수 없습니다. 첫 칸에 게임 번호나 합계, 승수, 순위, 메모 중 하나를 쓰세요"}
unclear-column: {ko: "“{cell}” 열이 게임자인지 알 수 없습니다. 아니라면 맨 위에 “메모”라고 쓰세요. 게임자라면 게임 번호 오른쪽에 두고, 성을 붙이는 등 항목 이름과 다르게 적으세요"}
one-cell: {ko: 게임 전체가 한 칸에 들어 있습니다. 다른 줄처럼 게임자마다 칸을 나누세요}
two-rules: {ko: 규칙이 두 줄에 서로 다르게 적혀 있습니다. 하나만 남기세요}
stray-rules: {ko: "규칙은 “규칙,boxed”처럼 한 줄에 따로 적으세요"}
unknown-profile: {ko: "알 수 없는 규칙입니다: “{cell}”. 다음 중 하나를 적으세요: {known}"}
unknown-reading: {ko: "이 규칙에 없는 해석입니다: “{cell}”"}
too-large: {ko: "점수표는 {rows}줄, {columns}열까지만 읽습니다"}
formula: {ko: "결과가 없는 수식입니다: “{cell}”. 값을 직접 적거나 스프레드시트에서 다시 저장하세요"}
other-rules: {ko: "점수표에 다른 규칙이 적혀 있어 {lines}번째 줄의 합계는 검산하지 않았습니다."}
after-a-fault: {ko: "위쪽 게임에 잘못이 있어 {lines}번째 줄의 합계는 검산하지 않았습니다."}
above-the-games: {ko: "{lines}번째 줄의 합계는 검산하지 않았습니다. 합계는 게임 아래에 적으세요."}
no-result: {ko: "파일에 결과가 없어 {lines}번째 줄의 수식은 검산하지 않았습니다."}
sum-of-racks: {ko: "{lines}번째 줄의 합계는 받침대 값을 더한 것이어서 점수로 검산하지 않았습니다."}
too-many-games: {ko: "점수표에는 {limit}게임까지만 적을 수 있습니다"}
long-cell: {ko: "한 칸에는 {limit}자까지만 적을 수 있습니다"}
newer-format: {ko: "형식 번호가 {cell}인 점수표입니다. 이 버전은 형식 {format}만 읽습니다"}
nameless: {ko: "이름이 없는 열에 적힌 값이 있습니다: “{cell}”"}
empty-cell: {ko: "아직 적지 않았습니다. 남은 타일이나 합계를 넣거나, 루미큐브·미등록 여부를 표시하세요"}
bad-cell: {ko: "읽을 수 없는 값입니다: “{cell}”. 타일(1~13, 조커는 J), 합계, 루미큐브, 미등록, 고의 미등록, 불참 중 하나를 적으세요"}
bad-total: {ko: "숫자가 아닙니다: “{cell}”"}
mixed-row: {ko: "부호가 붙은 칸이 있어 계산된 점수로 읽는데, 이 칸은 점수가 아닙니다: “{cell}”"}
rack-needed: {ko: 이 규칙에서는 이 게임자의 받침대도 계산합니다. 남은 타일이나 합계도 넣으세요}
two-out: {ko: 타일을 모두 내려놓는 사람은 한 명뿐입니다}
out-with-tiles: {ko: 타일을 모두 내려놓은 사람에게 남은 타일이 적혀 있습니다}
absent-with-tiles: {ko: 불참한 사람에게 타일이나 점수가 적혀 있습니다}
too-few-played: {ko: "한 게임에는 {fewest}명 이상이 참가해야 합니다"}
unopened-without-tiles: {ko: 등록하지 않은 사람에게는 타일이 남아 있어야 합니다}
too-many-jokers: {ko: "조커가 {count}개 적혀 있습니다. 상자에는 {most}개뿐입니다"}
too-many-tiles: {ko: "숫자 {number} 타일이 {count}개 적혀 있습니다. 상자에는 {most}개뿐입니다"}
more-than-the-box: {ko: "받침대의 합이 {total}점입니다. 상자의 타일을 모두 더해도 {most}점입니다"}
scores-do-not-balance: {ko: "점수를 모두 더하면 0점이 아니라 {total}점입니다(6.3항)"}
winner-below-zero: {ko: 승자에게 마이너스 점수가 적혀 있습니다(6.3항)}
winner-above-zero: {ko: 이 규칙에는 플러스 점수가 없는데 승자에게 적혀 있습니다(6.3항)}
loser-above-zero: {ko: 이기지 않은 사람에게 플러스 점수가 적혀 있습니다(6.3항)}
wrong-points: {ko: "총점이 {written}점으로 적혀 있는데 계산하면 {right}점입니다(6.2항)"}
wrong-wins: {ko: "승수가 {written}승으로 적혀 있는데 계산하면 {right}승입니다(6.2항)"}
wrong-ranks: {ko: "순위가 {written}위로 적혀 있는데 계산하면 {right}위입니다(6.2항)"}
