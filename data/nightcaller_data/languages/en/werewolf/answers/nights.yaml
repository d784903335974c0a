# A seat's role and its nights. The same lines serve a true claim and a false one.
i_am: |
  I'm {a_role}.
  My card? I'm {a_role}.
i_am_still: |
  I'm {a_role}, as I said.
  I've claimed already: I'm {a_role}.
i_found_werewolf: |
  I checked {t}: wolf.
i_found_good: |
  I checked {t}: good.
i_save: |
  I saved {t}.
i_save_self: |
  I saved myself.
i_poison: |
  I poisoned {t}.
i_poison_self: |
  I poisoned myself.
i_guard: |
  I guarded {t}.
i_guard_self: |
  I guarded myself.
i_blocked: |
  I was blocked last night.
no_claim: |
  I'm not claiming yet: it would only help the wolves aim.
  I'm on the village's side, and I'll keep the card to myself for now.
  blunt: Not telling. The wolves are listening.
not_that_role: |
  No, I'm not {a_role}.
role_not_dealt: |
  There's no {role} in this game.
no_counterclaim: |
  No counterclaim from me. So far {seats} claimed {role}.
nobody_claims: |
  Nobody has claimed {role} yet, and I won't say whether it's me: the wolves would love to know.
nobody_claims_nor_i: |
  Not me, and nobody has claimed {role} yet.
my_side: |
  I'm siding with {t}.
not_a_wolf: |
  No, I'm not a wolf.
  No. I'm on the village's side.
  joker: No, I'm just naturally hairy.
  casual: Nah, not a wolf.
  timid: No, really, I'm not...
i_am_good: |
  I'm good, and voting me out wastes a day.
  I'm not a wolf, and here's where I stand.
speaking_up: |
  Sure, here's where I am.
  I'm here, I was listening.
look_at: |
  I'd look at {t} instead, because {why}.
  I'd sooner vote {t}, because {why}.
nothing_to_report: |
  I have no night information to give you.
no_check: |
  I have no result to report.
no_save: |
  I haven't saved anyone.
no_poison: |
  I haven't poisoned anyone.
no_guard: |
  I haven't guarded anyone.
never_claimed: |
  I haven't claimed {role}, so I have nothing to report.
  I never said I was {a_role}.
they_found_werewolf: |
  {o} reported {t} as a wolf.
they_found_good: |
  {o} reported {t} as good.
they_save: |
  {o} reported saving {t}.
they_poison: |
  {o} reported poisoning {t}.
they_guard: |
  {o} reported guarding {t}.
ask_claimant: |
  That claim came from {t}.
nobody_has_yet: |
  Nobody has claimed it so far.
not_that_seat: |
  It wasn't {t}, it was {o}.
checked_blind: |
  I picked {t} blind: on the first night there's nothing to go on.
  No deep reason for {t}. It was night one and nobody had spoken.
checked_by_plan: |
  I checked {t} because that was the plan I gave you for the badge.
checked_in_doubt: |
  I checked {t} because I couldn't read {them}, so that result would teach me most.
checked_because: |
  I checked {t} because I wanted to be sure: {why}.
poisoned_because: |
  I poisoned {t} as my top suspect: {why}.
saved_because: |
  I saved {t} because the wolves' victim is usually good, and I didn't want to lose one.
saved_self_because: |
  The wolves came for me, so I saved myself.
guarded_because: |
  I guarded {t} because {they} looked like the wolves' likeliest target.
guarded_self_because: |
  I thought the wolves would come for me.
shot_because: |
  I shot {t} because {why}.
never_shot: |
  I haven't shot anyone.
will_shoot: |
  If I go, I'd take {t} with me, because {why}.
would_aim: |
  I haven't claimed that power, but I'd aim it at {t}, because {why}.
may_poison: |
  If I use it, it'll probably be on {t}, because {why}.
poison_is_gone: |
  My poison is already used.
guard_is_secret: |
  I won't say whom I'll guard, or the wolves will just go elsewhere.
would_guard: |
  I haven't claimed that power, but I'd cover {t}.
will_check: |
  Probably {t}: that's the result that would teach me most. The vote may change it.
  I'm leaning towards {t}, whom I can't read. I'll decide after the vote.
  As things stand, {t}: a result there would clear up the most.
will_check_by_plan: |
  Tonight I check {t}, as my badge plan says.
would_check: |
  I'm not claiming that, but I'd like to see {t} checked.
nobody_to_check: |
  There's nobody left whose check would tell us much.
plans_to_learn: |
  Because I can't place {seats} yet, so a result there teaches me most. It isn't an accusation.
  A check is best spent where I'm most in doubt, and that's {seats}.
plans_because: |
  I want a result on {t} because {why}.
why_i_live: |
  Ask the wolves. My guess is that they left me alive so that you'd ask exactly that.
  I can't know. Maybe they feared I'd be protected, or they hope you'll exile me for them.
claimed_by: |
  So far {seats} claimed {role}.
no_guessing_powers: |
  Nobody has claimed {role}, and guessing aloud would only help the wolves.
agrees_to_hide: |
  Agreed, a power should stay down until it's needed.
  Yes, no need to hand the wolves a target.
hears_the_plan: |
  Noted. Tell us how it went in the morning.
  All right, I'll hold you to that.
claimed_nothing_to_hide: |
  A villager has nothing to hide, and it narrows things down for you.
claimed_after_hiding: |
  An open {role} is the wolves' first target, so I held back while I could. It's a risk either way.
claimed_second: |
  The other claim simply came before I had the floor. Once it was out, I couldn't let it stand.
potion_held_back: |
  I only get one, and I was never sure enough of a seat to spend it.
took_it_back: |
  I did say {role}, and I've taken that back, so I have nothing to report.
only_holder_knows: |
  Only the {role} can tell us that.
guesses_at_shot: |
  Only {o} could say. I suppose {t} looked the likeliest wolf from there.
checker_should_claim: |
  I think the {role} should: results are no use to us unless we hear them. It does draw the wolves' fire.
power_should_wait: |
  I'd rather the {role} waited, unless it saves a good player. The wolves go for an open power.
