# Achievements. Each has `achievement-<name>` and `achievement-<name>-how` in messages/achievements.ftl.
# All of an entry's conditions must hold. nightcaller/achievements/conditions.py explains them.

first_game:
  icon: 🪑
  at_least: {games: 1}

first_win:
  icon: 🥇
  at_least: {wins: 1}

twenty_games:
  icon: 🌃
  at_least: {games: 20}

hat_trick:
  icon: 🎩
  at_least: {streak: 3}

bloodhound:
  icon: 🐕
  at_least: {hits: 2}
  at_most: {misses: 0}
  is: {quarry: false}

thousand_faces:
  icon: 🎭
  game: werewolf
  at_least: {roles_won: 5}

first_blood:
  icon: 🪦
  game: werewolf
  did: [{event: dawn, as: dead, round: 1}]

scapegoat:
  icon: 🐐
  game: werewolf
  is: {side: village}
  did: [{event: exiled, round: 1}]

crystal_clear:
  icon: 🔮
  game: werewolf
  did: [{event: checked, with: {result: werewolf}, target: quarry, times: 3}]

two_bottles:
  icon: 🧪
  game: werewolf
  did:
    - {event: healed, target: innocent}
    - {event: poisoned, target: quarry, target_in: dawn.dead}

not_tonight:
  icon: 🛡️
  game: werewolf
  did: [{event: [protected, treated], target_in: attacked.target, target_not_in: dawn.dead}]

parting_shot:
  icon: 🔫
  game: werewolf
  is: {side: village}
  did: [{event: shot, target: quarry}]

friendly_fire:
  icon: 🙈
  game: werewolf
  is: {side: village}
  did: [{event: shot, target: innocent}]

en_garde:
  icon: ⚔️
  game: werewolf
  did: [{event: duel, with: {won: true}}]

deep_cover:
  icon: 🤿
  game: werewolf
  is: {quarry: true, won: true}
  at_least: {ballots_faced: 3}
  at_most: {votes_against: 0}

lone_wolf:
  icon: 🐺
  game: werewolf
  is: {quarry: true, won: true, survived: true}
  at_least: {winners: 3}
  at_most: {winners_alive: 1}

full_pack:
  icon: 🌕
  game: werewolf
  is: {quarry: true, won: true}
  at_least: {winners: 2}
  at_most: {winners_out: 0}

crooked_sheriff:
  icon: ⭐
  game: werewolf
  is: {quarry: true, won: true}
  did: [{event: elected}]

own_medicine:
  icon: 🩹
  game: werewolf
  is: {quarry: true}
  did: [{event: attacked, as: target, target: quarry, target_in: healed.target}]

last_laugh:
  icon: 🃏
  game: werewolf
  is: {role: jester, won: true}

star_crossed:
  icon: 💘
  game: werewolf
  is: {winner: lovers, won: true}

earworm:
  icon: 🎶
  game: werewolf
  is: {role: piper, won: true}

last_one_standing:
  icon: 🔪
  game: werewolf
  is: {role: serial_killer, won: true}

turncoat:
  icon: 🔄
  game: werewolf
  is: {won: true}
  did: [{event: side_changed}]

human_shield:
  icon: 🦺
  game: werewolf
  did: [{event: died, with: {fate: sacrifice}}]

fatal_attraction:
  icon: 💋
  game: werewolf
  did: [{event: followed, as: after, with: {cause: charm}}]

ghost_detective:
  icon: 👻
  game: werewolf
  at_least: {guessed_right: 2}
  at_most: {guessed_wrong: 0}

master_of_disguise:
  icon: 🥸
  game: undercover
  is: {role: undercover, won: true, survived: true}

hiding_in_plain_sight:
  icon: 🫥
  game: undercover
  is: {role: undercover, won: true}
  at_least: {ballots_faced: 2}
  at_most: {votes_against: 0}

mind_reader:
  icon: 🧠
  game: undercover
  did: [{event: guess, with: {right: true}}]

open_and_shut:
  icon: ⚡
  game: undercover
  is: {role: civilian, won: true}
  at_least: {hits: 1}
  at_most: {rounds: 1}

too_original:
  icon: 🤷
  game: undercover
  is: {role: civilian}
  did: [{event: out, round: 1}]

told_you_so:
  icon: 🛋️
  game: undercover
  at_least: {guessed_right: 1}
  at_most: {guessed_wrong: 0}
