# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: first-draw-tie
  clauses: ["1.2"]
  question:
    en: Two of us drew the same highest number. Who starts?
    ko: 가장 높은 숫자를 두 사람이 집었습니다. 누가 먼저 시작하나요?
  shown_by: first-draw-tie-draws-again
  answer:
    en: >-
      The players who share the highest number each draw another tile. The others are out of the draw, and a tie on
      a lower number changes nothing.
    ko: >-
      가장 높은 숫자를 집은 사람끼리 타일을 다시 집습니다. 나머지는 빠지며, 그보다 낮은 숫자끼리의 동점은 상관이
      없습니다.
  why:
    en: >-
      Clause 1.2 ranks numbers, not colours or seats. Drawing again is the way to find one highest number without
      adding a rule.
    ko: >-
      1.2항은 숫자만 비교할 뿐 색이나 자리에는 순서를 두지 않습니다. 새 규칙을 보태지 않고 한 사람을 가리려면 다시
      집어야 합니다.
