words: [doc, medic, healer]
also_means: [guard, bodyguard]
spoken: doctor
claimed: the doctor
for_model: You protect one other seat each night from attack, stab and bullet. You may repeat.
explained: The doctor protects one other player each night from the wolves, a stab or a bullet. He can pick the same one again, but can't stop poison.
questions:
- about: self\b
  answer: The doctor can't protect himself.
- about: \b(twice|same|in a row|again)\b
  answer: The doctor may protect the same player every night.
- about: \b(poison|witch|antidote)\b
  answer: The doctor can't stop poison, and doesn't clash with the antidote.
