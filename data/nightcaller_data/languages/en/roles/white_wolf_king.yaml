words: [white wolf king, white werewolf king, white wolf, white werewolf, wwk]
in_boards: [white wolves]
well_known: true
spoken: white wolf king
claimed: the white wolf king
for_model: You are a wolf who takes a seat along when you explode.
explained: The white wolf king hunts with the pack, and can explode during the talk or the election to take one player with him.
