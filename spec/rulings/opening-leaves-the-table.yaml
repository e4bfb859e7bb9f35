# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: opening-leaves-the-table
  clauses: ["2.1b", "2.1a", "3.4"]
  question:
    en: While opening I pushed the sets on the table around. Is that rearranging?
    ko: 등록하면서 테이블에 있던 세트의 자리를 옮겼습니다. 이것도 숫자 조합인가요?
  shown_by: opening-tidies-the-table-in-a-game
  answer:
    en: >-
      Not if each set still has the same tiles, and each joker in it still stands for the same tile. But an engine
      may keep your hands off the table altogether, and refuse an opening that changes the order of its sets or
      within a group. Your new sets may lie anywhere. Any other change is using the table, which must wait when the
      opening ends the turn.
    ko: >-
      각 세트의 타일이 그대로이고 그 안의 조커도 같은 타일을 대신하고 있다면 숫자 조합이 아닙니다. 다만 테이블에 아예 손대지 못하게 하여, 세트의 순서나 그룹 안의 순서를 바꾼 등록을 거부하는 엔진도
      맞는 것으로 봅니다. 새 세트는 어디에 놓아도 됩니다. 그 밖의 변화는 테이블의 타일을 쓴 것이므로, 등록으로 턴이 끝나는 규칙에서는 다음 턴까지 기다려야 합니다.
  why:
    en: >-
      The text forbids rearranging and does not define it, so tidying is left to the engine. Tidying changes nothing
      that a player can do next. Moving a tile to another set does, and so does moving a joker to the other end of a
      run that is read as laid: those are rearranging by any meaning.
    ko: >-
      규칙서는 숫자 조합을 금지하면서 그 뜻은 정하지 않았으므로, 자리 정돈은 엔진에 맡깁니다. 자리만 정돈해서는 다음에 할 수 있는 일이 달라지지 않습니다. 타일을 다른 세트로 옮기거나, 놓인 순서대로
      읽는 연속에서 조커를 반대쪽 끝으로 옮기면 달라지므로 어떻게 읽어도 숫자 조합입니다.
