"""Plays a record on the real engine. What is legal is the engine's to say; this only words its refusals."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.records import table_talk, understood
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.reading import Reading
from nightcaller.agents.talk.understanding import understand
from nightcaller.agents.werewolf.hearing import EAR
from nightcaller.engine import (
    PASS,
    Action,
    Answer,
    Close,
    Event,
    Game,
    Refusal,
    Setup,
    Stage,
    State,
    UsePower,
    View,
    aim,
    all_of,
    apply,
    powers_of,
    start,
    view_of,
)
from nightcaller.games.werewolf import WEREWOLF, boards, pack, resolution
from nightcaller.games.werewolf.facts import AttackCancelled, Blocked
from nightcaller.games.werewolf.intents import ATTACK, HEAL, MAUL
from nightcaller.games.werewolf.role import looks_like
from nightcaller.reports.review.record import (
    BadRecord,
    Explode,
    Move,
    Night,
    Record,
    Reveal,
    Shot,
    Speech,
    Vote,
)
from nightcaller.reports.review.wishes import Wish, wishes_in

Hear = Callable[[str, int, Mapping[int, str], str], Sequence[Statement]]
"""From a text, its speaker, the seats' names and the language, to what was stated.

Without one, each speech is understood as at a live table, in the light of those before it.
"""

MOST_ROUNDS = 100
_HOUSE_RULES = {
    "victory": "sides",
    "self_save": "first_night",
    "sheriff": "off",
    "explode": "on",
    "last_words": "off",
    "mercy": "off",
    "discussion": "free",
}
_UNPLAYABLE = {
    "table-size": f"a game has {boards.SIZES[0]} to {boards.SIZES[-1]} seats",
    "one-a-board": "a game has at most one {role}",
    "no-wolf": "there is no wolf",
    "already-decided": "the game is decided before it starts",
}


@dataclass(frozen=True, slots=True)
class FirstBallot:
    """A day's first vote, as it opens. `ballots` is what the recorded players then cast."""

    log: tuple[Event, ...]
    state: State
    ballots: Mapping[int, int | None]

    def view(self, seat: int) -> View:
        """What a seat knows, less its own speeches and ballots: to follow those would be copying."""
        events = view_of(self.log, seat).events
        kept = (
            e for e in events if not (e.kind in ("said", "heard", "understood") and e.data["seat"] == seat)
        )
        return View(seat, [_without_voter(e, seat) if e.kind == "tally" else e for e in kept])


def _without_voter(tally: Event, seat: int) -> Event:
    ballots = [[voter, target] for voter, target in tally.data["ballots"] if voter != seat]
    counts = Counter(target for _, target in ballots if target)
    totals = [[target, counts[target]] for target in sorted(counts, key=lambda t: (-counts[t], t))]
    return replace(tally, data={**tally.data, "ballots": ballots, "totals": totals})


def first_ballots(record: Record, hear: Hear | None = None) -> Iterator[FirstBallot]:
    """Replay a record, pausing at each vote that is not a runoff. Raises `BadRecord` at an illegal move."""
    return Replay(record, hear).play()


