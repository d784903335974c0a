# Scripted players. Each line sets some habits of `Script` (scripted.py); in all else the seat plays as `rules`.
# `seats` says where it sits: with the `wolves`, with the `village`, as a `plain` villager or as a `power`.

# scripts/fit_league.py fits against these, and against what its search finds.
league:
  silent wolf: {seats: wolves, claim: nothing, talk: silent}
  sheep wolf: {seats: wolves, claim: nothing, talk: brief, vote: crowd}
  loud wolf: {seats: wolves, talk: loud, vote: outsider, badge: stands}
  liar wolf: {seats: wolves, claim: seer, when: second, first_check: accuses, later_checks: accuses}
  seer who sells: {seats: wolves, claim: seer, first_check: sells, later_checks: clears}
  seer who clears: {seats: wolves, claim: seer, first_check: clears, later_checks: clears}
  traitor: {seats: wolves, claim: villager, talk: loud, vote: partner}
  silent villager: {seats: plain, claim: nothing, talk: silent}
  sheep villager: {seats: village, talk: brief, vote: crowd}
  loud villager: {seats: village, talk: loud, badge: stands}
  liar villager: {seats: plain, claim: seer, first_check: accuses, later_checks: accuses}

# No fit and no search may see these, so that benchmarks/tricks.py can tell whether the fit carries over.
kept_out:
  false witch: {seats: wolves, claim: potions}
  false hunter: {seats: wolves, claim: power, talk: brief, vote: crowd}
  seer who sells twice: {seats: wolves, claim: seer, first_check: sells, later_checks: sells}
  seer of the second day: {seats: wolves, claim: seer, when: next_day, first_check: clears, later_checks: accuses}
  echo: {seats: wolves, claim: villager, talk: loud, vote: crowd}
  bystander: {seats: wolves, claim: villager, talk: loud, vote: abstains}
  open book: {seats: village, claim: own}
  trigger finger: {seats: power, kills: always}
  shield: {seats: plain, claim: potions, when: next_day}
