role-vigilante = Vigilante
role-vigilante-does = Each night you may fire at one other player. If they are of the village, or the Minion, you die too, even if they are saved.
