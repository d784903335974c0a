# At night, for anything but facts, rules and banter. {n} is whoever asked.
put_off: |
  It's night, {n}. I'll [answer that|get back to you] in the morning.
  [Not in the dark|Eyes closed for now], {n}. You'll get my answer at dawn.
  Hold that thought, {n}. I'll [take it up|answer] when we wake up.
  analyst: That belongs to the day, {n}. I will answer it at dawn.
  blunt: It's night, {n}. You'll get an answer in the morning.
  warm: I heard you, {n}, and I'll answer first thing in the morning.
  joker: Shh, {n}, I'm pretending to be asleep. You'll get your answer at dawn.
  timid: Um, I don't think we should talk at night, {n}... I'll answer in the morning.
  casual: It's night lol, I'll get back to you in the morning {n}.
# For a line to {who}, who is out of the game.
absent: |
  {who} is out, {n}, [and can't answer you|so you won't get an answer].
  {who} can't answer any more, {n}. [They're out|They're out of the game].
  Too late to talk to {who}, {n}. They're out.
  analyst: {who} is out of the game, {n}. What they said before is all we have.
  blunt: {who} is out, {n}. Ask someone who's still here.
  warm: I wish {who} could answer you, {n}, but they're out.
  joker: {who} is out, {n}. Unless you brought a ouija board, try one of us.
  timid: Um, {n}... {who} is out and can't answer.
  casual: {who} is out {n}, they can't talk.
is_silenced: |
  {who} has been silenced, {n}, and [can't answer today|can only vote today].
