"""From a notebook to probabilities."""

import math
from collections.abc import Iterable, Mapping

import numpy as np

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.beliefs.casual import as_recalled
from nightcaller.agents.werewolf.beliefs.evidence import Evidence, Section, scale_of
from nightcaller.agents.werewolf.beliefs.facts import Standpoint, possible_rows
from nightcaller.agents.werewolf.beliefs.gathering import (
    MOST_TEAMS_KEPT,
    PublicEvidence,
    contests_of,
    evidence_of,
    gather_public,
)
from nightcaller.agents.werewolf.beliefs.gathering import gather as gather
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.posterior import Posterior
from nightcaller.agents.werewolf.beliefs.role_chances import RoleChances
from nightcaller.agents.werewolf.beliefs.swaps import reported_swaps
from nightcaller.agents.werewolf.beliefs.teams import all_teams, endings_missed, wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Array, Mask
from nightcaller.agents.werewolf.beliefs.weights import Weights, current_weights
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion import weighing

UNLIKELY = 1e-6
"""The weight left to a team that a pretence rules out, so that a story with a hole still gives an answer."""


class Beliefs:
    """What a seat believes. Every answer is up to date with the notebook's view.

    The seat's own speeches and ballots are no evidence. With `public`, it is what the table can tell
    instead: no secret counts, and the seat's words and ballots count like anyone's.
    """

    def __init__(self, notebook: Notebook, weights: Weights | None = None, *, public: bool = False) -> None:
        self.notebook = notebook
        self.fitted = weights or current_weights()
        """The weights of the evidence."""
        self.sway = 1.0
        """How much the true points of others weigh with this seat. Set it before anything is asked."""
        self._public = public
        self._village_eye: Beliefs | None = None
        self._memo = Memo()
        self._revision = -1
        self._forget()

    def _forget(self) -> None:
        self._standpoint: Standpoint | None = None
        self._public_evidence: PublicEvidence | None = None
        self._posterior: Posterior | None = None
        self._wolves: dict[int, float] | None = None
        self._roles: RoleChances | None = None

    @property
    def village_eye(self) -> "Beliefs":
        """The same game from public facts alone: how this seat and its partners look."""
        if self._public:
            return self
        if self._village_eye is None:
            self._village_eye = Beliefs(self.notebook, self.fitted, public=True)
        return self._village_eye

    @property
    def teams(self) -> Array:
        """A row for each team that is still possible; column `seat - 1` is 1 for a wolf as dealt."""
        return self._all_teams()[self._rows()]

    @property
    def weights(self) -> Array:
        """The probability of each row of `teams`."""
        return self.posterior().chances[self._rows()]

    def wolf_probability(self) -> dict[int, float]:
        """By seat, the dead and this one included: the chance of being a wolf now."""
        self._catch_up()
        if self._wolves is None:
            standpoint = self.standpoint()
            self._wolves = {}
            if len(standpoint.sides_now) < len(self.notebook.seats):
                posterior = self.posterior()
                self._wolves = posterior.wolves_now(standpoint, posterior.chances)
                if posterior.parts and not self._posterior:
                    # It is too large to keep and too dear to make twice, and roles are asked about next.
                    self._roles = self._roles or RoleChances(standpoint, posterior)
            for seat in sorted(standpoint.sides_now):
                self._wolves[seat] = float(standpoint.sides_now[seat])
        return dict(self._wolves)

    def living_wolves(self) -> Array:
        """For each row of `teams`, how many of its wolves are alive."""
        return wolves_among(self.teams, self.notebook.living)

    def role_probability(self, seat: int, role: str) -> float:
        """The probability that a seat has a role now, whether or not it has claimed it."""
        return self._roles_of(seat).get(role, 0.0)

    def power_probability(self, seat: int) -> float:
        """The probability that a seat has any good role with a power."""
        roles = self._roles_of(seat)
        powers = sum([roles.get(role, 0.0) for role in self.notebook.cast.powers])
        wolves = self._wolves or self.wolf_probability()
        return min(1 - wolves[seat], powers)

    def supposing(
        self, sides: Mapping[int, bool], leaning: Mapping[int, float], sway: float | None = None
    ) -> dict[int, float]:
        """`wolf_probability`, were some seats' sides known, log odds added to others, and `sway` this."""
        shift = [0.0] * len(self.notebook.seats)
        for seat, log_odds in leaning.items():
            shift[seat - 1] = log_odds
        for seat, is_wolf in sides.items():
            shift[seat - 1] = -math.log(UNLIKELY) if is_wolf else math.log(UNLIKELY)
        posterior = self.posterior()
        chances = (posterior.chances + UNLIKELY**2 * self._rows()) * np.exp(posterior.teams.dot(shift))
        if sway is not None and self.notebook.citing:
            public = self.village_eye._gathered()
            more = weighing.scaled(public.argued, sway - self.sway, self.standpoint().seat)
            chances *= np.exp(Section(more, []).scores(self.fitted, public.scale))
        return posterior.wolves_now(self.standpoint(), chances / np.add.reduce(chances))

    def after(self, seat: int, statements: Iterable[Statement]) -> "Beliefs":
        """What the table would believe if a seat said so now. It leaves no trace, and does not keep up."""
        eye = self.village_eye
        eye._gathered()
        imagined = Beliefs(eye.notebook.imagining(seat, statements), self.fitted, public=True)
        imagined._memo = eye._memo.copy()
        return imagined

    def standpoint(self) -> Standpoint:
        self._catch_up()
        if self._standpoint is None:
            book = self.notebook
            own = book.own
            told = None if self._public else (own.role, own.partners, own.pack_met, len(own.checked))
            nights = None
            if book.cast.hidden or book.cast.blockers or book.cast.has_findings:
                nights = (
                    len(book.deaths),
                    len(book.dawns),
                    own.revision if told else 0,
                    reported_swaps(book),
                )
            shown = (dict(book.exposed), len(book.shots), len(book.signs.followed))
            source = (shown, nights, book.winner, told, book.cast)
            kept = self._memo.get("standpoint", source, lambda: Standpoint.of(book, public=self._public))
            self._standpoint = kept.reading(book)
        return self._standpoint

    def evidence(self) -> Evidence:
        """The terms that the teams are scored by, and the claims to each power."""
        evidence = evidence_of(self.standpoint(), self.village_eye._gathered(), self._memo, self.sway)
        return as_recalled(evidence, self.notebook, self.fitted.level)

    def posterior(self) -> Posterior:
        self._catch_up()
        if self._posterior:
            return self._posterior
        standpoint, public, rows = self.standpoint(), self.village_eye._gathered(), self._rows()
        if len(standpoint.sides) == len(self.notebook.seats) and not self.notebook.cast.hidden:
            posterior = Posterior(public.scale, rows / rows.sum(), contests_of(standpoint, public), {}, {})
        else:
            posterior = Posterior.of(standpoint, rows, self.evidence(), self.fitted)
        if self._public or len(rows) <= MOST_TEAMS_KEPT:
            self._posterior = posterior
        return posterior

    def _catch_up(self) -> None:
        revision = self.notebook.update().revision
        if revision != self._revision:
            self._revision = revision
            self._forget()

    def _roles_of(self, seat: int) -> dict[str, float]:
        self._catch_up()
        if self._roles is None and self.notebook.cast.hidden:
            self.wolf_probability()
        if self._roles is None:
            self._roles = RoleChances(self.standpoint(), self.posterior())
        return self._roles.of(seat)

    def _all_teams(self) -> Array:
        return all_teams(len(self.notebook.update().seats), self.notebook.wolf_count)

    def _rows(self) -> Mask:
        standpoint = self.standpoint()
        source = (standpoint.sides, len(self.notebook.undecided))
        return self._memo.get("rows", source, self._possible_rows, standpoint)

    def _possible_rows(self, standpoint: Standpoint) -> Mask:
        eye, teams = self.village_eye, self._all_teams()
        endings = eye._memo.get("endings", len(eye.notebook.undecided), endings_missed, eye.notebook, teams)
        return possible_rows(standpoint, teams, endings)

    def _gathered(self) -> PublicEvidence:
        """Only the village's eye is asked."""
        self._catch_up()
        if self._public_evidence is None:
            scale = scale_of(len(self.notebook.seats), self.notebook.wolf_count)
            self._public_evidence = gather_public(self.standpoint(), scale, self._memo)
        return self._public_evidence
