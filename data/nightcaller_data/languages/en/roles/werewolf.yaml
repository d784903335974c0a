words: [werewolf, warewolf, wolf, wolfie, woof, ww, mafia, maf, scum, 🐺]
in_boards: [werewolves, wolves, were wolf, were wolves, warewolves]
spoken: werewolf
claimed: a werewolf
for_model: Hide this, and get good players exiled.
