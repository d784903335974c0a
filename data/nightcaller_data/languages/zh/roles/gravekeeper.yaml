words: [守墓者]
on_board: ['守墓(?![人者])']
in_boards: [守墓, 墓]
explained: 守墓人每晚会得知白天被放逐的人是不是狼。
questions:
- about: 具体|夜里|被刀
  answer: 守墓人只知道被放逐的人是好是狼，看不到具体身份，也看不到夜里死的。
