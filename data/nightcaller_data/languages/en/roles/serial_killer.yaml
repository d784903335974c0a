words: [serialkiller, sk]
on_board: ['(?<=the )killer']
spoken: serial killer
claimed: the serial killer
for_model: You play for yourself, and stab one seat each night. The wolves cannot kill you. You win alive with at most one other.
explained: The serial killer plays for himself and stabs someone each night. Wolves can't kill him, he checks as good, and he wins when at most one other player is left.
