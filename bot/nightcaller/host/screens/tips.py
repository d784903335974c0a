"""Tells a newcomer in a line what to do at each new kind of moment, once and in private.

A prompt's tip is the message `tip-<its kind>`, or else `tip-<its stage's form>`. A tip rides on what the
player is being sent anyway, so a secret prompt costs no request that could be noticed.
"""

from collections.abc import Mapping
from dataclasses import replace

from nightcaller.host.messages import Delivery, DeliveryKind
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words
from nightcaller.store import tips as store

_WELCOME = "welcome"


def note_newcomers(draft: Draft, given: Mapping[int, tuple[str, ...]]) -> None:
    for seat, user in draft.session.humans().items():
        draft.update_chair(seat, tips=given.get(user))


def give(draft: Draft) -> None:
    session = draft.session
    if session.status is not Status.LIVE or session.hold:
        return
    for seat, user in session.humans().items():
        had = session.chair(seat).tips
        if had is None:
            continue
        new = [name for name in _tips_for(draft, seat) if name not in had]
        if new:
            draft.update_chair(seat, tips=(*had, *new), tipped_in=draft.stage.id)
            draft.more.append(store.note(user, session.game, new))
            _tell(draft, user, lines(_line(draft, draft.words, name) for name in new))


def of_this_stage(draft: Draft, words: Words, seat: int) -> Worded | None:
    """For the seat's own screen, since the DM may not have reached them."""
    chair = draft.session.chair(seat)
    if chair.tips and chair.tipped_in == draft.stage.id and not draft.session.solo:
        return _line(draft, words, chair.tips[-1])
    return None


def _line(draft: Draft, words: Words, name: str) -> Worded:
    return words("tip", text=draft.kit.narrator.say(words, f"tip-{name}", game=draft.session.game))


def _tips_for(draft: Draft, seat: int) -> list[str]:
    prompt, words = draft.stage.open_prompt(seat), draft.words
    for name in (prompt.kind, draft.stage.form.value) if prompt else ():
        if words.has(f"{draft.session.game}-tip-{name}") or words.has(f"tip-{name}"):
            return [_WELCOME, name]
    return [_WELCOME]


def _tell(draft: Draft, user: int, text: str) -> None:
    for place, delivery in reversed(list(enumerate(draft.deliveries))):
        if _is_for_them_alone(draft, delivery, user):
            message = replace(delivery.message, text=lines([delivery.message.text, text]))
            draft.deliveries[place] = replace(delivery, message=message)
            return
    draft.whisper(user, text)


def _is_for_them_alone(draft: Draft, delivery: Delivery, user: int) -> bool:
    if delivery.kind is DeliveryKind.WHISPER:
        return delivery.user == user
    return draft.session.solo and delivery.kind is DeliveryKind.POST and not delivery.message.speaker
