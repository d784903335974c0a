# Reasons that only some boards have. The blanks are those of reasons.yaml.
because_beside_growl: |
  the growl {day} came from right beside {them}
  {they} sat next to the growl {day}
because_beside_quiet: |
  {they} sat in the next seat {day} and no growl came
  there was no growl beside {them} {day}
because_grave_belies: |
  the word from the grave of {o} doesn't fit {their} story
because_grave_bears_out: |
  the word from the grave of {o} fits {their} story
because_vouched_for: |
  {o} named {them} as one of the lodge
because_my_fellow: |
  I have known {them} from the lodge since the deal
because_one_too_many: |
  the lodge has been named in full without {them}
because_not_enchanted: |
  few seats are left that the tune hasn't reached, and {their} seat is among them
because_may_be_killer: |
  somebody else has been killing at night, and nothing rules {them} out
