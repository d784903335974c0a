words: [werewolf, warewolf, wolf, wolfie, woof, ww, mafia, maf, scum, 🐺]
in_boards: [werewolves, wolves, were wolf, were wolves, warewolves]
well_known: true
spoken: werewolf
claimed: a werewolf
for_model: Hide this, and get good players exiled.
explained: The wolves know their pack, choose one victim together each night, and pass for villagers by day.
questions:
- about: \b(each other|own|themselves|teammate|partner)\b
  answer: The pack know each other and talk in private. They may even attack one of their own.
- about: \b(disagree|agree|split|different)\b
  answer: The wolves get up to three rounds to agree. Then the most-named player is attacked, and a tie is drawn by lot.
- about: \b(skip|no one|nobody|have to kill|must kill)\b
  answer: The wolves may choose to attack nobody.
