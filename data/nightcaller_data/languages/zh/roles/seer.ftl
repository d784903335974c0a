role-seer = 预言家
role-seer-does = 每晚查验一名其他玩家，马上知道他是好人还是狼人。
