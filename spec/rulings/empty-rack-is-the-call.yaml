# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: empty-rack-is-the-call
  clauses: ["2.5", "5.2", "6.1"]
  question:
    en: I laid my last tile. Is the game over, even in the last round?
    ko: 마지막 타일을 내려놓았습니다. 마지막 한 바퀴를 도는 중이어도 바로 끝나나요?
  shown_by: game-won-early-in-the-last-round
  answer:
    en: >-
      Yes. For a program, a legal play that leaves the rack empty is the call of "Rummikub". Nobody has another
      turn, even in the last round, and the game is scored as going out (clause 6.1).
    ko: >-
      그렇습니다. 프로그램에서는 규칙에 맞게 내려놓아 받침대를 비우면 "루미큐브"를 외친 것으로 봅니다. 마지막 한 바퀴를 도는
      중이어도 남은 턴 없이 끝나고, 점수는 6.1항에 따라 계산합니다.
  why:
    en: >-
      The game requires it: a player with no tiles has no further move. The call tells the table what a program can
      already see. Clause 2.5 makes no exception for an empty pool.
    ko: >-
      게임이 성립하려면 이렇게 해야 합니다. 타일이 없는 게임자는 더 할 수 있는 일이 없습니다. 외치는 것은 다른 사람에게 알리기 위해서인데, 프로그램은 받침대가 비었다는 것을 이미 압니다. 2.5항은
      타일더미가 바닥난 경우를 예외로 두지 않습니다.
