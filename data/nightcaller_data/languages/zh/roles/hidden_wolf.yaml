in_boards: [隐]
