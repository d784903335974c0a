words: [hidden werewolf]
in_boards: [hidden wolves]
spoken: hidden wolf
claimed: the hidden wolf
for_model: You are a wolf whom checks show as good. The pack does not know you; you attack once it is dead.
explained: The hidden wolf checks as good. He knows the pack but it doesn't know him, and he only attacks once it's dead.
questions:
- about: \b(bear|growl\w*|grave\w*)\b
  answer: The hidden wolf looks good to the bear and the gravekeeper too.
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b
  answer: The hidden wolf always checks as good, even once he attacks. A duel, a hunt or a bullet still finds him.
