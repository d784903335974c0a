# How people type house rules, besides their ids and the lobby's own wording in either language.
# Case, width, Traditional characters, spaces and punctuation need no entry. A game ignores rules that it lacks.

names:
  victory: [win, wins, win condition, victory condition, 胜利, 获胜条件, 胜负, 胜负条件]
  discussion: [talk, speech, speeches, speaking, 讨论, 发言方式]
  ballot: [vote, votes, voting, ballots, 投票方式]
  tied_vote: [tie vote, tied votes, tied players vote, pk vote, pk投票, pk台投票, pk台上投票]
  max_rounds: [max round, rounds, round, max days, days, 轮数, 最大轮数, 最多轮数, 回合数, 回合上限, 最多, 轮]
  sheriff: [sherrif, sherriff, mayor, captain, badge, election, sheriff election, 警徽, 上警, 警长竞选, 竞选警长, 竞选]
  explode: [explosion, explosions, exploding, self destruct, wolves explode, 自爆, 自曝, 狼自爆]
  badge_explosions: [吞警徽]
  self_save: [self heal, witch self save, witch self heal, 自救]
  reveal: [reveals, reveal roles, role reveal, show roles, flip, flips, reveal on death, 翻牌, 死亡翻牌, 亮身份, 公开身份]
  last_words: [last word, final words, 留遗言]
  mercy: [首夜保护, 首刀保护]
  blank: [blanks, mr white, whiteboard]
  undercovers: [undercover, spy, spies, 卧底, 卧底数, 卧底数量]

# What may follow a name.
values:
  "on": ["yes", "y", "true", enable, enabled, allow, allowed, "1", 开启, 打开, 启用, 是, 有, 要, 可以, 允许, 能]
  "off": ["no", "n", "false", disable, disabled, none, "0", 关闭, 关掉, 禁用, 否, 无, 没有, 不要, 不开, 不可以,
               不可, 不允许, 不能, 禁止]
  always: ["on", "yes", "true", allowed, 开, 开启, 是, 能, 允许, 总是, 始终, 全程, 全程可以]
  never: ["off", "no", "false", 关, 关闭, 否, 不能, 不可, 不允许, 禁止, 从不]
  first_night: [first, night 1, night one, n1, 首夜, 首晚, 第一晚, 第一夜, 仅第一晚, 首夜可以]
  parity: [持平]
  sides: [side]
  all: [everyone]
  outnumber: [反超]
  last_three: [last 3]
  free: [open, chat, 自由]
  turns: [turn, in turns, 轮流, 顺序]
  voice: [aloud, vc, 语音, 开麦]
  reactions: [reaction, emoji, open, public, 表情, 公开, 明投, 明票]
  secret: [hidden, private, anonymous, 匿名, 秘密, 暗票, 不记名]
  "1": [one, 一]
  "2": [two, 二, 两, 双]
  "3": [three, 三]
  "4": [four, 四]
  "5": [five, 五]
  "6": [six, 六]
  "7": [seven, 七]
  "8": [eight, 八]
  "9": [nine, 九]
  "10": [ten, 十]
  "11": [eleven, 十一]
  "12": [twelve, 十二]

# What may follow a number.
units: [个, 人, 名, 轮, 次]

# What may come before a name: "no sheriff", "有警长". So may a number, and the words for a ballot's or a talk's manner.
before:
  "on": &with [with, enable, allow, use, 有, 带, 开, 开启, 打开, 启用, 可, 可以, 允许, 能, 加, 要]
  "off": &without ["no", without, disable, 无, 没有, 不带, 关, 关闭, 关掉, 禁用, 禁止, 不, 不可, 不可以, 不能, 不允许, 不要, 不开]
  always: *with
  never: *without
  first_night: [first night, 首夜, 首夜可, 首夜可以, 仅首夜, 仅首夜可, 第一晚可以]

# What sets a rule by itself.
phrases:
  victory:
    parity: [parity, 人数持平]
    sides: [sides, 屠边, 屠边局]
    all: [kill all, 屠城, 屠城局]
    outnumber: [outnumber, 人数反超]
    last_three: [last three, 撑到三人]
  discussion:
    free: [open chat, 自由发言]
    turns: [turns, take turns, 轮流发言, 顺序发言]
    voice: [voice, voice chat, 轮流开麦, 语音]
  ballot:
    reactions: [reactions, 表情投票, 明投, 明票]
    secret: [secret, 暗投, 暗票]
  reveal:
    "on": [明牌, 明牌局]
    "off": [暗牌, 暗牌局]
  badge_explosions:
    "1": [单爆吞警徽, 单爆]
    "2": [双爆吞警徽, 双爆]
  self_save:
    first_night: [女巫首夜可自救, 女巫首夜可以自救, 女巫仅首夜可自救, 女巫首夜自救, 女巫第一晚可以自救]
    always: [女巫可自救, 女巫可以自救, 女巫能自救, 女巫全程可自救, witch can self save]
    never: [女巫不可自救, 女巫不可以自救, 女巫不能自救, 女巫不自救, witch cannot self save, witch cant self save]
