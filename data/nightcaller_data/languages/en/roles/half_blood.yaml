words: [halfblood]
on_board: [hybrid]
spoken: half-blood
claimed: the half-blood
for_model: You count as a villager, but win exactly when your model does. Work out your model's side.
explained: The half-blood picks a model on the first night and wins whenever that player wins. He isn't told their side, and counts as a villager.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b
  answer: The half-blood checks as good, whoever his model is.
- about: \b(dies|died|dead)\b
  answer: The half-blood doesn't turn when his model dies. He still wins exactly when that player does.
