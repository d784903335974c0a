role-villager = 平民
role-villager-does = 晚上没有技能。听发言找狼，把他们投出去。
