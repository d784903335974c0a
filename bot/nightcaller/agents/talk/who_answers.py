"""Which AI seats are to answer a line.

It follows from the line, the talk before it and who is in the room. No role is looked at, so being picked
tells nothing: "witch, whom did you save?" goes to whoever has claimed to be the witch, or else to anybody.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from nightcaller.agents.records import TABLE
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.talk.understanding import kinds
from nightcaller.engine.events import all_of
from nightcaller.engine.facts import Tally

MOST_WAITING = 4
"""Of one person's lines. More are heard but not answered, so that a flood cannot fill the channel."""

_NEEDS_NO_REPLY = frozenset({"chatter", "laugh", "unsure", "agree"})
_HARMLESS = frozenset(
    {
        *("ask_fact", "ask_rule", "ask_bot", "greet", "farewell", "thanks", "sorry", "laugh", "praise"),
        *("insult", "presence", "away", "hurry", "small_talk", "chatter"),
    }
)
_OPINIONS = {
    "ask_suspects": 3,
    "ask_vote": 2,
    "ask_read": 2,
    "ask_trusted": 2,
    "ask_seer": 2,
    "ask_holder": 1,
}
"""How many seats give theirs when the table is asked."""
_MOST_CONCERNED = 2
_AGAINST, _FOR = ("vote", "suspect", "check"), ("trust", "back")


@dataclass(frozen=True, slots=True)
class Listeners:
    """Those in a room who could answer now."""

    ai: tuple[int, ...]
    humans: tuple[int, ...]

    @staticmethod
    def among(seats: Iterable[int], humans: Collection[int]) -> "Listeners":
        present = list(seats)
        ai = tuple(seat for seat in present if seat not in humans)
        return Listeners(ai, tuple(seat for seat in present if seat in humans))

    @property
    def everyone(self) -> tuple[int, ...]:
        return self.ai + self.humans


def is_harmless(line: Utterance) -> bool:
    """Whether an answer to the line rests on nothing secret: facts, rules and banter."""
    return all(act.kind in _HARMLESS for act in line.reading.acts)


def asked_by_ai(speaker: int, reading: Reading, listeners: Listeners) -> list[int]:
    """For an AI seat's own line: only the seats that it puts a question to."""
    if not any(kinds.is_question(act.kind) or act.kind == "challenge" for act in reading.acts):
        return []
    return [seat for seat in reading.to if seat in listeners.ai and seat != speaker]


def who_answers(line: Utterance, before: Conversation, listeners: Listeners, seed: int) -> list[int]:
    """For a human's line, in the order in which they answer."""
    waiting = _waiting(line, before, listeners)
    if waiting >= MOST_WAITING:
        return []
    spoken_to = [seat for seat in line.reading.to if seat != line.seat]
    named = [seat for seat in spoken_to if seat in listeners.ai]
    if named or set(spoken_to) & set(listeners.humans):
        return named
    in_turn = _in_turn(line, before, listeners, seed)
    if spoken_to or line.reading.to_role:
        return in_turn[:1]
    if line.room != TABLE:
        # With no other person in the room, whatever is said there is said to its AI seats.
        is_alone = set(listeners.humans) <= {line.seat}
        return in_turn[:1] if is_alone or _main_act(line) else []
    chosen = _from_the_table(line, before, in_turn)
    return chosen[:1] if waiting else chosen


def _waiting(line: Utterance, before: Conversation, listeners: Listeners) -> int:
    """The speaker's lines that wait for an answer. Those that wait for the dawn hold up no harmless one."""
    refs = set()
    for earlier, seat in before.unanswered(line.room):
        if earlier.seat == line.seat and seat in listeners.ai and is_harmless(earlier) == is_harmless(line):
            refs.add(earlier.ref)
    return len(refs)


def _in_turn(line: Utterance, before: Conversation, listeners: Listeners, seed: int) -> list[int]:
    """The AI seats, first those who have said the least to this speaker."""
    seats = sorted(listeners.ai)
    if line.room == TABLE:
        # Last words are not spent on what anybody could answer.
        seats = [seat for seat in seats if seat in before.living]
    earlier = before.in_room(line.room)
    turns = Counter(said.seat for said in earlier if line.seat in said.reading.to)
    turns.update(seat for _, seat in before.unanswered(line.room))
    random.Random(f"{seed}:{line.room}:{len(earlier)}").shuffle(seats)
    return sorted(seats, key=turns.__getitem__)


