words: [幼狼, 小狼崽]
in_boards: [崽]
explained: 狼崽是狼，他出局后的下一晚，狼队可以刀两个人。
questions:
- about: 女巫|救
  answer: 狼崽死后的双刀，女巫只看得到、也只能救第一刀。
