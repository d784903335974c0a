"""A tournament's standings, as `tournament --json` prints them. They follow from the outcomes alone."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations
from typing import Any

from nightcaller.engine import DRAW
from nightcaller.reports.conduct import Conduct
from nightcaller.reports.tournament.outcome import Outcome
from nightcaller.reports.tournament.statistics import Rating, Share, Win, rate

Summary = dict[str, Any]

NOTABLE_FALLBACKS = 0.05
"""From this `fallback_rate` on, a result comes with a warning."""
MOSTLY_FALLBACKS = 0.5
"""From this one on, it is the fallback's result, and gets no rank."""


class _Record:
    """One entrant's."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.games = self.wins = self.lies = 0
        self.sides: defaultdict[str, Share] = defaultdict(Share)
        self.roles: defaultdict[str, Share] = defaultdict(Share)
        self.against: defaultdict[str, Share] = defaultdict(Share)
        self.unaided, self.votes, self.believed = Share(), Share(), Share()
        self.conduct = Conduct()

    def add(self, outcome: Outcome) -> None:
        """With few entrants it may have had several sides of the game, which still counts once."""
        deal, own = outcome.deal, [side for side in outcome.sides if side.entrant == self.name]
        won = any(side.won for side in own)
        self.games += 1
        self.wins += int(won)
        if not any(side.conduct.fallbacks for side in own):
            self.unaided.add(deal, won)
        for side in own:
            self.sides[side.side].add(deal, side.won)
            for role, share in side.roles.items():
                self.roles[role].add(deal, share)
            self.votes.add(deal, side.hits, side.votes)
            self.believed.add(deal, side.spared, side.votes_after_lies)
            self.lies += side.lies
            self.conduct.add(side.conduct)
        for side, other in permutations(outcome.sides[:2]):
            if side.entrant == self.name:
                self.against[other.entrant].add(deal, side.won)

    def to_data(self, rating: Rating, sides: Sequence[str]) -> Summary:
        return {
            "games": self.games,
            "wins": self.wins,
            "rating": rating.rating,
            "interval": [rating.low, rating.high],
            **self.conduct.to_data(),
            "unaided": self.unaided.to_data(),
            "sides": {side: self.sides[side].to_data() for side in sides},
            "roles": {role: share.to_data() for role, share in sorted(self.roles.items())},
            "against": {name: share.to_data() for name, share in sorted(self.against.items())},
            "vote_accuracy": self.votes.to_data("votes", "hits"),
            "believed": {"lies": self.lies, **self.believed.to_data("votes", "spared")},
        }


def summarise(manifest: Mapping[str, Any], outcomes: Sequence[Outcome]) -> Summary:
    settings = manifest["settings"]
    outcomes = sorted(outcomes, key=lambda outcome: outcome.number)
    dealt = [side.side for outcome in outcomes for side in outcome.sides]
    sides = list(dict.fromkeys([*manifest["sides"], *dealt]))
    records = {entrant["name"]: _Record(entrant["name"]) for entrant in settings["entrants"]}
    for outcome in outcomes:
        for name in {side.entrant for side in outcome.sides}:
            records[name].add(outcome)
    ratings = rate(_wins(outcomes, list(records), sides), len(records), len(sides))
    entrants = []
    for entrant, rating in zip(settings["entrants"], ratings, strict=True):
        about = {key: entrant[key] for key in ("name", "brain", "provider", "model", "level")}
        entrants.append(about | records[entrant["name"]].to_data(rating, sides))
    winners = Counter(outcome.winner for outcome in outcomes)
    return {
        **{
            key: settings[key]
            for key in ("game", "board", "players", "roles", "language", "rules", "seed", "fallback")
        },
        "version": manifest["version"],
        "games": len(outcomes),
        "planned": settings["games"],
        "finished": len(outcomes) >= settings["games"],
        "deals": len({outcome.deal for outcome in outcomes}),
        "wins": {
            side: winners[side] for side in dict.fromkeys((*sides, *sorted(winners.keys() - {DRAW}), DRAW))
        },
        "entrants": _ranked(entrants),
        # Apart from the rest, which is the same in every run.
        "seconds": {name: round(record.conduct.seconds, 2) for name, record in records.items()},
    }


def _wins(outcomes: Sequence[Outcome], names: list[str], all_sides: list[str]) -> Iterator[Win]:
    for outcome in outcomes:
        sides = [(names.index(side.entrant), all_sides.index(side.side), side.won) for side in outcome.sides]
        is_drawn = len({won for _, _, won in sides}) == 1
        for (one, its_side, won), (other, other_side, other_won) in permutations(sides, 2):
            if won and not other_won:
                yield Win(outcome.deal, one, its_side, other, other_side)
            elif is_drawn and {its_side, other_side} == {0, 1}:
                yield Win(outcome.deal, one, its_side, other, other_side, 0.5)


def _ranked(entrants: list[Summary]) -> list[Summary]:
    own = [one for one in entrants if one["games"] and one["fallback_rate"] < MOSTLY_FALLBACKS]
    for entrant in entrants:
        better = [one for one in own if one["rating"] > entrant["rating"]]
        entrant["rank"] = 1 + len(better) if entrant in own else None
    return sorted(entrants, key=lambda entrant: (entrant["rank"] is None, -entrant["rating"]))
