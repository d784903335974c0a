"""What people and the clock can do to a game that is being played."""

import logging
from dataclasses import replace

from nightcaller._renamed import formerly
from nightcaller.agents.brain import Persona
from nightcaller.engine import Close, Form, Refusal
from nightcaller.host.messages import Delivery, DeliveryKind, Message
from nightcaller.host.screens import announcements, status
from nightcaller.host.screens.controls import button
from nightcaller.host.session import deadlines
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Hold, Status
from nightcaller.host.updates import answers, chat, lobby, votes
from nightcaller.narration.narrator import lines

log = logging.getLogger(__name__)

MISSES_BEFORE_SUBSTITUTE = 2
SUBSTITUTE_BRAIN = "rules"
LONGEST_STAGE_SECONDS = 3600
_UNNOTICED_SECONDS = 5


def answer(draft: Draft, user: int, step: int, choice: str, text: str | None = None) -> None:
    answers.answer(draft, draft.words, draft.seat_of(user), step, choice, text)


def on_time(draft: Draft, rang: float) -> None:
    """Do whatever the clock has made due. An input may have got in first, so it is checked again."""
    session = draft.session
    due = deadlines.next_due(session, draft.state, draft.services.durations)
    if due is None or due > rang:
        return
    if session.status is Status.LOBBY:
        lobby.close(draft, "idle")
    elif session.hold and session.hold.asking:
        go_on(draft, "skip")
    elif session.hold:
        resume(draft)
    elif session.countdown and session.countdown.started is None:
        session.countdown = replace(session.countdown, started=draft.now)
    else:
        _close_stage(draft)


def _close_stage(draft: Draft) -> None:
    stage = draft.stage
    voters = [seat for seat in draft.session.humans() if stage.form is Form.BALLOT and seat in stage.prompts]
    draft.act(Close(stage.id))
    for seat in voters:
        missed = 0 if seat in stage.answers else draft.session.chair(seat).missed + 1
        draft.update_chair(seat, missed=missed)
        if missed >= MISSES_BEFORE_SUBSTITUTE and draft.game.seat(seat).alive and not draft.game.winner:
            substitute(draft, seat, "seat-idle")


@formerly(delivery="letter")
def arrived(draft: Draft, delivery: Delivery, message: int | None) -> None:
    """A post was delivered (or given up, with no `message`): its stage's clock starts."""
    session = draft.session
    draft.delivered.append(delivery.id)
    if message and delivery.origin:
        session.note_origin(message, delivery.origin)
    if delivery.kind is not DeliveryKind.POST:
        return
    # Talk is caught up on from the game's first message. What was said in the lobby is no part of it.
    if message and session.status is Status.LIVE and delivery.pin != "lobby":
        session.read.setdefault(chat.CHANNEL, message)
    countdown = session.countdown
    if countdown and countdown.step == delivery.step and countdown.started is None:
        session.countdown = replace(countdown, started=draft.clock)
    if message and delivery.is_status:
        status.arrived(draft, delivery, message)
    elif message and session.open and session.pin and session.pin.name == delivery.pin:
        session.pin = replace(session.pin, message=message)
        if session.status is Status.LIVE:
            votes.offer_reactions(draft, message)
    elif message and delivery.pin == "lobby" and session.status is Status.LIVE:
        # The game was dealt while its lobby was on the way.
        draft.deliveries.append(
            Delivery(DeliveryKind.EDIT, Message(lobby.dealt_notice(draft)), target=message)
        )


def message_deleted(draft: Draft, message: int) -> None:
    """A deleted lobby, ballot or status is posted again. Votes that were cast stand."""
    status.deleted(draft, message)
    if draft.session.pin and draft.session.pin.message == message:
        draft.session.pin, draft.session.reactions = None, {}


def substitute(draft: Draft, seat: int, notice: str) -> None:
    """Announced at once and in the same words, whatever the seat was being asked."""
    chair = draft.session.chair(seat)
    draft.update_chair(seat, brain=SUBSTITUTE_BRAIN, persona=Persona(chair.name))
    if draft.session.solo:
        _wait_for_return(draft)
        return
    draft.announce(draft.words(notice, seat=seat))
    pass_hosting(draft)


def _wait_for_return(draft: Draft) -> None:
    """Rather than fill the DMs of someone who has gone, the game waits a little, then skips to the end."""
    session = draft.session
    session.hold = Hold(asking=True, since=draft.now)
    deadline = draft.now + draft.services.durations.timer(session.pace, "choice")
    back = button(session.id, draft.words, "back", "primary")
    message = Message(draft.words("gone-quiet"), (back,), deadline=deadline)
    draft.deliveries.append(Delivery(DeliveryKind.POST, message))


def pass_hosting(draft: Draft) -> None:
    session = draft.session
    heirs = session.humans()
    if heirs and session.host not in heirs.values():
        seat, session.host = next(iter(heirs.items()))
        draft.announce(draft.words("new-host", seat=seat))


