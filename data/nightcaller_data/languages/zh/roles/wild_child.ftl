role-wild-child = 野孩子
role-wild-child-does = 首夜选一名其他玩家当榜样。榜样在场时你是平民；榜样一出局，你就变成狼人，加入狼队。
