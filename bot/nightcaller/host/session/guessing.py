"""The guesses of those who are out or only watching: what each may name, and what it comes to.

A guess is kept in the session and makes no event and no message, so nobody else can learn of it, AI seats
included. Only a living seat whose side the guesser has not been told can be named or taken back: so nobody
scores with what they know, and a guess that events have proved wrong stays.
"""

from dataclasses import dataclass

from nightcaller.engine import Refusal, all_of, first_of
from nightcaller.engine.facts import Out, Started
from nightcaller.engine.rules import is_quarry
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Guess

MOST_GUESSERS = 40


@dataclass(frozen=True, slots=True)
class Sheet:
    named: tuple[int, ...]
    open: tuple[int, ...]
    """The seats that may be named, or taken back."""
    most: int


def sheet_of(draft: Draft, user: int) -> Sheet:
    """Refuses whoever may not guess now."""
    session, seat = draft.session, draft.session.seat_of(user)
    state = draft.game
    if seat and session.chair(seat).kicked:
        raise Refusal("kicked")
    if seat and not state.seat(seat).departed:
        raise Refusal("guess-while-playing")
    if session.aftergame:
        raise Refusal("guess-too-late")
    view = draft.view(seat)
    known, out = draft.kit.ai.told_about(view), {fact.seat for fact in all_of(view.events, Out)}
    named = next((guess.seats for guess in session.guesses if guess.user == user), ())
    dealt = sum(is_quarry(draft.kit.rules, role) for role in first_of(view.events, Started).roles)
    found = [other for other, is_hunted in known.items() if is_hunted and other not in named]
    unknown = tuple(other for other in session.names() if other not in known and other not in out)
    most = max(dealt - len(found), len(named))
    return Sheet(named, unknown if most else (), most)


def toggle(draft: Draft, user: int, name: str, target: int) -> None:
    """Name a seat, or take it back."""
    session, sheet = draft.session, sheet_of(draft, user)
    others = tuple(guess for guess in session.guesses if guess.user != user)
    if target not in sheet.open:
        raise Refusal("guess-closed")
    if target in sheet.named:
        seats = tuple(seat for seat in sheet.named if seat != target)
    elif len(sheet.named) >= sheet.most:
        raise Refusal("guess-full", most=sheet.most)
    else:
        seats = tuple(sorted((*sheet.named, target)))
    if len(others) >= MOST_GUESSERS and session.seat_of(user) is None:
        raise Refusal("guess-crowded", most=MOST_GUESSERS)
    session.guesses = (*others, Guess(user, name, seats)) if seats else others


def hits(draft: Draft, guess: Guess) -> list[int]:
    """By the roles as they are at the end."""
    return [seat for seat in guess.seats if is_quarry(draft.kit.rules, draft.game.seat(seat).role)]
