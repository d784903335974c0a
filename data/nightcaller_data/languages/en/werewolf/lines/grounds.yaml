# A ground follows a sentence about its target, who is "they", or {t} where a second seat is named.
# None may be heard as a statement.
# {o} is another seat and {day} the day on which it happened.
checked_wolf: |
  {o} named {t} as a check, and that needs an answer.
  Either {o} made it up or we've found one.
  warm: I'd hoped {o} had better news about {t}.
  {o} says {t} came back as a wolf.
  According to {o}, that's a red check.
  {o}'s check [points straight at them|names them], [after all|remember].
  That's the seat {o} [called out with a check|says came back red].
  I can't ignore {o}'s result on {t}.
  analyst: The strongest evidence we have is {o}'s result on {t}.
  blunt: {o} caught them.
  joker: {o}'s crystal ball [growled at them|grew fur].
  timid: I mean, {o} did get that result on {t}.
  casual: {o} literally has a red on {t}.
rival_claim: |
  They're claiming my [role|card].
  There's only one {role}, and it isn't them.
  That's my card they're [waving around|hiding behind].
  joker: They've come to the party in my outfit.
called_me_wolf: |
  They [invented|made up] a result on me.
  Their check on me is [false|pure fiction], and I'm the one who'd know.
  joker: Their check on me belongs in the fiction aisle.
counterclaim_of: |
  One of the two {role} claims is false, and {o}'s rings truer.
  {t} is up against {o} for the same card, and losing.
  analyst: Two {role} claims, one card, and theirs is the weaker.
  blunt: Two claims. Theirs is worse.
  timid: It's them or {o}, and I have to choose.
  casual: {o}'s claim just hits better.
  Their {role} claim clashes with {o}'s.
  {t}'s claim and {o}'s can't both be true.
  Of the two {role} claims, {t}'s convinces me less than {o}'s.
  It's their word against {o}'s, and {o} told it better.
  joker: We've got one {role} too many, and {o} wears it better.
changed_claim: |
  They've claimed two different roles.
  Their role [changed|has changed] since they first told us.
changed_check: |
  {t} changed their result on {o}.
  They've given two different results for {o}.
too_many_checks: |
  They've reported more checks than there have been nights.
  Count their checks, then count the nights.
wrong_check: |
  What {t} told us about {o} has been disproved.
  {t}'s result on {o} turned out false.
  We've seen {o}'s side, and it doesn't match {t}'s check.
voted_cleared: |
  {t} cleared {o} and then voted for {o} {day}.
  {t} cleared {o}, yet their ballot {day} went there anyway.
voted_good: |
  We all saw {o}'s side, and {t} voted there {day}.
  {t} voted against {o} {day}, and we know how wrong that was.
  {t}'s ballot {day} went against {o}, and that cost us.
