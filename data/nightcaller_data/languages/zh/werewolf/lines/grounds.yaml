# A ground is one clause, which can follow 因为 or lead to 所以. None may be heard as a statement.
# {they}, {them} and {their} are its target: 他, 你 or a seat. {o} is another seat and {day} the day on which
# it happened. A slot that ends in _past is for a contest of which a side is out, and one in _why for an
# opinion with the {fact} that its holder gave.
checked_wolf: |
  {o}{day}给{them}[发|丢|报]了查杀
  {o}{day}报的那个结果[绕不过去|还压在{them}头上|总得有个交代]
  {they}身上[背着|挂着]{o}给的那个结果
  analyst: 目前最硬的信息就是{o}给{them}的结果
  blunt: {o}{day}都把{them}抓出来了
  warm: {o}{day}带来的偏偏是{their}坏消息
  joker: {o}都把{them}照出原形了
  timid: {o}{day}都报了那样的结果
  casual: {o}的结果都甩{them}脸上了
rival_claim: |
  {they}{day}[穿了我的衣服|抢了我的身份|跳了我的牌]
  {they}{day}[跳|报]的那张牌[就在我手里|明明发给了我]
  这张牌只有一张，[轮不到|落不到]{them}
  {they}[跟我对跳|跟我抢同一张牌]，[真假我最清楚|我没法装看不见]
  analyst: {their}身份和我的底牌[互斥|不能同时成立]
  blunt: {they}[冒充我|偷我的牌]
  warm: {they}拿我的身份[让大家为难|来换大家的信任]
  joker: {they}那身衣服是从我衣柜里拿的
  timid: {they}{day}报的偏偏是我的牌
  casual: {they}直接[复制粘贴|盗用]我身份
called_me_wolf: |
  {they}{day}给我的查杀[是编的|纯属捏造|跟我的底牌对不上]
  {they}{day}把假结果[扣|安]到了我头上
  joker: {they}给我的查杀可以拿去评小说奖
counterclaim_of: |
  {they}跟{o}对跳，[力度差了点|没聊过对面|说服力不够]
  同一个身份，{o}聊得比{them}[实在|顺|完整]
  {they}和{o}[只能留一个|必有一假]，我[更听得进|更吃]另一边的发言
  {they}跟{o}抢同一张牌，[没抢赢|落了下风]
  这张牌给了{o}就[没{their}份|轮不到{them}]
  两边[比下来|摆在一起]，{they}没有{o}[站得住|有说服力]
  analyst: 对跳二选一，{their}[可信度|逻辑完整度]低于{o}
  blunt: {they}比{o}[虚|差远了]
  warm: {they}和{o}我实在没法两边都[顾上|接受]
  joker: {they}跟{o}撞衫，还[没穿出效果|穿反了]
  timid: {they}和{o}之间[总得|只好]选一个
  casual: {they}跟{o}对线[没对过|被压了]
counterclaim_of_past: |
  {day}那组对跳，{they}[没聊过|就输给了]{o}
  {they}{day}跟{o}抢身份那一出，[到现在也没圆上|我一直没被说服]
  {they}{day}跟{o}对跳的账[还没算|还挂着]
changed_claim: |
  {they}前后[报了两个身份|身份对不上]
  {their}身份改过口
changed_check: |
  {they}对{o}的结果改过口
  同一个{o}，{they}报了两种结果
too_many_checks: |
  {they}报的验人比过的夜还多
  一晚只能验一个，{they}报多了
wrong_check: |
  {o}一翻牌，{their}说法就穿帮了
  {they}在{o}身上报错了结果
  {they}给{o}的结果跟翻出来的牌对不上
voted_cleared: |
  {they}{day}那一票落在自己亲口验过的{o}头上
  {they}保完{o}，{day}却反手一票
voted_good: |
  {o}的牌翻出来了，{they}{day}那票圆不回来
  {they}{day}投了{o}，事实证明投错了
