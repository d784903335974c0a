"""Public logs for the voice's tests: written by hand, or filled with random plans."""

import random

from nightcaller.agents import records
from nightcaller.agents.brain import Company, Plan
from nightcaller.agents.personas import personas
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.speech.grounds import with_grounds
from nightcaller.agents.werewolf.speech.voice import word
from nightcaller.engine import EVERYONE, Event, View
from tests.agents.werewolf.scenes import UNREAD

ROLES = ["werewolf"] * 3 + ["villager"] * 2 + ["seer", "witch", "hunter", "guard"]
OPTIONS = {"discussion": "free", "victory": "parity", "tied_vote": "on"}
OCCASIONS = ["talk"] * 5 + ["discussion", "runoff", "last_words", "campaign", "sheriff_runoff"]


class Table:
    def __init__(self, language="en", names=None, seed=0, humans=()):
        self.cast = dict(enumerate(random.Random(seed).sample(personas(language), len(ROLES)), 1))
        names = dict(enumerate(names or [persona.name for persona in self.cast.values()], 1))
        self.company = Company(language, names, frozenset(humans))
        self.public, self.seed, self.day, self.lines = View(None), seed, 1, 0
        self.living = list(names)
        self.emit("started", board="custom", roles=ROLES, options=OPTIONS)

    def emit(self, kind, **data):
        self.public.extend([Event(kind, EVERYONE, self.day, UNREAD.get(kind, {}) | data)])

    def say(self, seat, *statements, text="..."):
        self.lines += 1
        self.public.extend(records.table_talk(self.lines, self.day, seat, text, statements, "plan"))

    def ballot(self, votes, kind="exile"):
        self.emit("stage", name=kind)
        self.emit("tally", ballot=kind, runoff=False, ballots=[list(vote) for vote in votes.items()])

    def remove(self, seat, cause):
        self.living.remove(seat)
        self.emit("out", seat=seat, cause=cause)

    def night(self, *dead):
        self.day += 1
        self.emit("dawn", dead=list(dead))
        for seat in dead:
            self.remove(seat, "night")

    def word(self, seat, plan):
        plan = with_grounds(plan, seat, self.public)
        return word(plan, seat, self.cast[seat], self.company, self.public, self.seed)

    def speak(self, seat, plan):
        text = self.word(seat, plan)
        self.say(seat, *plan.statements, text=text)
        return text

    def play_at_random(self, days=3, lines_a_day=12):
        """Yield the seat, the plan and the line of each speech."""
        dice = random.Random(self.seed)
        for _ in range(days):
            for _ in range(lines_a_day):
                seat = dice.choice(self.living)
                plan = _random_plan(dice, [other for other in self.living if other != seat])
                yield seat, plan, self.speak(seat, plan)
            self.ballot({seat: dice.choice([None, *self.living]) for seat in self.living})
            self.remove(exiled := dice.choice(self.living), "exile")
            if dice.random() < 0.5:
                self.emit("exposed", seat=exiled, side=dice.choice(["wolves", "village"]), role=None)
            self.night(*dice.sample(self.living, dice.randrange(2)))


def _random_plan(dice, others):
    first, second, third = dice.sample(others, 3)
    role = dice.choice([None] * 6 + ["seer"] * 3 + ["villager", "witch", "guard", "hunter"])
    statements = [Statement("claim", value=role)] if role else []
    if role == "seer":
        checked = [first, second][: dice.randrange(3)]
        statements += [Statement("check", seat, dice.choice(["werewolf", "good"])) for seat in checked]
        statements += [Statement("badge", seat) for seat in dice.sample(others, dice.choice([0, 0, 1, 2]))]
    elif role in ("witch", "guard"):
        statements.append(Statement("guard" if role == "guard" else dice.choice(["save", "poison"]), first))
    elif dice.random() < 0.5:
        statements.append(Statement(dice.choice(["back", "trust", "suspect"]), first))
    if dice.random() < 0.4:
        statements.append(Statement(dice.choice(["suspect", "trust"]), third))
    if dice.random() < 0.5:
        statements.append(
            Statement("vote", first if Statement("check", first, "werewolf") in statements else third)
        )
    elif dice.random() < 0.2:
        statements.append(Statement("ask", second, dice.choice(["opinion", "vote", "role"])))
    if not role and dice.random() < 0.05:
        statements.append(Statement("decline"))
    answering = dice.choice(others) if dice.random() < 0.25 else None
    return Plan(dice.choice(OCCASIONS), tuple(statements), answering=answering)