voted_friend: |
  They wanted rid of {o} {day}, and I object.
  analyst: The tally {day} shows {t} against {o}.
  casual: {t}'s ballot on {o} {day} was not it.
  They voted against {o} {day}, which [I didn't like|sits badly with me].
  {t}'s ballot {day} [went against|landed on] {o}, of all people.
  Look at their ballot {day}: {o}.
  I haven't forgotten that they voted for {o} {day}.
voted_me: |
  They tried to have me exiled {day}.
  I saw where their ballot went {day}: to me.
  blunt: They came for me {day}.
  They voted [against|for] me {day}.
  Their ballot {day} had my name on it.
  joker: They voted for me {day}, and I'm petty.
backed_foe: |
  {t} put their faith in {o}, out loud.
  {t} was in {o}'s corner.
  analyst: {t}'s support for {o} is on the record.
  casual: {t} was riding for {o}.
  {t} [took|picked] {o}'s side.
  {t} [lined up behind|stuck up for|threw in with] {o}.
  joker: {t} is president of {o}'s fan club.
elected_foe: |
  {t} wanted {o} as sheriff.
  In the election {t} went with {o}.
  {t} picked {o} for the badge.
  {t}'s sheriff ballot went to {o}.
cleared_by_foe: |
  {o} cleared {t}, and I put no stock in {o}.
  Their clear came from {o}, [so it's worth little|which doesn't reassure me].
  Being cleared by {o} is no recommendation.
rival_died: |
  The night took {o}, {t}'s rival, and left them alone.
  {o} claimed the same role and died in the night, yet they're still here.
  Their rival {o} is the one who died at night.
accused_friend: |
  {t} has been working against {o}.
  The way {t} treated {o} bothers me.
  They [went after|turned on] {o}, and I'm not having it.
  I didn't like their [attack|push] against {o}.
accused_me: |
  They came after me, and I know [that's wrong|my own card].
  They've been pointing at me, [of all people|which is a dead end].
crowd: |
  {o} made that call and I'm joining it.
  Better to join {o} than scatter the ballots.
  That puts me alongside {o}.
  joker: {o} started a bandwagon and I love a ride.
  timid: {o} thinks so too, so it's not only me.
  {o} is already there, and [a split helps nobody|we need the numbers].
  {o} wants the same, and I agree.
  I'm on the same page as {o} there.
unvouched: |
  No check has [cleared|covered] them so far.
  They're one of the seats without a clear.
  It's partly elimination, as nobody has a result on them.
hunch: |
  [There's little to go on yet|I have nothing firm], so this is instinct.
  No case to make, only a nagging feeling.
  [It's only a hunch|Just a feeling], I admit.
  I've no [proof|hard evidence], only instinct.
  [Call it a guess|It's thin, I know], but we have to start somewhere.
  analyst: Low confidence, as there is little to go on.
  blunt: Gut call.
  warm: It's only a feeling, and I'd love to be wrong.
  joker: My source is [a tingle in my elbow|a dream I had].
  timid: I can't really explain it.
  casual: [Pure vibes|No receipts tho].

checked_good: |
  {o} says {t} came back clean.
  {t} has a clear from {o}.
  {o}'s check speaks for {t}.
saved: |
  {o} says the antidote went to {t}.
  By {o}'s account, the wolves attacked them.
shown_good: |
  We've all seen their card.
uncontested: |
  If that claim were false, I'd expect a rival by now.
  That card has had no other takers.
  Nobody has [contested|challenged] their {role} claim.
  Theirs is the only {role} claim [on the table|we've heard].
  No rival has [come forward|turned up] for that card.
  analyst: An uncontested claim is usually true.
  blunt: No counterclaim.
  joker: They're winning a one-horse race.
  casual: Zero cc so far.
cleared_me: |
  Their result on me [is right|matches my card].
  They got me right, [at least|which counts for something].
check_proved: |
  {t}'s result on {o} [proved right|has been borne out].
voted_wolf: |
  They voted against {o} {day}, [and rightly|which was the right call].
  {t}'s ballot {day} was on {o}, where it belonged.
foe_attacked: |
  {o} went after {t}, which [counts in their favour|is a compliment].
  Being {o}'s target speaks well of {t}.
claimed_first: |
  {t} claimed before {o} did.
  {t} spoke up first, and {o} only followed.
better_story: |
  {t}'s story [holds up|hangs together] better than {o}'s, to my mind.
  It's a judgement call between {t} and {o}.
  {o} [didn't convince me as much|just sounded less convincing].
agrees: |
  We share the same worry over {o}.
  {t} reads {o} the way I do.
good_hunch: |
  [That's instinct, not proof|Only an impression, mind].
  Nothing has rung alarm bells [yet|for me].

my_check: |
  You've all heard what I found there.
  [I've already told you why|That one isn't a guess].
  blunt: I don't guess, I know.
me_cleared: |
  [Remember|Don't forget] that {o} cleared me.
me_voted_wolf: |
  My ballot {day} went against {o}, remember.

threat_claim: |
  They claimed {role}, and that's [trouble for us|too dangerous to leave].
  That {role} claim will hurt us.
threat_sheriff: |
  They hold the badge.
  That badge is too much power to leave around.
threat_cleared: |
  They've been cleared, so we'll never get them exiled.
  With that clear, the village will never turn on them.
my_clear: |
  You've all heard what I found there.
shown_wolf: |
  We've all seen their card.
claimed_late: |
  They only claimed after {o} did.
  Their {role} claim came second, after {o}'s.
  {o} had claimed already, and {t} followed.
  casual: {t} only cc'd once {o} was out there.
claimed_wolf: |
  No good player has the card that they claimed.
  Joke or not, you all heard what they called themselves.
  I'm only taking them at their word.
checked_friend: |
  {t}'s result on {o} doesn't fit what I've seen.
  I don't buy what {t} reported about {o}.
passed_over: |
  Where {o} sent the badge tells against {t}.
foe_trusts: |
  {o} stuck up for {t}, which is no recommendation.
  Having {o} on {t}'s side doesn't help them.
friend_accuses: |
  {o} pointed at {t}, and that counts with me.
  {o} went after {t} as well.
  I'm going partly by what {o} said of {t}.
argued_against: |
  {o} said that {fact}, and it's true.
false_ground: |
  They told us something that the record doesn't bear out.
  One of the facts that they cited isn't so.
  They got the record wrong while making a case.
retracted: |
  They made a claim and then took it back.
heir: |
  Where {o} sent the badge speaks for {t}.
died_at_night: |
  The night took them, and the pack rarely eats its own.
found_by_foe: |
  That result on {t} came from {o}, so it counts in their favour.
backed_friend: |
  {t} took {o}'s side, as I would.
  {t} stuck up for {o}, rightly I think.
backed_me: |
  They stuck up for me, and they were right to.
friend_trusts: |
  {o} spoke up for {t}, and that counts with me.
argued_for: |
  {o} said that {fact}, and it's true.
defended: |
  {t} said that {fact}, and it's true.
same_ground: |
  [Same reason|Same thinking] as you've just heard.
  The case has been made, I won't repeat it.
  No need to say why twice.
  It's all been said already.
counterclaim_of_past: |
  {t} fought {o} for the {role} card {day}, and had the weaker story.
claimed_late_past: |
  {t} only came out {day} once {o} had.
claimed_first_past: |
  {t} had claimed before {o} came out {day}.
better_story_past: |
  {t} had the better of the contest with {o} {day}.
friend_accuses_why: |
  {o} said that {fact}, and I'm going along with it.
friend_trusts_why: |
  {o} said that {fact}, and I'm going along with it.
