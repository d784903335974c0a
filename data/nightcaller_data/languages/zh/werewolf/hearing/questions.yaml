# Questions put to a seat, by what they ask for.
ask_vote:
  match: |
    (为什么|为啥|为何|凭什么|凭啥|干嘛|怎么|咋)<char>{0,8}(投|票)
    (解释|说说|说一下|聊聊)<char>{0,8}(票|投)|(投|票)<char>{0,6}(理由|原因|为什么|为啥|干嘛|干啥)(是什么|是啥|呢|啊)?<end>

ask_role:
  match: |
    (什么|啥)(身份|牌|底牌|角色)|(身份|底牌)(是什么|是啥|呢)|(?<=<seat>)是(什么|啥)<end>
    (?<=<seat>),?(你|<you>)?(先|快|赶紧|来|出来|给我){0,2}(报|拍|跳|亮|交)(一?下|个)?身份
    (?<=<seat>)(是不是<a>?<role>|是<a>?真?<role>(吗|么|(?=\?)))

ask_opinion:
  match: |
    怎么看|咋看|怎么想|咋想|(什么|啥)(看法|想法|意见)|(觉得|认为|怀疑|相信|信|投|站|站边|出|票)(谁|哪个)|谁是<wolf_role>|谁(最|比较)?(像<wolf_role>|可疑)
    (?<=<you>)(觉得|认为)<char>{0,12}(吗|呢|怎么样|如何|(?=\?))|说说(你的|<you>的)?(看法|想法)|说句话|说两句|(?<=<you>)呢

# Words of the game, for telling a line that was not understood from small talk.
game_talk:
  match: |
    <role>|查杀|金水|银水|[投票验毒救守刀踩保信跳]|出局|好人|坏人|身份|底牌|站边|可疑|怀疑|警徽|解药|撒谎|骗|有问题|不对劲|带走|送走|放逐|(?<![退演])出(?![去门来差发现])

# These say something of the game even when no seat is named.
own_secret:
  match: |
    我<char>{0,10}(<role>|底牌|身份|解药|毒药|开枪|查验|技能)|<role><char>{0,4}我

# Denials and memories are understood: they state nothing.
no_news:
  match: |
    我不是<a>?<role>|(别|不要|不)(投|出|票)<seat>|(投|票)(的是?|了)<seat>
