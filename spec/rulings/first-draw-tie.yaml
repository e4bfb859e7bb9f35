# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: first-draw-tie
  clauses: ["1.2"]
  question:
    en: >-
      When the draw for the first turn is made again, who draws?
    ko: >-
      순서를 정하는 타일을 다시 뽑을 때에는 누가 뽑나요?
  shown_by: first-draw-tie-draws-again
  answer:
    en: >-
      Those who share the highest number draw another tile. An engine in which everyone draws again is right too. A
      tie on a lower number is no reason to draw again.
    ko: >-
      가장 높은 숫자를 뽑은 사람끼리 다시 뽑습니다. 모두가 다시 뽑는 엔진도 맞는 것으로 봅니다. 그보다 낮은 숫자끼리의 동점은 다시 뽑을 이유가 되지 않습니다.
  why:
    en: >-
      The rulebook does not say who draws again, so neither way is compulsory. Clause 1.2 does say that one highest
      number starts, whatever the others drew.
    ko: >-
      규칙서는 누가 다시 뽑는지 정하지 않았으므로 어느 쪽도 강제하지 않습니다. 다만 1.2항에 따라 가장 높은 숫자가 하나라면 나머지와 상관없이 그 사람이 시작합니다.
