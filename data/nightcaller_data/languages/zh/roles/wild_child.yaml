words: [野孩]
in_boards: [野]
explained: 野孩子首夜选一个榜样。榜样在场时他是平民，榜样一出局就变成狼。
