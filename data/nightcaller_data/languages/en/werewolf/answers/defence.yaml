# An accused seat's answer to the charge.
owns_it: |
  Yes, {fact}.
  True, {fact}.
  I won't deny that {fact}.
  timid: It's true, {fact}...
owned_already: |
  Yes, {fact}, we've been over that.
  I've never denied that {fact}.
own_reason: |
  My reason was that {why}.
  I did it because {why}.
  At the time, {why}.
own_reason_for: |
  I went for {t} because {why}.
not_my_doing: |
  Yes, {fact}, but I don't control what others do. That doesn't make me a wolf.
proves_nothing: |
  That doesn't make me a wolf.
  A good player could have done just the same.
excuse_quiet: |
  I was listening, so here's my read.
excuse_abstained: |
  I didn't cast one, and that's on me, but it's not a wolf's move.
excuse_cleared_by: |
  But I don't choose who clears me, and a liar can clear a good player too.
excuse_found_by: |
  That result is a lie: I'm good, so look hard at {o}.
excuse_accused_by: |
  That was a wrong read, nothing more.
excuse_accuser_died: |
  Killing my accuser would point straight at me. It's an easy way to frame me.
excuse_claimed_late: |
  Speaking second doesn't make my claim false.
excuse_changed_claim: |
  What I say now is the truth, and I know how it looks.
mocks_charge: |
  That's your case against me? It has nothing to do with the game.
  If that makes me a wolf, we're all wolves. Try a real reason.
  joker: Caught at last, by the finest logic in the village. Got a real reason?
  timid: I... don't know how to defend myself against that.
  casual: Lmao what. Come back with a real reason.
denies: |
  You've got me wrong, {n}.
  I'm not a wolf, {n}.
  No, I'm on the village's side.
  blunt: Wrong. I'm good.
  warm: Oh {n}, it really isn't me.
  joker: Me? I can't even grow a beard.
  timid: It's not me, honestly...
  casual: Nah, not me.
remember_that: |
  Remember, {why}.
  Don't forget that {why}.
turns_it_back: |
  If anything I suspect {t}, because {why}.
  And I have my own doubts about {t}: {why}.
asks_for_ground: |
  What have I actually done?
  Name one vote or line of mine that's wolfy.
  Give me a reason and I'll answer it.
owns_nearly: |
  To be exact, {fact}.
so_not_me: |
  So that's no reason to suspect me.
  You'll need a better reason than that.
