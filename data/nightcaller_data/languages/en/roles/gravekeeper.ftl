role-gravekeeper = Gravekeeper
role-gravekeeper-does = From the second night, you are told whether the player exiled that day looks a wolf or good, just as the Seer would see them.
