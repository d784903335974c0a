words: [hunter, huntsman]
well_known: true
spoken: hunter
claimed: the hunter
for_model: You may shoot as you die, unless poisoned.
explained: When the hunter dies he may shoot one player, unless he was poisoned.
questions:
- about: poison
  answer: A poisoned hunter can't shoot. Attacked at night or voted out, he can.
- about: \b(have to|must|forced|skip)\b
  answer: The hunter doesn't have to shoot, he can pass.
- about: \b(voted|lynched|exiled|night|killed)\b
  answer: The hunter can shoot whether he's voted out or killed by the wolves. Only poison stops him.
