"""Checks what AI seats cite, in speeches and in answers to scripted questions, and that they vote as said.

Run from the project's folder: python -m benchmarks.true_reasons [GAMES] [LEVEL] [BOARD ...]
GAMES are shared among the boards, or four usual ones. The exit status is 1 if a target is missed.

facts     Each cited fact is on the record (`log_checker`), as of the moment for which it is cited.
reasons   A villager's reason is a cause: struck from its view, its own beliefs move back.
recalled  "I voted X", "I didn't vote X" and the like are true of the log.
reports   A good seat's claims and checks are its real ones, but for a bait that it takes back.
The control puts another seat into each cited fact, which the checker must then mostly refuse.
"""

import asyncio
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from benchmarks.log_checker import ACCUSING, BACKING, CITING_NOTHING, Log, fact_holds, ground_holds
from nightcaller.agents import records
from nightcaller.agents.brain import Reason, Seating
from nightcaller.agents.game_ai import Player, Speech
from nightcaller.agents.levels import DEFAULT_LEVEL
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.phrasebook import read_phrasebook
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.werewolf.cast import turns_into
from nightcaller.agents.werewolf.game_ai import AI, WerewolfAi
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.engine import EVERYONE, Event, View
from nightcaller.games.werewolf.facts import Checked, GraveRead, InLove, Inspected
from nightcaller.games.werewolf.role import all_roles
from nightcaller.kits import kit_for
from nightcaller.llm import Model
from nightcaller.reports.simulation import Match, Played, simulate

MATCHES = (
    Match("standard-9"),
    Match("standard-12", language="zh"),
    Match("guard-9", language="zh"),
    Match("standard-12"),
)
SEED = 13
KEPT = 0.98
QUESTIONS_A_DAY = 6
QUESTIONS = (
    *("why", "why_vote", "why_vote", "why_suspect", "why_trust", "why_night", "challenge", "ask_read"),
    *("ask_suspects", "ask_trusted", "ask_vote", "ask_seer", "ask_role", "ask_wolf", "ask_report"),
    *("ask_plan", "ask_convince", "ask_defence", "request_lead"),
)
# By code: whether the reason's target or its other seat did the thing, what, and which way it must pull.
CAUSES = {
    # Without the check, what its reporter went on to say of that seat would count in its place.
    # So would a badge plan that names the seat: the badge would then tell the very same result.
    "checked_wolf": ("other", ("check", "badge", *ACCUSING), 1),
    "checked_good": ("other", ("check", "badge", *BACKING), -1),
    "friend_accuses": ("other", ACCUSING, 1),
    "friend_trusts": ("other", BACKING, -1),
    "accused_friend": ("target", ACCUSING, 1),
    "accused_me": ("target", ACCUSING, 1),
    "agrees": ("target", ACCUSING, -1),
    "backed_foe": ("target", BACKING, 1),
    "voted_friend": ("target", ("ballot",), 1),
    "voted_me": ("target", ("ballot",), 1),
    "voted_wolf": ("target", ("ballot",), -1),
}


class Said(NamedTuple):
    seating: Seating
    seen: list[Event]
    """The speaker's view before the line."""
    speech: Speech


@dataclass
class Findings:
    checked: Counter[str] = field(default_factory=Counter)
    failed: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def note(self, what: str, holds: bool, about: object = None) -> None:
        self.checked[what] += 1
        if not holds:
            self.failed[what] += 1
            if about:
                self.faults.append(f"{what}: {about}")

    def share(self, what: str) -> float:
        return 1 - self.failed[what] / self.checked[what]


