words: [white wolf king, white werewolf king, white wolf, white werewolf, wwk]
in_boards: [white wolves]
spoken: white wolf king
claimed: the white wolf king
for_model: You are a wolf who takes a seat along when you explode.
