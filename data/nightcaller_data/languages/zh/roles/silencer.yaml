on_board: ['(?<!禁言)长老']
in_boards: [禁言, 长老, 禁]
explained: 禁言长老每晚禁言一个人，他第二天不能发言，但可以投票。
questions:
- about: 连续|同一个|两晚
  answer: 禁言长老不能连续两晚禁同一个人。
- about: 投票|遗言|开枪
  answer: 被禁言的人照样能投票、开枪、留遗言。
