# How people type a board. Case, width, spaces inside a word and English plural endings need no entry.
roles:
  werewolf: [werewolf, werewolves, wolf, wolves, were wolf, were wolves, warewolf, warewolves, ww, 🐺,
             狼人, 狼, 小狼, 普狼, 普通狼, 普通狼人]
  wolf_king: [wolf king, werewolf king, king wolf, black wolf king, 狼王, 黑狼王, 狼枪, 狼槍]
  white_wolf_king: [white wolf king, white werewolf king, white wolf, white wolves, white werewolf, wwk, 白狼王, 白狼]
  villager: [villager, villie, town, townie, townsfolk, townsperson, townspeople, civilian, citizen, peasant,
             村民, 平民, 民, 村, 普村, 普民, 普通村民]
  seer: [seer, prophet, oracle, fortune teller, 🔮, 预言家, 预言, 预, 預言家, 預言, 預, 先知]
  witch: [witch, 女巫, 女, 巫]
  hunter: [hunter, huntsman, 猎人, 猎, 獵人, 獵]
  guard: [guard, body guard, guardian, protector, defender, savior, saviour, 守卫, 守衛, 守]
  idiot: [idiot, village idiot, fool, 白痴, 白癡, 白神, 白, 痴, 愚者]
  knight: [knight, 骑士, 騎士, 骑, 騎]

# The roles that usually come in numbers. A count that stands between two roles goes to one of these.
numerous: [werewolf, villager]

# Totals, which are checked against the roles that are listed: "9人", "4神".
totals:
  seats: [player, seat, people, person, p, 人, 玩家]
  specials: [god, special, special role, power role, 神, 神职, 神職, 神民]

numbers:
  0: [zero, "no", without, 零, 无, 無, 没有, 沒有]
  1: [one, a, an, a single, 一, 单, 單]
  2: [two, a pair of, 二, 两, 兩, 俩, 双, 雙]
  3: [three, 三, 仨]
  4: [four, 四]
  5: [five, 五]
  6: [six, 六]
  7: [seven, 七]
  8: [eight, 八]
  9: [nine, 九]
  10: [ten, 十]
  11: [eleven, 十一]
  12: [twelve, 十二]
  13: [thirteen, 十三]
  14: [fourteen, 十四]
  15: [fifteen, 十五]
  16: [sixteen, 十六]
  17: [seventeen, 十七]
  18: [eighteen, 十八]
  19: [nineteen, 十九]
  20: [twenty, 二十]

separators: [and, with, plus, vs, versus, 和, 与, 與, 加, 加上, 跟, 及, 以及, 还有, 還有, 带, 帶, 对, 對]
fillers: [the, of, plain, regular, normal, ordinary, simple, custom, board, game, setup,
          个, 個, 名, 位, 只, 隻, 匹, 头, 頭, 张, 張, 局, 场, 場, 板子, 板, 版, 配置, 自定义, 自定義]

auto: [auto, automatic, default, 自动, 自動, 默认, 默認, 自动配板]
