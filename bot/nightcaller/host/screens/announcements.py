"""Brings the channel and the DMs up to date with a draft: the stage, the prompts, the pin, the end."""

import zlib
from collections.abc import Iterable
from dataclasses import replace

from nightcaller.agents.discussion import speakers_so_far
from nightcaller.agents.records import TABLE, Spoke
from nightcaller.art import Tone
from nightcaller.engine import WRITE, EarlyEnd, Form, Stage
from nightcaller.engine.events import all_of
from nightcaller.engine.facts import Departed, Ended
from nightcaller.host.messages import Control, Delivery, DeliveryKind, Message, Panel, joined
from nightcaller.host.screens import ballot, guess
from nightcaller.host.screens import lobby as lobby_screen
from nightcaller.host.screens.controls import button, prompt_controls
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Countdown, Hold, Pin, Status
from nightcaller.narration import achievements, pictures
from nightcaller.narration.narrator import lines

_LONGEST_BALLOT_HEADING = 500


def bring_up_to_date(draft: Draft) -> None:
    session = draft.session
    if session.status is Status.LOBBY:
        _keep_pinned(draft, "lobby", lobby_screen.render(draft))
    elif session.status is Status.LIVE and draft.game.winner:
        _tell_the_end(draft)
    elif session.status is Status.LIVE:
        _comfort_the_dead(draft)
        _ask_how_to_go_on(draft)
        if session.hold and session.hold.asking:
            return
        if session.countdown is None or session.countdown.step != draft.stage.id:
            _open_stage(draft)
        if draft.stage.form is Form.BALLOT and _called_users(draft):
            _keep_pinned(draft, f"ballot:{draft.stage.id}", _ballot(draft), draft.stage.id)
        _send_prompts(draft)
        _point_to_the_form(draft)


def _called_users(draft: Draft) -> tuple[int, ...]:
    humans = draft.session.humans()
    return tuple(humans[seat] for seat in draft.stage.actors if seat in humans)


def _stage_text(draft: Draft) -> str:
    return draft.kit.narrator.stage(draft.words, draft.stage, draft.game.round, draft.view(None))


def _stage_panels(draft: Draft) -> tuple[Panel, ...]:
    tone = pictures.tone_of_stage(draft.stage.kind)
    return (Panel(tone),) if tone else ()


def stage_controls(draft: Draft) -> tuple[Control, ...]:
    """The same for everyone. A secret stage has only the button that opens one's own seat."""
    stage = draft.stage
    own_seat = button(draft.session.id, draft.words, "seat")
    if stage.form is Form.SECRET or not stage.prompts:
        return (own_seat,)
    choices = prompt_controls(draft, draft.words, next(iter(stage.prompts.values())))
    return (*choices, own_seat, button(draft.session.id, draft.words, "status"))


def _open_stage(draft: Draft) -> None:
    session, stage = draft.session, draft.stage
    called = _called_users(draft)
    # What only AI seats are asked needs no announcement: their answers speak for themselves.
    silent = session.skipping or bool(stage.actors and not called)
    length = draft.services.durations.timer(session.pace, stage.timer)
    session.countdown = Countdown(stage.id, length, draft.clock, draft.clock if silent else None)
    session.pin, session.prompted, session.reactions = None, {}, {}
    if silent:
        return
    text = _stage_text(draft)
    if stage.form is Form.BALLOT:
        draft.announce(text if len(text) > _LONGEST_BALLOT_HEADING else None, panel=Panel(Tone.VOTE))
    elif not _are_all_out(draft, session.present()):
        if stage.kind in ("talk", "turn") and not draft.services.hears_chat:
            text = lines([text, draft.words("deaf", game=session.game)])
        ping = () if stage.form is Form.SECRET else called
        message = Message(text, stage_controls(draft), ping, panels=_stage_panels(draft))
        draft.deliveries.append(Delivery(DeliveryKind.POST, message, step=stage.id))
    else:
        notice = draft.kit.narrator.maybe(draft.words, f"watch-{stage.kind}", round=draft.game.round)
        draft.announce(notice, panel=next(iter(_stage_panels(draft)), None))
        session.countdown = replace(session.countdown, started=draft.clock)


def _ballot(draft: Draft) -> Message:
    heading = _stage_text(draft)
    text = lines([heading if len(heading) <= _LONGEST_BALLOT_HEADING else None, ballot.standing(draft)])
    return Message(text, stage_controls(draft), _called_users(draft), panels=_stage_panels(draft))


