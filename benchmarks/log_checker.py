"""Judges what an AI seat cites against a game's raw log. It shares no code with the notebook or the voice.

A reason with a code that is not listed here fails, so that a new one cannot go unchecked.
"""

from collections.abc import Callable, Sequence
from typing import Any

from nightcaller.agents.brain import Reason
from nightcaller.agents.talk.reading import Ground
from nightcaller.engine import Event

ACCUSING, BACKING = ("suspect", "vote"), ("trust", "back")
WOLF, GOOD = "werewolf", "good"
CITING_NOTHING = (
    *("hunch", "good_hunch", "no_checks", "question_again", "question_suspects", "question_vote"),
    *("question_seer", "question_defence", "question_next_check"),
)


class Log:
    """The public events before a line, and what the line itself states."""

    def __init__(self, events: Sequence[Event], speaker: int, stated: Sequence[Sequence[Any]] = ()) -> None:
        self.me, self.today = speaker, events[-1].round
        self.said: list[tuple[int, str, int | None, str | None, int]] = []
        self.ballots: set[tuple[str, int, int | None, int]] = set()
        self.shown: dict[int, bool] = {}
        self.dawns: dict[int, list[int]] = {}
        self.heirs: dict[int, int | None] = {}
        self.exiled: dict[int, int] = {}
        self.out: set[int] = set()
        """Those without a vote."""
        self.roles: list[str] = []
        self.retracted: set[int] = set()
        self.dead: set[int] = set()
        self.growls: dict[int, tuple[bool, list[int]]] = {}
        """By day: whether there was one, and who was alive."""
        self.signs: list[tuple[str, dict[str, Any], int]] = []
        for event in events:
            self.signs.append((event.kind, event.data, event.round))
            self._read(event.kind, event.data, event.round)
        self.said += [(speaker, kind, target, value, self.today) for kind, target, value in stated]

    def _read(self, kind: str, data: dict[str, Any], day: int) -> None:
        if kind == "started":
            self.roles = data["roles"]
        elif kind == "heard":
            self.said += [(data["seat"], said[0], said[1], said[2], day) for said in data["statements"]]
        elif kind == "understood" and any(act[0] == "retract" for act in data["reading"]["acts"]):
            self.retracted.add(data["seat"])
        elif kind == "tally":
            self.ballots |= {(data["ballot"], voter, target, day) for voter, target in data["ballots"]}
        elif kind == "exposed":
            self.shown[data["seat"]] = data["side"] == "wolves"
        elif kind == "dawn":
            self.dawns[day] = list(data["dead"])
        elif kind == "badge_passed":
            self.heirs[data["seat"]] = data["target"]
        elif kind == "out":
            self.out.add(data["seat"])
            self.dead.add(data["seat"])
            if data.get("cause") == "exile":
                self.exiled[day] = data["seat"]
        elif kind == "bear_heard":
            self.growls[day] = (data["growled"], self.living())
        elif kind == "spared":
            self.out.add(data["seat"])

    def living(self) -> list[int]:
        return [seat for seat in range(1, len(self.roles) + 1) if seat not in self.dead]

    def stated(self, seat: int, kinds: Sequence[str], target: int | None, day: int | None = None) -> bool:
        return any(
            (who, about) == (seat, target) and kind in kinds and day in (None, when)
            for who, kind, about, _, when in self.said
        )

    def results(self, seat: int, target: int | None) -> set[str | None]:
        return {said[3] for said in self.said if said[:3] == (seat, "check", target)}

    def voted(self, seat: int, target: int | None, day: int | None = None, ballot: str = "exile") -> bool:
        return any(cast[:3] == (ballot, seat, target) and day in (None, cast[3]) for cast in self.ballots)

    def ballots_on(self, seat: int, day: int | None) -> int:
        return sum((cast[0], cast[2], cast[3]) == ("exile", seat, day) for cast in self.ballots)

    def calls(self) -> list[int | None]:
        """Each voter's last call of today."""
        today = [said for said in self.said if (said[1], said[4]) == ("vote", self.today)]
        return list({who: target for who, _, target, _, _ in today if who not in self.out}.values())

    def claims(self, seat: int) -> list[str | None]:
        return [value for who, kind, _, value, _ in self.said if (who, kind) == (seat, "claim")]

    def claimants(self, role: str | None) -> list[int]:
        """Of those who claim it now, the earliest first."""
        seats = [who for who, kind, _, value, _ in self.said if (kind, value) == ("claim", role)]
        return [seat for seat in dict.fromkeys(seats) if self.claims(seat)[-1] == role]

    def died_at_night(self, seat: int) -> bool:
        return any(seat in dead for dead in self.dawns.values())

    def last_word_on(self, seat: int) -> str | None:
        """The speaker's: `foe`, `friend`, or None."""
        if seat in self.shown:
            return "foe" if self.shown[seat] else "friend"
        if results := self.results(self.me, seat):
            return "foe" if WOLF in results else "friend"
        kinds = [said[1] for said in self.said if (said[0], said[2]) == (self.me, seat)]
        kinds = [kind for kind in kinds if kind in (*ACCUSING, *BACKING)]
        if not kinds:
            return None
        return "foe" if kinds[-1] in ACCUSING else "friend"


