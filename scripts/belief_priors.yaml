# Weights by judgement, in log odds. A name that ends in /good or /wolf says how much likelier a seat of
# that side is to do the thing to a wolf than to a good seat. Most others count for a seat being a wolf.

# The fit is drawn towards these, and towards 0 for a name that is not here. Evidence that the recorded
# games never show, such as anything about the sheriff, keeps its value.
start:
  good_liar: -3.0
  holder_hidden_room: 1.0
  unclaimed_room: 0.5
  wolves_share_claim: -1.5
  claims:power: -1.5
  claims:witch: -1.5
  claims:wolf: 2.0
  claims:absent_role: 0.5
  surplus_villagers: -1.0
  powers_all_dead: -2.0
  powers_all_dead:none_left: -1.0
  villagers_all_dead: -1.0
  villagers_all_dead:none_left: -1.0

  changed_claim: 0.7
  changed_check: 1.0
  too_many_checks: 1.0
  broken_call: 0.4
  voted_cleared: 1.0

  reports:check_wolf: -0.7
  reports:check_good: -0.5
  check_wolf/wolf: -1.0
  suspect/good: 0.3
  suspect/wolf: -0.4
  trust/good: -0.3
  trust/wolf: 0.3
  back/good: -0.4
  back/wolf: 0.6
  call/good: 0.3
  call/wolf: -0.5
  exile_vote/good: 0.3
  exile_vote/wolf: -0.9

  sheriff_vote/good: -0.2
  sheriff_vote/wolf: 0.7
  badge_clears/good: -2.5
  badge_accuses/good: 2.0
  badge_heir/good: -0.5
  badge_heir/wolf: 0.7

  argued/good: 1.1
  argued_bond/wolf: 1.0
  defended: -0.6
  false_ground: 0.8
  retracted: 0.25

  attacked:later: -2.5
  died_alone:later: -2.0
  only_wolves_died: -2.0
  died_protected: 1.0
  protected_in_peace:later: -1.0
  no_shot: 2.5
  no_shot:night: 1.0
  shoots/wolf: -2.0
  save_misfits: 1.0
  poison_misfits: 1.5
  guard_misfits: 0.5
  habit:save/good: 1.0
  habit:holder_hidden:seer: 1.0

# These are not fitted, because the recorded tables would mislead.
held:
  # At a casual table a victim is seldom a wolf. What the experts do instead is fitted under `habit:`.
  attacked:first: -1.5
  died_alone:first: -1.5
  died_together:first: -0.3
  protected_in_peace:first: -0.3
  save/good: -1.0
  save/wolf: 0.3
  poison/good: 0.3
  poison/wolf: 0.0
  guard/good: 0.0
  guard/wolf: 0.0
  # Left free these come to 3.1 and 1.8, but other tournaments' wolves may attack their own less often.
  habit:died_alone:first: 2.0
  habit:attacked:first: 1.2
  # Casual wolves seldom dare to claim seer, so a claim that nobody contests is worth more there.
  holder_hidden:seer: -1.4
  # An abstention online is mostly somebody away from the keyboard.
  abstains: 0.0
