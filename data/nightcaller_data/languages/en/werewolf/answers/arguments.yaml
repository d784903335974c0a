# Weighing a case aloud. {fact} is a clause of findings.yaml. {t} and {o} may be "you".
point_taken: |
  Good point, {n}: {fact}.
  That's true, {fact}.
  You're right that {fact}.
  Fair, {fact}, and I hadn't given that enough weight.
  analyst: The record bears you out: {fact}.
  blunt: True, {fact}.
  warm: Well spotted, {n}: {fact}.
  joker: Ooh, receipts. Yes, {fact}.
  timid: Oh... you're right, {fact}.
  casual: Wait yeah, {fact}.
point_granted: |
  Yes, {fact}.
  It's true that {fact}.
  Granted, {fact}.
point_repeated: |
  Yes, {fact}, and I've already counted that.
  I heard it the first time: {fact}. Saying it again adds nothing.
  That's been said, and I've weighed it: {fact}.
  blunt: Heard you. Repeating that {fact} won't make it count twice.
premise_suspect: |
  Yes, {fact}, but I don't trust {o}, so I read that the other way.
  True, {fact}. That only works if you believe {o}, and I don't.
premise_trust: |
  Yes, {fact}, but I read {o} as good, so I take that the other way.
  True, {fact}. That only works with {o} as a wolf, and I don't think so.
premise_is_me: |
  Yes, {fact}, but that only works if I'm a wolf, and I'm not.
point_from_suspect: |
  It's true that {fact}, but I don't trust you, so I'm wary of where you're steering.
  Sure, {fact}. From you, though, it sounds like a distraction.
point_unsettled: |
  I can't confirm that from what's happened so far.
  I can't tell from the record whether that's so.
point_nonsense: |
  What has that got to do with the game?
  That's not a reason, {n}.
  joker: Flawless logic, {n}. Sadly it's about nothing.
  timid: Um... I don't see what that has to do with it.
  casual: Lol that's not a reason.
point_mistaken: |
  Not quite: {fact}.
  I have it differently: {fact}.
  I think you've mixed that up: {fact}.
point_false: |
  That's not what happened: {fact}.
  That's false, {n}: {fact}.
  No, check the record: {fact}.
  blunt: Wrong: {fact}.
  warm: I'm sorry, {n}, that isn't so: {fact}.
  joker: Nice story, but {fact}.
  timid: Um, that's not right... {fact}.
  casual: Nah that's cap, {fact}.
point_false_again: |
  It's still not true: {fact}.
  Saying it again won't make it so: {fact}.
falsehood_costs: |
  Making things up makes you look worse.
  That counts against you.
  Why twist it? I trust you less now.
  Now I'm wondering about you.
talked_round: |
  You've convinced me: I'm moving my vote from {o} to {t}.
  That changes it for me, {n}. I'm off {o} and voting {t}.
  You've talked me round, so my vote goes to {t} instead of {o}.
voting_the_liar: |
  So I'm moving my vote from {o} to {t}.
  That's enough for me to drop {o} and vote {t}.
breaks_vote: |
  I know I promised to vote {t}, and I have to take that back.
breaks_spare: |
  I know I promised not to vote {t}, and I have to take that back.
looks_worse: |
  That makes {t} look worse to me.
  It does count against {t}.
  I'm more worried about {t} now.
looks_better: |
  That makes {t} look better to me.
  It does count for {t}.
  I'm less worried about {t} now.
vote_stays: |
  But my vote is on {t}, because {why}.
  My first pick is still {t}, though: {why}.
  I'd still vote {t} first, since {why}.
vote_is_elsewhere: |
  My vote is on {t}, because {why}.
  I'd rather vote {t}: {why}.
vote_for_now: |
  For now I'm voting {t}, because {why}.
  As it stands my vote is {t}: {why}.
shares_doubt: |
  I have my doubts about {t} too: {why}.
  I don't trust {t} either, because {why}.
speaks_up_for: |
  I don't see {t} as a wolf: {why}.
  I disagree about {t}, because {why}.
  I'd leave {t} alone, since {why}.
not_sold: |
  I'm not sold on {t}.
  That isn't enough for me on {t}.
wants_a_reason: |
  Why {t}? Give me a vote or a claim to go on.
  Could be {t}, but I'd need more than your word.
  I'm not sold on {t} without something I can check.
