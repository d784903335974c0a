role-minion = Minion
role-minion-does = You know the wolves, who do not know you, and you win with them. But you are no wolf: you look good, never attack or explode, and the village wins without finding you.
