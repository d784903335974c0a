role-gargoyle = Gargoyle
role-gargoyle-does = You are a wolf, but you and the pack do not know each other. Each night you may learn one player's exact role. Once the pack is dead, you attack as well. You cannot explode.
