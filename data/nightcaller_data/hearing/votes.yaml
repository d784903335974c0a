pieces:
  en:
    oust: |
      vote|voting|lynch|lynching|elim|elimming|eliminate|eliminating|exile|exiling|hang|hanging|execute|banish
      yeet|yeeting|kick|kicking|boot|booting|hammer|hammering|eject|get rid of|getting rid of|wagon|bandwagon|vtl|take out|throw out|rope|string up|nominate|nominating|boot out|axe|oust|lunch|hanging|voteing|executing|banishing|ejecting
    my_vote: (my|our|the|all|your|todays) (final )?(votes?|lynch|elim)|mine|my (pick|choice)
    onto: on|onto|to|for|at|over to|towards|against|toward
  zh:
    oust: |
      归票|挂票|上票|改票|跟票|投票|冲票|压票|绑票|点票|票选|公投|放逐|打飞|抗推|扛推|票死|票走|票出|投出|投死|投走|推出|推掉|出掉|送走|冲掉|驱逐|淘汰
      改投|跟投|转投|[投票]|(?<![跳看听找验查摸说指得给做打发提露退付输认排盘分推选爆卖站挑交拿现演道突测析报点映示造写聊讲理辨投放抓揪捞救保供引逼炸诈开里中面列甩丢站])出|(?<=觉得)出|(?<!类)推|(?<![回总终])归|定票
    out: 出局|驱逐|出去|投出|票出|推出|放逐|公投|送走|打飞|投了|票了|出了|推了|投掉|票掉|出掉|抬走|冲了|投走|票走
    label: |
      (这|那|最后)?(<a>)?((?!<oust>)[^,.?的]){0,12}(?<!<seat>)的(<a>|悍跳|查杀|铁|<role>|牌){0,3}
      (<seat><seer>?的(?=查杀))?(这|那|最后)?(<a>)?(悍跳|查杀|铁|定|假|<role>|牌){1,4}
    apposition: (这|那|最后)?(<a>)?(<plain>{1,8}的)?(悍跳|查杀|倒钩|冲锋|铁|定|假|<role>|牌){0,4}
    today: 今天|本轮|这一?轮|这把|现在|今儿

