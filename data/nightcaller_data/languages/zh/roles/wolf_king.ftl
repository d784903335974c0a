role-wolf-king = 狼王
role-wolf-king-does = 每晚和狼队友一起刀人。出局时可以开枪带走一个人，吃毒、被决斗或自爆时不能开枪。
