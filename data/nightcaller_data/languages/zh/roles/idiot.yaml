words: [白痴, 白神, 愚者]
in_boards: [白, 痴, 愚, 傻子]
explained: 白痴被投出去时翻牌免死，之后还能发言，但不能投票，也不能被投。
questions:
- about: 刀|毒|枪|晚上
  answer: 白痴只免放逐，被刀、被毒、被枪带都照样出局。
