# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: drawing-instead
  clauses: ["2.1", "2.2", "2.3", "5.2"]
  question:
    en: May I draw although I could play? May I play the tile that I drew, or just pass?
    ko: 내려놓을 타일이 있는데 타일더미에서 가져와도 되나요? 가져온 타일을 바로 쓰거나 그냥 턴을 넘겨도 되나요?
  shown_by: draw-a-tile-that-fits
  answer:
    en: >-
      While the pool has tiles, you may always draw one and lay nothing. That is your whole turn, so the new tile
      waits for your next one. You cannot lay nothing and draw nothing until the pool is empty. An engine may refuse
      a pass that comes too early, or take it as a draw. It may refuse a draw from an empty pool, or take it as a
      pass. On an empty pool it may also refuse the pass of a player who has a play.
    ko: >-
      타일더미가 남아 있는 동안에는 언제든 타일을 내려놓지 않고 하나 가져올 수 있습니다. 그것으로 턴이 끝나므로 가져온 타일은 다음 턴부터 씁니다. 내려놓지도 가져오지도 않고 턴을 넘기는 것은
      타일더미가 바닥난 뒤에만 됩니다. 그 전에 턴을 넘기려 하면 엔진은 거부해도 되고 타일을 가져오게 해도 됩니다. 빈 타일더미에서 가져오려 하면 거부해도 되고 턴을 넘겨도 됩니다. 타일더미가 바닥난
      뒤에 내려놓을 타일이 있는 게임자가 턴을 넘기는 것은 거부해도 됩니다.
  why:
    en: >-
      The text requires it of a player who has not opened: in clause 2.1 that player may put off the opening, draws
      one tile, and the turn moves on. Afterwards the game requires it, since racks are hidden and no clause makes
      anyone show a play. Clause 5.2 names a pass only for a player with nothing to draw and nothing to lay.
    ko: >-
      등록 전의 게임자에 대해서는 규칙서가 요구하는 답입니다. 2.1항에 따르면 등록을 미루고 타일을 하나 가져올 수 있으며, 그러면 턴이 넘어갑니다. 등록한 뒤에도 받침대는 남에게 보이지 않고 내려놓을 수
      있는 타일을 꼭 내려놓으라는 조항도 없으므로 달리 정할 수 없습니다. 5.2항은 가져올 타일도 내려놓을 타일도 없는 게임자에 대해서만 턴을 넘긴다고 말합니다.
