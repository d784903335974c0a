words: [tanner]
on_board: [jest, '(?<=the )(?:fool|joker|clown)']
spoken: jester
claimed: the jester
for_model: You win alone, and only by being exiled. Look like a wolf, but do not get killed at night.
explained: The jester plays for himself. He wins, and the game ends, if he's voted out. Any other death loses, and he checks as good.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b
  answer: The jester checks as good.
- about: \b(night|shot|shoot\w*|poison\w*|attack\w*|kill\w*|dies)\b
  answer: The jester wins only by the vote. Attacked, shot or poisoned, he's just dead, and has lost.
