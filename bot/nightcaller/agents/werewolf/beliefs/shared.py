"""One public notebook and one village's eye for all the AI seats of a table.

Nothing secret can pass this way: the shared notebook has a spectator's view, which takes in public events
only, and the shared beliefs read that notebook alone. A seat's secrets, and whatever it works out from them
or tries out in thought, stay in objects of its own.
"""

from typing import Self

from nightcaller.agents.brain import Company
from nightcaller.agents.levels import Level
from nightcaller.agents.werewolf.beliefs.inference import Beliefs
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.weights import Weights
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.secrets import Secrets
from nightcaller.engine import EVERYONE, Event, View


class Spectator:
    """What anyone at the table knows and can work out."""

    def __init__(self) -> None:
        self.notebook = Notebook(View(None))
        self.memo = Memo()
        """For whatever else is worked out from this notebook alone."""
        self._eyes: dict[Level, Beliefs] = {}

    def eye(self, weights: Weights) -> Beliefs:
        eye = self._eyes.get(weights.level)
        if eye is None or eye.fitted is not weights:
            eye = self._eyes[weights.level] = Beliefs(self.notebook, weights, public=True)
        return eye

    def having_seen(self, public: list[Event]) -> "Spectator":
        """This one, brought up to these events; or a new one, if this one has seen something else."""
        seen = self.notebook.view.events
        if public == seen:
            return self
        spectator = self if public[: len(seen)] == seen else Spectator()
        view = spectator.notebook.view
        view.extend(public[len(view.events) :])
        spectator.notebook.update()
        return spectator


def spectator_of(company: Company) -> Spectator:
    if Spectator not in company.common:
        company.common[Spectator] = Spectator()
        company.common[Spectator].notebook.view.bookmarks = company.public_bookmarks
    spectator: Spectator = company.common[Spectator]
    return spectator


class SeatNotebook(Notebook):
    """A seat's notebook that reads only its secrets, and takes the rest from the table's spectator."""

    def __init__(self, view: View, company: Company) -> None:
        self.view, self.seat, self.own = view, view.seat, Secrets()
        self.spectator = spectator_of(company)
        self._public: list[Event] = []
        self._seen = -1
        self.update()

    def update(self) -> Self:
        events = self.view.events
        if self._seen == len(events) and len(self._public) == self.spectator.notebook._read:
            return self
        for event in events[max(self._seen, 0) :]:
            if event.audience == EVERYONE:
                self._public.append(event)
            else:
                self.own.read(event, self.seat)
        self._seen = len(events)
        self.spectator = self.spectator.having_seen(self._public)
        public = self.spectator.notebook
        self.own.begin_round(public.day)
        vars(self).update(vars(public), view=self.view, seat=self.seat, own=self.own)
        self.revision = public.revision + self.own.revision
        return self


class SeatBeliefs(Beliefs):
    """A seat's beliefs, built on the public evidence that its table's spectator has scored."""

    notebook: SeatNotebook

    @property
    def village_eye(self) -> Beliefs:
        return self.notebook.update().spectator.eye(self.fitted)
