# What a wolf says unasked to a human partner, who is {t}.
team_claim_asking: |
  I'll claim {role} tomorrow. Or do you want to, {t}?
  I'll claim {role} in the morning. Would you rather do it, {t}?
  blunt: I'll claim {role} tomorrow. Want it yourself, {t}? Say so now.
  timid: I'll claim {role} tomorrow, I guess. Or would you like to, {t}?
team_lapsed: |
  {t}, you never claimed {role}, so that plan's off.
  You didn't claim {role} after all, {t}, so I'm dropping that plan.
