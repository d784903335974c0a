words: [silencing elder]
on_board: ['(?<!silencing )elder', muter]
spoken: silencer
claimed: the silencer
for_model: The seat that you silence at night cannot speak the next day. It still votes.
explained: The silencer picks one player each night who can't speak the next day. They still get to vote.
questions:
- about: \b(twice|same|in a row|again)\b
  answer: The silencer can't pick the same player two nights running.
- about: \b(vote|last words|shoot)\b
  answer: A silenced player keeps their vote, their shot and their last words.
