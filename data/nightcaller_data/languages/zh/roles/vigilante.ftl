role-vigilante = 义警
role-vigilante-does = 每晚可以向一名其他玩家开枪。如果他是好人或爪牙，你也会死，哪怕他被救下。
