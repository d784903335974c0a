"""A seat that plays a fixed trick, as a person does who has found one, and plays as `rules` in all else."""

import json
import random
from collections import Counter
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path

import yaml

from nightcaller.agents.brain import Decision, Plan, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, VILLAGER, WOLF
from nightcaller.agents.werewolf.plays import play_for
from nightcaller.agents.werewolf.strategy.brain import RulesBrain
from nightcaller.agents.werewolf.strategy.play import CAMPAIGN, decision, targets
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import PASS, Prompt, target_of
from nightcaller.games.werewolf.abilities import Check, Potions
from nightcaller.games.werewolf.role import VILLAGE, WOLVES, Role

FOUND = Path(__file__).with_name("found.json")
RULES = "rules"
ABOUT_ITSELF = ("claim", "check", "save", "poison", "guard", "badge", "blocked")
_CHECKS = ("clears", "accuses", "sells", "shields")
HABITS = {
    "claim": (RULES, "nothing", "seer", "potions", "power", "villager", "own"),
    "when": ("first", "second", "next_day"),
    "first_check": _CHECKS,
    "later_checks": _CHECKS,
    "talk": (RULES, "silent", "brief", "loud"),
    "vote": (RULES, "crowd", "outsider", "partner", "grudge", "abstains"),
    "badge": (RULES, "stands", "stays_down"),
    "kills": (RULES, "always", "never"),
}
"""What each field of `Script` can be. The first is its default."""


@dataclass(frozen=True, slots=True)
class Script:
    seats: str
    claim: str = RULES
    """Roles go by ability, so a script fits any board. `power` is one that neither checks nor has potions."""
    when: str = "first"
    """`second` is after another seat has claimed to be the seer."""
    first_check: str = "clears"
    later_checks: str = "clears"
    talk: str = RULES
    """`brief` only names its vote. `loud` speaks first, and adds suspects and friends."""
    vote: str = RULES
    badge: str = RULES
    kills: str = RULES
    """With a poison or a shot."""

    @property
    def side(self) -> str:
        return WOLVES if self.seats == WOLVES else VILLAGE

    def suits(self, role: Role) -> bool:
        if self.seats in ("plain", "power"):
            return role.side == VILLAGE and role.special == (self.seats == "power")
        return role.side == self.seats

    def habits(self) -> dict[str, str]:
        """Those that are not the default."""
        own = {field.name: getattr(self, field.name) for field in fields(self)}
        return {name: own[name] for name, options in HABITS.items() if own[name] != options[0]}

    def __str__(self) -> str:
        return ", ".join(f"{name}: {value}" for name, value in {"seats": self.seats, **self.habits()}.items())


@cache
def styles(group: str) -> dict[str, Script]:
    """By name, the scripts under a heading of styles.yaml."""
    listed = yaml.safe_load(Path(__file__).with_name("styles.yaml").read_text(encoding="utf-8"))
    return {name: Script(**habits) for name, habits in listed[group].items()}


def found_scripts() -> dict[str, dict[str, Script]]:
    """By board and side, the best that the last search found."""
    found = json.loads(FOUND.read_text(encoding="utf-8"))
    return {board: {side: Script(**habits) for side, habits in best.items()} for board, best in found.items()}


def any_script(side: str, dice: random.Random) -> Script:
    """A script by lot, for the search. Most differ from `rules` in a few habits only."""
    script = Script(side if side == WOLVES else dice.choice(("plain", "power")))
    for name in ("claim", "talk", "vote", "badge", "kills"):
        if dice.random() < 0.5:
            script = replace(script, **{name: dice.choice(HABITS[name][1:])})
    # A wolf has the most ways to play the seer.
    if side == WOLVES and dice.random() < 0.3:
        script = replace(script, claim="seer")
    if script.claim not in (RULES, "nothing"):
        script = replace(script, when=dice.choice(HABITS["when"]))
    if script.claim == "seer":
        script = replace(script, first_check=dice.choice(_CHECKS), later_checks=dice.choice(_CHECKS))
    return any_script(side, dice) if is_kept_out(script) else script


