role-guard = 守卫
role-guard-does = 每晚守一个人，可以自守，不能连续两晚守同一个人。挡不住毒药，同守同救会奶穿。
