# For a line that the seat did not understand. {n} is whoever spoke it.
not_understood: |
  [Sorry, I didn't follow that|I didn't quite get that], {n}. [Say it another way|Can you put it differently]?
  [You lost me there|Not sure what you mean], {n}. [Who is it about|What are you asking]?
  analyst: [I am not sure what you are asking|I may be misreading you], {n}. Could you be more specific?
  blunt: [Didn't get that|Missed that], {n}. Once more?
  warm: [Forgive me|Bear with me], {n}, I didn't catch your meaning. Once more?
  joker: That [sailed right over my head|broke my one brain cell], {n}. One more go?
  timid: [Um, sorry|Oh, sorry], {n}, I don't think I understood... could you say it again?
  casual: [Wait what|Huh], {n}? Didn't get that, say it again?
# For a question about the game that it has no answer to, or that must wait for the day.
cannot_say: |
  [Hard to say|I can't tell yet|I wish I knew], {n}.
ask_by_day: |
  [Let's take that up in the morning|Ask me again when it's day|That one's for the daytime], {n}.
# In place of a sentence that {who} has just said.
as_was_said: |
  [Same thinking as {who}|{who} just said why|What {who} said, basically].
