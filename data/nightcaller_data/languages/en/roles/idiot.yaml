words: [village idiot]
in_talk: ['(?<!an )idiot', '(?<=the )fool']
in_boards: [idiot, fool]
spoken: village idiot
claimed: the village idiot
for_model: You survive an exile, but lose your vote.
