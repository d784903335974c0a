on_board: [matchmaker, 💘]
spoken: Cupid
claimed: Cupid
for_model: You make two lovers on the first night, who die together. If their sides differ, you win only when they outlive everyone else.
explained: Cupid makes two lovers on the first night. If one dies, so does the other. If they're on different sides, they and Cupid win only as the last ones alive.
