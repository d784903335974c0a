# Reports of the powers that only some boards have, as a seat gives them when it is asked.
i_protect: |
  I protected {t}.
i_inspect: |
  I inspected {t}: {role}.
i_grave_werewolf: |
  My grave result on {t} is wolf.
i_grave_good: |
  My grave result on {t} is good.
i_dream: |
  I put {t} to sleep last night.
i_hunt: |
  I hunted {t}.
i_fire: |
  I fired at {t}.
i_mark: |
  I marked {t} last night.
i_silence: |
  I silenced {t} last night.
i_swap_two: |
  I swapped {t} and {o} last night.
i_swap_self_and: |
  I swapped myself and {t} last night.
i_link_two: |
  I linked {t} and {o}.
i_link_self_and: |
  I linked myself with {t}.
i_mason: |
  I'm a mason with {t}.
i_mason_two: |
  I'm a mason with {t} and {o}.
i_lover: |
  I'm in love with {t}, so we go together.
i_model: |
  I took {t} for my model.
i_enchanted: |
  Enchanted: {t}.
i_enchanted_two: |
  Enchanted: {t} and {o}.
i_enchanted_self: |
  I've been enchanted.
i_enchanted_self_and: |
  I got enchanted along with {t}.
