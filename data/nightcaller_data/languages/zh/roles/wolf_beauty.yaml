words: [狼美]
on_board: ['(?<!狼)美人']
in_boards: [美人, 美]
explained: 狼美人是狼，每晚魅惑一个人。她当晚或第二天出局，被魅惑的人跟着殉情，被骑士决斗除外。
questions:
- about: 骑士|决斗
  answer: 狼美人被骑士决斗出局，魅惑不生效。
- about: 自爆|自刀
  answer: 狼美人不能自爆，也不能被狼队自刀。
- about: 猎人|开枪|守|救
  answer: 被狼美人带走守不住也救不了，猎人也不能开枪。
