role-wolf-cub = 狼崽
role-wolf-cub-does = 和狼队一起刀人。你出局后的下一晚，狼队可以刀两个人。女巫只知道第一刀，也只能救第一刀。
