"""Answers that can be retracted until their stage closes.

Such an answer takes effect in the state at once, so the question that follows it is put as usual. But the log
only grows, so what it tells its own seat ("you protected 4") is held back until the stage closes. No reader
of the log ever meets a choice that was withdrawn. What it tells others, as a wolf's pick does,
is told at once.
"""

from collections.abc import Mapping
from typing import Any

from nightcaller.engine.actions import Answer, Refusal, Retract
from nightcaller.engine.game import Game
from nightcaller.engine.rules import Handler
from nightcaller.engine.state import Prompt, Provisional, Stage


def keep(game: Game, stage: Stage, prompt: Prompt, answer: Answer, marks: Mapping[str, Any]) -> None:
    """Note an answer that has just been applied. `marks` are the seat's from before it."""
    own = (answer.seat,)
    untold = tuple((event.kind, event.data) for event in game.events if event.audience == own)
    game.events = [event for event in game.events if event.audience != own]
    made = Provisional(prompt, answer.choice, dict(marks), untold)
    stage.provisional[answer.seat] = (*stage.provisional.get(answer.seat, ()), made)


def confirm(game: Game, stage: Stage, seat: int) -> None:
    """A seat's answers so far are final."""
    for made in stage.provisional.pop(seat, ()):
        for kind, data in made.untold:
            game.emit(kind, (seat,), **data)


def retract(game: Game, stage: Stage, handler: Handler, action: Retract) -> None:
    """Undo a seat's answers from one prompt on, and put that prompt again."""
    seat = action.seat
    prompts = [prompt for prompt in stage.changeable(seat) if action.prompt in (None, prompt.kind)]
    if not prompts or handler.undo is None:
        raise Refusal("nothing-to-change" if stage.open_prompt(seat) else "cannot-change")
    answers = stage.provisional.pop(seat)
    place = [made.prompt for made in answers].index(prompts[0])
    for made in reversed(answers[place:]):
        handler.undo(game, made.prompt, made.choice)
    game.state.seat(seat).marks = dict(answers[place].marks)
    if place:
        stage.provisional[seat] = answers[:place]
    stage.prompts[seat] = prompts[0]
    stage.answers.pop(seat, None)
