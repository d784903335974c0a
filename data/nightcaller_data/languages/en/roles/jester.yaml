words: [tanner]
spoken: jester
claimed: the jester
for_model: You win alone, and only by being exiled. Look like a wolf, but do not get killed at night.
