role-serial-killer = 连环杀手
role-serial-killer-does = 每晚可以刺杀一个人，守卫和解药都挡不住。狼刀杀不死你，被查验是好人。只要你活着，好人和狼人都赢不了。
werewolf-side-serial-killer = 连环杀手
werewolf-goal-serial-killer = 🏆 你自成一方，活到场上最多只剩一个别人，就独自获胜。
werewolf-ended-serial-killer = 🔪 **连环杀手获胜！** 已经没有人拦得住他了。
