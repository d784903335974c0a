on_board: ['石像(?!鬼)']
in_boards: [石像]
explained: 石像鬼是狼，和狼队互不认识，每晚能查一个人的具体身份，狼队死光后才能刀人。
questions:
- about: 验出来|被[验查]|金水|查杀
  answer: 石像鬼验出来是狼。
- about: 刀|杀人
  answer: 石像鬼要等狼队死光才能刀人。
