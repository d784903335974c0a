names:
  fast: [快速, 快]
  normal: [正常, 标准]
  slow: [慢速, 慢]
  night: [夜晚]
  witch: [女巫]
  discussion: [讨论]
  turn: [发言]
  vote: [投票]
  last_words: [遗言]
  shot: [开枪]
  badge: [警徽]
  clue: [描述]
seconds: 秒
