# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: level-players-share-a-rank
  clauses: ["6.2"]
  question:
    en: We have the same wins and the same points. Who ranks higher?
    ko: 승수도 총점도 같습니다. 누구의 순위가 더 높은가요?
  shown_by: match-level-for-second
  answer:
    en: >-
      Neither. You share the rank, and the next player ranks behind you both, as in 1, 2, 2, 4. An engine is also
      right if it puts level players in any order, or counts 1, 2, 2, 3.
    ko: >-
      공동 순위입니다. 그다음 게임자는 1위, 2위, 2위, 4위처럼 동점자 수만큼 뒤로 밀립니다. 동점자끼리 순서를 정하거나 1위, 2위, 2위, 3위로 세는 엔진도 맞는 것으로 봅니다.
  why:
    en: >-
      Clause 6.2 names wins and points, and nothing after them, so no answer is compulsory. Sharing is preferred
      because it adds no rule.
    ko: >-
      6.2항이 정한 기준은 승수와 총점뿐이므로 어느 답도 강제하지 않습니다. 규칙을 보태지 않아도 되므로 공동 순위를 권합니다.
