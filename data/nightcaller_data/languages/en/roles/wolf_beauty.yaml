words: [wolfbeauty, beauty wolf]
on_board: ['(?<=the )beauty(?! (?:of|wolf))', wb]
in_boards: [beauty, wolf beauties]
spoken: wolf beauty
claimed: the wolf beauty
for_model: You are a wolf. The seat that you charm each night dies with you if you die that night or the next day.
explained: The wolf beauty is a wolf who charms one player each night. If she dies that night or the next day, they die too, unless she was duelled.
questions:
- about: \b(duel\w*|knight)\b
  answer: If the wolf beauty dies in a duel, her charm does nothing.
- about: \b(explode|self\w*)\b
  answer: The wolf beauty can't explode, and the pack can't attack her.
- about: \b(hunter|shoot|guard\w*|protect\w*|sav\w+|heal\w*)\b
  answer: Nothing protects against the wolf beauty's charm, and whoever dies of it gets no shot.
