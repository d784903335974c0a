words: [守卫, 首卫, 守位, 盾牌, 守护者]
in_talk: ['(?<=我是)守(?![\u3400-\u9fff\ue000-\ue0ff])']
in_boards: [守, 卫, 盾]
also_means: [doctor, bodyguard]
explained: 守卫每晚守一个人挡狼刀，可以自守，但不能连续两晚守同一个。
questions:
- about: 连续|连守|同一个|两晚
  answer: 守卫不能连续两晚守同一个人。
- about: 毒
  answer: 守卫只挡狼刀，挡不住毒药。
- about: 女巫|同守|解药
  answer: 同守同救会奶穿，那个人还是会死。
- about: 自守|自己
  answer: 守卫可以守自己，但不能连着两晚。
