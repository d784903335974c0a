# The witch's and the guard's own nights.
pieces:
  i: (i|ive) (<night> |only |then |have |did ){0,2}|<start>(and |so |<night> ){0,2}|(?<=<role> )(and )?|(?<= and )

save:
  match: |
    <i>(saved|healed|revived|rescued|used (my|the) (heal|antidote|save|cure|healing potion|heal potion|potion) on) (<one>|myself)(?! (yesterday|today|earlier|by voting|with my vote|from (the vote|the lynch|being|getting))\b)
    <one> (is|was) my (save|heal|silver)
    <one> (was|got) (attacked|hit|killed|targeted|the (kill|target|victim))( <night>)?[ ,](and |but |so )?i (saved|healed)(?=[,.])
    my (heal|antidote|save) (went to|was on|went on|was) <one>

poison:
  match: |
    <i>(poisoned|used (my|the) poison on) <one>
    my poison (went to|was on|went on|hit) <one>

guard:
  match: |
    <i>(guarded|protected|shielded|covered) (<one>|myself|me)
    <i>(was guarding|was protecting) <one>

# True only from a guard.
guard_after_claim:
  match: |
    (<i>|i )(was on|sat on|stayed on|went on|saved) <one>
