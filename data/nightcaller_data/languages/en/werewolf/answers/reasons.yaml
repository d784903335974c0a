# A reason is a clause that can follow "because". {they}, {them} and {their} are the seat that it is about,
# which may be "you"; so may {o}, which therefore takes only verbs in the past. A slot that ends in _then
# is for a reason that held at the time and may not hold now; one in _past for a contest of which a side is out;
# one in _why for another seat's opinion with the {fact} that it gave. {os} needs a noun after it.
pronouns_they: they them their
pronouns_you: you you your
whose: "{name}'s"
whose_mine: my
whose_yours: your
reason: "{why}."
also: |
  Also, {why}.
  On top of that, {why}.
  And {why}.
as_for: |
  As for {t}, {why}.
  On {t}: {why}.

because_my_check: |
  I checked {them} and got wolf
  my own check on {them} came back wolf
because_shown_wolf: |
  we all saw {their} card
because_checked_wolf: |
  {o} checked {them} and got wolf
  {os} check on {them} came back wolf
  {o} reported a wolf result on {them} {day}
because_passed_over: |
  {o} planned to check {them} and then kept the badge from {them}
because_rival_claim: |
  {they} claimed {role}, and that's my card
  the {role} card that {they} claimed is in my hand
because_called_me_wolf: |
  {they} put a red check on me, and I know I'm good
  {their} check on me is made up
because_counterclaim_of: |
  {they} claimed {role} against {o}, and of the two I believe {o}
  only one {role} claim can be real, and {os} story convinces me more
  I had to choose between {their} {role} claim and {os} story, and I went with {o}
because_rival_died: |
  {o} claimed {role} too, and it was {o} who died in the night
because_claimed_wolf: |
  {they} claimed a role that no good player here has
because_changed_claim: |
  {they} claimed two different roles
because_changed_check: |
  {they} changed {their} result on {o}
because_too_many_checks: |
  {they} reported more checks than there were nights
because_wrong_check: |
  {their} result on {o} turned out false
because_voted_cleared: |
  {they} cleared {o} and then voted for {o} {day}
because_voted_good: |
  {they} voted for {o} {day}, and we saw how wrong that was
because_voted_apart: |
  {they} voted for {o} {day}, when {o} was never going out
  {their} vote {day} went to {o}, where it couldn't matter, and that's how a wolf keeps its hands clean
because_voted_friend: |
  {they} voted for {o} {day}, and I read {o} as good
  {their} vote {day} went to {o}, and {o} looked good to me
because_voted_me: |
  {they} voted for me {day}, and I know I'm good
  {they} tried to vote me out {day}
because_backed_foe: |
  {they} sided with {o} {day}, and I don't trust {o}
  {they} stuck up for {o} {day}, and {o} looked bad to me
because_elected_foe: |
  {they} voted {o} for sheriff, and I don't trust {o}
because_cleared_by_foe: |
  {their} clear came from {o}, and I don't believe {o}
because_checked_friend: |
  {they} put a red check on {o} {day}, and I read {o} as good
because_accused_friend: |
  {they} went after {o} {day}, and {o} looked good to me
  {they} pushed {o} {day}, and I read {o} as good
because_accused_me: |
  {they} went after me {day}, and I know I'm good
  {they} pushed me {day}, and I know that's wrong
because_foe_trusts: |
  {o} stuck up for {them} {day}, which is no recommendation
because_friend_accuses: |
  I have nothing of my own, and I'm borrowing the doubt that {o} raised {day}
  {o} named {them} {day}, and that's all I have to go on
because_unvouched: |
  no check has cleared {them} yet, so it's partly elimination
  nobody has cleared {them}, and the others look better
because_unvouched_then: |
  nobody had cleared {them}, and the others looked better
because_crowd: |
  {o} had already called it, and a split vote helps the wolves
  {o} called it before me, and I want a vote that can carry
because_crowd_then: |
  {o} had already called it, and I didn't want to split the vote
because_hunch: |
  I have a bad feeling about {them}, nothing firmer
  my gut says so, and I admit that's all I've got
  something about {them} is off, though I have no hard evidence yet
because_hunch_then: |
  I had nothing solid then and went with my gut
  it was my best guess at the time, nothing more

because_my_clear: |
  I checked {them} and got good
  my own check on {them} came back good
because_shown_good: |
  we all saw {their} card
because_checked_good: |
  {o} checked {them} and got good
  {os} check on {them} came back good
  {o} reported {them} good {day}
because_heir: |
  {o} planned to check {them} and then left {them} the badge
because_saved: |
  {o} claimed to have saved {them} from the wolves
because_died_at_night: |
  {they} died in the night, and wolves rarely kill their own
because_uncontested: |
  {they} claimed {role} and nobody has countered it
  {they}'re the only {role} claim we have
because_uncontested_then: |
  {they} claimed {role} and nobody had countered it then
because_cleared_me: |
  {they} cleared me, and I know that result is right
because_check_proved: |
  {their} result on {o} proved right
because_better_story: |
  only one {role} claim can be real, and {their} story convinces me more than {os} story
  of the two {role} claims I find {their} story easier to believe
because_voted_wolf: |
  {they} voted for {o} {day}, and I think that was right
because_foe_attacked: |
  {o} went after {them} {day}, and from {o} that's a compliment
because_found_by_foe: |
  {o} put a red check on {them}, and I don't believe {o}
because_agrees: |
  {they} went after {o} {day}, and I suspect {o} too
because_backed_friend: |
  {they} sided with {o} {day}, and {o} looked good to me too
because_backed_me: |
  {they} stuck up for me, and I know that's right
because_friend_trusts: |
  I have nothing of my own, and I'm taking {os} word for it
  {o} spoke up for {them} {day}, and that's all I have to go on
because_good_hunch: |
  nothing points at {them} so far, though that's only a feeling
  others look worse to me, though I have no proof
because_good_hunch_then: |
  nothing pointed at {them} then, though it was only a feeling

because_me_cleared: |
  {o} checked me and got good
  I'm {os} green check
because_me_voted_wolf: |
  I voted for {o} {day}, and {o} turned out to be a wolf
because_argued_against: |
  {fact}, as {o} pointed out
  {o} had it right that {fact}
because_argued_for: |
  {fact}, as {o} pointed out
  {o} had it right that {fact}
because_false_ground: |
  {they} told us something that the record doesn't bear out
because_retracted: |
  {they} made a claim and then took it back
because_defended: |
  {fact}, as {they} said in {their} defence
because_counterclaim_of_past: |
  {they} claimed {role} against {o} {day}, and I came down on {os} side
  {they} fought {o} for the {role} card {day}, and {os} story was the better one
because_better_story_past: |
  {they} had the better of the {role} contest with {o} {day}
because_friend_accuses_then: |
  I had nothing of my own then, and followed {os} lead
because_friend_accuses_why: |
  {o} made the case {day} that {fact}, and I went along with it
because_friend_trusts_then: |
  I had nothing of my own then, and took {os} word for it
because_friend_trusts_why: |
  {o} spoke up for {them} on the ground that {fact}
because_just_told: |
  that very point weighs with me
