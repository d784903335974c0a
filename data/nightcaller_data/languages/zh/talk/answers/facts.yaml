# Facts of any game. {s} is a subject, {t} an object, and either may be "you" or the speaker.
alive: |
  [场上还剩{count}个|还有{count}个人在|现在剩{count}人]：{seats}。
  还在场的是{seats}，一共{count}个。
  blunt: 剩{count}个：{seats}。
still_in: |
  {seats}[还在场上|还没出局]。
dead: |
  [到现在，|我记的是：|目前是这样：]{fates}。
  blunt: {fates}。
nobody_dead: |
  [还没人出局|人都还在呢|目前一个没少]。
fate_exile: "{s}{day}被投出局"
fate_other: "{s}{day}出局"
fate_shown: "{fate}（{role}）"
in_election: 警长竞选时
in_runoff: "{day}PK时"
voted_for: "{s}投了{t}"
nobody_voted_for: 没人投{t}
abstained: "{s}弃票"
had_no_vote: "{s}没参加那次投票"
dated: "{day}{deed}"
did: "{s}{deeds}"
tally: |
  {day}[的票型|是这么投的]：{votes}。
no_tally: |
  [还没投过呢，没有票型|这个票还没投呢]。
record: |
  {deeds}。
  [我记的是|我这边记着]：{deeds}。
called: "{t}有{count}票（{s}）"
calls: |
  [按大家嘴上说的|目前表态的|现在的归票情况]：{calls}。
no_calls: |
  [还没人归票|目前没人说要投谁]。
what_day: |
  [现在是|已经]第{number}天，场上还有{count}个人。
several: "{count}个{role}"
board: |
  [这局一共{count}人|{count}人的板子]：{roles}。
said_vote: 说要出{t}
said_suspect: 踩了{t}
said_trust: 保了{t}
said_back: 站边{t}
said_little: |
  {t}[还没给过明确的态度|说过话，但没表过态]。
said_nothing: |
  {t}[到现在还没发过言|还一句话没说呢]。

unknown_term: |
  {n}，[这个词我也不懂|这说法我还真没听过]。
unknown_rule: |
  {n}，[这条我拿不准|这个我不敢乱说]，用规则命令查一下吧。
role_absent: |
  [这局没有{role}|这个板子里没有{role}]。
role_present: |
  [这局有{role}|板子里有{role}]，一共{count}个。
role_card: |
  {role}的牌上写的是：“{card}”
rule_tie: |
  [平票就进PK|平票的话要PK]：平票的人再发一次言，大家在他们中间重投。再平票就没人出局。
rule_tie tied_vote=off: PK台上的人不能投票。
rule_tie tied_vote=on: 这局PK台上的人也能投票。
rule_voting: |
  讨论完每人投一个，也可以弃票，票最多的出局。
  投票时选一个人就行，不想投可以弃票，谁票多谁出局。
rule_voting stage=talk: 聊够了就点“可以投票了”。
rule_voting ballot=secret: 这局是暗票，投完才公布谁投了谁。
rule_voting ballot=reactions: 这局是明票，谁投谁大家都看得见。
rule_dead: |
  出局后不能投票，也不能在场上发言，但可以和其他出局的人聊天。自己阵营赢了照样算赢。
rule_help asker=out: |
  你已经出局啦，不用再操作。可以观战，和出局的人聊聊天，自己阵营赢了照样算赢。
rule_help stage=exile: 现在是投票，选你最怀疑的人，拿不准也可以弃票。
time_left: |
  看法官最近那条消息，上面有倒计时。
