# Remarks on what some boards show to the whole table. {o} and {u} are the seats that it happened to.
growled: |
  The bear growled, so there's a wolf right next to it.
  A growl this morning: look either side of the bear.
  analyst: A growl narrows it to two seats, once we know where it came from.
  timid: That growl gave me chills.
  joker: Either that was a growl or somebody skipped breakfast.
growled_again: |
  Another growl, so the bear still has bad company.
  The bear growled again.
no_growl: |
  No growl: the bear's neighbours look good, or the bear is gone.
  Not a sound from the bear this morning.
growl_stopped: |
  The growling has stopped: we've lost either that wolf or the bear.
  No growl today, unlike yesterday.
is_silenced: |
  {o} can't speak today, so don't hold the silence against them.
  No words from {o} today, but they still have a vote.
  joker: {o} is on mute today, and we'll miss the commentary.
card_shown: |
  With that card shown, {o}'s vote counts twice.
  That settles {o}, and doubles their vote.
  joker: All rise for {o}.
followed_grief: |
  {o} followed {u} yesterday, so those two were the lovers.
  warm: Poor {o}, gone with {u} like that.
followed_charm: |
  {u} took {o} along yesterday, and only a charm does that.
powers_were_out: |
  None of our powers worked last night, so expect no news.
many_dead: |
  That's {count} gone in one night.
  joker: {count} in one night, and we'll need a bigger graveyard.
two_dead_linked: |
  {o} and {u} in one night: it may be the lovers.
  We lost both {o} and {u}, which could be a broken heart.
two_dead_killer: |
  {o} and {u} in one night. Remember that there's a serial killer too.
  We lost both {o} and {u}. There's more than one knife in this village.
