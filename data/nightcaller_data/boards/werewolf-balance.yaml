# The log-odds that the village wins are the sum of these. They are rounded from a logistic regression on
# games between `rules` seats on random boards; the knight's, wolf kings' and usual role's are estimates.
base: -1.6
by_log_wolves: -1.2
by_log_lead: 0.8  # the lead is how many more good seats there are than wolves
under_sides: -1.3
roles:
  werewolf: 0
  villager: 0
  seer: 1.0
  witch: 1.4
  hunter: 0.4
  guard: 0.7
  idiot: 0
  knight: 1.0
  wolf_king: -0.4
  white_wolf_king: -0.4
usual_role: 0.5  # what a role that is not listed is worth to its side

# From here on a board is lopsided: one side wins about five games in six.
lopsided: 1.6
