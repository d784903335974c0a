# Answers about the roles that only some boards have. The same lines serve a true claim and a false one.
myself: |
  myself
themselves: |
  themselves
told_inspect: |
  {s} reported {t} as {role}
told_grave_werewolf: |
  {s} reported the grave of {t} as a wolf's
told_grave_good: |
  {s} reported the grave of {t} as good
told_dream: |
  {s} reported putting {t} to sleep {night}
told_hunt: |
  {s} reported hunting {t}
told_fire: |
  {s} reported shooting {t}
told_mark: |
  {s} reported marking {t} {night}
told_silence: |
  {s} reported silencing {t} {night}
told_swap: |
  {s} reported swapping {t} {night}
told_link: |
  {s} reported linking {t}
told_mason: |
  {s} named {t} among the masons
told_lover: |
  {s} claimed to be in love with {t}
told_model: |
  {s} named {t} as their model
told_enchanted: |
  {s} listed {t} as enchanted
report_untold: |
  Only the {role} knows, and we've had no report.
  That would have to come from the {role}, and nothing has so far.
lovers_untold: |
  Only Cupid and the lovers know, and nobody has said.
  Nobody has named them. Watch for two who never vote for each other.
enchanted_untold: |
  Nobody has said so far. The enchanted are told who they are, so they should speak up.
nobody_silenced: |
  Nobody was silenced {day}.
was_silenced: |
  The silence fell on {t} {day}: no talking, but the vote still counts.
died_of_grief: |
  {t} died of grief for {o}, so those were the lovers.
died_of_charm: |
  {t} had been charmed by {o}, and went the same way.
fate_grief: |
  {s} died of grief {day}
fate_charm: |
  {s} died of a charm {day}
growl_untold: |
  We hear whether the bear growls at dawn, and that news isn't out yet.
growl_heard: |
  The bear growled {day}, which means that one of its two nearest living neighbours looks a wolf.
growl_unheard: |
  There was no growl {day}: either both of the bear's neighbours look good, or the bear is dead.
growl_points_at: |
  If the claim from {t} is true, the growl points at one of {seats}.
growl_clears: |
  If the claim from {t} is true, the quiet speaks for {seats}.
growl_points_at_mine: |
  That came from me, so look at {seats}.
growl_clears_mine: |
  I'm the bear and I'm here, so that speaks for {seats}.
growl_unplaced: |
  Nobody alive has claimed bear, so we can't place it yet.
vote_is_doubled: |
  The mayor's card was shown by {t}, and that vote counts twice.
vote_was_marked: |
  The crow's mark put one more vote on {t} {day}.
vote_of_sheriff: |
  The badge, with {t}, is worth one and a half.
no_extra_vote: |
  I've seen no extra vote so far.
wolves_may_grow: |
  A villager can turn on this board, so there may be more than we started with.
cause_other_saves: |
  On this board it could also be down to the {roles}.
cause_other_deaths: |
  We aren't told how. Besides the wolves' attack, a death here can come from the {roles}.
cause_either_killer: |
  Either the wolves or the serial killer got {t}. We aren't told which.
no_inspect: |
  I have no card to report.
no_grave: |
  I have no grave result yet. I get one on the night after an exile.
no_dream: |
  I have no sleeper to report from last night.
no_hunt: |
  I have no hunt to report. A miss would kill me, so I pick my moment.
no_fire: |
  I have no shot to report. Hitting a good player would kill me too.
no_mark: |
  I have no mark to report from last night.
no_silence: |
  I have nothing to report from last night.
no_swap: |
  I have no swap to report from last night. Each seat can be swapped only once, so I save them.
no_link: |
  I'm not naming the lovers: it would hand the wolves two lives for one.
no_mason: |
  I'm not naming the others yet. Each one I name becomes a target.
no_model: |
  I'd rather keep my model to myself.
no_lover: |
  I wouldn't say either way: a known lover is two kills for the price of one.
  Nobody should answer that. Each no helps the wolves to find the couple.
no_enchanted: |
  I have no names to add to the enchanted.
why_swap: |
  So that whatever was aimed at {t} would land on {o}, whom I trusted less.
why_link: |
  No deep reason. It was night one and nobody had spoken.
why_model: |
  No deep reason. It was night one and nobody had spoken.
why_mason: |
  That's no choice of mine: we were shown each other at the deal.
why_grave: |
  I don't choose. I'm told about whoever was exiled.
why_lover: |
  That was Cupid's choice, not mine.
why_enchanted: |
  That was the piper's choice, not mine.
why_blind: |
  I picked {t} blind, with nothing to go on yet.
why_shelter: |
  To keep {t} safe: a sleeper can't be attacked.
why_doubtful: |
  I had no hard fact, but {t} sat worst with me that night.
why_suspected: |
  I went for {t} because {why}.
no_choice_tonight: |
  There's no such choice to make tonight.
plan_is_secret: |
  I won't say beforehand, or the wolves will plan around it.
plan_is_theirs: |
  I haven't claimed that power, and whoever has it shouldn't say.
plan_is_open: |
  I'll decide after the vote. Nobody else stands out enough yet.
may_aim: |
  If I use it, it'll probably be on {t}, because {why}.
will_weigh_it: |
  I'll weigh it tonight, but I promise nothing aloud.
