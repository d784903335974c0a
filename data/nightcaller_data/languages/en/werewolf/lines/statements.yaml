# Each line must be heard as its slot's statement and as nothing more.
# {t} is the target, {u} a second one, {a_role} a role with its article and {role} without.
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
  brief: I believe {t}.
  brief: I'm with {t}.
  brief: I back {t}.
  brief: I side with {t}.
  brief: {t} sounds like the real seer.
  brief: I'm following {t}.
  I believe {t} [for now|on this|today].
  I'm siding with {t} [here|for now|on this].
  {t} is the real seer, [as I see it|by my reading|to my ear].
  [As things stand|Until something changes|All told], I'm with {t}.
  My seer is {t}, [for the moment|until further notice].
  analyst: [On the evidence|On balance|Weighing it all], I believe {t}.
  analyst: {t}'s claim is the most believable, [in my assessment|on present facts].
  blunt: I'm with {t}. [Period|Done].
  blunt: {t} is the real seer. [Obviously|Get in line].
  warm: [With all my heart|For my part], I believe {t}.
  warm: I stand with {t}, [gladly|come what may].
  joker: I'm on team {t}, [I've ordered the shirt|I have the mug and everything].
  joker: I believe {t}. [Lovely crystal ball|Then again, I believed in Santa].
  timid: I believe {t}... [I hope that's right|please don't let me down].
  timid: [I guess|For now, um,] I'm with {t}.
  casual: I'm with {t}, [ngl|fr|tbh].
  casual: Sheeping {t} for now, [easy|no shame].
back_dead: |
  I [still|do] believe {t}.
  {t} was the real seer, [I'm sure of it|as I see it|more's the pity].
  [Dead or not|Even now|Gone or not], I'm with {t}.
  joker: I believe {t}, may the crystal ball rest in pieces.
back_dead_anew: |
  Looking back, I believe {t}.
  {t} was the real seer, as I see it now.
  With hindsight, I side with {t}.
