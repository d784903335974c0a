on_board: [garg]
spoken: gargoyle
claimed: the gargoyle
for_model: You are a wolf outside the pack, who learns one seat's exact role each night. You attack once the pack is dead.
explained: The gargoyle is a wolf who doesn't know the pack. He learns one player's exact role each night, and attacks once the pack is dead.
