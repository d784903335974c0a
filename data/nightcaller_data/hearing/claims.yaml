pieces:
  en:
    kind_of: |
      <a>|only|real|true|actual|one|and|plain|simple|regular|normal|ordinary|boring|basic|humble|lowly|poor|little|lil|old|ol|mere
      town|village|lonely|friendly|neighbou?rhood|innocent|good|confirmed|legit|genuine|in fact|playing|like|truly|but|nothing|powerless|useless|standard|random|clueless|beloved|local|resident|goddamn|bloody|another
    a_role: (<kind_of> ){0,5}<what>
    not_mine: |
      [ ]?(s|claim|claims|check|checks|checked|hunting|read|lean|side|team|bait|target|main|fan)\b
  zh:
    kind_of: |
      <a>|真的?|真正的|唯一的?|全场|场上|本局|普通的?|普普通通的?|小小的?|平平无奇的?|纯|铁|闭眼的?|正经的?|好人|无辜的?|可怜的?|破|小|臭|大|老实的?|盖世|你们的|正义的|货真价实的|如假包换的|单纯的?|底牌|强神|神牌|身份
      [^,.?我你他她是不\ue000-\ue3ff]{2,8}的
    a_role: <kind_of>{0,4}<what>
    not_mine: |
      的(?!身份|牌|衣服|底牌|哦|啊|呀)|(<plain>{0,2})(吗|么)|还是|或|、|阵营|面|视角的|同伴|发的|给的|查杀的|验的人|认|说

claim:
  en:
    match: |
      (im|i be|this is|its me,?) ?<a_role>
      (i|ive) (got|rolled|drew|pulled|have|am playing|play|was dealt|was given|got dealt) <a_role>(?=[,.]| (this|again|role|card|and|so|here|today|i|im)\b)
      (my (real |actual |true )?(role|card)( card)?( is| s|s| says)?|<start>role)[ ,]<a_role>
      (<start>|(i|im|ill|to|hard|and) )(hard ?)?(claim|claiming|cc|ccing|counter ?claim(ing)?|hc|reveal(ing)?|outing|out|coming out|come out)( myself)?( as)?[ ,]<a_role>
      <start>(<kind_of> ){0,4}<what> (here|speaking|reporting|checking in|btw|again|this (game|time|round)|cc(?! from)|claim here)
      <start>(and |so |but |speaking )?as (the|your|a) (<kind_of> ){0,2}<what>(?=,? ?(i|im|my|ive|ill)\b)
      <start>(only |a |plain |boring |regular |simple |normal ){0,3}(?P<what><villager>)(?=[,.]| and | with | voting| no | nothing)
      (?<=^.)(real )?(?P<what><good_role>)(?=\.$|,(i|im|my|checked|n\d|night|last|<seat>)|( n\d| checked))
      (the )?(real |actual |true )?<what>( is|,thats| thats|\?thats| would be|,its) me
      <start>(me,?|i) ?(the )?<what>(?=[,.]| and )
      im not (<a> )?<role>,(but )?(only )?(a|the) <a_role>(?=[,.])
      (voting|vote|lynch|lynching|kill|killing|about to lose) (out )?your (own |only )?<what>(?=[,.])
    unless_before: |
      (not|dont|never|wont|cant|didnt|think|thinks|like|maybe|should|can|could|might|fake|to say) (to )?(hard )?
      (<seat>|<role>) (has |needs |is going )?(?=<match>(to |hard ))
    unless_after: <not_mine>
  zh:
    match: |
      我(这里|这边|这张牌?|这[把局轮]|本[局轮]|自己|今天|呢,?)?的?(真实)?(底牌|身份|牌)?<really>{0,3}(是|系|为|乃|就)<a_role>
      我(这里|这边|这张牌?|这[把局]|本局|的?底牌|的?身份)?(就|才|真)?(<a>|真|纯|铁|普通|闭眼|小){0,3}<what>
      我?(这[把局]|本局)?又?(拿|摸|抽)(到了?|的是?|了)<a_role>
      (<start>|我)(这里|这边|现在|直接|就|先|来|也|要|只能|原地|必须|还是|那就?){0,3}(起跳|跳|拍|明跳|对跳|认|亮|报|交)(身份|了|一下|明){0,2}(<a>|真){0,2}<what>
      <start>(底牌|身份)<really>{0,2}是?<a_role>
      <start>(<a>|真|纯|普通|闭眼|全场唯一真?){0,3}<what>牌?(一[枚个张名位]|在此|在这|报[道到]|来了|是我|就是我|本尊|路过|前来报到|在线|驾到)
      <start>(就|只|真){0,2}是?(<a>|纯|普通|闭眼){0,3}(?P<what><villager>)牌?(而已|啊|呀|哈)?(?=[,.]|过|没)
      (?<=^.)(<a>|真)?(?P<what><good_role>)牌?(?=\.$|,(<night>|我|<seat>(是我)?(查杀|金水|银水)|[验查]|没|过|双药|解药))
      <start>(这里|这边)是?<a_role>
      我(作为|身为|这个|这张)<a_role>
      <start>(作为|身为)<a_role>牌?(?=,?我)
      真?<what>(就|才)?(是我|在我这里?)<end>
      我不是<plain>{0,4}<role>?,?(就|只|而)是<a_role>
    unless_before: |
      (<not>|说|认为|觉得|怀疑|当|当成|当作|定义|打|像|猜|可能)
      <seat>(是|,)(?=<match>([拿摸抽跳起对]))|<seat><plain>{0,4}(?=<match>([又拿摸抽]))
    unless_after: <not_mine>

# Only one role can say these.
giveaway:
  en:
    match: |
      (i|ive) (have|got|have got|used|hold) (both|my|the) (of my )?(?P<witch>pots|potions|antidote|poison|heal)
      (im|i have|i got) (?P<villager>no (role|power|powers|ability|abilities|night action)|roleless|powerless)
  zh:
    match: |
      我(手里|手上|的)?还?有?(?P<witch>双药|解药|毒药)(?=还?在|已经|用了|没用|还没|都在|[,.])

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
