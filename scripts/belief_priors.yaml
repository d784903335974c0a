# Weights by judgement, in log odds. A name that ends in /good or /wolf says how much likelier a seat of
# that side is to do the thing to a wolf than to a good seat. Most others count for a seat being a wolf.

# A name after "ai:" is the same weight at a table of AI seats (see strategy/hearsay.py).

# The fit is drawn towards these, and towards 0 for a name that is not here. Evidence that the recorded
# games never show, such as anything about the sheriff, keeps its value.
start:
  holder_hidden_room: 1.0
  wolves_share_claim: -1.0
  claims:power: -1.0
  claims:wolf: 2.2
  claims:absent_role: 0.5
  surplus_villagers: -1.0
  powers_all_dead: -2.0
  powers_all_dead:none_left: -1.0
  villagers_all_dead: -1.0
  villagers_all_dead:none_left: -1.0

  timing:accused: 0.8
  timing:spared: 0.3

  changed_claim: 0.7
  changed_check: 1.0
  too_many_checks: 1.0
  broken_call: 0.4
  voted_cleared: 1.0

  # A true seer's every check must be right. Without these he would lose by each that he reports, and a bare
  # claim would beat him.
  reports:check_wolf: -0.7
  reports:check_good: -0.4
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

  # An AI seat always answers an impostor and keeps its badge plan, so these count as the rules alone would have it.
  ai:holder_hidden_room: 1.0
  ai:holder_hidden: -0.5
  ai:holder_hidden:power: -0.4
  ai:claims:power: -1.2
  ai:good_liar: -3.6
  ai:timing:accused: 0.8
  ai:timing:spared: 0.3
  ai:badge_clears/good: -3.2
  ai:badge_accuses/good: 3.0
  ai:badge_heir/good: -0.1
  ai:attacked:later: -2.8
  ai:died_alone:later: -2.8
  ai:died_alone:first: -1.0
  ai:died_together:later: -0.3
  ai:save/good: -1.0
  ai:save/wolf: 0.0
  ai:save_fits: -0.4
  ai:poison_fits: -0.4

# These are not fitted, because the recorded tables would mislead.
held:
  # Whether wolves attack their own on the first night is a fashion: in runs of 15 recorded games it goes
  # from 0 to 12. So a first victim, saved or not, is likelier to be good, but is not cleared.
  attacked:first: -1.2
  died_alone:first: -0.7
  died_together:first: 0.0
  protected_in_peace:first: -0.3
  save/good: -0.5
  save/wolf: 0.3
  poison/good: 0.5
  poison/wolf: 0.3
  guard/good: 0.0
  guard/wolf: 0.0
  # That a real seer's checks are right is counted with the claims, and must not count again.
  check_wolf/good: 0.0
  check_good/good: 0.0
  # The recorded wolves seldom give up a partner. If that were relied on, doing it would buy trust.
  check_wolf/wolf: -0.7
  # A false seer can choose his results, so none may earn him credit. A clear costs him nothing and makes no enemy.
  check_good/wolf: 0.0
  # With less, he gains by always clearing his partners, and with more, by never doing so.
  ai:check_good/wolf: 0.25
  ai:reports:check_good: -0.2
  ai:reports:check_wolf: -0.85
  # The recorded good players hardly ever claim falsely. Casual ones do, and a line can be misheard.
  good_liar: -3.0
  # To say "villager" rules out a hidden power, which counts against a seat. The recorded villagers say it so
  # much more than the wolves that it would clear a seat, but it costs a wolf nothing.
  claims:villager: -0.3
  ai:claims:villager: -0.25
  # Casual wolves seldom dare to claim seer, so a claim that nobody contests is worth more there.
  holder_hidden:seer: -1.7
  claims:seer: 0.0
  # A power that nobody claims is held by a seat that is dead or has kept quiet.
  unclaimed_room: 0.2
  ai:unclaimed_room: 0.9
  # Before the seer has come out, that would tell against whoever speaks first.
  unclaimed_room:seer: 0.0
  ai:unclaimed_room:seer: -0.8
  unclaimed_room:witch: 0.0
  unclaimed_room:power: 0.0
  # A witch whom nobody contests must stay credible, however often the league's wolves claim to be one.
  claims:witch: -1.0
  # A vote for a seat in no danger costs a wolf nothing, and the recorded wolves cast it for partners as readily.
  exile_vote:idle/good: 0.3
  exile_vote:idle/wolf: 0.0
  # Good AI seats mostly agree, and people do not. Without it, a wolf gains by staying out of every wrong exile.
  idle_vote: 0.0
  ai:idle_vote: 0.3
  # An AI seer always stands for sheriff. A casual one may not know to.
  timing:stayed_down: 0.8
  ai:timing:stayed_down: 1.8
  # Opinions keep a fifth of their weight among AI seats. Fitted to the league's wolves they would count for more,
  # but a wolf is free to choose them, so whatever clears a seat can be bought.
  ai:suspect/good: 0.05
  ai:suspect/wolf: -0.07
  ai:trust/good: -0.09
  ai:trust/wolf: 0.0
  ai:back/good: -0.08
  ai:back/wolf: 0.14
  ai:call/good: 0.08
  ai:call/wolf: -0.17
  ai:exile_vote/good: 0.11
  ai:exile_vote/wolf: -0.21
  ai:exile_vote:idle/good: 0.06
  ai:sheriff_vote/good: -0.03
  ai:sheriff_vote/wolf: 0.14
  # An abstention online is mostly somebody away from the keyboard.
  abstains: 0.0
