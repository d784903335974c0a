# What a seat asks of its own accord. {n} is asked, and {o} is asked about. None may be heard as a stance.
question_broken_call: |
  {n}, you named {o} {day} and your ballot went elsewhere. What happened?
  {n}, why didn't your ballot {day} match what you said about {o}?
question_turn: |
  {n}, you were on {o}'s side a moment ago. What changed?
  {n}, what made you turn on {o}?
question_call: |
  {n}, why {o}?
  {n}, what have you got on {o}?
question_ballot: |
  {n}, why did your ballot {day} go to {o}?
  {n}, most of us went another way {day}. Why {o}?
question_ballot_me: |
  {n}, why did your ballot {day} go to me?
question_defence: |
  {n}, it's going against you. What do you say for yourself?
  {n}, what's your defence?
question_seer: |
  {n}, which of the two claims do you believe?
  {n}, whose side are you on in this contest?
question_suspects: |
  {n}, who do you suspect?
  {n}, what's your read so far?
  blunt: {n}, give us a name.
  warm: {n}, I'd love to hear from you, what do you think?
  casual: {n}, wdyt?
question_vote: |
  {n}, where's your vote going?
  {n}, have you decided on your vote?
question_next_check: |
  {n}, who's your next check?
  {n}, who are you checking tonight?
  Where are you looking tonight, {n}?
question_again: |
  {n}, I'd still like your answer when you have a moment.
  No rush, {n}, but my question stands.
  blunt: Still waiting, {n}.
