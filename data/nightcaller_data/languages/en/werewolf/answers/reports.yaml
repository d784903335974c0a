# Reports of the powers that only some boards have. These are said in answers.
i_inspect: |
  I read the card of {t}, and it says {role}.
i_grave_werewolf: |
  The grave of {t} [showed|held] fur and fangs.
i_grave_good: |
  The grave of {t} [showed|held] one of our own.
i_dream: |
  I put {t} to sleep last night.
i_hunt: |
  I hunted {t} and lived.
i_fire: |
  I fired at {t} in the night.
i_mark: |
  I put my mark on {t} last night.
i_silence: |
  I silenced {t} last night.
i_swap_two: |
  I swapped {t} and {o} last night.
i_swap_self_and: |
  I swapped myself and {t} last night.
i_link_two: |
  I made {t} and {o} lovers.
i_link_self_and: |
  I made myself and {t} lovers.
i_mason: |
  {t} is in the lodge with me.
i_mason_two: |
  {t} and {o} are in the lodge with me.
i_lover: |
  {t} is my lover, so we go together.
i_model: |
  I took {t} for my model.
i_enchanted: |
  {t} has been enchanted.
i_enchanted_two: |
  {t} and {o} have been enchanted.
i_enchanted_self: |
  I have been enchanted.
i_enchanted_self_and: |
  {t} and I have been enchanted.
