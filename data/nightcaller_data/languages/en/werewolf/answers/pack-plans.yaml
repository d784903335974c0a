# A wolf's answers to a partner's plans.

# Yes. {t} is the seat that the plan is about, and {o} another.
pack_yes: |
  [OK|Alright|Sure].
  [Deal|Got it|Works for me].
  blunt: Fine.
  warm: Of course, {n}.
  joker: Deliciously evil.
  timid: Oh, okay.
  casual: Bet.
  analyst: Makes sense.
pack_noted: |
  [Noted|Fair enough|Got it].
  Okay, I'll keep that in mind.
pack_attack: |
  We kill {t} tonight.
  [It's|Make it] {t} tonight, then.
  I'm with you on {t}.
pack_attack_own: |
  We attack {t} tonight. Risky, but a save would look great.
pack_attack_next: |
  We kill {t} next night.
  Next night we go for {t}.
pack_attack_pick_too: |
  My pick is already in, so pick {t} yourself: we get asked again and I'll switch.
pack_spare: |
  I'll leave {t} alone.
  No attack on {t} from me.
pack_spare_instead: |
  I'll leave {t} alone and go for {o}.
  Not {t}, then. I'd take {o} instead.
pack_spare_pick_another: |
  But our pick on {t} is already in, so you have to pick someone else, say {o}. Then we get asked again and I'll follow you.
pack_spare_too_late: |
  It's too late for tonight, we're locked in on {t}. After that I won't touch {t}.
pack_own_claim: |
  You claim {role}, and I won't.
  The {role} claim is yours, I'll stay out of it.
  You be the {role}, I won't claim it.
pack_own_claim_second: |
  I've already claimed {role}, though. If you claim it too, I'll back down to villager.
pack_claim: |
  I'll claim {role}.
  Leave the {role} claim to me.
  I'll be the {role}, play along.
pack_claim_stands: |
  I've claimed {role} already, and I'm sticking to it.
pack_no_claim: |
  I won't claim {role}.
  No {role} claim from me.
pack_no_claim_at_all: |
  I won't claim any power.
  No fake claim from me, I'm just a villager.
pack_hide: |
  I'll lie low and play a plain villager.
  Head down, no fancy claims from me.
pack_back: |
  I'll back {t} at the table.
  I'll take sides with {t} out there.
  I'll stand up for {t}.
pack_back_after_all: |
  I'll get off you and back you from here.
pack_sell: |
  I'll turn on {t} and vote that way. Nothing personal.
  I'll bus {t}, vote and all.
pack_vote: |
  I'm voting {t} today.
  My vote goes on {t}.
pack_vote_and_report: |
  I'll report {t} as a wolf, and vote there.
pack_vote_with_report: |
  I'll vote {t}, and {o} can set it up with a red check.
pack_vote_tomorrow: |
  I'll vote {t} in the coming vote.
  Next vote, I'm on {t}.
pack_no_vote: |
  I won't vote {t}.
  My vote stays off {t}.
pack_explode: |
  I'll blow up as soon as I can. Win it for me.
  I'll explode at the first chance.
pack_no_explode: |
  I won't explode.
  No exploding, I'll talk my way out.

# No, with the reason and what it does instead.
pack_partner_cannot: |
  Don't count on {t} for that, it would clash with what's been claimed.
pack_is_dead: |
  {o} is already dead, so that changes nothing. Did you mean someone else?
  {o} is out already. I'll carry on as I was, unless you meant someone else.
pack_nobody_else: |
  There's nobody else we can attack, so it has to be {t}.
pack_attack_too_late: |
  Too late, tonight is locked in on {o}. Tell me again for the next night.
pack_mercy: |
  I don't kill a person on the first night, that's the house rule. I'm going for {o}.
pack_no_such_role: |
  There's no {role} in this game, nobody would buy it. Pick another role, or I play as I was.
pack_no_seer: |
  Claim what? Nobody checks anyone in this game. Name a role, or I play as I was.
pack_has_claimed: |
  Can't, I've already claimed {role}. Changing my story would hang me, so I'm sticking to it.
pack_claim_taken: |
  One of us has claimed {role} already, and two would hang each other. I'm staying out of it.
pack_role_shown: |
  The real {role} has been shown, so nobody would buy it. I'll stay a villager.
pack_found_wolf: |
  Can't, I've told them I checked {t} and found a wolf. I have to keep pushing that.
pack_cleared: |
  Can't, I've publicly cleared {t}. That vote would blow my claim, so I'm voting elsewhere.
pack_found_other: |
  Can't, I've called {o} a wolf by my check. I have to vote {o} or my claim is dead.
pack_cannot_be_exiled: |
  A vote can't put {t} out any more, so I'll vote elsewhere.
pack_not_in_runoff: |
  I can't vote {t} in this runoff. I'll pick from those who are tied.
pack_has_voted: |
  Too late for this ballot, my vote is already in.
pack_wants_exile: |
  No, I think {t} wants to be voted out, and that would lose us the game. I'll vote elsewhere.
pack_cannot_explode: |
  I can't, the rules of this game don't let me explode. I'll talk my way through.
pack_last_wolf: |
  I'm the last wolf, exploding would lose us the game. I'm staying in.
pack_can_win: |
  No, that throws away the win. If we all vote {o} today we should have it, so that's my vote.
pack_whom: |
  Who do you mean? Give me a name.
  Which one? Name them and I'm in.
pack_name_one: |
  Give me a name and I'll go with it.
