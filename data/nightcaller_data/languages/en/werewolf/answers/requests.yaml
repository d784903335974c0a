# Answers to a request or a deal. {deed} is one of the deed_ words.
vote_whom: |
  Vote whom, {n}? Give me a name.
  With you on whom? Name someone.
already_out: |
  Too late for {t}, who is already out.
not_on_ballot: |
  I can't: we don't get to vote for {t} this time.
agrees_to_vote: |
  Yes, I'm voting {t}: {why}.
  You have my vote on {t}, because {why}.
  Count me in on {t}, since {why}.
obliges_with_vote: |
  All right, it's close between {t} and {o} for me, so I'll vote {t} with you.
  Okay, {n}. I was leaning {o}, but not by much: I'll vote {t}.
word_is_given: |
  I can't, I've given my word for today. My vote stays on {t}.
refuses_to_vote: |
  No, I won't vote {t}: {why}.
  Sorry, not {t}, because {why}.
refuses_a_suspect: |
  No. I suspect {t} more than anyone, because {why}.
  I won't follow {t}, since {why}.
not_today: |
  No, I don't have enough on {t}.
  Not {t} today, sorry.
spares_anyway: |
  All right, I won't vote {t} today. My vote is on {o}.
  I wasn't going to vote {t}: I'm on {o}.
relents: |
  All right, I'll give {t} one more day and vote {o}.
  It was close anyway. I'll leave {t} today and vote {o}.
refuses_to_spare: |
  Sorry, I'm still voting {t}, because {why}.
  I can't let {t} off: {why}.
  blunt: No. I'm voting {t}: {why}.
no_deal: |
  No deal. I don't trust {t}, because {why}.
deal_for_today: |
  Deal, for today: I won't vote you, and I'd like your vote on {t}. Tomorrow depends on what we learn.
  I can promise today only: you're safe from my vote, and I'm on {t}.
unmoved_by_threat: |
  Threats don't change my read, {n}.
  I won't vote out of fear.
  joker: I'm shaking.
  timid: That's scary... but I can't vote out of fear.
threat_is_needless: |
  I wasn't voting you anyway: I'm on {t}.
deed_check: |
  check
deed_save: |
  save
deed_poison: |
  poison
deed_guard: |
  guard
deed_shoot: |
  shoot
nobody_can: |
  No role in this game can do that.
deed_on_whom: |
  Whom do you want to {deed}, {n}?
up_to_claimant: |
  I'll leave that to {o}, who claimed {role}.
up_to_holder: |
  That's up to the {role}, whoever it is.
  The {role} will have heard you, whoever that is.
welcomes_it: |
  If it's me you mean, I've no objection.
wasted_on_me: |
  On me it would be wasted: I'm good.
good_to_check: |
  A check on {t} makes sense to me.
good_to_save: |
  I'd be glad to see {t} saved.
good_to_poison: |
  I wouldn't argue with poison on {t}.
good_to_guard: |
  Guarding {t} makes sense to me.
good_to_shoot: |
  I wouldn't argue with a shot at {t}.
agrees_to_check: |
  All right, I'll check {t} tonight.
  Fair enough, tonight's check goes on {t}.
agrees_to_save: |
  If the wolves go for {t} and I can, I will.
agrees_to_poison: |
  All right, tonight's poison is for {t}, unless I need the antidote.
agrees_to_guard: |
  All right, I'll cover {t} tonight.
agrees_to_shoot: |
  All right, if I go before tomorrow I'll take {t} with me.
deed_wasted: |
  I wouldn't {deed} {t}: {why}.
no_check_needed: |
  A check on {t} would tell me nothing new: {why}.
deed_too_unsure: |
  I wouldn't {deed} {t} on what we know so far.
checked_already_good: |
  I've checked {t} already, and got good.
checked_already_werewolf: |
  I've checked {t} already, and got wolf.
potion_is_spent: |
  I can't, I've used that potion.
not_twice_running: |
  I can't, I covered {t} last night.
night_is_promised: |
  I can't, I've already said it will be {t}.
no_deal_yet: |
  No deals from me yet. Ask again when there's a vote to cast.
voted_already: |
  My vote is already in, on {t}.
  The ballot's open and I've already voted {t}.
voted_there_already: |
  Already done, my vote is on {t}.
