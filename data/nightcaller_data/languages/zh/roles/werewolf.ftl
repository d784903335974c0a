role-werewolf = 狼人
role-werewolf-does = 每晚和狼队友一起刀一个人，白天装好人。
