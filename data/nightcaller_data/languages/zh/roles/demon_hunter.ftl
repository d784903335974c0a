role-demon-hunter = 猎魔人
role-demon-hunter-does = 从第二晚起可以狩猎一个人：猎到狼人（伪装也没用），狼人死；猎到其他人，你死。毒药对你无效。
