# Remarks on what some boards show to the whole table. {o} and {u} are the seats that it happened to.
growled: |
  熊叫了，熊的左右有狼。
  今天有咆哮，看熊两边。
  analyst: 有咆哮，定了熊的位置就能锁两张牌。
  timid: 那声咆哮吓我一跳……
  joker: 熊叫了，应该不是饿的。
growled_again: |
  熊又叫了，旁边还有狼。
  今天还是有咆哮。
no_growl: |
  熊没叫，要么两边干净，要么熊已经倒了。
  今天没听到咆哮。
growl_stopped: |
  熊不叫了，不是旁边的狼走了，就是熊倒了。
  昨天有咆哮，今天没了。
is_silenced: |
  {o}今天被禁言，不说话不算问题。
  {o}今天开不了口，不过票还在。
  joker: {o}今天被手动静音了。
card_shown: |
  {o}翻牌了，往后一票顶两票。
  {o}的身份坐实了。
  joker: {o}翻牌，全体起立。
followed_grief: |
  昨天{o}跟着{u}殉情，链子已经断了。
  warm: {o}就这么跟着{u}走了，唉。
followed_charm: |
  昨天{u}把{o}带走了，那是魅惑。
powers_were_out: |
  昨晚神的技能都被封了，今天别指望新信息。
many_dead: |
  一晚上倒了{count}张牌。
  joker: 一晚上走了{count}个，坟都不够用了。
two_dead_linked: |
  {o}、{u}双死，有可能是链子。
  昨晚倒了{o}和{u}，不排除是殉情。
two_dead_killer: |
  {o}、{u}双死，别忘了还有连环杀手。
  昨晚倒了{o}和{u}，这局带刀的不止狼。
