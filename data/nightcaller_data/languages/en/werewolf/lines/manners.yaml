# Company: none of these may be heard as a statement. {n} is the seat spoken to.
opener: |
  [Here is how I see it|A few thoughts|Right, then].
  analyst: [Let me be precise|Consider the record|A short summary].
  analyst: [I have been taking notes|Facts first].
  blunt: [Listen|Right|Short version].
  blunt: [I'll say this once|No speeches].
  warm: [Hello, everyone|Hi, friends|Thanks for your patience, all].
  warm: [Let's keep it kind|Lovely to be at this table].
  joker: [Ladies, gentlemen and livestock|Gather round, snacks].
  joker: [Another fine day in Murderville|I've consulted my sandwich].
  timid: [Um, hi|Sorry, just quickly|Oh, okay, here goes].
  timid: [I don't want to make a fuss|My hands are shaking a bit].
  casual: [Ok chat|Yo|Ok hear me out].
  casual: [Real quick|Hot take incoming].
closer: |
  [That's where I am|That's it from me|Over to the rest of you].
  analyst: [I will revise on new evidence|Corrections are welcome].
  analyst: [Draw your own conclusions|The ballots will tell us more].
  blunt: [That's all|Don't split it|Your move].
  warm: [We'll get there together|Take care, all|Thanks for listening].
  joker: [I'm here all week, hopefully|Tip your moderator|No further questions, your honour].
  timid: [That's all, sorry|I'll be quiet now|I hope that made sense].
  casual: [Just saying|Anyway|That's the post].
pass: |
  [Nothing solid from me yet|No firm read yet], I'm listening.
  I want to hear [more|the rest of you] before I commit.
  [Still making up my mind|Still weighing it up], carry on.
  I've nothing [new|useful] to add just now.
  [Too close to call|Hard to tell] from where I sit.
  analyst: [The evidence is too thin|There is too little data] for a conclusion.
  analyst: I reserve judgement until [there is more on the record|the ballots are in].
  blunt: [Got nothing. Next|Pass. Bring me something useful].
  warm: I'm happy [just listening|to let others speak] for now.
  warm: You all sound so nice, it makes this [very hard|no easier].
  joker: My investigation has so far uncovered [a biscuit|absolutely nothing].
  joker: I have a brilliant theory, [it just has no names in it yet|arriving any day now].
  timid: I don't really know yet... [sorry|it's all so fast].
  timid: I keep changing my mind, [someone else go|give me a moment].
  casual: [No clue rn tbh|Idk yet, just lurking].
  casual: [Brain empty|Zero reads], you guys go.
campaign: |
  I'm [running|standing] for sheriff.
  I'd like the badge, [and I'll use it well|so here's my pitch].
  analyst: I am standing because the badge needs a careful owner.
  blunt: Give me the badge.
  warm: I'd be honoured to look after the badge.
  joker: Elect me, the badge matches my eyes.
  timid: I can't believe I put my hand up for this.
  casual: Badge me pls.
sheriff_runoff: |
  [A tie, so one more try|It's level, so think again]: give me the badge.
  One more ballot, and [I still want that badge|the badge matters].
  blunt: Break the tie. My badge.
  joker: A recount, how thrilling.
runoff: |
  [Sending me out|Losing me] only helps the wolves.
  You've got the wrong person, [think it over|look again].
  analyst: Exiling me would waste a whole day.
  blunt: Not me. Don't waste the day.
  warm: I know it's a hard choice, but please keep me.
  joker: I'm far too charming to be exiled.
  timid: Oh no, please, not me.
  casual: Bruh, it's not me.
last_words: |
  [That's me done|So it ends here for me].
  [One last thing|A few words] before I go.
  analyst: A final entry for the record.
  blunt: I'm out, so listen.
  warm: No hard feelings, everyone.
  joker: [I'd like a tasteful statue|Dead, and in this outfit].
  timid: Oh... it's me, then.
  casual: [Rip me|Welp, I'm dead].
farewell: |
  [Good luck, all|The rest is up to you].
  [Watch the ballots|Think before you follow anyone].
  warm: I'll be cheering for you.
  joker: I shall haunt you all equally.
  casual: Gl team.
address: |
  [I hear you|Point taken|Noted], {n}.
  [Hear me out|A word with you], {n}.
accused: |
  You've got [me wrong|the wrong person], {n}.
  [It isn't me|Look somewhere else], {n}.
  analyst: The record does not support that, {n}.
  blunt: [Wrong|Back off], {n}.
  warm: I understand the worry, {n}, but it isn't me.
  joker: [I'm wounded|After all we've been through], {n}.
  timid: [That's not fair|I haven't done anything], {n}...
  casual: [Nah, that's a reach|Bro, no], {n}.
mourning: |
  [Sorry to lose|Rest in peace,] {o}.
  So {o} didn't make it through the night.
  analyst: The night cost us {o}.
  blunt: {o} is dead. Focus.
  warm: Poor {o}, I'll miss them.
  joker: A moment's silence for {o}, and that's plenty.
  timid: Oh no, poor {o}...
  casual: Rip {o}.
peaceful: |
  [Nobody died|No deaths overnight], I'll take that.
  analyst: A night without a death is worth noting.
  warm: Everyone's still here, how lovely.
  joker: We all woke up, how unusual.
  timid: Oh, nobody died, thank goodness.
  casual: No deaths, nice.
open_dispute: |
  {o} and {t} can't both have the same card.
  It all comes down to {o} versus {t}.
no_checks: |
  We haven't heard a single check yet.
  With no checks on the table, we're all guessing.
two_dead: |
  {o} and {u} in one night, that's a lot.
  We lost both {o} and {u} overnight.
exiled_wolf: |
  We got it right with {o} yesterday.
  Yesterday went well: {o}'s card says so.
exiled_good: |
  We got it wrong with {o} yesterday.
  {o}'s card hurts, we can't miss again.
breaks_word: |
  I know what I promised, but too much has changed.
  I gave my word earlier, and I have to go back on it.
