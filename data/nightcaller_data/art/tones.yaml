# The tone in which a stage is announced, by its kind. One that is not listed is plain text.
stages:
  dusk: night
  night: night
  witch: night
  talk: day
  candidacy: day
  exile: vote
  sheriff: vote

# The public events that open a result, which is shown with a picture of the table.
results:
  dawn: dawn
  tally: vote
  shot: vote
  exploded: vote
  duel: vote
