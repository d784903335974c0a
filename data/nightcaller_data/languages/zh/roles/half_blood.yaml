words: [混血]
in_talk: ['(?<=我是)混子']
in_boards: [混子, 混]
explained: 混血儿首夜选一个榜样，榜样赢他就赢，但他不知道榜样的阵营，自己算平民。
