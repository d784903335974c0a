"""Suspicions, trust and vote calls: the patterns', less those that the reader denies, and its own."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from math import sqrt

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.understanding import kinds, words
from nightcaller.agents.talk.understanding.reader import HE, ME, Guess

LONGEST_CHAT = 40
"""In tokens. A speech argues and retells, and the reader has learnt from chat: the patterns do better."""

_ACTS = {"suspect": ("accuse",), "trust": ("vouch",), "vote": ("vote", "request_vote")}
"""For each stance, the acts that take it."""
_SIDING = ("back", "trust", "suspect", "accuse")
_SHORT_LINE = 14  # tokens
_LIKELY = 0.5
_PLAIN = 0.7
_NEEDED = {"suspect": _LIKELY, "trust": _PLAIN, "vote": _PLAIN}
"""Suspicion is what people mostly voice, and what the patterns mostly miss."""
_BESIDE_A_STATEMENT = 0.75
_UNLIKELY = 0.1
_NO_SIGN = 0.2
_FEW_WORDS = 6


def weighed(heard: Sequence[Statement], guess: Guess, meant: Mapping[int, int]) -> list[Statement]:
    """`meant` gives the real seat for each of the guess's seats and stand-ins that has one."""
    if len(guess.tokens) > LONGEST_CHAT:
        return list(heard)
    kept = [statement for statement in heard if not _is_denied(statement, guess)]
    return list(dict.fromkeys([*kept, *_added(kept, guess, meant)]))


def agreed_with(said: Utterance, speaker: int, living: Collection[int]) -> list[Statement]:
    """To agree with a vote call or a suspicion is to make it."""
    made = []
    for statement in said.statements:
        if statement.target == speaker or statement.target not in living:
            continue
        if statement.kind in ("vote", "suspect"):
            made.append(statement)
    return made


def for_the_pack(acts: Sequence[Act], heard: Sequence[Statement]) -> list[Statement]:
    """Partners read a suspicion as a victim's name, trust as a plea for a life, and a claim as an offer."""
    made = []
    for act in acts:
        if act.kind == "plan_attack":
            made += [Statement("suspect", seat) for seat in act.about[:1]]
        elif act.kind == "plan_spare":
            made += [Statement("trust", seat) for seat in act.about]
        elif act.kind == "plan_i_claim" and act.role:
            made.append(Statement("claim", value=act.role))
        elif act.kind in ("plan_i_claim", "claim"):
            made += [statement for statement in heard if statement.kind == "claim"]
    return made + [statement for statement in heard if statement.kind == "ask"]


def _is_denied(statement: Statement, guess: Guess) -> bool:
    stance = "trust" if statement.kind == "back" else statement.kind
    seat = statement.target or 0
    if stance not in _ACTS or seat not in guess.seats or guess.seats[seat][stance] > _UNLIKELY:
        return False
    if stance == "vote" and _may_be_retold(seat, guess) and _chance_in_clause(seat, guess) < _NO_SIGN:
        # "You said you'd vote 3" and "they want to vote 3" have the words of a call.
        return True
    if stance == "vote" and len(guess.places[seat]) > 1 and _chance_in_clause(seat, guess) > _LIKELY:
        # In "We should vote 3. Suki, why 3?" the question leaves the call standing.
        return False
    # A question or a challenge quotes what the other did, in the very words of a stance.
    main = guess.acts[0]
    is_asking = main.chance > _LIKELY and kinds.is_question(main.label)
    return is_asking and any(place in main.span for place in guess.places[seat])


def _may_be_retold(seat: int, guess: Guess) -> bool:
    """In a speech the reader misses formal calls, so there the clause must name whose words they were."""
    if len(guess.tokens) <= _FEW_WORDS:
        return False
    if len(words.sentences_of(guess.tokens)) == 1:
        return True
    before = guess.tokens[guess.clause_of(seat).start : guess.places[seat][0]]
    return bool(before) and before[0].sort in (words.SEAT, words.YOU, words.HE)


