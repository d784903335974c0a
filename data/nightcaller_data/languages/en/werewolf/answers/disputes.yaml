# Answers to somebody who disputes a reason, asks for proof, denies a charge or supposes something.
# {t} and {o} may be "you".
disputed_own_knowledge: |
  You can doubt me, but for me it isn't a guess.
  From your seat it's only my word, I know. From mine it's certain.
disputed_order: |
  Fair, who claimed first isn't proof. It's a small nudge, since a wolf often waits for a claim to copy.
  Order alone is thin, I grant you. I only use it to break a tie.
disputed_contest: |
  True, it's one word against another, and I could have it backwards.
  I can't prove which claim is real, no. I still have to pick one.
disputed_uncontested: |
  A claim isn't proof, agreed. But if it were false, the real one would have reason to speak up.
  It could be a bluff, sure. It would be a risky one.
disputed_check: |
  A reported result is only as good as whoever reports it, agreed.
  Sure, that rests on which claim is real, and I might be backing the wrong one.
disputed_ballot: |
  Good players vote wrong too, I know. But a ballot is the one thing nobody can fake.
  One vote doesn't make a role, granted. It still counts for more than talk.
disputed_myself: |
  Fair, how someone treats me isn't proof. But my own card is the one thing I'm sure of.
  Yes, it's partly personal. I know what I am, so it tells me something that it can't tell you.
disputed_company: |
  True, a good player can pick the wrong side. It's a pointer, not proof.
  Granted, that hangs on my other reads being right.
disputed_following: |
  Fair, I am leaning on somebody else there. Split votes only help the wolves, though.
  Yes, I'm partly following. I'd rather join a vote that can carry than waste mine.
disputed_guess: |
  You're right, it's thin.
  Fair, it isn't much to go on.
  joker: Guilty: my case is mostly vibes.
  timid: I know... it's not much, sorry.
disputed_record: |
  I hear you, but that did happen, and I can't ignore it.
  There may be an innocent reading, but I have to go by what happened.
more_to_suspect: |
  It isn't all I have on {t}, though: {why}.
  Even without that, {why}.
more_to_trust: |
  It isn't my only reason to trust {t}, though: {why}.
  Even without that, {why}.
no_more_to_suspect: |
  It's the best I have against {t}. Show me a vote or a claim that points elsewhere and I'll move.
  I have no more than that on {t}, so give me a better case and I'll listen.
no_more_to_trust: |
  It's all I have for {t}, so a vote or a claim that says otherwise would move me.
  I have no more than that for {t}. Give me something against it and I'll listen.
grants_doubt: |
  You may be right, I'm not settled on {t}.
  Fair enough, I don't have a firm read on {t}.
proof_is_mine: |
  I can't show you my card, but {why}.
  You only have my word for it: {why}.
no_proof: |
  I have no proof: {why}.
  Nothing hard, I admit: {why}.
evidence_is: |
  No proof, but here's my evidence: {why}.
  What I can point to is that {why}.
has_no_case: |
  I have no evidence either way on {t}, and I'm not claiming any.
record_against_you: |
  Maybe I put it badly. What I do have down is that {why}.
  I'm only going by the record: {why}.
takes_the_denial: |
  All right, I won't put words in your mouth.
  Okay, I may have misread you.
only_a_feeling: |
  My doubt about {t} is only a feeling.
if_both_fake: |
  Both could be fake, but then the real one would have had to stay silent through all this, so I doubt it.
supposes_me_wolf: |
  You're right to consider it, but I'm good.
if_wolf_then_worse: |
  With {t} as a wolf, I'd look at {o} next.
if_wolf_then_better: |
  With {t} as a wolf, I'd feel much better about {o}.
if_wolf_then_little: |
  It could be {t}, though that wouldn't tell me much about anyone else.
if_good_then_worse: |
  With {t} on the good side, I'd turn to {o}.
if_good_then_better: |
  With {t} on the good side, I'd feel better about {o} too.
if_good_then_little: |
  With {t} on the good side, I'd have to rethink, with no clear second choice.
takes_the_answer: |
  Fair enough, I can see that from your seat.
  All right, that answers me.
what_was_false: |
  As I understood {t}, it didn't match the record, which is that {fact}.