votes_there_too: |
  Agreed, I'm voting {t}: {why}.
  I'm with you on {t}, because {why}.
  Same here. My vote is {t}, since {why}.
votes_there_anyway: |
  I'm voting {t} all the same, because {why}.
  My own reason to vote {t} is that {why}.
decided_by_point: |
  That settles it for me: I'm voting {t}.
  You've made up my mind, my vote goes to {t}.
surer_by_point: |
  One more reason to vote {t}.
  I had {t} picked already, and now I'm surer.
  That's another mark against {t}, who has my vote.
word_is_not_enough: |
  I hear you, but a wolf would say the same.
  I'd like to believe you, {n}, but your word is all I have.
  blunt: Everyone says that.
  timid: Sorry... I want to believe you.
vouching_is_not_enough: |
  I can't agree about {t}.
  Your word alone doesn't clear {t} for me.
helps_but_stands: |
  It helps, but I still suspect {t}, because {why}.
  That counts for {t}, but not enough: {why}.
charge_stands: |
  I still suspect {t}, because {why}.
  What still bothers me about {t}: {why}.
  My doubt about {t} stands, since {why}.
shares_trust: |
  I read {t} as good too: {why}.
  I'm fine with {t}, because {why}.
not_accusing: |
  Noted, {n}. I can't clear you yet, but I'm not after you.
  All right. You're not my suspect right now.
not_clearing: |
  Maybe. I have nothing much against {t}, but no clear either.
  Could be. I'm undecided on {t}.
thanks_for_trust: |
  Thanks, {n}, you've read me right.
  I appreciate that, and you're right about me.
  blunt: Right. I'm good.
  joker: Finally, someone with taste.
trust_not_returned: |
  I can't say the same of {t} yet, because {why}.
come_with_me: |
  If you want a vote to follow, mine is {t}: {why}.
  I'd go for {t}, because {why}.
only_a_theory: |
  Could be, I can't rule that out.
  I follow you, {n}, though it could be the other way round too.
  Possible. I'd want a vote or a claim to back it up.
glad_you_agree: |
  Good, that makes two of us.
  Glad we see it the same way, {n}.
  blunt: Good.
let_us_vote: |
  Let's put our votes on {t}.
  Then let's vote {t}.
where_am_i_wrong: |
  Where do you think I've gone wrong?
  Show me the hole in that and I'll listen.
what_is_your_view: |
  How do you see it?
  What's your read, then?
no_shame: |
  That's fine, nobody's sure yet.
  No shame in that, {n}.
theme_bussing: |
  It counts for something, but wolves do odd things, even sell their own, just to look good.
  A clever wolf does exactly what a wolf "wouldn't", so that settles nothing.
theme_losing_a_power: |
  Exiling a real power would hurt, I know. But a cornered wolf makes the same plea.
theme_cheap_claim: |
  True, anyone can claim. A false claim risks the real one speaking up, though.
theme_bought: |
  A wolf can hand out a clear to buy a friend, that's true. A clear alone proves nothing about who gave it.
theme_late_claim: |
  Fair, who typed first doesn't prove much. I can't check why, though.
theme_consolidating: |
  Keeping the votes together is a fair reason. It's also a handy cover.
theme_trolling: |
  Clumsy play isn't the same as wolf play, agreed. A wolf can hide behind it, though.
theme_still_alive: |
  Who the wolves leave alive is worth a thought, but they also spare people to frame them.
theme_framed: |
  It could be a frame. It could also be just what it looks like.
theme_ballots: |
  The votes are worth reading, but wolves split theirs as often as they stack them.
theme_bandwagon: |
  A quick pile-on is worth watching, but good players follow a sound case too.
theme_one_of_two: |
  There may well be a wolf among them. The question is which.
theme_last_chance: |
  A wrong exile costs us dearly, agreed, so I'm going by the record.
theme_manner: |
  Manner is thin evidence; good players come across badly too.
  I don't put much on how someone comes across.
point_near_enough: |
  Near enough: {fact}, and that counts.
  More or less: {fact}. I take the point.
record_shows: |
  I'm not sure about that, though it's true that {fact}.
  I wouldn't go that far, but yes, {fact}.
eases_off: |
  All right, I'll leave {t} be for today.
  Fine, not {t} today.
