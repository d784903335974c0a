# How people type a board; the words for roles are in roles/.
# Case, width, Traditional characters, spaces inside a word and English plural endings need no entry.

# Totals, which are checked against the roles that are listed: "9人", "4神".
totals:
  seats: [player, seat, people, person, ppl, man, p]
  specials: [god, special, special role, power role]

numbers:
  0: [zero, "no", without]
  1: [one, a, an, a single]
  2: [two, a pair of]
  3: [three]
  4: [four]
  5: [five]
  6: [six]
  7: [seven]
  8: [eight]
  9: [nine]
  10: [ten]
  11: [eleven]
  12: [twelve]
  13: [thirteen]
  14: [fourteen]
  15: [fifteen]
  16: [sixteen]
  17: [seventeen]
  18: [eighteen]
  19: [nineteen]
  20: [twenty]

separators: [and, with, plus, vs, versus]
fillers: [the, of, plain, regular, normal, ordinary, simple, custom, board, game, setup]

# Words for the villagers who fill a table whose total is given.
the_rest: [rest villagers, rest are villagers, rest vils, rest vills, rest town, others villagers,
           others are villagers]

auto: [auto, automatic, default]
surprise: [surprise, surprise me, random, chaos]

# Other names of the boards. Case, spacing, the place of the number and fillers do not matter.
named:
  starter-4: [beginner 4]
  white-wolf-12: [white wolf king 12]
  masons-13: [mason 13, friends and enemies 13]
  cupid-12: [lovers 12]
  mech-wolf-12: [mechanical wolf 12]
