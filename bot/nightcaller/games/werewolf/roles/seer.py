"""The seer checks one other seat a night, and learns the result at once."""

from nightcaller.engine import PASS, Game, Seat, aimed
from nightcaller.games.werewolf.role import WOLVES, Role


class Seer(Role):
    name = "seer"

    def ask_at_night(self, game: Game, seat: Seat) -> None:
        game.ask(seat.number, "check", (*aimed("check", game.others(seat.number)), PASS), PASS)

    def act_at_night(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        result = "werewolf" if game.state.seat(target).side == WOLVES else "good"
        game.emit("checked", (seat.number,), seat=seat.number, target=target, result=result)


ROLE = Seer()
