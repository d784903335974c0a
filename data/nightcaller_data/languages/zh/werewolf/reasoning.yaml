# Familiar lines of reasoning that cite no fact. The first that fits is answered by the slot theme_<name>.
themes:
  bussing: 倒[钩鉤]|[卖賣][队隊]友|狼踩狼|(我要?是|如果我是)狼|狼(怎么|怎麼|不)[会會]|哪有狼
  losing_a_power: 出了?我.{0,8}(没|沒|亏|虧|输|輸|崩)|明天再出我|留我一[轮輪天]
  cheap_claim: '[谁誰]都(能|可以|会|會)(跳|拍|说|說)|[随隨]便(跳|拍)'
  bought: 拉票|[收买買]{2}|(因为|因為).{0,8}金水.{0,4}[才就]|[发發]金水.{0,4}(就|才)
  late_claim: 打字慢|[来來]不及|[刚剛]才?不在|[后後]置位|起跳晚|跳得?晚
  consolidating: 分票|集中票|[没沒]人跟
  trolling: 新手|萌新|第一次玩|不[会會]玩|[捣搗][乱亂]|[乱亂]玩|[开開]玩笑
  still_alive: '[还還](活|没死|沒死)|(没|沒|不)(被|吃)刀|怎[么麼]不刀'
  framed: 嫁[祸禍]|栽[赃贓]|[脏髒]我|抗推|太明[显顯]
  ballots: 票型|[冲衝]票|[团團][队隊]|[满滿]票|零票
  bandwagon: 跟[风風票]|[带帶][节節]奏|一[边邊]倒
  one_of_two: 必有一|[里裡]面?[出开開有].?狼|二[选選]一|不共[边邊]
  last_chance: 生死局|[轮輪]次|最后一|就[输輸]了
  manner: '[状狀][态態]|[紧緊][张張]|心[虚虛]|[语語][气氣]|直[觉覺]|怪怪|[听聽]感|太急|划水'
# What a 如果 supposes.
supposed:
  both_fake: ([两兩][个個]|俩|他[们們]).{0,6}都(是|在)?(假|狼|悍跳)|狼咬狼
  wrong: '[错錯]'
  good: 好人|真[预預的]|平民|不是狼
  wolf: 狼|假|悍跳|[骗騙]|撒[谎謊]
# What follows 因为, and the words of which it must have one to be about the game.
reason: 因[为為](.{3,})
of_the_game: \d|[我投票狼验驗查跳说說话話踩保站信疑死刀夜晚神民假真救毒像跟改警]|[发發]言|金水|身份|[逻邏][辑輯]|好人|感[觉覺]
