"""The idiot survives exile by showing his card, and from then on has a voice but no vote."""

from nightcaller.games.werewolf.abilities import SurviveExile
from nightcaller.games.werewolf.role import Role


class Idiot(Role):
    name = "idiot"
    abilities = (SurviveExile(),)


ROLE = Idiot()
