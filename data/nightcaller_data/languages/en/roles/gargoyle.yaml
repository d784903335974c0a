on_board: [garg]
spoken: gargoyle
claimed: the gargoyle
for_model: You are a wolf outside the pack, who learns one seat's exact role each night. You attack once the pack is dead.
explained: The gargoyle is a wolf who doesn't know the pack. He learns one player's exact role each night, and attacks once the pack is dead.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b(?! (a|one|the exact))
  answer: The gargoyle checks as a wolf. He himself learns one player's exact role each night.
- about: \b(attack|kill)\w*
  answer: The gargoyle attacks only once the pack is dead.
