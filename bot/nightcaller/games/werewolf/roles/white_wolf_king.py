"""The white wolf king takes one seat along when he explodes."""

from nightcaller.engine import Game, Seat, aimed
from nightcaller.games.werewolf.roles.werewolf import Wolf


class WhiteWolfKing(Wolf):
    name = "white_wolf_king"

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        # Exploding is his whole role, so the house rule that forbids it to other wolves does not bind him.
        return (*aimed("explode", game.others(seat.number)), "explode") if self.has_the_moment(game) else ()


ROLE = WhiteWolfKing()
