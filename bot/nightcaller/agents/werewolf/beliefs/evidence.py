"""The evidence that one standpoint has, and the score that it gives each team.

A score is a sum, so it is added up in parts: what the table has said and done, scored once for all its seats;
what follows from nights, ballots and claims as this standpoint sees them, each scored again only when it
changes; and a few terms that are made afresh. A tie is measured against chance, so that merely saying more
makes nobody look worse.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from nightcaller.agents.werewolf.beliefs.contests import Contest, ContestScores
from nightcaller.agents.werewolf.beliefs.teams import FITTED_SEATS, all_teams
from nightcaller.agents.werewolf.beliefs.terms import Array, Ground, Pattern, Tally, Term, Terms, weighted
from nightcaller.agents.werewolf.beliefs.weights import Weights

_MOST_SEATS_BY_MATRIX = 12
"""With more, `_to_pairs` takes megabytes, and is no quicker than the steps."""


class Scale:
    """Turns tallies into scores for these teams."""

    def __init__(self, teams: Array, wolves: int) -> None:
        self.teams, self.size = teams, teams.shape[1]
        others = self.size - 1
        # At a larger table than the weights were fitted on, more voices repeat the same opinion.
        self.crowd = min(1.0, (FITTED_SEATS - 1) / others)
        self.good_chance = wolves / others
        """That a seat which a good seat picks blindly is a wolf."""
        self.wolf_chance = (wolves - 1) / others
        self.contests = ContestScores(teams)
        self._ones, self._members = np.ones(self.size), teams.T

    def scores(self, sums: Array) -> Array:
        """`sums` is what `Terms.tally` gives."""
        if self.size <= _MOST_SEATS_BY_MATRIX:
            pairs = sums.ravel().dot(self._to_pairs).reshape(self.size, self.size)
        else:
            pairs = self._pairs(Tally.of(sums))
        by_seat = pairs.dot(self._members)
        by_seat *= self._members
        scores: Array = self._ones.dot(by_seat)
        return scores

    @cached_property
    def _to_pairs(self) -> Array:
        """`_pairs` is linear, so one product with this matrix does its dozen steps."""
        shape = Tally.shape(self.size)
        units = np.eye(shape[0] * shape[1]).reshape(-1, *shape)
        return np.array([self._pairs(Tally.of(unit)).ravel() for unit in units])

    def _pairs(self, tally: Tally) -> Array:
        """By two seats: what a team gains by holding both."""
        pairs, actors = self._own_doing(tally)
        targets = self._ones.dot(tally.if_good) * self.crowd
        # A seat is a wolf together with itself exactly when it is one.
        pairs.flat[:: self.size + 1] = actors + targets + tally.fates
        return pairs

    def own_doing(self, tally: Tally) -> Array:
        """By seat and team: how much better the seat's own doings fit a wolf than a good seat."""
        pairs, actors = self._own_doing(tally)
        by_seat: Array = pairs.dot(self.teams.T) + actors[:, None]
        return by_seat

    def _own_doing(self, tally: Tally) -> tuple[Array, Array]:
        if_good = tally.if_good * self.crowd
        by_chance = self.good_chance * if_good - self.wolf_chance * tally.if_wolf
        return tally.if_wolf - if_good, by_chance.dot(self._ones) + tally.deeds

    def tie_columns(self, ground: Ground) -> tuple[Array, Array]:
        """For each team, what a tie amounts to under its weight for a good seat, and for a wolf."""
        assert ground.target is not None
        acts, suffers = self.teams[:, ground.seat - 1], self.teams[:, ground.target - 1]
        return self.crowd * (1 - acts) * (suffers - self.good_chance), acts * (suffers - self.wolf_chance)


@lru_cache(maxsize=8)
def scale_of(seats: int, wolves: int) -> Scale:
    """For all the teams. All tables of one size share it."""
    return Scale(all_teams(seats, wolves), wolves)