def fact_holds(log: Log, reason: Reason) -> bool:
    """Whether the fact is on the record, and any opinion that goes with it fits the speaker's words."""
    details, me = reason.details, log.me
    seat, other = details.get("target", 0), details.get("other", 0)
    day, role = details.get("day"), details.get("role")

    def foe() -> bool:
        return log.last_word_on(other) != "friend"

    def friend() -> bool:
        return log.last_word_on(other) != "foe"

    def rivals() -> bool:
        return {seat, other} <= set(log.claimants(role))

    def is_first() -> bool:
        return log.claimants(role).index(seat) < log.claimants(role).index(other)

    def was_right() -> bool:
        return (WOLF if log.shown[other] else GOOD) in log.results(seat, other)

    checks = [said for said in log.said if said[1] == "check"]
    tests: dict[str, Callable[[], bool]] = {
        "my_check": lambda: WOLF in log.results(me, seat),
        "my_clear": lambda: GOOD in log.results(me, seat),
        "shown_wolf": lambda: log.shown.get(seat) is True,
        "shown_good": lambda: log.shown.get(seat) is False,
        "checked_wolf": lambda: WOLF in log.results(other, seat) and friend(),
        "checked_good": lambda: GOOD in log.results(other, seat) and friend(),
        "cleared_by_foe": lambda: GOOD in log.results(other, seat) and foe(),
        "found_by_foe": lambda: WOLF in log.results(other, seat) and foe(),
        "called_me_wolf": lambda: WOLF in log.results(seat, me),
        "cleared_me": lambda: GOOD in log.results(seat, me),
        "me_cleared": lambda: GOOD in log.results(other, me),
        "checked_friend": lambda: WOLF in log.results(seat, other) and friend(),
        "check_proved": lambda: other in log.shown and was_right(),
        "wrong_check": lambda: other in log.shown and bool(log.results(seat, other)) and not was_right(),
        "changed_check": lambda: len(log.results(seat, other)) > 1,
        "too_many_checks": lambda: len({said[2] for said in checks if said[0] == seat}) > (day or 0),
        "unvouched": lambda: not any(said[2] == seat for said in checks),
        "passed_over": lambda: log.stated(other, ["badge"], seat) and log.heirs.get(other, seat) != seat,
        "heir": lambda: log.stated(other, ["badge"], seat) and log.heirs.get(other) == seat,
        "saved": lambda: log.stated(other, ["save"], seat),
        "rival_claim": lambda: {seat, me} <= set(log.claimants(role)),
        "uncontested": lambda: log.claimants(role) == [seat],
        "counterclaim_of": lambda: rivals() and friend(),
        "better_story": lambda: rivals() and foe(),
        "came_first": lambda: rivals() and is_first(),
        "came_second": lambda: rivals() and not is_first(),
        "rival_died": lambda: rivals() and log.died_at_night(other),
        "changed_claim": lambda: len(set(log.claims(seat))) > 1,
        "retracted": lambda: seat in log.retracted and bool(set(log.claims(seat)) - {"villager"}),
        "claimed_wolf": lambda: bool(log.claims(seat)) and log.claims(seat)[-1] != "villager",
        "died_at_night": lambda: log.died_at_night(seat),
        "voted_me": lambda: log.voted(seat, me, day),
        "voted_friend": lambda: log.voted(seat, other, day) and friend(),
        "voted_wolf": lambda: log.voted(seat, other, day) and foe(),
        "voted_good": lambda: log.voted(seat, other, day) and log.shown.get(other) is False,
        "voted_apart": lambda: log.voted(seat, other, day) and log.exiled.get(day or 0) != other,
        "voted_cleared": lambda: log.voted(seat, other, day) and GOOD in log.results(seat, other),
        "me_voted_wolf": lambda: log.voted(me, other, day) and log.shown.get(other) is True,
        "elected_foe": lambda: log.voted(seat, other, ballot="sheriff") and foe(),
        "accused_me": lambda: log.stated(seat, ACCUSING, me),
        "accused": lambda: log.stated(other, (*ACCUSING, "check"), me),
        "accused_friend": lambda: log.stated(seat, ACCUSING, other) and friend(),
        "agrees": lambda: log.stated(seat, ACCUSING, other) and foe(),
        "friend_accuses": lambda: log.stated(other, ACCUSING, seat) and friend(),
        "foe_attacked": lambda: log.stated(other, ACCUSING, seat) and foe(),
        "backed_me": lambda: log.stated(seat, BACKING, me),
        "backed_foe": lambda: log.stated(seat, BACKING, other) and foe(),
        "backed_friend": lambda: log.stated(seat, BACKING, other) and friend(),
        "foe_trusts": lambda: log.stated(other, BACKING, seat) and foe(),
        "friend_trusts": lambda: log.stated(other, BACKING, seat) and friend(),
        "crowd": lambda: log.stated(other, ["vote"], seat, log.today),
        "peaceful": lambda: log.dawns.get(log.today) == [],
        "mourning": lambda: log.dawns.get(log.today) == [other],
        "two_dead": lambda: log.dawns.get(log.today) == [other, details["second"]],
        "exiled_wolf": lambda: log.exiled.get(log.today - 1) == other and log.shown.get(other) is True,
        "exiled_good": lambda: log.exiled.get(log.today - 1) == other and log.shown.get(other) is False,
        "open_dispute": lambda: bool(log.claims(seat)) and log.claims(seat)[-1:] == log.claims(other)[-1:],
        "question_turn": lambda: log.stated(seat, BACKING, other) and log.stated(seat, ["vote"], other),
        "question_call": lambda: log.stated(seat, ["vote"], other, log.today),
        "question_ballot": lambda: log.voted(seat, other, day),
        "question_ballot_me": lambda: log.voted(seat, me, day),
        "question_broken_call": lambda: (
            log.stated(seat, ["vote"], other, day)
            and any(
                cast[:2] == ("exile", seat) and cast[2] != other and cast[3] == day for cast in log.ballots
            )
        ),
    }
    tests |= _recollections(log, details) | _of_rarer_roles(log, details)
    if reason.code in CITING_NOTHING:
        return True
    return reason.code in tests and tests[reason.code]() and _is_told_truly(log, reason)


