# Each line must be heard as its slot's statement and as nothing more.
# {t} is the target, {u} a second one and {role} a role.
claim: |
  [不藏了|直接摊牌|身份交了]，我是{role}。
  我是{role}，[大家听好|听我说完]。
  analyst: [先报身份|给大家排个坑]，我是{role}。
  analyst: 我底牌是{role}，信息如下。
  blunt: 我是{role}，[都听着|爱信不信]。
  warm: [跟大家交个底|不瞒各位了]，我是{role}。
  joker: [当当当当|不装了]，我是{role}，掌声可以停了。
  timid: [那个|深呼吸一下]……我是{role}。
  casual: [家人们|好家伙]，我是{role}。
claim_villager: |
  我是平民，[晚上没信息|只能听发言]。
  我就是个村民，[全程闭眼|没别的]。
  analyst: 我底牌是平民，[只盘公共信息|判断全靠票型]。
  blunt: 我平民，[就这样|没啥好说的]。
  warm: 我是普通村民，[会尽力帮忙的|跟大家一条心]。
  joker: 我是平民，[特长是睡觉|夜里睡得可香了]。
  timid: 我只是个平民，[真的|帮不上什么忙]……
  casual: 我是平民，[纯路人|白板一块]。
claim_again: |
  [再说一遍|还是那句话|身份不变]，我是{role}。
  analyst: 重申一下，我是{role}。
  blunt: 记住了，我是{role}。
  warm: 再提醒大家一下，我是{role}。
  joker: 前情提要，我是{role}。
  timid: 我真的是{role}呀……
  casual: 老样子，我是{role}。
counterclaim: |
  [别穿我衣服|这张牌在我手里]，我才是{role}。
  [前面那个是悍跳|对跳了]，我是真{role}。
  analyst: 场上出现悍跳，我才是{role}。
  blunt: [少来这套|胡扯]，我才是{role}。
  warm: 这个我可不能让，我才是{role}。
  joker: 哟，撞衫了，我才是{role}。
  timid: 等、等一下，不对呀……我才是{role}。
  casual: 笑死，我才是{role}。
check_werewolf: |
  我验了{t}，[查杀|是狼人]。
  {t}是我的查杀。
  我查验的是{t}，结果是狼。
  analyst: 报验人，{t}查杀。
  blunt: 验的{t}，查杀，没跑。
  warm: 有个坏消息，我验了{t}，是狼人。
  joker: 我验了{t}，查杀，[尾巴都没藏好|摸了一手毛]。
  timid: 我验了{t}，是狼人……吓我一跳。
  casual: 验了{t}，查杀，一发入魂。
check_good: |
  我验了{t}，[金水|是好人]。
  {t}是我的金水。
  我查验的是{t}，结果是好人。
  analyst: 报验人，{t}金水。
  blunt: 验的{t}，金水，别动。
  warm: 有个好消息，我验了{t}，是好人。
  joker: 我验了{t}，金水，[趁热喝|纯度很高]。
  timid: 我验了{t}，是好人……还好还好。
  casual: 验了{t}，金水，稳。
check_werewolf_again: |
  [别忘了|前面报过]，{t}是我的查杀。
check_good_again: |
  [之前|早先]我验了{t}，金水。
  [前面报过|再报一遍]，{t}是我的金水。
save: |
  我救了{t}。
  {t}是我的银水。
  joker: 我救了{t}，医药费回头结一下。
save_self: |
  我自救了。
poison: |
  我毒了{t}。
  {t}是我毒的。
  joker: 我毒了{t}，下在汤里了。
  timid: 我毒了{t}……对不起。
guard: |
  我守[了|的是|过]{t}。
  joker: 我守了{t}，站了一宿岗。
guard_self: |
  我守了自己。
badge: |
  警徽流[留|先留]{t}。
  今晚我验{t}，[看警徽就知道结果|大家记一下]。
badge_two: |
  警徽流先{t}后{u}。
  警徽流{t}、{u}，[按顺序验|大家记好]。
decline: |
  我[先|暂时]不报身份。
  身份先保密，[还不到时候|该说的时候会说]。
  analyst: 我不拍身份，免得给狼队指刀。
  blunt: 我不报身份，别问了。
  joker: 身份保密，这是另外的价钱。
  timid: 我不想说身份……抱歉。
