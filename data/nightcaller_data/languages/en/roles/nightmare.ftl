role-nightmare = Nightmare
role-nightmare-does = At dusk you may block one player, who can use no power that night, but never the same one two nights running. Blocking a wolf cancels the night's attack. You meet your pack after your first choice, and attack with it.
