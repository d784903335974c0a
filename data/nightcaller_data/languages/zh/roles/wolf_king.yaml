words: [黑狼王, 狼王, 狼枪]
in_boards: [黑狼]
