"""Whom a line is to: a seat called by name, else a Reply, else a role, else a guess from the exchange."""

from typing import NamedTuple

from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.understanding import kinds, words
from nightcaller.agents.talk.understanding.context import Context
from nightcaller.agents.talk.understanding.ear import FOE
from nightcaller.agents.talk.understanding.reader import YOU, Guess, named_places

_PLAINLY = 0.75
_MAYBE = 0.25
_JUST_POSSIBLE = 0.1


class Address(NamedTuple):
    to: tuple[int, ...] = ()
    role: str | None = None
    is_inferred: bool = False
    """Whether it comes from the lines before."""


def address_of(guess: Guess, act: Act | None, context: Context, *, is_stated: bool) -> Address:
    """`act` is the line's main one, if any; `is_stated` tells whether the patterns heard anything."""
    replied = context.reply_seat()
    if guess.to and (replied is None or replied in guess.to or _turns_to_another(guess)):
        return Address(tuple(_asked_among(guess)))
    if replied:
        return Address((replied,))
    if role := _role_called(guess, act):
        return Address(tuple(context.claimants(role)), role)
    if seat := _name_called(guess, act, is_stated=is_stated):
        return Address((seat,))
    if act and not guess.has(words.ALL) and (seat := _implied(guess, act, context)):
        return Address((seat,), is_inferred=True)
    return Address()


def _turns_to_another(guess: Guess) -> bool:
    """In a Reply a name is mostly the answer, as in "Otis, obviously", unless something is asked of it."""
    asking = [act.span for act in guess.acts if kinds.seeks_an_answer(act.label) and act.chance > _MAYBE]
    for seat, places in named_places(guess.tokens).items():
        is_asked = any(span[0] in places or span[-1] in places for span in asking)
        has_you = any(guess.tokens[place].sort == words.YOU for place in guess.clause_of(seat))
        if seat in guess.to and (is_asked or has_you) and guess.listening[seat] > _PLAINLY:
            return True
    return False


def _asked_among(guess: Guess) -> list[int]:
    """In "ok 3, I vote 5. 7, who did you check?" it is 7 who is to answer."""
    asking = [act.span for act in guess.acts if kinds.seeks_an_answer(act.label)]
    if len(guess.to) == 1 or not asking:
        return guess.to
    sentences = [
        part for part in words.sentences_of(guess.tokens) if any(span[-1] in part for span in asking)
    ]
    named = named_places(guess.tokens)
    near = [seat for seat in guess.to if any(place in part for place in named[seat] for part in sentences)]
    return near or guess.to


def _role_called(guess: Guess, act: Act | None) -> str | None:
    """As in "witch, whom did you save?", and in "the seer should check 3"."""
    if act is None or act.kind == "ask_rule":
        return None
    for place, token in enumerate(guess.tokens):
        if token.role is None or token.sort == FOE:
            continue
        following = [later.sort for later in guess.tokens[place + 1 : place + 2]]
        is_called = place == 0 and following in ([words.COMMA], [words.YOU]) and kinds.is_question(act.kind)
        is_asked_of_you = any(earlier < place for earlier in guess.places.get(YOU, ())) and place > 1
        # "Does anyone else claim seer?" is for everybody but the seer.
        is_for_holder = act.kind in kinds.FOR_A_ROLE and act.kind != "ask_role"
        if is_called or (is_for_holder and not is_asked_of_you):
            return token.role
    return None


def _name_called(guess: Guess, act: Act | None, *, is_stated: bool) -> int | None:
    """A name that the reader doubted, in a line that is of no use unless it is to somebody."""
    if not guess.listening:
        return None
    seat = max(guess.listening, key=guess.listening.__getitem__)
    if act is None:
        return seat
    first = guess.tokens[0].seat
    if first and not guess.is_sure and not is_stated and guess.listening[first] > _JUST_POSSIBLE:
        return first
    if act.kind in kinds.NEEDS_THE_NAMED and YOU not in guess.places and guess.is_sure:
        return seat
    wants_a_listener = act.kind in kinds.FOR_ONE_SEAT or act.kind in kinds.IDLE or YOU in guess.places
    return seat if wants_a_listener and guess.listening[seat] > _MAYBE else None


def _implied(guess: Guess, act: Act, context: Context) -> int | None:
    previous = context.previous()
    last_speaker = previous.seat if previous else None
    if act.kind in ("agree", "disagree"):
        return act.about[0] if act.about else last_speaker
    if seat := context.questioned(act):
        return seat
    if act.kind in kinds.FOR_ONE_SEAT:
        return context.partner() or context.accuser() or last_speaker
    if YOU in guess.places:
        # "Whom do you suspect?", out of the blue, is for anybody.
        if kinds.is_question(act.kind):
            return context.partner()
        return context.partner() or context.accuser() or last_speaker
    asked = context.question_put()
    return asked.seat if asked and not kinds.is_question(act.kind) else None
