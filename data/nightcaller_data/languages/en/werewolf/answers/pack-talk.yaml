# What a wolf tells a partner who asks.

# The attack, and why.
pack_victim: |
  I'd kill {t}.
  My pick is {t}.
  blunt: Kill {t}.
  joker: I've got {t} on the menu.
  timid: Maybe we kill {t}?
pack_rather: |
  I'd rather kill {t}, but I'll follow your pick.
pack_attacked: |
  We went for {t} tonight.
pack_no_victim: |
  As it stands we attack nobody.
pack_why_yours: |
  That's your call, and I'm following it.
pack_why_claimed: |
  {t} claimed {role}, and I believe it.
  {t} says {role}, and it looks real.
pack_why_power: |
  I think {t} is the {role}.
pack_why_seeker: |
  {t} seems to want to be voted out, which would end the game.
pack_why_blind: |
  No real reason, it's night one and we know nothing.
  It's a blind pick, nobody has shown anything yet.
pack_why_sheriff: |
  {t} has the badge.
pack_why_trusted: |
  The table trusts {t}, so we'd never win that vote.
pack_why_count: |
  No strong read, but of those left, losing {t} should hurt them most.
pack_made_up: |
  I made all that up, of course. I just picked what keeps us looking clean.

# The day.
pack_lie_low: |
  No fake claim is planned, we just blend in.
  Otherwise we pass for villagers.
pack_story_stands: |
  We keep up the {role} story.
pack_i_claim: |
  I'll claim {role}, you just act like a villager.
pack_you_claim: |
  You claim {role}, and I stay out of it.
pack_partner_claims: |
  {t} claims {role}, and we two pass for villagers.
pack_vote_too_early: |
  Too early to say. Let's hear them first, or name someone and I'll vote with you.
pack_no_vote_planned: |
  I have no vote in mind. Name someone.
pack_my_vote: |
  I'm voting {t}.
  My vote's going on {t}.
pack_why_agreed: |
  That's what you asked for.
pack_why_story: |
  I told them I checked {t} and found a wolf, so I have to act like it.
pack_why_sold: |
  The table had already turned, and a defence would have sunk me too.
  Sorry, it looked lost anyway. This way one of us stays clean.
pack_why_distance: |
  Just keeping some distance, so they don't tie us together.
pack_why_win: |
  One more of them voted out should win it for us.
pack_why_cover: |
  It's the vote a villager would make, so it keeps my cover.
  It's an easy vote to defend, and it isn't one of us.
pack_can_stop: |
  Tell me to back you and I will.
pack_never_did: |
  I haven't gone after {t} at all.
  Not me, I never pushed or voted {t}.
pack_only_cover: |
  Whatever I say out there is just cover.
pack_same_side: |
  Easy, we're on the same side. Tell me what you want and I'll do it.
  We're one pack, {n}. What do you need from me?
pack_settled: |
  Good, that's settled.
  Then we're set.
  joker: Great minds.
pack_what_instead: |
  Okay, what would you rather do?
  Fine by me. What's your plan?
pack_claim_off: |
  Okay, I won't count on your claim.
pack_greet: |
  Hey, partner.
  Hi {n}. Let's hunt.
  joker: Awoo. Quietly.
  timid: Oh, hi. I hope I don't give us away.
  blunt: Hey. To business.

# Who is who.
pack_members: |
  The pack is {seats}.
  It's {seats}, all fur and teeth.
pack_my_role: |
  I'm a real {role}, you know that.
pack_not_in_game: |
  There's no {role} in this game.
pack_holder_unknown: |
  No idea yet who the {role} is.
  I can't tell who the {role} is, nobody has slipped.
pack_holder_claimed: |
  {t}, who claimed {role} and isn't one of us.
pack_holder_guess: |
  I think {t} is the {role}.
pack_holder_dead: |
  I think the {role} was {t}, who's dead.
pack_was_dead: |
  {o} is out, so that's no worry of ours now.
pack_no_read: |
  Nobody has said a word yet, so I have no read.
