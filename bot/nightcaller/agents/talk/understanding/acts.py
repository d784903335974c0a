"""The acts of a line, with the seats and the role that each is about."""

from collections.abc import Mapping, Sequence

from nightcaller.agents.statements import FURTHER_REPORTS, Statement
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.talk.understanding import kinds, words
from nightcaller.agents.talk.understanding.ear import FOE
from nightcaller.agents.talk.understanding.reader import HE, ME, YOU, ActGuess, Guess

_ACT_OF_STATEMENT = {"suspect": "accuse", "trust": "vouch", "back": "vouch", "vote": "vote"}
_REPORTS = ("claim", "check", "save", "poison", "guard", *FURTHER_REPORTS)


def act_of(found: ActGuess, guess: Guess, meant: Mapping[int, int]) -> Act:
    """`meant` gives the real seat for each of the guess's seats and stand-ins that has one."""
    kind, _, topic = found.label.partition(":")
    subjects = _subjects(kind, found.span, guess)
    if kind == "ask_read" and not subjects:
        return Act("ask_suspects")
    about = [meant[seat] for seat in subjects if seat in meant]
    return Act(kind, tuple(dict.fromkeys(about)), topic or None, _role_in(kind, found.span, guess))


def with_statements(acts: Sequence[Act], statements: Sequence[Statement]) -> list[Act]:
    """The acts, made to agree with what the line states. What calls for an answer comes first."""
    stated: dict[str, Act] = {}
    for statement in statements:
        if statement.kind in _REPORTS:
            stated.setdefault(
                "claim", Act("claim", role=statement.value if statement.kind == "claim" else None)
            )
        elif statement.kind in _ACT_OF_STATEMENT and statement.target:
            kind = _ACT_OF_STATEMENT[statement.kind]
            earlier = stated.get(kind, Act(kind)).about
            stated[kind] = Act(kind, tuple(dict.fromkeys([*earlier, statement.target])))
    others = [act for act in acts if act.kind not in (*kinds.STANCE_OF_ACT, "claim", "chatter")]
    called = stated["vote"].about if "vote" in stated else ()
    others = [_aimed(act, called) for act in others]
    if not stated and not others:
        return list(acts)
    return sorted([*others, *stated.values()], key=_urgency)


def _aimed(act: Act, called: tuple[int, ...]) -> Act:
    """A request goes by the vote that its line calls, whatever other seats are named."""
    if called and act.kind == "request_vote":
        return act._replace(about=called)
    if act.kind == "request_spare":
        return act._replace(about=tuple(seat for seat in act.about if seat not in called))
    return act


def _urgency(act: Act) -> int:
    if kinds.is_question(act.kind):
        return 0
    return 2 if act.kind in kinds.IDLE or act.kind in ("greet", "thanks", "sorry", "away") else 1


def _subjects(kind: str, span: range, guess: Guess) -> list[int]:
    if kind in kinds.ABOUT_NOBODY:
        return []
    if kind == "defend_self":
        return [ME]
    others = [seat for seat in guess.places if seat not in (*guess.to, YOU, ME)]
    others.sort(key=lambda seat: (seat == HE, -guess.seats[seat]["main"]))
    near = [seat for seat in others if any(place in span for place in guess.places[seat])]
    if kind in kinds.MAYBE_ABOUT_SPEAKER and _has_me(span, guess):
        # In "why me and not 3?" the speaker is the main one, and in "why 3 and not me?" is not.
        is_first = all(guess.seats[ME]["main"] > guess.seats[seat]["main"] for seat in near)
        return [ME, *near] if is_first else [*near, ME]
    if kind in kinds.STANCE_OF_ACT and not near:
        return others or guess.to or [YOU]
    # A plan's seat is in its own words; a question may lean on the clause before it.
    may_lean = kind in kinds.MAYBE_ABOUT_SPEAKER and not kinds.is_for_pack(kind)
    return near or (others if may_lean else [])


def _has_me(span: range, guess: Guess) -> bool:
    return any(guess.tokens[place].sort == words.ME for place in span)


def _role_in(kind: str, span: range, guess: Guess) -> str | None:
    """The role named in the act's own words, or else anywhere. "Wolf", being in every other line, is last."""
    if kind not in kinds.OF_A_ROLE:
        return None
    named = [(place, token) for place, token in enumerate(guess.tokens) if token.role]
    named.sort(key=lambda entry: (entry[1].sort == FOE and kind != "ask_rule", entry[0] not in span))
    return named[0][1].role if named else None
