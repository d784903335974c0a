words: [wildchild, wild kid]
on_board: [wc]
in_boards: [wild children]
spoken: wild child
claimed: the wild child
for_model: You are a villager until your model dies, and then a werewolf.
explained: The wild child picks a model on the first night. He's a villager until the model dies, and then he turns into a wolf.
questions:
- about: \b(check\w*|show\w*|seen|sees?|looks?|appears?)\b
  answer: The wild child checks as good until he turns, and as a wolf after that.
