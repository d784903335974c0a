role-bodyguard = Bodyguard
role-bodyguard-does = Each night you may shield one other player, the same one as often as you like. If an attack, a stab or a bullet would land on them, you die in their place. You cannot stop poison or a hunt.
