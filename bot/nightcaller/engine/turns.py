"""Talking: open discussion, and speakers in turn. The words themselves are the host's to record."""

from collections.abc import Iterable, Sequence

from nightcaller.engine.choices import DONE
from nightcaller.engine.game import Game
from nightcaller.engine.rules import Handler
from nightcaller.engine.state import EarlyEnd, Form, Step

LAST_WORDS = "last_words"


def round_the_table(seats: Sequence[int], after: int, *, upwards: bool = True) -> list[int]:
    """The seats in speaking order, starting next to `after`."""
    if upwards:
        return sorted(seats, key=lambda seat: (seat <= after, seat))
    return sorted(seats, key=lambda seat: (seat >= after, -seat))


def turns(speakers: Iterable[int], occasion: str) -> list[Step]:
    return [Step("turn", {"seat": seat, "occasion": occasion}) for seat in speakers]


def open_talk(timer: str = "discussion") -> Step:
    return Step("talk", {"timer": timer})


def _start_turn(game: Game, step: Step) -> None:
    seat, occasion = step.args["seat"], step.args["occasion"]
    if game.state.may_speak(seat) or occasion == LAST_WORDS:
        timer = LAST_WORDS if occasion == LAST_WORDS else "turn"
        aloud = game.state.options.get("discussion") == "voice"
        game.wait(step, "turn", Form.TURN, timer, actors=[seat], occasion=occasion, aloud=aloud)
        game.ask(seat, "turn", [DONE], DONE, occasion=occasion)


def _start_talk(game: Game, step: Step) -> None:
    living = game.state.living()
    game.wait(step, "talk", Form.TALK, step.args["timer"], pacing=EarlyEnd.MAJORITY, actors=living)
    for seat in living:
        game.ask(seat, "talk", [DONE], DONE)


TALK_HANDLERS = {
    "turn": Handler(_start_turn),
    "talk": Handler(_start_talk),
    "depart": Handler(lambda game, step: game.depart(step.args["seat"])),
}
