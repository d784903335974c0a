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

# The roles that usually come in numbers. A count that stands between two roles goes to one of these.
numerous: [werewolf, villager]

named:
  starter-4:
    roles: {werewolf: 1, seer: 1, villager: 2}
  classic-6:
    roles: {werewolf: 2, seer: 1, witch: 1, villager: 2}
  standard-9:
    roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, villager: 3}
  guard-9:
    roles: {werewolf: 3, seer: 1, witch: 1, guard: 1, villager: 3}
  standard-12:
    roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, villager: 4}
    options: &tournament {sheriff: "on", discussion: turns, explode: "on", ballot: secret}
  wolf-king-12:
    roles: {werewolf: 3, wolf_king: 1, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 4}
    options: *tournament
  white-wolf-12:
    roles: {werewolf: 3, white_wolf_king: 1, seer: 1, witch: 1, knight: 1, guard: 1, villager: 4}
    options: *tournament
