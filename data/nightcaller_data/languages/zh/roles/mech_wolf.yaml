on_board: ['机械(?!狼)']
in_boards: [机械]
explained: 机械狼和狼队互不认识，首夜学一个人的身份，之后查他就是那个身份，第二晚起还能用学到的技能。
questions:
- about: 验|查|金水
  answer: 机械狼从学习的那一晚起，查出来就是他学的那个身份。