back: |
  brief: 我站边{t}。
  brief: 我信{t}。
  brief: {t}更像预言家。
  brief: 我认{t}是真预言家。
  brief: {t}的预言家面大。
  brief: 我选择相信{t}。
  我站边{t}，[先这么定|后面再看]。
  [目前|这一轮|听下来]我站边{t}。
  {t}是真预言家，[我是这么看的|我的判断不变]。
  我相信{t}，[暂时不改|就这一边了]。
  analyst: [综合来看|从现有信息看|盘完逻辑]，我站边{t}。
  analyst: {t}的预言家面更大，[这是我的结论|七三开吧]。
  blunt: 站边{t}，[不改了|没商量]。
  blunt: {t}就是真预言家，[别磨叽|明摆着]。
  warm: 我愿意相信{t}，[加油呀|别有压力]。
  warm: 我站边{t}，[咱们一起扛|心里踏实]。
  joker: 我站边{t}，[灯牌都做好了|这条大腿抱定了]。
  joker: 我信{t}，[身家性命全押上|错了就当交学费]。
  timid: 我先站边{t}吧……[希望没站错|千万别骗我]。
  timid: [嗯|想了半天]……我还是相信{t}。
  casual: 站边{t}，[锁死|不解释]。
  casual: [有一说一|讲真]，我信{t}。
back_dead: |
  [人虽然走了|到现在也一样]，我还是站边{t}。
  {t}是真预言家，[可惜了|走得太早]。
  我依然认{t}是真预言家。
trust: |
  brief: {t}偏好。
  brief: {t}我先认下。
  brief: {t}比较可信。
  brief: {t}不像狼。
  brief: {t}可以放一放。
  brief: 我信得过{t}。
  {t}[在我这里偏好|听着像好人|暂时没问题]。
  我先认下{t}，[后面再看|这轮不动]。
  我比较信任{t}。
  analyst: {t}好人面比较大，[可以先排出狼坑|优先级放后]。
  blunt: {t}没问题，[别浪费时间|下一个]。
  warm: 我觉得{t}像好人，[挺真诚的|让人安心]。
  joker: {t}像好人，[浓眉大眼的|一脸正气]。
  timid: {t}应该没问题吧……[大概|但愿]。
  casual: {t}没毛病，[能处|放心]。
trust_two: |
  {t}和{u}[在我这里偏好|暂时没问题|都像好人]。
suspect: |
  brief: 我怀疑{t}。
  brief: {t}不做好。
  brief: {t}有点像狼。
  brief: 我不信任{t}。
  brief: {t}比较可疑。
  我[有点|比较|挺]怀疑{t}。
  {t}[挺可疑的|在我这里不做好|听着不像好人]。
  我认不下{t}。
  analyst: {t}狼面[偏大|比较高]，需要重点听。
  analyst: [排下来|按目前的信息]，{t}比较可疑。
  blunt: {t}肯定有鬼，[别装了|我把话放这]。
  blunt: {t}有问题，[一眼的事|错不了]。
  warm: [别往心里去|说出来怪不好意思的]，我有点怀疑{t}。
  joker: {t}太像狼了，[隔着屏幕都闻到味了|建议开窗通风]。
  joker: {t}很可疑，[牙有点尖|我瓜子都放下了]。
  timid: [别生气啊|可能是我想多了]……{t}有点可疑。
  casual: {t}不对劲，[十分有九分的那种|懂的都懂]。
  casual: [说实话|咱就是说]，{t}有点怪。
suspect_two: |
  我[比较|目前]怀疑{t}和{u}。
  {t}和{u}[都不做好|都有点可疑]。
  analyst: 狼坑锁定在{t}、{u}。
  joker: {t}和{u}都可疑，卧龙凤雏。
