words: [野孩]
in_boards: [野]
explained: 野孩子首夜选一个榜样。榜样在场时他是平民，榜样一出局就变成狼。
questions:
- about: 验|查|金水
  answer: 野孩子变狼之前验出来是好人，变了就是狼。
