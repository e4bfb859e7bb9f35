# yaml-language-server: $schema=../../schemas/ruling.schema.json
format: 1
ruling:
  id: joker_pair
  clauses: ["5.1"]
  question:
    en: I was dealt both jokers. Are they a double?
    ko: 조커 두 개를 모두 받았습니다. 이것도 더블인가요?
  shown_by: redeal-jokers-as-the-last-double
  readings:
    - value: not-a-double
      says: {en: two jokers are not a double, ko: 조커 두 개는 더블이 아니다}
      detail:
        en: Only pairs of numbered tiles count towards a new deal.
        ko: 다시 나누자고 할 때에는 숫자 타일의 쌍만 셉니다.
      held_by:
        en: The tournament rulebook, taken at its word. It defines a double by colour and number.
        ko: 대회 규칙서를 글자 그대로 읽은 해석입니다. 규칙서는 더블을 색과 숫자로 정의합니다.
    - value: double
      says: {en: two jokers are a double, ko: 조커 두 개도 더블이다}
      detail:
        en: The two jokers count as one double towards a new deal, like any two equal tiles.
        ko: 조커 두 개도 똑같은 타일 두 개이므로 더블 한 쌍으로 셉니다.
      held_by:
        en: No published rules are known to say so. A program that counts equal tiles arrives at it.
        ko: 이렇게 정한 공개 규칙은 알려져 있지 않습니다. 같은 타일의 개수를 세는 프로그램은 이렇게 동작합니다.
  why:
    en: >-
      A joker has no colour or number of its own. A new deal is also there to relieve a poor rack, and two jokers make a
      rack better.
    ko: >-
      조커에는 정해진 색도 숫자도 없습니다. 또 다시 나누는 것은 불리한 타일을 받은 사람을 위한 규칙인데, 조커 두 개는 오히려
      유리합니다.