trust: |
  brief: {t} feels trustworthy.
  brief: I can vouch for {t}.
  brief: I trust {t}.
  brief: {t} seems genuine to me.
  brief: {t} sounds sincere.
  brief: I don't suspect {t}.
  brief: No problem with {t}.
  brief: {t} looks solid.
  I trust {t} [for now|so far|more than most].
  {t} seems [good to me|sincere enough|fine so far].
  I have a good feeling about {t}.
  I'll vouch for {t} [today|this round].
  analyst: {t} looks trustworthy [by my estimate|on current evidence].
  analyst: [Provisionally|For working purposes], I trust {t}.
  blunt: {t} seems fine. [Move on|Leave it].
  warm: I [really do|honestly] trust {t}.
  warm: {t} seems genuine, [bless them|and I'm glad of it].
  joker: I trust {t}, [against my nature|which is how horror films start].
  timid: {t} seems fine... [I hope|to me, anyway].
  casual: {t} feels town [imo|to me rn].
trust_two: |
  I trust {t} and {u} [for now|so far].
  {t} and {u} seem [fine to me|sincere enough].
suspect: |
  brief: I suspect {t}.
  brief: {t} seems shady.
  brief: I'm wary of {t}.
  brief: {t} feels off.
  brief: {t} sounds dodgy.
  brief: Keep an eye on {t}.
  I don't trust {t} [right now|one bit|today].
  {t} looks [suspicious to me|shady from here].
  I've got my eye on {t}.
  I have [doubts|real doubts] about {t}.
  I'm [getting wary|more and more suspicious] of {t}.
  analyst: I have [grounds|reason] to suspect {t}.
  analyst: {t} looks suspicious [by my count|on this evidence].
  blunt: {t} [is shady. Plain as day|smells off. Bet on it].
  blunt: Not buying {t}. [At all|Never did].
  warm: [It pains me, but|No hard feelings, but] I suspect {t}.
  warm: I'm a little worried about {t}, [truth be told|I must admit].
  joker: {t} smells fishy, [and we're miles from the sea|with notes of wet dog].
  joker: I suspect {t}. [My, what big teeth|My eyebrow is fully raised].
  timid: [Please don't be cross, but|I could be wrong, but] {t} seems a bit off.
  timid: I sort of suspect {t}... [sorry|a little].
  casual: {t} is [kinda sus ngl|mad sus rn].
  casual: [Kinda|Lowkey] sus of {t}.
suspect_two: |
  I [have doubts about|don't trust|am wary of] {t} and {u}.
  {t} and {u} look [the most suspicious|shady to me].
  analyst: My suspects are {t} and {u}, in that order.
  joker: I suspect {t} and {u}, what a double act.
  casual: {t} and {u} are sus tbh.
vote: |
  I'm voting {t} [today|this round|this time].
  My vote [goes to|is going on|lands on] {t}.
  {t} gets my vote [to go|today].
  [All things considered|As it stands|From what I've heard], I'll vote {t}.
  [I say we|I think we should|We ought to] vote {t}.
  [Right then|That settles it|Decision made], I vote {t}.
  analyst: [The sound play is clear|I see one sensible option]: we vote {t}.
  analyst: [On the balance of evidence|By the numbers], my vote goes to {t}.
  analyst: I [propose|recommend] we vote {t}.
  blunt: Vote {t}. [No debate|Today|Don't overthink it].
  blunt: {t} has to go. [Simple|Now].
  blunt: [Enough talking|Make up your minds], vote {t}.
  warm: [With a heavy heart|Nothing personal], I'm voting {t}.
  warm: Let's all vote {t}. [Together, please|I wish there were a nicer way].
  warm: I'll vote {t}, [and apologise over tea|and I hope we stay friends].
  joker: I'm voting {t}. [With love|It's been a pleasure|No refunds].
  joker: [And the award goes to|Envelope, please]... I vote {t}.
  joker: Let's vote {t}. [I'll bring snacks|The walk will be refreshing].
  timid: [Well, um,|Oh dear,] I'll vote {t}.
  timid: I'm voting {t}... [sorry, sorry|please don't hate me].
  timid: My vote is {t}, [I hope that's okay|fingers crossed].
  casual: Voting {t}, [it is what it is|no cap|ez].
  casual: [Yeah ok|Welp|Aight], I'm on {t}.
  casual: Let's yeet {t}, [tbh|why wait].
vote_again: |
  I'm still voting {t}.
  My vote stays on {t}.
  [Nothing I've heard changes it|I haven't changed my mind]: I vote {t}.
  blunt: Same answer. Vote {t}.
  timid: I'll keep my vote on {t}... sorry.
  joker: Like a broken record: I vote {t}.
vote_changed: |
  I'm [switching|moving my vote] to {t}.
  [On reflection|Change of plan], I'm voting {t}.
  analyst: I revise my position: my vote goes to {t}.
  blunt: Scratch that. Vote {t}.
  joker: Consistency is overrated. I vote {t}.
  timid: Wait, sorry... I'm changing my vote to {t}.
  casual: Nvm, swapping to {t}.
# A suspicion and a vote call at once.
condemn: |
  I [don't trust|suspect] {t}, [so I'm voting them|and they get my vote].
  {t} looks [the most suspicious|shady], so let's vote them out.
  {t} is my pick, [because I don't trust them|I suspect them most].
  I'm voting {t} today, [I have real doubts about them|I just don't trust them].
  analyst: {t} looks the most suspicious, [so I will vote them|therefore I vote them].
  analyst: I suspect {t} [above all|most], and my vote goes to them.
  blunt: {t} is shady. [Vote them out|Get them out].
  blunt: Don't trust {t}. Voting them.
  warm: [I'm sorry to say|It's no fun to say, but] I suspect {t}, and I'll vote them.
  joker: {t} smells fishy, so I'm voting them [with a flourish|and opening a window].
  joker: I suspect {t}, so let's vote them out [before the full moon|and get lunch].
  timid: {t} seems a bit off, so... [I'll vote them, sorry|I guess I'm voting them].
  casual: {t} is [sus af|hella sus], voting them.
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
  [When the ballot comes|Mark my words], vote {t}.
  Get {t} out, [whatever else you do|and don't wait].
  analyst: My recommendation: vote {t}.
  warm: Be brave, friends. Vote {t}.
  timid: Um, please vote {t}... for me.
  casual: Yeet {t} for me.
  [Do one thing for me|Take it from me|Finish the job]: vote {t}.
  Please vote {t}, [for my sake|all of you].
  blunt: Get {t} out.
  joker: In lieu of flowers, vote {t}.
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
  I [also suspect|have doubts about] {t}, but one at a time.
