role-doctor = Doctor
role-doctor-does = Each night you may protect one other player from the wolves' attack, a stab or a bullet, the same one as often as you like. You cannot stop poison or a hunt, and you do not clash with the antidote.
