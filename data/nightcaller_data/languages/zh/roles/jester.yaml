words: [皮匠]
