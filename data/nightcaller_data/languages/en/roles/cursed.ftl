role-cursed = Cursed
role-cursed-does = You are a villager. But if the wolves' attack would kill you, you become a werewolf at dawn instead, and join the pack. If you are saved you stay as you are, and anything else kills you.
