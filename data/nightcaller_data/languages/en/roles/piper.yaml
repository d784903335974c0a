words: [pied piper]
in_talk: ['(?:(?<=the )|(?<=real )|(?<=claim ))(?<!pay the )piper']
on_board: ['(?<!pied )(?<!pay the )piper']
in_boards: [piper]
spoken: piper
claimed: the piper
for_model: You play for yourself, and enchant two seats each night. You win when every other living seat is enchanted.
explained: The piper plays for himself and enchants up to two players each night. He wins when everyone else alive is enchanted.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b
  answer: The piper checks as good.
- about: \b(dies|died|dead|killed)\b
  answer: The piper has to be alive to win, so once he's dead the enchantment means nothing.
