"""What a seat may do in talk now: speak in the open, speak in a private room, or take something back."""

from nightcaller.agents import discussion, records
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.debts import Debt, may_be_owed
from nightcaller.engine import Refusal
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status


def in_order(draft: Draft, seat: int) -> bool:
    return draft.game.may_speak(seat) and not (draft.session.enforce and draft.game.floor not in (None, seat))


def speaker(draft: Draft, user: int) -> int:
    seat = draft.seat_of(user)
    require_a_voice(draft, seat)
    if not in_order(draft, seat):
        raise Refusal("not-your-turn")
    return seat


def require_a_voice(draft: Draft, seat: int) -> None:
    if is_silenced(draft, seat):
        raise Refusal("silenced")
    if not draft.game.may_speak(seat):
        raise Refusal("dead")


def is_silenced(draft: Draft, seat: int) -> bool:
    return draft.game.seat(seat).alive and not draft.game.may_speak(seat)


def room_of(draft: Draft, seat: int) -> tuple[str, tuple[int, ...]] | None:
    """The private room that a seat is in, and all who are in it."""
    if draft.game.seat(seat).departed:
        return records.DEAD, tuple(other.number for other in draft.game.seats if other.departed)
    team = draft.kit.rules.team(draft.game, seat)
    return (records.TEAM, team) if len(team) > 1 else None


def answer_due(draft: Draft) -> Debt | None:
    """The answer that an AI seat is to give at the table now."""
    session = draft.session
    if session.status is not Status.LIVE or session.skipping or not session.lines:
        return None
    if not may_be_owed(draft.log, records.TABLE):
        return None
    public = Conversation(draft.view(None))
    return discussion.next_answer(draft.game, public, session.humans(), keeps_order=session.enforce)


def note_answer_due(draft: Draft) -> None:
    draft.session.answer_due = answer_due(draft) is not None


def strikable(draft: Draft, seat: int) -> list[tuple[int, Statement]]:
    """What was heard in a seat's own lines and still stands, with the line that it was heard in."""
    standing: list[tuple[int, Statement]] = []
    for event in draft.view(None).events:
        match event.fact:
            case records.Heard(source="patterns" | "model") as heard if heard.seat == seat:
                standing += [(heard.ref, Statement(*data)) for data in heard.statements]
            case records.Struck() as struck if struck.seat == seat:
                gone = (struck.ref, Statement(*struck.statement))
                standing = [entry for entry in standing if entry != gone]
    return list(dict.fromkeys(standing))
