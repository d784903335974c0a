"""Who won a run of games: by side, role and brain, with 95% confidence intervals."""

from collections import defaultdict
from dataclasses import dataclass
from math import sqrt
from typing import Any

from nightcaller.engine import DRAW, first_of
from nightcaller.engine.facts import Deal, Ended
from nightcaller.reports.conduct import Conduct
from nightcaller.reports.matches import Played

Z = 1.96


def wilson(p: float, n: float) -> tuple[float, float]:
    """The interval of a share `p` of `n`. It stays sound for few trials and for shares near 0 or 1."""
    if not n:
        return 0.0, 1.0
    centre = (p + Z * Z / (2 * n)) / (1 + Z * Z / n)
    spread = Z * sqrt(p * (1 - p) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n)
    return max(0.0, centre - spread), min(1.0, centre + spread)


@dataclass(slots=True)
class Rate:
    """A share of wins. A game counts once, however many of its seats belong here: they win together."""

    wins: float = 0
    games: int = 0

    def add(self, share: float) -> None:
        self.wins += share
        self.games += 1

    @property
    def share(self) -> float:
        return self.wins / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.share, self.games)

    def to_data(self) -> dict[str, Any]:
        interval = [round(end, 4) for end in self.interval]
        return {"games": self.games, "rate": round(self.share, 4), "interval": interval}


class Standings:
    def __init__(self, sides: tuple[str, ...]) -> None:
        self.games = self.refused = self.questions = self.fallbacks = 0
        self.sides = {side: Rate() for side in (*sides, DRAW)}
        self.roles: defaultdict[str, Rate] = defaultdict(Rate)
        self.brains: defaultdict[tuple[str, str], Rate] = defaultdict(Rate)
        """By brain and the side that it was dealt."""
        self.players: defaultdict[tuple[str, str], Rate] = defaultdict(Rate)
        """The same, with a row for each model, as in "llm (qwen3:8b)"."""
        self.conduct: defaultdict[str, Conduct] = defaultdict(Conduct)

    def add(self, game: Played) -> None:
        deal, ended = first_of(game.log, Deal), first_of(game.log, Ended)
        # On a board that is drawn anew for each game, any side may turn up.
        for side in (*deal.sides, ended.winner):
            self.sides.setdefault(side, Rate(0, self.games))
        self.games += 1
        self.refused += game.refused
        self.questions += game.questions
        self.fallbacks += game.fallbacks
        for side, rate in self.sides.items():
            rate.add(side == ended.winner)
        by_role: defaultdict[str, Rate] = defaultdict(Rate)
        by_brain: defaultdict[tuple[str, str], Rate] = defaultdict(Rate)
        by_player: defaultdict[tuple[str, str], Rate] = defaultdict(Rate)
        for seat, (role, side) in enumerate(zip(deal.roles, deal.sides, strict=True), 1):
            by_role[role].add(seat in ended.winners)
            by_brain[game.brains[seat], side].add(seat in ended.winners)
            player = (
                f"{game.brains[seat]} ({game.models[seat]})" if seat in game.models else game.brains[seat]
            )
            by_player[player, side].add(seat in ended.winners)
            self.conduct[player].add(game.conduct.get(seat, Conduct()))
        for role, rate in by_role.items():
            self.roles[role].add(rate.share)
        for key, rate in by_brain.items():
            self.brains[key].add(rate.share)
        for key, rate in by_player.items():
            self.players[key].add(rate.share)

    def to_data(self) -> dict[str, Any]:
        brains: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        for (brain, side), rate in sorted(self.brains.items()):
            brains[brain][side] = rate.to_data()
        players = {name: {"sides": {}, **conduct.to_data()} for name, conduct in sorted(self.conduct.items())}
        for (name, side), rate in sorted(self.players.items()):
            players[name]["sides"][side] = rate.to_data()
        return {
            "games": self.games,
            "wins": {side: int(rate.wins) for side, rate in self.sides.items()},
            "sides": {side: rate.to_data() for side, rate in self.sides.items()},
            "roles": {role: rate.to_data() for role, rate in sorted(self.roles.items())},
            "brains": dict(brains),
            "players": players,
            "refused": self.refused,
            "model": {"questions": self.questions, "fallbacks": self.fallbacks},
        }
