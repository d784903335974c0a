"""What a role's choices are worth: the same deals again, with those choices alone made by lot.

`python -m benchmarks.boards --choices 200` runs it. A lot falls evenly on every legal answer.
"""

from collections.abc import Mapping
from functools import partial
from math import sqrt
from statistics import mean, stdev
from typing import NamedTuple
from unittest.mock import patch

from nightcaller.agents.brain import Decision, Seating
from nightcaller.agents.records import Reasoned
from nightcaller.agents.werewolf.baselines import RandomBrain
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.agents.werewolf.strategy.brain import RulesBrain
from nightcaller.engine import Prompt, all_of, first_of, verb_of
from nightcaller.games.werewolf.facts import Dealt
from nightcaller.reports.arena import Z
from nightcaller.reports.simulation import Match, Played
from scripts.league.games import Fixture, play


class Case(NamedTuple):
    role: str
    board: str
    prompts: tuple[str, ...] = ()
    power: str | None = None
    """A standing action, which has no prompt."""
    by: tuple[str, ...] = ()
    """The roles that make the choice, if others than `role` do."""

    @property
    def choosers(self) -> tuple[str, ...]:
        return self.by or (self.role,)


CASES = (
    Case("werewolf", "standard-9", ("attack",)),
    Case("seer", "standard-9", ("check",)),
    Case("seer", "arena-8", ("check",)),
    Case("witch", "standard-9", ("potion",)),
    Case("hunter", "standard-9", ("shot",)),
    Case("guard", "guard-9", ("protect",)),
    Case("wolf_king", "wolf-king-12", ("shot",)),
    Case("white_wolf_king", "white-wolf-12", power="explode"),
    Case("knight", "white-wolf-12", power="duel"),
    Case("wolf_beauty", "wolf-beauty-12", ("charm",)),
    Case("gargoyle", "gargoyle-12", ("inspect", "attack")),
    Case("nightmare", "nightmare-12", ("block",)),
    Case("blood_moon", "blood-moon-12", power="explode"),
    Case("demon_hunter", "blood-moon-12", ("hunt",)),
    Case("dreamweaver", "dreamweaver-12", ("dream",)),
    Case("magician", "magician-12", ("swap", "swap_with")),
    Case("mech_wolf", "mech-wolf-12", ("check", "inspect", "protect", "potion", "shot", "attack")),
    Case("psychic", "mech-wolf-12", ("inspect",)),
    Case("crow", "crow-12", ("mark",)),
    Case("hidden_wolf", "bear-12", ("attack",)),
    Case("silencer", "silencer-12", ("silence",)),
    Case("piper", "piper-12", ("enchant", "enchant_more")),
    Case("cupid", "cupid-12", ("link", "link_with")),
    Case("doctor", "doctor-7", ("treat",)),
    Case("vigilante", "vigilante-10", ("fire",)),
    Case("bodyguard", "party-13", ("shield",)),
    Case("wolf_cub", "party-13", ("maul",), by=("werewolf", "cursed")),
    Case("mayor", "salem-15", power="reveal"),
    Case("serial_killer", "salem-15", ("stab",)),
)
"""Taking a model, and whom to learn from, are left out: nothing is known yet, and `rules` draws lots too."""


class Outcome(NamedTuple):
    wins: Mapping[str, float]
    """By dealt role, the share of its seats that won."""
    asked: frozenset[tuple[str, str]]
    """Each dealt role with each kind of prompt that it got."""

    @classmethod
    def of(cls, game: Played) -> "Outcome":
        roles, winners = dict(enumerate(game.first("deal")["roles"], 1)), game.first("ended")["winners"]
        wins = {
            role: mean(seat in winners for seat in roles if roles[seat] == role) for role in roles.values()
        }
        return cls(wins, frozenset((roles[one.seat], one.prompt) for one in all_of(game.log, Reasoned)))


class ByLot(RulesBrain):
    """`rules` in all but the case's choices."""

    def __init__(self, case: Case, seating: Seating) -> None:
        super().__init__(seating)
        self._case, self._lots = case, RandomBrain(seating)
        self._chooses = first_of(seating.view.events, Dealt).role in case.choosers

    def decide(self, prompt: Prompt) -> Decision:
        if self._chooses and prompt.kind in self._case.prompts:
            return self._lots.decide(prompt)
        return super().decide(prompt)

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        own = tuple(choice for choice in choices if self._chooses and verb_of(choice) == self._case.power)
        drawn = self._lots.use_power(own) if own else None
        return drawn or super().use_power(tuple(choice for choice in choices if choice not in own))


def wins_by_lot(case: Case, seed: int, by_rules: Outcome) -> float:
    comes_up = any((role, prompt) in by_rules.asked for role in case.choosers for prompt in case.prompts)
    if not (comes_up or case.power):
        return by_rules.wins[case.role]  # It would be the same game.
    with patch.dict(BRAINS, rules=partial(ByLot, case)):
        return Outcome.of(play(Fixture(Match(case.board), seed))).wins[case.role]


def compare(case: Case, by_rules: Mapping[int, Outcome]) -> bool:
    """Prints the gain, with its 95% margin. False if lots did measurably better. `by_rules` is by seed."""
    chosen = [outcome.wins[case.role] for outcome in by_rules.values()]
    drawn = [wins_by_lot(case, seed, outcome) for seed, outcome in by_rules.items()]
    gains = [first - second for first, second in zip(chosen, drawn, strict=True)]
    gain, margin = mean(gains), Z * stdev(gains) / sqrt(len(gains))
    verdict = "cannot tell"
    if abs(gain) > margin:
        verdict = "better" if gain > 0 else "WORSE"
    rates = f"{mean(chosen):.1%} by rules, {mean(drawn):.1%} by lot"
    print(f"  {case.role}: {rates}: {100 * gain:+.1f} ± {100 * margin:.1f}, {verdict}", flush=True)
    return gain >= -margin
