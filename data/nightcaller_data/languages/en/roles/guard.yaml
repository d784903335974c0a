words: [guardian angel, guardian, guard, protector]
in_boards: [defender, savior, saviour]
well_known: true
also_means: [doctor, bodyguard]
spoken: guard
claimed: the guard
for_model: You protect one seat each night.
explained: The guard protects one player from the wolves each night, himself included, but never the same one twice running.
questions:
- about: \b(twice|same (person|player|one)|in a row|again)\b
  answer: The guard can't protect the same player two nights running.
- about: poison
  answer: The guard only stops the wolves' attack. Poison goes straight through.
- about: \b(witch|heal\w*|antidote)\b
  answer: If the victim is both guarded and healed, the two cancel out and they die.
- about: self\b
  answer: The guard can protect himself, just not two nights running.
