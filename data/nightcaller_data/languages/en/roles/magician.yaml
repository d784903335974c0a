on_board: [mage, magi, swapper]
spoken: magician
claimed: the magician
for_model: You may swap two seats each night, so that what is aimed at one lands on the other. Each seat can be swapped once.
explained: The magician can swap two players for a night, so whatever is aimed at one hits the other. Each player can only be swapped once.
questions:
- about: self\b
  answer: The magician may be one of the two whom he swaps.
- about: \b(twice|same|again|how (many|often))\b
  answer: The magician can swap every night, but each player only once a game.
- about: \b(check\w*|seer|results?)\b
  answer: 'A swap moves a check too: the result is the other player''s, and the checker isn''t told.'
- about: \b(roles?|cards?|told|know)\b
  answer: A swap changes no roles, and nobody is told of it. For that night, whatever is aimed at one lands on the other.
