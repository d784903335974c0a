"""The plain facts of a view, from which prompts and their legal answers are made."""

from collections import Counter

from nightcaller.agents.statements import Statement
from nightcaller.engine import Event, View
from nightcaller.games.werewolf.role import WOLVES, all_roles

NIGHT_REPORTS = {"check": "seer", "save": "witch", "poison": "witch", "guard": "guard"}
"""The statements that report a night, and the role that each of them claims."""

_DEEDS = {"checked": "check", "healed": "save", "poisoned": "poison", "protected": "guard"}


class Facts:
    def __init__(self, view: View) -> None:
        self._events = list(view.events)
        started = self.all("started")[0].data
        self.roles = Counter[str](started["roles"])
        self.options: dict[str, str] = started["options"]
        self.round = self._events[-1].round
        self.seats = list(range(1, self.roles.total() + 1))
        out = {event.data["seat"] for event in self.all("out")}
        voteless = {event.data["seat"] for event in self.all("spared")}
        self.living = [seat for seat in self.seats if seat not in out]
        self.votable = [seat for seat in self.living if seat not in voteless]
        self.good_roles = [role for role in self.roles if all_roles()[role].side != WOLVES]

    def all(self, *kinds: str) -> list[Event]:
        return [event for event in self._events if event.kind in kinds]

    def said(self) -> list[tuple[int, int, Statement]]:
        """The round, speaker and content of each public statement that its speaker has not struck."""
        struck = {(event.data["ref"], *event.data["statement"]) for event in self.all("struck")}
        return [
            (event.round, event.data["seat"], Statement(*data))
            for event in self.all("heard")
            for data in event.data["statements"]
            if (event.data["ref"], *data) not in struck
        ]

    def deeds(self) -> list[tuple[int, Statement]]:
        """What the view's own seat truly did on each night, as it would report it."""
        return [
            (event.round, Statement(_DEEDS[event.kind], event.data["target"], event.data.get("result")))
            for event in self.all(*_DEEDS)
        ]
