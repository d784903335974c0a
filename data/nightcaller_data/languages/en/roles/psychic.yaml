on_board: ['(?<=the )medium', role cop]
spoken: psychic
claimed: the psychic
for_model: You learn one seat's exact role each night. A mechanical wolf shows as the role that it has learnt.
explained: The psychic learns one player's exact role each night. Only the mechanical wolf can fool that.
questions:
- about: \b(fool\w*|wrong|trick\w*|mech\w*)\b
  answer: 'Only the mechanical wolf fools the psychic: he shows as the role that he has learnt.'
