words: [demonhunter, witcher]
on_board: [dh]
spoken: demon hunter
claimed: the demon hunter
for_model: From the second night you may hunt a seat. A wolf dies; otherwise you do. Poison cannot kill you.
explained: From the second night, the demon hunter can hunt someone. A wolf dies, but on anyone else he dies himself. Poison doesn't work on him.
questions:
- about: poison
  answer: Poison can't kill the demon hunter.
- about: \b(first night|night (1|one)|n1)\b
  answer: The demon hunter can hunt only from the second night.
