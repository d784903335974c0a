# A ground follows a sentence about its target, who is 他. None may be heard as a statement.
# {o} is another seat and {day} the day on which it happened.
checked_wolf: |
  {o}那个结果，总不能当没听见。
  warm: 真希望{o}带来的是好消息。
  {o}给他发了查杀。
  {o}已经给他丢了查杀。
  {o}报的查杀[就是他|还摆在那]。
  {o}给他报了查杀，[绕不过去|总得有个交代]。
  analyst: 目前最硬的信息，就是{o}报的那个查杀。
  blunt: {o}都点名了。
  joker: {o}都把他照出原形了。
  timid: 毕竟{o}都报了那样的结果……
  casual: {o}的查杀都甩脸上了。
rival_claim: |
  他[穿了我的衣服|在跟我抢身份]。
  这张牌只有一张，就在我手里。
  joker: 他那身衣服是从我衣柜里偷的。
  他跳的正好是我手里这张牌。
called_me_wolf: |
  他给我的查杀[是编的|纯属捏造]。
  他给我发假查杀，我的牌我自己清楚。
  joker: 他给我的查杀可以拿去评小说奖。
counterclaim_of: |
  他和{o}必有一假，我觉得假的在他那边。
  同一个身份，{o}聊得比他实在。
  analyst: 对跳二选一，他的可信度低于{o}。
  blunt: 俩人对跳，他更虚。
  timid: 他和{o}之间总得选一个……
  他和{o}对跳，[只能留一个|我更听得进另一边]。
  他跟{o}抢同一张牌，力度差了点。
  两边对比，他没有{o}有说服力。
  joker: 他跟{o}撞衫，谁丑谁尴尬。
changed_claim: |
  他前后[报了两个身份|身份对不上]。
  他的身份改过口。
changed_check: |
  他对{o}的结果改过口。
  同一个{o}，他报了两种结果。
too_many_checks: |
  他报的验人比过的夜还多。
  一晚只能验一个，他报多了。
wrong_check: |
  {o}一翻牌，他的说法就穿帮了。
  他在{o}身上报错了结果。
  他给{o}的结果跟翻出来的牌对不上。
voted_cleared: |
  他{day}那一票，落在他亲口验过的{o}头上。
  他给{o}发过金水，{day}却投了{o}。
  {o}是他亲口保的，他{day}却反手一票。
voted_good: |
  {o}的牌大家都看到了，他{day}那票圆不回来。
  他{day}投了{o}，事实证明投错了。
  {o}是冤枉的，他{day}还补了一票。
voted_friend: |
  {day}冲{o}的票里有他一张。
  他{day}想把{o}送走，这个立场不对。
  analyst: {day}的票型里，他在{o}的对立面。
  casual: 他{day}给{o}的那一票太下头了。
  他{day}投了{o}，[这票我看不懂|我很在意]。
  看票型，他{day}那一票落在{o}头上。
  他{day}冲着{o}去的那一票，我还记着。
voted_me: |
  他{day}想把我送走。
  {day}冲我来的票里就有他一张。
  我看得很清楚，他{day}的票是冲我来的。
  他{day}[投了我|那一票落在我头上]。
  joker: 他{day}投了我，小本本记着呢。
backed_foe: |
  他公开挺过{o}。
  他跟{o}走得太近。
  analyst: 他和{o}存在共边关系。
  他[跟{o}是一边的|替{o}撑过腰|选了{o}那一边]。
  joker: 他都快成{o}的后援会会长了。
elected_foe: |
  警长票他上给了{o}。
  竞选那一轮，他选了{o}。
  他想让{o}拿警徽。
  他的警徽票给了{o}。
  选警长的时候，他支持的是{o}。
cleared_by_foe: |
  保他的是{o}，这反而减分。
  他那个金水来自{o}，[不作数|含金量太低]。
rival_died: |
  对跳的两个人，夜里走的是{o}，不是他。
  跟他对跳的{o}夜里倒了，他倒活得好好的。
accused_friend: |
  他把矛头对准过{o}。
  他跟{o}对着干，这点很减分。
  他[踩过|针对过]{o}，我不认同。
  他打{o}那一下，我觉得没道理。
accused_me: |
  他把矛头对准我，这就不对。
  他[踩过我|点过我]，方向就不对。
  他冲着我来，我的牌我自己清楚。
crowd: |
  我跟{o}的票，集中一点。
  {o}已经点了他，我跟上。
  跟{o}保持一致，免得分票。
  joker: {o}都发车了，我先上车。
  timid: {o}也这么想，不止我一个……
  {o}也是这个意思，[票别散了|人多才推得动]。
  这一点我和{o}想到一块了。
