words: [灵媒]
on_board: ['(?<![被去了晚夜])通灵(?![师了过]|的?是? ?\d)']
in_boards: [通灵, 通]
explained: 通灵师每晚能查一个人的具体身份，只有机械狼能骗过他。
questions:
- about: 骗|机械|错
  answer: 只有机械狼骗得过通灵师，查他显示的是他学的身份。
