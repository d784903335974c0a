# For a line that the seat did not understand. {n} is whoever spoke it.
not_understood: |
  {n}，[这句我没听明白|我没太听懂]，[换个说法|再说一遍]？
  {n}，[你是想问什么|你指的是谁]？我没跟上。
  {n}，[没抓到你的重点|这句把我绕晕了]，说简单点？
  analyst: {n}，[我不确定你的意思|我怕理解错了]，能具体一点吗？
  blunt: {n}，[没听懂|没看明白]，再说一遍？
  warm: [不好意思啊|别见怪啊]{n}，我没听明白，再讲一遍好吗？
  joker: {n}，[这句超纲了|我脑子转不过来了]，来个白话版？
  timid: [那个|对不起]……{n}，我没太懂，可以再说一次吗？
  casual: [啊|啥]？{n}你再说一遍，没看懂。
# For a question about the game that it has no answer to, or that must wait for the day.
cannot_say: |
  {n}，[这个不好说|现在还看不出来|我也想知道]。
ask_by_day: |
  {n}，[这个天亮再聊|白天再问我吧|等天亮再盘]。
# In place of a sentence that {who} has just said.
as_was_said: |
  [想法跟{who}差不多|理由{who}刚说了|{who}把我想说的说了]。
