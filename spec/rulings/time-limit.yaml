# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: time-limit
  clauses: ["2.4"]
  question:
    en: When does my time start, and is a move on the very last second too late?
    ko: 시간은 언제부터 재나요? 제한 시간에 딱 맞춰 마치면 늦은 건가요?
  shown_by: clock-play-at-tournament-time
  answer:
    en: >-
      The clock starts when your turn does. A move made exactly at the limit is still in time.
    ko: >-
      턴이 시작될 때부터 잽니다. 제한 시간에 딱 맞춰 마친 수는 시간 안에 한 것입니다.
  why:
    en: >-
      At a table the player starts the timer, but a program can start it on every turn. Clause 2.4 gives the player
      the whole of the time, and clause 4.3 applies once it has passed.
    ko: >-
      실제 테이블에서는 게임자가 타이머를 누르지만 프로그램은 턴마다 바로 시간을 잴 수 있습니다. 2.4항은 제한 시간
      전부를 게임자에게 주고, 4.3항은 그 시간이 지난 뒤에 적용됩니다.
