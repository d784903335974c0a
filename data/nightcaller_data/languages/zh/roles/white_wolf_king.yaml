words: [白狼王, 白狼]
