words: [ghostrider]
on_board: ['(?<!ghost )rider']
in_boards: [rider, evil knight]
spoken: ghost rider
claimed: the ghost rider
for_model: You are a wolf who cannot die at night. The first village seat to check or poison you dies.
explained: The ghost rider is a wolf who can't die at night. The first good player to check or poison him dies instead, once a game.
questions:
- about: \b(twice|again|how (many|often))\b
  answer: The ghost rider strikes back only once a game.
- about: \b(kill|die|dies|poison\w*)\b
  answer: At night only a lover's grief kills the ghost rider, so he has to go by day. The first good player to check or poison him dies.
