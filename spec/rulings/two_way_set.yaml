# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: two_way_set
  clauses: ["3.2", "2.1d"]
  question:
    en: I laid one tile with both jokers. Do I count it as a run or as a group?
    ko: 타일 하나와 조커 두 개를 내려놓았습니다. 연속으로 세나요, 그룹으로 세나요?
  shown_by: opening-nine-and-two-jokers
  readings:
    - value: highest
      says: {en: one tile with two jokers counts whichever way is worth more, ko: 타일 하나와 조커 둘은 점수가 높은 쪽으로 센다}
      detail:
        en: >-
          Where the three tiles can be read both ways, the higher total counts. `R9 J J` makes 30 as a run and 27 as a
          group, so it is worth 30. Like the other two readings, this settles the points and nothing else: the set can
          still grow into either kind.
        ko: >-
          두 가지로 모두 읽을 수 있으면 높은 쪽 점수로 셉니다. `R9 J J`는 연속으로는 30점, 그룹으로는 27점이므로 30점입니다.
          다른 두 해석과 마찬가지로 점수만 정하며, 이 세트는 나중에 연속으로도 그룹으로도 늘릴 수 있습니다.
      held_by: {en: No published rules are known to say so., ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다.}
    - value: run
      says: {en: one tile with two jokers counts as a run, ko: 타일 하나와 조커 둘은 연속으로 센다}
      detail:
        en: >-
          Where the three tiles can be read both ways, they have the points of the run, even if those are fewer. Read as
          laid, `J J R10` is worth 27. Tiles that can only be a group still count as one.
        ko: >-
          두 가지로 모두 읽을 수 있으면 점수가 더 낮더라도 연속으로 셉니다. 놓인 순서대로 읽으면 `J J R10`은 27점입니다.
          그룹으로만 읽을 수 있는 타일은 그룹으로 셉니다.
      held_by:
        en: No published rules are known to say so. A program that tries the run first arrives at it.
        ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다. 연속인지를 먼저 검사하는 프로그램은 이렇게 동작합니다.
    - value: group
      says: {en: one tile with two jokers counts as a group, ko: 타일 하나와 조커 둘은 그룹으로 센다}
      detail:
        en: The set is worth three times its one number, so `R9 J J` is worth 27.
        ko: 타일에 적힌 숫자의 세 배로 셉니다. 따라서 `R9 J J`는 27점입니다.
      held_by:
        en: No published rules are known to say so. A program that tries the group first arrives at it.
        ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다. 그룹인지를 먼저 검사하는 프로그램은 이렇게 동작합니다.
  why:
    en: >-
      Clause 3.2 lets a joker be any tile. A player who was asked what the jokers stand for would name the better answer,
      and no rule forbids either one.
    ko: >-
      3.2항에 따르면 조커는 어떤 타일이든 될 수 있습니다. 조커가 무엇이냐고 물으면 게임자는 자신에게 유리한 쪽을 말할 것이고,
      어느 쪽도 규칙에 어긋나지 않습니다.
