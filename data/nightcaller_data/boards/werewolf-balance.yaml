# Written by scripts/fit_balance.py, from 2,000 games between AI seats.
# `weights` are the village's log-odds by each term of `balance.features`.
# `taken_by` is the share of games that neither village nor wolves win where a role is on the board.
weights:
  base: -1.36
  log_wolves: -1.15
  log_lead: 0.65
  under_all: -0.19
  by_smaller_group: -1.48
  lone_power: -0.49
  bear: 0.72
  blood_moon: -0.07
  bodyguard: 0.2
  crow: 0.22
  cupid: 0.41
  cursed: -0.42
  demon_hunter: 0.38
  doctor: 0.71
  dreamweaver: 0.53
  gargoyle: -0.03
  ghost_rider: -0.32
  gravekeeper: 0.58
  guard: 0.63
  half_blood: -0.17
  hidden_wolf: -0.25
  hunter: 0.36
  idiot: 0.31
  jester: -0.3
  knight: 0.55
  lycan: 0.08
  magician: 0.52
  mason: 0.31
  mayor: 0.21
  mech_wolf: -0.06
  minion: -0.58
  nightmare: -0.32
  piper: 0.03
  psychic: 1.24
  seer: 1.01
  serial_killer: 0.21
  silencer: 0.26
  vigilante: 0.44
  villager: 0.11
  werewolf: -0.22
  white_wolf_king: -0.29
  wild_child: -0.88
  witch: 1.15
  wolf_beauty: -0.69
  wolf_cub: -0.48
  wolf_king: -0.43
taken_by:
  cupid: 0.16
  jester: 0.12
  piper: 0.13
  serial_killer: 0.33
