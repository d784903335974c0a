words: [cursed villager, cursed one]
on_board: ['(?:(?<=\bim )|(?<=i.m )|(?<=i am )|(?<=claim )|(?<=rolled )|(?<=drew )|^)cursed(?! (?:villager|one|with|by|to|lobby|game)\b)']
in_talk: ['(?:(?<=the )|(?<=real )|(?<=claim ))cursed']
in_boards: [cursed]
spoken: cursed
claimed: the cursed
for_model: You are a villager until the wolves attack you, and then a werewolf.
explained: The cursed is a villager, but if the wolves attack him he turns into a wolf instead of dying.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b
  answer: The cursed checks as good until he turns, and as a wolf after that.
- about: \b(sav\w+|heal\w*|protect\w*|poison\w*|shot)\b
  answer: Only the wolves' attack turns the cursed, and not if he's saved. Anything else kills him.
