in_boards: [通灵, 通]
explained: 通灵师每晚能查一个人的具体身份，只有机械狼能骗过他。
