"""The part of a notebook that only its seat, or its pack, was told."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from nightcaller.agents.records import TEAM, Spoke
from nightcaller.agents.werewolf.accounts import GOOD, WOLF, Said
from nightcaller.engine import Event, Fact
from nightcaller.engine.facts import SideChanged
from nightcaller.games.werewolf import facts
from nightcaller.games.werewolf.role import WOLVES, all_roles

_DEEDS: dict[type[Fact], str] = {
    facts.Dreamt: "dream",
    facts.Hunted: "hunt",
    facts.Fired: "fire",
    facts.Stabbed: "stab",
    facts.Marked: "mark",
    facts.Silencing: "silence",
    facts.Charmed: "charm",
}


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
    inspected: dict[int, str] = field(default_factory=dict)
    """By target: the role that it was shown. An inspection is also among the `checks`."""
    learnt: tuple[int, str] | None = None
    """The seat whose role it has taken on, and that role."""
    graves: dict[int, str] = field(default_factory=dict)
    """By exiled seat: how it looked."""
    deeds: dict[str, dict[int, int]] = field(default_factory=dict)
    """By verb and night, the targets of the powers that have no field of their own."""
    named_second: dict[int, int | None] = field(default_factory=dict)
    """Like `named`, for a second attack."""
    fellows: tuple[int, ...] = ()
    """The other seats of its own role, if it knows them."""
    lover: int | None = None
    couple: tuple[int, ...] = ()
    """The lovers whom it has made."""
    follows: int | None = None
    """The seat with which it wins."""
    enchanted: dict[int, int] = field(default_factory=dict)
    """By enchanted seat: the night on which this one learnt of it."""
    revision: int = 0
    """Grows with each secret that lasts."""
    _round: int = 0

    def did(self, verb: str) -> dict[int, int]:
        """By night, the seat that it named."""
        return self.deeds.get(verb, {})

    def begin_round(self, round: int) -> None:
        if round > self._round:
            self._round, self.named, self.named_second = round, {}, {}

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
                self.fellows = tuple(fact.fellows)
                self._meet(fact.partners, 0)
            case facts.Attacked() | facts.VictimShown():
                self.victims[night] = fact.target
            case facts.Checked():
                self._found(fact.target, fact.result, night)
            case facts.Healed():
                self.healed[night] = fact.target
            case facts.Poisoned():
                self.poisoned[night] = fact.target
            case facts.Protected() | facts.Treated() | facts.Shielded():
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
                return self._note_rarer(fact, night)
        return True

    def _note_rarer(self, fact: Fact | None, night: int) -> bool:
        match fact:
            case facts.NamedSecond():
                self.named_second[fact.seat] = fact.target
                return False
            case facts.Inspected():
                self.inspected[fact.target] = fact.role
                self._found(fact.target, WOLF if all_roles()[fact.role].is_wolf else GOOD, night)
            case facts.Learnt():
                self.learnt = (fact.target, fact.role)
                if all_roles()[fact.role].is_wolf:
                    self._add_ally(fact.target)
            case facts.GraveRead():
                self.graves[fact.target] = fact.result
            case facts.InLove():
                self.lover = fact.lover
            case facts.Linked():
                self.couple = (fact.target, fact.other)
            case facts.Following():
                self.follows = fact.target
            case facts.Enchanted():
                self.enchanted = dict.fromkeys(fact.seats, night) | self.enchanted
            case (
                facts.Dreamt()
                | facts.Hunted()
                | facts.Fired()
                | facts.Stabbed()
                | facts.Marked()
                | facts.Silencing()
                | facts.Charmed()
            ):
                self.deeds.setdefault(_DEEDS[type(fact)], {})[night] = fact.target
            case _:
                return False
        return True

    def _found(self, target: int, result: str, night: int) -> None:
        self.checks[target] = result
        self.checked[night] = target
        if result == WOLF and target in self.inspected:
            self._add_ally(target)

    def _add_ally(self, wolf: int) -> None:
        if self.side == WOLVES and wolf not in (*self.partners, *self.allies):
            self.allies += (wolf,)

    def _meet(self, partners: Iterable[int], night: int) -> None:
        self.partners = tuple(partners)
        for partner in self.partners:
            self.met.setdefault(partner, night)
