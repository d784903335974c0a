# Each line must be heard as its slot's statement and as nothing more.
# {t} is the target, {u} a second one, {a_role} a role with its article and {role} without.
# A stance is one clause without a stop, so that it can share a sentence with its reason. A slot that ends in
# _you says it to the seat's face.
claim: |
  [Cards on the table|Time to say it|No more hiding]: I'm {a_role}.
  [So you all know|Before this goes further], I'm {a_role}.
  I'm {a_role}, [so hear me out|so that you all know].
  analyst: [For the record|To narrow the field], I am {a_role}.
  analyst: One fact to work from: I am {a_role}.
  blunt: I'm {a_role}. [Listen up|Deal with it].
  warm: [You deserve to know|I'll be open with you all]: I'm {a_role}.
  joker: [Plot twist|Drum roll, please]: I'm {a_role}.
  joker: I'm {a_role}, please hold your applause.
  timid: [Um, so|Okay, deep breath]... I'm {a_role}.
  casual: [Ok so|Aight, real talk], I'm {a_role}.
  chronicler: I've [kept it to myself until now|held this back so far]: I'm {a_role}.
  logician: You can't [work this out|reason well] without my card, so: I'm {a_role}.
  confronter: I'm {a_role}, and anyone who disputes it can [say so now|say it to me].
  counter: [Put one card in your count|Here is one role to count with]: I'm {a_role}.
  doubter: [It may be too soon to say it|Saying it may cost me], but I'm {a_role}.
  minimalist: I'm {a_role}.
claim_villager: |
  I'm a villager, [no night news from me|with only my ears to go on].
  I'm a plain villager, [for what that's worth|nothing more].
  My card is villager, [and that's the whole story|simple as that].
  analyst: I am a villager, so I work from [the public record|the ballots].
  blunt: I'm a villager. [That's it|End of story].
  warm: I'm just a villager, [doing my best|happy to help].
  joker: I'm a villager, [my superpower is sleeping|the glamour never stops].
  timid: I'm only a villager, [sorry|I promise].
  casual: I'm vt, [nothing fancy|boring I know].
  chronicler: I'm a villager, and [have slept through every night|all I have is what we've all heard].
  logician: I'm a villager, so [reasoning is all I have|I have no results to offer].
  confronter: I'm a villager, and [I'll say it to anyone who asks|you can hold me to that].
  counter: I'm a villager, [good for one ballot and no more|with one ballot to offer].
  doubter: I'm a villager, though [anyone could say so|I can't prove it].
  minimalist: I'm a [plain villager|villager].
takes_back: |
  I take that claim back, [it was bait|I wanted to see who would stir]. I'm a villager.
  [That was a test|I was fishing for reactions], and I take it back. I'm a villager.
  blunt: Bait. I take it back. I'm a villager.
  timid: Sorry, I take that back, it was only a test. I'm a villager.
claim_again: |
  I'm still {a_role}.
  [Once more|Same as before|A reminder]: I'm {a_role}.
  I'm {a_role}, [that hasn't changed|same as ever].
  analyst: My claim stands: I am {a_role}.
  blunt: Again: I'm {a_role}.
  warm: A gentle reminder, I'm {a_role}.
  joker: Previously on this show: I'm {a_role}.
  timid: I'm {a_role}, I really am.
  casual: Yep, I'm still {a_role}.
counterclaim: |
  [No, that's my card|That card is taken]. I'm {a_role}.
  I'm the real {role}, [and there's only one|whatever you just heard].
  analyst: I have to contest that: I am {a_role}.
  blunt: [Rubbish|Nice try]. I'm {a_role}.
  warm: I can't let that stand, friends. I'm {a_role}.
  joker: Well, this is awkward, because I'm {a_role}.
  timid: Wait, no, that's wrong... I'm {a_role}.
  casual: Lol no, I'm {a_role}.
