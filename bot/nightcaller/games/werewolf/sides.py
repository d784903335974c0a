"""The sides. Each has a goal, and says whether it has reached it and who then wins.

The village and the wolves play against each other by head count (`victory`). Any other side belongs to a
role that plays for itself; it loses whenever another side wins. `verdict` judges them in order.
"""

from dataclasses import dataclass
from enum import Enum, auto

from nightcaller.engine import Game, Seat
from nightcaller.games.werewolf.memory import marks

VILLAGE = "village"
WOLVES = "wolves"
LOVERS = "lovers"
"""A winner, but no seat's side: a mixed couple and its matchmaker keep theirs."""


class Goal(Enum):
    """AI seats have a way of playing for each."""

    FIND_THE_WOLVES = auto()
    OUTLAST_THE_VILLAGE = auto()
    BE_EXILED = auto()
    ENCHANT_ALL = auto()
    OUTLIVE_ALL = auto()


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    goal: Goal

    def winners(self, game: Game) -> list[int]:
        """The members that win if this side does: all of a main side, else those who reached its goal."""
        members = [seat for seat in game.state.seats if seat.side == self.name]
        return [seat.number for seat in members if self._has_done_its_part(game, seat)]

    def has_won_alone(self, game: Game) -> bool:
        """Whether a goal of its own is reached."""
        return self.name not in MAIN_SIDES and bool(self.winners(game))

    def _has_done_its_part(self, game: Game, seat: Seat) -> bool:
        others = game.others(seat.number)
        match self.goal:
            case Goal.BE_EXILED:
                return "exile" in marks(seat).causes
            case Goal.ENCHANT_ALL:
                return seat.alive and all(marks(game.state.seat(other)).enchanted for other in others)
            case Goal.OUTLIVE_ALL:
                return seat.alive and len(others) <= 1
            case _:
                return True


MAIN_SIDES = {VILLAGE: Side(VILLAGE, Goal.FIND_THE_WOLVES), WOLVES: Side(WOLVES, Goal.OUTLAST_THE_VILLAGE)}
