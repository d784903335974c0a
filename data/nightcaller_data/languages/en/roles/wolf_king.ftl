role-wolf-king = Wolf King
role-wolf-king-does = You attack with the pack each night. When you die you may shoot one player, unless you were poisoned, lost a duel or exploded.
