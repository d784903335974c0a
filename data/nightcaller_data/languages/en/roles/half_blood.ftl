role-half-blood = Half-blood
role-half-blood-does = On the first night you choose another player as your model, and are told nothing about them. You look good and count as a villager, but you win exactly when your model does, unless you are one of a mixed couple.
role-half-blood-goal = 🏆 You win if your model wins, on whichever side, alive or dead.
