words: [ghostrider]
on_board: ['(?<!ghost )rider']
in_boards: [rider, evil knight]
spoken: ghost rider
claimed: the ghost rider
for_model: You are a wolf who cannot die at night. The first village seat to check or poison you dies.
explained: The ghost rider is a wolf who can't die at night. The first good player to check or poison him dies instead, once a game.
