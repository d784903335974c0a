role-dreamweaver = Dreamweaver
role-dreamweaver-does = Each night you may put one other player to sleep, safe from attack, stab, bullet, poison and hunt. The sleeper dies, without a shot, if the dream falls on them two nights running or if you die that night.
