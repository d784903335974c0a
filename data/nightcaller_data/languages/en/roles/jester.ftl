role-jester = Jester
role-jester-does = You have no night power, and the Seer sees you as good. Get the table to vote you out: any other death loses.
werewolf-side-jester = Jester
werewolf-goal-jester = 🏆 You win alone, and at once, if you are voted out. If the game ends any other way, you lose.
werewolf-ended-jester = 🃏 **The Jester wins!** Being voted out is just what { $seats } wanted.