class Overheard(WerewolfAi):
    """The game's own AI, with a note of each line at the table."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Said] = []
        self.seatings: dict[int, Seating] = {}

    def player(self, brain: str, seating: Seating, model: Model | None) -> Player:
        player: Any = super().player(brain, seating, model)
        self.seatings[seating.seat] = seating
        speak, answer = player.speak, player.answer

        async def noted(say: Any, cue: object, seconds: float) -> Speech | None:
            speech: Speech | None = await say(cue, seconds)
            if speech and cue != records.TEAM:
                self.lines.append(Said(seating, list(seating.view.events), speech))
            return speech

        player.speak = lambda occasion, seconds: noted(speak, occasion, seconds)
        player.answer = lambda line, seconds: noted(answer, line, seconds)
        heard: Player = player
        return heard


def questioned(game: Played, seatings: dict[int, Seating], dice: random.Random) -> Iterator[Said]:
    """Answers to questions that are put just before each ballot, and leave no trace in the game."""
    for place, event in enumerate(game.log):
        if event.kind != "stage" or event.data["name"] != "exile":
            continue
        before = game.log[:place]
        living = sorted(set(game.names) - {out.data["seat"] for out in before if out.kind == "out"})
        for kind in dice.sample(QUESTIONS, QUESTIONS_A_DAY):
            asker, seat = dice.sample(living, 2)
            about = dice.sample([other for other in game.names if other != seat], dice.randrange(2))
            (line,) = records.table_talk(10_000, event.round, asker, "?", (), "patterns")
            asked = records.understood(line, Reading((seat,), acts=(Act(kind, tuple(about)),)), [seat])
            seating = _seeing(seatings[seat], [*before, line, asked])
            question = Conversation(seating.view).lines[10_000]
            speech = asyncio.run(AI.player("rules", seating, None).answer(question, 0))
            yield Said(seating, seating.view.events, speech)


def _seeing(seating: Seating, events: list[Event]) -> Seating:
    view = View(seating.seat)
    view.extend(events)
    return replace(seating, view=view, company=replace(seating.company, common={}))


def _until(seen: list[Event], public_events: int | None) -> list[Event]:
    places = [place for place, event in enumerate(seen) if event.audience == EVERYONE]
    if public_events is None or public_events >= len(places):
        return seen
    return seen[: places[public_events]]


def _log(said: Said, as_of: int | None = None) -> Log:
    public = [event for event in _until(said.seen, as_of) if event.audience == EVERYONE]
    stated = [statement.to_data() for statement in said.speech.statements] if as_of is None else []
    return Log(public, said.seating.seat, stated)


def judge(game: Played, said: Said, findings: Findings, dice: random.Random) -> None:
    speech, seat = said.speech, said.seating.seat
    where = f"game {game.id}, seat {seat}: {speech.text}"
    role = game.first("deal")["roles"][seat - 1]
    for reason in speech.reasons:
        if reason.code in CITING_NOTHING:
            continue
        log = _log(said, reason.details.get("as_of"))
        findings.note("facts", fact_holds(log, reason), f"{reason} in {where}")
        if "target" in reason.details and not reason.code.startswith("me_"):
            stranger = dice.choice([other for other in game.names if other != reason.details["target"]])
            findings.note(
                "control", fact_holds(log, Reason(reason.code, reason.details | {"target": stranger}))
            )
        if role == "villager" and reason.code in CAUSES:
            findings.note("reasons", _is_cause(said, reason), f"{reason} in {where}")
    for ground in speech.reading.grounds if speech.reading else ():
        findings.note("grounds", ground_holds(_log(said), ground), f"{ground} in {where}")
    if speech.reading and speech.reading.follows:
        for holds in _recollections(said):
            findings.note("recalled", holds, where)
    if game.first("deal")["sides"][seat - 1] == "village" and not _has_cause_to_lie(role, said):
        real = _real_results(said)
        for statement in speech.statements:
            if statement.kind == "claim":
                findings.note("reports", statement.value == role or _is_taken_back(game, said), where)
            elif statement.kind in ("check", "inspect", "grave"):
                findings.note("reports", (statement.target, statement.value) in real, where)


def _has_cause_to_lie(role: str, said: Said) -> bool:
    """A seat that may turn passes for a villager, and a lover covers for the other."""
    return bool(turns_into(all_roles()[role])) or any(isinstance(event.fact, InLove) for event in said.seen)


def _real_results(said: Said) -> set[tuple[int, str]]:
    real = set()
    for event in said.seen:
        if isinstance(event.fact, Checked | GraveRead):
            real.add((event.fact.target, event.fact.result))
        elif isinstance(event.fact, Inspected):
            side = "werewolf" if all_roles()[event.fact.role].is_wolf else "good"
            real |= {(event.fact.target, event.fact.role), (event.fact.target, side)}
    return real


def _is_taken_back(game: Played, said: Said) -> bool:
    """Whether the speaker, a villager, says so again before the first vote on an exile."""
    seat, claims = said.seating.seat, []
    for event in game.log:
        if event.kind == "stage" and event.data["name"] == "exile":
            break
        if event.kind == "heard" and event.data["seat"] == seat:
            claims += [value for kind, _, value in event.data["statements"] if kind == "claim"]
    return said.seen[-1].round == 1 and claims[-1:] == [game.first("deal")["roles"][seat - 1]]


def _is_cause(said: Said, reason: Reason) -> bool:
    doer, kinds, pull = CAUSES[reason.code]
    target, other = reason.details["target"], reason.details["other"]
    actor, patient = (target, other) if doer == "target" else (other, target)
    seen = _until(said.seen, reason.details.get("as_of"))
    without = [_struck(event, actor, kinds, patient) for event in seen]
    believed, otherwise = (
        Situation(_seeing(said.seating, events), lambda role: 1).wolfish[target] for events in (seen, without)
    )
    return pull * (believed - otherwise) > 0


def _struck(event: Event, actor: int, kinds: tuple[str, ...], patient: int) -> Event:
    data = dict(event.data)
    if event.kind == "heard" and data["seat"] == actor:
        data["statements"] = [
            said for said in data["statements"] if said[0] not in kinds or said[1] != patient
        ]
    elif event.kind == "tally" and "ballot" in kinds and data["ballot"] == "exile":
        data["ballots"] = [ballot for ballot in data["ballots"] if list(ballot) != [actor, patient]]
    else:
        return event
    return Event(event.kind, event.audience, event.round, data)


def _recollections(said: Said) -> Iterator[bool]:
    """Read from the answer's words: for each thing that it says of its own votes, whether that is so."""
    company, me, log = said.seating.company, said.seating.seat, _log(said)
    phrases, text = read_phrasebook(company.language, "werewolf/answers"), said.speech.text.lower()
    for seat, name in company.names.items():
        called, cast = log.stated(me, ["vote"], seat), log.voted(me, seat)
        truths = {"voted_because": cast, "voting_because": called, "never_voted": not (called or cast)}
        spoken = phrases.words["named_seat"].format(name=name, number=seat)
        for slot, is_true in truths.items():
            wordings = [variant for phrase in phrases.slots[slot] for variant in phrase.variants]
            openings = [wording.partition("{why}")[0].format(t=spoken).lower() for wording in wordings]
            if text.startswith(tuple(openings)):
                yield is_true


