words: [serialkiller, sk]
on_board: ['(?<=the )killer']
spoken: serial killer
claimed: the serial killer
for_model: You play for yourself, and stab one seat each night. The wolves cannot kill you. You win alive with at most one other.
explained: The serial killer plays for himself and stabs someone each night. Wolves can't kill him, he checks as good, and he wins when at most one other player is left.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b
  answer: The serial killer checks as good.
- about: \b(doc\w*|guard|bodyguard|protect\w*|heal\w*|stop\w*)\b
  answer: A doctor, a bodyguard or a dream stops the serial killer's knife. The guard and the antidote don't.
- about: \bwol(f|ves)\b
  answer: The wolves' attack fails on the serial killer, but he can stab them like anyone else.
