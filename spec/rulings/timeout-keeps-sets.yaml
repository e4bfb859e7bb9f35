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
      valid sets as they now lie, even inside an unfinished pile, and whole sets as they were before the turn. Of the
      legal plays that can be built so, the one with most of your tiles stands; if several have as many, the one that
      leaves most lying as it is. Your other tiles return to your rack, even a joker that you laid this turn. If no
      legal play can be built, the table goes back to how it was. Say that `K1 K2 K3 K4 | R5 R6 R7` had become `K1 K2
      K3 | K4 B4 | R5 R6 R7 R8 R11`. Then `R8` stays, the black run is made whole again, and you take back `B4 R11`.
      If what stands is an opening, you have opened. An engine is also right if it sends each unfinished pile back
      whole, or leaves any other legal table that keeps at least as many of your tiles as that does. It may take a
      stray tile out of the middle of a set, put back a table tile that you had borrowed or lifted, or let a finished
      rearrangement stand.
    ko: >-
      내려놓은 것이 그대로 규칙에 맞으면 인정하고 벌칙도 없습니다. 그렇지 않으면 벌칙 타일을 가져옵니다. 완성한 세트를 남기는 규칙에서는 지금 놓여 있는 올바른 세트(미완성 세트 안의 올바른 부분 포함)와
      턴을 시작할 때의 온전한 세트만을 재료로, 테이블에 나와 있는 타일 안에서 테이블을 다시 꾸립니다. 이렇게 꾸려서 규칙에 맞는 테이블 가운데 받침대의 타일이 가장 많이 남는 것을 택하고, 그런 테이블이
      여럿이면 놓인 모양을 가장 많이 살리는 것을 택합니다. 나머지 타일은 이번 턴에 내려놓은 조커까지 받침대로 돌아갑니다. 규칙에 맞게 꾸릴 수 없으면 테이블을 원래대로 되돌립니다. 예를 들어 `K1 K2
      K3 K4 | R5 R6 R7`이 `K1 K2 K3 | K4 B4 | R5 R6 R7 R8 R11`이 된 채 끝났다면, `R8`은 남고 검정 연속은 원래대로 돌아가며 `B4 R11`은 도로
      가져갑니다. 이렇게 남은 세트가 등록 조건을 채우면 등록한 것입니다. 미완성 세트를 통째로 되돌리는 엔진도, 받침대의 타일을 그보다 적지 않게 남긴 다른 올바른 테이블을 내놓는 엔진도 맞는 것으로 봅니다.
      세트 가운데에 잘못 끼운 타일만 빼내거나, 빌리거나 들어 올린 테이블의 타일을 제자리에 돌려놓거나, 이미 마친 조합을 그대로 두어도 됩니다.
  why:
    en: >-
      The text goes tile by tile: those that are not fitted go back, the others stay, and only unfinished work is
      penalised. So `R8` stays beside `R5 R6 R7`, whatever lies after it. But the text also calls a fitted tile's
      combination complete, and a pile with a stray tile can be read as not complete, so neither way is compulsory. The
      game requires a table of valid sets with all its old tiles, and nothing says which of two such tables is kept. No
      engine may finish a set on the player's behalf.
    ko: >-
      규칙서는 타일 단위로 정합니다. 맞추지 못한 타일은 도로 가져가고 나머지는 남기며, 미완성일 때에만 벌칙을 줍니다. 그래서 `R5 R6 R7`에 이은 `R8`은 그 뒤에 무엇이 놓였든 남깁니다. 다만
      규칙서는 남는 타일을 조합이 완성된 타일이라고도 하는데, 맞지 않는 타일이 섞인 세트는 완성되지 않았다고 읽을 수도 있으므로 어느 쪽도 강제하지 않습니다. 또 게임이 성립하려면 테이블에 있던 타일이 모두
      올바른 세트로 남아야 하지만, 그런 테이블이 둘일 때 무엇을 남길지는 정해져 있지 않습니다. 게임자 대신 세트를 완성해 주어서는 안 됩니다.
