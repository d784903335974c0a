"""Plays games on the real host, with no model, in which one person questions every AI seat."""

import asyncio
import random
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unittest.mock import patch

import yaml

from nightcaller.agents.player import AiPlayer
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.engine import Form, view_of
from nightcaller.games.werewolf.role import role_of
from nightcaller.narration.words import Words
from tests.host.harness import ANN, run

QUESTIONS = yaml.safe_load((Path(__file__).parent / "data" / "questions.yaml").read_text(encoding="utf-8"))
DAYS = 2
QUESTIONS_EACH = 3
_OPENING_SECONDS = 70
_SECONDS_TO_ANSWER = 16


@dataclass
class Response:
    """What one seat did about one question. With no `text`, it did not answer."""

    game: int
    seat: int
    is_wolf: bool
    question: str
    claim: str | None
    """The role that it had claimed by the end of its answer."""
    text: str = ""
    stances: tuple = ()
    """The kind and value of each statement that it made, and whom that was about."""
    seconds: float = 0
    """From the question until the answer was posted."""
    cpu: float = 0
    """Seconds to understand and store the question, and to make this answer."""


def responses(language, games, board="standard-9", first_seed=1):
    spent = {}
    real_answer = AiPlayer.answer

    async def timed_answer(player, line, seconds):
        began = time.process_time()
        speech = await real_answer(player, line, seconds)
        spent[speech.text] = time.process_time() - began
        return speech

    with patch.object(AiPlayer, "answer", timed_answer):
        for seed in range(first_seed, first_seed + games):
            yield from run(lambda club, seed=seed: _game(club, language, board, seed, spent), seed=seed)


async def _game(club, language, board, seed, spent):
    rules = {"discussion": "free"}
    table = await club.game([ANN], options=rules, board=board, language=language, pace="discussion=3600")
    me, dice, found = table.session.seat_of(ANN.user), random.Random(seed), []

    def is_day(number, stage):
        return table.session.hold or (stage.form is Form.TALK and table.state.round >= number)

    for day in range(1, DAYS + 1):
        await club.play_until(table, partial(is_day, day), lambda prompt: prompt.default)
        if not table.session.open or not table.state.seat(me).alive:
            break
        await asyncio.sleep(_OPENING_SECONDS)
        seats = [seat for seat in table.state.living() if seat != me]
        asked = [(question, seats) for question in dice.sample(QUESTIONS[language]["to_the_table"], 2)]
        for seat in seats:
            own = dice.sample(QUESTIONS[language]["to_a_seat"], QUESTIONS_EACH)
            asked += [(question, [seat]) for question in own]
        dice.shuffle(asked)
        for question, listeners in asked:
            if table.state.stage and table.state.stage.form is Form.TALK:
                other = dice.choice([seat for seat in seats if seat != listeners[0]] or seats)
                found += await _ask(club, table, seed, question, listeners, other, spent)
    return found


async def _ask(club, table, game, question, listeners, other, spent):
    session = table.session
    me, words = session.seat_of(ANN.user), Words(session.language)

    def called(seat):
        return (
            words("seat", number=seat, name="").strip()
            if session.language == "zh"
            else session.chair(seat).name
        )

    sent, asked_at, began = len(club.sent), club.now(), time.process_time()
    await club.handler.overhear(
        table, ANN.user, question.format(to=called(listeners[0]), other=called(other))
    )
    hearing, ref = time.process_time() - began, table.session.lines
    await table.until(lambda: not table.session.answer_due, _SECONDS_TO_ANSWER)
    await club.settle()
    lines = Conversation(view_of(table.log, None)).lines
    posted = {x.origin.refs[0]: at for at, _, x in club.sent[sent:] if x.origin and x.origin.refs}
    answers = {line.seat: line for line in lines.values() if line.is_answer and line.reading.follows == ref}
    found = []
    for seat in listeners:
        said = [s for line in lines.values() if line.seat == seat for s in line.statements]
        claims = [statement.value for statement in said if statement.kind == "claim"]
        response = Response(
            game, seat, role_of(table.state.seat(seat)).is_wolf, question, (claims or [None])[-1]
        )
        if answer := answers.get(seat):
            about = {me: "asker", other: "named", seat: "self", None: "nobody"}
            stances = {(s.kind, s.value or "", about.get(s.target, "another")) for s in answer.statements}
            response.text, response.stances = answer.text, tuple(sorted(stances))
            response.seconds = posted[answer.ref] - asked_at
            response.cpu = hearing + spent[answer.text]
        found.append(response)
    # The host takes no more than 30 lines a minute.
    await asyncio.sleep(1)
    return found
