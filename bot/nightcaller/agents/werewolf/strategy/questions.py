"""The questions that a seat puts of its own accord: about a contradiction, a vote, or a side not yet taken.

They follow from public facts alone, so asking tells no role. Nothing is asked twice in a day, and a person
is given time to type: nobody asks them a second thing before they have spoken, except once after a silence.
"""

from collections.abc import Iterator

from nightcaller.agents.brain import Reason
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.contradictions import self_contradictions
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Check

LINES_BEFORE_ASKING = 3
"""Of the day's talk, so that a person has had a moment to speak unasked."""
MOST_TO_AI_SEATS, MOST_TO_A_PERSON = 2, 2
"""In a day, from the whole table. A silence allows as many again."""


_ACTS = {
    "question_broken_call": "challenge",
    "question_turn": "challenge",
    "question_call": "why_vote",
    "question_ballot": "why_vote",
    "question_ballot_me": "why_vote",
    "question_defence": "ask_defence",
    "question_seer": "ask_seer",
    "question_suspects": "ask_suspects",
    "question_vote": "ask_vote",
    "question_next_check": "ask_plan",
}


def act_of(asked: Reason) -> Act | None:
    """What a reason asks, if it is a question. A reminder names the kind of the question that it repeats."""
    kind = asked.details.get("kind") if asked.code == "question_again" else _ACTS.get(asked.code)
    if kind is None:
        return None
    about = (asked.details["other"],) if "other" in asked.details else ()
    return Act(kind, about, "check" if kind == "ask_plan" else None)


def question(situation: Situation, *, after_silence: bool) -> Reason | None:
    """Its code is a slot of the phrasebook, and its `target` the seat that is asked."""
    today = situation.talk_today()
    if len(today) < LINES_BEFORE_ASKING and not after_silence:
        return None
    asking = [line for line in today if _is_question(line) and line.seat not in situation.company.humans]
    if after_silence and (reminder := _reminder(situation, asking)):
        return reminder
    asked = {(seat, act) for line in today for seat in line.reading.to for act in line.reading.acts}
    for seat in _askable(situation, asking, after_silence=after_silence):
        for found in _for_seat(situation, seat, after_silence=after_silence):
            if (seat, act_of(found)) not in asked:
                return found
    return None


def _is_question(line: Utterance) -> bool:
    return any(act.kind in _ACTS.values() for act in line.reading.acts)


def _unanswered(situation: Situation, asking: list[Utterance], person: int) -> list[Utterance]:
    spoke = situation.book.last_spoke.get(person, 0)
    return [line for line in asking if person in line.reading.to and line.ref > spoke]


def _reminder(situation: Situation, asking: list[Utterance]) -> Reason | None:
    for person in situation.others:
        if person in situation.company.humans:
            waiting = _unanswered(situation, asking, person)
            if [line.seat for line in waiting] == [situation.me]:
                return _ask("question_again", person, kind=waiting[0].reading.acts[0].kind)
    return None


def _askable(situation: Situation, asking: list[Utterance], *, after_silence: bool) -> list[int]:
    """People first."""
    humans, allowance = situation.company.humans, 2 if after_silence else 1
    people, machines = [], []
    to_machines = [line for line in asking if humans.isdisjoint(line.reading.to)]
    has_room = len(to_machines) < allowance * MOST_TO_AI_SEATS
    silenced = situation.book.signs.silenced.get(situation.book.day, ())
    for seat in situation.others:
        if seat in silenced:
            continue
        if seat in humans:
            times = sum(seat in line.reading.to for line in asking)
            if times < allowance * MOST_TO_A_PERSON and not _unanswered(situation, asking, seat):
                people.append(seat)
        elif has_room and not any(seat in line.reading.to for line in to_machines):
            machines.append(seat)
    situation.dice("whom to ask").shuffle(machines)
    return people + machines