class Section:
    """Terms and patterns, which are scored only once."""

    __slots__ = ("_scored_by", "_scores", "is_empty", "patterns", "terms")

    def __init__(self, terms: Terms, patterns: list[Pattern]) -> None:
        self.terms, self.patterns = terms, patterns
        self.is_empty = not (terms.marks or terms.ties or patterns)
        self._scored_by: Weights | None = None

    def scores(self, weights: Weights, scale: Scale) -> Array:
        if weights is not self._scored_by:
            if self.terms.ties:
                scores = scale.scores(self.terms.tally(weights, scale.size))
            else:
                scores = scale.teams.dot(self.terms.by_seat(weights, scale.size))
            if self.patterns:
                scores += weighted(self.patterns, weights)
            self._scored_by, self._scores = weights, scores
        return self._scores


@dataclass(slots=True)
class Evidence:
    scale: Scale
    owner: int | None
    """The seat that reads it. What it has said and done itself is left out."""
    owner_is_wolf: bool
    table: Section
    """The same object for every seat of a table. No other section holds anything that the owner did."""
    sections: list[Section]
    contests: dict[str, Contest]
    """By power."""
    exact: tuple[tuple[Ground, Array], ...] = ()
    """Log likelihoods by team that follow from the rules, and so need no weight."""

    @property
    def teams(self) -> Array:
        return self.scale.teams

    @property
    def marks(self) -> list[Term]:
        marks = [term for section in (self.table, *self.sections) for term in section.terms.marks]
        return [term for term in marks if term[1].seat != self.owner]

    @property
    def ties(self) -> list[Term]:
        ties = [term for section in (self.table, *self.sections) for term in section.terms.ties]
        return [term for term in ties if term[1].seat != self.owner]

    @property
    def patterns(self) -> list[Pattern]:
        """Without those of the contests."""
        return [pattern for section in self.sections for pattern in section.patterns]

    @property
    def contest_patterns(self) -> list[Pattern]:
        patterns_of = self.scale.contests.patterns
        return [pattern for contest in self.contests.values() for pattern in patterns_of(contest)]

    def tally(self, weights: Weights) -> Tally:
        everything = Terms.joined(section.terms for section in (self.table, *self.sections))
        tally = Tally.of(everything.tally(weights, self.scale.size))
        if self.owner:
            tally.if_good[self.owner - 1] = tally.if_wolf[self.owner - 1] = 0
        return tally

    def scores(self, weights: Weights) -> Array:
        """For the teams that have the owner on its own side; among those, its marks are all the same."""
        scale = self.scale
        scores = self.table.scores(weights, scale).copy()
        for section in self.sections:
            if not section.is_empty:
                scores += section.scores(weights, scale)
        for contest in self.contests.values():
            scores += scale.contests.of(contest, weights)
        for _, log_likelihoods in self.exact:
            scores += log_likelihoods
        if self.owner and self.table.terms.ties:
            public = Tally.of(self.table.terms.tally(weights, scale.size))
            if self.owner_is_wolf:
                scores -= scale.teams.dot(public.if_wolf[self.owner - 1])
            else:
                scores -= scale.teams.dot(public.if_good[self.owner - 1] * scale.crowd)
        return scores

    def columns(self) -> dict[str, Array]:
        """By weight, the amount for each team: what a fit needs. `scores` is their weighted sum."""
        columns: dict[str, Array] = defaultdict(lambda: np.zeros(len(self.teams)))
        for name, ground, amount in self.marks:
            columns[name] += amount * self.teams[:, ground.seat - 1]
        for name, ground, amount in self.ties:
            if_good, if_wolf = self.scale.tie_columns(ground)
            columns[f"{name}/good"] += amount * if_good
            columns[f"{name}/wolf"] += amount * if_wolf
        for name, amounts in self.patterns + self.contest_patterns:
            columns[name] += amounts
        return dict(columns)
