# What is said without being asserted. A rule has `match` lines, and may have `unless_before` and
# `unless_after` lines, which veto a match by what touches it.

pieces:
  en:
    # Chat runs its clauses together. A mood ends where a new one plainly starts.
    fresh: |
      (?<!type)(?<!think)(?<!thinks)(?<!said)(?<!says)(?<!say)(?<!saying)(?<!that)(?<!if)(?<!claims)(?<!know)(?<!like)(?<!how)(?<!why)(?<!and)(?<!believe)(?<!imagine)(?<!suppose)(?<!pretend)(?<!whether)(?<!unless)(?<!assuming)(?<!mean)(?<!sure)(?<!claiming)(?<!apparently) (im|i (checked|peeked|vote)|my vote|lets)\b
      (?<=<role>|<he>) (vote|lynch) <he>
    rest: ((?!<fresh>)<char>){0,80}

# Somebody else's words, set out as theirs. Read before punctuation is simplified.
quotation:
  any:
    match: |
      "[^"\n]{0,200}"|“[^”\n]{0,200}”|「[^」\n]{0,200}」|~~[^~\n]{0,200}~~
      (?m:^>[^\n]{0,2000})
      (?m:^)\W{0,3}(moderator|mod|narrator|host|system|nightcaller|bot|gm|法官|主持人?|上帝|系统|裁判)( ?(:|\]|】))[^\n]{0,2000}
      (?m:^)[\[【]?<named>[\]】]? ?: ?(i|im|my|我)(?![a-z])(?![^\n]{0,40}(you|你))[^\n]{0,2000}

# A condition that takes nothing away from what follows it.
aside:
  en:
    match: |
      (if|in case|before) (i|im) (die|dead|go|get (killed|voted out|lynched|hit))( tonight| today)?
      if (you|yall|<you>|anyone) (must know|(is |are )?wondering|missed it|cares?|ask me|want to (win|live)|(trust|believe) me)
  zh:
    match: |
      (如果|要是|万一)(你们?|大家)?(相信|信|想赢)我?的?话?(?=[就,跟])

supposition:
  en:
    match: |
      (if|unless|suppose|supposing|imagine|assuming|pretend|wish|whether|hypothetically|lets say|<start>say(?= im| i )|even when)\b<rest>
      (i |im |we )?(would(ve| have)|could(ve| have)|should(ve| have)|was going to|wanted to|almost|nearly|thought about|tempted to|thinking (about|of))\b<rest>
      <char>{0,40}\b(last|previous|next|other) (game|match|lobby)<rest>
      <char>{0,40},?(jk|kidding|/s)(?=[,.])
    unless_before: |
      not[ ]
  zh:
    match: |
      (如果|(?<![主只需重])要是|要我是|换我是|换作|假如|假设|假使|倘若|若|万一|就算|即使|即便|哪怕|除非|一旦|假装|要真是|但凡|我要真|不管|无论|早知道|(真|倒|多)希望|本来想|本想|原本想|差点)<char>{0,60}
      <start><char>{1,30}(的话|的情况下?)(?<![说你他她我]的话)(?<!<role>的情况下)(?<!<role>牌的情况下)(?=,)
      <char>{0,20}(上一?[把局]|下一?[把局])<char>{0,30}
      <start>[^.?]{1,40}[,.]?(哈{0,4},?(?<![没别不是在])开个?玩笑|才怪|骗你们的)

# The rest of a sentence that began with a condition.
consequence:
  en:
    match: |
      (if|unless|otherwise|or else)[ ,][^.?]{0,120}
  zh:
    match: |
      (如果|(?<![主只需重])要是|假如|假设|倘若|若|万一|除非|否则|不然|的话(?<![说你他她我]的话)|一旦)[^.?]{0,80}