def _for_seat(situation: Situation, seat: int, *, after_silence: bool) -> Iterator[Reason]:
    """The most pointed first."""
    yield from _contradictions(situation, seat)
    # Among themselves, AI seats learn nothing from reasons that each can work out.
    if situation.company.humans.isdisjoint(situation.book.living):
        return
    yield from _about_votes(situation, seat)
    if seat in situation.company.humans:
        yield from _drawing_in(situation, seat)
    elif after_silence:
        yield from _for_more(situation, seat)


def _contradictions(situation: Situation, seat: int) -> Iterator[Reason]:
    book = situation.book
    if book.day - 1 in book.accounts[seat].calls:
        for found in self_contradictions(book, seat):
            called = found.details.get("target")
            if found.code == "broken_call" and found.day == book.day - 1 and called != situation.me:
                yield _ask("question_broken_call", seat, called, day=found.day)
    called = situation.calls().get(seat)
    if called is None or called == situation.me:
        return
    account = book.accounts[seat]
    stance = account.stances.get(book.day, {}).get(called)
    if stance and stance.kind != "suspect" and stance.ref < account.calls[book.day][called].ref:
        yield _ask("question_turn", seat, called)


def _about_votes(situation: Situation, seat: int) -> Iterator[Reason]:
    book, me = situation.book, situation.me
    called = situation.calls().get(seat)
    is_plain = called in book.checks(seat) or (called is not None and seat in book.checks(called))
    if called and seat in situation.company.humans and not is_plain:
        remarks = [line for line in situation.talk_today() if line.seat == seat]
        gave_reason = any(
            line.reading.grounds or line.reading.hints or Act("argue") in line.reading.acts
            for line in remarks
        )
        if not gave_reason and called not in (me, situation.calls().get(me)):
            yield _ask("question_call", seat, called)
    votes = book.votes(book.day - 1)
    choice = votes.get(seat)
    if choice and choice != votes.get(me) and 2 * list(votes.values()).count(choice) < len(votes):
        yield _ask(
            "question_ballot_me" if choice == me else "question_ballot", seat, choice, day=book.day - 1
        )


def _drawing_in(situation: Situation, person: int) -> Iterator[Reason]:
    book = situation.book
    seers = [seer for seer in lineup.claimants(book, Check) if seer in book.living]
    has_side = any(seer in book.stances(person) or seer == situation.calls().get(person) for seer in seers)
    if _is_losing(situation, person) and not book.claim(person):
        yield _ask("question_defence", person)
    if len(seers) == 2 and person not in seers and not has_side:
        yield _ask("question_seer", person)
    if situation.still_to_speak([person]):
        yield _ask("question_suspects", person)
    elif person in situation.voters and person not in situation.calls() and not _has_a_foe(situation, person):
        yield _ask("question_vote", person)


def _has_a_foe(situation: Situation, person: int) -> bool:
    """Whether their vote goes without saying: they have accused somebody today, or contest a claim."""
    book = situation.book
    accused = [seat for seat, stance in book.stances(person, book.day).items() if stance == "suspect"]
    found = [seat for seat, result in book.checks(person).items() if result == WOLF]
    rivals = lineup.claimants(book, Check) if lineup.claims(book, person, Check) else []
    return any(seat in book.living and seat != person for seat in (*accused, *found, *rivals))


def _for_more(situation: Situation, seat: int) -> Iterator[Reason]:
    book = situation.book
    if _is_losing(situation, seat):
        yield _ask("question_defence", seat)
    if lineup.claims(book, seat, Check) and book.stances(situation.me).get(seat) == "back":
        yield _ask("question_next_check", seat)


def _is_losing(situation: Situation, seat: int) -> bool:
    """A seat that a seer has accused need not defend itself while the votes go elsewhere."""
    pressure = situation.pressure()
    return situation.in_danger(seat) and pressure.get(seat, 0) >= max(pressure.values(), default=0)


def _ask(code: str, seat: int, other: int | None = None, **details: object) -> Reason:
    return Reason(code, {"target": seat, **({"other": other} if other else {}), **details})
