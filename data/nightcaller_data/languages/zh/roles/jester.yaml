words: [皮匠]
explained: 小丑自成一方，被投出去就直接获胜，其他死法都算输，验出来是好人。
questions:
- about: 验|查|金水
  answer: 小丑验出来是好人。
- about: 刀|毒|枪|夜里|晚上
  answer: 小丑只有被投出去才赢，被刀、被毒、被枪带都算输。
