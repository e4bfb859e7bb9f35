# yaml-language-server: $schema=../../schemas/scenarios.schema.json
format: 1
clause:
  id: "5.4"
  source: rulebook
  title: {en: Changes for an event, ko: 대회에 따른 규칙 변경}
  statement:
    - en: >-
        The tournament rulebook takes the world championship's rules as its model, and leaves an organiser free to alter
        some of them to suit the event.
      ko: 대회 규칙서는 세계 대회의 규칙을 바탕으로 하며, 주최 측은 대회에 맞게 그 일부를 바꿀 수 있습니다.
    - en: >-
        A game is judged by the rules chosen for it. Here an opening needs {opening_points} points, a turn lasts
        {turn_seconds} seconds, and a joker left on a rack costs {joker_penalty}.
      ko: 게임은 그 게임에 정해진 규칙으로 판정합니다. 여기서는 등록에 {opening_points}점이 필요하고, 한 턴은 {turn_seconds}초이며, 받침대에 남은 조커의 벌점은 {joker_penalty}점입니다.

scenarios:
  - id: opening-under-a-lower-house-minimum
    title: {en: A run of 25 opens only where the minimum has been lowered, ko: 25점짜리 연속은 기준을 낮춘 대회에서만 등록이 된다}
    clauses: ["2.1"]
    catches: playing a lower minimum than the rules in force
    example: true
    check_turn: {opened: false, rack: O3 O4 O5 O6 O7 K12, table_after: O3 O4 O5 O6 O7}
    expect: {legal: false, reason: opening-too-low}
    neighbour: opening-under-a-higher-house-minimum
    unless:
      - opening_points: 25
        title: {en: A run of 25 opens where that is the minimum, ko: 기준이 25점인 대회에서는 25점짜리 연속으로 등록할 수 있다}
        expect: {legal: true}

  - id: opening-under-a-higher-house-minimum
    title: {en: A run of 49 opens unless the minimum has been raised above it, ko: 기준을 그보다 높인 대회가 아니면 49점짜리 연속으로 등록할 수 있다}
    clauses: ["2.1"]
    catches: playing a higher minimum than the rules in force
    example: true
    check_turn: {opened: false, rack: O4 O5 O6 O7 O8 O9 O10 K12, table_after: O4 O5 O6 O7 O8 O9 O10}
    expect: {legal: true}
    unless:
      - opening_points: 50
        title: {en: A run of 49 is one short where the minimum is 50, ko: 기준이 50점인 대회에서는 49점짜리 연속도 1점이 모자란다}
        expect: {legal: false, reason: opening-too-low}

  - id: rack-joker-at-the-events-price
    title: {en: A joker left with an 8 costs what the event's rules say, ko: 8과 함께 남은 조커의 벌점은 대회 규칙이 정한 대로이다}
    clauses: ["4.2"]
    catches: taking the joker's penalty from another rulebook
    rack_value: {rack: B8 J}
    expect: {value: 58}
    unless:
      - {joker_penalty: 30, expect: {value: 38}}
      - {joker_penalty: 25, expect: {value: 33}}

  - id: clock-under-a-shorter-house-limit
    title: {en: A move at 35 seconds is in time unless the turn has been shortened, ko: 제한 시간을 줄인 대회가 아니면 35초에 내려놓아도 늦지 않다}
    clauses: ["2.4"]
    catches: playing a shorter turn than the rules in force
    step:
      players: [{rack: R7 K2}, {rack: B9}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 R7, seconds: 35}
    expect: {legal: true}
    unless:
      - {turn_seconds: 30, expect: {legal: false, reason: too-late}}

  - id: clock-under-a-longer-house-limit
    title: {en: A move at 90 seconds is late unless the turn has been lengthened, ko: 제한 시간을 그만큼 늘린 대회가 아니면 90초에 내려놓는 것은 늦다}
    clauses: ["2.4"]
    catches: playing a longer turn than the rules in force
    step:
      players: [{rack: R7 K2}, {rack: B9}]
      table: R4 R5 R6
      pool: O7 B3 K13
      action: {type: play, table_after: R4 R5 R6 R7, seconds: 90}
    expect: {legal: false, reason: too-late}
    neighbour: clock-under-a-shorter-house-limit
    unless:
      - {turn_seconds: 120, expect: {legal: true}}