vote: |
  [不纠结了|先定个方向|话说到这]，我投{t}。
  我的票[上给|投给]{t}。
  我建议[先出|大家投]{t}。
  [今天|这一轮|这轮先这样，]我投{t}。
  我这票[挂|给]{t}。
  [听了一圈|想来想去|没什么好犹豫的]，今天出{t}。
  [我的意见很明确|我先表个态]，投{t}。
  analyst: [本轮|综合下来，我]归票{t}。
  analyst: [从收益看|按轮次算]，今天出{t}最合理。
  analyst: 结论是投{t}，[请勿分票|票型要集中]。
  blunt: 出{t}，[别废话|就这么定|别分票]。
  blunt: [少啰嗦|都别犹豫]，全票出{t}。
  warm: [对不住啦|虽然不忍心]，我投{t}。
  warm: 大家一起投{t}吧，[心要齐|别走散了]。
  joker: 我投{t}，[一路走好|车票我报销|盒饭已经热好了]。
  joker: [掐指一算|本期大奖揭晓]，今天出{t}。
  timid: 那我投{t}吧……[对不起|别怪我|希望没错]。
  timid: [纠结了好久|手有点抖]……我投{t}。
  casual: 投{t}，[冲就完了|问题不大|就酱]。
  casual: [行吧|不想了]，我这票挂{t}。
vote_again: |
  我还是投{t}。
  [想法没变|听完也不改]，我这票挂{t}。
  blunt: 还是那句，出{t}。
  joker: 复读一遍，我投{t}。
vote_changed: |
  我改投{t}。
  [我改主意了|重新想了一下]，今天出{t}。
  analyst: 修正一下判断，归票{t}。
  joker: 墙头草来了，我投{t}。
  timid: 对不起，我想改一下……我投{t}。
# A suspicion and a vote call at once.
condemn: |
  我[最|还是]怀疑{t}，[今天就投他|这票给他]。
  {t}[在我这里不做好|最可疑]，我投他。
  {t}听着不像好人，[这轮先出他|我这票挂他]。
  analyst: {t}狼面最大，[本轮归票他|建议今天出他]。
  analyst: [盘下来|排完坑]，{t}狼面很大，我投他。
  blunt: {t}肯定有鬼，[出他，别磨蹭|全票出他]。
  warm: [实在抱歉|话有点重]，我怀疑{t}，这轮投他。
  joker: {t}太像狼了，我投他，[给村里换换空气|不用谢]。
  joker: {t}太可疑了，今天出他，[早点开饭|好戏开场]。
  timid: {t}有点可疑……[那我就投他吧|我投他，别凶我]。
  casual: {t}不对劲，[我投他，没得洗|直接出他]。
# A call for a seat that the speaker has just reported as a wolf.
vote_checked: |
  今天[全票|必须|就]出{t}。
  [好人跟我走|不用犹豫]，投{t}。
  analyst: 归票{t}，不要分票。
  joker: 大家投{t}，欢送一下。
  timid: 拜托大家一定要投{t}……
# A call from a seat that has no vote.
vote_urged: |
  [别让我白走|替我办件事]，一起投{t}。
  analyst: 我的建议是归票{t}。
  warm: 拜托各位了，投{t}吧。
  timid: 那个……请大家投{t}。
  casual: 帮我出{t}，谢了。
  [听我一句|就一个请求|记住这句]，大家投{t}。
  blunt: 给我出{t}。
  joker: 花圈就免了，大家投{t}。
ask_opinion: |
  {t}，你[怎么看|怀疑谁|有什么想法]？
  blunt: {t}，说句话。
  warm: {t}，想听听你的，你怎么想？
  joker: {t}，别光嗑瓜子，你怎么看？
  casual: {t}，你咋看？
ask_vote: |
  {t}，[你为什么那样投票|能解释一下你的票吗]？
ask_role: |
  {t}，你[是什么身份|底牌是什么]？

# The wolves' own chat.
team_vote: |
  [别留了|先下手为强]，今晚刀{t}。
  [要我选|看了一圈]，就刀{t}。
  今晚[就|先|咱们]刀{t}。
  [我的想法|我提一个]，刀{t}。
  analyst: 从收益看，今晚刀{t}。
  blunt: 刀{t}，别犹豫。
  warm: 虽然不忍心，今晚刀{t}吧。
  joker: 夜宵想好了，刀{t}。
  timid: 那个……刀{t}吧，我都行的。
  casual: 刀{t}，冲。
team_agree: |
  {n}，[听你的|没问题|就按这个来]，刀{t}。
  joker: {n}，好眼光，就刀{t}。
team_claim: |
  明天我跳{role}，[你们配合一下|别露馅]。
  [白天交给我|分个工]，我来跳{role}。
team_pass: |
  [我都行|我没意见]，你们定。
