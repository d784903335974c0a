in_boards: [隐]
explained: 隐狼验出来是好人。他认识狼队，狼队不认识他，狼队全出局了他才能刀人。
questions:
- about: 熊|守墓
  answer: 隐狼在熊和守墓人眼里也是好人。
- about: 验|查|金水
  answer: 隐狼验出来永远是好人，带刀以后也一样，不过决斗、狩猎和子弹认得出他。
