role-wolf-cub = Wolf Cub
role-wolf-cub-does = You attack with the pack. On the night after your death, the wolves may attack a second player. The Witch sees, and may heal, only the first.
