words:
  seat: seat {number}
  named_seat: "{name}"
  space: " "
  and: ", and "
  but: ", but "
  stop: "."
  today: today
  yesterday: yesterday
  day: on day {number}
# A role by itself, then as it is claimed.
roles:
  villager: [villager, a villager]
  seer: [seer, the seer]
  witch: [witch, the witch]
  hunter: [hunter, the hunter]
  guard: [guard, the guard]
  idiot: [village idiot, the village idiot]
  knight: [knight, the knight]
  werewolf: [werewolf, a werewolf]
  wolf_king: [wolf king, the wolf king]
  white_wolf_king: [white wolf king, the white wolf king]
# Grounds in plain words, for a model that speaks as "you".
descriptions:
  checked_wolf: "{o} claims to have checked {t} as a wolf"
  rival_claim: "{t} claims {role}, as you do"
  called_me_wolf: "{t} claims to have checked you as a wolf, which you deny"
  counterclaim_of: "{t} and {o} both claim {role}"
  changed_claim: "{t} has claimed two different roles"
  changed_check: "{t} has given two different results for {o}"
  too_many_checks: "{t} has reported more checks than there have been nights"
  wrong_check: "{t}'s result on {o} was shown to be false"
  voted_cleared: "{t} cleared {o} and then voted to exile {o} {day}"
  broken_call: "{t} called a vote on {o} {day} and then voted for someone else"
  voted_good: "{t} voted {day} to exile {o}, who was shown to be good"
  pushed_exile: "{t} was first to call for the exile of {o} {day}"
  voted_friend: "{t} voted {day} to exile {o}, whom you have sided with"
  voted_me: "{t} voted to exile you {day}"
  backed_foe: "{t} sided with {o}, whom you distrust"
  elected_foe: "{t} voted for {o} as sheriff, whom you distrust"
  cleared_by_foe: "{t} was cleared by {o}, whom you distrust"
  voted_with_foe: "{t} voted the same way as {o} {day}"
  rival_died: "{o} claimed the same role as {t} and died at night"
  accuser_died: "{o} accused {t} and died the next night"
  accused_friend: "{t} accused {o}, whom you have sided with"
  accused_me: "{t} has accused you"
  abstained: "{t} abstained {day}"
  quiet: "{t} has said nothing today"
  no_stance: "{t} has talked without taking a side"
  crowd: "{o} is also calling for a vote on {t}"
  unvouched: "nobody has reported a check on {t}"
  hunch: "you have nothing against {t} but a feeling"
  checked_good: "{o} claims to have checked {t} as good"
  saved: "{o} claims to have healed {t}"
  shown_good: "{t} has been shown to be good"
  uncontested: "{t} is the only one to claim {role}"
  cleared_me: "{t} claims to have checked you as good"
  check_proved: "{t}'s result on {o} was shown to be true"
  voted_wolf: "{t} voted {day} to exile {o}, whom you distrust"
  foe_attacked: "{t} was accused by {o}, whom you distrust"
  claimed_first: "{t} claimed before {o} did"
  better_story: "you find {t} more convincing than {o}, without proof"
  agrees: "{t} suspects {o}, as you do"
  voted_alike: "{t} voted as you did {day}"
  good_hunch: "you have nothing for {t} but a feeling"
  my_check: "you have reported your own check of {t}"
  followed: "you followed {o}'s call for a vote on {t}"
  past_hunch: "your vote on {t} was only a feeling"
  me_cleared: "{o} claims to have checked you as good"
  me_voted_wolf: "you voted {day} to exile {o}, who was shown to be a wolf"
  threat_claim: "{t} has claimed {role}"
  threat_sheriff: "{t} is the sheriff"
  threat_cleared: "{t} has been cleared and will be hard to exile"
  accused: "{o} has accused you, and you deny it"
  why_voted: "you were asked why you voted to exile {t}"
  why_abstained: "you were asked about your vote, and you cast none"
  mourning: "{o} died last night"
  peaceful: "nobody died last night"
  open_dispute: "{o} and {t} claim the same role"
  no_checks: "nobody has reported a check yet"
