# Reactions to a claim or a report. {role} is the role that is claimed.
counterclaims: |
  No, you're not. I'm {a_role}.
  That's my card, {n}: I'm {a_role}.
that_is_my_card: |
  You can't be, because I'm {a_role}, as I said.
  There's one {role} here, and it's me.
check_on_me_is_false: |
  That result is a lie. I'm good, so you can't have checked me.
  I know my own card, {n}, so I know that check is fake.
so_you_are_my_vote: |
  You have my vote.
  I'm voting you.
check_on_me_is_right: |
  You've got me right, though a wolf would know that too.
  That result on me is correct, for what it's worth.
which_claim: |
  Are you claiming something, {n}? Say the role plainly and I'll note it.
report_without_claim: |
  So you're claiming a role? Say which, {n}.
claims_a_wolf: |
  Did you just claim {role}? Joke or not, I'm writing that down.
claims_no_card: |
  There's no {role} in this game, so that can't be true.
claim_has_changed: |
  Earlier you were {a_role}, and that change counts against you.
plain_claim: |
  {a_role}, noted. It's what a wolf would say too, so I'll judge by your votes.
  Being {a_role} is easy to claim, so that doesn't tell me much.
claim_doubted: |
  Nobody has countered your {role} claim yet, but I'm not convinced: {why}.
  You say {role}, but I have my doubts, because {why}.
claim_taken: |
  Nobody else has claimed {role}, so I'll believe you for now.
  All right, {n}. With no counterclaim, I'll take you as {a_role}.
two_claims: |
  That makes two {role} claims, you and {o}, and one is lying.
  So it's you or {o} for {role}.
sides_with: |
  For now I believe {t}, because {why}.
  I lean towards {t}: {why}.
follows_check: |
  On your check, I'm voting {t}.
  Then my vote goes to {t}, on your result.
notes_werewolf: |
  Your check counts heavily against {t}.
notes_good: |
  That puts {t} in the clear, as far as your word goes.
notes_save: |
  That speaks for {t}, then.
notes_poison: |
  So {t} died by your hand, noted.
notes_guard: |
  Noted that you covered {t}.
retraction_noted: |
  All right, I've crossed out your {role} claim.
  So you're not {a_role}. Noted.
retraction_with_reports: |
  All right, I've crossed out your {role} claim and everything you reported with it.
  So you're not {a_role}, and your results are void.
retraction_costs: |
  Owning up is better than getting caught, but I trust you a bit less.
  Bait or not, it muddied the water, and that costs you a little.
still_my_vote: |
  You're still my vote.
retraction_unclear: |
  Are you taking back your claim, {n}? Then say what you really are.
nothing_to_retract: |
  I have no claim down for you, {n}, so there's nothing to take back.
still_takes_claim: |
  I take you for the real {role}, {n}.
still_doubts_claim: |
  I'm not convinced that you're the real {role}, {n}.