class Replay:
    """One record on its way through the engine. `state`, `log` and `heard` grow as `play` is consumed."""

    def __init__(self, record: Record, hear: Hear | None = None) -> None:
        self._record, self._hear = record, hear
        deal = _deal(record)
        dealt = start(WEREWOLF, _setup(record, deal), seed=0, deal=deal)
        self.state, self.log = dealt.state, dealt.events
        self.heard: list[Sequence[Statement]] = []
        self._conversation = Conversation(View(None))
        self._shown = 0

    def play(self) -> Iterator[FirstBallot]:
        moves = list(enumerate(self._record.events, 1))
        while moves:
            number, move = moves.pop(self._next_among(moves))
            try:
                yield from self._make(move)
            except BadRecord as error:
                raise BadRecord(f"event {number} ({move.type}): {error}") from None
        self._hold_fire()

    def _next_among(self, moves: Sequence[tuple[int, Move]]) -> int:
        """The first, but a table may fire its shots in another order than the engine's."""
        shooters = []
        for _, move in moves:
            if not isinstance(move, Shot):
                break
            shooters.append(move.seat)
        while shooters and self.state.stage and self._stage.kind == "shot":
            for place, seat in enumerate(shooters):
                if seat in self._stage.prompts:
                    return place
            self._close()
        return 0

    def _make(self, move: Move) -> Iterator[FirstBallot]:
        if isinstance(move, Shot):
            self._shot(move)
            return
        self._hold_fire()
        if isinstance(move, Night):
            self._night(move)
        elif isinstance(move, Speech):
            self._speech(move)
        elif isinstance(move, Explode):
            self._explode(move)
        elif isinstance(move, Reveal):
            self._reveal(move)
        else:
            yield from self._vote(move)

    def _night(self, night: Night) -> None:
        self._expect("dusk" if self._stage.kind == "dusk" else "night")
        if night.round not in (None, self.state.round):
            raise BadRecord(f"this is night {self.state.round}, but `round` says otherwise")
        if self.state.round > MOST_ROUNDS:
            raise BadRecord(f"a record may have at most {MOST_ROUNDS} nights")
        self._require_living(night.kill)
        unmade, living, round = wishes_in(night, Game(self.state)), self.state.living(), self.state.round
        while self.state.stage and self._stage.step.kind in ("dusk", "night", "late"):
            unmade = [wish for wish in unmade if not self._grant(wish)]
            if self._stage.step.kind == "night":
                self._attack(night.kill)
                unmade = [wish for wish in unmade if wish.verb != MAUL or not self._grant(wish)]
            self._require_answers(unmade, living)
            self._close()
        # A choice that was blocked or cancelled may be listed. It is void, and breaks no rule.
        tonight = [event for event in self.log if event.round == round]
        blocked = {fact.seat for fact in all_of(tonight, Blocked)}
        no_attack = bool(all_of(tonight, AttackCancelled))
        for wish in unmade:
            cancelled = no_attack and wish.holders and wish.verb in (HEAL, MAUL)
            if not (cancelled or blocked.intersection(wish.holders)):
                raise BadRecord(wish.why_not(living))

    def _require_answers(self, unmade: Sequence[Wish], living: Sequence[int]) -> None:
        for seat, prompt in self._stage.prompts.items():
            if PASS in prompt.choices or seat in self._stage.answers:
                continue
            for wish in unmade:
                if seat in wish.holders:
                    raise BadRecord(wish.why_not(living))
            raise BadRecord(f"seat {seat} must use its power `{prompt.kind}` tonight")

    def _grant(self, wish: Wish) -> bool:
        if wish.lacks_a_target:
            return False
        if wish.verb == MAUL:
            return bool(wish.holders) and all(self._name(wish, wolf) for wolf in wish.holders)
        return any(self._name(wish, seat) for seat in wish.holders)

    def _name(self, wish: Wish, seat: int) -> bool:
        return all(self._offer(aim(wish.verb, target), seat) for target in wish.targets)

    def _attack(self, victim: int | None) -> None:
        game = Game(self.state)
        if resolution.attack_is_cancelled(game):
            return
        if victim and not pack.attackers(game):
            raise BadRecord(f"no living wolf can attack seat {victim}")
        for wolf in pack.attackers(game):
            # A wolf comes to the attack once it has used or passed on any power of its own.
            while self._stage.prompts[wolf].kind != ATTACK and self._offer(PASS, wolf):
                pass
            if not self._offer(aim(ATTACK, victim) if victim else PASS, wolf):
                role = self.state.seat(victim or wolf).role
                raise BadRecord(f"the wolves may not attack seat {victim}, the {role}")

    def _speech(self, speech: Speech) -> None:
        # Living seats speak in any order, so the stage that opens a discussion lasts until the vote.
        self._expect("turn" if speech.runoff or self._stage.kind == "turn" else "talk")
        self._require_living(speech.seat)
        if self.state.seat(speech.seat).silenced:
            raise BadRecord(f"seat {speech.seat} is silenced today")
        if speech.to is not None and speech.to not in self._record.roles:
            raise BadRecord(f"seat {speech.to} does not exist")
        line = Line(len(self.heard) + 1, speech.seat, speech.text, to=speech.to)
        statements, reading = self._understand(line)
        self.heard.append(statements)
        events = table_talk(line.ref, self.state.round, line.seat, line.text, statements, "patterns")
        self.log += [*events, understood(events[0], reading)]

    def _understand(self, line: Line) -> tuple[Sequence[Statement], Reading]:
        names, language = self._record.seat_names, self._record.language
        if self._hear:
            return self._hear(line.text, line.seat, names, language), Reading()
        self._conversation.view.extend(self.log[self._shown :])
        self._shown = len(self.log)
        return understand(line, self._conversation.update(), Company(language, names), EAR)

    def _vote(self, vote: Vote) -> Iterator[FirstBallot]:
        # A runoff between silenced seats has no speeches.
        if not (vote.runoff and self._stage.kind == "exile"):
            self._expect("turn" if vote.runoff else "talk")
        while self._stage.kind != "exile":
            self._close()
        if not vote.runoff:
            yield FirstBallot(tuple(self.log), self.state, vote.ballots)
        for voter, target in vote.ballots.items():
            self._require_living(voter, target)
            if target and voter not in self._stage.prompts:
                raise BadRecord(f"seat {voter} has no vote in this {'runoff' if vote.runoff else 'ballot'}")
            if target and not self._offer(aim("vote", target), voter):
                raise BadRecord(f"seat {voter} votes for seat {target}, which is not a candidate")
        self._close()

    def _shot(self, shot: Shot) -> None:
        self._hold_fire(until=shot.seat)
        asked = self.state.stage and self._stage.kind == "shot" and shot.seat in self._stage.prompts
        if asked and shot.target:
            self._require_living(shot.target)
            self._offer(aim("shoot", shot.target))
            self._close()
        elif asked:
            self._close()
        elif shot.target or not self._is_fallen_shooter(shot.seat):
            why = "only a role that shoots has one, as it dies, and not if blocked or after poison or a fate"
            if self.state.winner:
                why = f"the game is over, won by the {self.state.winner}"
            raise BadRecord(f"seat {shot.seat} has no shot to fire: {why}")

    def _is_fallen_shooter(self, seat: int) -> bool:
        """Tables note that a hunter did not shoot whether he declined or was not allowed to."""
        if seat not in self._record.roles or seat in self.state.living():
            return False
        return bool(looks_like(self.state.seat(seat)).shoots_when)

    def _explode(self, explode: Explode) -> None:
        self._expect("turn" if self._stage.kind == "turn" else "talk")
        self._require_living(explode.seat, explode.target)
        choice = aim("explode", explode.target) if explode.target else "explode"
        powers = powers_of(WEREWOLF, self.state, explode.seat)
        if choice not in powers:
            deed = f"take seat {explode.target} along" if "explode" in powers else "explode"
            raise BadRecord(f"seat {explode.seat} ({self._record.roles[explode.seat]}) may not {deed}")
        self._apply(UsePower(self.state.round, explode.seat, choice))

    def _reveal(self, reveal: Reveal) -> None:
        self._expect("turn" if self._stage.kind == "turn" else "talk")
        self._require_living(reveal.seat)
        if reveal.type not in powers_of(WEREWOLF, self.state, reveal.seat):
            raise BadRecord(f"seat {reveal.seat} ({self._record.roles[reveal.seat]}) has no card to reveal")
        self._apply(UsePower(self.state.round, reveal.seat, reveal.type))

    def _hold_fire(self, until: int | None = None) -> None:
        """A shot that is not recorded was declined."""
        while self.state.stage and self._stage.kind == "shot" and until not in self._stage.prompts:
            self._close()

    @property
    def _stage(self) -> Stage:
        if self.state.stage is None:
            raise BadRecord(f"the game is over, won by the {self.state.winner}")
        return self.state.stage

    def _expect(self, kind: str) -> None:
        if self._stage.kind != kind:
            stages = {
                "talk": "the first vote of day",
                "turn": "the runoff of day",
                "exile": "the runoff of day",
            }
            due = stages.get(self._stage.kind, "night")
            raise BadRecord(f"out of order: {due} {self.state.round} is due")

    def _require_living(self, *seats: int | None) -> None:
        for seat in seats:
            if seat is not None and seat not in self.state.living():
                raise BadRecord(
                    f"seat {seat} {'is dead' if seat in self._record.roles else 'does not exist'}"
                )

    def _offer(self, choice: str, seat: int | None = None) -> bool:
        """Have the seat, or else any seat that may, make a choice. False if the engine does not offer it."""
        stage = self._stage
        for asked, prompt in stage.prompts.items():
            if seat in (None, asked) and asked not in stage.answers and choice in prompt.choices:
                self._apply(Answer(stage.id, asked, choice))
                return True
        return False

    def _close(self) -> None:
        """End the stage. Whoever did nothing passes, so that nobody is logged as having timed out."""
        while self._offer(PASS):
            pass
        self._apply(Close(self._stage.id))

    def _apply(self, action: Action) -> None:
        outcome = apply(WEREWOLF, self.state, action)
        self.state = outcome.state
        self.log += outcome.events


