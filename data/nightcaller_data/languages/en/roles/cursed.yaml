words: [cursed villager]
in_talk: ['(?<=the )cursed']
in_boards: [cursed]
spoken: cursed
claimed: the cursed
for_model: You are a villager until the wolves attack you, and then a werewolf.
explained: The cursed is a villager, but if the wolves attack him he turns into a wolf instead of dying.
