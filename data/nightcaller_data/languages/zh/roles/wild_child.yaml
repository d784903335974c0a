words: [野孩]
in_boards: [野]
