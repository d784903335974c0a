role-white-wolf-king = 白狼王
role-white-wolf-king-does = 每晚和狼队友一起刀人。竞选或发言阶段可以自爆并带走一个人。
