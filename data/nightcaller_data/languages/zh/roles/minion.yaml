words: [狂人]
explained: 爪牙知道谁是狼，跟狼一起赢，但狼不认识他。他验出来是好人，也不算狼。
questions:
- about: 验|查|金水
  answer: 爪牙验出来是好人。
- about: 算狼|刀|必须|要出
  answer: 爪牙不算狼，不能刀人，好人不用把他投出去也能赢。
