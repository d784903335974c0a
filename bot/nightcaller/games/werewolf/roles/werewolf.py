"""The werewolf attacks with the pack, and may explode to end a day."""

from nightcaller.engine import EVERYONE, Game, Seat
from nightcaller.games.werewolf import effects, pack, sheriff
from nightcaller.games.werewolf.role import WOLVES, Role


class Wolf(Role):
    name = "werewolf"
    side = WOLVES

    def ask_at_night(self, game: Game, seat: Seat) -> None:
        pack.ask_victim(game, seat.number)

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        return ("explode",) if game.enabled("explode") and self.has_the_moment(game) else ()

    def has_the_moment(self, game: Game) -> bool:
        return effects.in_election(game) or effects.in_discussion(game)

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        in_election = effects.in_election(game)
        effects.end_day(game)
        game.emit("exploded", EVERYONE, seat=seat.number, target=target)
        effects.expose(game, seat.number, whole_role=target is not None)
        effects.kill(game, seat.number, "explode")
        if target:
            effects.kill(game, target, "blast")
        if in_election:
            sheriff.break_off_election(game)
        effects.tell_dawn(game)


ROLE = Wolf()
