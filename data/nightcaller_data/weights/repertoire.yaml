# What a Werewolf seat may do where there is more than one good way to play (see strategy/repertoire.py).
#
# `shares` say how often each option would be played if all won alike. scripts/fit_league.py moves them by how
# each fares on a board, and writes the result to repertoire.json. The first option is the plain one.
# `by: pack` is drawn once for the whole pack, and never depends on a persona. `tilt` names a persona's trait,
# and the options that it favours. Tilt only what seats of both sides do alike, or a persona would tell a role.
# `casual` is what a beginner does. Seats below the top level often do so too (`Level.lore`).

# The wolves

opening:  # Who plays the seer. Under the last two, a cornered wolf may still do so.
  by: pack
  shares: {one_seer: 30, two_seers: 7, late_seer: 15, no_seer: 48}
false_power:  # What another wolf claims on the first day.
  by: pack
  shares: {none: 76, potions: 12, other: 12}
first_attack:  # `own` is meant to draw the antidote, and `nobody` to pass for a night on which it was used.
  by: pack
  shares: {outsider: 93, own: 5, nobody: 2}
first_story:  # A false seer's first check. `sells` calls a partner a wolf, and `shields` calls one good.
  by: pack
  shares: {as_it_comes: 30, clears: 25, accuses: 20, sells: 10, shields: 15}
later_story:  # His other checks. `safest` is whichever leaves the pack least suspected.
  by: pack
  shares: {as_it_comes: 40, safest: 30, clears: 30}
stance:  # A wolf towards its partners. `deep` treats them as a villager would, and `turns` goes for them.
  by: wolf
  shares: {leans: 46, deep: 25, charges: 19, turns: 10}
  casual: charges

# The village, and whoever passes for a part of it

seer_with_wolf:  # When a seer comes out whose first check found a wolf.
  shares: {at_once: 70, after_others: 30}
  tilt: {boldness: [at_once]}
seer_with_good:
  shares: {at_once: 55, after_others: 30, next_day: 15}
  tilt: {boldness: [at_once]}
power_claim:  # Whether another power says what it is on the first day, unforced.
  shares: {hides: 90, open: 10}
  casual: open
bait:  # Whether a seat with nothing to claim says that it is the seer, to see who stirs, and takes it back.
  shares: {none: 98.5, seer: 1.5}
first_antidote:
  shares: {heals: 45, keeps: 55}
  casual: heals
first_guard:  # On a board with an antidote, which cancels out with the guard.
  shares: {stays_home: 75, guards: 25}
poison:
  shares: {patient: 60, eager: 40}