voted_apart: |
  {they}{day}那票[飞到|散到]了{o}头上，[没跟大票型|不痛不痒]
  {day}{they}在{o}身上挂了张闲票
  {they}{day}分票给{o}，像是在躲票型
  analyst: {day}的票型里，{they}给{o}的是一张散票
  casual: {they}{day}给{o}那票属于是乱飞了
voted_friend: |
  {day}冲{o}的票里有{them}一张
  {they}{day}那一票[落在|挂在]{o}头上，[我看不懂|立场不对]
  {they}{day}冲着{o}去的那一票[我还记着|很减分]
  analyst: {day}的票型里，{they}在{o}的对立面
  casual: {they}{day}给{o}的那一票太下头了
voted_me: |
  {they}{day}想把我[送走|推出去]
  {day}冲我来的票里就有{them}一张
  {they}{day}[投了我|那一票落在我头上|的票是冲我来的]
  joker: {they}{day}送了我一张我没点的票
backed_foe: |
  {they}{day}[公开挺过|明着保过|开口帮过]{o}
  {they}{day}[替{o}撑过腰|选了{o}那一边|跟{o}走得太近]
  {o}{day}[有{them}帮腔|有{them}撑腰]
  analyst: {they}和{o}{day}[形成了共边|立场绑在一起]
  blunt: {they}{day}给{o}打掩护
  warm: {they}{day}太向着{o}了
  joker: {they}{day}都快成{o}的后援会会长了
  timid: {they}{day}好像一直在帮{o}
  casual: {they}{day}[硬捞|猛抬]{o}
elected_foe: |
  警长票{they}上给了{o}
  竞选那一轮{they}选了{o}
  {they}想让{o}拿警徽
  {their}警徽票给了{o}
cleared_by_foe: |
  {day}保{them}的偏偏是{o}
  {they}那个金水来自{o}，[不作数|含金量太低|反而减分]
rival_died: |
  对跳的两个人，夜里走的是{o}，留下的是{them}
  跟{them}对跳的{o}夜里倒了，{they}倒活得好好的
accused_friend: |
  {they}{day}把[矛头|枪口]对准了{o}
  {they}{day}[针对|咬|打]{o}那一下[没道理|很减分|方向不对]
  {they}{day}[跟{o}对着干|揪着{o}不放|给{o}上了压力]
  analyst: {they}{day}打{o}，[得利的是狼队|跟我的判断相反]
  blunt: {they}{day}[乱咬|硬打]{o}
  warm: {they}{day}对{o}[太不公平了|下手太重了]
  joker: {they}{day}[磨刀霍霍|敲锣打鼓]冲着{o}去
  timid: {they}{day}打{o}的样子有点吓人
  casual: {they}{day}[追着{o}输出|尬黑{o}]
accused_me: |
  {they}{day}把[矛头|枪口]对准了我
  {they}{day}[踩我|点我|打我]，[方向就不对|我的牌我自己清楚|这一下打歪了]
  {they}{day}[想拿我抗推|冲着我来|往我身上带节奏]
  analyst: {they}{day}打的恰好是我唯一能确定的一张牌
  blunt: {they}{day}[咬|惹]到我头上了
  warm: {they}{day}[错怪|冤枉]了我
  joker: {they}{day}给我安排了个反派角色
  timid: {they}{day}突然就点到我
  casual: {they}{day}[尬黑|硬锤]我
crowd: |
  {o}已经[点了{them}|起了头|带了方向]，[票别散了|人多才推得动|分票只会便宜狼]
  我的票跟着{o}走才[有用|不浪费]
  {o}那个方向[眼下人最多|最有希望成]
  与其[另起一摊|单飞]，不如[跟上|接上]{o}
  analyst: 并到{o}那一边，这一票的[收益|效率]最高
  blunt: {o}都喊了，[分票就是送|散票没用]
  warm: 我不想让{o}[一个人扛|孤零零的]
  joker: {o}[都发车了|给我留了座]
  timid: 有{o}在前面我[安心一点|才敢开口]
  casual: {o}都[开团|带头]了，[没必要分票|跟就完了]