def _deal(record: Record) -> list[str]:
    seats = sorted(record.roles)
    if seats != list(range(1, len(seats) + 1)):
        raise BadRecord("roles: the seats must be numbered from 1 without a gap")
    for seat, role in record.roles.items():
        if role not in WEREWOLF.role_sides:
            known = ", ".join(WEREWOLF.role_sides)
            raise BadRecord(f"roles: seat {seat} has the unknown role {role[:40]!r} (known: {known})")
    return [record.roles[seat] for seat in seats]


def _setup(record: Record, deal: Sequence[str]) -> Setup:
    options = {**_HOUSE_RULES, "tied_vote": "on" if record.pk_tied_vote else "off"}
    options.update(record.rules.items())
    try:
        setup = boards.set_up(boards.custom(Counter(deal)), options, humans=0)
    except Refusal as refusal:
        if refusal.code == "bad-option":
            raise BadRecord("rules: {name} must be one of {known}".format(**refusal.details)) from None
        raise BadRecord(f"roles: {_UNPLAYABLE[refusal.code].format(**refusal.details)}") from None
    # No lobby offers these: recorded tables play on without a round limit, and no rule forbids that poison.
    return replace(setup, options={**setup.options, "max_rounds": str(MOST_ROUNDS + 1), "self_poison": "on"})
