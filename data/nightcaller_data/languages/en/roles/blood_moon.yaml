words: [bloodmoon]
on_board: ['(?<!moon )apostle']
in_boards: [apostle]
spoken: blood moon apostle
claimed: the blood moon apostle
for_model: You are a wolf. If you explode, every village power is blocked that night. Exiled as the last wolf, you get one more attack.
explained: The blood moon apostle is a wolf. If he explodes, the village has no powers that night, and if he's the last wolf exiled he gets one more attack.
questions:
- about: \b(exile\w*|voted|lynch\w*|last)\b
  answer: Voted out as the last wolf, the blood moon apostle lives one more night, may attack, and dies at dawn.
