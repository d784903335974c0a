"""Wait times do not reveal roles, as seen from the table's side.

One table plays the same public game under several deals: the seats say the same lines and cast the same
votes, whatever they hold. So all that players and the operator can observe (each message and log line,
and its moment) must be the same too. Only what the brains choose is scripted, and the answers that give a
stance. The host, the voices, the other answers, the advisers and the model client are the real ones, and the
model is a server on loopback.
"""

import asyncio
import json
import logging
import random
from collections import namedtuple
from contextlib import suppress
from itertools import cycle

import pytest

from nightcaller import engine
from nightcaller.agents.brain import Decision, Plan
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.player import AiPlayer, SafeBrain
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.who_answers import is_harmless
from nightcaller.engine import DONE, WRITE, Refusal
from nightcaller.host.ai import acting, answering, seats
from nightcaller.host.updates import lobby
from nightcaller.llm import open_models
from tests.host.harness import EPOCH, people, run
from tests.standins.llm import Llm

UNREADABLE = "as for seat 3, well, my tea leaves have been swirling"
FOR_A_STANCE = "who do you all suspect?"
QUESTIONS = [
    "witch, who did you save last night?",
    "how many wolves are left?",
    FOR_A_STANCE,
    "seat 5, are you a wolf?",
    "hello everyone",
]
Seen = namedtuple("Seen", "time what")

# A deal lists the humans' roles first, then the seat that dies at night, then the one that is exiled.
WEREWOLF_DEALS = [
    "villager villager villager hunter witch seer werewolf werewolf werewolf",
    "werewolf seer witch villager werewolf werewolf hunter villager villager",
    "villager hunter werewolf werewolf seer witch villager werewolf villager",
]
UNDERCOVER_DEALS = [
    "civilian civilian civilian civilian undercover blank",
    "undercover civilian blank civilian civilian civilian",
]
TABLES = {
    "free talk": ("werewolf", 1, {"discussion": "free"}),
    "turns": ("werewolf", 2, {"discussion": "turns", "sheriff": "on", "ballot": "secret"}),
    "undercover": ("undercover", 1, {"blank": "on"}),
}


class Uneven(Llm):
    """A model that is slow over a wording, and slow or quick over the rest, as its prompt has it."""

    @property
    def delay(self):
        call = self.calls[-1]
        if call.fault:
            return 0
        if call.draft or "Labels:" in call.task:
            return 5
        return random.Random(call.prompt).uniform(0.5, 5.5)

    @delay.setter
    def delay(self, _):
        pass


class Script:
    """What every seat does in public, whatever its role."""

    def __init__(self, order):
        self.order, self.victim, self.exiled = order, order[2], order[3]

    def choice(self, seat, kind, choices, round=1, attempt=1):
        wanted = {
            # The pack needs all of its rounds on the first night, and attacks nobody on the second.
            "attack": f"attack:{self.victim if attempt > 1 else seat}" if round == 1 else "pass",
            "exile": f"vote:{self.exiled}",
            "candidacy": "stand" if seat in self.order[-2:] else "pass",
            "sheriff": f"vote:{self.order[-1]}",
            "clue": WRITE,
            "direction": "up",
        }.get(kind, DONE)
        return wanted if wanted in choices else "pass"

    def decide(self, prompt, round):
        choice = self.choice(prompt.seat, prompt.kind, prompt.choices, round, prompt.info.get("attempt", 1))
        return Decision(choice, f"q{round}{'z' * 4 * prompt.seat}" if choice == WRITE else None)

    def take_over(self, patch):
        def decide(brain, prompt):
            return self.decide(prompt, brain._seating.view.events[-1].round)

        def bid(brain):
            events = brain._seating.view.events
            lines = [
                e for e in events if e.kind == "said" and e.reaches(None) and e.round == events[-1].round
            ]
            return 0 if any(line.data["seat"] == brain._seating.seat for line in lines) else 0.5

        def plan(brain, occasion):
            target = self.order[0] if brain._seating.seat == self.exiled else self.exiled
            return Plan(occasion, (Statement("vote", target),))

        real_answer = AiPlayer.answer

        async def answer(player, line, seconds):
            if is_harmless(line) or line.reading.acts[0].kind in ("put_off", "absent"):
                return await real_answer(player, line, seconds)
            return Speech(f"That is my stance on line {line.ref}.")

        patch.setattr(AiPlayer, "answer", answer)
        patch.setattr(SafeBrain, "decide", decide)
        patch.setattr(SafeBrain, "bid", bid)
        patch.setattr(SafeBrain, "plan", plan)
        patch.setattr(SafeBrain, "use_power", lambda brain, choices: None)


def keep_to_the_script(call):
    """A wording is taken. Any other answer comes as slowly but cannot be used, so the script stands."""
    return None if call.draft else json.dumps({"heard": []}) if "Labels:" in call.task else " "


class Journal(logging.Handler):
    def __init__(self, now):
        super().__init__()
        self.now, self.lines = now, []

    def emit(self, record):
        self.lines.append(Seen(self.now(), f"log: {record.getMessage()}"))


