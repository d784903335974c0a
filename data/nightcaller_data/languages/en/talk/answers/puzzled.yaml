# For a line that the seat did not understand. {n} is whoever spoke it.
not_understood: |
  [Sorry, I didn't follow that|I didn't quite get that], {n}. [Say it another way|Can you put it differently]?
  [You lost me there|Not sure what you mean], {n}. [Who is it about|What are you asking]?
  [I missed your point|That went past me], {n}. Try me again in fewer words?
  analyst: [I am not sure what you are asking|I may be misreading you], {n}. Could you be more specific?
  blunt: [Didn't get that|No idea what that means], {n}. Say it plainly.
  warm: [Forgive me|Bear with me], {n}, I didn't catch your meaning. Once more?
  joker: That [sailed right over my head|broke my one brain cell], {n}. Again, with smaller words?
  timid: [Um, sorry|Oh, sorry], {n}, I don't think I understood... could you say it again?
  casual: [Wait what|Huh], {n}? Didn't get that, say it again?
