words:
  seat: "{number}号"
  named_seat: "{number}号"
  space: ""
  and: ，
  but: ，
  stop: 。
  today: 今天
  yesterday: 昨天
  day: 第{number}天
# A role by itself, then as it is claimed.
roles:
  villager: [平民, 平民]
  seer: [预言家, 预言家]
  witch: [女巫, 女巫]
  hunter: [猎人, 猎人]
  guard: [守卫, 守卫]
  idiot: [白痴, 白痴]
  knight: [骑士, 骑士]
  werewolf: [狼人, 狼人]
  wolf_king: [狼王, 狼王]
  white_wolf_king: [白狼王, 白狼王]