pack_wolf_in_trouble: |
  The table is onto {t}, I'm afraid.
pack_pushable: |
  The table suspects {t}, so that's a vote we could win.
pack_table_trusts: |
  The table trusts {t} for now.
pack_table_unsure: |
  The table hasn't made up its mind about {t}.
pack_threat: |
  The biggest danger to us is {t}.
pack_go_ahead: |
  Go ahead, no hard feelings. Whatever wins it.
  Fine by me, do what you need to.
pack_your_say: |
  Say so if you want it another way.
  Unless you have a better idea.
pack_not_sure: |
  I'm not sure about that one. Ask me whom we kill, who claims or how we vote.
  Hard to say. If you have a plan, tell me and I'll play it.
pack_holder_too_early: |
  No way to tell who the {role} is before anyone has spoken. Watch who seems to know too much tomorrow.
  Could be any of them. The {role} tends to come out under pressure, so let's see the day first.
pack_side_open: |
  I'll side with whichever claim looks real, unless you tell me to back {t}.

# Advice.
pack_no_faker: |
  None of us is faking a power, so there's no result to make up.
pack_check_mine: |
  I pick my result when I speak, once I've seen how things stand. Want a red on somebody? Name the seat.
pack_check_theirs: |
  {t} picks the result on the day, by how things stand. Want a red on somebody? Name the seat.
pack_check_yours: |
  With that claim you need a result for each night. Clearing a good seat wins you a friend, and accusing one starts a fight.
pack_found_as_faker: |
  Stick to your claim and call the other one the fake. Never change a result.
pack_found_with_faker: |
  Say you're a villager, call the check a lie, and side with {t}. Then it's one claim against the other.
pack_found_alone: |
  Say you're a villager and call it a lie. If the vote still goes against you, claim a power to draw the real one out.
pack_keep_claim: |
  Stay with what you've claimed. A change of story is what gets us caught.
pack_be_villager: |
  Be a plain villager: pick a suspect, give a reason, and vote as you said. Don't defend us too hard.
pack_no_election: |
  There's no sheriff in this game.
pack_election_over: |
  The election is over, so that's settled.
pack_do_stand: |
  Run. Your claim looks fake if you don't want the badge.
pack_stay_down: |
  I'd stay out. Candidates can't vote, and your ballot could win it for {t}.
pack_may_stand: |
  Either is fine. Running gets you a speech, and staying out gets you a vote.
pack_bait_is_risky: |
  Attacking one of us might draw the antidote, but if it doesn't we're a wolf down. I wouldn't, but name the seat and I'll follow.
pack_bait_is_useless: |
  I doubt there's an antidote to draw, so we'd only lose a wolf.
pack_heads: |
  It's {wolves} of us against {others}.
pack_hunt_powers: |
  By my count, powers left: {powers}, villagers: {villagers}. Either group will do, and I'd go for the powers.
pack_hunt_villagers: |
  By my count, powers left: {powers}, villagers: {villagers}. The villagers are the shorter way.
pack_ahead: |
  I like our chances.
pack_level: |
  It could go either way.
pack_behind: |
  We're behind, so we need them to vote wrong.
pack_no_night_yet: |
  We'll only see how the night went at dawn.
pack_attacked_nobody: |
  We attacked nobody.
pack_got: |
  We went for {t}, and it worked.
pack_missed: |
  We went for {t}, so somebody must have stepped in.
pack_not_ours: |
  What happened to {t} wasn't our doing.
pack_no_potions: |
  There are no potions in this game.
pack_antidote_left: |
  No victim of ours has been saved, so the antidote should still be there.
pack_antidote_gone: |
  A victim of ours survived, so the antidote is gone.
pack_antidote_unsure: |
  A victim of ours survived, but that could be the antidote or the guard.
pack_poison_left: |
  I've seen no sign of the poison yet, so don't look too guilty.
pack_poison_gone: |
  Somebody died whom we didn't attack, so the poison is probably spent.
