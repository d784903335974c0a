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

# The roles that a table is taken to know. Any other is explained when a game begins.
basic: [werewolf, villager, seer, witch, hunter, guard, idiot, knight, wolf_king, white_wolf_king]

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
  doctor-7:
    roles: {werewolf: 2, seer: 1, doctor: 1, villager: 3}
    options: &parity {victory: parity}
  arena-8:
    roles: {werewolf: 2, seer: 1, doctor: 1, villager: 4}
    options: *parity
  vigilante-10:
    roles: {werewolf: 2, vigilante: 1, villager: 7}
    options: *parity
  masons-13:
    roles: {werewolf: 3, mason: 3, villager: 7}
    options: *parity
  party-13:
    roles: {werewolf: 1, wolf_cub: 1, minion: 1, seer: 1, bodyguard: 1, hunter: 1, lycan: 1, cursed: 1, villager: 4,
            jester: 1}
    options: *parity
  salem-15:
    roles: {werewolf: 3, seer: 1, doctor: 1, bodyguard: 1, vigilante: 1, mayor: 1, villager: 5, jester: 1,
            serial_killer: 1}
    options: *parity
  cupid-12:
    roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, cupid: 1, villager: 3}
    options: *tournament
  wolf-beauty-12:
    roles: {werewolf: 3, wolf_beauty: 1, seer: 1, witch: 1, guard: 1, knight: 1, villager: 4}
    options: *tournament
  gargoyle-12:
    roles: {werewolf: 3, gargoyle: 1, seer: 1, witch: 1, hunter: 1, gravekeeper: 1, villager: 4}
    options: *tournament
  nightmare-12:
    roles: {werewolf: 3, nightmare: 1, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 4}
    options: *tournament
  blood-moon-12:
    roles: {werewolf: 3, blood_moon: 1, seer: 1, witch: 1, idiot: 1, demon_hunter: 1, villager: 4}
    options: *tournament
  dreamweaver-12:
    roles: {werewolf: 3, wolf_king: 1, seer: 1, witch: 1, hunter: 1, dreamweaver: 1, villager: 4}
    options: *tournament
  magician-12:
    roles: {werewolf: 3, wolf_king: 1, seer: 1, witch: 1, hunter: 1, magician: 1, villager: 4}
    options: *tournament
  mech-wolf-12:
    roles: {werewolf: 3, mech_wolf: 1, psychic: 1, witch: 1, hunter: 1, guard: 1, villager: 4}
    options: *tournament
  ghost-rider-12:
    roles: {werewolf: 3, ghost_rider: 1, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 4}
    options: *tournament
  crow-12:
    roles: {werewolf: 3, hidden_wolf: 1, seer: 1, witch: 1, hunter: 1, crow: 1, villager: 4}
    options: *tournament
  wild-child-12:
    roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, idiot: 1, wild_child: 1, villager: 4}
    options: *tournament
  bear-12:
    roles: {werewolf: 3, hidden_wolf: 1, bear: 1, witch: 1, hunter: 1, idiot: 1, villager: 4}
    options: *tournament
  half-blood-12:
    roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, half_blood: 1, villager: 3}
    options: *tournament
  silencer-12:
    roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, silencer: 1, villager: 4}
    options: *tournament
  piper-12:
    roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, guard: 1, villager: 3, piper: 1}
    options: *tournament
