words: [bodyguard, body guard, guardian angel, guardian, guard, bg, doctor, doc, medic, protector]
in_boards: [defender, savior, saviour]
spoken: guard
claimed: the guard
for_model: You protect one seat each night.
