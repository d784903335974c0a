words: [吹笛人, 魔笛手]
in_boards: [吹笛, 笛]
explained: 吹笛者自成一方，每晚迷惑最多两个人，其他活人全被迷惑时获胜。
