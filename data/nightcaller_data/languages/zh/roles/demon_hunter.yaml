on_board: ['猎魔(?!人)']
in_boards: [猎魔]
explained: 猎魔人从第二晚起可以狩猎，猎到狼，狼死；猎错了，自己死。他不怕毒。
