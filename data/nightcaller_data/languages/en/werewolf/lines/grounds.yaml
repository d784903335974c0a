# A ground follows a sentence about its target, who is "they". None may be heard as a statement.
# {o} is another seat and {day} the day on which it happened.
checked_wolf: |
  {o} named them as a check, and that needs an answer.
  Either {o} made it up or we've found one.
  warm: I'd hoped {o} had better news about them.
  {o} says they came back as a wolf.
  According to {o}, that's a red check.
  {o}'s check [points straight at them|names them], [after all|remember].
  That's the seat {o} [called out with a check|says came back red].
  I can't ignore {o}'s result on them.
  analyst: The strongest evidence we have is {o}'s result on them.
  blunt: {o} caught them.
  joker: {o}'s crystal ball [growled at them|grew fur].
  timid: I mean, {o} did get that result on them.
  casual: {o} literally has a red on them.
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
  They're up against {o} for the same card, and losing.
  analyst: Two {role} claims, one card, and theirs is the weaker.
  blunt: Two claims. Theirs is worse.
  timid: It's them or {o}, and I have to choose.
  casual: {o}'s claim just hits better.
  Their {role} claim clashes with {o}'s.
  Their claim and {o}'s can't both be true.
  Of the two {role} claims, theirs convinces me less than {o}'s.
  It's their word against {o}'s, and {o} told it better.
  joker: We've got one {role} too many, and {o} wears it better.
changed_claim: |
  They've claimed two different roles.
  Their role [changed|has changed] since they first told us.
changed_check: |
  They changed their result on {o}.
  They've given two different results for {o}.
too_many_checks: |
  They've reported more checks than there have been nights.
  Count their checks, then count the nights.
wrong_check: |
  What they told us about {o} has been disproved.
  Their result on {o} turned out false.
  We've seen {o}'s side, and it doesn't match their check.
voted_cleared: |
  They cleared {o} and then voted for {o} {day}.
  They cleared {o}, yet their ballot {day} went there anyway.
voted_good: |
  We all saw {o}'s side, and they voted there {day}.
  They voted against {o} {day}, and we know how wrong that was.
  Their ballot {day} went against {o}, and that cost us.
voted_friend: |
  They wanted rid of {o} {day}, and I object.
  analyst: The tally {day} shows them against {o}.
  casual: Their ballot on {o} {day} was not it.
  They voted against {o} {day}, which [I didn't like|sits badly with me].
  Their ballot {day} [went against|landed on] {o}, of all people.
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
  They put their faith in {o}, out loud.
  They were in {o}'s corner.
  analyst: Their support for {o} is on the record.
  casual: They were riding for {o}.
  They [took|picked] {o}'s side.
  They [lined up behind|stuck up for|threw in with] {o}.
  joker: They're president of {o}'s fan club.
elected_foe: |
  They wanted {o} as sheriff.
  In the election they went with {o}.
  They picked {o} for the badge.
  Their sheriff ballot went to {o}.
cleared_by_foe: |
  {o} cleared them, and I put no stock in {o}.
  Their clear came from {o}, [so it's worth little|which doesn't reassure me].
  Being cleared by {o} is no recommendation.
rival_died: |
  The night took {o}, their rival, and left them alone.
  {o} claimed the same role and died in the night, yet they're still here.
  Their rival {o} is the one who died at night.
accused_friend: |
  They've been working against {o}.
  The way they treated {o} bothers me.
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
  {o} says they came back clean.
  They have a clear from {o}.
  {o}'s check speaks for them.
saved: |
  {o} says the antidote went to them.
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
  Their result on {o} [proved right|has been borne out].
voted_wolf: |
  They voted against {o} {day}, [and rightly|which was the right call].
  Their ballot {day} was on {o}, where it belonged.
foe_attacked: |
  {o} went after them, which [counts in their favour|is a compliment].
  Being {o}'s target speaks well of them.
claimed_first: |
  They claimed before {o} did.
  They spoke up first, and {o} only followed.
better_story: |
  Their story [holds up|hangs together] better than {o}'s, to my mind.
  It's a judgement call between them and {o}.
  {o} [didn't convince me as much|just sounded less convincing].
agrees: |
  We share the same worry over {o}.
  They read {o} the way I do.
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
  {o} had claimed already, and they followed.
  casual: They only cc'd once {o} was out there.
claimed_wolf: |
  No good player has the card that they claimed.
checked_friend: |
  Their result on {o} doesn't fit what I've seen.
  I don't buy what they reported about {o}.
passed_over: |
  Where {o} sent the badge tells against them.
foe_trusts: |
  {o} stuck up for them, which is no recommendation.
  Having {o} on their side doesn't help them.
friend_accuses: |
  {o} pointed at them, and that counts with me.
  {o} went after them as well.
  I'm going partly by what {o} said of them.
spares_power: |
  {o} worries me too, but has claimed {role}, so that can wait.
  I won't risk {o} while that {role} claim might be true.
argued_against: |
  {o} made a fair point about them.
false_ground: |
  They told us something that the record doesn't bear out.
retracted: |
  They made a claim and then took it back.
heir: |
  Where {o} sent the badge speaks for them.
died_at_night: |
  The night took them, and the pack rarely eats its own.
found_by_foe: |
  That result on them came from {o}, so it counts in their favour.
backed_friend: |
  They took {o}'s side, as I would.
  They stuck up for {o}, rightly I think.
backed_me: |
  They stuck up for me, and they were right to.
friend_trusts: |
  {o} spoke up for them, and that counts with me.
argued_for: |
  {o} made a fair point for them.
defended: |
  What they said in their own defence checks out.
