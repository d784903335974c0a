words: [wolf king, wolfking, black wolf king, werewolf king, king wolf]
in_boards: [wk]
well_known: true
spoken: wolf king
claimed: the wolf king
for_model: You are a wolf who may shoot as you die.
explained: The wolf king hunts with the pack, and may shoot someone when he dies, unless he was poisoned, lost a duel or exploded.
