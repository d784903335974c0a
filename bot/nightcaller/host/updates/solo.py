"""A game alone in a DM: it is dealt without a lobby, and one place takes all that the player types.

A line is, in this order: a move; the text that a prompt asks for; or talk. Talk goes to the player's private
room if they are out, if the stage is secret or has only just ended, or if it is a Reply to that room. Other
talk goes to the table. Where it is in doubt, the table does not hear it: that mistake can be mended.
"""

from collections.abc import Sequence

from nightcaller.agents.game_ai import MODEL_BRAINS, Line
from nightcaller.agents.records import TABLE
from nightcaller.engine import WRITE, Card, Form, Refusal
from nightcaller.host.messages import Delivery, DeliveryKind
from nightcaller.host.screens.provider import provider_name
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.session.speaking import require_a_voice, room_of
from nightcaller.host.updates import answers, chat, lobby, typed_moves

_DAYBREAK_SECONDS = 10
"""A line that comes so soon after a secret stage may have been begun during it."""


def fill_and_deal(draft: Draft, brain: str, deck: Sequence[Card]) -> Card:
    session = draft.session
    # Votes go by menu: the bot does not listen for reactions in DMs, and each one costs a request.
    session.options["ballot"] = "secret"
    lobby.add_ai(draft, None, brain, session.host)
    models = draft.services.models_for(session.server)
    if models and any(chair.brain in MODEL_BRAINS for chair in session.chairs):
        provider = provider_name(models, draft.words)
        draft.announce(draft.words("lobby-provider", provider=provider, seated=True))
    return lobby.deal(draft, deck)


def hear(draft: Draft, user: int, text: str, message: int | None, reply_to: int | None) -> Line | None:
    """Returns a line that the table heard, if a model should have a look at it too."""
    if draft.session.status is not Status.LIVE or not chat.is_new(draft, chat.CHANNEL, message):
        return None
    if not text.strip():
        return None
    try:
        return _hear(draft, user, text, message, reply_to)
    except Refusal as refusal:
        # Each one is answered, since the player has nothing else to tell them that the line was not taken.
        draft.whisper(user, draft.words.refusal(refusal))
        return None


def _hear(draft: Draft, user: int, text: str, message: int | None, reply_to: int | None) -> Line | None:
    seat = draft.seat_of(user)
    room = room_of(draft, seat)
    if room and (draft.game.seat(seat).departed or _is_secret(draft) or _replies_to_room(draft, reply_to)):
        if chat.relay(draft, user, text, None, reply_to):
            _tell_who_heard(draft, user, room[0])
        return None
    move = _private_move(draft, seat, text)
    prompt = draft.stage.open_prompt(seat)
    if move:
        answer = typed_moves.settle(draft, draft.words, move)
        draft.deliveries.append(Delivery(DeliveryKind.WHISPER, answer, user))
    elif prompt and WRITE in prompt.choices:
        answers.answer(draft, draft.words, seat, prompt.step, WRITE, text)
    elif _is_secret(draft) or _replies_to_room(draft, reply_to):
        raise Refusal("nobody-hears")
    elif room and _is_daybreak(draft) and not typed_moves.is_only_a_move(draft, seat, text):
        chat.relay(draft, user, text, None, reply_to)
        draft.whisper(user, draft.words("heard-at-daybreak"))
        draft.session.last_room = room[0]
    else:
        return _say_to_the_table(draft, user, text, message, reply_to)
    return None


def _is_secret(draft: Draft) -> bool:
    return draft.stage.form is Form.SECRET


def _is_daybreak(draft: Draft) -> bool:
    since = draft.now - (draft.session.daybreak or 0)
    return 0 <= since < _DAYBREAK_SECONDS * draft.services.durations.scale


def _replies_to_room(draft: Draft, reply_to: int | None) -> bool:
    origin = draft.session.origins.get(reply_to or 0)
    return origin is not None and not origin.refs


def _private_move(draft: Draft, seat: int, text: str) -> typed_moves.Move | None:
    """A move that is said to the bot alone. One that may be made in the open is left to the table's chat."""
    move = typed_moves.in_private(draft, seat, text, may_be_talk=not _is_secret(draft))
    prompt = draft.stage.open_prompt(seat)
    if prompt and WRITE in prompt.choices:
        return move if move and move.choice else None
    if move is None or _is_secret(draft):
        return move
    in_the_open = typed_moves.in_public(draft, seat, text)
    if in_the_open is None:
        return move if move.choice else None
    return move if in_the_open.hint == "not-here" else None


def _say_to_the_table(
    draft: Draft, user: int, text: str, message: int | None, reply_to: int | None
) -> Line | None:
    seat = draft.seat_of(user)
    require_a_voice(draft, seat)
    if chat.gives_away(draft, seat, text):
        raise Refusal("line-holds-word")
    if draft.session.last_room and not typed_moves.is_only_a_move(draft, seat, text):
        _tell_who_heard(draft, user, TABLE)
    return chat.take_in(draft, user, seat, text, message, reply_to)


def _tell_who_heard(draft: Draft, user: int, room: str) -> None:
    """Once for each run of lines that go to one place."""
    if draft.session.last_room != room:
        draft.session.last_room = room
        draft.whisper(user, draft.words(f"heard-by-{room}"))
