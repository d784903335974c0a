"""The part of a notebook that only its seat, or its pack, was told."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from nightcaller.agents.records import TEAM, Spoke
from nightcaller.agents.werewolf.accounts import Said
from nightcaller.engine import Event, Fact
from nightcaller.engine.facts import SideChanged
from nightcaller.games.werewolf import facts


@dataclass(slots=True)
class Secrets:
    """Each night's entry is keyed by its round."""

    role: str | None = None
    """As it is now, like `side` and `partners`."""
    side: str | None = None
    partners: tuple[int, ...] = ()
    """The rest of its pack, living or dead, as far as it has met them."""
    checks: dict[int, str] = field(default_factory=dict)
    """By target, in order: how it looked, "werewolf" or "good"."""
    checked: dict[int, int] = field(default_factory=dict)
    victims: dict[int, int | None] = field(default_factory=dict)
    """Whom the pack attacked, as a wolf or the witch knows it."""
    healed: dict[int, int] = field(default_factory=dict)
    poisoned: dict[int, int] = field(default_factory=dict)
    protected: dict[int, int] = field(default_factory=dict)
    named: dict[int, int | None] = field(default_factory=dict)
    """By wolf: its latest pick tonight."""
    team_talk: list[Said] = field(default_factory=list)
    dealt_role: str | None = None
    turned: int | None = None
    """The round in which it changed sides."""
    allies: tuple[int, ...] = ()
    """The wolves that it knows, but who do not know it."""
    met: dict[int, int] = field(default_factory=dict)
    """By partner: the round in which they met, which is 0 at the deal."""
    model: int | None = None
    """The seat whose death changes its side."""
    blocking: dict[int, int] = field(default_factory=dict)
    blocked: set[int] = field(default_factory=set)
    """The nights on which it could do nothing."""
    cancelled: set[int] = field(default_factory=set)
    """The nights on which its pack could not attack, since a wolf was blocked."""
    swapped: dict[int, tuple[int, int]] = field(default_factory=dict)
    pack_met: bool = False
    """Whether the pack has been introduced since the deal, after which none of it is a stranger."""
    revision: int = 0
    """Grows with each secret that lasts."""
    _round: int = 0

    def begin_round(self, round: int) -> None:
        if round > self._round:
            self._round, self.named = round, {}

    def read(self, event: Event, seat: int | None) -> None:
        self.begin_round(event.round)
        if self._note(event.fact, event.round, seat):
            self.revision += 1

    def _note(self, fact: Fact | None, night: int, seat: int | None) -> bool:
        """Whether the fact told the seat anything that lasts."""
        match fact:
            case facts.Named():
                self.named[fact.seat] = fact.target
                return False
            case Spoke():
                if fact.room == TEAM:
                    for kind, target, value in fact.statements:
                        self.team_talk.append(Said(fact.seat, kind, target, value, night, 0))
                return False
            case facts.Dealt():
                self.role = self.dealt_role = fact.role
                self.side, self.allies = fact.side, tuple(fact.allies)
                self._meet(fact.partners, 0)
            case facts.Attacked() | facts.VictimShown():
                self.victims[night] = fact.target
            case facts.Checked():
                self.checks[fact.target] = fact.result
                self.checked[night] = fact.target
            case facts.Healed():
                self.healed[night] = fact.target
            case facts.Poisoned():
                self.poisoned[night] = fact.target
            case facts.Protected():
                self.protected[night] = fact.target
            case facts.Blocking():
                self.blocking[night] = fact.target
            case facts.Blocked():
                self.blocked.add(night)
            case facts.AttackCancelled():
                self.cancelled.add(night)
            case facts.Swapping():
                self.swapped[night] = (fact.target, fact.other)
            case facts.ModelChosen():
                self.model = fact.target
            case facts.PackMet():
                self.pack_met = True
                self._meet([wolf for wolf in fact.seats if wolf != seat], night)
            case SideChanged():
                self.role, self.side, self.turned = fact.role, fact.side, night
            case _:
                return False
        return True

    def _meet(self, partners: Iterable[int], night: int) -> None:
        self.partners = tuple(partners)
        for partner in self.partners:
            self.met.setdefault(partner, night)
