# What a speaker remembers of this game. {count} and {rest} are numbers in characters.

# Clauses for a shape, written as in grounds.yaml. None may be heard as a statement.
lone_ballot: |
  全场就这么一张
  没有第二个人这么投
shared_ballot: |
  那一边一共{count}张票
  同样的票总共有{count}张
found_dead: |
  {o}{day}一早就倒牌了
  {day}天一亮{o}就没了
voted_out: |
  {o}{day}吃了{count}张票走的
  {day}{count}张票结束了{o}这一局
came_second: |
  {they}起跳在{o}后面
  {they}跳的时候{o}已经跳了
came_first: |
  {they}起跳在{o}前面
  {o}是接着{them}跳的
ahead_of_me: |
  {they}抢在了我前头
  那会儿我还没起跳
after_me: |
  那会儿我已经跳了
  {they}是跟在我后面跳的
i_voted: |
  我{day}那一票就在{them}身上
  {day}{they}就吃过我一票
i_doubted: |
  我{day}[点过|打过]{them}
  {day}我对{them}就有疑问
i_trusted: |
  我{day}替{them}说过话
  {day}我是向着{them}的
calls_open: |
  今天我是头一个报票的
  别人都还没报票
calls_agree: |
  算上我一共{count}张票
  这边[已经有|凑到]{count}张票了
  加上我就是{count}个人
calls_split: |
  现在这边{count}张票，{o}那边{rest}张
  {o}身上有{rest}张，这边算上我{count}张
granted_clear: |
  {o}给{them}发过金水
  {they}身上有{o}给的好结果
granted_backer: |
  {o}今天[替{them}说了话|是向着{them}的]
  {they}有{o}撑着
granted_ballot: |
  {they}{day}跟我投的是同一边
  {they}{day}的票跟我一样
hedge: |
  我也可能看[走眼|错{them}]
  这[算不上铁证|还不是实锤]
  也许{they}另有原因
name: "{t}"

# Sentences that take the place of a plain statement, and must be heard as it.
claim_pressed: |
  已经有{count}个人[点我|冲我来]了，[那我交身份|不能再藏了]，我是{role}。
  我是{role}，身上这{count}张票[都挂错了|请挪一挪]。
  [顶着|背着]{count}张票，我得表个水，我是{role}。
claim_against: |
  {o}[穿的是我的衣服|报的是我的牌|跳到我头上了]，我才是{role}。
  我才是{role}，{o}这张牌[借错人了|得还给我]。
  analyst: 我跟{o}对跳，我才是{role}。
  blunt: {o}少来这套，我才是{role}。
  warm: {o}，这个我可不能让，我才是{role}。
  joker: 哟，跟{o}撞衫了，我才是{role}。
  timid: 我不想跟{o}吵的……可我才是{role}。
  casual: {o}你别演了，我才是{role}。
check_werewolf_since: |
  {day}就[报过|讲过]了，{t}是我的查杀。
  {t}是我的查杀，{day}报的，[没变过|现在也一样]。
check_good_since: |
  {day}就[报过|讲过]了，{t}是我的金水。
  {t}是我的金水，{day}报的，[没变过|大家记着]。
back_over: |
  {t}和{o}之间，我[站边|信|更相信]{t}
  [比起|对比]{o}，我[更相信|站边]{t}
  跟{o}这组对跳，我[站边|信]{t}
  chronicler: {o}的发言我也[听完|记下]了，我[站边|信]{t}
  chronicler: {o}和{t}都[聊过了|发过言了]，我[站边|信]{t}
  logician: {o}和{t}只能真一个，我[站边|信]{t}
  logician: 跟{o}是二选一，那我[站边|信]{t}
  confronter: {o}，[对不住|你没打动我]，我[站边|信]{t}
  counter: 跟{o}这组对跳[算我一个|记我一笔]，我[站边|信]{t}
  doubter: {o}那边我没[打死|完全排除]，但我[站边|信]{t}
  doubter: {o}也有几分道理，不过我[站边|信]{t}
  minimalist: {t}对{o}，我站边{t}
back_after_night: |
  {t}{day}一早倒了牌，我[站边|相信]{t}。
  我[站边|相信]{t}，可惜人{day}[天亮就没了|没能醒过来]。
  {t}是真{seer}，{day}[天亮前被带走了|倒在了夜里]。
back_after_exile: |
  {t}{day}被票走了，可我[站边|相信]{t}。
  {t}是真{seer}，{day}那一轮[走错了|太亏了]。
trust_cleared: |
  {t}我先[认下|保了]，{o}{day}给过结果。
  {o}{day}给过{t}结果，我[信得过|先认下]{t}。
  有{o}的结果在，{t}[可以放一放|应该是好人]。
exiled_by: |
  {count}张票，[我认了|就这么把我送走了|够齐的]。
  [送我走的|冲我来的]一共{count}张票，[大家记一下|回头对一对]。
  analyst: 我身上这{count}张票，[请记好票型|值得复盘]。
  blunt: {count}张票[全白扔了|都打歪了]。
  warm: 投我的{count}位，我[不怪你们|不往心里去]。
  joker: 感谢{count}位[赞助商|送行的乡亲]。
  timid: 居然有{count}个人[选我|不要我]……
  casual: {count}张票，[寄了|我人没了]。
mourning_voter: |
  {o}昨天那一票在{u}身上，今早人就[没了|倒牌了]。
  {o}[没撑过昨晚|夜里倒牌了]，走之前投的是{u}。
  昨晚走的是{o}，昨天跟{u}[对着干的|不对付的]那位。
