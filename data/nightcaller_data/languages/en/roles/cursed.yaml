words: [cursed villager, cursed one]
on_board: ['(?:(?<=\bim )|(?<=i.m )|(?<=i am )|(?<=claim )|^)cursed(?! (?:villager|one|with|by|to|lobby|game)\b)']
in_talk: ['(?<=the )cursed']
in_boards: [cursed]
spoken: cursed
claimed: the cursed
for_model: You are a villager until the wolves attack you, and then a werewolf.
explained: The cursed is a villager, but if the wolves attack him he turns into a wolf instead of dying.
