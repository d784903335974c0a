# Reports of the powers that only some boards have. The blanks are those of statements.yaml.
inspect: |
  我通灵了{t}，看到的具体底牌写着{role}。
grave_werewolf: |
  {t}的墓里躺着一匹狼。
grave_good: |
  {t}的墓里躺着自己人。
dream: |
  昨晚我摄的是{t}。
hunt: |
  我狩猎了{t}，自己还活着。
fire: |
  我夜里朝{t}开了枪。
mark: |
  昨晚我诅咒了{t}。
silence: |
  昨晚我禁言了{t}。
swap_two: |
  昨晚我换了{t}和{u}。
swap_self_and: |
  昨晚我换了自己和{t}。
link_two: |
  我连的是{t}和{u}。
link_self_and: |
  我连的是自己和{t}。
mason: |
  {t}是我的会友。
mason_two: |
  {t}和{u}是我的会友。
lover: |
  {t}和我是情侣，要走一起走。
model: |
  我的榜样是{t}。
enchanted: |
  {t}被笛声迷住了。
enchanted_two: |
  {t}和{u}被笛声迷住了。
enchanted_self: |
  我被笛声迷住了。
enchanted_self_and: |
  我和{t}被笛声迷住了。