def _keep_pinned(draft: Draft, name: str, message: Message, step: int | None = None) -> None:
    """Post a message, or edit it if it has changed. One that is still on its way is edited on arrival."""
    pin, digest = draft.session.pin, zlib.crc32(repr(message).encode())
    if pin is None or pin.name != name:
        draft.session.pin = Pin(name, digest)
        draft.deliveries.append(Delivery(DeliveryKind.POST, message, step=step, pin=name))
    elif pin.message and pin.digest != digest:
        draft.session.pin = replace(pin, digest=digest)
        draft.deliveries.append(Delivery(DeliveryKind.EDIT, message, target=pin.message, step=step, pin=name))


def _send_prompts(draft: Draft) -> None:
    session, stage = draft.session, draft.stage
    if stage.form is not Form.SECRET:
        return
    for seat, user in session.humans().items():
        prompt = stage.open_prompt(seat)
        if prompt is None and seat in session.prompted:
            session.prompted[seat] = ""  # A change of mind can bring the very same question back.
        if prompt is None or session.prompted.get(seat) == repr(prompt.info):
            continue
        # A repeated question waits for the AI seats, whose answers often settle it.
        if seat in session.prompted and _ai_pending(draft, stage):
            continue
        # Only a question that everyone gets may show who has left the server.
        roll_call = stage.early_end is EarlyEnd.MINIMUM and seat not in session.prompted
        session.prompted[seat] = repr(prompt.info)
        text = draft.kit.narrator.prompt(draft.words, prompt, draft.game.round)
        message = Message(text, prompt_controls(draft, draft.words, prompt), panels=_stage_panels(draft))
        draft.deliveries.append(
            Delivery(DeliveryKind.WHISPER, message, user, step=stage.id, roll_call=roll_call)
        )


def _ai_pending(draft: Draft, stage: Stage) -> bool:
    return any(seat not in stage.answers and draft.session.chair(seat).brain for seat in stage.prompts)


def _point_to_the_form(draft: Draft) -> None:
    """Whoever types in the channel what only a form takes is told so, once a turn."""
    stage = draft.stage
    if stage.form is Form.SECRET:
        return
    speakers = {line.seat for line in all_of(draft.events, Spoke) if line.room == TABLE}
    for seat in speakers:
        prompt = stage.open_prompt(seat)
        if prompt is None or WRITE not in prompt.choices or seat in speakers_so_far(draft.past):
            continue
        label = draft.kit.narrator.choice(draft.words, prompt.kind, WRITE)
        message = Message(draft.words("use-the-form", seat=seat, button=label), stage_controls(draft))
        draft.deliveries.append(Delivery(DeliveryKind.POST, message, step=stage.id))


def _comfort_the_dead(draft: Draft) -> None:
    humans = draft.session.humans()
    if _are_all_out(draft, humans):
        return  # They are asked how to go on instead.
    for departure in all_of(draft.events, Departed):
        if departure.seat in humans:
            message = Message(draft.words("you-are-out"), (guess.opener(draft, draft.words),))
            draft.deliveries.append(Delivery(DeliveryKind.WHISPER, message, humans[departure.seat]))


def _are_all_out(draft: Draft, seats: Iterable[int]) -> bool:
    return all(draft.game.seat(seat).departed for seat in seats)


def _ask_how_to_go_on(draft: Draft) -> None:
    session = draft.session
    present = session.present()
    if session.aftergame or session.hold or not present:
        return
    if _are_all_out(draft, present):
        session.hold = Hold(asking=True, since=draft.now)
        controls = tuple(
            button(session.id, draft.words, f"after:{how}") for how in ("watch", "skip", "again")
        )
        deadline = draft.now + draft.services.durations.timer(session.pace, "choice")
        offered = (*controls, guess.opener(draft, draft.words))
        message = Message(draft.words("no-humans-left"), offered, deadline=deadline)
        draft.deliveries.append(Delivery(DeliveryKind.POST, message))


def _tell_the_end(draft: Draft) -> None:
    session, narrator, words, log = draft.session, draft.kit.narrator, draft.words, draft.log
    ended = next(event for event in reversed(log) if isinstance(event.fact, Ended))
    result = lines([narrator.event(words, ended, draft.view(None)), narrator.secrets(words, log)])
    honours = [guess.scores(draft), achievements.announcement(words, session.game, draft.awards)]
    story = "\n\n".join(
        [*filter(None, honours), *narrator.story(words, log), words("game-id", id=session.id)]
    )
    picture = pictures.table_picture(words, pictures.table_at_the_end(session.faces(), log))
    controls = () if session.aftergame == "again" else (button(session.id, words, "rematch", "primary"),)
    opening = Message(result, panels=(Panel(Tone.END, picture),))
    closing = Message(story, controls, replay=True, panels=(Panel(Tone.PLAIN),))
    draft.deliveries.append(Delivery(DeliveryKind.POST, joined(opening, closing, "\n\n")))
    session.status = Status.FINISHED
