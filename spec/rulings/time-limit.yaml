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
      The clock starts when your turn does. A move made exactly at the limit is still in time, but an engine that
      holds the time to be up at that instant is right too.
    ko: >-
      턴이 시작될 때부터 잽니다. 제한 시간에 딱 맞춰 마친 턴은 시간 안에 한 것이지만, 바로 그 순간 시간이 끝났다고 보는 엔진도 맞는 것으로 봅니다.
  why:
    en: >-
      At a table the player starts the timer, but a program can start it on every turn. The kit gives the seconds in
      its request, so no engine fails on when they began. Clause 4.3 applies once the time has passed, which can be
      said of the very limit or not.
    ko: >-
      실제 테이블에서는 게임자가 타이머를 누르지만 프로그램은 턴마다 바로 시간을 잴 수 있습니다. 검사할 때에는 지난 시간을 알려 주므로 언제부터 재는지 때문에 불합격하는 엔진은 없습니다. 4.3항은
      시간이 지난 뒤에 적용되는데, 딱 그 순간은 지났다고도 지나지 않았다고도 할 수 있습니다.
