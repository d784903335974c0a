names:
  victory: [胜利, 获胜条件, 胜负, 胜负条件]
  discussion: [讨论, 发言方式]
  ballot: [投票方式]
  tied_vote: [pk投票, pk台投票, pk台上投票]
  max_rounds: [轮数, 最大轮数, 最多轮数, 回合数, 回合上限, 最多, 轮]
  sheriff: [警徽, 上警, 警长竞选, 竞选警长, 竞选]
  explode: [自爆, 自曝, 狼自爆]
  badge_explosions: [吞警徽]
  self_save: [自救]
  reveal: [翻牌, 死亡翻牌, 亮身份, 公开身份]
  last_words: [留遗言]
  mercy: [首夜保护, 首刀保护]
  undercovers: [卧底, 卧底数, 卧底数量]

values:
  "on": [开启, 打开, 启用, 是, 有, 要, 可以, 允许, 能]
  "off": [关闭, 关掉, 禁用, 否, 无, 没有, 不要, 不开, 不可以, 不可, 不允许, 不能, 禁止]
  always: [开, 开启, 是, 能, 允许, 总是, 始终, 全程, 全程可以]
  never: [关, 关闭, 否, 不能, 不可, 不允许, 禁止, 从不]
  first_night: [首夜, 首晚, 第一晚, 第一夜, 仅第一晚, 首夜可以]
  parity: [持平]
  outnumber: [反超]
  free: [自由]
  turns: [轮流, 顺序]
  voice: [语音, 开麦]
  reactions: [表情, 公开, 明投, 明票]
  secret: [匿名, 秘密, 暗票, 不记名]
  "1": [一]
  "2": [二, 两, 双]
  "3": [三]
  "4": [四]
  "5": [五]
  "6": [六]
  "7": [七]
  "8": [八]
  "9": [九]
  "10": [十]
  "11": [十一]
  "12": [十二]

# What may follow a number.
units: [个, 人, 名, 轮, 次]

before:
  "on": &with [有, 带, 开, 开启, 打开, 启用, 可, 可以, 允许, 能, 加, 要]
  "off": &without [无, 没有, 不带, 关, 关闭, 关掉, 禁用, 禁止, 不, 不可, 不可以, 不能, 不允许, 不要, 不开]
  always: *with
  never: *without
  first_night: [首夜, 首夜可, 首夜可以, 仅首夜, 仅首夜可, 第一晚可以]

phrases:
  victory:
    parity: [人数持平]
    sides: [屠边, 屠边局]
    all: [屠城, 屠城局]
    outnumber: [人数反超]
    last_three: [撑到三人]
  discussion:
    free: [自由发言]
    turns: [轮流发言, 顺序发言]
    voice: [轮流开麦, 语音]
  ballot:
    reactions: [表情投票, 明投, 明票]
    secret: [暗投, 暗票]
  reveal:
    "on": [明牌, 明牌局]
    "off": [暗牌, 暗牌局]
  badge_explosions:
    "1": [单爆吞警徽, 单爆]
    "2": [双爆吞警徽, 双爆]
  self_save:
    first_night: [女巫首夜可自救, 女巫首夜可以自救, 女巫仅首夜可自救, 女巫首夜自救, 女巫第一晚可以自救]
    always: [女巫可自救, 女巫可以自救, 女巫能自救, 女巫全程可自救]
    never: [女巫不可自救, 女巫不可以自救, 女巫不能自救, 女巫不自救]
