role-bodyguard = 保镖
role-bodyguard-does = 每晚可以护卫一名其他玩家，可以连续护卫同一个人。他要是被狼刀、刺杀或义警的子弹击中，你替他死。挡不住毒药和狩猎。
