pieces:
  en:
    kind_of: |
      <a>|only|real|true|actual|one|and|plain|simple|regular|normal|ordinary|boring|basic|humble|lowly|poor|little|lil|old|ol|mere
      town|village|lonely|friendly|neighbou?rhood|innocent|good|confirmed|legit|genuine|in fact|playing|like|truly|but|nothing|powerless|useless|standard|random|clueless|beloved|local|resident|goddamn|bloody|another|bog|average|harmless
    a_role: (<kind_of> ){0,5}<what>
    not_mine: |
      [ ]?(s|claim|claims|check|checks|checked|hunting|read|lean|side|team|bait|target|main|fan)\b
  zh:
    kind_of: |
      <a>|真的?|真正的|唯一的?|全场|场上|本局|普通的?|普普通通的?|小小的?|平平无奇的?|纯|铁|闭眼的?|正经的?|好人|无辜的?|可怜的?|破|小|臭|大|老实的?|盖世|你们的|正义的|货真价实的|如假包换的|单纯的?|底牌|强神|神牌|身份
      [^,.?我他她是不\ue000-\ue0ff]{2,18}的|老|青?壮?年
    a_role: <kind_of>{0,4}<what>
    not_mine: |
      的(?!身份|牌|衣服|底牌|情况下|前提下|哦|啊|呀|<end>)|(<plain>{0,2})(吗|么)|还是|或|、<role>|阵营|面|视角的|同伴|发的|给的|查杀的|验的人|认|说|都(不|没|还没)|肯定会|早就|就不会|我?会这|的话|那我

