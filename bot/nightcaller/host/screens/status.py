"""The status message: who lives, who claims what, and who calls for which vote.

A channel has one. It is posted anew under the opening of each talk, where people are looking, and the old one
is deleted. In between it is edited, seldom, since requests are scarce; the Status button costs none, and is
never behind. Its words come from the public view, and only a public event sets its clock, so neither an edit
nor its moment can tell a secret.
"""

import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from nightcaller.agents.summary import Summary
from nightcaller.art import Tone
from nightcaller.engine import Form, Stage, View, all_of
from nightcaller.engine.facts import Out
from nightcaller.host.messages import STATUS_PIN, Delivery, DeliveryKind, Message, Panel, split
from nightcaller.host.screens import guess
from nightcaller.host.services import Services
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status, StatusPost
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words

GATHER_SECONDS = 5
"""A claim is often followed by another."""
SECONDS_BETWEEN_EDITS = 25
SECONDS_BETWEEN_EDITS_UNDER_LOAD = 120
_LONG_TALKS = ("discussion", "campaign")
_MOST_SEATS_NAMED_TWICE = 9
"""At a larger table, callers go by their numbers."""
_DELETED = "deleted"


def rows(draft: Draft, words: Words) -> Worded:
    """Grouped by claim and by target, so that rival claims stand together and 18 seats fit a phone."""
    public = draft.view(None)
    out = {fact.seat: fact for fact in all_of(public.events, Out)}
    living = [seat for seat in draft.session.names() if seat not in out]
    summary = draft.kit.ai.summary(public)
    seats = list(_living(draft, words, public, living, summary))
    if out:
        seats.append(words("status-out", names=words.join(_dead(draft, words, list(out.values()), summary))))
    paragraphs = [lines(seats)]
    # A server that plays without the notebook wants its players to do the remembering.
    if draft.session.notebook:
        paragraphs += [lines(_claims(words, summary, living)), lines(_calls(words, summary, living))]
    return Worded("\n\n".join(filter(None, paragraphs)))


def _label(words: Words, seat: int) -> Worded:
    """In a list that wraps, a number at the end of a line would seem to belong to the name before it."""
    return Worded(words.seat(seat).replace(" ", "\N{NO-BREAK SPACE}", 1))


def _living(draft: Draft, words: Words, public: View, living: list[int], summary: Summary) -> Iterator[str]:
    """A row of people and a row of AI seats, which is half as long as a mark on each."""
    sheriff = draft.kit.narrator.badge_holder(public.events)
    groups: dict[str, list[str]] = {"status-living": [], "status-living-ai": []}
    for seat in living:
        label: str = _with_role(words, seat, summary.proven.get(seat))
        if seat == sheriff:
            label += "\N{NO-BREAK SPACE}⭐"
        groups["status-living-ai" if draft.session.chair(seat).brain else "status-living"].append(label)
    for row, labels in groups.items():
        if labels:
            yield words(row, names=words.join(labels))


def _dead(draft: Draft, words: Words, out: list[Out], summary: Summary) -> Iterator[str]:
    for fact in out:
        role = draft.kit.narrator.role_shown(fact) or summary.proven.get(fact.seat)
        yield _with_role(words, fact.seat, role)


def _with_role(words: Words, seat: int, role: str | None) -> Worded:
    label = _label(words, seat)
    return words("status-shown", seat=label, role=role) if role else label


def _claims(words: Words, summary: Summary, living: list[int]) -> Iterator[Worded]:
    """Those that come with checks go first, each in a row of its own."""
    by_role: dict[str, list[int]] = {}
    for seat, role in sorted(summary.claims.items(), key=lambda claim: claim[::-1]):
        if checks := summary.checks.get(seat):
            results = (words("status-check", number=n, result=result) for n, result in checks.items())
            who = _claimant(words, seat, living)
            yield words("status-claim-with-checks", role=role, who=who, checks=words.join(results))
        elif seat not in summary.proven:
            by_role.setdefault(role, []).append(seat)
    # What the dead claimed matters only while somebody alive claims it too.
    still_claimed = {role for seat, role in summary.claims.items() if seat in living}
    for role, seats in by_role.items():
        if role in still_claimed:
            yield words("status-claim", role=role, who=words.join(_claimant(words, s, living) for s in seats))


def _claimant(words: Words, seat: int, living: list[int]) -> Worded:
    return words("status-claimant", seat=_label(words, seat), out=seat not in living)


