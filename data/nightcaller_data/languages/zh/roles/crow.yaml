in_talk: ['乌鸦(?!嘴)']
in_boards: [乌鸦, 鸦]
words: [渡鸦]
explained: 乌鸦每晚诅咒一个人，他第二天放逐投票会多一票，PK 时不算。
questions:
- about: 连续|同一个|两晚
  answer: 乌鸦不能连续两晚诅咒同一个人。
