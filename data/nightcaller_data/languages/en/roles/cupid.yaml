on_board: [matchmaker, 💘]
spoken: Cupid
claimed: Cupid
for_model: You make two lovers on the first night, who die together. If their sides differ, you win only when they outlive everyone else.
explained: Cupid makes two lovers on the first night. If one dies, so does the other. If they're on different sides, they and Cupid win only as the last ones alive.
questions:
- about: self\b
  answer: Cupid may be one of the two lovers.
- about: \b(win|wins|side|team)\b
  answer: Cupid wins with the village if the lovers are on one side. If they aren't, he wins only with them, as the last ones alive.
- about: \b(know|told)\b
  answer: Cupid isn't told the lovers' roles, and they aren't told who Cupid is.