def leave(draft: Draft, user: int) -> None:
    session = draft.session
    if session.status is Status.LOBBY:
        lobby.leave(draft, user)
        return
    state, seat = draft.game, session.seat_of(user)
    if seat is None or session.chair(seat).left:
        raise Refusal("not-playing")
    last = len(session.present()) == 1
    draft.update_chair(seat, left=True, gave_up=last or not state.seat(seat).departed)
    if last:
        stop(draft, "deserted")
    elif state.seat(seat).departed:
        draft.update_chair(seat, brain=SUBSTITUTE_BRAIN)
        pass_hosting(draft)
    elif not session.chair(seat).brain:
        substitute(draft, seat, "seat-left")


def take_back(draft: Draft, user: int) -> None:
    session, seat = draft.session, draft.session.seat_of(user)
    if seat is None or not session.chair(seat).brain:
        raise Refusal("not-substituted")
    if session.chair(seat).kicked:
        raise Refusal("kicked")
    if session.aftergame and not draft.game.seat(seat).departed:
        raise Refusal("roles-shown")
    draft.update_chair(seat, brain=None, persona=None, missed=0, left=False, gave_up=False)
    draft.announce(draft.words("seat-back", seat=seat))
    if session.hold and session.hold.asking and not draft.game.seat(seat).departed:
        _release(draft)
    pass_hosting(draft)


def stop(draft: Draft, reason: str, by: int | None = None) -> None:
    """End the game now. Its undelivered messages are cancelled, so the closing one is the last."""
    session = draft.session
    if session.status is Status.LOBBY:
        lobby.close(draft, "cancelled")
        return
    if session.status is not Status.LIVE:
        raise Refusal("game-over")
    if by and (seat := session.seat_of(by)):
        draft.update_chair(seat, gave_up=True)
    session.status, draft.cancel_deliveries, draft.deliveries = Status.STOPPED, True, []
    notice = draft.words(f"stopped-{reason}")
    if reason in ("gone", "blocked"):
        session.status_post = None  # It is out of reach.
        for user in session.present().values():
            draft.whisper(user, notice)
    else:
        draft.announce(lines([notice, None if reason == "bug" else _roles(draft)]))


def _roles(draft: Draft) -> str | None:
    try:
        return draft.kit.narrator.secrets(draft.words, draft.log)
    except Exception:
        # Stopping is the way out of a broken game, so nothing may stand in its way.
        log.exception("the roles of game %s could not be told", draft.session.id)
        return None


def tell_of_block(draft: Draft, patience: int) -> None:
    if draft.session.solo:
        return  # It is their DM that is shut.
    for user in draft.session.present().values():
        draft.whisper(user, draft.words("shut-out", minutes=patience // 60))


def go_on(draft: Draft, how: str) -> None:
    """The choice of a table whose humans are all out. A watching table may still skip."""
    session = draft.session
    asking = session.hold is not None and session.hold.asking
    if not session.open or not (asking or (session.aftergame == "watch" and how != "watch")):
        raise Refusal("stale")
    _release(draft)
    session.aftergame = how
    if how == "watch":
        draft.announce(lines([draft.words("watching"), draft.kit.narrator.secrets(draft.words, draft.log)]))


def pause(draft: Draft) -> None:
    if draft.game and draft.session.hold:
        raise Refusal("already-paused")
    draft.session.hold = Hold(asking=False, since=draft.now)
    draft.announce(draft.words("paused", game=draft.session.game, minutes=deadlines.PAUSE_SECONDS // 60))


def resume(draft: Draft) -> None:
    hold = draft.session.hold
    if not draft.game or hold is None or hold.asking:
        raise Refusal("not-paused")
    _release(draft)
    _show_deadline(draft, "resumed")


def extend(draft: Draft, seconds: int) -> None:
    countdown = draft.session.countdown
    if not draft.game or countdown is None or draft.session.hold:
        raise Refusal("already-paused")
    length = countdown.length + seconds * draft.services.durations.scale
    if length > LONGEST_STAGE_SECONDS * max(1, draft.services.durations.scale):
        raise Refusal("too-long", minutes=LONGEST_STAGE_SECONDS // 60)
    draft.session.countdown = replace(countdown, length=length)
    _show_deadline(draft, "extended")


def give_time_back(draft: Draft, seconds: float) -> None:
    """After downtime, the players have as long as they had."""
    session = draft.session
    if session.status is not Status.LIVE:
        return
    if session.countdown:
        session.countdown = session.countdown.later(seconds)
    if session.hold:
        session.hold = replace(session.hold, since=session.hold.since + seconds)


def come_back(draft: Draft, away: float) -> None:
    """Show the new deadline, after an absence long enough to be noticed."""
    session = draft.session
    if away <= _UNNOTICED_SECONDS or session.status is not Status.LIVE or session.hold or session.skipping:
        return
    stage = draft.game.stage
    if stage and session.countdown and session.countdown.step == stage.id:
        _show_deadline(draft, "back-again")


def _release(draft: Draft) -> None:
    session = draft.session
    if session.hold and session.countdown:
        session.countdown = session.countdown.later(draft.now - session.hold.since)
    session.hold = None


def _show_deadline(draft: Draft, notice: str) -> None:
    countdown = draft.session.countdown
    if countdown and countdown.started is not None:
        message = Message(draft.words(notice), announcements.stage_controls(draft))
        draft.deliveries.append(Delivery(DeliveryKind.POST, message, step=countdown.step))
