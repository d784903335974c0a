words: [白痴, 白神, 愚者]
in_boards: [白, 痴, 愚, 傻子]
