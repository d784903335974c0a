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

# The public events that have a tone of their own, and no picture.
events:
  clue_order: day
  speaking_order: day
