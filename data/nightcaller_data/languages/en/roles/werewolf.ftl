role-werewolf = Werewolf
role-werewolf-does = Each night you and your pack choose someone to attack. By day, pass for a villager.