def _recollections(log: Log, details: dict[str, Any]) -> dict[str, Callable[[], bool]]:
    """What is told around a reason or a statement."""
    me, seat, other = log.me, details.get("target", 0), details.get("other", 0)
    day, count, claimants = details.get("day"), details.get("count"), log.claimants(details.get("role"))

    def reported(reporter: int, result: str) -> bool:
        return (reporter, "check", seat, result, day) in log.said

    return {
        "lone_ballot": lambda: log.voted(seat, other, day) and log.ballots_on(other, day) == 1,
        "shared_ballot": lambda: log.voted(seat, other, day) and log.ballots_on(other, day) == count,
        "found_dead": lambda: other in log.dawns.get(day or 0, ()),
        "voted_out": lambda: log.exiled.get(day or 0) == other and log.ballots_on(other, day) == count,
        "ahead_of_me": lambda: [one for one in claimants if one in (seat, me)] == [seat, me],
        "after_me": lambda: [one for one in claimants if one in (seat, me)] == [me, seat],
        "i_voted": lambda: log.voted(me, seat, day),
        "i_doubted": lambda: log.stated(me, ACCUSING, seat, day),
        "i_trusted": lambda: log.stated(me, BACKING, seat, day),
        "calls_open": lambda: log.calls() == [seat],
        "calls_agree": lambda: log.calls().count(seat) == count,
        "calls_split": lambda: (
            (log.calls().count(seat), log.calls().count(other)) == (count, details["rest"])
        ),
        "granted_clear": lambda: GOOD in log.results(other, seat),
        "granted_backer": lambda: log.stated(other, BACKING, seat, log.today),
        "granted_ballot": lambda: log.voted(seat, other, day) and log.voted(me, other, day),
        "claim_pressed": lambda: log.calls().count(me) == count,
        "claim_against": lambda: {me, other} <= set(claimants),
        "check_good_since": lambda: reported(me, GOOD),
        "check_werewolf_since": lambda: reported(me, WOLF),
        "back_over": lambda: {seat, other} <= set(claimants),
        "back_after_night": lambda: seat in log.dawns.get(day or 0, ()),
        "back_after_exile": lambda: log.exiled.get(day or 0) == seat,
        "trust_cleared": lambda: reported(other, GOOD),
        "exiled_by": lambda: log.exiled.get(log.today) == me and log.ballots_on(me, log.today) == count,
        "mourning_voter": lambda: (
            log.dawns.get(log.today) == [other] and log.voted(other, details["second"], log.today - 1)
        ),
    }