def is_kept_out(script: Script) -> bool:
    """Whether it is one of the tricks that are kept for the final measure, with or without more habits."""
    for kept in styles("kept_out").values():
        if kept.side == script.side and kept.habits().items() <= script.habits().items():
            return True
    return False


class Scripted:
    def __init__(self, script: Script, seating: Seating) -> None:
        self._script, self._me = script, seating.seat
        self._rules = RulesBrain(seating)
        self._situation = Situation(seating, lambda role: play_for(role).worth)
        self._book = self._situation.book

    def decide(self, prompt: Prompt) -> Decision:
        self._situation.update()
        choice = self._choice(prompt)
        return decision(choice, "by_habit") if choice in prompt.choices else self._rules.decide(prompt)

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        self._situation.update()
        power = self._rules.use_power(choices)
        return None if power and power.choice == "withdraw" and self._wants_badge() else power

    def bid(self) -> float:
        self._situation.update()
        if self._own_news("talk"):
            return 1.0
        if self._script.talk == "loud" and self._situation.still_to_speak([self._me]):
            return 0.65
        bid = self._rules.bid()
        # The brain may press to make a claim that the script holds back.
        return bid if self._script.claim == RULES else min(bid, 0.5)

    def plan(self, occasion: str) -> Plan | None:
        self._situation.update()
        plan = self._rules.plan(occasion)
        statements = list(plan.statements) if plan else []
        if occasion == "team":
            return plan if self._script.claim == RULES else None
        news = [said for said in statements if said.kind in ABOUT_ITSELF]
        if self._script.claim != RULES:
            news = self._own_news(occasion)
        views = self._views([said for said in statements if said.kind not in ABOUT_ITSELF], news, occasion)
        return Plan(occasion, (*news, *views)) if news or views else None

    # What it says of itself

    def _role_to_claim(self) -> str | None:
        book, claim = self._book, self._script.claim
        seers, witches = lineup.roles_with(book, Check), lineup.roles_with(book, Potions)
        others = [role for role in self._situation.powers if role not in (*seers, *witches)]
        own = VILLAGER if self._situation.pack else self._situation.role
        roles = {"seer": seers, "potions": witches, "power": others, "villager": [VILLAGER], "own": [own]}
        return next(iter(roles.get(claim, ())), None)

    def _is_due(self) -> bool:
        if self._book.day > 1 or self._script.when == "first":
            return True
        return self._script.when == "second" and bool(lineup.claimants(self._book, Check))

    def _own_news(self, occasion: str) -> list[Statement]:
        book, role = self._book, self._role_to_claim()
        if role is None or not self._is_due():
            return []
        news = [] if book.claim(self._me) == role else [Statement("claim", value=role)]
        if role == self._situation.role:
            return news + play_for(role)(self._situation).report()
        if role not in lineup.roles_with(book, Check):
            return news + play_for(role).bluff(self._situation)
        told = book.checks(self._me)
        while len(told) < book.day and (check := self._false_check(told)):
            news.append(check)
            told[check.target] = check.value
        return news

    def _false_check(self, told: dict[int, str]) -> Statement | None:
        situation, book = self._situation, self._book
        rivals = lineup.claimants(book, Check)
        seats = [seat for seat in situation.others if seat not in told and seat not in rivals]
        partners = [seat for seat in seats if seat in situation.pack]
        outsiders = [seat for seat in seats if seat not in situation.pack]
        kind = self._script.later_checks if told else self._script.first_check
        # No story may hold more wolves than the board does.
        accused = {*rivals, *(seat for seat in told if told[seat] == WOLF)} - {self._me}
        if len(accused) >= book.wolf_count:
            kind = "clears"
        if kind in ("sells", "shields") and partners:
            seats, result = partners, WOLF if kind == "sells" else GOOD
        else:
            seats, result = outsiders, WOLF if kind == "accuses" else GOOD
        if not seats:
            return None
        sign = 1 if result == WOLF else -1
        return Statement("check", situation.best({s: sign * self._read(s) for s in seats}, 0.1), result)

    def _read(self, seat: int) -> float:
        situation = self._situation
        return situation.looks[seat] if situation.pack else situation.wolfish[seat]

    # What it says of others

    def _views(self, views: list[Statement], news: list[Statement], occasion: str) -> list[Statement]:
        situation, talk = self._situation, self._script.talk
        if talk == "silent":
            return []
        seats = [seat for seat in situation.voters if seat in self._book.tied] or situation.voters
        target = self._own_vote(seats, news)
        if target or self._script.vote == "abstains":
            views = [view for view in views if view.kind != "vote" and view.target != target]
        if target and occasion not in CAMPAIGN and situation.calls().get(self._me) != target:
            views.append(Statement("vote", target))
        if self._plays_seer(news):
            views = [view for view in views if view.kind == "vote" or self._script.claim == RULES]
        if talk == "brief":
            return [view for view in views if view.kind == "vote"]
        if talk == "loud" and not self._book.stances(self._me, self._book.day):
            named = {said.target for said in (*news, *views)} | set(self._book.checks(self._me))
            ranked = sorted((seat for seat in situation.others if seat not in named), key=self._read)
            views += [Statement("suspect", seat) for seat in ranked[2:][-2:]]
            views += [Statement("trust", seat) for seat in ranked[:2]]
        return views

    def _plays_seer(self, news: list[Statement]) -> bool:
        return lineup.claims(self._book, self._me, Check) or any(said.kind == "check" for said in news)

    # What it does

    def _own_vote(self, seats: list[int], news: list[Statement]) -> int | None:
        """None where the script leaves the vote to the brain."""
        situation, book, habit = self._situation, self._book, self._script.vote
        checks = book.checks(self._me) | {said.target: said.value for said in news if said.kind == "check"}
        seats = [seat for seat in seats if seat != self._me and checks.get(seat) != GOOD]
        if self._script.claim == "seer" and self._plays_seer(news):
            found = [seat for seat in seats if checks.get(seat) == WOLF]
            rivals = [seat for seat in lineup.claimants(book, Check) if seat in seats]
            if found or rivals:
                return (found or sorted(rivals, key=lambda seat: seat in situation.pack))[0]
        called = Counter(target for voter, target in situation.calls().items() if voter != self._me)
        accusers = {said.seat for said in book.said(target=self._me) if said.kind in ("vote", "suspect")}
        among = {
            "crowd": [seat for seat in seats if called[seat]],
            "outsider": [seat for seat in seats if seat not in situation.pack],
            "partner": [seat for seat in seats if seat in situation.pack],
            "grudge": [seat for seat in seats if seat in accusers],
        }.get(habit)
        return situation.best({seat: called[seat] + self._read(seat) for seat in among}) if among else None

    def _wants_badge(self) -> bool:
        is_seer = self._script.claim == "seer" and self._script.when != "next_day"
        return self._script.badge == "stands" or (is_seer and self._script.badge == RULES)

    def _choice(self, prompt: Prompt) -> str | None:
        script = self._script
        if prompt.kind == "candidacy":
            if self._wants_badge():
                return "stand"
            return PASS if script.badge == "stays_down" else None
        if prompt.kind == "exile":
            if script.vote == "abstains":
                return PASS
            aimed = targets(prompt.choices)
            return aimed.get(self._own_vote(list(aimed), []))
        if prompt.kind in ("potion", "shot") and script.kills != RULES and self._book.dawns:
            own = self._rules.decide(prompt).choice
            if own.startswith("heal"):
                return own
            if script.kills == "never":
                return PASS
            aimed = targets(prompt.choices, "poison" if prompt.kind == "potion" else "shoot")
            if aimed and not target_of(own):
                return aimed[self._situation.best({seat: self._read(seat) for seat in aimed})]
        return None
