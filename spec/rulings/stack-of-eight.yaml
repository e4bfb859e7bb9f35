# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: stack-of-eight
  clauses: ["1.3", "2.3"]
  question:
    en: The tiles do not come out even in sevens. Where does the spare one go, and who is on my left?
    ko: 타일을 7개씩 쌓으면 하나가 남습니다. 남는 타일은 어디에 두고, 왼쪽 게임자는 누구인가요?
  shown_by: deal-odd-tile-stays-in-the-pool
  answer:
    en: >-
      It goes on the last of the 15 stacks, which then holds 8 tiles and may not be picked. The player on your left
      is the one in the next seat, who plays after you.
    ko: >-
      남는 타일은 묶음 15개 가운데 마지막 묶음에 얹습니다. 8개가 된 이 묶음은 고를 수 없습니다. 왼쪽 게임자는 바로
      다음 자리에 앉아 자기 다음에 턴이 오는 사람입니다.
  why:
    en: >-
      Fifteen sevens use 105 of the 106 tiles, and picking a taller stack would give someone 15 tiles. The Japanese
      association's rules of 2017 also have a last stack of 8. No engine fails on this: the kit never picks that
      stack, so one that keeps the spare tile apart at the end of the row gives the same answers. The text requires
      the rest, since play goes clockwise, which is to the left.
    ko: >-
      7개씩 15묶음을 쌓으면 106개 가운데 105개가 쓰이고, 8개짜리 묶음을 고르면 누군가 15개를 받게 됩니다. 일본 협회의 2017년 규칙도 마지막 묶음을 8개로 합니다. 검사에서는 이 묶음을
      고르지 않으므로, 남는 타일을 줄 끝에 따로 두는 엔진도 같은 답을 내고 이 때문에 불합격하지 않습니다. 나머지는 규칙서가 요구하는 답입니다. 턴이 도는 시계 방향은 곧 왼쪽입니다.
