"""Abilities that change how much a seat is heard by day."""

from nightcaller.engine import EVERYONE, Game, Seat
from nightcaller.games.werewolf import effects
from nightcaller.games.werewolf.ability import Ability, Aimed
from nightcaller.games.werewolf.facts import Marked, Revealed
from nightcaller.games.werewolf.intents import MARK
from nightcaller.games.werewolf.memory import marks

REVEAL = "reveal"
REVEALED_VOTES = 2


class Mark(Aimed):
    """One more vote against a seat in the next day's first ballot, if the marker lives to see it."""

    verbs = (MARK,)
    fact = Marked
    repeats = False


class Reveal(Ability):
    """Shows its card during a discussion. From then on its vote counts double in an exile."""

    verbs = (REVEAL,)

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        if marks(seat).votes == REVEALED_VOTES or not effects.in_discussion(game):
            return ()
        return (REVEAL,)

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        marks(seat).votes = REVEALED_VOTES
        game.tell(Revealed(seat.number, REVEALED_VOTES), EVERYONE)
        effects.expose(game, seat.number, whole_role=True)
