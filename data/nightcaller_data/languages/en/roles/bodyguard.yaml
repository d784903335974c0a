words: [body guard, bg]
also_means: [guard, doctor]
spoken: bodyguard
claimed: the bodyguard
for_model: You shield one other seat each night, and die in its place if it is struck.
explained: The bodyguard shields one player each night, and dies in their place if they're attacked. He can't stop poison.
questions:
- about: self\b
  answer: The bodyguard can't shield himself.
- about: \b(twice|same|in a row|again)\b
  answer: The bodyguard may shield the same player every night.
