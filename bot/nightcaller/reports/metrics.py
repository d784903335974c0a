"""How well games were played.

A game is measured into sums, and the sums of many games are simply added. One game's report and the
overall one therefore come from the same formulas, and a new game never needs the old ones read again.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from nightcaller.agents.records import TABLE, level_of
from nightcaller.engine import DRAW
from nightcaller.engine.rules import sides_among
from nightcaller.folding import fold
from nightcaller.kits import kit_for
from nightcaller.reports.facts import EXILE, Facts, beliefs_in, events_with_camps, facts_of, hunting_votes
from nightcaller.store.archive import FinishedGame

Report = dict[str, Any]

QUALITY_WEIGHTS = {"balance": 3, "others": 3, "across_game": 2, "within_speech": 1, "self": 1}
_HAN = "\u3400-\u9fff"
_TOKEN = re.compile(rf"[{_HAN}]|[^\W{_HAN}]+(?:['’][a-z]+)?")


class Sums:
    """Named means, each kept as a total and a count."""

    def __init__(self, stored: Mapping[str, float] | None = None) -> None:
        self.stored = dict(stored or {})

    def note(self, name: str, value: float) -> None:
        self.add({name: value, f"#{name}": 1})

    def add(self, stored: Mapping[str, float]) -> None:
        for name, value in stored.items():
            self.stored[name] = self.stored.get(name, 0) + value

    def total(self, name: str) -> float:
        return self.stored.get(name, 0)

    def count(self, name: str) -> int:
        return int(self.total(f"#{name}"))

    def mean(self, name: str) -> float | None:
        return self.total(name) / self.count(name) if self.count(name) else None

    def under(self, prefix: str) -> list[str]:
        return [name.removeprefix(prefix) for name in self.stored if name.startswith(prefix)]


def tokens(text: str) -> list[str]:
    """Words, in lower case. Chinese has no spaces, so there each character is one."""
    return _TOKEN.findall(fold(text))


def speech_diversity(speeches: Iterable[str]) -> tuple[float | None, float | None]:
    """The share of distinct tokens within a speech, and of distinct token pairs across all of them."""
    spoken = [words for words in map(tokens, speeches) if words]
    if not spoken:
        return None, None
    pairs = [pair for words in spoken for pair in pairwise(["", *words])]
    return fmean(len(set(words)) / len(words) for words in spoken), len(set(pairs)) / len(pairs)


def _note_identification(sums: Sums, game: FinishedGame, facts: Facts) -> None:
    """Beliefs are taken at each round's first vote, when all the living have heard the same talk."""
    living, measured = set(facts.sides), set()
    for event, camps in events_with_camps(game):
        seat = event.data.get("seat", 0)
        if event.kind == "out":
            living.discard(seat)
        if event.kind != "reasoned" or event.data["prompt"] != EXILE or (event.round, seat) in measured:
            continue
        measured.add((event.round, seat))
        beliefs = beliefs_in(event)
        scores = {}
        if seat in beliefs:
            scores["self"] = beliefs[seat] if seat in camps.hidden else 1 - beliefs[seat]
        others = (living - {seat}) & beliefs.keys()
        pairs = [(beliefs[a], beliefs[b]) for a in others & camps.hidden for b in others - camps.hidden]
        if pairs and seat in camps.majority:
            scores["others"] = fmean(0.5 if hidden == plain else hidden > plain for hidden, plain in pairs)
        for name, score in scores.items():
            sums.note(name, score)
            sums.note(f"{name}:{event.round}", score)


def measure(game: FinishedGame) -> Sums:
    facts, sums = facts_of(game), Sums()
    sums.note("rounds", facts.rounds)
    founded = [
        side for role, side in kit_for(game.game).rules.founded_sides.items() if role in facts.roles.values()
    ]
    for side in (*dict.fromkeys(facts.sides.values()), *founded, DRAW):
        sums.note(f"won:{side}", side == facts.winner)
    for _, _, hit in hunting_votes(game):
        sums.note("votes", hit)
    _note_identification(sums, game, facts)
    speeches = [event.text for event in game.log if event.text and event.data.get("room", TABLE) == TABLE]
    sums.note("speeches", len(speeches))
    for name, share in zip(("within_speech", "across_game"), speech_diversity(speeches), strict=True):
        if share is not None:
            sums.note(name, share)
    return sums


def _rounded(value: float | None) -> float | None:
    return None if value is None else round(value, 4)


def _trend(points: Sequence[tuple[int, float, int]]) -> float | None:
    """The least-squares slope of (round, mean, count) points, each weighted by its count."""
    if len(points) < 2:
        return None
    middle = sum(x * n for x, _, n in points) / sum(n for _, _, n in points)
    spread = sum(n * (x - middle) ** 2 for x, _, n in points)
    return sum(n * (x - middle) * y for x, y, n in points) / spread


