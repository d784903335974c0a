role-serial-killer = Serial Killer
role-serial-killer-does = Each night you may stab one player; the Guard and the antidote cannot stop that. The wolves' attack fails on you, and the Seer sees you as good. While you live, neither village nor wolves can win.
werewolf-side-serial-killer = Serial Killer
werewolf-goal-serial-killer = 🏆 You win alone, when you are alive and at most one other player is.
werewolf-ended-serial-killer = 🔪 **The Serial Killer wins!** Nobody is left who could stop that knife.
