"""When a table must next act by itself, such that wait times do not reveal roles.

Who is asked in a secret stage is itself a secret, so its length may follow only from public facts
(`engine.Pacing`, the pace, which seats use a model) and from the humans' own answers. It does not wait
for a model: an AI seat that has not answered when the stage is due answers by rules.
"""

from nightcaller.agents.minds import MODEL_BRAINS
from nightcaller.engine import Form, Pacing, Stage, State
from nightcaller.host.durations import Tempo
from nightcaller.host.session.record import Countdown, Sitting, Status

LOBBY_SECONDS = 15 * 60
PAUSE_SECONDS = 30 * 60
DELIVERY_CAP_SECONDS = 30
"""A stage whose message has not arrived by then starts its clock anyway."""
_LEAST_PATIENCE_SECONDS = 30
_LAST_CALL_SECONDS = 0.001
"""The clock rings once more after a human's answer, so that AI partners answer before the night closes."""


def pause(sitting: Sitting, tempo: Tempo, name: str) -> float:
    return 0 if sitting.skipping else tempo.pause(sitting.pace, name)


def patience(tempo: Tempo, seconds: float) -> float:
    """A wait for people to turn up. However fast the game runs, they need time to type a command."""
    return max(_LEAST_PATIENCE_SECONDS, seconds * tempo.scale)


def next_due(sitting: Sitting, state: State | None, tempo: Tempo) -> float | None:
    if sitting.status is Status.LOBBY:
        return sitting.touched + patience(tempo, LOBBY_SECONDS)
    if sitting.status is not Status.LIVE:
        return None
    if hold := sitting.hold:
        wait = tempo.timer(sitting.pace, "choice") if hold.asking else patience(tempo, PAUSE_SECONDS)
        return hold.since + wait
    countdown = sitting.countdown
    assert state is not None and state.stage is not None and countdown is not None
    if countdown.started is None:
        return countdown.opened + DELIVERY_CAP_SECONDS
    deadline = countdown.started + countdown.length
    if _is_fixed(sitting, state, state.stage) or not _all_done(sitting, state, state.stage):
        return deadline
    return min(deadline, _earliest_end(sitting, state, state.stage, countdown, tempo))


def humans_ready(sitting: Sitting, stage: Stage) -> tuple[int, int]:
    """How many of the prompted humans have answered, and how many of them make a majority."""
    asked = [seat for seat in sitting.humans() if seat in stage.prompts]
    return sum(seat in stage.answers for seat in asked), len(asked) // 2 + 1 if asked else 0


def is_watched(sitting: Sitting, state: State) -> bool:
    """Whether a person who could learn from a wait is still in the game."""
    return any(sitting.chair(seat.number).user and not seat.departed for seat in state.seats)


def hurries_ai(sitting: Sitting, state: State) -> bool:
    """Whether the open stage ends without waiting for its AI seats."""
    secret = state.stage is not None and state.stage.form is Form.SECRET
    has_model = any(chair.brain in MODEL_BRAINS for chair in sitting.chairs)
    return secret and has_model and is_watched(sitting, state)


def _all_done(sitting: Sitting, state: State, stage: Stage) -> bool:
    if hurries_ai(sitting, state):
        return all(seat in stage.answers for seat in sitting.humans() if seat in stage.prompts)
    if stage.pacing is not Pacing.MAJORITY:
        return stage.complete
    ready, needed = humans_ready(sitting, stage)
    return ready >= needed and all(s in stage.answers for s in stage.prompts if sitting.chair(s).brain)


def _thinkers(sitting: Sitting, state: State) -> set[int]:
    """The seats that a model decides for, and that must be given time for it whatever their role."""
    if not is_watched(sitting, state):
        return set()
    return {seat for seat, chair in enumerate(sitting.chairs, 1) if chair.brain == "llm"}


def _is_fixed(sitting: Sitting, state: State, stage: Stage) -> bool:
    """Whether an early end would tell a human something. A model that decides is as slow as a person."""
    # Those who are away count too, since they can watch and then take their seat back.
    humans = [seat for seat in state.living() if sitting.chair(seat).user]
    thinkers = _thinkers(sitting, state)
    if stage.pacing is Pacing.HIDDEN_ACTOR:
        return len(humans) > 1 or bool(thinkers & set(state.living()))
    if stage.pacing is Pacing.HIDDEN_POWER:
        return stage.actors[0] in sitting.humans() or stage.actors[0] in thinkers
    return False


def _earliest_end(sitting: Sitting, state: State, stage: Stage, countdown: Countdown, tempo: Tempo) -> float:
    started = countdown.started or countdown.opened
    if stage.form is Form.BALLOT:
        return max(started, countdown.answered) + pause(sitting, tempo, "settle")
    if stage.pacing is Pacing.MINIMUM:
        shortest = pause(sitting, tempo, "minimum")
        if _thinkers(sitting, state) & set(state.living()):
            shortest = max(shortest, pause(sitting, tempo, "thinking"))
        return max(started + shortest, countdown.answered + _LAST_CALL_SECONDS)
    if stage.form is Form.SECRET:
        return started + pause(sitting, tempo, "beat")
    return started
