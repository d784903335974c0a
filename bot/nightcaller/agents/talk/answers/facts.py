"""Facts that any game has: who is in, who is out, and how the votes went."""

from collections import defaultdict

from nightcaller.agents.talk.answers.asked import Asked
from nightcaller.agents.talk.answers.cues import Topics, day_named, has_cue
from nightcaller.agents.talk.reading import Act
from nightcaller.engine.facts import Out, Tally
from nightcaller_data.role_texts import spoken_forms

EXILE = "exile"


def alive(act: Act, asked: Asked) -> str:
    if act.about:
        return dead(act, asked)
    living = asked.conversation.living
    return asked.say("alive", count=len(living), seats=asked.whom_all(living))


def dead(act: Act, asked: Asked) -> str:
    gone = [(day, out) for day, out in asked.told(Out) if not act.about or out.seat in act.about]
    if gone:
        return asked.say("dead", fates=asked.clauses(_fate(day, out, asked) for day, out in gone))
    if act.about:
        return asked.say("still_in", seats=asked.whom_all(act.about))
    return asked.say("nobody_dead")


def _fate(day: int, out: Out, asked: Asked) -> str:
    slot = f"fate_{out.cause or EXILE}"
    if slot not in asked.phrases.slots:
        slot = "fate_other"
    fate = asked.word(slot, s=asked.who(out.seat), day=asked.when(day), number=day)
    if out.role:
        return asked.word("fate_shown", fate=fate, role=spoken_forms(asked.company.language, out.role)[0])
    if out.side:
        return asked.word("fate_shown", fate=fate, role=asked.word(f"side_{out.side}"))
    return fate


def _tallies(asked: Asked) -> list[tuple[int, Tally]]:
    """Those that the line may mean: of a day that it names, and of the election only if it says so."""
    named = day_named(asked)
    tallies = [(day, count) for day, count in asked.told(Tally) if named in (None, day)]
    wants_election = has_cue("election", asked)
    return [(day, count) for day, count in tallies if (count.ballot != EXILE) == wants_election] or tallies


def _occasion(day: int, count: Tally, asked: Asked) -> str:
    if count.ballot != EXILE:
        return asked.word("in_election")
    return asked.word("in_runoff", day=asked.when(day)) if count.runoff else asked.when(day)


def tally(act: Act, asked: Asked) -> str:
    tallies = _tallies(asked)
    if not tallies:
        return asked.sentences(asked.say("no_tally"), calls(act, asked) if _calls(asked) else None)
    day, count = tallies[-1]
    occasion = _occasion(day, count, asked)
    voters = defaultdict(list)
    for voter, target in count.ballots:
        voters[target].append(voter)
    # "Who didn't vote for 3?" is answered by the whole count.
    about = () if has_cue("negation", asked) else act.about
    targets = list(about) or [target for target, _ in count.totals]
    parts = []
    for target in targets:
        if target in voters:
            parts.append(asked.word("voted_for", s=asked.who_all(voters[target]), t=asked.whom(target)))
        else:
            parts.append(asked.word("nobody_voted_for", t=asked.whom(target)))
    if None in voters and not about:
        parts.append(asked.word("abstained", s=asked.who_all(voters[None])))
    return asked.say("tally", day=occasion, votes=asked.clauses(parts))


def voted(act: Act, asked: Asked) -> str:
    tallies = _tallies(asked)
    if not (act.about and tallies) or has_cue("who_voted", asked):
        return tally(act, asked)
    parts = []
    for seat in act.about:
        cast = [(day, count) for day, count in tallies if seat in dict(map(tuple, count.ballots))]
        if not cast:
            parts.append(asked.word("had_no_vote", s=asked.who(seat)))
        for day, count in cast[-2:]:
            target = dict(map(tuple, count.ballots))[seat]
            if target:
                deed = asked.word("voted_for", s=asked.who(seat), t=asked.whom(target))
            else:
                deed = asked.word("abstained", s=asked.who(seat))
            parts.append(asked.word("dated", deed=deed, day=_occasion(day, count, asked)))
    return asked.say("record", deeds=asked.clauses(parts))


def _calls(asked: Asked) -> dict[int, list[int]]:
    """By target, the living seats whose last call today was for it."""
    talk, latest = asked.conversation, {}
    for line in talk.in_room():
        for said in line.statements:
            if said.kind == "vote" and line.day == talk.day and line.seat in talk.living:
                latest[line.seat] = said.target
    callers = defaultdict(list)
    for seat, target in latest.items():
        if target in talk.living:
            callers[target].append(seat)
    return dict(sorted(callers.items(), key=lambda entry: -len(entry[1])))


def calls(act: Act, asked: Asked) -> str:
    parts = [
        asked.word("called", count=len(seats), t=asked.whom(target), s=asked.whom_all(seats))
        for target, seats in _calls(asked).items()
    ]
    return asked.say("calls", calls=asked.clauses(parts)) if parts else asked.say("no_calls")


def day(act: Act, asked: Asked) -> str:
    return asked.say("what_day", number=asked.conversation.day, count=len(asked.conversation.living))


def presence(role: str, asked: Asked) -> str:
    name, count = spoken_forms(asked.company.language, role)[0], list(asked.started.roles).count(role)
    return asked.say("role_present" if count else "role_absent", role=name, count=count)


def board(act: Act, asked: Asked) -> str:
    if act.role:
        return presence(act.role, asked)
    roles, parts = list(asked.started.roles), []
    for role in dict.fromkeys(roles):
        name, count = spoken_forms(asked.company.language, role)[0], roles.count(role)
        parts.append(name if count == 1 else asked.word("several", count=count, role=name))
    return asked.say("board", count=len(roles), roles=asked.listed(parts))


def stances(seat: int, asked: Asked) -> list[str]:
    """What a seat said of others on the last day on which it said anything of them, as clauses."""
    days: dict[int, dict[int, str]] = defaultdict(dict)
    for line in asked.conversation.in_room():
        for said in line.statements:
            if line.seat == seat and said.target and f"said_{said.kind}" in asked.phrases.slots:
                days[line.day][said.target] = said.kind
    if not days:
        return []
    latest = days[max(days)]
    deeds = [asked.word(f"said_{kind}", t=asked.whom(target)) for target, kind in latest.items()]
    deed = asked.word("did", s=asked.who(seat), deeds=asked.listed(deeds))
    return [asked.word("dated", deed=deed, day=asked.when(max(days)))]


def nothing_said(seat: int, asked: Asked) -> str:
    has_spoken = any(line.seat == seat for line in asked.conversation.in_room())
    return asked.say("said_little" if has_spoken else "said_nothing", t=asked.whom(seat))


COMMON_FACTS: Topics = {
    "alive": alive,
    "dead": dead,
    "tally": tally,
    "voted": voted,
    "calls": calls,
    "day": day,
    "board": board,
    "time": lambda act, asked: asked.say("time_left"),
}
