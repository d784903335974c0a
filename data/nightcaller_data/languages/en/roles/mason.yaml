words: [freemason]
on_board: [mason, 'masons(?! claim)']
in_talk: ['(?:(?<=\ba )|(?<=the )|(?<=real )|(?<=claim ))mason']
in_boards: [mason]
spoken: mason
claimed: a mason
for_model: You are a villager, and know that the other masons are too.
explained: Each mason is a villager who knows the other masons. They have no private chat.
questions:
- about: \b(talk|chat|dm)\b
  answer: Masons know each other, but have no private chat.
