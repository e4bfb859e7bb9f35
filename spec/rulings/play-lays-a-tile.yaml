# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: play-lays-a-tile
  clauses: ["2.2", "0.4"]
  question:
    en: May I just rearrange the table, and so avoid drawing?
    ko: 테이블의 타일만 다시 조합하고 타일을 가져오지 않아도 되나요?
  shown_by: turn-only-splits
  answer:
    en: >-
      No. A turn counts as a play only if at least one tile goes from your rack to the table.
    ko: >-
      안 됩니다. 받침대의 타일을 적어도 하나 내려놓아야 인정됩니다.
  why:
    en: >-
      The text requires it. Clause 2.2 sets the least that a player lays at one tile. If moving tiles about were
      enough, anyone could avoid drawing for ever.
    ko: >-
      규칙서가 요구하는 답입니다. 2.2항은 내려놓는 타일을 하나 이상으로 정합니다. 타일을 옮기기만 해도 된다면 누구나 끝없이 타일을 가져오지 않고 버틸 수 있습니다.
