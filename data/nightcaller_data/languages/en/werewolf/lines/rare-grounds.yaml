# Reasons that only some boards have. The blanks are those of grounds.yaml.
beside_growl: |
  the growl {day} came from right beside {them}
  {they} sat next to the growl {day}
beside_quiet: |
  {they} sat in the next seat {day} and no growl came
  there was no growl beside {them} {day}
grave_belies: |
  the word from the grave of {o} doesn't fit {their} story
grave_bears_out: |
  the word from the grave of {o} fits {their} story
vouched_for: |
  {o} named {them} as one of the lodge
my_fellow: |
  I have known {them} from the lodge since the deal
one_too_many: |
  the lodge has been named in full without {them}
not_enchanted: |
  few seats are left that the tune hasn't reached, and {their} seat is among them
may_be_killer: |
  somebody else has been killing at night, and nothing rules {them} out
