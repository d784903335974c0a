on_board: [traitor, madman]
spoken: minion
claimed: the minion
for_model: You know the wolves and win with them, but they do not know you. You look good. Draw the votes away from them, even onto yourself.
explained: The minion knows the wolves and wins with them, but they don't know him. He checks as good and doesn't count as a wolf.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b
  answer: The minion checks as good.
- about: \b(count|have to|need to|attack|kill)\w*
  answer: 'The minion is no wolf: he never attacks, and the village wins without finding him.'
