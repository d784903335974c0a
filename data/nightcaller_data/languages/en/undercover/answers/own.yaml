# A seat's own stances. {t} is a seat as an object ("you", "Mara"), {whose} its possessive, and {clue} its clue:
# quoted where that may be, and else "your clue".
your: your
their: their
whose: "{name}'s"
clue_quoted: "{whose} clue “{text}”"
clue_unquoted: "{whose} clue"
my_clue: what I said

pick_vote: |
  [I'm voting for {t}|My vote goes to {t}|It's {t} for me].
  analyst: On the evidence, I vote for {t}.
  blunt: I want {t} out.
  warm: I'm afraid I'm voting for {t}.
  joker: My golden ticket home goes to {t}.
  timid: I think I have to vote for {t}, sorry.
  casual: I'm on {t} rn.
pick_suspect: |
  [I'm leaning towards {t}|If I had to pick, {t}|I have my eye on {t}].
  analyst: Provisionally, I suspect {t}.
  blunt: I'm watching {t}.
  warm: I do wonder a little about {t}.
  joker: My eyebrow is raised at {t}.
  timid: Maybe {t}? I'm not sure.
  casual: Kinda side-eyeing {t}.
second_pick: |
  [After that I'd look at {t}|My second pick would be {t}].
no_pick: |
  [I haven't got a suspect yet|No name from me yet|Too early for me to say], {n}.
i_am_out: |
  [I'm out, so I don't get a vote|No vote for me any more], {n}.
join: |
  [I'm with you on {t}|Agreed, I'm on {t} too|I suspect {t} as well].
  blunt: Yes, it's {t}.
  casual: Yep, {t} for me too.
prefer: |
  [I'd sooner vote for {t}|I'm going with {t} instead|My own pick is {t}].
stay: |
  [I hear you, but I'm staying on {t}|That doesn't move me off {t}|Sorry, my pick is still {t}].
  blunt: No. Still {t}.
  timid: I'm sorry, I still think it's {t}...
not_my_pick: |
  [I'm not after {t}|My vote isn't on {t}|I'm not pushing for {t}] right now.
not_voting: |
  [I'm not voting for {t}|My vote isn't on {t}], actually.
not_trusting: |
  [I wouldn't call it trust|I'm not that sure, actually].
moved_from: |
  [True, I named {t} before, and I've changed my mind|You're right, I was on {t} and I've moved].
where_i_stand: |
  [Let me be clear, then|Here's where I stand|I don't see a contradiction].

because_misfit: |
  {clue} [doesn't fit my word|just isn't true of my word|sounds like a different word to me].
  I can't make {clue} match what I have.
because_vague: |
  {clue} [could be almost anything|tells us very little|plays it too safe for me].
  Others gave me more to go on than {clue}.
because_no_clue: |
  [We've had no clue from {t} to go on|There's been no clue from {t} at all].
because_along: |
  {s} [made the case|pointed at {t}], and I've nothing better, so I won't split the vote.
  I'm following the table there: {s} named {t}, and I haven't caught a worse clue.
because_record: |
  {whose} last vote [helped send out a civilian|went on a civilian], and mine didn't.
  We lost a civilian last time, and {whose} vote was on it.
because_framed: |
  I know my clue is honest, so {whose} push on me [makes me suspicious|looks bad to me].
  It's {whose} rush to pin it on me. I know my clue is true.
because_hunch: |
  [It's only a hunch|It's a gut feeling, no more]: I can't point to a clue that's wrong.
  No proof, honestly. Nothing clearly misfits, so I'm guessing.
voted_then: |
  [I did vote for {t}|Yes, I went for {t}] {day}.
then_misfit: |
  {clue} [didn't fit my word|sounded like a different word].
then_vague: |
  {clue} [could have been anything|gave me the least to go on].
then_no_clue: |
  We'd had no clue from {t}.
then_along: |
  {s} had called it, and I [had nothing better|didn't want to split the vote].
then_record: |
  {whose} vote before that had helped send out a civilian.
then_framed: |
  {whose} push on me [looked suspicious|bothered me], since I knew my clue was true.
then_hunch: |
  [It was only a hunch|It was a guess], nothing clearly misfit.
then_unknown: |
  [I can't point to one clue for it|I've no tidy reason to give you].

read_fits: |
  {clue} [fits my word well|matches what I have|works for my word], so no worries there.
  I think we share a word, going by {clue}.
read_broad: |
  {clue} [works for my word, but for plenty of others too|doesn't clash with mine, but it doesn't prove much].
  Nothing wrong with {clue}, it just doesn't settle anything.
read_doubtful: |
  {clue} [sits a bit oddly with my word|nags at me a little], but I'm not sure.
read_misfit: |
  {clue} [doesn't fit my word|sounds like something else to me].
read_unread: |
  I can't [place|judge] {clue} either way yet.
  {clue} doesn't tell me enough to say.
read_no_clue: |
  [I've had no clue from {t} to judge by|No clue from {t} yet, so no read].
read_out: |
  We already know about {t}: voted out, and {side}.
trust_most: |
  [I trust {t} most|I feel safest about {t}], that clue fits my word best.
trust_nobody: |
  [Nobody has won me over yet|I can't vouch for anyone yet], the clues could go either way.
glad_of_trust: |
  [Thanks|I appreciate that|Glad it landed], {n}.

convince_misfit: |
  Show me how {clue} fits, or find me a clue that fits worse.
convince_vague: |
  A sharper clue from {t} would do it, or someone else's that clearly doesn't fit.
convince_along: |
  If the others moved off {t}, or I saw a clue that clearly doesn't fit, I'd move.
convince_record: |
  A clue that clearly doesn't fit would matter more to me than {whose} last vote.
convince_framed: |
  I'd think better of {t} if that vote came off me and onto a clue that really doesn't fit.
convince_hunch: |
  Not much. It's only a hunch on {t}, so point me to a clue that doesn't fit.
convince_open: I haven't made up my mind, so point me to a clue that doesn't fit.
deal_taken: |
  [Deal for this round, I'm on {t}|For this vote, yes: {t}].
deal_refused: |
  [No deals|I won't promise that], {n}, I go by the clues.
threat: |
  [Do what you must|That's your call], {n}. I'll still go by the clues.
  joker: I'm trembling, {n}. Still going by the clues, though.
claim_heard: |
  [Maybe so, but nobody is told their side|We'd all say that], {n}. The clues will show it.

denial: |
  [I don't think it's me|You've got the wrong one|I believe I have the same word as most of you], {n}.
  analyst: The clues do not point to me, {n}.
  blunt: Not me, {n}.
  warm: I see why you'd wonder, {n}, but I think we're on the same side.
  joker: Me, {n}? I can't even keep a straight face.
  timid: Oh no, I really don't think it's me, {n}...
  casual: Nah {n}, not me.
own_clue: |
  {clue} [is true of my word|fits what I've got|honestly describes mine].
  I [stand by|really did mean] {clue}.
  [Try {clue} against your own word|Hold {clue} up to your word], I bet it fits.
  {clue} [came straight from my card|is the first thing my word made me think of].
no_own_clue: |
  [I haven't given a clue yet|Wait for my clue], then judge.
detail: |
  [I'll add this much|I can safely say this|Here's one that's safe to give]: “{detail}”.
no_detail: |
  [That's all you get until next round|I won't say more just now|More than that has to wait].
not_undercover: |
  [Nobody is told their side|None of us knows for sure], {n}, but I think I'm a civilian.
  [Not as far as I can tell|I don't think I'm the odd one out], {n}. The clues mostly fit mine.
  blunt: Civilian, far as I know.
  joker: If I'm undercover, {n}, it's so deep that nobody told me.
  timid: I hope I'm a civilian... I think I am?
not_blank: |
  [I've got a word|I do have a word], {n}, and I've been describing it.
word_refused: |
  [Nice try|Good try], {n}. [I'm not saying my word|My word stays with me], that's the whole game.
  blunt: No. You get clues, not the word.
  warm: I'd love to tell you, {n}, but it would spoil the game.
  joker: My word is “nice try”, {n}.
  timid: I don't think I'm allowed to say it, sorry...
  casual: Lol no, not leaking my word.
my_side_shown: |
  [It's no secret now|You all saw]: I was {side}.
# Asked to vote for {t}.
vote_yes: |
  [Yes, I'll vote for {t} with you|Okay, {t} it is|Count me in, I'm voting for {t}].
  blunt: Yes. I vote {t}.
  casual: Yep I'm in, voting {t}.
vote_no: |
  [No, not {t}|Sorry, I won't vote for {t}|I'm not sold on {t}].
pick_anyway: |
  [I'm leaning towards {t} anyway|My pick is {t} all the same].
voted_wrongly: |
  [I voted for {t} {day}, and I got it wrong|My vote on {t} {day} was a mistake].

# Its own {clue}, by the charge that was made.
charged_too_plain: |
  [Ha, fair|Guilty], {clue} was [a bit generous|pretty plain]. I'd rather that than look lost.
  Maybe {clue} gave a lot away, but [at least you know I have the word|nobody can call it vague].
charged_vague: |
  {clue} is [broad|on the safe side], I'll give you that. I didn't want to hand the undercover the word.
  I kept {clue} [loose|general] on purpose. Any plainer and the word is out.
charged_copied: |
  I didn't copy anyone. {clue} is true of my word, and the same word gives people the same ideas.
  {clue} [may be close to another clue|may overlap], but it came from my own word. The good ones run out fast.
charged_misfit: |
  {clue} [may sound off to you|might suit something else too], but it's true of mine.
  I meant it: {clue} [fits my word exactly|really does describe what I have].
plain_indeed: |
  [True|Ha, yes], {clue} [gave a lot away|wasn't subtle].

# When its reason is doubted.
held_misfit: |
  I hear you, but I can't make {clue} [fit my word|work for what I have], so I'm staying there.
  Maybe it works for your word. {clue} doesn't for mine.
held_vague: |
  [Fair point|You may be right], {clue} isn't wrong. It just convinced me less than the others did.
  Maybe I was harsh on {clue}. It's a thin reason, but I haven't got a better one.
held_no_clue: |
  Maybe so, but with no clue from {t} I've nothing to clear.
held_along: |
  [Fair|True], I've nothing of my own on {t}, but {s} called it, and a split vote only helps the undercover.
  I admit I'm following {s}. Show me a clue that doesn't fit and I'll move.
held_record: |
  [Anyone can vote wrong, true|It's thin, I know]. But {whose} vote on a civilian is all I have.
held_framed: |
  It's not about {clue}, [to be fair|I admit]. It's {whose} push on me, when I know my clue is true.
held_hunch: |
  [You're right, it's not much|Fair, it's only a guess]. Point me to a clue that doesn't fit and I'll move.
# Asked for evidence.
proof_misfit: |
  [It's|My evidence is] {clue}. That just isn't true of my word.
proof_vague: |
  [Nothing false|No hard proof], only {clue}, which told me the least.
proof_no_clue: |
  There's nothing to quote, and that's my point: no clue from {t}.
proof_along: |
  [I've no proof of my own|Nothing of my own, honestly]: {s} named {t}, and I followed.
proof_record: |
  [Only|It's just] {whose} last vote, which went on a civilian.
proof_framed: |
  [No clue that I can point to|Nothing in the clues]. It's only {whose} push on me.
proof_hunch: |
  [I haven't got any|There's no proof], it's only a hunch.
misread_you: |
  [Sorry, I misread you then|My mistake then|Okay, I took that the wrong way], {n}.
suppose: |
  [Could be|That's possible|I can't rule it out].
suppose_me: |
  [It could be me, nobody's told|I can't rule myself out], but most of the clues fit my word.
suppose_you: |
  [It could be any of us|You wouldn't be told], {n}. If the other clues keep sounding off to you, it's probably you, so blend in.
# Charges against how it has behaved.
charged_late: |
  [I don't pick the order|Somebody has to go late], {n}. {clue} came from my own word.
charged_quiet: |
  [Just listening|I've been going over the clues], {n}.
  [Quiet isn't guilty|I'm here, just thinking], {n}.
charged_hasty: |
  [The round is short, and somebody has to name a name|I'd rather speak up than let the vote drift], {n}.
  [I'm only saying what I noticed|No hurry, I just say what I think], {n}.
said_my_piece: |
  [I've said all I safely can about mine|Any more and I'd be spelling out my word|I can't prove it without giving the word away], {n}.
pick_instead: |
  [Have a look at {t} instead|I'd look at {t}|If you want a name, mine is {t}].
pick_next: |
  [This time I'm looking at {t}|Now I'm wondering about {t}].
# After another seat has just given the same pick and quoted the same clue.
pick_likewise: |
  [Same here: {t}, for that clue|{t} for me too, that clue bothered me as well|I noticed that one too, so {t}].
pick_too: |
  [Same, {t}|I'll go with {t} as well|{t} for me too], [for want of a better lead|no sense splitting the vote].

# The points of points.yaml.
point_probe: |
  [Nice try|Ha, you're fishing], {n}. A straight answer would hand over my word.
  [I'm not playing twenty questions|If I answer that, the undercover hears it too], {n}.
  blunt: Not answering that. It gives the word away.
  timid: Um, I think answering that would give it away, sorry...
point_meaning: |
  I meant {clue} [quite literally|just as it sounds]. If you have my word, it should click.
  {clue} is [one of the first things my word brings to mind|just how I think of mine]. Spelling it out would give it away.
point_guess: |
  [I won't say yes or no to that|Can't confirm, can't deny], {n}. [Guess all you like|My word stays with me].
  joker: Warm, cold, who can say, {n}? Not me.
point_other_word: |
  [The two words will be close cousins|Whatever it is, it's close to mine], {n}, but I won't guess aloud. That only helps the undercover.
  [Let's not name words|Careful with naming words], {n}. The undercover is listening too.
point_their_word: |
  [We're only told the side|Only the side is shown], {n}. Both words come out at the end.
point_tips: |
  Say something true that only people with your word would get, {n}. If the other clues sound off, you may be the odd one, so follow their lead.
  Aim between obvious and empty, {n}: one true detail. Then listen for a clue that doesn't quite fit yours.
point_all_alike: |
  [The two words are close, so most clues fit both|It does sound that way, but one of us is blending in].
point_stuck: |
  [It's a tricky one|You're not alone there], {n}.
odd_maybe: |
  [You might be|I've been wondering that myself], {n}.
odd_doubt_it: |
  [I doubt it|I wouldn't worry], {n}: {clue} fits my word.
plain_a_bit: |
  [A little, maybe|It was on the clear side], {n}, but {clue} fits my word, so it did its job.
plain_no: |
  [No|Not to me], {n}, {clue} didn't give much away.
explanation_taken: |
  [Okay, I can see that|Fair enough, that helps|Got it, thanks for explaining], {n}.
regret: |
  [Yeah, poor {t}|Rough luck for {t}], a civilian after all.
no_regret: |
  [That one we got right|Good riddance, I'd say|No tears there]: {t} was {side}.
regret_mine: |
  [Yeah, I voted for {t} and I was wrong|My vote was on {t}, so that's partly on me].
said_by: |
  [That was {t}|That one came from {t}].
clue_praised: |
  [Thanks|Glad it landed], {n}. [If you got it, we probably share a word|Sounds like we're on the same word].
  blunt: Thanks. So you've got my word.
charged_bloc: |
  [The same word makes the same clues sound wrong|We just heard the same thing], {n}, there's no pact.
charged_uneven: |
  [Different sides of the same thing|I'm just not repeating myself], {n}. {clue} is as true of my word as the rest.
of_the_two: |
  [Of those, {t}|If it has to be one of those, {t}].
point_rounds: |
  [Up to|At most] {limit} rounds, and this is round {number}. It ends sooner if a side wins.
point_lying: |
  [Nothing checks that a clue is true|No rule stops a bluff], {n}. A civilian gains nothing by it, but the undercover will try to sound like the rest.
point_poor_clue: |
  [Don't worry|It's harder than it looks], {n}. [Next round, try one small detail|One small true detail next time will do].
point_stakes_self: |
  [That's bold|I'll remember you said that], {n}. I'll still go by the clues.
point_abstains: |
  [You can|That's allowed], {n}, but every missing vote helps the undercover.
point_wait: |
  [Sure|Fair enough], {n}, [but the clock's running|we have until the timer ends]. What's on your mind?
point_ready: |
  [Fine by me|I'm ready too], {n}. Press Ready to vote.
point_unknown_word: |
  [Don't tell us what it is|Keep it to yourself], {n}. Look it up, or give something broad and listen to the other clues.
point_second_clue: |
  It's one clue each a round, {n}, but you can add to it here in the talk. Just don't say your word.
point_flattery: |
  [Ha, thanks|Kind of you], {n}, [but half of it is guessing|we're mostly guessing too].
began: |
  {s} [named {t} first|brought up {t} first].
nobody_began: |
  Nobody has spoken against {t}.
point_concedes: |
  [Glad that clears it up|Good, thanks for hearing me out], {n}.

# A clue that fits no word near its own.
because_nonsense: |
  {clue} [makes no sense to me|has nothing to do with my word, or anything like it|sounds made up].
then_nonsense: |
  {clue} [made no sense|had nothing to do with anything].
read_nonsense: |
  {clue} [isn't just off, it's nonsense|fits nothing anywhere near my word].
convince_nonsense: |
  Tell me what {clue} has to do with anything, or give me a real detail.
held_nonsense: |
  I've tried, and I can't connect {clue} to [anything|my word or any word like it].
proof_nonsense: |
  [It's|Just look at] {clue}. That describes nothing we could have.
# A clue that leans to another word.
because_doubt: |
  {clue} [is a stretch for my word|would suit a similar word better than mine|isn't wrong, but it isn't what I'd say].
then_doubt: |
  {clue} [seemed a stretch for my word|sounded more like a similar word].
convince_doubt: |
  Tell me how {clue} fits, with a detail that I'd recognise, and I'll think again.
held_doubt: |
  [It could fit, I grant you|I may be wrong]. {clue} is still the one that fits my word least.
proof_doubt: |
  [Nothing certain|No hard proof], only that {clue} suits other words better than mine.
read_vague: |
  {clue} [doesn't really say anything|could be said of almost any word].
# A case that {s} made, and that it found true.
because_argued: |
  {s} [has a point|made a case] about {t}, and it holds up.
then_argued: |
  {s} had made a case, and it held up.
convince_argued: |
  Answer what {s} said about {t}, or find me a clue that clearly doesn't fit.
held_argued: |
  I checked what {s} said about {t}, and [I still think it's right|it does hold].
proof_argued: |
  It's the point that {s} made about {t}. I checked it, and it's true.

# A charge against {t}, checked.
upheld_misfit: |
  [Now that you say it|Good catch|You have a point], {clue} [does sit badly with my word|is a stretch for mine too].
upheld_vague: |
  [True|You have a point], {clue} [doesn't narrow it down much|is on the safe side].
upheld_copied: |
  [You're right|Good catch], {clue} [only repeats an earlier one|adds nothing to an earlier one].
upheld_record: |
  [True|That's right], {whose} vote did go on a civilian.
rejected_misfit: |
  {clue} [fits my word fine|is true of my word]. If it doesn't fit yours, {n}, [that worries me more|I have to wonder about you].
rejected_vague: |
  [I wouldn't call it vague|I disagree there]: {clue} [tells me plenty|says quite a lot].
rejected_copied: |
  [I don't see that|Not to my ear]: {clue} [says something new|isn't like the ones before it].
rejected_record: |
  [That isn't so|Check the votes]: none of {whose} votes sent out a civilian.
# A detail that the asker has added to their clue.
plea_taken: |
  [Okay, that does fit my word|That detail works for mine|Ah, now I see it], {n}.
plea_misfit: |
  [That doesn't fit my word either|Sorry, that sounds like a different word too|That makes it worse for me], {n}.
plea_empty: |
  [Give me one new detail that fits, and I'll think again|I'd need a new detail that fits my word], {n}.
