# How each style makes a case. Every blank is a clause; docs/voice.md lists them.
# A style needs one shape with only {stance} and {why}.
as_plain: |
  {stance}。{why}。
  {stance}，因为{why}。
  {stance}，{why}。
  {turn}，但{why}。{stance}。
  {stance}，因为{why}。{before}。
  {stance}。{why}，{sequel}。
as_chronicler: |
  {stance}。{why}。
  {stance}。别忘了，{deed}。
  {stance}。我记得很清楚，{deed}。
  往回捋一下，{deed}。{stance}。
  {stance}。别忘了，{deed}，{sequel}。
  {stance}。{why}，{sequel}。
  {why}，{sequel}。前后连起来看，{stance}。
  {before}，{stance}。{why}。
  {before}。{why}，{sequel}。{stance}。
  {turn}。可是{why}，到这一步，{stance}。
as_logician: |
  {why}，所以{stance}。
  既然{why}，那{stance}。
  {why}，因此{stance}。
  {why}，顺着这条推，{stance}。
  第一，{why}。第二，{also}。所以{stance}。
  {why}，再加上{also}，所以{stance}。
  一来{why}，二来{also}。因此{stance}。
  {turn}，但{why}，所以{stance}。
as_confronter: |
  {stance}，理由我明着讲：{why}。
  {facing}，因为{why}。
  {facing}，{why}。
  {name}，{why}。{stance}。
  {facing}。{why}，而且{also}。
  {facing}。{why}，{before}。
  {name}，{turn}，可{why}。{stance}。
as_counter: |
  {stance}，毕竟{why}。
  {stance}，冲的是这一条：{why}。
  {stance}，毕竟{why}。{tally}。
  {stance}，{tally}。{why}。
  {why}。{stance}，{tally}。
  {turn}，但{why}。{stance}，{tally}。
as_doubter: |
  {stance}，主要是{why}。
  想来想去，{why}，{stance}。
  {hedge}，不过{why}，{stance}。
  {stance}，主要是{why}，当然{hedge}。
  虽然{granted}，但{why}。权衡下来，{stance}。
  {granted}，这我知道，可{why}。{stance}。
  我承认，{turn}，可{why}。{stance}。
  {before}，{hedge}。不过{why}，{stance}。
as_minimalist: |
  {stance}，就一条，{why}。
  {why}；{stance}。
  {stance}；{why}。

# For {they}, {them} and {their} in a clause.
they: [他, 他, 他的]
you: [你, 你, 你的]
named: ["{t}", "{t}", "{t}的"]
# For a {day} that is today, of something that was said.
lately: [今天, 刚才, 前面]
numbers: 一 两 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七
