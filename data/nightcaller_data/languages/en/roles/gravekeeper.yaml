words: [grave keeper, gravedigger, grave digger, undertaker]
on_board: [gk, coroner]
spoken: gravekeeper
claimed: the gravekeeper
for_model: Each night you learn whether the seat just exiled was a wolf.
explained: The gravekeeper learns each night whether the player who was just exiled was a wolf.
questions:
- about: \b(exact|which role|what role|night kill|killed at night)\b
  answer: The gravekeeper learns only wolf or good, and only of the player who was exiled.
