role-seer = Seer
role-seer-does = Each night you check one other player, and learn at once whether they are a wolf.
