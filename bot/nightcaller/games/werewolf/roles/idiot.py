"""The idiot survives exile by showing his card, and from then on has a voice but no vote."""

from nightcaller.engine import EVERYONE, Game, Seat, Step
from nightcaller.games.werewolf.effects import expose
from nightcaller.games.werewolf.role import Role


class Idiot(Role):
    name = "idiot"

    def survives_exile(self, game: Game, seat: Seat) -> bool:
        seat.marks["voteless"] = True
        game.emit("spared", EVERYONE, seat=seat.number)
        expose(game, seat.number, whole_role=True)
        game.push(Step("badge", {"seat": seat.number}))
        return True


ROLE = Idiot()
