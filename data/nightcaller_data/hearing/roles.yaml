# The words for each role, as regular expressions over lower-case text without apostrophes.
# A role that is listed here is heard: no code names it.
#   wolves: true   the role is on the wolves' side
#   acts           the kinds of statement that only this role can make about its own night
werewolf:
  wolves: true
  en: [werewolf, warewolf, wolf, wolfie, woof, ww, mafia, maf, scum, 🐺]
  zh: ['狼人(?!杀(?![了的害死掉人]))', '狼(?![人坑队王])']
villager:
  en: [vanilla villager, vanilla townie, vanilla town, villager, villy, villa, vill, vil, townie, townsperson,
       townsfolk, vanilla, vt, civilian, civ, citizen, peasant]
  zh: [普通村民, 闭眼村民, 闭眼平民, 村民, 平民, 普村, 白板, 闭眼玩家, 闭眼好人, 闭眼牌, 小民, 良民, 老百姓, '(?<![人公农居市网渔])民(?![主族间意警众心])']
seer:
  acts: [check]
  en: [seer, cop, prophet, oracle, fortune teller, yyj, 🔮]
  zh: [预言家, 预言佳, 寓言家, 语言家, 先知, '(?<=[我真是跳])预言?(?![感计测判料期防备先设想估告约订定见])']
witch:
  acts: [save, poison]
  en: [witch, wich, wtich]
  zh: [女巫, '(?<=[我是跳])巫(?![师婆术])', 巫女, 女武, 女污, 药牌]
hunter:
  en: [hunter]
  zh: [猎人, '(?<=[我是跳])猎(?![物杀捕手])', 列人, 枪牌, '(?<=[我是把张])枪(?![口毙杀法声里])']
guard:
  acts: [guard]
  en: [bodyguard, body guard, guardian, guard, bg, doctor, doc, protector]
  zh: [守卫, '(?<=我是)守(?![\u3400-\u9fff\ue000-\ue0ff])', 首卫, 守位, 盾牌]
idiot:
  en: [village idiot, '(?<!an )idiot', '(?<=the )fool']
  zh: [白痴, 白神, 愚者]
knight:
  en: [knight]
  zh: [骑士, 騎士]
wolf_king:
  wolves: true
  en: [wolf king, wolfking, black wolf king]
  zh: [黑狼王, 狼王, 狼枪]
white_wolf_king:
  wolves: true
  en: [white wolf king, white wolf, wwk]
  zh: [白狼王, 白狼]
