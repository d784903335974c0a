words: [骑士]
in_boards: [骑]
