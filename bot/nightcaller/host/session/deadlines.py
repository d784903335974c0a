"""When a table must next act by itself, such that wait times do not reveal roles.

Who is asked in a secret stage is itself a secret, so its length may follow only from public facts
(`engine.EarlyEnd`, the pace, which seats use a model) and from the humans' own answers. It does not wait
for a model: an AI seat that has not answered when the stage is due answers by rules.
"""

from nightcaller._renamed import formerly
from nightcaller.agents.game_ai import MODEL_BRAINS, is_guest, thinks_at_length
from nightcaller.engine import EarlyEnd, Form, Stage, State
from nightcaller.host.durations import Durations
from nightcaller.host.session.record import Countdown, Session, Status

LOBBY_SECONDS = 15 * 60
PAUSE_SECONDS = 30 * 60
DELIVERY_CAP_SECONDS = 30
"""A stage whose message has not arrived by then starts its clock anyway."""
_LEAST_PATIENCE_SECONDS = 30
_ANSWERS_IN_OVERTIME = 3
"""A stage that owes answers at its deadline goes on for the time that so many lines take, at most."""
_LAST_CALL_SECONDS = 0.001
"""The clock rings once more after a human's answer, so that AI partners answer before the night closes."""


@formerly(session="sitting", durations="tempo")
def pause(session: Session, durations: Durations, name: str) -> float:
    return 0 if session.skipping else durations.pause(session.pace, name)


@formerly(durations="tempo")
def patience(durations: Durations, seconds: float) -> float:
    """A wait for people to turn up. However fast the game runs, they need time to type a command."""
    return max(_LEAST_PATIENCE_SECONDS, seconds * durations.scale)


@formerly(session="sitting", durations="tempo")
def next_due(session: Session, state: State | None, durations: Durations) -> float | None:
    if session.status is Status.LOBBY:
        return session.touched + patience(durations, LOBBY_SECONDS)
    if session.status is not Status.LIVE:
        return None
    hold = session.hold
    if hold and hold.asking:
        return hold.since + durations.timer(session.pace, "choice")
    if hold:
        return hold.since + patience(durations, PAUSE_SECONDS)
    countdown = session.countdown
    assert state is not None and state.stage is not None and countdown is not None
    if countdown.started is None:
        return countdown.opened + DELIVERY_CAP_SECONDS
    deadline = countdown.started + countdown.length
    if session.answer_due and state.stage.form is not Form.SECRET:
        return deadline + _ANSWERS_IN_OVERTIME * durations.timer(session.pace, "typing")
    if _is_fixed(session, state, state.stage) or not _all_done(session, state, state.stage):
        return deadline
    return min(deadline, _earliest_end(session, state, state.stage, countdown, durations))


@formerly(session="sitting")
def humans_ready(session: Session, stage: Stage) -> tuple[int, int]:
    """How many of the prompted humans have answered, and how many of them make a majority."""
    asked = [seat for seat in session.humans() if seat in stage.prompts]
    if not asked:
        return 0, 0
    ready = [seat for seat in asked if seat in stage.answers]
    return len(ready), len(asked) // 2 + 1


def is_watched(session: Session, state: State) -> bool:
    """Whether a person who could learn from a wait is still in the game."""
    return any(session.chair(seat.number).user and not seat.departed for seat in state.seats)


def hurries_ai(session: Session, state: State) -> bool:
    """Whether the open stage ends without waiting for its AI seats."""
    secret = state.stage is not None and state.stage.form is Form.SECRET
    has_model = any(chair.brain in MODEL_BRAINS or is_guest(chair.brain) for chair in session.chairs)
    return secret and has_model and is_watched(session, state)


def _all_done(session: Session, state: State, stage: Stage) -> bool:
    if hurries_ai(session, state):
        return all(seat in stage.answers for seat in session.humans() if seat in stage.prompts)
    if stage.early_end is not EarlyEnd.MAJORITY:
        return stage.complete
    ready, needed = humans_ready(session, stage)
    return ready >= needed and all(s in stage.answers for s in stage.prompts if session.chair(s).brain)


def _thinkers(session: Session, state: State) -> set[int]:
    """The seats that a model decides for, and that must be given time for it whatever their role."""
    if not is_watched(session, state):
        return set()
    return {seat for seat, chair in enumerate(session.chairs, 1) if thinks_at_length(chair.brain)}


def _is_fixed(session: Session, state: State, stage: Stage) -> bool:
    """Whether an early end would tell a human something. A model that decides is as slow as a person."""
    # Those who are away count too, since they can watch and then take their seat back.
    humans = [seat for seat in state.living() if session.chair(seat).user]
    thinkers = _thinkers(session, state)
    if stage.early_end is EarlyEnd.HIDDEN_ACTOR:
        return len(humans) > 1 or bool(thinkers & set(state.living()))
    if stage.early_end is EarlyEnd.HIDDEN_POWER:
        has_onlookers = stage.actors[0] in session.humans() and not session.solo
        return has_onlookers or stage.actors[0] in thinkers
    return False


def _earliest_end(
    session: Session, state: State, stage: Stage, countdown: Countdown, durations: Durations
) -> float:
    started = countdown.started or countdown.opened
    if stage.form is Form.BALLOT:
        return max(started, countdown.answered) + pause(session, durations, "settle")
    if stage.early_end is EarlyEnd.MINIMUM:
        shortest = pause(session, durations, "minimum")
        if _thinkers(session, state) & set(state.living()):
            shortest = max(shortest, pause(session, durations, "thinking"))
        # Time to change a choice. Everyone has a first answer, whereas a second one would tell a role.
        settle = pause(session, durations, "settle")
        chances = [countdown.opened + after + settle for _, after in countdown.first_answers]
        return max(started + shortest, countdown.answered + _LAST_CALL_SECONDS, *chances)
    if stage.form is Form.SECRET and stage.provisional:
        # With two humans such a stage has its full length, so this one can only be the chooser's own.
        return max(started, countdown.answered) + pause(session, durations, "settle")
    if stage.form is Form.SECRET:
        return started + pause(session, durations, "beat")
    return started