check_werewolf: |
  I checked {t}: [wolf|a werewolf].
  I checked {t} and [got wolf|found a wolf].
  My check on {t} came back [wolf|red].
  analyst: I checked {t}, and the result was werewolf.
  blunt: Checked {t}. Wolf.
  warm: I hate to bring bad news, but I checked {t} and got wolf.
  joker: I checked {t}: wolf, [teeth and all|fur everywhere].
  timid: I checked {t} and, oh no, it came back wolf.
  casual: Peeked {t}, wolf, [yikes|gg|sorry not sorry|so that happened].
  chronicler: My [report|news] from the night is that I checked {t} and got wolf.
  logician: I checked {t} and got wolf, so [the rest follows|there is nothing to guess].
  confronter: I checked {t} and got wolf, and [I'll say it to their face|they know it].
  counter: I checked {t} and got wolf, which is one [found|of the pack accounted for].
  doubter: [You only have my word for it|I know it needs believing], but I checked {t} and got wolf.
  minimalist: I checked {t}: wolf.
check_good: |
  I checked {t}: [good|not a wolf].
  I checked {t} and got [good|a clean result].
  My check on {t} came back [good|clean].
  analyst: I checked {t}, and the result was good.
  blunt: Checked {t}. Good.
  warm: Happy news, I checked {t} and got good.
  joker: I checked {t}: good, [disappointingly|not a whisker in sight].
  timid: I checked {t} and it came back good, thank goodness.
  casual: Peeked {t}, inno.
  chronicler: My [report|news] from the night is that I checked {t} and got good.
  logician: I checked {t} and got good, so [look elsewhere|that seat is settled].
  confronter: I checked {t} and got good, and [I'll defend that against anyone|I'll answer for it].
  counter: I checked {t} and got good, which is one seat [fewer to search|accounted for].
  doubter: I checked {t} and got good, though [a wolf would have told us more|it only settles one seat].
  minimalist: I checked {t}: [good|clean].
check_werewolf_again: |
  [To recap|Once again], my check on {t} came back red.
  [Remember|As I told you|Don't forget], I checked {t}: wolf.
  My check on {t} was wolf, [and that stands|as you know].
check_good_again: |
  [Earlier|Before that|To recap,] I checked {t}: good.
  My check on {t} was good, [as you know|same as I told you].
save: |
  I [saved|healed] {t}.
  I used my antidote on {t}.
  blunt: I saved {t}. You're welcome.
  warm: I saved {t}, and I'd do it again.
  joker: I saved {t}, invoice to follow.
  The antidote is spent: I [saved|healed] {t}.
  I [saved|healed] {t} when the wolves came.
  analyst: My potion record: I saved {t}.
  timid: I saved {t}, I hope that was right.
  casual: Btw I [saved|healed] {t}.
save_self: |
  I [saved|healed] myself.
poison: |
  I poisoned {t}.
  I used my poison on {t}.
  joker: I poisoned {t}, it was in the soup.
  timid: I poisoned {t}... I'm so sorry.
guard: |
  I [guarded|protected|shielded] {t}.
  joker: I guarded {t}, in the cold, unpaid.
guard_self: |
  I [guarded|protected] myself.
blocked: |
  I was blocked last night, so I have [no result|nothing new].
  [No result|Nothing new] today: I got blocked.
  analyst: I was blocked last night, which explains the gap.
  blunt: I got blocked. No result.
  warm: I was blocked last night, so I have nothing new for you, sorry.
  joker: I got blocked, so that was a night off, unpaid.
  timid: I was blocked last night, I really was.
  casual: Got blocked last night, so nothing new.
badge: |
  [Tonight|Next] I'll check {t}.
  I'm checking {t} tonight, [so watch the badge|for the record].
  Badge plan: {t}.
badge_two: |
  [Tonight|Next] I'll check {t}, then {u}.
  My badge plan is {t}, then {u}.
decline: |
  I'm not claiming [yet|today].
  I'm keeping my role to myself [for now|a little longer].
  analyst: I won't claim, as it would only guide the night kill.
  blunt: Not claiming. Next.
  warm: I'd rather not claim just yet, bear with me.
  joker: I'm not claiming, buy me dinner first.
  timid: I'd rather not claim, sorry.
  casual: Nah, not claiming.
back: |
  I [believe|back|side with|stand with] {t}
  I'm [with|siding with] {t}
  {t} [sounds like|is] the real {seer}
  my {seer} is {t}
  analyst: {t}'s claim is the most believable
  analyst: on [present facts|balance] I believe {t}
  blunt: I'm with {t} all the way
  warm: I'm [happy|glad] to say I believe {t}
  joker: I'm on team {t}
  timid: I [think|guess] I'm with {t}
  casual: I'm sheeping {t} for now
back_dead: |
  I [still|do] believe {t}.
  {t} was the real {seer}, [I'm sure of it|as I see it|more's the pity].
  [Dead or not|Even now|Gone or not], I'm with {t}.
  joker: I believe {t}, may the crystal ball rest in pieces.
back_dead_anew: |
  Looking back, I believe {t}.
  {t} was the real {seer}, as I see it now.
  With hindsight, I side with {t}.
trust: |
  I [trust|can vouch for|don't suspect] {t}
  {t} [seems|sounds|feels] [genuine|sincere|trustworthy] to me
  analyst: {t} looks trustworthy [by my estimate|on current evidence]
  analyst: I provisionally trust {t}
  blunt: {t} [looks|seems] fine
  blunt: I have no problem with {t}
  warm: I [really do|honestly|happily] trust {t}
  joker: I trust {t} [against my nature|with my sandwich]
  timid: I [think|guess] {t} seems [fine|sincere]
  casual: {t} [feels town|seems legit] [imo|rn]
  chronicler: [so far this game|from all I've seen|up to now] {t} [looks solid|seems sincere]
  logician: [on the facts so far|on what we know] I [trust|don't suspect] {t}
  confronter: I'll [vouch for|openly vouch for] {t}
  counter: I trust {t}, which is one seat [fewer to sort|off my list]
  doubter: I trust {t} [more than not|for the moment|with some reserve]
  minimalist: {t} [looks|seems] [fine|solid]
trust_two: |
  I trust {t} and {u} [for now|so far].
  {t} and {u} seem [fine to me|sincere enough].
suspect: |
  I [suspect|don't trust|have doubts about] {t}
  I'm suspicious of {t}
  {t} [seems|looks|sounds] [shady|dodgy|suspicious] to me
  I've got my eye on {t}
  analyst: I have [grounds|reason] to suspect {t}
  blunt: {t} [is shady|smells off]
  blunt: I'm not buying {t}
  warm: I'm [a little|honestly] worried about {t}
  joker: {t} smells fishy this far from the sea
  timid: I [sort of|half] suspect {t}
  timid: {t} seems a bit off to me
  casual: {t} is [kinda|mad] sus
  casual: I'm [kinda|lowkey] sus of {t}
suspect_two: |
  I [have doubts about|don't trust|am wary of] {t} and {u}.
  {t} and {u} look [the most suspicious|shady to me].
  analyst: My suspects are {t} and {u}, in that order.
  joker: I suspect {t} and {u}, what a double act.
  casual: {t} and {u} are sus tbh.
vote: |
  I'm voting {t} [today|this round]
  my vote [goes to|is going on|lands on] {t}
  {t} gets my vote
  [I say we|I think we should|we ought to] vote {t}
  I'll vote {t}
  analyst: I [propose|recommend|suggest] we vote {t}
  analyst: my vote [goes to|will be on] {t} today
  analyst: I [conclude|judge] that we should vote {t}
  blunt: {t} has to go today
  blunt: I want {t} [out|gone] today
  blunt: we vote {t} [today|now]
  warm: I'm [afraid|sorry to say] I'm voting {t}
  warm: let's [all|please] vote {t}
  warm: I'll vote {t} with [a heavy heart|no ill will]
  joker: I'm voting {t} [with love|with full honours|and keeping the receipt]
  joker: {t} gets my vote [gift-wrapped|with a bow on it]
  joker: I say we vote {t} [before lunch|while the light is good]
  timid: I [think|guess] I'll vote {t}
  timid: I'm going to have to vote {t}
  timid: my vote [is|goes to] {t} for now
  casual: I'm on {t} [today|for this one]
  casual: let's [yeet|boot] {t}
  casual: I'm [just|def] voting {t}
vote_again: |
  I'm still voting {t}
  my vote [stays|remains] on {t}
  I'm keeping my vote on {t}
  blunt: I still want {t} out
  timid: I think I'll keep my vote on {t}
vote_changed: |
  I'm [switching|moving my vote] to {t}
  I'm changing my vote to {t}
  analyst: my vote goes to {t} instead
  blunt: I now want {t} out instead
  timid: I think I'm switching to {t} after all
  casual: I'm swapping to {t}
# A suspicion and a vote call at once.
condemn: |
  I [don't trust|suspect] {t} and I'm voting them
  {t} looks [the most suspicious|shady] and I'll vote them
  analyst: I suspect {t} [above all|most], and my vote goes to them
  blunt: {t} is shady and I'm voting them
  warm: I'm sorry to say I suspect {t}, and I'll vote them
  joker: {t} smells fishy and I'm voting them with a flourish
  timid: I think I suspect {t}, so I'm voting them
  casual: {t} is sus and I'm voting them
# A call for a seat that the speaker has just reported as a wolf.
vote_checked: |
  So we vote {t} [today|and nobody else].
  [That makes it easy|No need to guess]: vote {t}.
  [All votes|Everyone] on {t}, please.
  blunt: {t} has to go.
  joker: Kindly vote {t}, and open a window.
  timid: So please, please vote {t}.
  casual: Pile on {t}, [easy day|trust|no brainer].
# A call from a seat that has no vote.
vote_urged: |
  [I want you to|I'm asking you to|I need you to] vote {t}
  my request is that you vote {t}
  I want {t} out today
  analyst: I [recommend|advise] that you vote {t}
  blunt: I want {t} gone today
  warm: please vote {t} together
  joker: in lieu of flowers I ask you to vote {t}
  timid: I hope you'll all vote {t}
  casual: yeet {t} for me
ask_opinion: |
  {t}, [what do you think|who do you suspect]?
  {t}, [what's your read|any thoughts so far]?
  analyst: {t}, what do you make of the record?
  blunt: {t}, speak up.
  warm: {t}, I'd love to hear from you, what do you think?
  joker: {t}, a penny for your thoughts?
  timid: Um, {t}, what do you reckon?
  casual: {t}, wdyt?
ask_vote: |
  {t}, why did you vote [that way|like that]?
  {t}, can you explain your vote?
ask_role: |
  {t}, what's your [role|claim]?
  {t}, what role are you?

# The wolves' own chat.
team_vote: |
  [My pick is|I choose] {t}.
  We need {t} gone.
  analyst: By elimination, I pick {t}.
  blunt: {t} must die.
  warm: I do feel bad, but I pick {t}.
  joker: Tonight's special: let's kill {t}.
  timid: Could be risky... but let's kill {t}.
  casual: Aight, we kill {t}.
  Let's kill {t}, [nice and quiet|no fuss].
  [For the kill|For our victim|My suggestion], I pick {t}.
  I say we kill {t}.
  We should get rid of {t} [while we can|before sunrise].
  analyst: The most efficient plan: we kill {t}.
  blunt: Kill {t}. Done.
  warm: Poor thing, but let's kill {t}.
  joker: I'm peckish, let's get {t}.
  timid: Um, I pick {t}, unless anyone minds.
  casual: Let's do {t}, ez.
team_agree: |
  [Agreed|Works for me|Fine by me], {n}, let's kill {t}.
  [Your call|Good thinking], {n}: I pick {t}.
  blunt: Fine, {n}. Kill {t}.
  joker: Excellent taste, {n}, let's get {t}.
  casual: Bet, {n}, let's do {t}.
team_claim: |
  Tomorrow I'll claim {role}, [so play along|so leave that to me].
  I'll claim {role} in the morning, [act surprised|keep a straight face].
  timid: I'll claim {role} tomorrow... wish me luck.
team_pass: |
  [No preference here|I'm easy], you choose.
  I'll go along with [the pack|whatever you decide].
suspect_next: |
  [After that|Next in line|Further down my list], I suspect {t}.
  I [also suspect|have doubts about] {t}, but [one at a time|that can wait].
  chronicler: [For later|For tomorrow's notes], [note|remember] that I suspect {t} too.
  logician: By the same reckoning I suspect {t} [next|second|as well].
  confronter: I suspect {t} too, and [I'll say it openly|they should know it].
  counter: {t} looks [suspicious|shady] too, but I have only one ballot.
  doubter: I have doubts about {t} as well, though [fewer|weaker ones].
  minimalist: {t} [seems|looks] [off|shady] too.
suspect_you: |
  {t}, I [suspect|don't trust] you
vote_you: |
  {t}, I'm voting you [today|out]
  {t}, my vote [goes to|is on] you
  {t}, I'll vote you [today|this round]