claim:
  en:
    match: |
      (im|i be|<start>been(?= the)|this is (?=your|the <role> (speaking|here))|its me,?|ive been) ?<a_role>
      (i |i only |ive |<start>)(got|rolled|drew|pulled|have|playing|play|was dealt|was given|got dealt|got assigned|was assigned|landed) <a_role>(?=[,.]| (this|again|role|card|and|so|here|today|i|im|for the)\b)(?<!have a <wolf_role>)(?<!got a <wolf_role>)(?<!have the <wolf_role>)(?<!got the <wolf_role>)(?<!got <wolf_role>)
      (my (real |actual |true |official )?(role|card|claim|identity)( card)?( is| s|s| says)?|<start>role|<start>card says)[ ,]<a_role>
      (<start>|(i|im|ill|to|hard|and) )(hard ?|role ?)?(claim|claiming|claimed(?<=i claimed)|cc|ccing|counter ?claim(ing)?|hc|reveal(ing)?|outing|out|coming out|come out)( myself)?( as)?[ ,]<a_role>
      <start>(<kind_of> ){0,4}<what> (here|by role|speaking|reporting|checking in|btw|again|this (game|time|round)|cc(?! from)|claim (here|from me))
      <start>(and |so |but |speaking )?(as|being) ((the|your|a) )?(<kind_of> ){0,2}<what>(?=,? ?(i|im|id|my|ive|ill|vote|voting|lets)\b)
      (?<=^.)(real )?(?P<what><good_role>)(?=\.$|,(i|im|my|checked|n\d|night|last|<seat>|voting|(one|both|no|two) (pot|potion)s?)|( n\d| checked))
      (the )?(real |actual |true )?<what>( is|[,. ]thats| would be|[,.]its| s) (me|yours truly|right here)
      <a_role>( is| s|[,.]thats) (my (role|claim|card)|what i (am|got|rolled))
      (?<=^.)<a_role>[ ,](and|with|,) ?(i|im|proud|no)\b
      <start>(me,?|i) ?(the )?<what>(?=[,.]| and )
      im not (<a> )?<role>,(but )?(only )?(a|the) <a_role>(?=[,.])
      i (said|told (you|yall|<you>)) (that )?i was <a_role>
      ((<seat> is|<seat> s|<you>re|youre) (not|no)|(<seat>|you) cant be) (the |a )?(real )?<what>,? ?(because )?im(?=[,.])
      (voting|vote|lynch|lynching|kill|killing|lose) (out )?(the|a) <what>,(aka |ie |which is |thats )?me(?=[,. ])
      (voting|vote|lynch|lynching|kill|killing|about to lose) (out )?your (own |only )?<what>(?=[,.])
    unless_before: |
      (not|dont|never|wont|cant|didnt|think|thinks|like|maybe|should|can|could|might|fake|to say|(cant|cannot) (prove|know|say)|assume|assuming|guess(?<!i guess)|acting like|would (say|claim)|(can|could) (type|say|write)|will (say|claim)) (that )?(to )?(hard )?
      (<seat>|<role>) (has |needs |is going )?(?=<match>(to |hard ))
    unless_after: <not_mine>
  zh:
    match: |
      我(这里|这边|这张牌?|这[把局轮]|本[局轮]|自己|今天|呢,?)?的?(真实)?(底牌|身份|牌)?(<really>|又|真就|本身|本人){0,3}(是|系|为|乃|就)<a_role>
      我(这里|这边|这张牌?|这[把局]|本局|的?底牌|的?身份)?(就|才|真)?(<a>|真|纯|铁|普通|闭眼|小){0,3}<what>
      (我|<start>)(这[把局]|本局)?又?(拿|摸|抽)(到了?|到?的是?|了)<a_role>
      <start>(<a>|真|纯|小|普通|闭眼|全场唯一真?){0,3}<what>牌?(一[枚个张名位]|在此|在我?这|报[道到]|来了|是我|就是我|本尊|路过|前来报到|在线|驾到)
      (?<=^.)(一?[个张]|真)?(?P<what><good_role>)牌?(?=\.$|,(<night>|我(?!们|不知道)|<seat>(是我)?(查杀|金水|银水)|[验查]|没|过|双药|解药))
      我(作为|身为|这个|这张)<a_role>
      我(这里|这边|现在|直接|就|先|来|也|要|只能|原地|必须|还是|那就?){0,3}(起跳|跳|拍|明跳|对跳|认|亮|报|交)(身份|了|一下|明){0,2},?(<a>|真){0,2}<what>(?!是为了|的原因)
      <start>(底牌|身份)<really>{0,2}是?<a_role>
      <start>(这里|这边)(才|就)?是?<a_role>
      我(在)?(看清楚?了?)(自己|我)的?(身份|底牌){1,2}(是|为)<a_role>
      我以<what>的身份
      我(自己)?的?<what>(身份|衣服|底牌)
      (?<=[跟和与])我对跳<what>
      我(就|只)?[是乃](一[个名张位介])((?!<not>|[的跟和是像])<plain>){0,4}<what><end>
      穿我的?<what>
      <start>(作为|身为)<a_role>牌?(?=,?我)
      (<seat>|他|她|你)(根本|才)?不是真?<what>,我才是<end>
      (?<=^.)真<what>(?=[ ,]?<seat>(是我)?(查杀|金水))
      真?<what>(就|才)?(是我|在我这里?)<end>
      我不是<plain>{0,4}<role>?,?(就|只|而)是<a_role>
    unless_before: |
      (<not>|说|认为|觉得|怀疑|当|当成|当作|定义|打|像|猜|可能)
      (<past>)
      在(?=<match>我这)
      认(?=<match>我是)
    unless_after: <not_mine>

# Claims without "I". Deep in a speech such a clause continues a story about somebody else.
bare_claim:
  en:
    match: |
      <start>(no (powers?|role) |ordinary |only |a |plain |boring |regular |simple |normal |old |another |bog |standard |basic |humble ){0,3}(?P<what><villager>)(?=[,.]| and | with | voting| no | nothing)
      <start>(the )?(?P<what><good_role>)(?=\.|,$|,(and )?(i|im|ive|my)\b)
      <start>(only |another |but )?(a |another )(<kind_of> ){0,3}(?P<what><villager>)(?! (died|is|was|would|should|can|cant|has|will|got|dies|gets|down|dead|gone|lost|doesnt|wouldnt|never|does|voted|who))
      (?P<what><villager>)( card| role)? (for me|again|once again|life|gang|duty|here|btw)
      (?<=^.)(hard |official )?<what> (hard ?)?(claim|reveal)(?! (is|was|from|by|seems|looks|feels|sounds|makes|on))
      <start>(only|plain|boring|regular|simple|normal|vanilla) (?P<what><villager>)
    unless_before: |
      <seat>( <night>)?[,.?]|(<seat>|<not>|lost|killed|lynched|voted)( \w{1,6}){0,2}[ ]
  zh:
    match: |
      <start>(这里|这边|现在|直接|就|先|来|也|要|只能|原地|必须|还是|那就?){0,3}(起跳|跳|拍|明跳|对跳|认|亮|报|交)(身份|了|一下|明){0,2}(<a>|真){0,2}<what>
      <start>(就|只|真|又|还){0,2}是?(<a>|纯|普通|闭眼){0,3}(?P<what><villager>)牌?(而已|啊|呀|哈)?(?=[,.]|过|没|表水|发言|视角<end>|报[到道])
      <start>本<what>
      (明牌|亮牌|摊牌|不装|[拍亮报交跳说]一?[下个]?(身份|底牌)|跳了|交底|坦白|拍了|拍牌)(了|吧)?,?<a_role>牌?(?=[,.])
      <start>(<a>|真)?(?P<what><good_role>)牌(?=[,.])
    unless_before: |
      <seat>,
    unless_after: <not_mine>

