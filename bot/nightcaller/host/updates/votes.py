"""Humans' votes, by menu or by reaction: a player's latest reaction that is still there counts."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from nightcaller.engine import PASS, Answer, Retract, Stage, State
from nightcaller.host.messages import Delivery, DeliveryKind, Message
from nightcaller.host.screens.ballot import ABSTAIN, SEAT_EMOJI, choices, emoji_of, standing, takes_reactions
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status

__all__ = ["ABSTAIN", "SEAT_EMOJI", "cast", "offer_reactions", "react", "recount", "standing"]
"""This module answers to 0.1.0's `host.ballot`, which held the ballot message as well."""


def offer_reactions(draft: Draft, message: int) -> None:
    if takes_reactions(draft.stage):
        for choice in choices(draft.stage):
            delivery = Delivery(
                DeliveryKind.REACT, Message(emoji_of(choice)), target=message, step=draft.stage.id
            )
            draft.deliveries.append(delivery)


def cast(draft: Draft, seat: int, choice: str) -> None:
    """A human votes. Their other reactions no longer count, and go where the bot may remove them."""
    draft.act(Answer(draft.stage.id, seat, choice))
    session = draft.session
    assert session.countdown is not None
    session.countdown = replace(session.countdown, answered=draft.clock)
    for older in session.reactions.get(seat, ()):
        if older != choice and session.pin and session.pin.message:
            user, emoji = session.humans()[seat], Message(emoji_of(older))
            draft.deliveries.append(
                Delivery(DeliveryKind.UNREACT, emoji, user, session.pin.message, draft.stage.id)
            )


def _is_ballot(draft: Draft, message: int) -> bool:
    pin = draft.session.pin
    live = draft.session.status is Status.LIVE
    return live and pin is not None and pin.message == message and takes_reactions(draft.stage)


def _choice_of(stage: Stage, emoji: str) -> str | None:
    # Clients differ on whether a keycap has its variation selector.
    bare = emoji.replace("\ufe0f", "")
    return next((choice for choice in choices(stage) if emoji_of(choice).replace("\ufe0f", "") == bare), None)


def react(draft: Draft, message: int, user: int, emoji: str, added: bool) -> None:
    """Anything but a voter's reaction for a candidate, on the open ballot, is ignored."""
    seat = draft.session.seat_of(user)
    if not _is_ballot(draft, message) or seat is None or seat not in draft.session.humans():
        return
    choice = _choice_of(draft.stage, emoji)
    if choice is None or seat not in draft.stage.prompts:
        return
    others = tuple(other for other in draft.session.reactions.get(seat, ()) if other != choice)
    if added and choice in draft.session.reactions.get(seat, ()) and draft.stage.answers.get(seat) == choice:
        return  # Counted already, while downtime was caught up on.
    draft.session.reactions[seat] = (*others, choice) if added else others
    if added:
        cast(draft, seat, choice)
    elif draft.stage.answers.get(seat) == choice:
        _fall_back(draft, seat)


def _fall_back(draft: Draft, seat: int) -> None:
    if remaining := draft.session.reactions[seat]:
        cast(draft, seat, remaining[-1])
    else:
        draft.act(Retract(draft.stage.id, seat))


def recount(
    draft: Draft, message: int, reactors: Mapping[str, Collection[int]], before: State | None
) -> None:
    """Catch up on downtime that began at `before`. Reactions carry no times, so several new ones abstain."""
    if not _is_ballot(draft, message):
        return
    earlier: Mapping[int, str] = {}
    # The ballot may have been opening just as the downtime began.
    if before and before.stage and before.stage.id == draft.stage.id:
        earlier = before.stage.answers
    for seat, user in draft.session.humans().items():
        if seat not in draft.stage.prompts:
            continue
        there = []
        for emoji, users in reactors.items():
            choice = _choice_of(draft.stage, emoji)
            if choice and user in users:
                there.append(choice)
        _recount_seat(draft, seat, there, earlier.get(seat))


def _recount_seat(draft: Draft, seat: int, there: list[str], vote_before: str | None) -> None:
    known = draft.session.reactions.get(seat, ())
    kept = [choice for choice in known if choice in there]
    new = [choice for choice in there if choice not in known]
    draft.session.reactions[seat] = (*kept, *new)
    vote = draft.stage.answers.get(seat)
    if vote != vote_before:
        return  # Chosen from the menu since the bot came back, so it is the latest.
    if len(new) == 1:
        cast(draft, seat, new[0])
    elif new:
        cast(draft, seat, PASS)
    elif vote in known and vote not in there:
        _fall_back(draft, seat)
