role-hunter = Hunter
role-hunter-does = When you die you may shoot one player, unless you were poisoned.
