words: [witch, wich, wtich]
spoken: witch
claimed: the witch
for_model: You have one antidote and one poison.
