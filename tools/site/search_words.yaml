# The words that players search with, for the section at each address. Both lists serve both languages.
# tests/site/questions.yaml has the questions that they must answer.

rules/#0.1:
  en: how many players, people, how many tiles, box, pieces, colours, colors, yellow
  ko: 인원, 몇 명, 플레이어, 타일 개수, 구성, 색깔, 노랑, 주황
rules/#0.2:
  en: group, set, meld, same number, different colours, colors, three or four of a kind
  ko: 그룹, 세트, 같은 숫자, 다른 색깔, 트리플
rules/#0.3:
  en: run, set, meld, sequence, straight, consecutive, same colour, color
  ko: 연속, 세트, 런, 스트레이트, 같은 색깔, 이어지는 숫자
rules/#0.4:
  en: rearrange, manipulate, manipulation, split a run, break up, move tiles, take a tile from the table
  ko: 숫자조합, 재배열, 재배치, 재조합, 쪼개기, 나누기, 옮기기
rules/#1.1:
  en: shuffle, mix, random
  ko: 셔플, 섞기
rules/#1.2:
  en: who goes first, first player, start, order of play, direction, clockwise
  ko: 선, 누가 먼저 시작, 차례, 순서 정하기, 시계방향
rules/#1.3:
  en: deal, hand out, stacks, piles, set up
  ko: 분배, 배분, 나눠 주기, 묶음, 준비
rules/#1.4:
  en: how many tiles to start with, starting hand, 14, fourteen
  ko: 처음 몇 개, 시작 타일, 손패, 14개
rules/#2.1:
  en: open, initial meld, first meld, first play, first move, go down, 30 points, thirty, minimum
  ko: 등록, 첫 등록, 처음 내려놓기, 30점, 최소 점수
rules/#2.1a:
  en: add to the table in the same turn as the initial meld, keep playing after opening
  ko: 등록하고 바로 붙이기, 등록한 턴
rules/#2.1b:
  en: manipulate in the same turn as the initial meld, when opening
  ko: 등록하고 바로 조합, 등록 전 조합
rules/#2.1c:
  en: use table tiles to open, initial meld, own hand
  ko: 테이블 타일로 등록, 남의 타일, 내 타일
rules/#2.1d:
  en: joker value, worth, count in the initial meld
  ko: 등록 조커 몇 점
rules/#2.1e:
  en: two sets, more than one set, multiple sets, add up, initial meld
  ko: 두 세트, 합쳐서 등록, 합산
rules/#2.2:
  en: lay off, add one tile, single tile, later turns, add to other players' sets
  ko: 한 개만 내려놓기, 하나만, 붙이기, 등록 후
rules/#2.3:
  en: draw, pick up, cannot play, cannot go, have to play, must play, play the tile just drawn, drew, pile, bag, stock, deck, pouch
  ko: 더미, 풀, 뽑기, 드로우, 먹기, 가져가기, 낼 게 없을 때, 뽑은 타일 바로 내기
rules/#2.4:
  en: time limit, timer, clock, how long, seconds, minute
  ko: 제한시간, 시간제한, 타이머, 몇 초, 40초, 1분
rules/#2.5:
  en: who wins, win the game, winner, finish, go out, end of the game, call, shout, say Rummikub
  ko: 승리, 이기는 방법, 누가 이기나요, 끝내기, 게임 종료, 루미큐브 외치기
rules/#3.1:
  en: use a joker to open, initial meld, first meld
  ko: 조커로 등록
rules/#3.2:
  en: joker, wild, wildcard, two jokers in one set, both jokers
  ko: 조커, 와일드, 조커 두 개, 조커 2개
rules/#3.3:
  en: take a joker back to the rack or hand, keep, move a joker, swap, replace, exchange, steal, retrieve
  ko: 조커 가져오기, 가져가기, 조커 받침대로, 교체, 교환, 바꾸기, 회수, 빼기, 조커를 옮기기, 옮겨도
rules/#3.4:
  en: joker before opening, before the initial meld
  ko: 등록 전 조커, 등록하기 전
rules/#4.1:
  en: never opened, did not open, no initial meld, decline, penalty, 100, 200
  ko: 미등록, 등록 못 함, 등록 안 함, 등록 미루기, 벌점, 페널티, 패널티, 감점, 100점, 200점
rules/#4.2:
  en: joker penalty, joker left in hand at the end, stuck, how much it costs, 50
  ko: 조커 벌점, 남은 조커, 페널티, 패널티, 감점, 50점
rules/#4.3:
  en: timeout, time out, time is up, ran out of time, too slow, overtime, penalty, three tiles, failed move, invalid table at the end of the turn
  ko: 시간초과, 타임아웃, 타임오버, 제한시간 넘김, 벌칙, 페널티, 패널티, 시간이 지나면, 조합 실패, 3개
rules/#5.1:
  en: redeal, misdeal, reshuffle, mulligan, restart, doubles, three pairs, duplicates
  ko: 더블, 3쌍, 재분배, 재시작, 다시 섞기
rules/#5.2:
  en: empty pool, no tiles left to draw, pile, bag, stock, deck, last round, stalemate, pass
  ko: 소진, 더미 바닥, 타일이 다 떨어짐, 가져올 타일이 없을 때, 마지막 바퀴, 패스
rules/#5.3:
  en: 1 after 13, follow, 12 13 1, wrap around, wraparound, loop, ace high
  ko: 13 다음 1, 13 뒤에 1, 12 13 1, 순환
rules/#5.4:
  en: organiser, organizer, variants, world championship
  ko: 주최, 변형, 세계대회
rules/#6.1:
  en: how to score, scoring, scoring rules, count points, calculate, loser, minus, negative
  ko: 점수계산, 점수 계산, 계산법, 채점, 득점, 마이너스, 패자
rules/#6.2:
  en: standings, ranking, tie, tiebreak, overall winner, champion
  ko: 우승, 순위, 등수, 동점, 승수
rules/#6.3:
  en: sum to zero, balance, verify
  ko: 검산, 합계 확인
rules/:
  en: shapes, symbols, colour blind, colorblind
  ko: 도형, 모양, 색맹, 색약
tournament-and-boxed/#house-rules:
  en: house rules, playing at home
  ko: 하우스 룰
try/:
  en: playground, checker, is this move legal, valid, solver, best play
  ko: 연습, 시뮬레이터, 판정기
score/:
  en: scoresheet, scorecard, calculator
  ko: 기록지, 점수판
card/:
  en: cheat sheet, summary, quick reference, print
  ko: 요약, 인쇄, 한 장
adapters/:
  en: adapter, connect an engine
commands/:
  en: exit code, flags, options, command line, cli
glossary/:
  en: terms, dictionary, vocabulary, definitions
  ko: 용어집, 사전, 뜻
