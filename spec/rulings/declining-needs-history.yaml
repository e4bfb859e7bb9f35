# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: declining-needs-history
  clauses: ["4.1", "4.3"]
  question:
    en: The last tile that I drew gave me an opening, but the game ended before my next turn. Did I decline to open?
    ko: 마지막에 가져온 타일로 등록할 수 있게 되었지만 다음 턴이 오기 전에 게임이 끝났습니다. 일부러 등록하지 않은 것인가요?
  shown_by: score-unopened-holding-an-opening
  answer:
    en: >-
      No. You pay as a player who could not open. The penalty for declining depends on what you did on your turns,
      not on what your rack holds at the end. Running out of time while laying tiles is not declining either. If you
      hold an opening and lay nothing until the time is up, an engine may count that as declining or not.
    ko: >-
      아닙니다. 등록하지 못한 게임자의 벌점을 받습니다. 일부러 등록하지 않았는지는 마지막 받침대가 아니라 자신의 턴에 무엇을 했는지로 판단합니다. 타일을 내려놓다가 시간을 넘긴 것도 일부러 등록하지
      않은 것이 아닙니다. 등록할 수 있는데 아무것도 내려놓지 않고 시간을 넘긴 경우에는 엔진이 어느 쪽으로 보아도 됩니다.
  why:
    en: >-
      The text requires it: clause 4.1 charges the higher penalty only for a choice made on purpose, and you never had a
      turn in which to make it. A competitor has put this very question to the Korean organiser. The text does not say whether an
      idle timeout shows that purpose.
    ko: >-
      규칙서가 요구하는 답입니다. 4.1항은 의도적인 선택에만 더 큰 벌점을 주는데, 이 경우에는 선택할 턴이 없었습니다. 실제로 한 참가자가 한국 대회 주최 측에 같은 질문을 한 적이 있습니다. 아무것도 하지
      않고 시간을 넘긴 것이 고의인지는 규칙서가 정하지 않았습니다.
