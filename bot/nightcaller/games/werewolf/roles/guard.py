"""The guard protects one seat from the wolves, never the same one two nights running."""

from nightcaller.engine import PASS, Game, Seat, aimed
from nightcaller.games.werewolf.effects import mark_tonight
from nightcaller.games.werewolf.role import Role


class Guard(Role):
    name = "guard"

    def ask_at_night(self, game: Game, seat: Seat) -> None:
        last_night = seat.marks.pop("protected", None)
        targets = [target for target in game.state.living() if target != last_night]
        game.ask(seat.number, "protect", (*aimed("protect", targets), PASS), PASS)

    def act_at_night(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        seat.marks["protected"] = target
        mark_tonight(game, "protect", target)
        game.emit("protected", (seat.number,), seat=seat.number, target=target)


ROLE = Guard()
