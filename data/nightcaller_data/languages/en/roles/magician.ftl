role-magician = Magician
role-magician-does = At dusk you may swap two players, yourself included: that night, whatever is aimed at one lands on the other. Each player can be swapped once a game, and nobody is told.
