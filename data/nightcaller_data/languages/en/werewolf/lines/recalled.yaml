# What a speaker remembers of this game. {count} and {rest} are numbers in letters.

# Clauses for a shape, written as in grounds.yaml. None may be heard as a statement.
lone_ballot: |
  nobody else [went|voted] that way
  it was the only ballot [of its kind|that did]
shared_ballot: |
  {count} ballots [went|fell] that way in all
  that side had {count} ballots
found_dead: |
  {o} was found dead {day}
  {o} didn't live to see the morning {day}
voted_out: |
  {o} [went out|was sent off|left us] {day} on {count} ballots
  {count} ballots [ended|finished] {o}'s game {day}
came_second: |
  {they} came out with it [after|later than] {o}
  {o}'s claim was [already on the table|made earlier]
came_first: |
  {they} came out with it [before|ahead of] {o}
  {o} [answered|followed] with the same claim
ahead_of_me: |
  {they} got the claim in [before|ahead of] me
  I hadn't claimed yet when {they} did
after_me: |
  my claim was already [out|on the table] by then
  {they} came out with it after I did
i_voted: |
  {they} had my ballot {day}
  my ballot {day} went against {them}
i_doubted: |
  I [named|spoke against] {them} {day}
  {they} worried me {day}
i_trusted: |
  I [spoke up for|stood by] {them} {day}
  I gave {them} the benefit of the doubt {day}
calls_open: |
  that's the first call of the day
  nobody else has made a call yet
calls_agree: |
  that makes {count} of us
  that's {count} calls [the same way|in one place] so far
  with mine it comes to {count} calls
calls_split: |
  the calls now stand at {count} for that and {rest} for {o}
  by my count that's {count} this way and {rest} {o}'s way
  this side now has {count}, while the calls against {o} come to {rest}
granted_clear: |
  there is {o}'s result in {their} favour
  {o}'s report speaks for {them}
granted_backer: |
  {o} [spoke up for|stood by] {them} today
  {they} won {o} over
granted_ballot: |
  {they} voted as I did {day}
  {their} ballot {day} matched mine
hedge: |
  I [may|could] be [misreading|misjudging] {them}
  it [isn't|falls short of] proof
  there may be an innocent explanation
name: "{t}"

# Sentences that take the place of a plain statement, and must be heard as it.
claim_pressed: |
  [With|Now that there are] {count} calls against me, [here it is|you'd better know]: I'm {a_role}.
  Before those {count} calls [become ballots|grow any further], I'm {a_role}.
  I'm {a_role}, and {count} of you [are aiming at the wrong seat|have this wrong].
claim_against: |
  I'm {a_role}, [which is the card that {o} claimed|and that makes it me or {o}].
  I'm the real {role}, [whatever|never mind what] {o} told you.
  I'm {a_role}, so {o} [has some explaining to do|picked the wrong card to claim].
  analyst: I am {a_role}, which [contradicts|rules out] what {o} told you.
  blunt: Wrong card, {o}. I'm {a_role}.
  warm: I can't let that stand, {o}, because I'm {a_role}.
  joker: One of us has to change, {o}, because I'm {a_role}.
  timid: I'm sorry, {o}, but I'm {a_role}.
  casual: Lol no {o}, I'm {a_role}.
check_werewolf_since: |
  As I [told you|reported] {day}, I checked {t}: wolf.
  My check on {t} came back red, and [you've known since I spoke|I said so] {day}.
check_good_since: |
  As I [told you|reported] {day}, I checked {t}: good.
  My check on {t} came back good, and I [said so|put it on record] {day}.
back_over: |
  I believe {t} over {o}
  given the choice with {o}, I [believe|back] {t}
  I'm with {t} [against|rather than] {o}
  chronicler: having [heard|listened to] {o} as well, I [believe|side with] {t}
  chronicler: {o} and {t} have both had their say, and I [believe|back] {t}
  logician: {o} and {t} can't both have that card, and I [believe|back] {t}
  logician: it's one or the other, so I [believe|side with] {t} and not {o}
  confronter: [no|sorry|not today], {o}, I [believe|back] {t}
  counter: [put|count] me down on this side of the contest with {o}: I [believe|back] {t}
  doubter: {o} [could still be the one|isn't impossible], but I [believe|side with] {t}
  doubter: I haven't [ruled out|written off] {o}, but I'm with {t}
  minimalist: I [back|believe] {t}, not {o}
back_after_night: |
  {t} was found dead {day}, and I [believe|side with|stand with] {t}.
  I [believe|stand with|side with] {t}, whom we lost [at daybreak|before dawn] {day}.
  {t} was the real {seer}, and [we woke up without them|they were found dead] {day}.
back_after_exile: |
  The table sent {t} away {day}, but I [believe|side with|stand with] {t}.
  {t} was the real {seer}, and [this table threw that away|we lost them to our own ballots] {day}.
trust_cleared: |
  With {o}'s result behind them, I trust {t}.
  After {o}'s report {day}, I [trust|can vouch for] {t}.
  I trust {t}, in line with {o}'s [result|report] {day}.
exiled_by: |
  [So|Well,] {count} of you [wanted me gone|have had your way|chose me].
  It took {count} ballots to [be rid of|silence|remove] me.
  analyst: [Note|Keep a list of] the {count} names on my exile.
  blunt: That's {count} ballots [wasted|thrown away].
  warm: No hard feelings to the {count} who [chose|picked] me.
  joker: I'd like to thank my {count} [sponsors|pallbearers].
  timid: I didn't think {count} of you would [really do it|pick me].
  casual: [Rip me|Ratioed], {count} ballots.
mourning_voter: |
  {o}'s last ballot went to {u}, and this morning {o} is [dead|gone].
  We've lost {o}, whose ballot yesterday [was on|went to] {u}.
  The night took {o}, whose last ballot was against {u}.
