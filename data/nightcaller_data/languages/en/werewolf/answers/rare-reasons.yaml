# Reasons that only some boards have. The blanks are those of reasons.yaml.
because_beside_growl: |
  the growl {day} came from right beside {them}
  {they} sat next to {o} when the growl came {day}
because_beside_quiet: |
  {they} sat next to {o} {day} and no growl came
  there was no growl beside {them} {day}
because_grave_belies: |
  the grave result on {o} doesn't fit {their} story
because_grave_bears_out: |
  the grave result on {o} fits {their} story
because_vouched_for: |
  {o} named {them} as a fellow mason
because_my_fellow: |
  I have known {their} card since the deal
because_one_too_many: |
  the masons have all been named, without {them}
because_not_enchanted: |
  the piper can't be enchanted, and nobody has listed {them}
because_may_be_killer: |
  there's a serial killer on this board, and nothing rules {them} out
because_seers_too_risky: |
  one of the seer claims could be the jester, so {their} seat is the safer vote
because_unclaimed: |
  nothing on record speaks for {them}, so it's partly elimination
