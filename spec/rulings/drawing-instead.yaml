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
      You may always choose to draw a tile and lay nothing. That is your whole turn, so the new tile waits for your
      next one. Passing takes the place of drawing once the pool is empty, and is not allowed before.
    ko: >-
      언제든 타일을 내려놓지 않고 하나 가져갈 수 있습니다. 그것으로 턴이 끝나므로 가져온 타일은 다음 턴부터 씁니다. 그냥
      턴을 넘기는 것은 타일더미가 바닥난 뒤에만 할 수 있습니다.
  why:
    en: >-
      Clause 2.1 gives this choice to a player who has not opened, and nothing takes it away afterwards. The
      rulebook mentions passing only in clause 5.2, when there is nothing to draw.
    ko: >-
      2.1항은 등록 전의 게임자에게 이 선택을 허용하고, 등록한 뒤에 이를 막는 조항은 없습니다. 그냥 턴을 넘기는 경우는
      가져갈 타일이 없을 때를 다룬 5.2항에만 나옵니다.