def judge_ballots(game: Played, board: str, findings: Findings) -> None:
    sides, calls = game.first("deal")["sides"], {}
    for event in game.log:
        if event.kind == "heard":
            for kind, target, _ in event.data["statements"]:
                if kind == "vote":
                    calls[event.round, event.data["seat"]] = target
        elif event.kind == "tally" and event.data["ballot"] == "exile" and not event.data["runoff"]:
            for voter, target in event.data["ballots"]:
                if sides[voter - 1] == "village":
                    called = calls.get((event.round, voter))
                    findings.note(
                        f"{board} ballots on a wolf", bool(target) and sides[target - 1] == "wolves"
                    )
                    findings.note(f"{board} ballots with a call", called is not None)
                    if called:
                        findings.note(f"{board} calls kept", called == target)


def measure(games: int, level: str = DEFAULT_LEVEL, *boards: str) -> Findings:
    matches = [Match(board, language=language) for language in ("en", "zh") for board in boards] or MATCHES
    findings, dice = Findings(), random.Random(SEED)
    for number in range(games):
        match, ai = replace(matches[number % len(matches)], level=level), Overheard()
        (game,) = simulate(replace(kit_for("werewolf"), ai=ai), match, 1, SEED + number)
        for said in [*ai.lines, *questioned(game, ai.seatings, dice)]:
            judge(game, said, findings, dice)
        judge_ballots(game, match.board or "", findings)
    return findings


def main() -> int:
    findings = measure(int(sys.argv[1]) if sys.argv[1:] else 200, *sys.argv[2:])
    print(*findings.faults[:20], sep="\n")
    for what, count in sorted(findings.checked.items()):
        print(f"{what}: {count - findings.failed[what]} of {count} ({findings.share(what):.1%})")
    is_kept = all(findings.share(what) >= KEPT for what in findings.checked if what.endswith("calls kept"))
    return 0 if is_kept and not findings.faults and findings.share("control") < 0.5 else 1


if __name__ == "__main__":
    sys.exit(main())
