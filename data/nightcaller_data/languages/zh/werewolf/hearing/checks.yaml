pieces:
  where: (<plain>{1,10}的|[前后]置位|身边|旁边)(这[张个])?
  checked: 查验|验证|查看|[验查摸](?!杀)|看的(?=<seat>)|看了(?=<seat>的?(身份|底牌))
  not_mine: |
    (<not>|<later>|会|要|想|去|该|再|来|可以|打算|准备|建议|希望|请|让|被|敢|能|警徽流|先|后|接|谁)[^,.?我]{0,3}
    (既然|明显|居然|竟然)
    (<seat>|他|她|你|(?<!我)(?<!我是)(?<!我是真)<role>)[^,.?我]{0,7}
    (今晚|明晚|(?<![一二两三个天])晚上|警徽流)<char>{0,10}

# The speaker checked somebody; the result is looked for nearby.
act:
  match: |
    我(<night>|晚上|是|就|也|刚|又|已经|还|先|首|自己|这边|分别|直接|选择|去|特意|才|都|一共|决定|随便|随机|顺手|(根据|按照?)[^,.?]{2,4}?|最后){0,5}<checked>(了|过|的|到|出来?)?(就?是|了|人是?)?(一?下)?,?<where>?<who>
    我的(<night>)?的?(验人|查验)(信息|结果|对象)?(是|为)?,?<who>
    我(<night>)?对<who>(进行|做|使用)了?(查验|验人)
    <who>(就?是|,)?(我|<night>){1,3}(刚|已经|帮<seat>|帮你们?)?<checked>(过了?|了|的|出来的)(?!是?(<seat>|谁|哪|几))
  unless_before: |
    (<not>|让|叫|帮|替|<later>,?)

# A chat line that opens with a check, result or none.
opening_act:
  match: |
    (?<=^.)(<night>)?(查验|[验查])(了|的)<seat>

# The same without "I": the speaker's own, unless the sentence is about somebody else.
bare_act:
  match: |
    <checked>(了|过|的|到|出来?)(就?是|了|人是?)?(一?下)?<where>?<who>
    <start>(最后|最终|结果)(还是)?<checked>(了|的)<who>
    (<night>|首)((?!<not>|<role>|今|让|想|该)<plain>){0,8}<checked>(一下)?<where>?<who>
    <checked><who>(?=,?(是|为|结果|发现|出来|<seat>是?)?<verdict_word>)
    <start>(报|报一?下|<night>的?)?(验人|查验)(信息|结果)?(是|为)?,?<who>
  unless_before: <not_mine>

# Seat and result at once, in words that make it the speaker's own.
report:
  match: |
    <who><really>{0,2}(是|为)?我(这个)?<seer>?(<night>)?(查?验的|查?验出来?的|发的|给的|摸的)?的?(<a>)?((?P<good>金水)|(?P<bad>查杀))(?!<seat>)
    <who>(接|吃|收下?)好?我的?(<a>)?((?P<good>金水)|(?P<bad>查杀))
    我<seer>?的(<night>的?)?((?P<good>金水)|(?P<bad>查杀))牌?(是|为|给)?<who>
    我(<night>|就|直接|反手|也|要|先|来|这里|这边){0,3}(发|报|甩|丢)?(了|个|一个|一张){0,2}((?P<good>金水)|(?P<bad>查杀))了?(给|的是)?<who>
    我(<night>|就|直接|反手|也|要|先|来|这里|这边){0,3}(给|发|报|甩)了?<where>?<who>(发|甩|丢|递|报|扔)?(了|的|的是|个|一个|一张){0,2}((?P<good>金水)|(?P<bad>查杀))
  unless_before: |
    (<not>|给|发|对|接)

