"""The private screen on which the dead and onlookers guess, and their scores at the end."""

from nightcaller.engine import aim
from nightcaller.host.messages import Button, Menu, Message
from nightcaller.host.screens.controls import button
from nightcaller.host.session import guessing
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Guess
from nightcaller.narration.markup import escape, plain
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words

_SCORES_SHOWN = 10


def opener(draft: Draft, words: Words) -> Button:
    return Button(f"{draft.session.id}:guess", draft.kit.narrator.say(words, "button-guess"))


def screen(draft: Draft, words: Words, user: int) -> Message:
    sheet, say = guessing.sheet_of(draft, user), draft.kit.narrator.say
    named = words("guess-so-far", seats=sheet.named, most=sheet.most) if sheet.named else None
    back = (button(draft.session.id, words, "return"),) if draft.session.seat_of(user) else ()
    if not sheet.open:
        return Message(lines([words("guess-nothing-left"), named]), back)
    options = tuple(
        (aim("guess", seat), plain(words("guess-option", seat=seat, named=seat in sheet.named)))
        for seat in sheet.open
    )
    text = lines([say(words, "guess-screen", most=sheet.most), words("guess-terms"), named])
    return Message(text, (Menu(f"{draft.session.id}:guess", words("menu-guess"), options), *back))


def scores(draft: Draft) -> Worded | None:
    """The most hits first, and of those the fewest misses."""
    guesses, words = draft.session.guesses, draft.words
    if not guesses:
        return None
    ranked = sorted(guesses, key=lambda guess: (-len(guessing.hits(draft, guess)), len(guess.seats)))
    unshown = len(ranked[_SCORES_SHOWN:])
    return lines(
        [
            draft.kit.narrator.say(words, "guess-scores"),
            *(_score(draft, guess) for guess in ranked[:_SCORES_SHOWN]),
            words("guess-scores-more", count=unshown) if unshown else None,
        ]
    )


def _score(draft: Draft, guess: Guess) -> Worded:
    words, hits, seat = draft.words, guessing.hits(draft, guess), draft.session.seat_of(guess.user)
    who = words.seat(seat) if seat else words("guess-onlooker", name=Worded(escape(guess.name)))
    marked = words.join(words("guess-mark", seat=named, right=named in hits) for named in guess.seats)
    return words("guess-score", who=who, hits=len(hits), count=len(guess.seats), marked=marked)