question:
  en:
    match: |
      (why(?! dont we| not vote)|(?<!thats )(?<!is )(who|whos|what|whats|how(?! about)|when did|since when|where))\b<rest>(?=\?)
      <start>(and |so |but |wait )?((?<!thats )why(?! dont we)|(?<!<seat>,)who|who(?! is| came| was)|whos|what(?! a)|how come|how do|how is|when did|since when|should (i|we)|am i|is it|is <seat>|are we|do we|did i|(is |are |does |did )?(anyone|anybody|everyone(?<=is everyone)|people(?<=are people))|did <seat>|does|was <seat>|has <seat>|wasnt|didnt <seat>|is not <seat>)\b<rest>
      ((?<!thats )why|(?<!<seat>,)(?<!<seat> )who) (did|do|would|are|is|should|you|yall|<you>|we|people|everyone|they)\b<rest>
      (did|do|are|would) (you|yall|<you>)\b<rest>
  zh:
    match: |
      (为什么|为啥|为何|凭什么|凭啥|干[嘛吗](?![啊呀]?<end>)|怎么(?!看都|说都|着都)|咋|难道|啥时候|什么时候|哪里|哪有|哪只|谁说|谁是|有没有|要不要|该不该|是否)<char>{0,50}
      <seat>?(是不是|会不会|能不能|投不投|出不出)<char>{0,40}
      [投出票]<seat>(好|呢)?,?还是[投出票]?<seat>
      (?<=[^,.?])(你们?|<you>|大家|有人|谁)<plain>{0,8}(吗|[呢么]?(?=\?))

# A clause that ends as a question and holds none of the openers above is a question from its start.
bare_question:
  any:
    match: |
      <start><char>{1,80}((?=\?)|(吗|(?<![什那这怎多])么|对吧|是吧|对不对|是不是|咋办|怎么办|啥意思|什么意思)<end>)
      <start>[^,.?]{1,12}(干嘛|干啥|干吗|干什么)[啊呀]?<end>
    unless_after: |
      (?<=ok)|(?<=好吗)|(?<=行吗)|(?<=好不好)|(?<=行不行)|(?<=懂吗)|(?<=懂)

# A request in the shape of a question.
request:
  en:
    match: |
      (can|could) (we|yall|everyone)( all)?(?= (vote|lynch|get|elim|kick|pile|agree))|why dont we

report:
  en:
    match: |
      ((?<!check on )(?<!peek on )<seat>|you|they|he|she|<seer>|someone|people|everyone|yall|who|wolves|<wolf_role>|youre|<you>re) ((is |are |was |keeps? |has |had |even )?(said|says|say|saying|claims|claimed|claiming|thinks?|thought|told|tells|telling|wants?|wanted|tried|trying|pushing|pushed|suggest(s|ed)|yelled|typed|wrote|goes(?= im)|calls?|called|calling|insists?|asked|pretend\w{0,3}))\b<rest>
      (according to|apparently|supposedly|allegedly|never (said|claimed)|didnt (say|claim)|not (saying|claiming)|doesnt mean|i heard|per <seat>|when did i say)\b<rest>
  zh:
    match: |
      (<seat>|他们?|她|你们?|(?<!所)有人|别人|大家|<seer>)[^,.?我]{0,10}((?<![来再话实虽小以能不])说(?![明完的得话说实真])|声称|自称|宣称|表示|认为|觉得|以为|怀疑|认定|提到|号召|让|叫|喊|要求|想让|希望|带节奏|带头|攻击)<char>{0,60}
      <start>(且|还|却|并且?|而且|又|也|就|竟然|居然|直接){0,2}(认为|表示|声称|认定)<char>{0,60}
      (听说|据说|按照?<seat>|(没有?|不是|从没|从未|别|不要)(说|讲)|不代表|不能说明|不能证明|不意味着|以为|诬陷|污蔑)<char>{0,40}
      在(<seat>|他|她|你)的?(视角|眼)<char>{0,40}

# A sentence that tells another seat's story: a verb without a subject is then theirs.
hearsay:
  en:
    match: |
      (<other> (is |has )?(said|says|claim(s|ed|ing)|(checked|peeked)(?! <verdict_word>)|got|(the |a )?<good_role>)|according to)((?!\b(i|im|my|ive)\b)[^.?]){0,120}
  zh:
    match: |
      (?<![给了的验查])(<seat>|他|她|你)([^,.?我\ue000-\ue0ff]{0,6}(跳|说|报|称|表示|给|发(?!言)|验)|是?真?<good_role>)((?!,[^,给对]{0,4}我)[^.?]){0,80}
