role-psychic = 通灵师
role-psychic-does = 每晚可以查看一名其他玩家的具体身份。只有机械狼能骗过你。
