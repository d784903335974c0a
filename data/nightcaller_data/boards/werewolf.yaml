# House rules that a board does not set. Victory, mercy and the round limit follow from who is at the table.
defaults:
  discussion: free
  ballot: reactions
  tied_vote: "off"
  sheriff: "off"
  explode: "off"
  badge_explosions: "2"
  self_save: first_night
  reveal: "off"
  last_words: "on"

# `also` lists other names. Case, spacing, the place of the number and words such as 人 and 局 do not matter.
named:
  starter-4:
    also: [beginner 4, 新手4, 入门4]
    roles: {werewolf: 1, seer: 1, villager: 2}
  classic-6:
    also: [经典6]
    roles: {werewolf: 2, seer: 1, witch: 1, villager: 2}
  standard-9:
    also: [标准9, 预女猎9, 标准预女猎9]
    roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, villager: 3}
  guard-9:
    also: [守卫9, 预女守9]
    roles: {werewolf: 3, seer: 1, witch: 1, guard: 1, villager: 3}
  standard-12:
    also: [标准12, 预女猎白12, 标准预女猎白12]
    roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, villager: 4}
    options: &tournament {sheriff: "on", discussion: turns, explode: "on", ballot: secret}
  wolf-king-12:
    also: [狼王12, 狼王守卫12]
    roles: {werewolf: 3, wolf_king: 1, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 4}
    options: *tournament
  white-wolf-12:
    also: [白狼王12, 白狼王骑士12, 白狼骑士12, white wolf king 12]
    roles: {werewolf: 3, white_wolf_king: 1, seer: 1, witch: 1, knight: 1, guard: 1, villager: 4}
    options: *tournament
