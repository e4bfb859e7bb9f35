# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: run_order
  clauses: ["0.3", "3.2"]
  question:
    en: Does it matter in which order I lay the tiles of a run?
    ko: 연속을 내려놓을 때 타일의 순서가 중요한가요?
  shown_by: opening-joker-counts-by-position
  readings:
    - value: as-laid
      says: {en: a run must ascend as it is laid, ko: 연속은 놓인 순서대로 숫자가 커져야 한다}
      detail:
        en: >-
          A run is read from left to right, and a joker is the number that belongs in its place. `R9 R10 J` is worth 30
          and `J R9 R10` only 27. `R12 R13 J` is not a set, because nothing follows 13.
        ko: >-
          연속은 왼쪽에서 오른쪽으로 읽고, 조커는 자신이 놓인 자리의 숫자가 됩니다. `R9 R10 J`는 30점이지만 `J R9 R10`은
          27점입니다. 13 다음에는 숫자가 없으므로 `R12 R13 J`는 세트가 아닙니다.
      held_by:
        en: 8 of the 11 public engines examined.
        ko: 살펴본 공개 엔진 11개 가운데 8개가 이렇게 판정합니다.
    - value: any
      says: {en: the tiles of a run may lie in any order, ko: 연속의 타일은 어떤 순서로 놓아도 된다}
      detail:
        en: >-
          Tiles are a run if they can be sorted into one. Where a joker would fit at either end, the run has the highest
          value that it can, so `J R9 R10` is worth 30. That choice settles only the points, not which tile frees the joker.
        ko: >-
          순서를 바꾸어 연속이 될 수 있으면 연속으로 인정합니다. 조커가 양쪽 끝 어디에나 들어갈 수 있으면 가장 높은 점수로
          세므로 `J R9 R10`도 30점입니다. 이것은 점수만 정할 뿐, 어떤 타일로 조커를 바꿀 수 있는지는 정하지 않습니다.
      held_by:
        en: 3 of the 11 public engines examined, which sort a run before judging it.
        ko: 살펴본 공개 엔진 11개 가운데 3개가 타일을 정렬한 뒤에 판정합니다.
  why:
    en: >-
      The rulebook does not say. At a real table, the place of a joker is how everyone sees what it stands for, and clause
      5.3 speaks of a 1 lying before or after another tile. Most engines go by position too.
    ko: >-
      규칙서에는 정해져 있지 않습니다. 실제 테이블에서는 조커가 놓인 자리를 보고 무엇을 대신하는지 알 수 있고, 5.3항도 1이
      다른 타일의 앞이나 뒤에 놓이는 경우를 이야기합니다. 엔진도 대부분 자리를 기준으로 삼습니다.
