role-dreamweaver = 摄梦人
role-dreamweaver-does = 每晚可以让一名其他玩家梦游，他当晚不怕刀、枪、毒和狩猎。连续两晚摄到同一个人，或者你当晚死了，梦游的人会死，不能开枪。