def _of_rarer_roles(log: Log, details: dict[str, Any]) -> dict[str, Callable[[], bool]]:
    seat, other, day = details.get("target", 0), details.get("other", 0), details.get("day", 0)

    def sat_beside_bear(*, growled: bool) -> bool:
        heard, ring = log.growls.get(day, (None, []))
        if heard is not growled or "bear" not in log.claims(other) or not {seat, other} <= set(ring):
            return False
        return (ring.index(seat) - ring.index(other)) % len(ring) in (1, len(ring) - 1)

    def grave_agrees() -> set[bool]:
        stories = log.results(seat, other)
        if not stories and log.claims(seat) and log.claims(seat)[-1:] == log.claims(other)[-1:]:
            stories = {WOLF}
        return {said[3] == story for said in log.said if said[1:3] == ("grave", other) for story in stories}

    def is_one_too_many() -> bool:
        lodge = {other, *(said[2] for said in log.said if said[:2] == (other, "mason"))}
        return seat in log.claimants("mason") and seat not in lodge and len(lodge) >= log.roles.count("mason")

    def was_told(kind: str, on: int, **data: Any) -> bool:
        return any((k, d) == (kind, on) and data.items() <= told.items() for k, told, d in log.signs)

    def growls(*, yesterday: bool, today: bool) -> bool:
        before = log.growls.get(log.today - 1, (None,))[0]
        return was_told("bear_heard", log.today, growled=today) and bool(before) == yesterday

    def followed(cause: str) -> bool:
        return was_told("followed", log.today - 1, seat=other, after=details["second"], cause=cause)

    def two_died(role: str) -> bool:
        return role in log.roles and log.dawns.get(log.today) == [other, details["second"]]

    enchanted = {said[2] for said in log.said if said[1] == "enchanted"}
    seers = {one for role in ("seer", "psychic") for one in log.claimants(role) if one in log.living()}
    has_killed = "serial_killer" in log.roles and any(len(dead) > 1 for dead in log.dawns.values())
    return {
        "growled": lambda: growls(yesterday=False, today=True),
        "growled_again": lambda: growls(yesterday=True, today=True),
        "no_growl": lambda: growls(yesterday=False, today=False),
        "growl_stopped": lambda: growls(yesterday=True, today=False),
        "is_silenced": lambda: was_told("silenced", log.today, seat=other),
        "card_shown": lambda: was_told("revealed", log.today, seat=other),
        "powers_were_out": lambda: was_told("village_blocked", log.today - 1),
        "followed_grief": lambda: followed("grief"),
        "followed_charm": lambda: followed("charm"),
        "many_dead": lambda: len(log.dawns.get(log.today, ())) == details["count"],
        "two_dead_linked": lambda: two_died("cupid"),
        "two_dead_killer": lambda: two_died("serial_killer"),
        "beside_growl": lambda: sat_beside_bear(growled=True),
        "beside_quiet": lambda: sat_beside_bear(growled=False),
        "grave_belies": lambda: False in grave_agrees(),
        "grave_bears_out": lambda: True in grave_agrees(),
        "vouched_for": lambda: log.stated(other, ["mason"], seat),
        "my_fellow": lambda: log.stated(log.me, ["mason"], seat),
        "one_too_many": is_one_too_many,
        "not_enchanted": lambda: bool(enchanted) and seat in log.living() and seat not in enchanted,
        "may_be_killer": lambda: has_killed and seat in log.living(),
        "seers_too_risky": lambda: "jester" in log.roles and len(seers) > 1 and seat not in seers,
    }


def _is_told_truly(log: Log, reason: Reason) -> bool:
    """The day that a reason gives to the words that it cites, and the fact that it passes on."""
    details = reason.details
    if "said_on" in details:
        seats = {details["target"], details.get("other", details["target"])}
        that_day = [said for said in log.said if said[4] == details["said_on"] and said[0] in seats]
        if "role" in details:
            if not any((said[1], said[3]) == ("claim", details["role"]) for said in that_day):
                return False
        elif not any({said[0], said[2]} == seats for said in that_day):
            return False
    if fact := details.get("fact"):
        return ground_holds(log, Ground(fact.code, fact.seat, fact.other, day=fact.day))
    return True


def ground_holds(log: Log, ground: Ground) -> bool:
    """The same for what a line hands its listeners to check."""
    seat, other = ground.seat, ground.other
    claimants = log.claimants(log.claims(seat)[-1]) if log.claims(seat) else []
    facts = {
        "voted": log.voted(seat, other, ground.day),
        "called": log.stated(seat, ["vote"], other, ground.day),
        "found_by": WOLF in log.results(other or 0, seat),
        "cleared_by": GOOD in log.results(other or 0, seat),
        "backed": log.stated(seat, BACKING, other),
        "accused": log.stated(seat, ACCUSING, other),
        "changed_claim": len(set(log.claims(seat))) > 1
        or any(len(log.results(seat, said[2])) > 1 for said in log.said),
        "claimed_first": claimants[:1] == [seat],
        "claimed_late": seat in claimants[1:],
        "uncontested": claimants == [seat],
        "contested": len(claimants) > 1,
        "saved": any(said[1:3] == ("save", seat) for said in log.said),
    }
    return facts.get(ground.kind, False)
