role-gargoyle = 石像鬼
role-gargoyle-does = 你是狼，但和狼队互不认识。每晚可以查看一个人的具体身份。狼队全部出局后，你还可以刀人。你不能自爆。
