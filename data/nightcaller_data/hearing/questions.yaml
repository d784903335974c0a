# Questions put to a seat, by what they ask for.
ask_vote:
  en:
    match: |
      (why|how come) <char>{0,24}(vote|voted|voting|switch|switched|abstain|abstained)
      (explain|justify|whats with|what was) (your|that|the|<he>|<seat> s) vote
  zh:
    match: |
      (为什么|为啥|为何|凭什么|凭啥|干嘛|怎么|咋)<char>{0,8}(投|票)
      (解释|说说|说一下|聊聊)<char>{0,8}(票|投)|(投|票)<char>{0,6}(理由|原因|为什么|为啥|干嘛|干啥)(是什么|是啥|呢|啊)?<end>
ask_role:
  en:
    match: |
      (whats|what is|what s) (your|<seat> s) (role|claim|card)|what (role )?(are|r) (you|<you>)(?=[,.?]| then| claiming)|your role(?=\?)
      (are|r) (you|<you>) (<a> )?(real )?<role>|<you> (<a> )?<role>(?=\?)
      (?<=<seat>)[ ,](role|claim|claim now|claim your role|roleclaim|(can|will) <you> claim|(needs to|should|has to) claim)(?=[,.?]| or )
  zh:
    match: |
      (什么|啥)(身份|牌|底牌|角色)|(身份|底牌)(是什么|是啥|呢)|(?<=<seat>)是(什么|啥)<end>
      (?<=<seat>),?(你|<you>)?(先|快|赶紧|来|出来|给我){0,2}(报|拍|跳|亮|交)(一?下|个)?身份
      (?<=<seat>)(是不是<a>?<role>|是<a>?真?<role>(吗|么|(?=\?)))
ask_opinion:
  en:
    match: |
      (what|who|how) (do|did|would|are|r) (you|<you>) (think|suspect|trust|reckon|feel|make|read|believe|voting|vote|want|going)
      (what|who) does <seat> (think|suspect|trust)|wdyt|(what|who) <you> (think|voting|got)|(what|how) about <you>
      (your|any) (thoughts|reads?|take|opinions?|ideas?|suspects?)|thoughts(?=[,.?]| on)|do (you|<you>) (think|trust|believe|agree|suspect)
      (whos|who is|who s) (sus|the <wolf_role>|a <wolf_role>|lying|your)|say something|speak up
  zh:
    match: |
      怎么看|咋看|怎么想|咋想|(什么|啥)(看法|想法|意见)|(觉得|认为|怀疑|相信|信|投|站|站边|出|票)(谁|哪个)|谁是<wolf_role>|谁(最|比较)?(像<wolf_role>|可疑)
      (?<=<you>)(觉得|认为)<char>{0,12}(吗|呢|怎么样|如何|(?=\?))|说说(你的|<you>的)?(看法|想法)|说句话|说两句|(?<=<you>)呢

# Words of the game, for telling a line that was not understood from small talk.
game_talk:
  en:
    match: |
      <role>|wolves|vot(e|es|ed|ing)|lynch\w{0,3}|elim\w{0,7}|exile|check(ed|s)?|peek\w{0,3}|claim\w{0,3}|sus|suspicious|suspect|trust|lying|liar|fake|poison\w{0,3}|heal(ed)?|protect\w{0,3}|potions?|badge|inno|innocent|guilty|town|evil|my (role|card|power|ability)|shady|sketchy|fishy|bluff\w{0,3}|believe|kill|rid|(?<=<seat> )(out|gone)|buy(ing)? (it|<seat>)|side with|clean|clear|red|green|rope
  zh:
    match: |
      <role>|查杀|金水|银水|[投票验毒救守刀踩保信跳]|出局|好人|坏人|身份|底牌|站边|可疑|怀疑|警徽|解药|撒谎|骗|有问题|不对劲|带走|送走|放逐|(?<![退演])出(?![去门来差发现])
# These say something of the game even when no seat is named.
own_secret:
  en:
    match: |
      (i|im|ive|my|me)\b<char>{0,24}(<role>|role|card|potions?|gun|crystal ball|power|ability|checks?\b(?<=my check))|<role><char>{0,12}\b(me|myself|mine)
  zh:
    match: |
      我<char>{0,10}(<role>|底牌|身份|解药|毒药|开枪|查验|技能)|<role><char>{0,4}我
# Denials and memories are understood: they state nothing.
no_news:
  en:
    match: |
      (im|i was) not( <a>)? <role>|(dont|not|never|stop) (vote|voting|lynch) <seat>|voted( for)? <seat>|<seer> should <char>{0,30}
  zh:
    match: |
      我不是<a>?<role>|(别|不要|不)(投|出|票)<seat>|(投|票)(的是?|了)<seat>