def _main_act(line: Utterance) -> Act | None:
    """None if the line calls for no reply."""
    for act in line.reading.acts:
        if act.kind not in _NEEDS_NO_REPLY:
            return act
    return Act("chatter") if line.text.rstrip().endswith(("?", "？")) else None


def _from_the_table(line: Utterance, before: Conversation, in_turn: Sequence[int]) -> list[int]:
    act = _main_act(line)
    if act is None:
        return []
    onlookers = [seat for seat in in_turn if seat not in act.about] or list(in_turn)
    if act.kind in _HARMLESS:
        return onlookers[:1]
    if act.kind == "ask_role":
        # A role that has been claimed is asked for to hear of a rival.
        silent = [seat for seat in onlookers if seat not in _claimants(before, act.role)] or onlookers
        return silent[: 1 if act.role else _OPINIONS["ask_suspects"]]
    if act.kind in _OPINIONS:
        return onlookers[: _OPINIONS[act.kind]]
    concerned: list[int] = []
    for group in _concerned(act, line, before):
        concerned += [seat for seat in in_turn if seat in group and seat not in concerned]
    if (line.reading.grounds or line.reading.hints) and not kinds.is_question(act.kind):
        # A ground is put to the whole table, so somebody with no stake in it weighs it too.
        concerned = [*concerned[:1], *(seat for seat in onlookers if seat not in concerned[:1])]
    return concerned[:_MOST_CONCERNED] or onlookers[:1]


def _concerned(act: Act, line: Utterance, before: Conversation) -> Iterator[Collection[int]]:
    """Groups of seats that have a stake in an act, the closest first."""
    subject = act.about[:1] or (line.seat,)
    if act.kind in ("why", "why_vote", "why_suspect") and not act.about:
        yield _who_stated(before, ["vote"], before.living) or _last_voters(before, before.living)
    elif act.kind == "why_trust":
        yield _who_stated(before, _FOR, subject)
    elif act.kind == "why_night" and act.topic:
        yield _who_stated(before, [act.topic], subject)
    elif act.kind in ("why", "why_vote", "why_suspect", "ask_convince", "request_spare", "vouch"):
        yield _who_stated(before, _AGAINST, subject) or _last_voters(before, subject)
    elif act.kind in ("accuse", "vote", "challenge", "disagree", "threat") and act.about:
        yield act.about
    elif act.kind == "request_vote" and Act("vote", act.about) in line.reading.acts:
        yield act.about
        yield before.living
    elif act.kind in kinds.FOR_A_ROLE:
        yield _claimants(before, act.role)
    elif act.kind == "claim":
        yield _claimants(before, act.role)
        yield [said.target for said in line.statements if said.kind == "check" and said.target]
        yield _who_stated(before, _AGAINST, [line.seat])
    elif act.kind != "request_vote":
        yield _who_stated(before, _AGAINST, [line.seat]) or _last_voters(before, [line.seat])
        yield act.about


def _who_stated(before: Conversation, stated: Collection[str], targets: Collection[int]) -> set[int]:
    """Those who have taken such a stance on one of the targets today."""
    seats = set()
    for said in before.in_room(TABLE):
        for statement in said.statements if said.day == before.day else ():
            is_clearing = stated is _AGAINST and statement.value == "good"
            if statement.kind in stated and statement.target in targets and not is_clearing:
                seats.add(said.seat)
    return seats


def _last_voters(before: Conversation, targets: Collection[int]) -> set[int]:
    tallies = all_of(before.view.events, Tally)
    ballots = tallies[-1].ballots if tallies else ()
    return {voter for voter, target in ballots if target in targets}


def _claimants(before: Conversation, role: str | None) -> set[int]:
    claims = {}
    for said in before.in_room(TABLE):
        for statement in said.statements:
            if statement.kind == "claim":
                claims[said.seat] = statement.value
    return {seat for seat, claimed in claims.items() if claimed == role}
