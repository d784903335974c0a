words: [miller]
spoken: lycan
claimed: the lycan
for_model: You are a villager, but checks show you as a wolf.
explained: The lycan is a villager who checks as a wolf. He knows it, and wins with the village.