unvouched: |
  他身上[还没有任何验人信息|没有金水]。
  排除法，没被验过的位置里就有他。
hunch: |
  眼下没什么线索，先凭感觉。
  [没有实锤|没什么硬逻辑]，就是感觉。
  [纯属直觉|算是盲猜]，总得有个方向。
  analyst: 信息有限，把握不大。
  blunt: 凭直觉。
  warm: 只是一点感觉，错了我道歉。
  joker: 依据是[我右眼皮在跳|昨晚做的梦]。
  timid: 我也讲不出原因……
  casual: [纯玄学|第六感罢了]。

checked_good: |
  {o}给他发了金水。
  {o}报的金水[就是他|里有他]。
saved: |
  {o}报过他的银水。
  按{o}的说法，他吃过一刀。
shown_good: |
  他的牌大家都看到了。
uncontested: |
  要有人不服，早该站出来了。
  [场上|到现在]没人跟他对跳。
  跳这个身份的只有他一个。
  这张牌没有第二个人来抢。
  analyst: 单边的身份，可信度很高。
  blunt: 没对跳，就这么简单。
  joker: 独家经营，别无分号。
  casual: 连个对跳的都没有。
cleared_me: |
  他给我的结果[是对的|跟我的牌对得上]。
check_proved: |
  他给{o}的结果已经应验了。
voted_wolf: |
  他{day}投了{o}，[这票很正|投得对]。
  他{day}那一票落在{o}头上，加分。
foe_attacked: |
  {o}打过他，[反而给他加分|两人不像一伙的]。
claimed_first: |
  他比{o}先起跳。
  他起跳在前，{o}是后跟的。
better_story: |
  他比{o}[更有说服力|听着顺]。
  他和{o}二选一，我凭的是听感。
agrees: |
  对{o}的看法，他跟我一致。
  他也盯上了{o}，思路跟我一样。
good_hunch: |
  [只是听感|凭的是印象]，没有硬信息。
  目前没听到什么爆点。

my_check: |
  [结果我已经报过了|这是我夜里亲眼看到的]。
  [我有信息|我的结果摆在那]，不是猜的。
me_cleared: |
  别忘了，{o}可是替我作过证的。
me_voted_wolf: |
  {o}那一轮，我{day}可是出了力的。

threat_claim: |
  他跳了{role}，[留着是祸害|不能再留]。
threat_sheriff: |
  警徽在他手上，[太碍事|说话有分量]。
threat_cleared: |
  他有金水在身上，白天推不动。
my_clear: |
  结果我已经报过了。
shown_wolf: |
  他的牌大家都看到了。
claimed_late: |
  他是等{o}跳了才跟着跳的。
  他起跳在{o}后面，力度差一截。
  {o}先跳，他后跟，时机不对。
claimed_wolf: |
  是不是玩笑都一样，话是他自己说的。
  他自己都认了，我就当真了。
  他报的身份，好人里根本没有。
checked_friend: |
  他给{o}的结果，跟我看到的对不上。
  他给{o}报的那个结果，我不认。
passed_over: |
  {o}的警徽去向对他不利。
foe_trusts: |
  替他说话的是{o}，这反而减分。
friend_accuses: |
  {o}也点过他，这个意见我参考了。
  {o}对他也有疑问。
  {o}对他的看法，我听进去了。
argued_against: |
  {o}提到{fact}，确实如此。
false_ground: |
  他说过的事跟记录对不上。
  他拿来盘的事，有一件根本没发生。
retracted: |
  他跳了身份又退水。
heir: |
  {o}的警徽去向给他加分。
died_at_night: |
  他是夜里倒的牌，自刀很少见。
found_by_foe: |
  他那个结果是{o}报的，反而给他加分。
backed_friend: |
  他跟{o}一边，立场没问题。
backed_me: |
  他替我说过话，眼光没错。
friend_trusts: |
  {o}替他说过话，我参考了。
argued_for: |
  {o}提到{fact}，确实如此。
defended: |
  他表水提到{fact}，确实如此。
same_ground: |
  理由前面说过了，不重复。
  [理由|思路]跟前面一样。
  该说的前面都说了。
  原因就不再讲一遍了。
counterclaim_of_past: |
  {day}那组对跳，他没聊过{o}。
claimed_late_past: |
  {day}那组对跳，他是等{o}跳了才跟的。
claimed_first_past: |
  {day}那组对跳，他起跳在{o}前面。
better_story_past: |
  {day}那组对跳，他比{o}有说服力。
friend_accuses_why: |
  {o}提到{fact}，我跟这个思路。
friend_trusts_why: |
  {o}提到{fact}，这条我认。
