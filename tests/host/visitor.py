"""A scripted person who sits in a whole game with AI seats, and the screen that they see.

The script does not depend on what the AI seats do, so it can be played again whenever they change. In its
lines `{a}` and `{b}` are two other living seats, `{c}` is whoever claims the role in question, and `{x}` and
`{y}` are the seats of the person's last move at night.
"""

from contextlib import suppress
from dataclasses import dataclass, field

from benchmarks.sit_in import Seat
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import PASS, Refusal, view_of
from nightcaller.host.requests.caller import Caller
from tests.host.harness import CHANNEL, SERVER, run

_LONGEST_GAME = 3 * 3600
_WORDS = {
    "en": {"name": "Sam", "vote": "vote {a}", "done": "ready", "pass": "pass", "notebook": "Notebook"},
    "zh": {"name": "小山", "vote": "投{a}", "done": "可以投票", "pass": "过", "notebook": "笔记"},
}


@dataclass(frozen=True)
class Script:
    language: str
    board: str
    role: str
    """The person's."""
    about: str
    """The role in question."""
    days: tuple[tuple[str, ...], ...]
    """What they type on each day that they can talk."""
    moves: dict[str, str] = field(default_factory=dict)
    """By kind of prompt, what they send by DM. They pass on any other."""
    when_out: tuple[str, ...] = ()
    seed: int = 1


class Screen(Seat):
    def __init__(self, club, caller, language):
        super().__init__(club, caller, language, None)
        self.lines = []

    def print(self, text):
        self.lines.append(text)


class Visitor:
    def __init__(self, club, table, caller, script):
        self.table, self.script, self.words = table, script, _WORDS[script.language]
        self.screen = Screen(club, caller, script.language)
        self.seat = table.session.seat_of(caller.user)
        self.days, self.when_out = list(script.days), list(script.when_out)
        self.last_move = {}

    async def play(self):
        handled = None
        for _ in range(_LONGEST_GAME):
            await self.screen.wait(1)
            if not self.table.session.open:
                break
            stage = self.table.state.stage
            if self.when_out and not self.table.running and not self.table.state.seat(self.seat).alive:
                await self.screen.wait(5)
                await self.type("dm", self.when_out.pop(0))
            elif self.table.running and stage and (stage.id, stage.prompts.get(self.seat)) != handled:
                handled = stage.id, stage.prompts.get(self.seat)
                await self.act(stage)
        await self.screen.wait(5)
        return "\n".join(self.screen.lines).replace(self.table.session.id, "GAME") + "\n"

    async def act(self, stage):
        prompt = None if self.seat in stage.answers else stage.prompts.get(self.seat)
        if prompt is None:
            return
        if stage.kind == "talk":
            await self.talk()
        elif prompt.kind in self.script.moves:
            self.last_move = self.seats(prompt)
            await self.type("dm", self.script.moves[prompt.kind], self.last_move)
        elif stage.kind == "exile":
            await self.type("dm", self.words["vote"], self.seats(prompt))
        else:
            choice = PASS if PASS in prompt.choices else prompt.default
            with suppress(Refusal):
                await self.screen.club.answer(self.table, self.screen.caller, choice)

    async def talk(self):
        await self.screen.wait(30)
        for line in self.days.pop(0) if self.days else ():
            if line == "NOTEBOOK":
                await self.screen.obey("seat")
                await self.screen.obey(f"press {self.words['notebook']}")
            elif self.table.state.stage and self.table.state.stage.kind == "talk":
                await self.type("say", line)
        if self.table.state.stage and self.table.state.stage.kind == "talk":
            await self.type("say", self.words["done"])

    def seats(self, prompt=None):
        """`a` is the seat that most have called a vote on."""
        book = Notebook(view_of(self.table.log, None))
        others = [seat for seat in book.living if seat != self.seat]
        if prompt:
            others = [seat for seat in others if f"{prompt.verb}:{seat}" in prompt.choices] or others
        called = [seat for targets in book.calls().values() for seat in targets]
        others.sort(key=lambda seat: -called.count(seat))
        claimants = [seat for seat in book.claimants(self.script.about) if seat in others]
        named = {"a": others[0], "b": others[-1], "c": (claimants or others[1:] or others)[0]}
        return {blank: self.name(seat) for blank, seat in named.items()}

    def name(self, seat):
        return f"{seat}号" if self.script.language == "zh" else self.table.session.names()[seat]

    async def type(self, verb, line, seats=None):
        moved = {"x": self.last_move.get("a"), "y": self.last_move.get("b")}
        with suppress(Refusal):
            await self.screen.obey(f"{verb} {line.format(**(seats or self.seats()), **moved)}")


def transcript(script):
    """Of the first game, from the script's seed on, that deals the person their role."""
    caller = Caller(101, _WORDS[script.language]["name"], SERVER, CHANNEL, language=script.language)

    async def scene(club):
        table = await club.game([caller], board=script.board)
        if table.state.seat(table.session.seat_of(caller.user)).role != script.role:
            return None
        return await Visitor(club, table, caller, script).play()

    games = (run(scene, seed=seed) for seed in range(script.seed, script.seed + 100))
    return next(text for text in games if text)