def _chance_in_clause(seat: int, guess: Guess) -> float:
    """Of a vote call, in any clause that has the seat."""
    own = [clause for clause in words.clauses_of(guess.tokens) if set(guess.places[seat]) & set(clause)]
    return max(guess.parts.get(clause, {}).get(act, 1) for clause in own for act in _ACTS["vote"])


def _added(heard: Sequence[Statement], guess: Guess, meant: Mapping[int, int]) -> Iterator[Statement]:
    """The patterns have the last word on a seat that they heard of, and on a line's one vote call."""
    stated = [statement for statement in heard if statement.kind != "ask"]
    has_call = any(statement.kind == "vote" for statement in stated)
    # Beside a statement, other seats are mostly named as its reasons.
    enough = _BESIDE_A_STATEMENT if stated else _LIKELY
    if len(guess.tokens) > _SHORT_LINE:
        enough = max(enough, _PLAIN)
    for seat in guess.seats:
        if seat == ME or seat not in meant or any(statement.target == meant[seat] for statement in stated):
            continue
        if seat in guess.to and len(guess.to) > 1:
            continue
        if _is_in_a_report(seat, guess) or _is_supposed(seat, guess) or _is_disbelieved(seat, guess):
            continue
        likely = [stance for stance in _ACTS if _chance(stance, seat, guess) > max(enough, _NEEDED[stance])]
        if stated:
            likely = [stance for stance in likely if _is_in_own_clause(stance, seat, guess)]
        if "vote" in likely and (has_call or _is_negated(seat, guess) or _is_for_the_badge(seat, guess)):
            likely.remove("vote")
        if "trust" not in likely or len(likely) == 1:
            yield from (Statement(stance, meant[seat]) for stance in likely)


def _is_in_a_report(seat: int, guess: Guess) -> bool:
    """As in "3 says 5 is lying", which takes no stance on either, and "3 backs 5", which takes none on 5."""
    place = guess.places[seat][0]
    if place >= 2 and guess.tokens[place - 1].sort in _SIDING:
        subject = guess.tokens[place - 2].seat
        if subject is not None and subject not in guess.to:
            return True
    sorts = [guess.tokens[place].sort for place in guess.clause_of(seat)]
    return any(first == words.SEAT and second in words.REPORTING for first, second in pairwise(sorts))


def _is_supposed(seat: int, guess: Guess) -> bool:
    first = guess.places[seat][0]
    sentence = next(sentence for sentence in words.sentences_of(guess.tokens) if first in sentence)
    return any(token.sort == words.IF for token in guess.tokens[sentence.start : first])


def _is_disbelieved(seat: int, guess: Guess) -> bool:
    """A sum of words cannot see that "I don't think" turns all that follows it round."""
    before = [token.sort for token in guess.tokens[guess.clause_of(seat).start : guess.places[seat][0]]]
    return any(first in words.NEGATIONS and second in words.REPORTING for first, second in pairwise(before))


def _is_in_own_clause(stance: str, seat: int, guess: Guess) -> bool:
    """Whether the act is in the seat's own words, and not only in what the line says of another."""
    chances = guess.parts.get(guess.clause_of(seat), {})
    return any(chances.get(act, 0) > _LIKELY for act in _ACTS[stance])


def _is_negated(seat: int, guess: Guess) -> bool:
    """The patterns pass over "no need to vote 3" on purpose."""
    before = guess.tokens[guess.clause_of(seat).start : guess.places[seat][0]]
    return any(token.sort in words.NEGATIONS for token in before)


def _is_for_the_badge(seat: int, guess: Guess) -> bool:
    """As in "vote Jo for sheriff"."""
    after = guess.tokens[guess.places[seat][0] : guess.clause_of(seat).stop]
    return any(token.sort == words.SHERIFF for token in after)


def _chance(stance: str, seat: int, guess: Guess) -> float:
    """Two classifiers must agree: the seat's, and that of the words around it."""
    around = guess.chance_around(seat, _ACTS[stance])
    both = sqrt(guess.seats[seat][stance] * around)
    # A line that speaks only of "him" can accuse nobody else.
    return max(both, around) if set(guess.seats) - {ME} == {HE} else both
