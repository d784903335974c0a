"""What is certain from where a seat sits, and the wolf teams that it leaves possible.

No fact can empty the table. A part that a clue rules out keeps the likelihood `FLOOR`, and the teams that
are kept are those that break the fewest facts, which on a true record is none.
"""

from dataclasses import dataclass, field

from nightcaller.agents.werewolf.beliefs.clues import Clue, public_clues, secret_clues
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.teams import all_teams, endings_missed
from nightcaller.agents.werewolf.beliefs.terms import Array as Array
from nightcaller.agents.werewolf.beliefs.terms import Mask
from nightcaller.agents.werewolf.cast import Part
from nightcaller.agents.werewolf.notebook import Notebook, Secrets

FLOOR = 1e-9

_NO_SECRETS = Secrets()


@dataclass(slots=True)
class Standpoint:
    """A notebook, read as its owner or (with `seat` None) as a spectator."""

    notebook: Notebook
    seat: int | None
    own: Secrets
    sides: dict[int, bool]
    """Whether a seat was dealt a wolf's role, where that is certain."""
    roles: dict[int, str]
    """The dealt roles that have been shown, by a card, a shot or an inspection."""
    sides_now: dict[int, bool]
    fits: dict[int, dict[Part, float]]
    """For each seat with a clue: the parts that it can have, and how well each fits."""
    derived: Memo = field(default_factory=Memo)
    """For what follows from the certainties and the nights alone, whatever has been said."""

    @classmethod
    def of(cls, notebook: Notebook, *, public: bool) -> "Standpoint":
        if public or notebook.seat is None or notebook.own.role is None:
            standpoint = cls(notebook, None, _NO_SECRETS, {}, {}, {}, {})
        else:
            standpoint = cls(notebook, notebook.seat, notebook.own, {}, {}, {}, {})
        for ground, fit_of in standpoint.clues():
            before = standpoint.fits.get(ground.seat) or dict.fromkeys(notebook.cast.parts, 1.0)
            after = {part: fit * fit_of(part) for part, fit in before.items()}
            # Of two clues that cannot both be true, the later one stands.
            if not any(after.values()):
                after = {part: float(fit_of(part)) for part in notebook.cast.parts}
            standpoint.fits[ground.seat] = {part: fit for part, fit in after.items() if fit}
        standpoint._draw_conclusions()
        return standpoint

    def reading(self, notebook: Notebook) -> "Standpoint":
        """The same certainties, with a notebook in which other things may have been said."""
        certain = (self.sides, self.roles, self.sides_now, self.fits)
        return Standpoint(notebook, self.seat, self.own, *certain, self.derived)

    def clues(self) -> list[Clue]:
        clues = list(public_clues(self.notebook))
        if self.seat is not None:
            clues += secret_clues(self.notebook, self.seat)
        return clues

    def _draw_conclusions(self) -> None:
        shown = {seat for seat, exposure in self.notebook.exposed.items() if exposure.role}
        shown |= {shot.seat for shot in self.notebook.shots}
        shown |= {*self.own.fellows, *self.own.inspected}
        if self.own.learnt:
            shown.add(self.own.learnt[0])
        for seat, parts in self.fits.items():
            as_dealt = {part.dealt.is_wolf for part in parts}
            now = {part.now.is_wolf for part in parts}
            names = {part.dealt.name for part in parts}
            if len(as_dealt) == 1:
                self.sides[seat] = as_dealt.pop()
            if len(now) == 1:
                self.sides_now[seat] = now.pop()
            if len(names) == 1 and (seat in shown or seat == self.seat):
                self.roles[seat] = names.pop()

    def fit(self, seat: int, part: Part) -> float:
        """The likelihood of all that is known of a seat, if it has this part."""
        if seat not in self.fits:
            return 1.0
        return self.fits[seat].get(part, FLOOR)

    def vacancies(self, role: str) -> int:
        """How many seats were dealt the role without being known to."""
        return self.notebook.roles[role] - list(self.roles.values()).count(role)


def possible_rows(standpoint: Standpoint, teams: Array, endings: Array) -> Mask:
    """The teams that break the fewest facts. `endings` is what `endings_missed` gives."""
    against = [0.0] * teams.shape[1]
    for seat, is_wolf in standpoint.sides.items():
        against[seat - 1] = -1.0 if is_wolf else 1.0
    broken = teams.dot(against) + endings
    rows: Mask = broken == broken[broken.argmin()]
    return rows


def possible_teams(standpoint: Standpoint) -> Array:
    """A row for each team that no fact rules out; column `seat - 1` is 1 for a wolf."""
    notebook = standpoint.notebook
    teams = all_teams(len(notebook.seats), notebook.wolf_count)
    return teams[possible_rows(standpoint, teams, endings_missed(notebook, teams))]
