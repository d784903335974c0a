role-wolf-beauty = 狼美人
role-wolf-beauty-does = 每晚可以魅惑一个人，再和狼队一起刀人。你当晚或第二天出局（被决斗除外），他会跟着殉情，不能开枪。你不能自爆，也不能被自刀。
