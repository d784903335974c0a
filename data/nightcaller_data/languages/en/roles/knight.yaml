words: [knight]
well_known: true
spoken: knight
claimed: the knight
for_model: Once by day you may duel a seat; if it is no wolf, you die.
explained: Once a game, during the talk, the knight can duel someone. A wolf dies and night falls; against anyone else the knight dies.
