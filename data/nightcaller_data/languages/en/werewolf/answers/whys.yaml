# Why a seat said or did a thing, and its answers to a challenge.
voting_because: |
  I'm voting {t} because {why}.
  I picked {t} because {why}.
  I'm on {t} because {why}.
voted_because: |
  I voted {t} because {why}.
  That vote went to {t} because {why}.
called_because: |
  I called for {t} because {why}.
elected_because: |
  I voted {t} for sheriff because {why}.
but_voted: |
  My ballot {day} went to {t}, though, because {why}.
but_voting: |
  My vote is on {t} now, though, because {why}.
never_voted: |
  I didn't vote {t}.
  I never voted {t}.
voted_instead: |
  I voted {t} {day}, because {why}.
voting_instead: |
  I'm voting {t}, because {why}.
not_voted_yet: |
  I haven't voted for anyone yet.
why_abstained: |
  I abstained: I had no vote I was sure of.
one_at_a_time: |
  I suspect {t} too, but I only have one vote.
suspect_because: |
  I suspect {t} because {why}.
  My problem with {t} is that {why}.
trust_because: |
  I trust {t} because {why}.
  I read {t} as good because {why}.
believe_because: |
  I believe {t} because {why}.
  I side with {t} because {why}.
did_suspect: |
  I did suspect {t}, because {why}.
did_trust: |
  I did trust {t}, because {why}.
never_suspect: |
  I haven't accused {t}, actually.
  I never said I suspect {t}.
never_trust: |
  I never said I trust {t}.
  I haven't vouched for {t}, actually.
said_nothing_of: |
  I haven't said anything about {t} yet.
why_decline: |
  Because every claim tells the wolves whom to kill.
why_claim: |
  Because it's my card, and you need to know it to vote well.
why_ask: |
  Because the answer helps me read people.
nothing_to_explain: |
  I haven't taken a side yet, so there's nothing to explain. Ask me about someone.
turned_against: |
  Yes, I changed my mind about {t}.
  True, I was on {ts} side before.
turned_for: |
  Yes, I've come round on {t}.
  True, I doubted {t} before.
switched_vote: |
  Yes, I went from {o} to {t}.
  True, I said {o} and then went for {t}.
switched_side: |
  Yes, I backed {o} first and then {t}.
what_changed: |
  What changed is that {why}.
  What moved me is that {why}.
thought_again: |
  I weighed it again, and {why}.
split_from_seer: |
  Fair point. I do believe {o}, but I went for {t} because {why}.
you_have_talked: |
  True, you have been talking, and I don't hold silence against you.
no_contradiction: |
  I don't see the contradiction.
  I don't think I've gone back on anything there.
stands_by_it: |
  I can see why it looks odd, but I stand by it.
  It adds up from where I sit.
changed_my_plan: |
  When night came, a result on {t} seemed worth more than one on {o}.
