# How people type a board; the words for roles are in roles/.
# Case, width, Traditional characters, spaces inside a word and English plural endings need no entry.

# The roles that usually come in numbers. A count that stands between two roles goes to one of these.
numerous: [werewolf, villager]

# Totals, which are checked against the roles that are listed: "9人", "4神".
totals:
  seats: [player, seat, people, person, ppl, man, p, 人, 玩家]
  specials: [god, special, special role, power role, 神, 神职, 神民]

numbers:
  0: [zero, "no", without, 零, 无, 没有]
  1: [one, a, an, a single, 一, 单]
  2: [two, a pair of, 二, 两, 俩, 双]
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

separators: [and, with, plus, vs, versus, 和, 与, 加, 加上, 跟, 及, 以及, 还有, 带, 对]
fillers: [the, of, plain, regular, normal, ordinary, simple, custom, board, game, setup,
          个, 名, 位, 只, 匹, 头, 张, 局, 场, 板子, 板, 版, 配置, 自定义]

# Words for the villagers who fill a table whose total is given.
the_rest: [rest villagers, rest are villagers, rest vils, rest vills, rest town, others villagers, others are villagers,
           其余平民, 其余村民, 其余民, 其余是平民, 其余是村民, 其余都是平民, 其余都是村民, 其他平民, 其他村民,
           剩下平民, 剩下村民, 剩下都是平民, 剩下都是村民]

auto: [auto, automatic, default, 自动, 默认, 自动配板]