unvouched: |
  {they}身上[还没有任何验人信息|到现在没有结果]
  [排除法|把验过的和有身份的划掉]，[剩下的位置里就有|就排到了]{them}
  没被验过的位置[不多了|就那么几个]，{they}占一个
hunch: |
  眼下[没什么线索|没有实锤|没什么硬逻辑]，只能[凭感觉|先猜一个|靠直觉]
  {they}给我的[听感|感觉]有点别扭，[证据我拿不出|具体讲不上来]
  [信息太少|手里没料]，总得先有个方向
  analyst: 现有信息只够[猜|给个初步倾向]
  blunt: 我就凭直觉
  warm: 我只有一点感觉，错了我道歉
  joker: 一看{them}我就[右眼皮跳|想打喷嚏]
  timid: 我心里有点打鼓，又讲不出原因
  casual: 我[纯靠玄学|第六感响了]
checked_friend: |
  {they}{day}给{o}的结果[跟我看到的对不上|我接受不了]
  {they}{day}偏偏把那个结果扣给了{o}
passed_over: |
  {o}的警徽去向对{them}不利
foe_trusts: |
  {day}替{them}说话的偏偏是{o}
friend_accuses: |
  {o}{day}点过{them}，我手上也就这一条
  我自己没抓到点，借的是{o}{day}的思路
friend_accuses_why: |
  {o}提到{fact}
argued_against: |
  {o}提到{fact}，确实如此
false_ground: |
  {they}说过的事跟记录对不上
  {they}拿来盘的事有一件根本没发生
retracted: |
  {they}跳了身份又退水
claimed_wolf: |
  {they}自己都认了，我就当真了
  {they}报的身份，好人里根本没有
my_check: |
  [结果我已经报过了|这是我夜里亲眼看到的]
  [我有信息|我的结果摆在那]，不是猜的
shown_wolf: |
  {their}牌大家都看到了

checked_good: |
  {o}{day}给{them}发了金水
  {they}身上有{o}给的结果
saved: |
  {o}报过{their}银水
  按{o}的说法，{they}吃过一刀
shown_good: |
  {their}牌大家都看到了
my_clear: |
  这一点我心里有底
uncontested: |
  [场上|到现在]没人跟{them}对跳
  {they}{day}跳的这张牌没有第二个人来抢
  跳这个身份的只有{them}一个
  analyst: 单边的身份很少有假
  blunt: 没对跳
  joker: {they}独家经营，别无分号
  casual: 连个对跳的都没有
cleared_me: |
  {they}{day}给我的结果[是对的|跟我的牌对得上]
check_proved: |
  {they}给{o}的结果已经应验了
voted_wolf: |
  {they}{day}投了{o}，[这票很正|投得对]
  {they}{day}那一票落在{o}头上，加分
foe_attacked: |
  {day}打{them}的偏偏是{o}
  {o}{day}打过{them}，两人不像一伙的
better_story: |
  {they}比{o}[更有说服力|听着顺|聊得实在]
  两边比下来，{o}没聊过{them}
better_story_past: |
  {day}那组对跳，{they}比{o}有说服力
agrees: |
  {they}{day}对{o}的看法跟我一致
  {they}{day}也盯上了{o}
heir: |
  {o}的警徽去向给{them}加分
died_at_night: |
  {they}是夜里倒的牌，自刀很少见
found_by_foe: |
  {they}那个结果偏偏是{o}报的
backed_friend: |
  {they}{day}跟{o}一边，立场和我一样
backed_me: |
  {they}{day}替我说过话，眼光没错
friend_trusts: |
  {o}{day}替{them}说过话，我手上也就这一条
friend_trusts_why: |
  {o}提到{fact}
argued_for: |
  {o}提到{fact}，确实如此
defended: |
  {they}表水提到{fact}，确实如此
good_hunch: |
  我[只有听感|凭的是印象]，没有硬信息
  目前没听到{them}有什么爆点
same_ground: |
  我的[理由|思路]跟前面一样
  前面讲的那条我也认

# These stand as sentences of their own.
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