def _identification(sums: Sums, name: str) -> Report:
    rounds = sorted(map(int, sums.under(f"{name}:")))
    points = [(r, sums.mean(f"{name}:{r}") or 0, sums.count(f"{name}:{r}")) for r in rounds]
    return {
        "mean": _rounded(sums.mean(name)),
        "trend": _rounded(_trend(points)),
        "rounds": [{"round": r, "score": _rounded(score), "seats": n} for r, score, n in points],
    }


def _play(sums: Sums, balance: float | None) -> Report:
    """The part that one game's report and the overall one share."""
    parts = {name: sums.mean(name) for name in QUALITY_WEIGHTS} | {"balance": balance}
    known = {name: part for name, part in parts.items() if part is not None}
    weights = [QUALITY_WEIGHTS[name] for name in known]
    return {
        "vote_accuracy": _rounded(sums.mean("votes")),
        "identification": {name: _identification(sums, name) for name in ("self", "others")},
        "speech": {
            "speeches": int(sums.total("speeches")),
            "within_speech": _rounded(parts["within_speech"]),
            "across_game": _rounded(parts["across_game"]),
        },
        "quality": round(100 * fmean(known.values(), weights), 1) if known else None,
    }


def game_report(game: FinishedGame) -> Report:
    """One game's report. It names seats only, so forgetting a player leaves nothing behind in it."""
    facts = facts_of(game)
    seats = [
        {
            "seat": seat,
            "role": facts.roles[seat],
            "side": facts.sides[seat],
            "brain": person.brain,
            "level": level_of(game.log, seat) if person.brain else None,
            "won": seat in facts.winners,
        }
        for seat, person in enumerate(game.people, 1)
    ]
    about = {"id": game.id, "game": game.game, "language": game.language, "board": facts.board}
    result = {"rounds": facts.rounds, "winner": facts.winner, "seats": seats}
    return about | result | _play(measure(game), None) | {"judge": None}


def _summary(game: str, sums: Sums) -> Report:
    sides = sides_among(kit_for(game).rules, set(sums.under("won:")) - {DRAW})
    rates = {side: rate for side in sides if (rate := sums.mean(f"won:{side}")) is not None}
    # A side of one seat is not meant to win as often as the others.
    main_rates = [rate for side, rate in rates.items() if side in kit_for(game).rules.sides]
    balance = 1 - (max(main_rates) - min(main_rates))
    judged = {"games": sums.count("judge"), "score": _rounded(sums.mean("judge"))}
    return {
        "games": sums.count("rounds"),
        "wins": {side: int(sums.total(f"won:{side}")) for side in (*sides, DRAW)},
        "dealt": {side: sums.count(f"won:{side}") for side in rates},
        "win_rates": {side: _rounded(rate) for side, rate in rates.items()},
        "balance": _rounded(balance),
        "rounds": _rounded(sums.mean("rounds")),
        "lengths": {r: sums.count(f"length:{r}") for r in sorted(sums.under("length:"), key=int)},
        **_play(sums, balance),
        "judge": judged if judged["games"] else None,
    }


class Overall:
    """The report on many games. Its size does not grow with their number."""

    def __init__(self, stored: Mapping[str, Mapping[str, float]] | None = None) -> None:
        self._sums = {game: Sums(sums) for game, sums in (stored or {}).items()}

    @property
    def stored(self) -> dict[str, dict[str, float]]:
        return {game: sums.stored for game, sums in self._sums.items()}

    def add(self, game: FinishedGame, verdict: Report | None = None) -> None:
        sums = measure(game)
        sums.note(f"length:{int(sums.total('rounds'))}", 1)
        if verdict:
            sums.note("judge", verdict["score"])
        self._sums.setdefault(game.game, Sums()).add(sums.stored)

    def report(self) -> Report:
        by_game = {game: _summary(game, sums) for game, sums in self._sums.items()}
        counts = [summary["games"] for summary in by_game.values()]
        wins: Counter[str] = Counter()
        for summary in by_game.values():
            wins.update(summary["wins"])

        def mean(key: str, digits: int) -> float | None:
            return round(fmean([one[key] for one in by_game.values()], counts), digits) if counts else None

        return {
            "games": sum(counts),
            "wins": dict(wins),
            "balance": mean("balance", 4),
            "quality": mean("quality", 1),
            "by_game": by_game,
        }


def overall_report(games: Iterable[FinishedGame]) -> Report:
    overall = Overall()
    for game in games:
        overall.add(game)
    return overall.report()
