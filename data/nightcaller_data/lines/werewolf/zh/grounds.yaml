# A ground follows a sentence about its target, who is 他. None may be heard as a statement.
# {o} is another seat and {day} the day on which it happened.
checked_wolf: |
  {o}给他发了查杀。
  {o}已经给他丢了查杀。
  {o}报的查杀[就是他|还摆在那]。
  {o}给他报了查杀，[绕不过去|总得有个交代]。
  analyst: 目前最硬的信息，就是{o}报的那个查杀。
  blunt: {o}都点名了。
  joker: {o}的水晶球一照他就冒毛。
  timid: 毕竟{o}都报了那样的结果……
  casual: {o}的查杀都甩脸上了。
rival_claim: |
  他[穿了我的衣服|在跟我抢身份]。
  这张牌只有一张，就在我手里。
  joker: 他那身衣服是从我衣柜里偷的。
called_me_wolf: |
  他给我的查杀[是编的|纯属捏造]。
  他给我发假查杀，我的牌我自己清楚。
  joker: 他给我的查杀可以拿去评小说奖。
counterclaim_of: |
  他和{o}对跳，[只能留一个|我更听得进另一边]。
  他跟{o}抢同一张牌，力度差了点。
  两边对比，他没有{o}有说服力。
  joker: 他跟{o}撞衫，谁丑谁尴尬。
changed_claim: |
  他前后[报了两个身份|身份对不上]。
changed_check: |
  他对{o}的结果改过口。
  同一个{o}，他报了两种结果。
too_many_checks: |
  他报的验人比过的夜还多。
wrong_check: |
  他给{o}的结果跟翻出来的牌对不上。
voted_cleared: |
  他给{o}发过金水，{day}却投了{o}。
  {o}是他亲口保的，他{day}却反手一票。
broken_call: |
  他{day}嘴上喊着{o}，票却去了别处。
  他{day}点的是{o}，发言和票型对不上。
voted_good: |
  他{day}投了{o}，事实证明投错了。
  {o}是冤枉的，他{day}还补了一票。
pushed_exile: |
  {day}是他带头把{o}推出去的。
  {o}{day}出局，节奏是他先带的。
voted_friend: |
  他{day}投了{o}，[这票我看不懂|我很在意]。
  看票型，他{day}那一票落在{o}头上。
  他{day}冲着{o}去的那一票，我还记着。
voted_me: |
  他{day}[投了我|那一票落在我头上]。
  joker: 他{day}投了我，小本本记着呢。
backed_foe: |
  他[跟{o}是一边的|替{o}撑过腰|选了{o}那一边]。
  joker: 他都快成{o}的后援会会长了。
elected_foe: |
  他的警徽票给了{o}。
  选警长的时候，他支持的是{o}。
cleared_by_foe: |
  他那个金水来自{o}，[不作数|含金量太低]。
voted_with_foe: |
  他{day}和{o}[票型一致|投到了一块]。
rival_died: |
  跟他对跳的{o}夜里倒了，他倒活得好好的。
accuser_died: |
  {o}刚踩过他，[夜里就倒了|当晚就没了]。
  joker: {o}白天点了他，晚上就领盒饭，真巧。
accused_friend: |
  他[踩过|针对过]{o}，我不认同。
  他打{o}那一下，我觉得没道理。
accused_me: |
  他[踩过我|点过我]，方向就不对。
  他冲着我来，我的牌我自己清楚。
abstained: |
  他{day}弃票了，[不肯表态|躲着走]。
quiet: |
  他今天[一句话都没有|还没开过口]。
  joker: 他今天比我家绿萝还安静。
no_stance: |
  他[聊了半天也没点人|到现在都没表过态]。
crowd: |
  {o}也是这个意思，[票别散了|人多才推得动]。
  这一点我和{o}想到一块了。
unvouched: |
  他身上[还没有任何验人信息|没有金水]。
  排除法，没被验过的位置里就有他。
hunch: |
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
voted_alike: |
  他{day}[跟我票型一致|和我投到了一块]。
good_hunch: |
  [只是听感|凭的是印象]，没有硬信息。
  目前没听到什么爆点。

my_check: |
  [结果我已经报过了|这是我夜里亲眼看到的]。
  [我有信息|我的结果摆在那]，不是猜的。
followed: |
  当时{o}在带，我就跟了。
past_hunch: |
  当时[就是凭感觉|没什么把握]。
me_cleared: |
  别忘了，{o}给我发过金水。
me_voted_wolf: |
  {o}那一轮，我{day}可是出了力的。

threat_claim: |
  他跳了{role}，[留着是祸害|不能再留]。
threat_sheriff: |
  警徽在他手上，[太碍事|说话有分量]。
threat_cleared: |
  他有金水在身上，白天推不动。
