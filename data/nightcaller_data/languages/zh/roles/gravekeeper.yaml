words: [守墓者]
on_board: ['守墓(?![人者])']
in_boards: [守墓, 墓]
explained: 守墓人每晚会得知白天被放逐的人是不是狼。
