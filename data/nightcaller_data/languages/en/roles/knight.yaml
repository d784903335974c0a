words: [knight]
spoken: knight
claimed: the knight
for_model: Once by day you may duel a seat; if it is no wolf, you die.
