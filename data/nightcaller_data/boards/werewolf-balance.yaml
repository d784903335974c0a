# Written by scripts/fit_balance.py, from 1,640 games between AI seats.
# `weights` are the village's log-odds by each term of `balance.features`.
# `taken_by` is the share of games that neither village nor wolves win where a role is on the board.
weights:
  base: -1.26
  log_wolves: -1.27
  log_lead: 0.73
  under_all: -0.18
  by_smaller_group: -2.05
  bear: 0.8
  blood_moon: -0.28
  bodyguard: 0.04
  crow: 0.29
  cupid: 0.26
  cursed: -0.42
  demon_hunter: 0.41
  doctor: 0.83
  dreamweaver: 0.57
  gargoyle: 0.19
  ghost_rider: -0.47
  gravekeeper: 0.44
  guard: 0.85
  half_blood: -0.25
  hidden_wolf: -0.29
  hunter: 0.57
  idiot: 0.39
  jester: -0.37
  knight: 0.89
  lycan: 0.35
  magician: 0.63
  mason: 0.31
  mayor: 0.38
  mech_wolf: -0.08
  minion: -0.61
  nightmare: -0.08
  piper: -0.02
  psychic: 1.06
  seer: 1.04
  serial_killer: -0.02
  silencer: 0.29
  vigilante: 0.33
  villager: -0.05
  werewolf: -0.09
  white_wolf_king: -0.33
  wild_child: -0.62
  witch: 1.13
  wolf_beauty: -0.48
  wolf_cub: -0.51
  wolf_king: -0.57
taken_by:
  cupid: 0.18
  jester: 0.18
  piper: 0.1
  serial_killer: 0.36
