# Reports of the powers that only some boards have. The default language's file explains the rules' names.
pieces:
  i: (我|<start>|(?<=<role>))(<night>|晚上|第一天|开局|我|是|就|也|又|已经|还是?|选择|直接|然后|去|随机|随便|盲|确实|反手|随手|都|一直在?|连着|连续|一枪){0,5}
  done: (了一?[下手]?|的(人|对象)?就?是?|过|中了?|死了|掉了),?
  me: 我自己|自己|我
  with: '[、和跟与及/+,]|还有'
  pair: (?P<who><seat><with>?<seat>|<me><with><seat>|<seat><with><me>)
  several: (?P<who>(我<with>)?<seat>(<with>?<seat>){0,5}(<with>我)?)
  me_and: (?P<who>我<with><seat>(<with>?<seat>)?|<seat>(<with>?<seat>)?[和跟与、]我)
  doubted: (<not>|觉得|认为|怀疑|感觉|估计|猜|可能|应该|赌)
  of_another: (<seat>|<not>|他|她|你|(?<!我)(?<!我是)<role>)<plain>{0,3}
  looked: 查验|通灵|[验查摸通看]
  shown: <he>|他|她|的|具体|底牌|身份|结果|发现|显示|看到|写着|出来|是|为|就|一?[个张]|[ ,]
  lovers: (一对儿?)?(情侣|恋人|链子|一对儿?|cp)
  piped: 被(笛声|<piper>)?(迷惑|迷住|魅惑|催眠|吹)[到中]?
  exiled: (昨天|白天|上一?轮)(白天|我们|咱们|被){0,2}(放逐|出局|投出去|推出去|票出去|[出投推票走])(掉|出去)?的(那个?人?|那张牌?|人|牌)?|昨天那[张个]牌?|墓里|坟里|守墓(信息|结果)|验尸(结果)?

giveaway:
  match: |
    <start>(?P<psychic><psychic>)报一?下?(信息|查验|结果)[ ,]?(?=<seat>|<night>|_)
    <start>(?P<gravekeeper><gravekeeper>)报一?下?(信息|结果)[ ,](?=<seat>|昨天)
    (今天|早上|刚才)?(那声)?(?P<bear>咆哮)的?是我
    <start>(今天|早上)?我(今天|早上|今早)?(?P<bear>咆哮)了
    <i>(?P<bodyguard>护卫)[了的]
    <i>(?P<doctor>治疗|医治)[了的]

guard:
  match: |
    <i>(治疗|医治|护卫|护)<done><one>
  unless_before: <of_another>

guard_after_claim:
  match: |
    <i>(保护|守护|[救守扎奶治护盾])<done><one>
    <start>一直在?(保护|[守护保])<one>
    (<night>)我?(还是|也|又|都)?保<done>?<one>
    <one>是?我(<night>)?(保护|[救守扎奶治护保])的
  unless_before: <of_another>

inspect:
  match: |
    <i>(查验|通灵|[验查])<one>,<shown>{0,9}<what>(?!的|吗)
    <i>(<looked>)<done><one><shown>{0,9}<what>(?!的|吗)
    我的(查验|验人|通灵)(结果)?是?,?<one><shown>{0,9}<what>
  unless_before: <of_another>

inspect_after_claim:
  match: |
    <one>(的?(具体)?(底牌|身份))?[ ,]?(是|为|就是)?(一?[个张])?<what>牌?(?=[,.])
  unless_before: |
    <doubted>|[投出票信]|站边?

grave:
  match: |
    <one>的[墓坟]里?(显示|躺着|躺的|结果|是){1,2}(<verdict>)
    <i>(验尸|挖坟|挖|守墓)<done>?<one><shown>{0,5}(<verdict>)
    我的(守墓|验尸|墓地|<gravekeeper>)(信息|结果)是?,?(<one>是?)?(<verdict>)

grave_after_claim:
  match: |
    <one>(走的时候|出局|走的)?,?<really>{0,2}(是|为|显示)?(<verdict>)(?=[,.]|走的|出局|牌)
    (<exiled>),?<really>{0,2}(是|为|显示)?(<verdict>)
    昨天(出|走|推)了(<verdict>)
  unless_before: <doubted>

dream:
  match: |
    <i>连?(摄梦|[摄慑])<done>?<one>
    <one>(<night>)?被我(摄梦|摄)
    <i>让<one>(梦游|入梦|睡)
    <one>是?我(<night>)?(摄|摄梦)的
    (<night>)?的?梦游者?的?是<one>
  unless_before: <of_another>

dream_after_claim:
  match: |
    <i>(梦|睡)<done><one>

hunt:
  match: |
    <i>(狩猎|猎杀|猎)<done><one>
    <one>是?我(<night>)?(狩猎|猎杀|猎)(死|掉)?的
  unless_before: <of_another>

