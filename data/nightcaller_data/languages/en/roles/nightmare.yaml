in_talk: ['(?<!a )nightmare']
in_boards: [nightmare, nightmare wolf]
spoken: nightmare
claimed: the nightmare
for_model: You are a wolf who blocks one seat's power each night. Blocking a wolf cancels the attack.
explained: The nightmare is a wolf who can block one player's power each night, never the same one twice running. If he blocks a wolf, there's no attack.
questions:
- about: \b(twice|same|in a row|again)\b
  answer: The nightmare can't block the same player two nights running.
- about: \b(told|know)\b
  answer: Whoever the nightmare blocks is told so, and spends nothing that night.
