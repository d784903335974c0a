# What people call each role, in talk and in a typed board: in lower case and Simplified characters.
# A role that is listed here is heard: no code names it.
#   en, zh         plain words, which mean the role anywhere
#   in_talk        regular expressions, for words that mean the role only beside certain others
#   in_boards      plain words that are too short or too common to mean the role in talk
#   wolves: true   the role is on the wolves' side
#   acts           the kinds of statement that only this role can make about its own night
werewolf:
  wolves: true
  en: [werewolf, warewolf, wolf, wolfie, woof, ww, mafia, maf, scum, 🐺]
  zh: [普狼]
  in_talk:
    zh: ['狼人(?!杀(?![了的害死掉人]))', '狼(?![人坑队王])']
  in_boards: [werewolves, wolves, were wolf, were wolves, warewolves, 狼人, 狼, 小狼, 普通狼, 普通狼人, 狼牌]
villager:
  en: [vanilla villager, vanilla townie, vanilla town, villager, villy, villie, villa, vill, vil, townie, townsperson,
       townsfolk, vanilla, vt, civilian, civ, citizen, peasant]
  zh: [普通村民, 闭眼村民, 闭眼平民, 村民, 平民, 普村, 普民, 白板, 闭眼玩家, 闭眼好人, 闭眼牌, 小民, 良民, 老百姓]
  in_talk:
    zh: ['(?<![人公农居市网渔])民(?![主族间意警众心])']
  in_boards: [town, townspeople, 民, 村, 村人, 民牌]
seer:
  acts: [check]
  en: [seer, cop, prophet, oracle, fortune teller, detective, yyj, 🔮]
  zh: [预言家, 预言佳, 寓言家, 语言家, 先知, 占卜师]
  in_talk:
    zh: ['(?<=[我真是跳])预言?(?![感计测判料期防备先设想估告约订定见])']
  in_boards: [预言, 预]
witch:
  acts: [save, poison]
  en: [witch, wich, wtich]
  zh: [女巫, 巫女, 女武, 女污, 药牌]
  in_talk:
    zh: ['(?<=[我是跳])巫(?![师婆术])']
  in_boards: [女, 巫]
hunter:
  en: [hunter, huntsman]
  zh: [猎人, 列人, 枪牌]
  in_talk:
    zh: ['(?<=[我是跳])猎(?![物杀捕手])', '(?<=[我是把张])枪(?![口毙杀法声里])']
  in_boards: [猎, 枪, 猎手]
guard:
  acts: [guard]
  en: [bodyguard, body guard, guardian angel, guardian, guard, bg, doctor, doc, medic, protector]
  zh: [守卫, 首卫, 守位, 盾牌, 守护者]
  in_talk:
    zh: ['(?<=我是)守(?![\u3400-\u9fff\ue000-\ue0ff])']
  in_boards: [defender, savior, saviour, 守, 卫, 盾, 医生]
idiot:
  en: [village idiot]
  zh: [白痴, 白神, 愚者]
  in_talk:
    en: ['(?<!an )idiot', '(?<=the )fool']
  in_boards: [idiot, fool, 白, 痴, 愚, 傻子]
knight:
  en: [knight]
  zh: [骑士]
  in_boards: [骑]
wolf_king:
  wolves: true
  en: [wolf king, wolfking, black wolf king, werewolf king, king wolf]
  zh: [黑狼王, 狼王, 狼枪]
  in_boards: [wk, 黑狼]
white_wolf_king:
  wolves: true
  en: [white wolf king, white werewolf king, white wolf, white werewolf, wwk]
  zh: [白狼王, 白狼]
  in_boards: [white wolves]