idea_is_good: |
  I wouldn't argue with {t} as the target: {why}.
idea_is_bad: |
  I wouldn't pick {t}: {why}.
idea_is_early: |
  I'm not sure enough of {t} for that.
not_that_one: |
  No, I'm not {a_role}.
  No. Not that {a_role} would say yes.
  joker: No, but I'm flattered.
holder_may_be: |
  For the {role}, I'd look at {t}, though it's only a guess.
  It could well be {t}. That's a guess from the record, no more.
holder_no_sign: |
  It's possible, but I see no more sign of it in {t} than in anyone else.
holder_unknown: |
  I can't tell yet who the {role} is.
  Nothing on record points to the {role} so far.
tip_be_exiled: |
  Be wary of anyone who seems to want your vote.
tip_outlive_all: |
  The wolves can't kill that one, so it's down to us.
tip_enchant_all: |
  It has to be somebody who isn't enchanted.
claims_to_seek_exile: |
  A real {role} would never say so, and a wolf would love us to be scared of voting. I'll go by what you do.
  If that's true, voting you hands you the game. It's also a fine cover for a wolf.
claims_an_excuse: |
  That would explain a wolf result on you, which is just why a wolf would say it. The earlier it's said, the more I believe it.
claims_a_fellow: |
  Then another {role} can back you up when it matters. Until then it's only your word.
claims_with_fellows: |
  That's easy to test, so I'll take it for now.
claims_a_loose_side: |
  Noted, but {a_role} needn't end up on our side, so I'll keep watching your votes.
claims_what_can_be_shown: |
  Then show the card, and nobody can doubt you.
claim_is_shown: |
  We've all seen the card.
named_in_report: |
  You've named me there, and I won't confirm or deny it on the spot.
notes_swap: |
  Then whatever was aimed at {t} that night landed on {o}, and the other way round.
notes_link: |
  Then {t} and {o} stand or fall together.
notes_lover: |
  Then you and {t} stand or fall together. It doesn't tell me the side of either.
notes_mason: |
  I'll expect {seats} to bear you out.
notes_enchanted: |
  If that's true, it rules out {seats} as the piper.
notes_grave_werewolf: |
  Then we got it right with {t}.
notes_grave_good: |
  Then we got it wrong with {t}.
notes_dream: |
  Noted. A second dream running would kill {t}.
notes_hunt: |
  You're still alive, so by your account that makes a wolf of {t}.
notes_fire: |
  So your bullet was for {t}, noted.
notes_mark: |
  Then the tally should show one more vote on {t}.
notes_silence: |
  So you're why we don't hear from {t}. Noted.
notes_model: |
  Then you win with {t}, so I'll read you two together.
no_seer_yet_without_checks: |
  Nobody can check anyone in this game, so there's no such claim to believe.
convince_ballot_without_checks: |
  A good reason for that vote would, or a harder fact against someone other than {t}.
convince_explain_without_checks: |
  A claim from {t} that holds up would, or a harder fact against someone else.
pack_strangers: |
  The {roles} is on our side too, but we aren't told who that is.
pack_i_turned: |
  I was dealt the {role}, and I've turned. I'm with you now.
pack_own_business: |
  I'd keep that to myself even in here, either way.
no_third_side: |
  No, it's just the village against the wolves in this game.
rule_victory role=jester: |
  The jester wins alone, at once, by being voted out.
rule_victory role=serial_killer: |
  The serial killer wins alone with at most one other left, and nobody else can win while he lives.
rule_victory role=piper: |
  The piper wins alone once everyone else alive is enchanted.
rule_victory role=cupid: |
  If the lovers are on different sides, they and Cupid win only as the last ones alive.
rule_lovers role=cupid: |
  Lovers know who the other is, but not their role, and if one dies so does the other. On the same side, they win with that side. On different sides, they and Cupid win only as the last ones alive.
no_lovers: |
  There are no lovers in this game. They come with Cupid, die together, and if their sides differ must outlive everyone else.
card_is_elsewhere: |
  You can't be: we've all seen that card, and it was with {t}.
lovers_agree: |
  By all that has been said, the lovers are {seats}.
notes_link_over: |
  That fits: {t} and {o} went together.
notes_link_false: |
  But lovers die together, and {t} and {o} didn't.
notes_inspect: |
  So your card for {t} is {role}, noted.
asks_for_votes: |
  Asking for votes, with {a_role} on the board? That makes me think twice.
  That's just what {a_role} would say. Or a wolf who wants us to think so.
  joker: Nice try. Are those bells on your hat?
enchanted_told: |
  Named as enchanted so far: {seats}.
enchanted_not: |
  That leaves {seats}.
notes_dream_over: |
  A dream keeps off the attack, so the wolves are not why we lost {t}.
holder_is_in: |
  Yes, the {role} is with us: we've seen that card with {t}.
holder_is_out: |
  The {role} is out: we saw that card with {t}.
holder_must_be_in: |
  The {role} has to be still in: nobody who's gone can have had that card.
holder_may_be_out: |
  We can't know. The {role} may be among us, or may have been among {seats}.
has_not_claimed_it: |
  I've heard no {role} claim from {t}.
nothing_of_that_night: |
  I have nothing to add about that night.
