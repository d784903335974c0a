# What a seat thinks of others, and its vote. {t} and {o} may be "you", and {why} is a reason.
said_before: |
  Same answer as before.
  Like I said.
  blunt: Asked and answered.
  timid: Sorry, it's still the same.
read_suspect: |
  I suspect {t}, because {why}.
  I don't trust {t}: {why}.
  I have {t} down as a likely wolf, because {why}.
  casual: Kinda sus of {t} tbh, {why}.
  timid: I'm a bit worried about {t}, because {why}.
read_trust: |
  I read {t} as good, because {why}.
  I trust {t} for now: {why}.
  I'm fine with {t}, because {why}.
  casual: Chill with {t} rn, {why}.
read_suspect_now: |
  I've changed my mind and suspect {t} now, because {why}.
read_trust_now: |
  I've come round, and read {t} as good now, because {why}.
read_suspect_dead: |
  I have {t} down as a wolf, because {why}.
read_trust_dead: |
  I think we lost a good player in {t}, because {why}.
read_unsure: |
  I can't tell about {t} yet.
  I'm on the fence about {t}.
  No firm read on {t} either way.
  casual: Idk about {t} yet.
read_unsure_silent: |
  No read on {t} yet: {they} haven't said anything.
  I can't judge {t} before {they} speak.
one_doubt: |
  My one doubt is that {why}.
  What bothers me a little is that {why}.
one_point: |
  In {their} favour, {why}.
first_suspect: |
  I suspect {t} most, because {why}.
  My top suspect? I'd say {t}, because {why}.
  I'm looking at {t}: {why}.
  blunt: It's {t}: {why}.
weak_suspect: |
  Nobody stands out yet. If I must pick, {t}, because {why}.
  I have no strong read, but I lean towards {t}: {why}.
second_suspect: |
  After {o}, I'd look at {t}, because {why}.
  Next after {o}, I suspect {t}: {why}.
suspects: |
  I'd say {seats}, in that order.
  My picks are {seats}.
each_suspect: |
  {t}, because {why}.
after_that: |
  After that I'd look at {t}.
of_those: |
  Of those, I suspect {t} more, because {why}.
most_trusted: |
  I trust {t} most, because {why}.
  I feel best about {t}: {why}.
trusted_too: |
  I'm fine with {t} too.
  After that, {t}.
trusts_nobody: |
  Nobody fully, yet. I'm least worried about {t}.
my_vote: |
  I'm voting {t}, because {why}.
  My vote goes to {t}: {why}.
  timid: I think I'll vote {t}, because {why}.
would_vote: |
  Right now I'd vote {t}, because {why}.
vote_moved: |
  I'm moving my vote from {o} to {t}, because {why}.
vote_later: |
  The exile vote comes later, but so far I suspect {t}, because {why}.
no_vote_yet: |
  I don't have a vote I'd stand behind yet.
lead: |
  All right, my call is that we vote {t}, because {why}.
  Then follow me and vote {t}: {why}.
  timid: Me? Okay... let's vote {t}, because {why}.
plan_for_day: |
  I say we vote {t} today, because {why}.
  My plan is to vote {t}: {why}.
no_seer_yet: |
  Nobody has claimed it yet, so there's no one to believe.
seer_is_me: |
  Myself: I'm {a_role}.
rival_is_fake: |
  That makes {ts} claim the fake.
believes: |
  I believe {t}, because {why}.
  I'm with {t}: {why}.
disbelieves: |
  I don't believe {t}, because {why}.
believes_neither: |
  Neither convinces me. Take {t}: {why}.
convince_never: |
  Nothing will change my mind about {t}, honestly.
convince_doubt_seer: |
  Show me a hole in {os} claim, and I'll think again about {t}.
convince_contest: |
  A result of {ts} that proves right would do it, or a hole in {os} story.
convince_ballot: |
  A good reason for that vote would, or a clear on {t} from a claim I believe.
convince_numbers: |
  Get more votes onto a better suspect than {t}, and I'll move.
convince_easily: |
  Not much: give me one real fact against someone other than {t}.
convince_explain: |
  A clear on {t} would, or a harder fact against someone else.
as_it_stands: |
  As it stands, {why}.
  Right now, {why}.
very_sure: |
  About as sure as I can be.
  Very sure.
fairly_sure: |
  Fairly sure, but not certain.
  More likely than not, that's all.
not_sure: |
  Not very sure, honestly.
  It's no more than a lean.
paired: |
  I can see {t} and {o} together: if one is a wolf, the other looks worse to me.
maybe_paired: |
  It's possible, but I see nothing that ties {t} to {o}.
not_paired: |
  I doubt that {t} and {o} are together. If one is a wolf, the other looks better to me.
not_paired_with_me: |
  I'm not a wolf, so I'm nobody's partner.
no_skipping: |
  I wouldn't skip. The vote is our only weapon, and the wolves kill either way.
  No, a skipped vote is a free night for the wolves.