# Only one role can say these.
giveaway:
  en:
    match: |
      (i|ive) (have|got|have got|used|hold) (both|my|the) (of my )?(?P<witch>pots|potions|antidote|poison|heal)
      (im|i have|i got) (?P<villager>no (role|power|powers|ability|abilities|night action)|roleless|powerless)
      <start>(?P<villager>no (role|powers?|ability|abilities)) (here|for me)
      (i|ive) (have|got|have got) (a|the|my) (?P<hunter>gun)
      (i|im the one (who|that)) (?P<guard>guards?|protects?)( people| someone| yall)? (at|every|each) night
  zh:
    match: |
      我(手里|手上|的)?还?有?(?P<witch>双药|解药|毒药)(?=还?在|已经|用了|没用|还没|都在|[,.])
      <start>今晚我?会在<char>{1,12}(?P<witch>开毒)
      (今晚|晚上|夜晚|入夜)我(会|就|直接|要|一定|去|将|必){0,3}(?P<witch>开毒|毒杀?(?=<seat>))
      我(今晚|晚上)(会|就|直接|要|一定|去|将|必){0,3}(?P<witch>开毒|毒杀?(?=<seat>))
      我(<night>|压根|根本|就|也|并){0,3}(没有?|已经|还没)?(使用|用|开)了?(?P<witch>解药|毒药?)
      我(可是|手里|手上|是|可){0,2}(有|带着?|能开|会开|可以开)(?P<hunter>枪)
      我(就|只)?(是|是个)?(?P<villager>闭眼的?|没身份|没技能|没有技能)<end>
      (我(<night>)?|<start><night>我?)(选择|是)?(?P<guard>空守|没有?守(?=<seat>))
      (我(<later>|夜晚|入夜)|(<later>|夜晚|入夜)上?我)(会|就|要|去|再|还|能|可以|一定|肯定|继续|选择|来|只能){0,4}(?P<guard>守护|自守|空守|守(?=<seat>|你|好|<role>))
      (我(<night>)?|<start><night>)(肯定|确实|随机|随便|是|只能|就|没有?){0,3}(?P<guard>守护[了的过]|守人|守了|守的|自守|空守)
      <start>(至于)?我?(?P<guard>守的人?是谁)我就?不
      我<plain>{0,6}(?P<guard>守人信息|守护信息|守中)
      我(<night>|确实|是|就|没有?|选择){1,3}(?P<witch>救人|用药|开药|撒毒|解救)

decline:
  en:
    match: |
      (not|wont|dont want to|rather not|refuse to|no need to|not going to) (be )?(claim|claiming|reveal|revealing|role ?claim(ing)?|(say|saying|tell|telling|share|sharing|give|giving|out|outing)( you| yall| <you>| anyone)? (my role|what i am|what im|my card))
      <start>no claim|(keep|keeping) my (role|card) (to myself|secret|hidden|private|quiet)|my (role|card) (stays|is) (secret|hidden|private|my business|with me)
    unless_before: |
      (<seat>|<role>|you|they|who|youre)( is| s| should| did)?[ ]
  zh:
    match: |
      (<start>|我)(今天|这轮|本轮|现在|暂时|先|就|还|是|也){0,3}(不|拒绝)(想|会|打算|方便|准备|能)?(跳|拍|报|亮|交|说|透露|公开|表明|暴露)(我的|自己的)?(身份|底牌)
      (<start>|我的?)(身份|底牌)我?(先|暂时|暂|就|还){0,2}(保密|不(说|报|跳|拍|交|亮|透露|方便|告诉))
      我(先|暂时|就){0,2}不(跳|拍)了?<end>
