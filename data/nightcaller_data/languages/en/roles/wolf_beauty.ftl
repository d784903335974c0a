role-wolf-beauty = Wolf Beauty
role-wolf-beauty-does = Each night you may charm one player, and then attack with the pack. If you die that night or the next day, except in a duel, they die with you and get no shot. You cannot explode, and the pack cannot attack you.
