words: [wolfcub, wolf pup]
on_board: ['(?<!wolf )(?:cub|pup)']
in_boards: [cub]
spoken: wolf cub
claimed: the wolf cub
for_model: You are a wolf. On the night after you die, the wolves attack two seats.
explained: The wolf cub is a wolf. The night after he dies, the wolves get to attack two players.
questions:
- about: \b(witch|heal\w*|sav\w+)\b
  answer: After the wolf cub's death the witch sees, and can heal, only the first of the two victims.
