words: [miller]
spoken: lycan
claimed: the lycan
for_model: You are a villager, but checks show you as a wolf.
explained: The lycan is a villager who checks as a wolf. He knows it, and wins with the village.
questions:
- about: \b(duel\w*|hunt|hunted|inspect\w*|psychic|shot|vig\w*)\b
  answer: The lycan only looks a wolf. An inspection, a duel, a hunt or a bullet finds a villager.
