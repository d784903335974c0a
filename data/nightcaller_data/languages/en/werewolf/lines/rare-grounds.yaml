# Reasons that only some boards have. The blanks are those of grounds.yaml.
beside_growl: |
  the growl {day} came from right beside {them}
  {they} sat next to {o} when the growl came {day}
  the growl {day} points at {o}'s neighbours, and that takes in {them}
beside_quiet: |
  {they} sat next to {o} {day} and no growl came
  there was no growl beside {them} {day}
grave_belies: |
  the grave result on {o} doesn't fit {their} story
  what {they} told us can't be squared with the grave result on {o}
grave_bears_out: |
  the grave result on {o} fits {their} story
  the grave result on {o} bears {them} out
vouched_for: |
  {o} named {them} as a fellow mason
  {they} got named by {o} as one of the masons
my_fellow: |
  I was shown {them} as one of us at the deal
  I have known {their} card since the deal
one_too_many: |
  the masons have all been named, without {them}
  {o} has named all the masons, and left {them} out
not_enchanted: |
  few of us are left unenchanted, and {their} seat is among them
  the piper can't be enchanted, and nobody has listed {them}
may_be_killer: |
  there's a serial killer on this board, and nothing rules {them} out
  few seats are left that could hold the knife, and {their} seat is among them
seers_too_risky: |
  one of the seer claims could be the jester, so {their} seat is the safer vote
  I won't hand a jester the win by voting a seer, which leaves {them}
unclaimed: |
  crossing off the claims [leaves|brings me to] {them}
  nothing on record speaks for {them}
