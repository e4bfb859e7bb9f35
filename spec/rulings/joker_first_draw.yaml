# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: joker_first_draw
  clauses: ["1.2"]
  question:
    en: I drew a joker when we drew to see who starts. What now?
    ko: 먼저 시작할 사람을 정하다가 조커를 뽑았습니다. 어떻게 하나요?
  shown_by: first-draw-joker-against-thirteen
  readings:
    - value: highest
      says: {en: a joker wins the draw for first player, ko: 순서를 정할 때 조커가 가장 높다}
      detail:
        en: A joker ranks above 13. Two players who both draw one are tied, and draw again.
        ko: 조커는 13보다 높습니다. 두 사람이 모두 조커를 뽑으면 동점이므로 다시 뽑습니다.
      held_by:
        en: Japanese tournaments, under their association's rules of 2017.
        ko: 일본 협회의 2017년 규칙에 따른 일본 대회가 이렇게 합니다.
    - value: redraw
      says: {en: a joker in the draw for first player is drawn again, ko: 순서를 정할 때 조커를 뽑으면 다시 뽑는다}
      detail:
        en: No numbers are compared while a joker is showing. Whoever drew one takes another tile, and the others keep theirs.
        ko: 조커가 나와 있는 동안에는 숫자를 비교하지 않습니다. 조커를 뽑은 사람만 다시 뽑고 나머지는 뽑은 타일을 그대로 둡니다.
      held_by: {en: No published rules are known to say so., ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다.}
    - value: lowest
      says: {en: a joker loses the draw for first player, ko: 순서를 정할 때 조커가 가장 낮다}
      detail:
        en: A joker shows no number, so any numbered tile beats it.
        ko: 조커에는 숫자가 없으므로 숫자가 있는 어느 타일보다도 낮습니다.
      held_by:
        en: No published rules are known to say so. A program that gives a joker the number 0 arrives at it.
        ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다. 조커의 숫자를 0으로 두는 프로그램은 이렇게 동작합니다.
    - value: thirteen
      says: {en: a joker counts as 13 in the draw for first player, ko: 순서를 정할 때 조커를 13으로 친다}
      detail:
        en: A joker stands for any number (clause 3.2), and its player chooses the highest. It ties with a real 13.
        ko: 조커는 모든 숫자를 대신하므로(3.2항) 가장 높은 숫자로 칩니다. 진짜 13과는 동점입니다.
      held_by: {en: No published rules are known to say so., ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다.}
  why:
    en: >-
      Clause 1.2 compares numbers and does not mention the joker, so the text allows each reading. Ranking it highest
      follows the one tournament rule known on the point, and saves a draw.
    ko: >-
      1.2항은 숫자를 비교할 뿐 조커는 언급하지 않으므로 어느 해석도 규칙서에 어긋나지 않습니다. 조커를 가장 높게 치면 이 문제를 다룬
      것으로 알려진 유일한 대회 규칙과 맞고, 다시 뽑을 필요도 없습니다.
