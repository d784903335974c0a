# Each line must be heard as its slot's statement and as nothing more.
# {t} is the target, {u} a second one and {role} a role.
# A stance is one clause without a stop, so that it can share a sentence with its reason. A slot that ends in
# _you says it to the seat's face.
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
  chronicler: [一直没讲|憋到现在]，我是{role}。
  logician: [少了我的身份盘不清|要盘就得先有信息]，所以我报一下，我是{role}。
  confronter: 我是{role}，[不服的现在站出来|有意见当面提]。
  counter: 我是{role}，[场上少一个未知数|坑位可以划掉一个]。
  doubter: [现在跳也许早了|跳出来有风险]，但我是{role}。
  minimalist: 我是{role}。
claim_villager: |
  我是平民，[晚上没信息|只能听发言]。
  我就是个村民，[全程闭眼|没别的]。
  analyst: 我底牌是平民，[只盘公共信息|判断全靠票型]。
  blunt: 我平民，[就这样|没啥好说的]。
  warm: 我是普通村民，[会尽力帮忙的|跟大家一条心]。
  joker: 我是平民，[特长是睡觉|夜里睡得可香了]。
  timid: 我只是个平民，[真的|帮不上什么忙]……
  casual: 我是平民，[纯路人|白板一块]。
  chronicler: 我是平民，[从开局闭眼到现在|知道的都是台面上的事]。
  logician: 我是平民，所以[只能靠盘|拿不出夜里的信息]。
  confronter: 我是平民，[谁来问都是这句|不信的当面提]。
  counter: 我是平民，[手里就一张票|能出的只有这一票]。
  doubter: 我是平民，虽然[这话谁都会讲|没法自证]。
  minimalist: 我[是平民|是村民]。
takes_back: |
  我退水，[刚才是诈身份的|就想看看谁坐不住]。我是平民。
  刚才那一跳我收回，[试试反应而已|诈一下而已]。我是平民。
  blunt: 诈的，退水。我是平民。
  timid: 对不起，我退水，只是想试一下……我是平民。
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
  chronicler: [夜里的情况|这一验的记录]是这样，我验了{t}，查杀。
  logician: 我验了{t}，查杀，所以[这轮不用猜|后面就好盘了]。
  confronter: 我验了{t}，查杀，[我当面报|他自己心里有数]。
  counter: 我验了{t}，查杀，[先找到一头|坑位填上一个]。
  doubter: [大家未必马上信|我知道空口无凭]，但我验了{t}，查杀。
  minimalist: {t}是我的查杀。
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
  chronicler: [夜里的情况|这一验的记录]是这样，我验了{t}，金水。
  logician: 我验了{t}，金水，所以[狼要往别处找|这个位置不用盘了]。
  confronter: 我验了{t}，金水，[有意见冲我来|这个结果我负责]。
  counter: 我验了{t}，金水，[坑位少一个|范围小了一格]。
  doubter: 我验了{t}，金水，虽然[只排掉一个位置|信息量不算大]。
  minimalist: {t}是我的金水。
check_werewolf_again: |
  [别忘了|前面报过]，{t}是我的查杀。
check_good_again: |
  [之前|早先]我验了{t}，金水。
  [前面报过|再报一遍]，{t}是我的金水。
save: |
  我救了{t}。
  {t}是我的银水。
  joker: 我救了{t}，医药费回头结一下。
  解药[已经用了|没了]，我救了{t}。
  analyst: 报一下用药，{t}是我的银水。
  blunt: {t}是我救的。
  warm: 我救了{t}，不后悔。
  timid: 我救了{t}……希望没救错。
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
blocked: |
  我昨晚被恐惧了，[没有结果|没拿到信息]。
  昨晚我被封了技能，[今天没有新信息|什么都没看到]。
  analyst: 我昨晚被恐惧了，所以少一晚的信息。
  blunt: 我被恐惧了，没结果。
  warm: 我昨晚被恐惧了，没能给大家带来新信息。
  joker: 我昨晚被恐惧了，被迫休假一晚。
  timid: 我昨晚被恐惧了……是真的。
  casual: 昨晚被恐惧了，啥也没有。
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
  我[站边|信|相信|选择相信]{t}
  {t}[更像{seer}|的{seer}面大]
  我认{t}是真{seer}
  [目前|这一轮|听下来]我站边{t}
  analyst: {t}的{seer}面更大
  analyst: 按现有信息我站边{t}
  blunt: {t}就是真{seer}
  warm: 我愿意相信{t}
  joker: 我站边{t}，灯牌都做好了
  timid: 我先站边{t}吧
  casual: 我直接站边{t}
back_dead: |
  {t}走了，我的立场不变，站边{t}。
  [回头看|说到底]，我相信{t}。
  我心里的真{seer}还是{t}。
  [人虽然走了|到现在也一样]，我还是站边{t}。
  {t}是真{seer}，[可惜了|走得太早]。
  我依然认{t}是真{seer}。
back_dead_anew: |
  回头看，我站边{t}。
  事到如今，我信{t}。
