# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: level-players-share-a-rank
  clauses: ["6.2"]
  question:
    en: We have the same wins and the same points. Who ranks higher?
    ko: 승수도 점수도 같습니다. 누구의 순위가 더 높은가요?
  shown_by: match-level-for-second
  answer:
    en: >-
      Neither. You share the rank, and the next player ranks behind you both, as in 1, 2, 2, 4.
    ko: >-
      공동 순위입니다. 그다음 게임자는 1위, 2위, 2위, 4위처럼 동점자 수만큼 뒤로 밀립니다.
  why:
    en: >-
      Clause 6.2 names wins and points, and nothing after them. Any further tie-break would be invented.
    ko: >-
      6.2항이 정한 기준은 승수와 점수뿐입니다. 그 밖의 기준으로 가리면 없는 규칙을 만드는 셈입니다.
