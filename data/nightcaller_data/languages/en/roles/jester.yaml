words: [tanner]
on_board: [jest, '(?<=the )(?:fool|joker|clown)']
spoken: jester
claimed: the jester
for_model: You win alone, and only by being exiled. Look like a wolf, but do not get killed at night.
explained: The jester plays for himself. He wins, and the game ends, if he's voted out. Any other death loses, and the seer sees him as good.
