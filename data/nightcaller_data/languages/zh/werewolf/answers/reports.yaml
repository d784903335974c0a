# Reports of the powers that only some boards have, as a seat gives them when it is asked.
i_protect: |
  我保护了{t}。
i_inspect: |
  我查的{t}，是{role}。
i_grave_werewolf: |
  {t}的墓里是狼。
i_grave_good: |
  {t}的墓里是好人。
i_dream: |
  昨晚我摄的是{t}。
i_hunt: |
  我猎的{t}。
i_fire: |
  我夜里朝{t}开了枪。
i_mark: |
  昨晚我诅咒了{t}。
i_silence: |
  昨晚我禁言了{t}。
i_swap_two: |
  昨晚我换了{t}和{o}。
i_swap_self_and: |
  昨晚我换了自己和{t}。
i_link_two: |
  我连的是{t}和{o}。
i_link_self_and: |
  我连的是自己和{t}。
i_mason: |
  {t}是我的会友。
i_mason_two: |
  {t}和{o}是我的会友。
i_lover: |
  我和{t}是情侣，要走一起走。
i_model: |
  我的榜样是{t}。
i_enchanted: |
  {t}被吹了。
i_enchanted_two: |
  {t}和{o}被吹了。
i_enchanted_self: |
  我被吹了。
i_enchanted_self_and: |
  我和{t}被吹了。
