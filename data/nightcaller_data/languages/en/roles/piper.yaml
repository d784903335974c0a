words: [pied piper]
in_talk: ['(?<=the )(?<!pay the )piper']
on_board: ['(?<!pied )(?<!pay the )piper']
in_boards: [piper]
spoken: piper
claimed: the piper
for_model: You play for yourself, and enchant two seats each night. You win when every other living seat is enchanted.
explained: The piper plays for himself and enchants up to two players each night. He wins when everyone else alive is enchanted.