trust: |
  {t}[挺做好的|像好人|不像狼|比较可信|可以放一放]
  {t}我先[保了|认下]
  我[信得过|比较信任]{t}
  analyst: 按现有信息{t}比较可信
  analyst: {t}暂时没问题，优先级放后
  blunt: {t}[没问题|不像狼]
  warm: 我觉得{t}[像好人|应该是好人]
  joker: {t}像好人，[浓眉大眼的|一脸正气]
  timid: {t}[应该|大概率]没问题吧
  casual: {t}[没毛病|挺阳光]
  chronicler: [一路听下来|到目前为止|从开局到现在]，{t}[没问题|像好人]
  logician: [照这么推|按我的盘法]，{t}[应该是好人|不像狼]
  confronter: {t}，我[信得过你|先认下你]
  counter: {t}我先认下，[少排一个坑|范围又小一个]
  doubter: {t}[暂时|目前]像好人，[不敢打包票|还得再听]
  minimalist: {t}[偏好|没问题|可信]
trust_two: |
  {t}和{u}[应该是好人|都像好人]。
suspect: |
  我[怀疑|有点怀疑|比较怀疑|不信任|认不下]{t}
  {t}[有点怪|不做好|有点像狼|比较可疑|听着不像好人]
  analyst: {t}狼面[偏大|比较高]
  blunt: {t}[肯定有鬼|有问题]
  warm: 我还是有点怀疑{t}
  joker: {t}太像狼了，隔着屏幕都闻到味了
  timid: {t}可能有点可疑
  casual: {t}[不对劲|太怪了]
suspect_two: |
  我[比较|目前]怀疑{t}和{u}。
  {t}和{u}[都不做好|都有点可疑]。
  analyst: 狼坑锁定在{t}、{u}。
  joker: {t}和{u}都可疑，卧龙凤雏。
vote: |
  我[投|要投|这轮投]{t}
  我的票[上给|投给]{t}
  我建议[先出|大家投]{t}
  我这票[挂|给]{t}
  [今天|这一轮]我投{t}
  analyst: [本轮|我]归票{t}
  analyst: 今天出{t}[最合理|收益最高]
  analyst: 我[主张|的结论是]今天出{t}
  blunt: 今天[就|必须|直接]出{t}
  blunt: [全票|今天先]出{t}
  warm: 我[只好|还是得]投{t}
  warm: 大家一起投{t}吧
  warm: 这轮我先投{t}吧
  joker: 我投{t}，[车票我报销|盒饭已经热好了]
  joker: 我这票给{t}，[包邮|不用找了]
  timid: 我[想|还是|就先]投{t}吧
  timid: 我这票[就|先]给{t}吧
  casual: 我[直接|果断|这把]投{t}
  casual: 我这票[就|直接]挂{t}
vote_again: |
  我还是投{t}
  我这票还是[挂|给]{t}
  blunt: 今天照样出{t}
  joker: 我再复读一遍，我投{t}
vote_changed: |
  我改投{t}
  我[改主意了|重新想过了]，今天出{t}
  analyst: 我修正一下，归票{t}
  joker: 我当一回墙头草，我投{t}
  timid: 我想改一下，我投{t}
# A suspicion and a vote call at once.
condemn: |
  我[最|还是]怀疑{t}，[今天就投他|我这票给他]
  {t}[在我这里不做好|最可疑]，我投他
  analyst: {t}狼面最大，[本轮归票他|建议今天出他]
  blunt: {t}肯定有鬼，[今天出他|全票出他]
  warm: 我怀疑{t}，这轮投他
  joker: {t}太像狼了，我投他，给村里换换空气
  timid: {t}有点可疑，那我就投他吧
  casual: {t}不对劲，[我投他|今天直接出他]
# A call for a seat that the speaker has just reported as a wolf.
vote_checked: |
  今天[全票|必须|就]出{t}。
  [好人跟我走|不用犹豫]，一起投{t}。
  analyst: 归票{t}，不要分票。
  joker: 大家投{t}，欢送一下。
  timid: 拜托大家一定要投{t}……
# A call from a seat that has no vote.
vote_urged: |
  [请|麻烦|希望]大家[投|出]{t}
  大家[替我|帮我|记得]投{t}
  analyst: 我的建议是归票{t}
  blunt: 大家必须出{t}
  warm: 拜托各位一起投{t}吧
  joker: 我不要花圈，只要大家投{t}
  timid: 请大家一定要投{t}
  casual: 帮我出{t}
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
suspect_next: |
  [其次|再往后排]，我怀疑{t}。
  {t}也有点可疑，[不过一个一个来|明天再说]。
  chronicler: [先记一笔|留个底]，我[也|还]怀疑{t}。
  logician: [照这个思路|顺着往下排]，{t}也[比较可疑|不做好]。
  confronter: 我也怀疑{t}，[不怕他听见|这话不背着他讲]。
  counter: {t}也[可疑|不做好]，可我只有一张票。
  doubter: {t}也有点可疑，[程度轻一些|把握小一点]。
  minimalist: {t}也[可疑|不做好]。
suspect_you: |
  {t}，我[怀疑|不信任]你
vote_you: |
  {t}，[今天|这轮]我投你
  {t}，我这票[给|挂]你
  {t}，我[就|要]投你
