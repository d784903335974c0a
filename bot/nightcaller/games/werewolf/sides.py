"""The sides. Each has a goal, and says whether it has reached it and who then wins.

The village and the wolves play against each other by head count (`victory`). Any other side belongs to a
role that plays for itself; it is judged first, and loses whenever another side wins.
"""

from dataclasses import dataclass
from enum import Enum, auto

from nightcaller.engine import Game
from nightcaller.games.werewolf.memory import marks

VILLAGE = "village"
WOLVES = "wolves"


class Goal(Enum):
    """AI seats have a way of playing for each."""

    FIND_THE_WOLVES = auto()
    OUTLAST_THE_VILLAGE = auto()
    BE_EXILED = auto()


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    goal: Goal

    def winners(self, game: Game) -> list[int]:
        """The seats that win if this side does. The dead win with their side."""
        members = [seat for seat in game.state.seats if seat.side == self.name]
        if self.goal is Goal.BE_EXILED:
            members = [seat for seat in members if "exile" in marks(seat).causes]
        return [seat.number for seat in members]

    def has_won_alone(self, game: Game) -> bool:
        """Whether a goal of its own is reached. That ends the game at once, before any shot."""
        return self.goal is Goal.BE_EXILED and bool(self.winners(game))


MAIN_SIDES = {VILLAGE: Side(VILLAGE, Goal.FIND_THE_WOLVES), WOLVES: Side(WOLVES, Goal.OUTLAST_THE_VILLAGE)}
