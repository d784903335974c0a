"""Remarks on what some boards show to the whole table: a growl, a silence, a card, a chain of deaths."""

from collections.abc import Iterator
from itertools import takewhile
from typing import TypeVar

from nightcaller.agents.brain import Reason
from nightcaller.agents.records import Spoke
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import Fact
from nightcaller.games.werewolf.facts import Dawn, Revealed

F = TypeVar("F", bound=Fact)

REMARKS = (
    *("card_shown", "growled", "growled_again", "no_growl", "growl_stopped", "is_silenced"),
    *(
        "followed_grief",
        "followed_charm",
        "powers_were_out",
        "many_dead",
        "two_dead_linked",
        "two_dead_killer",
    ),
)
"""Their slots in the phrasebook."""


def remarks(book: Notebook, speaker: int) -> Iterator[Reason]:
    """Each falls to one speaker, by how many have spoken since there was something to remark on."""
    if book.signs.votes:
        shown, speakers = _since(book, Revealed)
        if shown and shown.seat != speaker and set(speakers) <= {shown.seat}:
            yield Reason("card_shown", {"other": shown.seat})
    if book.day in book.dawns:
        due = [*_on_the_dead(book), *_on_the_morning(book)]
        if due:
            turn = len(_since(book, Dawn)[1])
            yield from due[turn : turn + 1]


def _since(book: Notebook, kind: type[F]) -> tuple[F | None, list[int]]:
    """Today's latest fact of a kind, and the living who have spoken since of their own accord."""
    speakers: list[int] = []
    for event in takewhile(lambda event: event.round == book.day, reversed(book.view.events)):
        fact = event.fact
        if isinstance(fact, kind):
            return fact, speakers
        if isinstance(fact, Spoke) and fact.seat in book.living:
            remark = book.remarks.get(fact.id or 0)
            if remark is None or remark.reading.follows is None:
                speakers.append(fact.seat)
    return None, speakers


def _on_the_dead(book: Notebook) -> Iterator[Reason]:
    """Where there is more to say of them than who they are."""
    dead, cast = book.dawns[book.day], book.cast
    if len(dead) > 2:
        yield Reason("many_dead", {"count": len(dead)})
    elif len(dead) == 2 and cast.has_killer:
        yield Reason("two_dead_killer", {"other": dead[0], "second": dead[1]})
    elif len(dead) == 2 and cast.links and not _is_couple_old_news(book):
        yield Reason("two_dead_linked", {"other": dead[0], "second": dead[1]})


def _is_couple_old_news(book: Notebook) -> bool:
    earlier = [dead for day, dead in book.dawns.items() if day < book.day]
    is_told = book.said("link") or book.said("lover")
    return bool(is_told or book.signs.followed) or any(len(dead) > 1 for dead in earlier)


def _on_the_morning(book: Notebook) -> list[Reason]:
    signs, today = book.signs, book.day
    found = list(_on_the_growl(book))
    found += [Reason("is_silenced", {"other": seat}) for seat in signs.silenced.get(today, ())]
    for death in signs.followed:
        if book.deaths[death.seat].day == today - 1:
            found.append(Reason(f"followed_{death.cause}", {"other": death.seat, "second": death.after}))
    if today in signs.blocked_nights:
        found.append(Reason("powers_were_out"))
    return found


def _on_the_growl(book: Notebook) -> Iterator[Reason]:
    """A second quiet dawn is no news."""
    heard = {growl.day: growl.heard for growl in book.signs.growls}
    now, before = heard.get(book.day), heard.get(book.day - 1)
    if now:
        yield Reason("growled_again" if before else "growled")
    elif now is not None and before is not False:
        yield Reason("growl_stopped" if before else "no_growl")
