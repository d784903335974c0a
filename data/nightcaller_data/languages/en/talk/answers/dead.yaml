# The room of the dead, in either game. No line here may hint at a role or a word.

# Unasked.
dead_welcome: |
  Welcome to the afterlife, {n}. Pull up a chair.
  You too, {n}? Bad luck. At least we can chat here.
  joker: Boo, {n}. The haunting starts at eight.
  blunt: So you're out too, {n}. Sit down.
  warm: Oh no, {n}, you too. Come and watch with me.
  casual: Rip {n}, welcome to dead chat.
dead_arrival: |
  Well, that's me out. Room for one more?
  And I'm out too. What did I miss in here?
  joker: I have perished. Very inconvenient.
dead_arrival_exiled: |
  They voted me out. Move over, {n}.
  So much for my speech. Hi, {n}.
  Voted out. I'll watch with you, {n}.
dead_claim: |
  {t} says {role}. Let's see who buys it.
  Did you catch that? {t} is claiming {role}.
  So {t} goes with {role}. Interesting.
dead_tie: |
  A tie between {seats}. I wish we still had votes.
  It's level between {seats}. Tense.
dead_no_exile: |
  Nobody voted out. All that talk for nothing.
  No one goes this time. They can't make up their minds.

# What must wait.
dead_own_secret: |
  I can't tell you what I was until the game ends.
  Nice try. My card stays down until the end.
  joker: I took that to the grave. You'll see when it's over.
dead_claimed: |
  At the table I said {role}. Whether that's true, I can't tell you until the end.
dead_was_shown: |
  That was announced when I went out. Anything more has to wait until the end.
dead_secret: |
  I can't tell you that until the game ends.
  That has to wait until the end, even in here.
dead_reasons_wait: |
  It looked like my best move at the time. The replay at the end will show you exactly why.
  I played it as I saw it. My full reasons will be in the replay.
dead_why_against: |
  I made my case against {t} at the table, and I played it as I saw it. No hard feelings.
  Going after {t} looked like my best move at the time. The replay will show you exactly why.
dead_why_for: |
  Siding with {t} looked like my best move at the time. The replay will show you exactly why.
dead_told_role: |
  I'll take your word for it. Mine has to wait until the end.
  We'll see when the cards are turned over.

# Its opinions, as it gave them at the table.
dead_suspects: |
  Up there I was against {seats}. I'll leave it at that until the end.
  I had my eye on {seats}, as I said at the table.
dead_trusts: |
  I sided with {seats} at the table, and I'll leave it at that.
dead_no_opinion: |
  I never named anyone up there, and I can't start hinting now. Who's your guess?
  I didn't get to say at the table, so it has to wait. What do you think?
dead_was_against: |
  I was against {t} at the table. We'll see at the end.
  I did point at {t} up there. That's all I can say for now.
dead_was_for: |
  I spoke up for {t} at the table. We'll see at the end.
dead_no_stance: |
  I never gave a read on {t} up there, so no hints from me. We'll find out at the end.
  Could go either way with {t}. I can't say more until it's over.

# Company.
dead_greet: |
  Here, {n}. Dead, but listening.
  Hi, {n}. Best seats in the house.
  joker: Present in spirit, {n}.
dead_sympathy: |
  I know, it's rough to go out. All we can do is watch.
  It stings, doesn't it? We'll go over it all at the end.
dead_powerless: |
  Not much I can do from here. We only get to watch.
  They can't hear us, and we have no vote.
dead_unheard: |
  The living can't hear us and we have no vote, so say what you like.
dead_waiting: |
  We watch until one side wins, and then all the cards are turned over. Call the next vote with me: who goes?
  Nothing to do but watch and guess. Who's your pick?

# How it went, and how it is going.
dead_you_got_votes: |
  The votes came from {seats}. We'll see at the end who meant well.
dead_you_fell: |
  I can't say who or why until the end. Take it as a compliment, {n}.
dead_i_got_votes: |
  I was voted out, by {seats}.
dead_i_fell: |
  You saw all that was announced about me. The rest comes out at the end.
dead_leaning: |
  Most of the calls are on {seats} right now.
  Up there they're leaning towards {seats}.
dead_no_calls: |
  Nobody has called the next vote yet. Who's your guess?
dead_still_open: |
  With {count} still in, I'm not calling it.
dead_your_bet: |
  What's your bet?
  Who do you fancy?
dead_reported: |
  At the table I reported {results}. Whether that's true has to wait until the end.
dead_reported_werewolf: |
  {t} as a wolf
dead_reported_good: |
  {t} as good
dead_my_win: |
  The game's still on. If you're on a side, you win with it even from here. If you play for yourself alone, that chance is gone.
