on_board: [大夫, 奶妈]
explained: 医生每晚保护一名其他玩家，能挡刀和子弹，可以连续保同一个人，但挡不住毒。
questions:
- about: 自己|自[救保]
  answer: 医生不能保自己。
- about: 连续|同一个|两晚
  answer: 医生可以每晚都保同一个人。
- about: 毒|女巫|解药|奶穿
  answer: 医生挡不住毒，和解药也不冲突。
