"""The knight duels once, during a discussion: a wolf dies and night falls, or else he dies himself."""

from nightcaller.engine import EVERYONE, Game, Seat, aimed
from nightcaller.games.werewolf import effects
from nightcaller.games.werewolf.role import WOLVES, Role


class Knight(Role):
    name = "knight"

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        if seat.marks.get("duelled") or not effects.in_discussion(game):
            return ()
        return aimed("duel", game.others(seat.number))

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        assert target is not None
        seat.marks["duelled"] = True
        won = game.state.seat(target).side == WOLVES
        if won:
            effects.end_day(game)
        else:
            game.interrupt(resume=True)
        game.emit("duel", EVERYONE, seat=seat.number, target=target, won=won)
        effects.expose(game, seat.number, whole_role=True)
        effects.expose(game, target, whole_role=False)
        effects.kill(game, target if won else seat.number, "duel")


ROLE = Knight()