def _calls(words: Words, summary: Summary, living: list[int]) -> Iterator[Worded]:
    callers: dict[int, list[int]] = {}
    for caller, targets in sorted(summary.calls.items()):
        for target in targets:
            if caller in living and target in living:
                callers.setdefault(target, []).append(caller)
    name = partial(_label, words) if len(living) <= _MOST_SEATS_NAMED_TWICE else str
    for target in sorted(callers, key=lambda seat: (-len(callers[seat]), seat)):
        who = words.join(map(name, callers[target]))
        yield words("status-call", target=target, count=len(callers[target]), who=who)


def _message(draft: Draft) -> Message:
    words = draft.words
    text = lines([words("status-heading"), rows(draft, words)])
    # One message must hold it. The button shows all of a longer one.
    [first, *_] = split(Message(text, panels=(Panel(Tone.TABLE),)))
    # A DM has no onlookers, and its player is offered the guess on going out.
    return replace(first, controls=() if draft.session.solo else (guess.opener(draft, words),))


def next_due(session: Session, services: Services) -> float | None:
    post = session.status_post
    if post is None or post.message is None or post.stale_since is None:
        return None
    scale = services.durations.scale
    gap = SECONDS_BETWEEN_EDITS_UNDER_LOAD if services.requests_are_scarce() else SECONDS_BETWEEN_EDITS
    return max(post.stale_since + GATHER_SECONDS * scale, post.written + gap * scale)


def keep_current(draft: Draft) -> None:
    session = draft.session
    if session.status is not Status.LIVE or session.skipping:
        _take_down(draft)
    elif name := _name_of_new_post(draft):
        _take_down(draft)
        message = _message(draft)
        session.status_post = StatusPost(name, _digest(message), draft.now)
        draft.deliveries.append(Delivery(DeliveryKind.POST, message, pin=name))
    elif session.status_post:
        _edit_when_due(draft, session.status_post)


def _name_of_new_post(draft: Draft) -> str | None:
    """None while the message may stay where it is."""
    stage, post = draft.stage, draft.session.status_post
    if draft.session.hold:
        return None
    name = f"{STATUS_PIN}{draft.game.round}:{_occasion(stage)}"
    if post and post.name == _DELETED:
        return name
    if _occasion(stage) in _LONG_TALKS:
        return None if post and post.name == name else name
    # A game without discussions gets one when there is first something to show.
    return name if post is None and draft.game.round > 1 else None


def _occasion(stage: Stage) -> str | None:
    if stage.form is Form.TALK:
        return _LONG_TALKS[0]
    occasion: str | None = stage.info.get("occasion")
    return occasion


def _edit_when_due(draft: Draft, post: StatusPost) -> None:
    session = draft.session
    # The system clock may have been set back.
    if max(post.written, post.stale_since or 0) > draft.now:
        post = replace(post, written=draft.now, stale_since=post.stale_since and draft.now)
    if post.stale_since is None and any(event.reaches(None) for event in draft.events):
        post = replace(post, stale_since=draft.now)
    session.status_post = post
    due = next_due(session, draft.services)
    if due is None or due > draft.now:
        return
    message = _message(draft)
    session.status_post = replace(post, stale_since=None)
    if _digest(message) != post.digest:
        session.status_post = replace(post, stale_since=None, digest=_digest(message), written=draft.now)
        draft.deliveries.append(Delivery(DeliveryKind.EDIT, message, target=post.message or 0, pin=post.name))


def _digest(message: Message) -> int:
    return zlib.crc32(message.text.encode())


def _take_down(draft: Draft) -> None:
    post, draft.session.status_post = draft.session.status_post, None
    if post and post.message:
        draft.deliveries.insert(0, Delivery(DeliveryKind.DELETE, target=post.message, pin=post.name))


def arrived(draft: Draft, delivery: Delivery, message: int) -> None:
    post = draft.session.status_post
    if post and post.name == delivery.pin and post.message is None:
        draft.session.status_post = replace(post, message=message)
    else:
        # Another has taken its place while it was on the way.
        draft.deliveries.append(Delivery(DeliveryKind.DELETE, target=message, pin=delivery.pin))


def deleted(draft: Draft, message: int) -> None:
    post = draft.session.status_post
    if post and post.message == message:
        draft.session.status_post = StatusPost(_DELETED, post.digest, post.written)
