role-demon-hunter = Demon Hunter
role-demon-hunter-does = From the second night you may hunt one player. A wolf dies, however disguised; on anyone else, you die instead. Poison cannot kill you.
