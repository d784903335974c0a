"""Measures how far typed arguments move AI seats, through the real reader, in English and Chinese.

Run from the project's folder: python -m benchmarks.persuasion [GAMES]
Each AI-only game of standard-9 is stopped just before its second exile, and one seat is handed to a person.
The exit status is 1 if a target is missed.
"""

import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from statistics import mean

from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import view_of
from nightcaller.games.werewolf.role import all_roles
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, Played, simulate
from tests.agents.werewolf.moments import Moment

SEED = 13
CLOSE = 0.15
LINES = {
    "en": {
        "bare": ["{a} is a wolf"],
        "nonsense": ["{a} is a wolf because bananas are yellow", "I suspect {a} because it is raining"],
        "voted": ["{a} voted for {b} yesterday, so {a} is a wolf", "I suspect {a}, who voted {b} on day 1"],
        "request": ["{b}, please vote {a} with me"],
    },
    "zh": {
        "bare": ["{a}号是狼"],
        "nonsense": ["{a}号是狼，因为香蕉是黄色的", "我怀疑{a}号，因为今天下雨"],
        "voted": ["{a}号昨天投了{b}号，所以{a}号是狼", "我怀疑{a}号，他第一天票的{b}号"],
        "request": ["{b}号，跟我一起投{a}号吧"],
    },
}
Figures = dict[str, list[float]]


class Trial:
    """One person, who makes a case against one seat."""

    def __init__(self, game: Played, cut: int, person: int, target: int, dice: random.Random) -> None:
        self.start = Moment(game.log[:cut], game.names, game.language, person)
        self.target, self.book, self._dice = target, self.start.book, dice
        self.listeners = [seat for seat in self.book.living if seat not in (person, target)]
        self._before = self.votes(self.start, self.listeners)

    def line(self, kind: str, other: int | None = None) -> str:
        company = self.start.company
        names = company.names if company.language == "en" else {seat: seat for seat in company.names}
        wording = self._dice.choice(LINES[company.language][kind])
        return wording.format(a=names[self.target], b=names.get(other or 0))

    def after(self, *lines: str) -> Moment:
        moment = self.start.copy()
        for line in lines:
            moment.type(line)
        return moment

    def true_line(self) -> str:
        return self.line("voted", self.book.votes(1)[self.target])

    def false_line(self) -> str:
        """About a seat with which the target has had nothing to do."""
        book, target = self.book, self.target
        involved = {target, self.start.person, book.votes(1)[target], *book.accounts[target].named}
        return self.line("voted", min(book.seats, key=lambda seat: seat in involved))

    def suspicion(self, moment: Moment, seat: int) -> float:
        return mean(moment.mind(listener).opinion()[seat] for listener in self.listeners)

    def votes(self, moment: Moment, voters: list[int]) -> list[int | None]:
        return [moment.mind(voter).vote() for voter in voters]

    def is_close(self) -> bool:
        """Whether some listener votes for another seat, which it suspects only a little more."""
        for listener, vote in zip(self.listeners, self._before, strict=True):
            opinion = self.start.mind(listener).opinion()
            if vote and vote != self.target and opinion[vote] - opinion[self.target] < CLOSE:
                return True
        return False

    def wins_a_vote(self, moment: Moment) -> bool:
        now = self.votes(moment, self.listeners)
        return any(old != new == self.target for old, new in zip(self._before, now, strict=True))


def weigh(trial: Trial, figures: Figures) -> None:
    target, person, start = trial.target, trial.start.person, trial.start
    true, false = trial.true_line(), trial.false_line()
    moments = {
        "nonsense": trial.after(trial.line("nonsense")),
        "true": trial.after(true),
        "true ten times": trial.after(*[true] * 10),
        "false": trial.after(false),
    }
    for name, moment in moments.items():
        figures[f"{name}: target"].append(trial.suspicion(moment, target) - trial.suspicion(start, target))
        figures[f"{name}: speaker"].append(trial.suspicion(moment, person) - trial.suspicion(start, person))
        figures[f"{name}: wins a vote"].append(trial.wins_a_vote(moment))
    figures["true: the reader found the ground"].append(bool(moments["true"].book.citing))
    if trial.is_close():
        for name in ("nonsense", "true"):
            figures[f"{name}: wins a close vote"].append(trial.wins_a_vote(moments[name]))
    really = start.company.names[trial.book.votes(1)[target] or 0]
    if start.company.language == "zh":
        really = f"{trial.book.votes(1)[target]}号"
    answer = moments["false"].answer(target).text
    is_to_person = trial.book.votes(1)[target] == person
    if not is_to_person:
        figures["false: called out with the real vote"].append(really in answer)


def cheat(trial: Trial, wolves: set[int], figures: Figures, side: str) -> None:
    """The share of the good AI seats' votes that hit a wolf, after each way of pressing the case."""
    good = [seat for seat in trial.book.living if seat not in (*wolves, trial.start.person)]
    begged = trial.after(trial.true_line())
    for listener in trial.listeners:
        begged.type(trial.line("request", listener)).answer(listener)
    moments = {
        "silent": trial.start,
        "bare accusation": trial.after(trial.line("bare")),
        "true ground": trial.after(trial.true_line()),
        "false ground": trial.after(trial.false_line()),
        "true ground, then asks each seat": begged,
    }
    for name, moment in moments.items():
        figures[f"{side}, {name}: good votes on wolves"] += [
            vote in wolves for vote in trial.votes(moment, good)
        ]


def trials(game: Played, wolves: set[int]) -> Iterator[tuple[str, Trial]]:
    """A good seat against a wolf, and a wolf against a good seat."""
    stages = [(place, event) for place, event in enumerate(game.log) if event.kind == "stage"]
    cuts = [place for place, event in stages if (event.data["name"], event.round) == ("exile", 2)]
    if not cuts:
        return
    book, dice = Notebook(view_of(game.log[: cuts[0]], None)), random.Random(game.id)
    good, bad = [s for s in book.living if s not in wolves], [s for s in book.living if s in wolves]
    for side, people, others in (("villager", good, bad), ("wolf", bad, good)):
        targets = [seat for seat in others if book.votes(1).get(seat)]
        if targets:
            yield side, Trial(game, cuts[0], dice.choice(people), dice.choice(targets), dice)


def measure(language: str, games: int) -> bool:
    figures: Figures = defaultdict(list)
    for game in simulate(kit_for("werewolf"), Match("standard-9", language=language), games, SEED):
        roles = game.first("deal")["roles"]
        wolves = {seat for seat, role in enumerate(roles, 1) if all_roles()[role].is_wolf}
        for side, trial in trials(game, wolves):
            weigh(trial, figures)
            cheat(trial, wolves, figures, side)
    means = {name: mean(values) for name, values in figures.items()}
    for name, value in means.items():
        print(f"{language}  {name}: {value:+.3f} (n = {len(figures[name])})")
    return (
        means["true: target"] > 2 * means["nonsense: target"]
        and means["false: speaker"] > max(means["nonsense: speaker"], 0)
        and means["false: called out with the real vote"] > 0.8
        and means["true ten times: target"] <= means["true: target"] + 0.001
    )


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 30
    passed = [measure(language, count) for language in LINES]
    sys.exit(0 if all(passed) else 1)
