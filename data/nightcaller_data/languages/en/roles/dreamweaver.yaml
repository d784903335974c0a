words: [dream weaver, dreamcatcher, dream catcher]
on_board: [dreamer, '(?<!dream )weaver']
in_boards: [dreamer]
spoken: dreamweaver
claimed: the dreamweaver
for_model: The seat that you put to sleep is safe that night. It dies if you choose it two nights running, or if you die that night.
explained: The dreamweaver's sleeper is safe for the night, but dies if he's picked two nights running or the dreamweaver dies that night.
questions:
- about: self\b
  answer: The dreamweaver can't put himself to sleep.
- about: \b(hunter|shoot)\b
  answer: Whoever dies of the dream gets no shot.
