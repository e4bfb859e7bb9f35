# What players might type, under the ids of the questions on the page that answer it. A model wrote these without sight of
# the site, and they are model-labelled. The search was tuned on `tuned`. `fresh` gives the manual's figure: never tune on it.

tuned:
  en:
    adding rearranging:
      - "are the sets i put down mine or can anybody use them"
    after-opening:
      - "just put down my 30 can i keep going and add to others"
      - "she opened and then started moving everything in the same turn"
      - "can i tag one on the end in the same go as breaking in"
    after-opening rearranging:
      - "when am i allowed to start moving tiles around"
    before-opening:
      - "I haven't come out yet. May I add my 9 to my husband's row?"
      - "borrow a tile from the table to reach 30"
      - "everyone else is down except me can i use their tiles"
    box:
      - "whats supposed to be in the box i think we lost some"
      - "how many smileys should there be"
    cannot-open:
      - "been picking up forever and still cant start"
    cannot-open opening:
      - "i have 29 so close can i go down"
    cannot-play:
      - "do you keep picking until you can play"
      - "cant go now what"
      - "nothing fits anywhere"
      - "how many do i pick up if im stuck"
    checking:
      - "scores dont add up to zero"
    clock-start:
      - "who starts the clock"
      - "how do people know my turn is over"
    clock-start time-limit:
      - "does thinking count in the 40 secs"
    dealing:
      - "just opened the box what do we do first"
      - "do i keep the ones i picked or pass them on"
      - "why are we making little piles of 7"
      - "what do we do with all the spare ones after dealing"
      - "how do you deal"
    direction:
      - "which way round the table"
      - "whos next, left or right"
    drawn-tile:
      - "I picked up the exact one I need, can I put it straight down?"
      - "drew a joker do i have to wait to use it"
    drawn-tile turn:
      - "can i draw first and then decide what to play"
    empty-pool:
      - "pile is gone and nobody finished who wins"
      - "i took the very last tile do i get another go"
      - "no tiles left to pick up"
      - "cant play and nothing to draw"
      - "pool empty, fewest tiles wins or lowest total"
      - "we ran out of tiles do we reshuffle"
      - "last tile just got taken how many more turns"
      - "nobody can move and the bag is empty"
    empty-pool-score:
      - "how to score when no one got rid of everything"
    failed-move:
      - "messed up the table and cant remember how it was"
      - "tried a big move and it didnt work is there a punishment"
    failed-move timeout:
      - "when do you have to pick up 3"
      - "how many penalty tiles"
      - "couldnt make it work do i take my tiles back"
    first-draw:
      - "we both picked a 12 to see who starts"
      - "pulled a joker when picking who begins"
    group:
      - "five of a kind"
      - "two blue 8s and a red 8 is that ok"
      - "theres already a black 10 in the tens can i add mine"
    group run smallest-set:
      - "what tiles go together"
      - "whats the diffrence between a run and a group"
    group smallest-set:
      - "same number diffrent colours how many do i need"
    holding-back:
      - "do i have to play if i can"
      - "take a tile just because i want more"
      - "He's hoarding tiles he could play. Is that cheating?"
    idle-timeout:
      - "Player made no move and time expired. One tile or three?"
    joker:
      - "what does the face tile do"
      - "does a red joker have to be red"
      - "can the wild be anything i want"
      - "do i have to announce what my joker is"
      - "joker rules pls"
    joker-before-opening:
      - "can i grab the wild before ive opened"
      - "can i swap for a joker and use it as part of my first 30"
    joker-penalty:
      - "stuck with jocker at the end"
      - "is the joker 30 or 50 against you"
      - "caught holding both jokers"
    keeping-a-joker:
      - "swapped the joker can i keep it for next go"
      - "do i need two of my own tiles to go with the joker i took"
      - "took the joker but have nowhere to put it"
      - "freed joker new set or can it go anywhere"
      - "put the joker back in my hand"
    last-joker:
      - "joker as my last tile"
    leaving:
      - "one person has to leave halfway what about their tiles"
    leftovers:
      - "can you leave two on their own after moving stuff"
      - "can i take from a set of three if i fix it after"
    leftovers rearranging:
      - "theres four 7s down can i steal one"
      - "can i pinch the end tile off a long row"
      - "add to one end and take from the other"
      - "what does the board have to look like when im done"
    leftovers table-to-rack:
      - "one tile left over after rearanging can it go on my rack"
    legal-at-timeout timeout:
      - "Tile was in the player's hand as time expired, does it count?"
    lowest-tie:
      - "no tiles to draw and we both have 12 points left"
    many-tiles:
      - "is there a max you can put down at once"
      - "can i do a new set and add on to one in the same go"
      - "can i put down three sets in one turn"
    match-length:
      - "how many rounds do you play"
      - "do we play to a certain score"
    match-winner:
      - "two players level on wins tiebreak"
      - "i won more games but she has more points"
      - "who is the overall champ after several games"
      - "same number of wins and same points"
    never-opened:
      - "why did i get minus 200"
      - "never got to put anything down whats my score"
      - "game ended before i got my 30"
    never-opened waiting:
      - "he had 30 all along and never laid it, what does he lose"
    new-deal:
      - "i got loads of the same tiles twice can i ask for a redeal"
      - "three identical pairs on my rack before we've begun"
      - "my starting hand is terrible can we restart"
    next-game:
      - "does the winner start the next game"
    noticed-later:
      - "found a wrong set on the table from ages ago"
      - "dad opened with 28 and nobody noticed til later"
    one-after-thirteen:
      - "Is the 1 worth more like an ace?"
      - "does 1 come after 13"
      - "13 1 2"
      - "can numbers loop round"
      - "joker before a 1"
    one-after-thirteen run:
      - "is 1 2 3 allowed"
    one-tile:
      - "do i need 30 every time"
      - "ok to lay just one tile"
      - "im already in can i lay three 2s now"
    only-moving:
      - "does just moving things count as a turn"
    only-moving rearranging:
      - "do i have to use one of my own when i move stuff"
    opening:
      - "9 10 11 enough to open?"
      - "how many points to get on the board"
      - "what does inital meld mean"
      - "exactly 30 enough or has to be over"
      - "does everyone need 30 or only the first person"
      - "whats the thirty rule"
      - "three 9s enough to come out?"
      - "what do i need before i can put anything down"
    opening smallest-set:
      - "do the opening tiles have to match or just add to 30"
    opening-with-joker:
      - "can i use the smiley to get my 30"
      - "how much is the joker worth for opening"
      - "10 10 wild to start"
      - "does a wild count as zero toward the 30"
    other-rules:
      - "are competition rules different from the leaflet in the box"
    out-of-turn:
      - "someone played out of turn"
      - "we skipped someone by mistake"
      - "next player drew before i was finished"
    passing:
      - "do you throw one away like in rummy"
      - "can i just skip without taking anything"
      - "can we trade tiles with each other"
    passing which-tile:
      - "dont like the tile i got can i put it back"
    players:
      - "can 5 of us play"
      - "does it work with only two people"
    rearranging:
      - "how much of the board am i allowed to shuffle around"
      - "turn three runs into groups"
      - "My grandson pulls the whole table apart every turn. Is that really allowed?"
    rearranging splitting:
      - "can i break up other peoples sets"
    referee:
      - "who decides if we cant agree on a rule"
      - "can i look at my phone during a tournament game"
    replacement:
      - "black 5 blue 5 joker which 5 do i need to swap it"
      - "does the tile replacing the joker have to come from my rack"
    run:
      - "does 2 4 6 count if they're all orange"
      - "red 5 blue 6 black 7"
      - "blue 4 5 5 6"
      - "do numbers in a row all need the same color"
      - "orange 11 orange 12 red 13"
    run-length:
      - "how long can a straight be"
      - "is seven in a row too many"
    run-order:
      - "can a row go from high to low"
    scoring:
      - "what does the winner get"
      - "do the tiles i played give me points"
      - "how do we add up at the end"
      - "count the tiles or the numbers on them"
      - "are 11 12 13 worth ten like picture cards"
      - "do losers get negative points"
      - "is a high score good or bad"
      - "what do my leftovers cost me"
      - "does the winner get everyone elses points"
    secrets:
      - "Are we allowed to help Grandma with her move?"
      - "my brother looked at my tiles"
      - "do i have to say how many tiles i have left"
      - "knocked my rack over and everyone saw"
      - "keeping tiles in your lap"
      - "do you have to warn people when ur on your last tile"
    set-with-a-joker:
      - "can you split a row that has a joker in it"
      - "adding on to a run with a joker in"
      - "is a set locked once theres a joker in it"
    set-with-a-joker taking-a-joker:
      - "can i slide the joker to the other end so its a different number"
    several-sets:
      - "can my 30 be two different lots"
      - "three 4s plus 5 6 7 does that get me in"
      - "15 this turn and 15 next turn"
    smallest-set:
      - "can i put down a pair"
      - "smallest thing you can lay"
      - "can i lay 2 now and add the third later"
    splitting:
      - "i have a red 6 and the table has red 4 5 6 7 8 can i split it"
      - "take a tile from the middle of a run"
      - "push two rows together"
      - "cut a long run in half"
    starting-tiles:
      - "how many tiles do we each get"
      - "is it 13 or 14 to start with"
      - "3 players do we get more tiles each"
    stray-tile:
      - "found a tile on the floor mid game"
    table-to-rack:
      - "can i take one off the table and save it for later"
      - "can i swap my tile for a normal one on the table and keep it"
    take-back:
      - "can i take back a move"
      - "if i touch a tile do i have to play it"
    taking-a-joker:
      - "how do i get a joker off the table"
      - "joker on the end of 4 in a row can i just take it"
      - "i have the real tile the joker is pretending to be"
      - "can someone steal the joker i just played"
    the-call:
      - "do i have to shout rummikub"
      - "forgot to say rummikub did i still win"
    time-limit:
      - "how long do you get per turn"
      - "my wife takes forever is there a limit"
      - "what do i set the timer to"
    timeout:
      - "timer went off while i was still moving things"
      - "ran out of time do the ones that fit get to stay"
      - "buzzer went and two of my tiles still dont fit"
      - "what happens if you go over time"
    turn:
      - "what can i do on my go"
      - "pick up after playing too?"
      - "do you refill your rack to 14"
    twin-sets:
      - "can i make the same set thats already on the table"
    two-jokers:
      - "both jokers in one set"
      - "two wilds and one number is that a set"
    waiting:
      - "can i wait to open even tho i have the points"
      - "must i open as soon as i can"
    which-tile:
      - "can i take from any pile i like"
      - "Grandpa keeps fishing from the back of the stacks, is that allowed?"
    who-starts:
      - "who gos first"
      - "youngest starts or highest tile"
      - "does the tile i drew to see who's first go back in"
    winning:
      - "how do you win"
      - "mum is out do the rest of us carry on"
      - "got rid of all my tiles now what"
      - "does everyone get one last turn after someone finishes"
      - "Player went out but one set on the table is illegal"
    wrong-count:
      - "picked up two by accident"
  ko:
    adding rearranging:
      - "내가 깐거 남이 막 가져다 쓰는데 반칙 아님?"
    after-opening:
      - "등록하자마자 바로 붙이기"
      - "30 내고 같은 차례에 바닥꺼 옮겨도 되나요"
      - "등록한 턴에 남의 줄에 하나만 더 붙이면 안돼요?"
    after-opening rearranging:
      - "바닥패는 언제부터 건드릴 수 있어요"
    before-opening:
      - "아직 30 못냈는데 남의거에 붙여도 돼?"
      - "바닥에 있는 패 합쳐서 30 채우기"
      - "등록도 안했으면서 깔린거 만지는데"
    before-opening cannot-open:
      - "등록 못한사람은 뭐할수있음"
    box:
      - "블럭 전부 몇개"
      - "조커 원래 몇개 들어있어요"
    cannot-open:
      - "계속 30이 안돼서 먹기만 하는데 이게 맞아?"
    cannot-play:
      - "못내면 몇장 먹어"
      - "낼게 없을때"
      - "나올때까지 계속 뽑는거야?"
      - "맞는게 하나도 없으면 어떻게 합니까"
    cannot-play drawn-tile:
      - "하나 가져오면 내 차례 끝이에요?"
    checking:
      - "점수 맞게 적었는지 검산"
    clock-start:
      - "타이머 언제 눌러요"
    dealing:
      - "루미큐브 첨 해보는데 세팅 어떻게 함"
      - "나눠주고 남은 패는 어디다 둬"
      - "내가 고른 패를 왜 옆사람 줘요?"
      - "몇개씩 쌓아놓는거야"
      - "패 돌리는 방법"
    direction:
      - "순서 왼쪽으로 돌아요 오른쪽으로 돌아요"
    drawn-tile:
      - "방금 먹은거 바로 내도 돼?"
    empty-pool:
      - "가져올 패가 다 떨어졌어요"
      - "아무도 못털면 누가 이김"
      - "마지막 패 가져간 뒤에 몇바퀴 더 돌아요"
      - "먹을게 없는데 낼것도 없어"
      - "뒤집힌 패 다 쓰면 무승부인가요"
      - "쌓아둔거 다 없어지면 바로 끝이야?"
      - "막장 가져간 사람도 한번 더 해요?"
    empty-pool-score:
      - "타일 소진으로 종료시 승자 점수"
    failed-move:
      - "원래 어떻게 놓여있었는지 기억이 안나요"
      - "이리저리 옮기다 실패하면 벌칙 있어?"
      - "하다가 안돼서 원래대로 돌려놨는데 그래도 먹어야돼?"
      - "다 헤집어놓고 복구 못하면"
      - "틀리면 한개 먹어 세개 먹어"
    failed-move timeout:
      - "3장 먹는건 언제야"
    first-draw:
      - "선 뽑을때 조커 나오면"
      - "먼저할 사람 뽑는데 같은 숫자 나옴"
    group:
      - "빨7 빨7 파7"
      - "같은숫자 몇개까지 붙일수있어요"
      - "8이 네개 깔렸는데 하나 더 놔도 되나요"
      - "숫자 같으면 색은 다 달라야 돼요?"
      - "같은 숫자 세개인데 검정이 두개예요"
    group run smallest-set:
      - "그룹이 뭐고 연속이 뭐야"
      - "짝 맞추는 법"
      - "어떤 모양이어야 낼수있어"
    holding-back:
      - "낼 거 있는데 안내고 먹어도 되나요"
      - "놓을 수 있으면 무조건 놔야 하나요"
      - "모았다가 한방에 내려고 계속 먹기만 해도 됨?"
    idle-timeout:
      - "아무것도 안하고 40초 지나면 몇개 가져가나요"
    joker:
      - "얼굴 그려진 건 뭐예요"
      - "검은 조커는 검은색만 되나요"
      - "조커 아무 숫자나 다 돼?"
      - "스마일 패 어떻게 써요"
    joker-before-opening:
      - "등록 전인데 조커자리 숫자 갖고있어요 바꿔도 돼요?"
      - "바닥 조커 가져와서 등록"
    joker-penalty:
      - "죠커 들고 끝나면 몇점"
      - "조커 두개 다 못쓰고 졌어"
      - "조커 벌점 30점이에요 50점이에요"
    keeping-a-joker:
      - "내가 낸 조커 도로 가져오기"
      - "빼온 조커 다른 줄에 그냥 붙여도 되나요"
      - "조커 바꿔서 갖고있다가 나중에 써도돼?"
      - "조커 교체하면 그 턴에 꼭 써야됨?"
      - "조커 킵 가능?"
      - "조커 가져오면 내 패 두장이랑 같이 내야 한다는데 진짜예요?"
    last-joker:
      - "마지막에 조카로 끝내도 되나요"
    leaving:
      - "동생이 하다가 그만한대 패 어떡해"
      - "경기중 화장실 가도 되나요"
    leftovers:
      - "옮기고 나니까 두개만 남았는데 괜찮아요?"
      - "재배치하고 한개 남으면"
    leftovers rearranging:
      - "네개짜리에서 하나 빼와도 되나"
      - "세개짜리 깨도 되나요"
      - "끝에꺼 하나 떼서 딴데 붙이기"
    leftovers splitting:
      - "34567에서 5만 쏙 빼도돼?"
    leftovers table-to-rack:
      - "바닥에서 뺀거 이번에 다 써야돼?"
    legal-at-timeout:
      - "종료음과 동시에 놓은 타일 인정 여부"
    lowest-tie:
      - "더미 바닥나고 남은 합이 똑같으면"
    many-tiles:
      - "한번에 여러개 내도됨?"
      - "한턴에 최대 몇장"
      - "새로 내고 붙이기도 하고 같이 해도 되나요"
    match-length:
      - "보통 몇판 해요"
    match-winner:
      - "많이 이긴 사람이 우승이에요 점수 높은 사람이 우승이에요"
      - "승수 동률 순위"
      - "세판 했는데 한번씩 이겼어요 누가 1등"
      - "여러판 하고 최종 1등 정하는법"
    never-opened:
      - "벌점 100이랑 200 차이"
      - "한번도 못내고 끝났는데 몇점 깎여요"
      - "등록 못했는데 조커도 있으면 150점인가요"
      - "미등록 감점"
    never-opened waiting:
      - "낼수 있었는데 끝까지 등록 안하고 버틴 사람 점수"
    new-deal:
      - "똑같은 패가 세쌍 들어왔는데 다시 섞자고 해도 돼?"
      - "시작패에 겹치는게 너무 많아요"
      - "더블 3개면 무조건 새로 해야돼요?"
    next-game:
      - "둘째판은 누구부터"
    noticed-later:
      - "잘못 놓인 줄을 한참 뒤에 발견"
      - "등록한거 다시 세보니 27점인데 어떻게 처리하죠"
    one-after-thirteen:
      - "12 13 1 되나요"
      - "13 뒤에 조커 붙여도 돼?"
      - "13다음에 1 붙이기"
      - "1을 맨끝에 놓을수 있나요"
    one-tile:
      - "한 장만 붙이고 끝내도 되나요"
      - "낼때마다 30 맞춰야 하나요"
      - "조커만 한장 붙여도 낸걸로 쳐요?"
      - "등록하고 나서 다음부턴 작은 숫자도 돼요?"
    only-moving:
      - "내 패 안내고 자리만 바꿔도 되나요"
    opening:
      - "처음 낼때 몇점 넘어야돼"
      - "등록이 뭔가요"
      - "딱 30이어도 되나요"
      - "30점 규칙 설명좀"
      - "10 세개로 시작 가능?"
      - "엄마가 30 냈으면 나는 그냥 내도 돼?"
      - "789 로 등록 되나요"
      - "맨처음 내려놓는 조건"
      - "30이 숫자 더한거 말하는거예요?"
    opening several-sets:
      - "처음에 30 넘게 있는거 다 깔아도 돼?"
    opening smallest-set:
      - "13 두개 11 하나 30 넘는데 왜 안돼"
    opening-with-joker:
      - "첫패 낼때 조커 껴도됨?"
      - "등럭할때 조커 몇점으로 쳐"
      - "조커 11 12 로 처음 내려도 돼요"
      - "첫등록 조커 금지인가요"
    other-rules:
      - "대회는 집에서 하는거랑 뭐가 달라요"
      - "설명서랑 여기 룰이랑 다른데 뭐가 맞아요"
    out-of-turn:
      - "자기 차례 아닌데 패를 냈어요"
      - "한사람 건너뛰고 진행해버렸어요"
    passing:
      - "필요없는 패 버릴수 있어?"
      - "그냥 패스 가능?"
      - "서로 패 바꿔도 되나요"
      - "안먹고 한턴 쉬어도 돼요"
    passing which-tile:
      - "뽑은거 맘에 안들면 바꿔도돼?"
    players:
      - "둘이서도 할수있나요"
      - "여섯명이서 해도 되나"
    rearranging:
      - "판 전체 다 뜯어고쳐도 됨?"
      - "남이 낸거 떼어다 써도 돼요?"
      - "한 차례에 몇번까지 옮길 수 있나요"
      - "내꺼 두개에 바닥꺼 하나 가져와서 만들어도 되나요"
      - "숫자조합이 먼가요"
    referee:
      - "심판 판정에 이의 있을때"
    replacement:
      - "조커를 바닥에 있는 딴 패로 바꿔도 됨?"
      - "빨9 파9 조커면 검정이랑 노랑 둘다 있어야 빼나요"
    replacement taking-a-joker:
      - "숫자는 같은데 색이 다른걸로 조커 바꾸기"
    run:
      - "색깔 달라도 숫자 이어지면 돼?"
      - "같은색 3 4 6 중간에 하나 비어도 되나요"
      - "파랑3 노랑4 빨강5 이거 됨?"
      - "색만 같으면 아무 숫자나 내도 돼"
      - "스트레이트 같은색이어야함?"
    run run-length:
      - "이어지는 숫자 5개 한꺼번에 내도 되나요"
    run-length:
      - "1부터 13까지 한줄로 쭉 놔도 돼요?"
    run-order:
      - "거꾸로 9 8 7 로 놔도됨"
    scoring:
      - "점수 계산 어떻게해요"
      - "남은 갯수로 세요 숫자로 세요?"
      - "1등은 몇점 받아"
      - "진사람은 마이너스야?"
      - "점수표 쓰는법"
      - "많이 깔면 점수 더 받나요"
      - "이긴사람은 0점이에요?"
      - "끝나고 손에 남은거 어떻게 세요"
    secrets:
      - "몇개 남았냐고 물어보면 알려줘야돼?"
      - "가져오다 떨어뜨려서 숫자 다 보임"
      - "옆에서 훈수 둬도 되나요"
      - "뽑은패 보여줘야됨?"
      - "형이 내 패 훔쳐봄"
      - "하나 남았을때 원카드처럼 말해야돼?"
      - "패를 받침대에 안올리고 손에 숨겨도 돼?"
      - "둘이 짜고 알려주는거 반칙이죠"
    set-with-a-joker:
      - "조커 낀 줄도 나눌수있나요"
    set-with-a-joker taking-a-joker:
      - "조커 한번 정한 숫자 바꿀수 있어요?"
    several-sets:
      - "두 묶음 합쳐서 30 만들어도 돼요?"
      - "첫 등록은 꼭 한줄로 해야하나요"
    short-pool:
      - "벌칙 3개 먹어야되는데 1개밖에 안남음"
    smallest-set:
      - "두개만 내려놔도 되나"
      - "최소 몇장부터 낼수있어"
      - "2244 처럼 투페어 돼?"
    splitting:
      - "줄 가운데 끼워넣기 가능?"
      - "긴 줄 반으로 쪼개기"
      - "두줄 하나로 합치기"
      - "파랑 12345 있는데 파랑3 넣고 둘로 나눠도 돼요"
    starting-tiles:
      - "처음에 몇개씩 가져가요"
      - "세명이면 패 몇장씩 나눠요"
      - "시작할때 14개 맞나요"
    table-to-rack:
      - "깔린 패 내 손으로 가져와도 돼"
    take-back:
      - "낸거 무르기 돼?"
      - "차례 넘겼는데 낼게 보였어 다시 해도돼?"
      - "손 댔으면 꼭 내야되나요"
    taking-a-joker:
      - "조커 빼오는 법"
      - "남이 쓴 조커 뺏을수있나요"
      - "조커 빼고도 세장 남으면 그냥 가져다 써도 돼?"
      - "조커 자리에 들어갈 숫자가 나한테 있어"
    the-call:
      - "다 냈는데 루미큐브 안외치면"
    the-call winning:
      - "다 털고 뭐라고 말해야돼"
    time-limit:
      - "1분 아니었어? 40초야?"
      - "한사람당 몇초"
      - "아빠가 생각을 너무 오래해요"
      - "시간재한 있나요"
    timeout:
      - "시간초과시 이미 완성한 것도 회수합니까"
      - "맞추다가 시간 다 됐어요"
      - "타임오버 벌칙"
      - "시간 안에 못맞춘 패는 어떻게 해요"
    turn:
      - "내차례에 뭐하면 돼"
      - "패를 내고 나서도 하나 가져와야 합니까"
      - "먼저 한장 뽑고 시작하는건가요"
    two-jokers:
      - "한줄에 조커 두개"
      - "조커 2개랑 숫자 하나로 내도 되나요"
    waiting:
      - "일부러 등록 늦게해도 되나요"
    which-tile:
      - "아무데서나 집어와도 되나요"
      - "쌓아둔거 어느쪽부터 떼가요"
    who-starts:
      - "누가 먼저 해"
      - "가위바위보로 순서 정하나요"
      - "큰수 뽑은 사람이 먼저야 작은수가 먼저야"
      - "순서 정할때 뽑은건 내가 가져?"
    winning:
      - "어떻게 하면 이기는거야"
      - "한명 끝나면 2등 3등도 계속 하나요"
      - "게임 언제 끝나요"
      - "먼저 다 없애면 이기는거 맞죠"
    wrong-count:
      - "할머니가 깜빡하고 안가져가셨는데 지금 가져가도 돼요?"
      - "하다보니 처음에 15개 받았네요"
      - "모르고 두장 집어왔어요"
