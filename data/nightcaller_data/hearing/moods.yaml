# What is said without being asserted. A rule has `match` lines, and may have `unless_before` and
# `unless_after` lines, which veto a match by what touches it.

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
      (if|unless|suppose|supposing|imagine|assuming|pretend|wish|whether|hypothetically|lets say|<start>say(?= im| i )|even when)( <char>{0,80})?
      (i |im |we )?(would(ve| have)|could(ve| have)|should(ve| have)|was going to|wanted to|almost|nearly) <char>{0,60}
      <char>{0,40}(last|previous|next|other) game<char>{0,40}
      <char>{0,40},?(jk|kidding|/s)(?=[,.])
    unless_before: |
      not[ ]
  zh:
    match: |
      (如果|(?<![主只需重])要是|假如|假设|假使|倘若|若|万一|就算|即使|即便|哪怕|除非|一旦|假装|要真是|但凡|我要真|不管|无论|早知道|真希望|本来想|本想|原本想|差点)<char>{0,60}
      <start><char>{1,30}(的话|的情况下?)(?<![说你他她我]的话)(?<!我是<role>的情况下)(?=,)
      <char>{0,20}(上一?[把局]|下一?[把局])<char>{0,30}
      <char>{0,20},?(开玩笑的?|才怪|骗你们的)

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
      (why(?! dont we| not vote)|(?<!thats )(?<!is )(who|whos|what|whats|how(?! about)|when did|since when|where))( <char>{0,80})?(?=\?)
      <start>(and |so |but |wait )?(why(?! dont we)|who|whos|what(?! a)|how come|how do|how is|when did|since when|should (i|we)|am i|is it|is <seat>|are we|do we|did i|anyone)( <char>{0,80})?
      (why|who) (did|do|would|are|is|should|you|yall|<you>) <char>{0,60}
      (did|do|are|would) (you|yall|<you>) <char>{0,60}
  zh:
    match: |
      (为什么|为啥|为何|凭什么|凭啥|干嘛|干吗|怎么(?!看都|说都|着都)|咋|难道|啥时候|什么时候|哪里|哪有|哪只|谁说|谁是|有没有|要不要|该不该|是否)<char>{0,50}
      <seat>?(是不是|会不会|能不能|投不投|出不出)<char>{0,40}
      (?<=[^,.?])(你们?|<you>|大家|有人|谁)<plain>{0,8}(吗|[呢么]?(?=\?))

# A clause that ends as a question and holds none of the openers above is a question from its start.
bare_question:
  any:
    match: |
      <start><char>{1,80}((?=\?)|吗<end>)
    unless_after: |
      (?<=right)|(?<=好吗)|(?<=行吗)|(?<=好不好)|(?<=行不行)|(?<=懂吗)|(?<=懂)

# A request in the shape of a question.
request:
  en:
    match: |
      (can|could) (we|yall|everyone)( all)?(?= (vote|lynch|get|elim|kick))|why dont we

report:
  en:
    match: |
      (<seat>|you|they|he|she|<seer>|someone|people|everyone|yall|who) ((is |are |was |keeps? |has |had |even )?(said|says|say|saying|claims|claimed|claiming|thinks?|thought|told|tells|telling|wants?|calls?|called|calling|insists?|asked|pretend\w{0,3}))( (?!(and|but) (i|im|my)\b)<word>| <seat>| <role>){0,14}
      (according to|apparently|supposedly|allegedly|never (said|claimed)|didnt (say|claim)|not (saying|claiming)|doesnt mean)( <char>{0,80})?
  zh:
    match: |
      (<seat>|他们?|她|你们?|有人|别人|大家|<seer>)(<plain>{0,6})((?<![来再话实虽小])说(?![明完的得话])|声称|自称|宣称|表示|认为|觉得|以为|怀疑|提到|号召|让|叫|要求|想让|希望)(?<!我认为)(?<!我觉得)(?<!我怀疑)(?<!我希望)<char>{0,60}
      (听说|据说|按照?<seat>|(没有?|不是|从没|从未|别|不要)(说|讲)|不代表|不能说明|不能证明|不意味着|以为|诬陷|污蔑)<char>{0,40}
      在(<seat>|他|她|你)的?(视角|眼)<char>{0,40}

# A sentence that tells another seat's story: a verb without a subject is then theirs.
hearsay:
  en:
    match: |
      (<other> (is |has )?(said|says|claim(s|ed|ing)|checked|peeked|got|(the |a )?<seer>)|according to)((?!\b(i|im|my|ive)\b)[^.?]){0,120}
  zh:
    match: |
      (<seat>|他|她|你)(<plain>{0,6}(跳|说|报|称|表示|给|发(?!言)|验)|是?真?<seer>)((?!,[^,给对]{0,4}我)[^.?]){0,80}
