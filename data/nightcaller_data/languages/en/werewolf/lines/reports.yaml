# Reports of the powers that only some boards have. The blanks are those of statements.yaml.
protect: |
  I [protected|covered] {t} last night.
  Last night I protected {t}.
  warm: I protected {t}, and gladly.
  joker: I protected {t}, and the bill is in the post.
inspect: |
  I inspected {t}: {role}.
  I [inspected|looked at] {t}, and the card says {role}.
  I saw {t}'s card, and it's {role}.
  analyst: My inspection of {t} came back {role}.
  blunt: Inspected {t}, {role}.
  timid: Um, I inspected {t}, and the card was {role}.
  joker: I inspected {t}: {role}, and the spirits insist.
grave_werewolf: |
  I checked the grave of {t}: wolf.
  My grave result on {t} is wolf.
  {t}'s grave says wolf, so that vote was right.
  joker: I dug up {t}: wolf, fur and all.
  warm: Good news, I checked the grave of {t}: wolf.
grave_good: |
  I checked the grave of {t}: good.
  My grave result on {t} is good.
  {t}'s grave says good, so that vote was a miss.
  joker: I dug up {t}: good, and rather cross with us.
  timid: Sorry, I checked the grave of {t}: good.
dream: |
  I put {t} to sleep last night.
  {t} was my sleeper last night.
  Last night I sent {t} into a dream.
  joker: I put {t} to sleep, and not with a speech for once.
hunt: |
  I hunted {t} and [lived|I'm still here].
  I hunted {t}, and a miss would have killed me.
  blunt: Hunted {t}. Still standing.
  joker: I hunted {t}, and look who came to breakfast.
fire: |
  I [fired at|shot] {t} in the night.
  My bullet was for {t}.
  blunt: I fired at {t}. Deal with it.
  timid: I fired at {t}, and my hands are still shaking.
mark: |
  I [marked|put my mark on] {t} last night.
  The extra vote on {t} is mine.
  joker: I marked {t}. Caw.
silence: |
  I [silenced|muted] {t} last night.
  I'm the one who silenced {t}.
  timid: I silenced {t}, sorry about that.
  joker: I silenced {t}. Enjoy the peace.
swap_two: |
  I swapped {t} and {u} last night.
  Last night I swapped {t} with {u}.
  My swap last night was {t} and {u}.
  analyst: I swapped {t} and {u}, so read last night with that in mind.
  joker: I swapped {t} and {u}. Ta-da.
swap_self_and: |
  I swapped myself and {t} last night.
  Last night I traded places with {t}.
link_two: |
  I made {t} and {u} lovers.
  I [linked|paired] {t} and {u}.
  joker: I paired {t} and {u}, and nobody thanked me.
link_self_and: |
  I [linked|paired] myself with {t}.
mason: |
  {t} is my fellow mason.
  {t} is a mason with me.
  warm: {t} is my fellow mason, and I'll stand by that.
mason_two: |
  {t} and {u} are my fellow masons.
  {t} and {u} are masons with me.
lover: |
  {t} is my lover, so we go together.
  I'm in love with {t}, so one death would be two.
  warm: {t} is my lover, and I'd like to keep us both.
model: |
  I took {t} for my model.
  My model is {t}.
  joker: My model is {t}, for better or worse.
enchanted: |
  {t} [has been|is] enchanted.
  Enchanted last night: {t}.
enchanted_two: |
  {t} and {u} [have been|are] enchanted.
  Enchanted so far: {t} and {u}.
enchanted_self: |
  I've been enchanted.
  I got enchanted.
  joker: I got enchanted, and the tune is stuck in my head.
enchanted_self_and: |
  {t} and I [have been|are] enchanted.
  I got enchanted along with {t}.
