# A ground is one clause, which can follow "because" or lead to "so". None may be heard as a statement.
# {they}, {them} and {their} are its target: "they", "you" or a name, so the verbs are in the past.
# {o} is another seat and {day} the day on which it happened. A slot that ends in _past is for a contest of
# which a side is out, and one in _why for an opinion with the {fact} that its holder gave.
checked_wolf: |
  {o} [reported|announced] a bad result on {them} {day}
  {o}'s result {day} [points straight at|condemns] {them}
  I can't [ignore|get past|explain away] {o}'s result on {them}
  {o} says {they} came back [red|as a wolf]
  analyst: the strongest evidence [we have|on the table] is {o}'s result on {them}
  blunt: {o} caught {them} {day}
  warm: {o} had such bad news about {them} {day}
  joker: {o}'s crystal ball [growled|bared its teeth] at {them}
  timid: {o} did get that result on {them} {day}
  casual: {o} [literally has|dropped] a red on {them}
rival_claim: |
  {they} [claimed|laid claim to] my [role|card] {day}
  the {role} card that {they} [showed|waved at] us {day} is in my hand
  the one {role} card was dealt to me and not to {them}
  {their} claim is [a copy of mine|one that I know to be false|made with my card]
  {they} [took|borrowed] a role {day} that was dealt to me
  analyst: {their} claim and my card [exclude each other|can't both be right]
  blunt: {they} [stole|lied about] my card
  warm: {they} asked the table to accept a card that is mine
  joker: {they} came to the party in my outfit
  timid: {they} said my own role out loud {day}
  casual: {they} straight up [jacked|copied] my role
called_me_wolf: |
  {they} [invented|made up|faked] a result on me {day}
  {their} check on me is [false|pure fiction|one that no real {seer} could get]
  {they} put a red check on me {day} that my card disproves
  joker: {their} check on me belongs in the fiction aisle
counterclaim_of: |
  {their} story [convinces me less than|is thinner than|doesn't hold up beside] {o}'s
  {they} went up against {o} for the {role} card and [came off worse|didn't persuade me|lost me]
  only one {role} claim can be true and {o} [told it better|made the better case|rings truer]
  {they} can't share one card with {o}
  {o}'s version [sits better with me|is easier to credit|has more going for it] than {their} story
  {they} [gave|offered] me less to go on than {o} did
  siding with {o} leaves no [room|card] for {their} claim
  analyst: {their} claim [explains less of this game|needs more assumptions] than {o}'s
  blunt: {their} claim [is worse than|loses to] {o}'s
  warm: I [couldn't|can't] take both {their} word and {o}'s
  joker: we have one {role} too many and {o} [wears it better|got the part]
  timid: I have to [choose|pick] between {them} and {o} somehow
  casual: {o}'s claim just [hits|lands] better than {their} claim
counterclaim_of_past: |
  {they} [fought|rivalled] {o} for the {role} card {day} with the weaker story
  {they} never [won me over|made up the ground] in that contest with {o} {day}
  {their} claim against {o} {day} [still doesn't add up|never convinced me]
changed_claim: |
  {they} claimed two different roles
  {their} role has changed since {they} first told us
changed_check: |
  {they} changed {their} result on {o}
  {they} gave two different results for {o}
too_many_checks: |
  {they} reported more checks than there have been nights
  {their} checks outnumber the nights
wrong_check: |
  what {they} told us about {o} has been disproved
  {their} result on {o} turned out false
  {o}'s side doesn't match {their} check
voted_cleared: |
  {they} cleared {o} and then voted for {o} {day}
  {their} ballot {day} went to {their} own clear, {o}
voted_good: |
  {they} voted against {o} {day} and we all saw how wrong that was
  {their} ballot {day} against {o} cost us
voted_apart: |
  {they} [threw away a ballot|wasted a ballot] on {o} {day}
  {their} ballot {day} went off to {o}, [away from the rest of us|where it changed nothing]
  {they} stayed out of the real fight {day} and parked a ballot on {o}
  analyst: the tally {day} shows {them} straying to {o}
  casual: {their} ballot on {o} {day} came out of nowhere
voted_friend: |
  {they} [wanted rid of|tried to send away] {o} {day}
  {their} ballot {day} [went against|landed on] {o} of all people
  I haven't [forgotten|made sense of] {their} ballot {day} against {o}
  analyst: the tally {day} shows {them} against {o}
  casual: {their} ballot on {o} {day} was not it
voted_me: |
  {they} tried to have me [exiled|thrown out] {day}
  {their} ballot {day} [had my name on it|was spent on me|came my way]
  {they} voted [against|for] me {day}
  blunt: {they} came for me {day}
  joker: {they} gave me a ballot {day} that I never asked for
backed_foe: |
  {they} [took|picked|chose] {o}'s side {day}
  {they} [lined up behind|stuck up for|threw in with|went to bat for] {o} {day}
  {they} put {their} [faith|word|weight] behind {o} {day}
  {their} [support|backing] went to {o} {day}
  analyst: {their} support for {o} {day} [is on the record|ties the two together]
  blunt: {they} covered for {o} {day}
  warm: {they} gave {o} more credit {day} than I can
  joker: {they} [chaired|founded] {o}'s fan club {day}
  timid: {they} did take {o}'s part {day}
  casual: {they} [rode|went hard] for {o} {day}
elected_foe: |
  {they} wanted {o} as sheriff
  {they} went with {o} in the election
  {they} picked {o} for the badge
  {their} sheriff ballot went to {o}
cleared_by_foe: |
  {o} of all people gave {them} that result {day}
  a clear from {o} [does {them} no favours|is no recommendation for {them}]
  the result that {they} can show came from {o}, which [doesn't reassure me|makes it worth little]
rival_died: |
  the night took {their} rival {o} and left {them} alone
  {they} outlived {o}, who had the same claim and died in the night
  {o} died in the night and {they} didn't, with the same claim
accused_friend: |
  {they} [went after|turned on|took aim at|leaned on] {o} {day}
  {their} [push|attack|move] against {o} {day} [bothers me|made no sense to me|helped the wrong side]
  {they} picked [the wrong target|a poor target] in {o} {day}
  {they} [worked|argued] against {o} {day}
  analyst: {their} case against {o} {day} [runs against my reading|fits the pack's interest]
  blunt: {they} [jumped on|hit] {o} {day}
  warm: {they} treated {o} [unfairly|harshly] {day}
  joker: {they} [sharpened a pitchfork|lit a torch] for {o} {day}
  timid: the way {they} went at {o} {day} [unsettled|scared] me
  casual: {they} [threw shade at|came for] {o} {day}
accused_me: |
  {they} [came after|pointed at|turned on|singled out] me {day}
  {their} [push|charge|case] against me {day} is [wrong|a dead end|aimed at the wrong side]
  {they} spent {their} breath on me {day}, and I know my own card
  {they} tried to [pin it on me|turn the table against me] {day}
  analyst: {they} accused the one seat that I know to be innocent
  blunt: {they} [picked a fight with|took a swing at] me {day}
  warm: {they} [misjudged|wronged] me {day}
  joker: {they} cast me as the villain {day}
  timid: {they} picked on me {day}
  casual: {they} [tunnelled|dunked on] me {day}
crowd: |
  {o} [made that call|named {them}|got there] before me and [a split helps nobody|we need the numbers]
  I'd rather [join|line up with|add to] {o} than [scatter the ballots|start a new pile|stand alone]
  {o}'s call [needs company to carry|has the best chance of carrying|is the one with momentum]
  the call that {o} made is [ahead|leading|out in front]
  my ballot [counts for more|does more good] next to {o}'s
  analyst: a ballot [beside|added to] {o}'s is worth more than a stray one
  blunt: {o} called it and [splitting loses|stray ballots are wasted]
  warm: I don't want to leave {o} [alone with that call|to carry it alone]
  joker: {o} [has the engine running|saved me a seat]
  timid: it feels [safer|less lonely] with {o} there already
  casual: {o} is already [there|on it] and splitting is [pointless|a throw]
unvouched: |
  no check has [cleared|covered|reached] {them} so far
  [elimination|crossing off the checks and claims] [leaves|brings me to] {them}
  few seats are left without a result, and {their} seat is among them
  nobody has a result on {them} and [the list is getting short|few others are left]
hunch: |
  my [gut|instinct] [points at|keeps returning to|settles on] {them} for want of [a fact|anything firmer]
  I have [no proof|no case|nothing firm] and [must start somewhere|can only guess]
  something about {them} [nags at me|sits wrong] that I can't [prove|name]
  with [so little|nothing solid] to go on, a guess is all I have
  analyst: the record [is too thin for more than|supports no more than] a guess
  blunt: my gut says so
  warm: a feeling is all I have, much as I'd love to be wrong
  joker: [my left elbow tingles|my tea leaves curdle] around {them}
  timid: I have a feeling that I can't really explain
  casual: it's [pure vibes|vibes and no receipts]
checked_friend: |
  {their} result on {o} {day} doesn't fit [what I've seen|my own reading]
  I can't [accept|swallow] what {they} reported about {o} {day}
  {they} hung a red check on {o} of all people {day}
passed_over: |
  where {o} sent the badge tells against {them}
foe_trusts: |
  {o} of all people stuck up for {them} {day}
  having {o} on {their} side {day} doesn't help {them}
friend_accuses: |
  {o} pointed at {them} {day} and I have nothing better
  I'm [borrowing|leaning on] the doubt that {o} raised {day}
friend_accuses_why: |
  {o} [pointed out|said] that {fact}
argued_against: |
  {o} rightly [said|pointed out] that {fact}
false_ground: |
  {they} told us something that the record doesn't bear out
  one of the facts that {they} cited isn't so
  {they} got the record wrong while making a case
retracted: |
  {they} made a claim and then took it back
claimed_wolf: |
  no good player has the card that {they} claimed
  I'm taking {them} at {their} word about that card
my_check: |
  I have already reported what I found there
  my own result [leaves no room for guessing|settles it]
shown_wolf: |
  we've all seen {their} card

checked_good: |
  {o} says {they} came back clean
  {they} came out of {o}'s report well {day}
  {o}'s check {day} speaks for {them}
saved: |
  {o} says the antidote went to {them}
  by {o}'s account the wolves attacked {them}
shown_good: |
  we've all seen {their} card
my_clear: |
  I have already reported what I found there
uncontested: |
  nobody has [contested|challenged] the {role} claim that {they} made {day}
  we've heard no other {role} claim than the one {they} made
  no rival has [come forward|turned up] for {their} card
  analyst: a false claim would usually have drawn a rival by now
  blunt: there's no counterclaim
  joker: {they} entered a one-horse race
  casual: there's zero cc so far
cleared_me: |
  {their} result on me {day} [is right|matches my card]
  {they} got me right {day}
check_proved: |
  {their} result on {o} [proved right|has been borne out]
voted_wolf: |
  {they} rightly voted against {o} {day}
  {their} ballot {day} was on {o}, where it belonged
foe_attacked: |
  {o} of all people went after {them} {day}
  being {o}'s target {day} speaks well of {them}
better_story: |
  {their} story [holds up|hangs together] better than {o}'s
  {o} [convinced me less|gave me less to go on] than {they} did
better_story_past: |
  {they} had the better of the contest with {o} {day}
agrees: |
  {they} raised the same worry over {o} {day} that I have
  {they} read {o} {day} the way I do
heir: |
  where {o} sent the badge speaks for {them}
died_at_night: |
  the night took {them} and the pack rarely eats its own
found_by_foe: |
  that result on {them} {day} came from {o} of all people
backed_friend: |
  {they} took {o}'s side {day} as I would
  {they} rightly stuck up for {o} {day}
backed_me: |
  {they} rightly stuck up for me {day}
friend_trusts: |
  {o} spoke up for {them} {day} and I have nothing better
friend_trusts_why: |
  {o} [pointed out|said] that {fact}
argued_for: |
  {o} rightly [said|pointed out] that {fact}
defended: |
  {they} rightly said that {fact}
good_hunch: |
  instinct is all I have to go on
  nothing about {them} has rung alarm bells [yet|for me]
same_ground: |
  the case that has just been made is mine too
  I see it as the last speakers did

# These stand as sentences of their own.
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