def observe(table_name, deal, brain, model):
    """All that the table and the operator see, from the deal until the second round's first open stage."""
    game, humans, options = TABLES[table_name]
    roles, players = deal.split(), people(humans)

    async def scene(club):
        journal, logger = Journal(club.now), logging.getLogger("nightcaller")
        patch.setattr(logger, "handlers", [journal])
        async with Uneven() as llm:
            llm.answer = keep_to_the_script
            if model:
                alert = club.services.alert
                models = club.services.models = open_models(llm.settings(), None, alert)
                models.clock = club.now
                if model != "slow":
                    llm.chaos([model], share=1)
            table = await seat_and_deal(club)
            chatter = asyncio.create_task(chat(club, table))
            await play(club, table)
            chatter.cancel()
            seen = [*journal.lines, *deliveries(club)]
            await club.host.close()
            if model:
                assert llm.calls
                await models.close()
        return sorted(Seen(time - EPOCH, what.replace(table.session.id, "")) for time, what in seen)

    async def seat_and_deal(club):
        board = {"board": "standard-9"} if game == "werewolf" else {"players": len(roles)}
        rules = options | ({"victory": "all", "mercy": "off"} if game == "werewolf" else {})
        table = await club.lobby(players, game, rules, **board)
        await club.handler.add_ai(players[0], None, brain)
        deal_game = lobby.deal

        def stack_the_deck(draft, deck):
            def start(*arguments):
                seats = range(1, len(roles) + 1)
                script.__init__(sorted(seats, key=lambda seat: draft.session.chair(seat).user is None))
                return engine.start(*arguments, deal=[roles[script.order.index(seat)] for seat in seats])

            patch.setattr(lobby, "start", start)
            return deal_game(draft, deck)

        patch.setattr(lobby, "deal", stack_the_deck)
        await club.handler.deal(table)
        return table

    async def chat(club, table):
        """A line that only a model could read, and questions, every few seconds: so also late in each night.

        A wolf keeps its pack busy meanwhile.
        """
        for question in cycle(QUESTIONS):
            await asyncio.sleep(7.13)
            await club.handler.overhear(table, players[0].user, UNREADABLE)
            await asyncio.sleep(5.07)
            with suppress(Refusal):
                await club.handler.relay(table, players[0].user, "how many of us are there?")
            await club.handler.overhear(table, players[0].user, question)
            if question == FOR_A_STANCE:
                stance_asked.set()

    async def play(club, table):
        while table.state.round < 2 or table.state.stage.kind in ("night", "witch"):
            await table.until(lambda: table.running)
            if game == "undercover" and table.state.stage.kind == "talk":
                # With no night before it, the round would be over too soon.
                await stance_asked.wait()
            state = table.state
            for caller in players:
                seat = table.session.seat_of(caller.user)
                prompt = table.state.stage.prompts.get(seat)
                if prompt and seat not in table.state.stage.answers:
                    decision = script.decide(prompt, state.round)
                    try:
                        await club.answer(table, caller, decision.choice, decision.text)
                    except Refusal as refusal:
                        assert refusal.code in ("stale", "already-answered")
            await table.until(lambda state=state: table.state is not state)
        await club.settle()

    script, stance_asked = Script([1, 2, 3, 4]), asyncio.Event()
    with pytest.MonkeyPatch.context() as patch:
        script.take_over(patch)
        return run(scene, seed=3)


def deliveries(club):
    """A player's DMs go by their own role, which they know. The sponsor's warning must not."""
    for time, _, delivery in club.sent:
        if not delivery.user or delivery.message.text.startswith("⚠️"):
            # The blank never speaks first, so the order of clues goes by the deal.
            text = delivery.message.text.partition("🔔")[0]
            yield Seen(time, f"{delivery.kind} {delivery.message.speaker or ''}: {text}")


def check(table, brain, model):
    deals = UNDERCOVER_DEALS if table == "undercover" else WEREWOLF_DEALS
    first, *others = (observe(table, deal, brain, model) for deal in deals)
    for other in others:
        for one, another in zip(first, other, strict=False):
            assert abs(one.time - another.time) < 0.05, f"the wait tells a role: {one} against {another}"
        assert sorted(seen.what for seen in other) == sorted(seen.what for seen in first)
    return "\n".join(seen.what for seen in first)


@pytest.fixture(autouse=True)
def full_log(caplog):
    caplog.set_level(logging.DEBUG, "nightcaller")


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    ("brain", "model"),
    [("rules", None), ("hybrid", "slow"), ("llm", "slow"), ("hybrid", "hang"), ("llm", "http-500")],
)
def test_no_wait_depends_on_a_role(table, brain, model):
    seen = check(table, brain, model)
    assert "📊" in seen
    assert "That is my stance" in seen
    assert ("Mark my words" in seen) == (model == "slow")
    if model not in (None, "slow"):
        assert "go on without the model: down" in seen


@pytest.mark.parametrize("table", ["free talk", "turns"])
def test_the_check_fails_when_wolves_type_slower(table, monkeypatch):
    give_floor, type_line, speaking = seats.AiSeats.give_floor, acting.type_out, []

    async def note_the_speaker(self, seat, *arguments):
        speaking.append(self.table.state.seat(seat))
        await give_floor(self, seat, *arguments)

    async def wolves_are_slower(table, text, began, haste=1):
        await type_line(table, text, began, haste * (1.5 if speaking[-1].side == "wolves" else 1))

    monkeypatch.setattr(seats.AiSeats, "give_floor", note_the_speaker)
    monkeypatch.setattr(acting, "type_out", wolves_are_slower)
    with pytest.raises(AssertionError, match="the wait tells a role"):
        check(table, "rules", None)


def test_the_check_fails_when_wolves_answer_slower(monkeypatch):
    think = answering.Answering._think

    async def wolves_hesitate(self, debt):
        if self._table.state.seat(debt.seat).side == "wolves":
            await asyncio.sleep(4)
        return await think(self, debt)

    monkeypatch.setattr(answering.Answering, "_think", wolves_hesitate)
    with pytest.raises(AssertionError, match="the wait tells a role"):
        check("free talk", "rules", None)
