words: [raven]
in_talk: ['(?<!eat )(?<!eating )(?<!ate )crow(?! about)']
in_boards: [crow]
spoken: crow
claimed: the crow
for_model: The seat that you mark at night gets one more vote in the next day's first ballot.
explained: The crow marks one player each night, who gets an extra vote against them the next day. It doesn't count in a runoff.
questions:
- about: \b(twice|same|in a row|again)\b
  answer: The crow can't mark the same player two nights running.
