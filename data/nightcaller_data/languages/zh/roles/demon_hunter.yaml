on_board: ['猎魔(?!人)']
in_boards: [猎魔]
explained: 猎魔人从第二晚起可以狩猎，猎到狼，狼死；猎错了，自己死。他不怕毒。
questions:
- about: 毒
  answer: 猎魔人毒不死。
- about: 首夜|第一晚
  answer: 猎魔人第二晚起才能狩猎。
