# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: timeout-keeps-sets
  clauses: ["4.3"]
  question:
    en: My time ran out in the middle of a rearrangement. What stays on the table?
    ko: 숫자 조합을 하다가 시간이 끝났습니다. 테이블에는 무엇이 남나요?
  shown_by: timeout-mends-a-borrowed-set
  answer:
    en: >-
      If what lies there is already a legal play, it stands and there is no penalty. If not, you draw the penalty.
      Under rules that keep finished sets, the table is then rebuilt from the tiles on it, with two kinds of piece:
      valid sets as they now lie, and whole sets as they were before the turn. Of the legal plays that can be built
      so, the one with most of your tiles stands; if several have as many, the one that leaves most lying as it is.
      Your other tiles return to your rack, even a joker that you laid this turn. If no legal play can be built, the
      table goes back to how it was. Say that `K1 K2 K3 K4 | R5 R6 R7` had become `K1 K2 K3 | K4 B4 | R5 R6 R7 R8
      R9`. Then `R8 R9` stay, the black run is made whole again, and you take back `B4`. If what stands is an
      opening, you have opened. An engine is also right if it leaves another legal table that keeps at least as many
      of your tiles. It may keep the valid part of an unfinished pile, as `R8` in `R5 R6 R7 R8 R11`, put back a
      table tile that you had lifted, or let a finished rearrangement stand.
    ko: >-
      내려놓은 것이 그대로 규칙에 맞으면 인정하고 벌칙도 없습니다. 그렇지 않으면 벌칙 타일을 가져옵니다. 완성한 세트를 남기는 규칙에서는 지금 놓여 있는 올바른 세트와 턴을 시작할 때의 온전한 세트만을
      재료로, 테이블에 나와 있는 타일 안에서 테이블을 다시 꾸립니다. 이렇게 꾸려서 규칙에 맞는 테이블 가운데 받침대의 타일이 가장 많이 남는 것을 택하고, 그런 테이블이 여럿이면 놓인 모양을 가장 많이
      살리는 것을 택합니다. 나머지 타일은 이번 턴에 내려놓은 조커까지 받침대로 돌아갑니다. 규칙에 맞게 꾸릴 수 없으면 테이블을 원래대로 되돌립니다. 예를 들어 `K1 K2 K3 K4 | R5 R6
      R7`이 `K1 K2 K3 | K4 B4 | R5 R6 R7 R8 R9`가 된 채 끝났다면, `R8 R9`는 남고 검정 연속은 원래대로 돌아가며 `B4`는 도로 가져갑니다. 이렇게 남은 세트가 등록
      조건을 채우면 등록한 것입니다. 받침대의 타일을 이보다 적지 않게 남긴 다른 올바른 테이블을 내놓는 엔진도 맞는 것으로 봅니다. `R5 R6 R7 R8 R11`에서 `R8`을 남기듯 미완성 세트의
      올바른 부분을 살리거나, 들어 올린 테이블의 타일을 제자리에 돌려놓거나, 이미 마친 조합을 그대로 두어도 됩니다.
  why:
    en: >-
      The text requires that fitted tiles stay, that the others go back, and that only unfinished work is penalised.
      The game requires a table of valid sets with all its old tiles. Neither says whether a tile in an unfinished
      pile is fitted, or which of two equal tables is kept, so that is left to the engine. No engine may finish a
      set on the player's behalf.
    ko: >-
      맞춘 타일은 남기고 맞추지 못한 타일은 도로 가져가며 미완성일 때에만 벌칙을 준다는 것은 규칙서가 요구합니다. 또 게임이 성립하려면 테이블에 있던 타일이 모두 올바른 세트로 남아야 합니다. 미완성
      세트 안의 타일을 맞춘 것으로 볼지, 똑같이 좋은 두 테이블 가운데 무엇을 남길지는 어느 쪽도 정하지 않으므로 엔진에 맡깁니다. 게임자 대신 세트를 완성해 주어서는 안 됩니다.