# Seat and result in a seer's jargon, without "I".
bare_report:
  match: |
    <start>(<night>|报查验|报验人|另外|然后|还有|我(真正)?[要想]说的是)?(?=<named>)<who>,?<really>{0,2}(是|为|翻牌)?(<a>)?((?P<good>金水)|(?P<bad>查杀))牌?(?=[,.了啊哈哦呀]|<seat>(是|为)?(金水|查杀)|今天|全票|出|大家|没跑|无疑)
    (?<=金水|查杀)<who>(是|为)?((?P<good>金水)|(?P<bad>查杀))(?=[,.]|<seat>(是|为)?(金水|查杀))
    <start>(<night>|反手|直接|先|那就){0,2}(报|发|甩)?(个|一个)?((?P<good>金水)|(?P<bad>查杀))牌?(是|给到?|发给?|,)?<who>(?=[,.了啊哈]|金水|查杀)
    <start>(<night>|反手|直接|先|那就){0,2}(给|发|甩)<where>?<who>(发|甩|丢|递|报|扔)?(了|个|一个|一张){0,2}((?P<good>金水)|(?P<bad>查杀))

# What a seat is, said flatly.
result:
  match: |
    <who>的?(身份|底牌)?,?(结果|发现)?<really>{0,2}(是|为|就是|出)?(我的)?(<verdict>)
  unless_before: |
    (认为|觉得|怀疑|感觉|估计|猜|可能|说明|所以|那么)
  unless_after: |
    们|请|跟|都|要|阵营的|面|的

# A result that names no seat.
bare_result:
  match: |
    (<start>|(?<=<seat>))(结果|发现|查验结果|验出来?|出来|身份|他们|她们|这?俩|这?两个人?|两张|[两三][晚夜]|很遗憾|可惜|<really>|是|为|显示){0,5}(<verdict>)(?=[,.了啊哈牌一没]|身份)
    [验查摸](出|到|了){1,2}来?的?是?(<verdict>)

# The speaker refers to a check of their own, in any words. In chat, the line's verdicts are then results.
mention:
  match: |
    我(<night>|晚上|刚|亲自|已经|都|就){0,2}(查验|[验查摸])(的|过|了|出来|到|完)
    我(这边|这里)?的?(<night>的?)?(查验|验人|验牌)|我(手里|手上|这里?)?(有|的)?(两个|俩|一个|个|两张)?(金水|查杀)
    <start>(<night>|刚){1,2}(查验|[验查摸])(的|过|了|出)|<start>(查验|[验查摸])(出来?的?|过了?|的|到)
    <start>(一验|随手一?验|盲验|首验|一摸|先?报一?下?(结果|查验|验人))
    <start><seer>报(信息|结果|查验|验人)
    (<start>|本)(<seer>)?(<night>|[两三]天)?的?(查验|验人)(结果|信息)?(?=[,是为]|<seat>)
  unless_before: |
    (<not>|给|发|对|接|跟|和)

# Results that follow as a list, even deep in a speech.
listing:
  match: |
    我(<night>|这[两三几][天晚]){0,2}的?(查验|验人?)的?(人|玩家|结果|信息)?分别[是为],?

# Enough of a mention from somebody who claims to be the seer.
night_told:
  match: <night>|[验查]|结果

any_seats:
  match: <who>
  unless_before: |
    [投出票]

# Any word for a result.
any_result:
  match: |
    (<verdict>)(?!们|请|跟|都)
  unless_before: |
    (不是|我是|不像)<a>?

# A verdict that is argued, not seen.
deduction:
  match: |
    所以|那|说明|肯定|一定|必|铁|就是|也

badge:
  match: |
    警徽流(我|就|是|为|先|留|打|给|验|暂定|定|开|,){0,4}(?P<who><seat>(,?(然后|再|后|和|、|接着|明晚){0,2}验?<seat>(?!是|查杀|金水)){0,2})
    (<start>|我)(今晚|晚上|下一晚|接下来)我?(会|要|想|去|就|打算|准备|先|直接|再|将){0,3}(查验|验|查|摸)(一下)?(?P<who><seat>(,?(然后|再|后|明晚){1,2}(查验|验|查)?<seat>){0,2})
    我(会|要|打算|准备|将)(在?今晚|去|先){0,2}(查验|验)(一下)?<one>
