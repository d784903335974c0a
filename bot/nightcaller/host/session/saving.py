"""Turns a draft into the rows of one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from nightcaller.host.messages import Delivery, merge
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session
from nightcaller.store import games


def address_deliveries(draft: Draft, next_id: Callable[[], int]) -> list[Delivery]:
    """The draft's deliveries as they are stored: merged, numbered, and each with its nonce."""
    session = draft.session
    addressed = []
    for delivery in merge(draft.deliveries):
        session.letters += 1
        addressed.append(
            replace(
                delivery,
                id=next_id(),
                nonce=f"{session.id}.{session.letters}",
                game=session.id,
                server=session.server,
                channel=session.channel,
                language=session.language,
                written=draft.now,
            )
        )
    return addressed


def as_change(draft: Draft, deliveries: Sequence[Delivery]) -> games.Change:
    session = draft.session
    state, people = None, []
    if draft.state and session.open:
        state = draft.state.save()
    elif draft.state:
        people = _who_played(session)
    row = games.GameRow(
        id=session.id,
        game=session.game,
        server=session.server,
        channel=session.channel,
        language=session.language,
        status=session.status.value,
        sitting=session.save(),
        state=state,
        updated=draft.now,
    )
    return games.Change(
        row,
        actions=draft.actions,
        first_event=len(draft.past),
        events=draft.events,
        people=people,
        letters=[(delivery.id, delivery.save()) for delivery in deliveries],
        delivered=draft.delivered,
        cancel_letters=draft.cancel_deliveries,
        more=draft.more,
    )


def _who_played(session: Session) -> list[games.Person]:
    people = []
    for chair in session.chairs:
        # Someone who leaves after their death gets a brain but no persona: they have played their own game.
        brain = chair.brain if chair.persona else None
        people.append(games.Person(chair.name, chair.user, brain))
    return people
