# Reports of the powers that only some boards have. The blanks are those of statements.yaml.
inspect: |
  I read the card of {t}, and it says {role}.
grave_werewolf: |
  The grave of {t} [showed|held] fur and fangs.
grave_good: |
  The grave of {t} [showed|held] one of our own.
dream: |
  I put {t} to sleep last night.
hunt: |
  I hunted {t} and lived.
fire: |
  I fired at {t} in the night.
mark: |
  I put my mark on {t} last night.
silence: |
  I silenced {t} last night.
swap_two: |
  I swapped {t} and {u} last night.
swap_self_and: |
  I swapped myself and {t} last night.
link_two: |
  I made {t} and {u} lovers.
link_self_and: |
  I made myself and {t} lovers.
mason: |
  {t} is in the lodge with me.
mason_two: |
  {t} and {u} are in the lodge with me.
lover: |
  {t} is my lover, so we go together.
model: |
  I took {t} for my model.
enchanted: |
  {t} has been enchanted.
enchanted_two: |
  {t} and {u} have been enchanted.
enchanted_self: |
  I have been enchanted.
enchanted_self_and: |
  {t} and I have been enchanted.
