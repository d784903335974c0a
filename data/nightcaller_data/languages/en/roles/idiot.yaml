words: [village idiot]
in_talk: ['(?<!an )idiot', '(?<=the )fool']
in_boards: [idiot, fool]
well_known: true
spoken: village idiot
claimed: the village idiot
for_model: You survive an exile, but lose your vote.
explained: If the village idiot is voted out, he shows his card and stays. He can still talk, but can't vote or be voted for.
questions:
- about: \b(night|wolves|poison\w*|shot)\b
  answer: The village idiot only survives the vote. The wolves, poison or a shot kill him like anyone else.
