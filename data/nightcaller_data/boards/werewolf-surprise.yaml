# What `surprise` must know of a role beyond its traits. A role that is not named here may turn up anywhere.

# Every mix has one of these, so that the village has something to go on.
informers: [seer, seer, psychic]
# In their place where there is one wolf. A seer is a match for him alone, which leaves room for nothing new.
against_one_wolf: [seer, bear, bodyguard, doctor, dreamweaver, guard, knight, witch]

# A role is dull unless one of these is on the board.
needs:
  hidden_wolf: [seer, bear, gravekeeper]
  lycan: [seer, bear, gravekeeper]

# It nearly always turns, so beside a full pack no mix would be even.
in_place_of_a_wolf: [wild_child]

copies:
  mason: 2

fewest_seats:
  blood_moon: 7
  cursed: 7
  jester: 7
  minion: 7
  vigilante: 7
  wild_child: 7
  cupid: 8
  mason: 8
  white_wolf_king: 8
  wolf_beauty: 8
  wolf_cub: 8
  piper: 9
  serial_killer: 9
