role-villager = Villager
role-villager-does = You have no night power. Listen for who is lying, and vote them out.
