role-lycan = Lycan
role-lycan-does = You are a villager, but the Seer, the Bear and the Gravekeeper take you for a wolf. An inspection, a duel, a hunt or a bullet finds the truth.
