role-piper = Piper
role-piper-does = Each night you may enchant one or two more players, for good. At dawn the enchanted learn who they are, but not who you are. The Seer sees you as good.
werewolf-side-piper = Piper
werewolf-goal-piper = 🏆 You win alone, when you are alive and every other living player is enchanted. If village or wolves win first, you lose.
werewolf-ended-piper = 🎶 **The Piper wins!** Everyone left alive is dancing to that tune.
