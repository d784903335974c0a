words:
  seat: seat {number}
  named_seat: "{name}"
  space: " "
  and: ", and "
  but: ", but "
  stop: "."
  today: today
  yesterday: yesterday
  day: on day {number}
# A role by itself, then as it is claimed.
roles:
  villager: [villager, a villager]
  seer: [seer, the seer]
  witch: [witch, the witch]
  hunter: [hunter, the hunter]
  guard: [guard, the guard]
  idiot: [village idiot, the village idiot]
  knight: [knight, the knight]
  werewolf: [werewolf, a werewolf]
  wolf_king: [wolf king, the wolf king]
  white_wolf_king: [white wolf king, the white wolf king]