hunt_after_claim:
  match: |
    <i>(戳|杀|扎|撞|带走)<done><one>
    <one>是?我(<night>)?(戳|杀|扎|撞|带走|弄)(死|掉)?的
  unless_before: <of_another>

fire:
  match: |
    我?(<night>)我?[朝对向给]<one>开[了的]一?枪
    我?(<night>)我?(开枪)(打|杀|带走)?<done>?<one>
    <one>是我(<night>)(开枪)(打|杀|带走)?死?的
    我的子弹(给|打)<done><one>
  unless_before: <of_another>

fire_after_claim:
  match: |
    <i>(开枪)?(打|杀|崩|毙|射|枪|带走)<done><one>
    <i>[朝对向给]<one>开[了的]一?枪
    <one>是?我(<night>)?(开枪)?(打|杀|崩|毙|带走)死?的
  unless_before: <of_another>

mark:
  match: |
    <i>(诅咒|标记|诽谤)<done><one>
    <one>是?我(<night>)?(诅咒|标记|诽谤)的
    <one>(身上|头上)?(多的|多出来的)?那一?票是我(加|给)?的
  unless_before: <of_another>

mark_after_claim:
  match: |
    <i>(咒|标|点)<done><one>
    <i>给<one>加了一?票
  unless_before: <of_another>

silence:
  match: |
    <i>(禁言|禁)<done><one>
    <i>把<one>给?(禁言|禁)了
    <one>是?我(<night>)?(禁言|禁)的
  unless_before: <of_another>

swap:
  match: |
    <i>(交换|对换|互换|调换|换)<done><pair>
    <i>[把拿将]<pair>给?(交换|对换|互换|调换|对调|换)了
    我(<night>)?[和跟]<one>(交换|对换|互换|换)了(号码?|位置|牌)
    <pair>是我(<night>)?换的
  unless_before: <of_another>

swap_after_claim:
  match: |
    <start>(<night>)是?<pair>(?=[,.]|互换|对换)
    <i>(交换|换)<pair>
  unless_before: <of_another>

link:
  match: |
    <i>(连接|[连链牵])<done><pair>
    <i>把<pair>给?[连链](了|成|在|到|起来)
    <i>自[连链]<done>?<one>
    <pair>是我(<night>)?[连链]的
  unless_before: <of_another>

link_after_claim:
  match: |
    <lovers>就?是,?<pair>
    <pair>是?<lovers>
    <i>(连|射|选|点)<done>?<pair>
  unless_before: <doubted>

mason:
  match: |
    <me_and>都?是<mason>
    <mason>(就是|是|有)<me_and>
    <who>是我的?(会友|<mason>的?(同伴|队友|兄弟))
    我的(会友|<mason>(同伴|队友))是<who>
  unless_before: <doubted>

mason_after_claim:
  match: |
    <who>(是我的?(同伴|队友|兄弟|搭档)|也都?是(<mason>|(?=[,.])))
    (同伴|队友|会友|另一个|另外两个)(<mason>)?是<who>
    <me_and>(互认|是一起的)
  unless_before: <doubted>

model:
  match: |
    (我的?|<start>)(榜样|偶像)(选的)?是<one>
    <one>是我的?(榜样|偶像)
    <i>(选|认)<done>?<one>(当|做|为|作)(榜样|偶像)
  unless_before: <of_another>

model_after_claim:
  match: |
    <i>(混|跟|认|崇拜)<done><one>
    <i>混<one>
  unless_before: <of_another>

deed_after_claim:
  match: |
    我?(<night>)我?(还是|也|又)?(选|点|给|去|用在|技能给)<done><one>
    <i>选<done><one>
    (<night>)的?(目标|对象)是<one>
    <start>(<night>)(还|也|又)?是<one><end>
  unless_before: <of_another>

lover:
  match: |
    <me_and>(俩|两个)?<really>?是<lovers>
    <me_and>被(<cupid>)?[连链](了|在|成|到)
    <one><really>?是我的?(情侣|恋人|对象|链子|cp|另一半|爱人)
    我的?(情侣|恋人|对象|链子|cp|另一半)是<one>
    <lovers>就?是<me_and>
    <cupid>[连链]<done><me_and>
    <one>,(我俩|我们俩?|咱俩)是<lovers>
    我(被[连链]了|在链子里|是<lovers>),(另一半是|另一个是|对象是|和|跟)<one><end>
  unless_before: <doubted>

enchanted:
  match: |
    <several>(<night>|都|也|已经){0,3}<piped>
    <piped>的(人|名单)?(有|是|,){1,2}<several>
  unless_before: <doubted>

enchanted_self:
  match: |
    我(<with><seat>(<with>?<seat>){0,4})?(<night>|都|也|已经|是){0,3}<piped>
    <start><night><piped>了
    <piper>(吹|迷惑)[到了]我
    <piped>的(人|名单)?(有|是|,){1,2}(<seat><with>?){0,5}我
  unless_before: <doubted>
