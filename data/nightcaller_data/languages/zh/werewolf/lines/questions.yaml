# What a seat asks of its own accord. {n} is asked, and {o} is asked about. None may be heard as a stance.
question_broken_call: |
  {n}，你{day}点的是{o}，票怎么去了别处？
  {n}，{day}你发言和票型对不上，{o}那边怎么回事？
question_turn: |
  {n}，你刚才还在{o}那边，怎么变了？
  {n}，你对{o}怎么前后两个态度？
question_call: |
  {n}，为什么是{o}？
  {n}，你点{o}的理由是什么？
question_ballot: |
  {n}，你{day}那票为什么给了{o}？
  {n}，{day}你的票在{o}身上，能解释一下吗？
question_ballot_me: |
  {n}，你{day}那票为什么给了我？
question_defence: |
  {n}，现在风向对你不利，表个水吧？
  {n}，你有什么要替自己说的？
question_seer: |
  {n}，对跳的两个你站哪边？
  {n}，你站边谁？
question_suspects: |
  {n}，你怀疑谁？
  {n}，你怎么看？
  blunt: {n}，点个人。
  warm: {n}，想听听你的看法呀？
question_vote: |
  {n}，你这票打算给谁？
  {n}，想好投谁了吗？
question_next_check: |
  {n}，你今晚打算验谁？
  {n}，下一验给谁？
  {n}，今晚准备摸哪张牌？
question_again: |
  {n}，刚才的问题还等你回答呢。
  {n}，不急，想好了回我一句。
  blunt: {n}，还等着你呢。
