role-half-blood = 混血儿
role-half-blood-does = 首夜选一名其他玩家当榜样，但不知道他的身份。你被查验是好人，算平民，胜负跟着榜样走（你自己是人狼恋的情侣时除外）。
role-half-blood-goal = 🏆 榜样赢你就赢，不管他是哪个阵营、是死是活。
