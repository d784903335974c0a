"""How a game reads when one DM carries all of it: the table, the player's secrets and their private room."""

from dataclasses import replace

from nightcaller.engine import Form
from nightcaller.host.messages import Delivery, DeliveryKind, Message, joined
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.narration.words import Words


def fit_into_one_dm(draft: Draft) -> None:
    """Whispers become posts, so that all keeps its order, and nothing is said twice or with a mention."""
    fitted = []
    for delivery in _without_repeats(draft.deliveries):
        # The answer to the player's press settles the ballot, and an edit would undo that.
        if delivery.kind is DeliveryKind.EDIT and delivery.step is not None:
            continue
        if delivery.kind is DeliveryKind.WHISPER:
            delivery = replace(delivery, errand=DeliveryKind.POST, user=0, roll_call=False)
        fitted.append(replace(delivery, message=replace(delivery.message, ping=())))
    draft.deliveries = fitted
    _note_daybreak(draft)


def _without_repeats(deliveries: list[Delivery]) -> list[Delivery]:
    """A secret prompt takes the place of the notice that tells the table of its stage."""
    kept: list[Delivery] = []
    for delivery in deliveries:
        is_prompt = delivery.kind is DeliveryKind.WHISPER and delivery.step is not None
        notices = [other for other in kept if other.kind is DeliveryKind.POST and other.step == delivery.step]
        if is_prompt and notices:
            notice, prompt = notices[-1], delivery.message
            kept.remove(notice)
            controls = (*prompt.controls, *notice.message.controls)
            delivery = replace(notice, message=replace(notice.message, text=prompt.text, controls=controls))
        kept.append(delivery)
    return kept


def _note_daybreak(draft: Draft) -> None:
    session = draft.session
    if session.status is not Status.LIVE:
        return
    if draft.stage.form is Form.SECRET:
        session.daybreak = None
    elif session.daybreak is None:
        session.daybreak = draft.now


def marked_as_from_server(whisper: Delivery) -> Delivery:
    """For a server's game, whose whisper lands among the messages of a game in the DM."""
    mark = Message(Words(whisper.language)("from-server-game"))
    return replace(whisper, message=joined(mark, whisper.message))
