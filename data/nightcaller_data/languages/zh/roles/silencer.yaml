on_board: ['(?<!禁言)长老']
in_boards: [禁言, 长老, 禁]
explained: 禁言长老每晚禁言一个人，他第二天不能发言，但可以投票。
