"""Abilities that find something out, other than the check."""

from nightcaller.engine import EVERYONE, Game, Seat
from nightcaller.engine.turns import round_the_table
from nightcaller.games.werewolf import intents, resolution
from nightcaller.games.werewolf.ability import Ability, Phase, offer
from nightcaller.games.werewolf.facts import BearHeard, GraveRead, Inspected
from nightcaller.games.werewolf.intents import INSPECT, Intent
from nightcaller.games.werewolf.memory import marks
from nightcaller.games.werewolf.role import SEEN_AS_WOLF, looks_like, role_of


class Inspect(Ability):
    """Learns at once the role of one other seat."""

    phase = Phase.NIGHT
    verbs = (INSPECT,)
    answered_at_once = True

    @property
    def copied(self) -> Ability:
        return self

    def ask(self, game: Game, seat: Seat) -> None:
        offer(game, seat, INSPECT, game.others(seat.number))

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        intents.intend(game, Intent(INSPECT, seat.number, target))
        seen = game.state.seat(resolution.lands_on(game, target))
        game.tell(Inspected(seat.number, target, looks_like(seen).name), (seat.number,))


class ReadGrave(Ability):
    """Is told how the seat looks that was exiled the day before."""

    phase = Phase.NIGHT

    def ask(self, game: Game, seat: Seat) -> None:
        for exiled in game.state.seats:
            if marks(exiled).exiled_on == game.state.round - 1:
                game.tell(GraveRead(seat.number, exiled.number, looks_like(exiled).seen_as), (seat.number,))


class Growl(Ability):
    """The table hears at dawn whether the nearest living seat on either side of this one looks a wolf."""

    def announce(self, game: Game) -> None:
        bears = [seat for seat in game.state.seats if seat.alive and role_of(seat).ability(Growl)]
        game.tell(BearHeard(any(_smells_a_wolf(game, bear.number) for bear in bears)), EVERYONE)


def _smells_a_wolf(game: Game, bear: int) -> bool:
    ring = round_the_table(game.others(bear), bear)
    neighbours = map(game.state.seat, ring[:1] + ring[-1:])
    return any(looks_like(seat).seen_as == SEEN_AS_WOLF for seat in neighbours)
