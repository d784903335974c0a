words: [wolfbeauty, beauty wolf]
on_board: ['(?<=the )beauty(?! (?:of|wolf))', wb]
in_boards: [beauty, wolf beauties]
spoken: wolf beauty
claimed: the wolf beauty
for_model: You are a wolf. The seat that you charm each night dies with you if you die that night or the next day.
explained: The wolf beauty is a wolf who charms one player each night. If she dies that night or the next day, they die too, unless she was duelled.
