words: [诅咒者, 被诅咒的村民, 被诅咒的平民]
on_board: [咒狼]
explained: 被诅咒者是平民，被狼刀中不会死，而是变成狼。
questions:
- about: 验|查|金水
  answer: 被诅咒者变狼之前验出来是好人，变了就是狼。
- about: 救|守|保|毒|枪
  answer: 只有狼刀会让被诅咒者变狼，被救下就不变，其他死法照样死。