call:
  en:
    match: |
      (<oust>)( out| off| for| on| up| against| goes to| is)?[ ,]?(the (fake |real )?<role> |that <role> |the (?=<seat> (guy|girl|dude|person))|that (liar|guy|snake) |our (boy|friend) |good old )?<who>
      (?<!take )(?!the vote on|your vote on)(<my_vote>)( today| now| this round| for today)?( is| s|s| goes| go| will go| stays| remains| is going| is staying| will be| going| should go| should be| has to be| needs to be| lands| sits)?( <onto>)?[ ,]<who>
      (switch|switching|switched|swap|swapping|swapped|change|changing|changed|move|moving|moved|shift|shifting|flip|flipping|swing|hop|hopping)( <my_vote>| votes?)?( over| back)?( (from|off|off of) <seat>)?( and)? (to|onto|on) <who>
      (vote|votes)( from| off) <seat> (to|onto) <who>
      (put|putting|park|parking|lock|locking|cast|casting|throw|throwing|drop|dropping|keep|keeping|place|placing)( in)? (<my_vote>|a vote|votes)( in)? <onto> <who>
      (everyone|all|all in|pile|piling|pile up|stack|stack up|<start>votes|more votes|join me|with me|consolidate|focus|lets go|lets all go|get|hop|jump|dogpile|all votes|lock in|locking in|locked in|locked) (on|onto) <who>
      (lock|locking|locked) (in )?<who>
      (get|getting|take|send|sending|want|throw|kick|need|lets have) <all_of> (out|gone|home|packing|off|lynched|voted out|eliminated|to the (gallows|noose|rope))
      <one> needs (voting|lynching|to be) ?(out|gone)?(?=[,.]| today)
      (one|a|another) vote (for|on) <one> from me
      <one> (has to|needs to|must|should|got to|is going to have to) (go(?! (first|next|on|ahead))|die|hang|leave|be (voted|lynched|eliminated|exiled|the (vote|lynch|elim)))
      <one>( gets| has| got|ve got| can have| is getting|re getting| get| have| is|re| s) (my vote|(the|our|todays) (best |only |obvious |right )?(vote|lynch|elim|play)|my pick|who im voting|(the one|who) (to|(we|i) (should|need to|have to|want to|will|are)) (vote|lynch|voting|lynching))
      (<start>(so |then |its |it s |yeah |yea |yep |guess |i guess )?|i (say|think|vote) )<one> (out|goes|it is|today|out today|goes today|for me|for me today|wagon|train|for the (vote|lynch|elim))(?=[,.]| then| now| and)
      (im on|im pushing|im pushing for|im for|im going|im going for|ill be on|ill go|ill take|ill do|i go) <one>(?=[,.]| today| too| now| this| for| as well| because)
      (im |ill |lets |<start>)(going to )?(going|go|sticking|stick) (with|for|on) <one>(?= today| for (the|my|todays) (vote|lynch|elim)| this (round|time)| on this)
      (lets |lets all |we |should |need to |<start>)(kill|do|push|flip|get|remove|yeet|bury) <one>(?=[,.]| today| first| now| then)
      \+1 (on |to |for )?<one>
      (has|got|going to have) to be <one>(?= today| this round)
      <start>(off <seat>,?( and)? )?onto <one>
      (my votes?|im voting|i vote|ill vote|lets vote|lets lynch)( (?!<not>|with|like|from|off|because|was|when|after|until|unless|and|the same|whoever|as|is not|counts?|matters?)<word>){1,4} <one>(?=[,.]| today| now)
      <one>( (?!<not>|and|with|stole|copied|followed|lost|knows|wants|is following)<word>){1,3} my vote(?=[,.]| today| now)
      (in on|in for|down for|up for|support|second|joining|all for|(sticking|stick|staying|going) with|keeping|stand by) (the|a|my) <one> (vote|lynch|elim)
      (i|ill) (pick|choose) <one>(?=[,.]| today)
      (on|join|joining|start|starting) (the|a) <one> (wagon|train|bandwagon)
      <one>,(vote|lynch)( out)?(?=\.)
      <start><one>\.(voted|locked)(?=[,.]$)
      <one>( <no_seat>{1,20})?[,.](<plain>{1,20}[,.])?(so )?thats (where )?my (final )?(vote|lynch)
      <one>,? ?but (<you>|you)(re getting| get| have| got) my vote
      ((we|yall|everyone) (should|need to|have to)|lets)( all)? be on <one>(?! s\b)
      (changed my mind|final answer|on second thoughts?)[,.](its )?<one>(?=\.)
      lets (all )?go <one>(?=[,.]| today| then| and| this| first)
      ((?<=off me and )|(?<=off <seat> and ))(put|move|putting|moving) it <onto> <who>
    unless_before: |
      (not|dont|never|wont|cant|didnt|doesnt|shouldnt|wouldnt|no(?= votes?)|stop|nobody|noone|no one|without|against|instead of|rather than|before|after|regret|quit|avoid|no (reason|need|point|way))( (ever|even|be|to|in|going|want|you|yall|<you>|dare|think|we|should|go|all|im|i|need|ready|have|us|see|why|a|comfortable|try|sure|about|let|them|make|me|anyone|gonna|rush|waste|time|your|on|feel|like|good|idea|smart|worth|for|okay|with|down|would|is)){0,5}[ ]
      (<other>|they|who|whoever|people|anyone|those|wolves|<wolf_role>|he|she)( is| s| are| was| were| will| keeps| kept| might| would| did| has been| is going to| to| tried to| is trying to)[ ]
      (who|whoever|people|anyone|those|wolves|they|everyone (is|was)|youre|<you>re|was|were|been|for|did|his|their|<he>|<seat> s|tried to|trying to|might|could|may|maybe)[ ]
      (<past>|<later>),?( i| we| ill| well)?[ ]
      (<other>|he|she|they|who|<you>|you|then|and)[ ](?=<match>(switched|swapped|changed|moved|locked|votes ))
      (that|this|the|your|his|<he>|their|<seat> s|one|\d) (?=<match>vote (on|for|off|against))|(my|the) (?=<match>vote off)|(that|this|the|no) (?=<match>(wagon|lynch))|(?<=[a-z] )(take|taking|get|remove|pull|pulling) (?=<match>(my))
    unless_after: |
      [ ](out |off )?(<past>|tomorrow|later|next(?! to)|was|would|makes no|last game|got us|lost us|again and|s (?=[a-z]{1,12}[,.])|is (a |so |such a )?(bad|dumb|stupid|mistake|wrong|throw|waste|sus|weird|not|pointless)|for (sheriff|mayor|badge|captain)|as (sheriff|mayor)|and (we|you|youll|yall) (lose|regret))\b
  zh:
    match: |
      (<oust>)(给|到|在|向|掉|的是|是|一下|一手|一?个|一票给?|就是|了(?=<seat>吧))?<label>?<who>
      票(就|先|都|全|会|要|也|肯定|一定|直接|我|今天|还是|统一|全部|只能){0,3}(挂|上|投|给|归|点|打|压|改|落|放|记|集中|留|跟)(给|在|到|向|成)?了?<label>?<who>
      [把将]<label>?<who><apposition>(给我?|先|直接|投票|全票){0,2}(<out>|投|票|推|出)
      (让|送|请|抬)<label>?<who><apposition>(先|直接)?(出局|出去|走|上路|下去|离场)
      <one>(今天|这轮|本轮)?(给我|可以|必须|一定要|得|必|该|先|应该)(先|得|要|被){0,2}(出|走|死|投|票)(局|掉|了)?(?=[,.吧啊])
      <today>(就|先|都|必须|直接|肯定|全票|我们|大家){0,3}(走|下|冲|点|上|是(?=<seat>的轮次)|抬走?|送|干|搞|弄)<who>
      (<today>(就|先|必须|肯定|是){0,3})<one>(出局|出|走)(?=[,.吧啊])
      (全票|全部|一起|都|直接|先)(冲|走|下|上|打|飞|挂|点)<who>
      <start>(我|那就|就)?(挂|冲|改|锁|点|给)<one>(?=(?<!给<seat>)[,.吧了啊]|一票)
      (从<seat>)?(改成|换成|改到|换到|转到)<one>
      [从在](?P<who><seat>([、和跟与]?<seat>){1,3})(两个人?|俩)?(里面?|当?中|之[中间])<plain>{0,6}(投|归票|放逐|出(?!<a>|现|<wolf_role>))
      (?P<who><seat>([、和跟与]?<seat>){1,3})(自觉|直接|今天)?(上pk台|进行pk)
      <one>(是我的)?查杀,(今天|大家|直接)?全票(出|打飞)<end>
      <start><one>(出局|走好?|抬走|出去)吧
      (?<=^.)<one>出局(?=\.$)
      <start>我(今天|这轮|就|还是){0,2}选择?<one>(?=[,.吧了])
      <today>(就|先|只能){1,2}是?<one>(了|吧)<end>
      <start><one>,?(出|投|票|走)(?=[,.])
      <start>(那就|就|先|那)?(下|走|飞)<one>(?=[,.吧])
      ((?<=票,)|(?<=票型,))(上|打)<one>(?=[,.吧])
      归票,<one>(?=\.)
      <start>(今晚|那|就|先|咱们|我们){0,3}刀<one>(?=[,.吧])
      (<start>|[验查][了的])<one><no_seat>{1,12},(直接|就|必须?|得|大家|都|全票|先|赶紧|给我|今天|我){0,3}(出|投|票|推|打飞|抬走)(了|吧|掉|出去|走)?<end>
      <one>,?(直接|先|就|给我){0,2}(出了|投了|票了|推了|抬走)吧?<end>(?<!<seat>[出投票推]了)
    unless_before: |
      (不|没|别|甭|勿|未)((?<=[跟着])(<seat>|[他她你]们?)|要|能|会|想|该|应该|可能|可以|用|必|有|敢|建议|打算|准备|同意|支持|是|再|去|急着|着急|急|乱|先|都|跟着?|随便|轻易|直接|好|太|理由|必要|法|办法|舍得|忍心|我|许|准|全票|把票|一起|盲目|[投归上挂改跟]|票){0,4}
      <past><char>{0,10}(?<!今天)(?<!本轮)(?<!这轮)
      (明天|下一?轮|后天|警长|警徽)[^,.?今本]{0,6}
      (?<![跟着随听同信边和与持话请])(?<![跟着随听同信边和与]<seer>)(?<![着随听]<seat>)(?<!<seer>)(<other>|他们|她们|<wolf_role>|狼队|(?<!所)有人|谁)(<role>|却|还|也|又|都|就|是|要|想|会|在|去|一直|竟然|居然|直接|没|肯定|一定|可能|选择|最后|才|把票|的|跟着?<seat>|带头|[投归上挂改跟冲]){0,4}
      (被|想要|企图|试图|为了|避免|防止|敢|以此|从而|用来|反对|后悔|[弃平分])<plain>{0,2}
    unless_after: |
      <role>?(出局)?的(?!票|轮次)(人|玩家|出来|几个|两个|你|请|自己|站|举|有|全|肯定|一定|里|都|是|理由|原因|时候|行为|那|<seat>|<end>(?<!会投<seat>的)(?<!是投<seat>的)|发言|身份|问题|逻辑|视角|狼|<role>)
      <seer>?(所?查验|查杀的|的查[杀验]|的发言)|(出局)?了(?!吧)(?<=出局了)|我不同意|(当|做|为)警长|(是|就是)?(不对|不行|不合适|错|没道理|没用|太亏|亏)|干嘛|干什么|干啥|就(输|完(?!事)|崩)|是(?!没)(<a>)?<role>|和我|的话

# Marks a call as the speaker's own word on today's vote.
firm:
  zh:
    match: |
      <today>|我|全票|归票|请|大家|一起|好人
  en:
    match: |
      today|i|im|ill|my|lets|we|everyone|now

# An order stands wherever it comes in a long line, but does not outweigh a later call.
order:
  en:
    match: |
      ^(please |kindly |so )?(vote|voting|get|yeet|pile|all votes|swapping)|has to go
