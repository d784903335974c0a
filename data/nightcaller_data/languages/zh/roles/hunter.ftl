role-hunter = 猎人
role-hunter-does = 出局时可以开枪带走一个人，吃毒不能开枪。
