"""Checks that the patterns heard, held against the talk before them: a false one can cost the game."""

from collections.abc import Sequence

from nightcaller.agents.statements import FURTHER_REPORTS, Statement
from nightcaller.agents.talk.understanding import words
from nightcaller.agents.talk.understanding.context import Context
from nightcaller.agents.talk.understanding.ear import CHECKER, OTHER_ROLE
from nightcaller.agents.talk.understanding.reader import Guess
from nightcaller.agents.talk.understanding.stances import LONGEST_CHAT

_REPORTS = ("claim", "check", "save", "poison", "guard")
_DEEDS = ("save", "poison", "protect")
_NO_SIGN = 0.1
_PLAIN = 0.6
_FEW_WORDS = 5


def if_firsthand(heard: Sequence[Statement], guess: Guess) -> Sequence[Statement]:
    """Without its claim, if the reader sees no sign of one: "the witch saved 3" is nobody's own report."""
    if _is_beyond_the_reader(heard):
        return heard
    if _is_about_the_role(heard, guess):
        return [said for said in heard if said.kind not in _REPORTS]
    if not guess.parts or not _FEW_WORDS < len(guess.tokens) <= LONGEST_CHAT:
        return heard
    # "You found a wolf, why didn't you say so?" is the listener's check.
    is_put_to_another = guess.has(words.YOU) and guess.has(words.QUESTION)
    if _chance_of_claim(guess) > (_PLAIN if is_put_to_another else _NO_SIGN):
        return heard
    if guess.has(words.I, words.ME) or not guess.has(CHECKER, OTHER_ROLE, words.QUESTION):
        return heard
    return [said for said in heard if said.kind not in _REPORTS]


def in_context(
    heard: Sequence[Statement], guess: Guess, context: Context, nights: int
) -> tuple[Statement, ...]:
    if _is_beyond_the_reader(heard):
        return tuple(heard)
    roles = {said.value for said in heard if said.kind == "claim"}
    claimed = context.own_claim()
    if claimed not in roles:
        heard = if_firsthand(heard, guess)
    is_implied = not any(token.role in roles for token in guess.tokens)
    if claimed and roles - {claimed} and is_implied and _chance_of_claim(guess) < _PLAIN:
        # Nobody changes their claim in passing.
        heard = [said for said in heard if said.kind not in _REPORTS]
    checks = [said for said in heard if said.kind == "check"]
    if checks and _is_retelling(checks, guess, context):
        kept = [_as_a_read(said) if said in checks else said for said in heard if said.kind != "claim"]
        return tuple(dict.fromkeys(kept))
    reported, kept = context.checks_reported(), []
    for said in heard:
        seat = said.target or 0
        if said.kind == "check" and seat in guess.places:
            sorts = _sorts_around(seat, guess)
            if seat not in reported and 0 < nights <= len(reported) and not sorts & words.CHECKING:
                # With a result given for each night, "4 and 10 are wolves" is an opinion.
                kept.append(_as_a_read(said))
                continue
            if reported.setdefault(seat, said.value) != said.value and sorts <= {words.SEAT, *words.FILLERS}:
                # In "the one I checked as a wolf, Hollis", a seat that was cleared is only spoken to.
                continue
        kept.append(said)
    return tuple(dict.fromkeys(kept))


def _is_beyond_the_reader(heard: Sequence[Statement]) -> bool:
    """It has learnt nothing of the rarer reports, whose patterns ask for the speaker's own words."""
    return any(said.kind in FURTHER_REPORTS for said in heard)


def _is_about_the_role(heard: Sequence[Statement], guess: Guess) -> bool:
    """Whether a chat line has the claimed role only as a third party: "I guess the witch poisoned 3"."""
    roles, tokens = {said.value for said in heard if said.kind == "claim"}, guess.tokens
    places = [place for place, token in enumerate(tokens) if token.role in roles]
    if len(places) != 1 or not 0 < places[0] < len(tokens) - 1 or len(tokens) > LONGEST_CHAT:
        return False
    before = {token.sort for token in tokens[max(0, places[0] - 4) : places[0]]}
    is_own = bool(before & {words.I, words.ME}) and not before & words.REPORTING
    return tokens[places[0] + 1].sort in _DEEDS and not is_own


def _chance_of_claim(guess: Guess) -> float:
    return max((chances["claim"] for chances in guess.parts.values()), default=1)


def _is_retelling(checks: Sequence[Statement], guess: Guess, context: Context) -> bool:
    """Whether "3 is a green check" only repeats another's result, with no word of the speaker's own."""
    if context.checks_reported() or not set(checks) <= context.checks_of_others():
        return False
    for clause in words.clauses_of(guess.tokens):
        sorts = {guess.tokens[place].sort for place in clause}
        is_own = bool(sorts & {words.I, words.ME}) and not sorts & words.NEGATIONS
        tells_of_checking = bool(sorts & words.CHECKING) and not sorts & words.RESULTS
        if tells_of_checking or (is_own and sorts & {CHECKER, *words.CHECKING}):
            return False
        if CHECKER in sorts and words.SEAT not in sorts and not sorts & words.NEGATIONS:
            return False
    return True


def _sorts_around(seat: int, guess: Guess) -> set[str]:
    return {guess.tokens[place].sort for place in guess.clause_of(seat)}


def _as_a_read(check: Statement) -> Statement:
    return Statement("trust" if check.value == "good" else "suspect", check.target)
