words: [噩梦之影]
in_boards: [噩梦, 魇]
