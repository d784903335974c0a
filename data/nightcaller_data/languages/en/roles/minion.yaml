on_board: [traitor, madman]
spoken: minion
claimed: the minion
for_model: You know the wolves and win with them, but they do not know you. You look good. Draw the votes away from them, even onto yourself.
explained: The minion knows the wolves and wins with them, but they don't know him. He checks as good and doesn't count as a wolf.
