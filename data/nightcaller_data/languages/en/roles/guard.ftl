role-guard = Guard
role-guard-does = Each night you protect one player from the wolves, yourself if you like, but never the same one two nights running. You cannot stop poison, and a player who is both guarded and healed dies.
