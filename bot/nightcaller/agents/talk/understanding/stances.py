"""Suspicions, trust and vote calls: the patterns', less those that the reader denies, and its own."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.understanding import kinds
from nightcaller.agents.talk.understanding.reader import ME, Guess

LONGEST_CHAT = 40
"""In tokens. A speech argues and retells, and the reader has learnt from chat: the patterns do better."""

_STANCES = ("suspect", "trust", "vote")
_LIKELY = 0.55
_ALL_BUT_CERTAIN = 0.95
_UNLIKELY = 0.03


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
    return made + [statement for statement in heard if statement.kind == "ask"]


def _is_denied(statement: Statement, guess: Guess) -> bool:
    """A question or a challenge quotes what the other did, in the very words of a stance."""
    chances = guess.seats.get(statement.target or 0)
    if statement.kind not in (*_STANCES, "back") or chances is None:
        return False
    main = guess.acts[0]
    if main.chance < _LIKELY or not (kinds.is_question(main.label) or main.label == "challenge"):
        return False
    stance = "trust" if statement.kind == "back" else statement.kind
    return chances[stance] < _UNLIKELY


def _added(heard: Sequence[Statement], guess: Guess, meant: Mapping[int, int]) -> Iterator[Statement]:
    has_call = any(statement.kind == "vote" for statement in heard)
    for seat, chances in guess.seats.items():
        if seat == ME or seat not in meant:
            continue
        known = {statement.kind for statement in heard if statement.target == meant[seat]} - {"ask"}
        likely = [stance for stance in _STANCES if chances[stance] > _LIKELY]
        if has_call and "vote" in likely:
            likely.remove("vote")
        if known:
            # The patterns have had their say on this seat. Only a vote can be more than they heard.
            if known <= {"suspect", "check"} and "vote" in likely and chances["vote"] > _ALL_BUT_CERTAIN:
                yield Statement("vote", meant[seat])
        elif "trust" not in likely or len(likely) == 1:
            yield from (Statement(stance, meant[seat]) for stance in likely)
