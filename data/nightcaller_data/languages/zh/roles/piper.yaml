words: [吹笛人, 魔笛手]
on_board: ['吹笛(?![者人子])', '(?<!吹)笛子']
in_boards: [吹笛, 笛]
explained: 吹笛者自成一方，每晚迷惑最多两个人，其他活人全被迷惑时获胜。
questions:
- about: 验|查|金水
  answer: 吹笛者验出来是好人。
- about: 死|出局
  answer: 吹笛者得活着才能赢，他一出局，被吹就没影响了。