fresh:
  en:
    after-opening:
      - "is my turn over once i meld"
    before-opening:
      - "I have 24 in my hand and a 6 that fits on the table, does that make 30"
    cannot-open:
      - "nobody has 30 what do we do"
    cannot-play:
      - "my rack is full do i still have to pick up"
    dealing:
      - "do we stack them or leave them in a heap"
    direction:
      - "is it clockwise"
    drawn-tile turn:
      - "Nan picked up and then laid tiles down, can she do that?"
    empty-pool:
      - "draw pile finished do we keep playing"
    empty-pool-score:
      - "Winner by lowest rack: do we subtract her tiles from the others?"
    failed-move:
      - "put everything back how it was do i still draw three"
    group:
      - "three 6s but two are the same color"
    group smallest-set:
      - "does it have to be 3 or can it be 4"
    joker:
      - "whats the moon face for"
    joker-before-opening:
      - "not on the board yet but i have the tile for that joker"
    joker-penalty:
      - "someone won and i still had the wild"
    keeping-a-joker:
      - "use the joker right away or can i hang on to it"
    keeping-a-joker taking-a-joker:
      - "can i win back my own joker"
    leaving:
      - "can a friend join after weve started"
    leftovers:
      - "he left a lonely tile and says he'll fix it next turn"
    leftovers splitting:
      - "pull the 5 out of 3 4 5 6 7"
    many-tiles:
      - "can i add to two different rows at once"
    match-winner:
      - "do points carry over to the next round"
      - "tournament ranking wins or total score"
    never-opened:
      - "never opened is it 100 plus my tiles"
    new-deal:
      - "what counts as a double for starting over"
    unanswered:
      - "how do you tell if someone could have opened but didnt"
      - "take two jokers in the same turn"
    one-after-thirteen:
      - "can the one be high"
    opening:
      - "first lay down minimum"
      - "is the 30 the numbers added up"
    opening-with-joker:
      - "opening with a joker legal?"
    other-rules time-limit:
      - "can kids get extra time"
    players:
      - "most people that can play"
    rearranging:
      - "what does manipulaton mean"
      - "can i change something i laid earlier"
      - "how many sets can i mess with in one go"
      - "can i use tiles that are already down to make a new set"
    replacement:
      - "do i need both missing colors to get the joker"
    replacement taking-a-joker:
      - "joker is a blue 7 can i swap it with a black 7"
    run:
      - "what is a run"
      - "rainbow straight allowed?"
      - "all red but not in order 3 7 9"
    scoring:
      - "i came second do i get any points"
      - "how to keep score"
    secrets:
      - "peeked at the next tile in the pile"
      - "spectator pointed out a move"
    several-sets:
      - "can i mix a straight and three of a kind for my first go"
      - "already have 30 down can i add a small set from my hand with it"
    short-pool:
      - "owe 3 penalty tiles but the pool is empty"
    starting-tiles:
      - "starting tiles per person"
    take-back:
      - "changed my mind after letting go of the tile"
    the-call winning:
      - "what do you yell when you finish"
    time-limit:
      - "is it a minute a go"
    timeout:
      - "times up and the table is a mess"
    turn:
      - "explain a turn like im 8"
      - "do i take a tile every turn"
    which-tile:
      - "which stack do we draw form"
    who-starts:
      - "how do we decide who begins"
    winning:
      - "when is the game over"
    wrong-count:
      - "just realised i started with one tile too few"
  ko:
    after-opening:
      - "첫 등록후 턴 끝인가요"
    before-opening opening:
      - "처음 내는건 내 패로만 해야돼요?"
    cannot-open:
      - "아무도 30이 안나와요"
    cannot-open opening:
      - "29점인데 등록 안되나"
    cannot-play:
      - "받침대 꽉찼는데 계속 가져와요?"
    clock-start:
      - "내 차례 끝났다는건 어떻게 알려"
    dealing:
      - "게임 준비 순서 알려주세요"
    direction:
      - "시계방향 맞아요?"
    drawn-tile:
      - "가져온 패가 딱 맞는데 다음 차례까지 기다려야 하나요"
    empty-pool:
      - "더미 끝나면 적게 남은 사람이 이겨요 숫자 작은 사람이 이겨요"
      - "더 뽑을 타일 없을때 규칙"
      - "남은패 없을때 마지막 턴 누구부터"
    group run:
      - "똑같은 색 똑같은 숫자 같이 놔도 되나요"
    joker:
      - "조커 낼때 뭔지 말해야됨?"
      - "만능패 쓰는법"
      - "빨간조커 까만조커 차이"
    joker-penalty:
      - "조커 아끼다가 남이 끝내버림"
    keeping-a-joker:
      - "조커 뺐는데 쓸데가 없어요"
    leftovers:
      - "짝 안맞는거 놔두고 다음턴에 고쳐도 돼?"
    leftovers rearranging:
      - "앞에 하나 붙이고 뒤에꺼 빼가기"
    leftovers table-to-rack:
      - "조합하다 남은 바닥 타일 내가 가져가나요"
    many-tiles:
      - "여기저기 여러군데 붙여도 돼요?"
    match-winner:
      - "총점 마이너스인데 2승이면 우승 가능?"
    never-opened:
      - "등록못하고 끝나면 들고있는 숫자도 다 더해요?"
    new-deal:
      - "패가 너무 안좋은데 판 엎을수 있는 조건"
    unanswered:
      - "고의 미등록 어떻게 판단합니까"
      - "판마다 자리 바꾸나요"
    one-after-thirteen:
      - "13 1 2 이어지나"
    opening:
      - "손주가 처음엔 삼십이 돼야 한다는데 무슨 말인가요"
    opening-with-joker:
      - "조커 넣어서 30 맞추면 인정?"
    other-rules time-limit:
      - "애들이랑 할땐 시간 안재도 되나요"
    out-of-turn:
      - "아직 안끝났는데 다음사람이 해버림"
    players:
      - "최대 몇명까지 돼요"
    rearranging:
      - "깔려있는거 맘대로 옮겨도 돼?"
      - "여러줄 풀어서 같은숫자끼리 다시 묶어도 돼요"
    referee:
      - "옮기기 전에 폰으로 사진 찍어놔도 돼요?"
    replacement taking-a-joker:
      - "깔린 조커 쓰려면 뭐 내야돼"
    run:
      - "홀수만 135 이렇게는 안돼?"
      - "색 섞어서 456"
    run-length:
      - "한줄 길이 제한"
    scoring:
      - "꼴찌 점수 1등한테 주는거야?"
      - "점수 매기는법 쉽게"
    secrets:
      - "뒤집어진 패 몰래 들춰봤어요"
    set-with-a-joker:
      - "조커 있는 줄에 더 붙여도 되나요"
    set-with-a-joker taking-a-joker:
      - "조커 앞에 있던거 뒤로 옮겨도 돼요?"
    several-sets:
      - "30점 두번에 나눠서 내도 됨?"
      - "555랑 456 같이 내면 등록돼요?"
    smallest-set:
      - "11 두장만 있는데 낼수 있어요?"
    splitting:
      - "줄 끊을때 양쪽 다 3개 넘어야 되나요"
    starting-tiles:
      - "한사람이 몇장 들고 시작해"
    stray-tile:
      - "게임중에 상 밑에서 타일 하나 나옴"
    take-back:
      - "잘못 냈는데 취소 가능한가요"
    the-call winning:
      - "루미큐브 언제 외쳐요"
    time-limit:
      - "대회에서 한턴 시간 얼마나 줘요"
    timeout:
      - "시간 넘기면 패널티 몇장"
      - "알람 울렸는데 하던거 마저 해도 돼?"
    turn:
      - "매번 하나씩 먹어야돼?"
    which-tile:
      - "중간에 있는거 골라 뽑아도됨"
    who-starts:
      - "선 정하기"
    winning:
      - "다 냈다는데 보니까 틀린줄이 있어요"
