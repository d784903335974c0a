words: [hidden werewolf]
in_boards: [hidden wolves]
spoken: hidden wolf
claimed: the hidden wolf
for_model: You are a wolf whom checks show as good. The pack does not know you; you attack once it is dead.
explained: The hidden wolf checks as good. He knows the pack but it doesn't know him, and he only attacks once it's dead.
