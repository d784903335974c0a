# Reports of the powers that only some boards have. The blanks are those of statements.yaml.
protect: |
  我昨晚保护[了|的是]{t}。
  昨晚我护的{t}。
  joker: 我昨晚保护了{t}，费用回头结一下。
inspect: |
  我查[了|的]{t}，是{role}。
  我通灵了{t}，底牌是{role}。
  我验的{t}，具体身份是{role}。
  blunt: 查的{t}，{role}。
  timid: 那个，我查了{t}，显示是{role}……
  joker: 我通灵了{t}，是{role}，那边亲口说的。
grave_werewolf: |
  我的守墓信息，{t}是狼。
  {t}的墓里是狼，那一轮走对了。
  joker: 我挖了{t}，是狼，毛都还在。
  blunt: {t}墓里是狼，没出错。
grave_good: |
  我的守墓信息，{t}是好人。
  {t}的墓里是好人，那一轮走错了。
  joker: 我挖了{t}，是好人，冤得很。
  timid: 不好意思，{t}的墓里是好人……
dream: |
  昨晚我摄的是{t}。
  我昨晚摄了{t}。
  昨晚我让{t}梦游了。
  joker: 昨晚我摄了{t}，睡得可香了。
hunt: |
  我狩猎了{t}，自己还活着。
  昨晚我狩猎的是{t}，我没倒。
  blunt: {t}是我猎的。
  joker: 我猎了{t}，本人毫发无伤。
fire: |
  我夜里朝{t}开了枪。
  我的子弹给了{t}。
  blunt: 我夜里开枪打的{t}。
  timid: 我夜里朝{t}开了枪，手现在还抖……
mark: |
  昨晚我[诅咒|标记]了{t}。
  {t}身上多的那一票是我加的。
  joker: 昨晚我诅咒了{t}，嘎。
silence: |
  昨晚我禁言了{t}。
  {t}是我禁言的。
  timid: {t}是我禁言的，对不住……
  joker: 我禁了{t}，世界清静了。
swap_two: |
  昨晚我换[了|的是]{t}和{u}。
  我昨晚把{t}和{u}换了。
  analyst: 昨晚我换了{t}和{u}，夜里的信息要对调着看。
  joker: 昨晚我换了{t}和{u}，见证奇迹。
swap_self_and: |
  昨晚我换了自己和{t}。
  我昨晚把自己和{t}换了。
link_two: |
  我连的是{t}和{u}。
  首夜我把{t}和{u}连了。
  joker: {t}和{u}是我连的，喜酒还没喝上。
link_self_and: |
  我连的是自己和{t}。
  我自连的{t}。
mason: |
  {t}是我的会友。
  我和{t}都是共济会的。
mason_two: |
  {t}和{u}是我的会友。
  我和{t}、{u}都是共济会的。
lover: |
  我和{t}是情侣，要走一起走。
  我跟{t}是链子，动一个就是两条命。
model: |
  我的榜样是{t}。
  我选了{t}当榜样。
  joker: 我的榜样是{t}，大腿就抱这条了。
enchanted: |
  {t}[被吹了|也被迷惑了]。
enchanted_two: |
  {t}和{u}[被吹了|都被迷惑了]。
  被吹的有{t}、{u}。
enchanted_self: |
  我[被吹了|被迷惑了]。
  joker: 我被吹了，那调子还挺上头。
enchanted_self_and: |
  我和{t}[被吹了|都被迷惑了]。
