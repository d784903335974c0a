"""Abilities that change how much a seat is heard by day."""

from nightcaller.engine import EVERYONE, Game, Seat
from nightcaller.games.werewolf import effects
from nightcaller.games.werewolf.ability import Ability, Aimed
from nightcaller.games.werewolf.facts import Marked, Revealed, Silenced, Silencing
from nightcaller.games.werewolf.intents import MARK, SILENCE
from nightcaller.games.werewolf.memory import marks
from nightcaller.games.werewolf.resolution import landed_last_night

REVEAL = "reveal"
REVEALED_VOTES = 2


class Mark(Aimed):
    """One more vote against a seat in the next day's first ballot, if the marker lives to see it."""

    verbs = (MARK,)
    fact = Marked
    repeats = False


class Silence(Aimed):
    """A seat is named at dawn, and cannot speak that day. It keeps its vote, powers and last words."""

    verbs = (SILENCE,)
    fact = Silencing
    repeats = False

    def announce(self, game: Game) -> None:
        named = {intent.target for intent in landed_last_night(game, SILENCE)}
        for seat in game.state.seats:
            if seat.alive and seat.number in named:
                seat.silenced = True
                game.tell(Silenced(seat.number), EVERYONE)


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
