words: [混血]
in_talk: ['(?<=我是)混子']
on_board: ['(?<![个是])混子']
in_boards: [混子, 混]
explained: 混血儿首夜选一个榜样，榜样赢他就赢，但他不知道榜样的阵营，自己算平民。
questions:
- about: 验|查|金水
  answer: 混血儿不管混的是谁，验出来都是好人。
- about: 死|出局|变
  answer: 榜样死了混血儿也不会变，还是跟着榜样的输赢走。
