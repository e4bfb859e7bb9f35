# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: short-pool-penalty
  clauses: ["4.3", "5.2"]
  question:
    en: I owe penalty tiles, and the pool does not have that many. What do I draw?
    ko: 벌칙 타일을 가져와야 하는데 타일더미가 모자랍니다. 어떻게 하나요?
  shown_by: timeout-on-a-short-pool
  answer:
    en: >-
      Draw all that are left. You are then the player who took the last tile, and the last round begins. If the
      pool was empty already you draw nothing, and the last round carries on.
    ko: >-
      남은 타일을 모두 가져옵니다. 그러면 마지막 타일을 가져온 게임자가 되고 마지막 한 바퀴가 시작됩니다. 타일더미가 이미
      비어 있었다면 아무것도 가져오지 않고 남은 턴을 이어 갑니다.
  why:
    en: >-
      The game requires it: nobody can draw more than there is, and clause 4.3 does not let a player draw fewer than
      they can. The rulebook has no other penalty to put in place of the missing tiles, and clause 5.2 does not ask
      why the last tile was taken.
    ko: >-
      게임이 성립하려면 이렇게 해야 합니다. 없는 타일을 가져올 수는 없고, 4.3항은 가져올 수 있는 타일을 덜 가져와도 된다고 하지 않습니다. 규칙서에는 모자란 타일을 대신할 다른 벌칙이 없고,
      5.2항은 마지막 타일을 가져온 이유를 따지지 않습니다.
