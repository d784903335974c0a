role-gravekeeper = 守墓人
role-gravekeeper-does = 从第二晚起，你会得知白天被放逐的人是狼人还是好人，结果和预言家看到的一样。
