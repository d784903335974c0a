"""An answer in the making: its sentences, what they state, and the facts that they cite.

In a line, `{t}` and `{o}` are seats, as "you" or "me" where they are, and `{ts}` and `{os}` their
possessives. In a reason, `{they}`, `{them}` and `{their}` stand for the seat that it is about.
"""

from collections.abc import Sequence
from dataclasses import replace

from nightcaller.agents.brain import Reason
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.answers.mind import Mind, Stand
from nightcaller.agents.werewolf.persuasion.checking import Finding
from nightcaller.agents.werewolf.speech.circumstances import blanks_of, dated, slot_of
from nightcaller.agents.werewolf.speech.citing import FEELINGS, gist, grounds_of
from nightcaller.agents.werewolf.speech.phrasebook import phrasebook
from nightcaller.games.werewolf.abilities import Check


class Reply:
    def __init__(self, act: Act, asked: Asked, mind: Mind) -> None:
        self.act, self.asked, self.mind = act, asked, mind
        self.book, self.me, self.asker = mind.book, asked.seat, asked.asker
        self._parts: list[str] = []
        self._statements: list[Statement] = []
        self._cited: list[Reason] = []
        self._told: list[Finding] = []
        self._acts: list[Act] = []
        self.earlier = self._earlier_answers()
        """Its answers of today to the same question."""

    @property
    def about(self) -> list[int]:
        """The seats that the question is about, without the one that answers."""
        return [seat for seat in self.act.about if seat != self.me and seat in self.book.seats]

    def say(self, slot: str, target: int | None = None, other: int | None = None, **details: object) -> None:
        """A sentence. `role` and `day` are put into words; any other detail fills the blank of its name."""
        if not lineup.roles_with(self.book, Check) and f"{slot}_without_checks" in self.asked.phrases.slots:
            slot += "_without_checks"
        self._parts.append(self.asked.say(slot, **self._blanks(target, other, details)))

    def add(self, sentences: str | None) -> None:
        """What another answerer has worded."""
        if sentences:
            self._parts.append(sentences)

    def state(self, kind: str, target: int | None = None, value: str | None = None) -> None:
        self._statements.append(Statement(kind, target, value))

    def ask(self, kind: str) -> None:
        """Marks that the answer puts a question back."""
        self._acts.append(Act(kind))

    def do(self, act: Act) -> None:
        """Marks that the answer does something that binds the seat, such as a promise."""
        self._acts.append(act)

    def has_stated(self, kind: str) -> bool:
        return any(statement.kind == kind for statement in self._statements)

    @property
    def claimed(self) -> str | None:
        """Its claim, with what this answer has stated so far."""
        claims = [statement.value for statement in self._statements if statement.kind == "claim"]
        return claims[-1] if claims else self.book.claim(self.me)

    @property
    def has_begun(self) -> bool:
        return bool(self._parts)

    def because(self, target: int, kind: str) -> str:
        """The clause that says why it would now `vote` for a seat, or `suspect` or `trust` it."""
        return self.clause(self._unheard(self.mind.reasons(target, kind)))

    def because_then(self, stand: Stand) -> str:
        """The clause that says why it took a stand, by what it knew at the time."""
        kind = "suspect" if stand.hostile else "trust"
        if stand.kind in ("vote", "ballot"):
            kind = "vote"
        checks = [check for check in self.mind.stands(stand.target) if check.kind == "check"]
        if any((check.place, check.hostile) == (stand.place, stand.hostile) for check in checks):
            # The result that it reported in the same line was not yet on record before it.
            return self.because(stand.target, kind)
        reasons = self.mind.before(stand.place).reasons(stand.target, kind)
        reason = self._unheard(reasons)
        now = self.mind.reasons(stand.target, kind)
        if stand.day == self.book.day and stand.kind != "ballot" and reason in now:
            return self.clause(reason)
        return self.clause(reason, as_of=stand.place)

    def add_reason(self, target: int, kind: str) -> None:
        """A further fact, if there is one."""
        for reason in self.mind.reasons(target, kind):
            if reason.code not in FEELINGS and not self._has_cited(reason):
                self.say("also", why=self.clause(reason))
                return

    def clause(self, reason: Reason, as_of: int | None = None) -> str:
        """A reason in words. `as_of` is the place in the view at which it held, if that is past."""
        reason = dated(reason, self.book if as_of is None else self.mind.before(as_of).book)
        asked, details, slot = self.asked, dict(reason.details), f"because_{slot_of(reason, self.book)}"
        if details.get("fact") in self._told:
            slot = "because_just_told"
        if as_of is not None:
            reason = replace(reason, details={**details, "as_of": self.mind.public_place(as_of)})
            if f"{slot}_then" in asked.phrases.slots:
                slot += "_then"
        self._cited.append(reason)
        blanks = self._blanks(details.pop("target", None), details.pop("other", None), details)
        wording = asked.phrases.pick(slot, asked.persona.tone, asked.heard, asked.dice)
        if asked.persona.tone == "casual":
            wording = wording.lower()
        return wording.format_map(blanks)

    def fact(self, finding: Finding) -> str:
        """A fact of the record as a clause."""
        asked = self.asked
        self._told.append(finding)
        return asked.word(f"fact_{finding.code}", **blanks_of(finding, asked.who, asked.whom, asked.when))

    def speech(self) -> Speech | None:
        if not self._parts:
            return None
        parts = self._parts
        if self.earlier and set(self._statements) <= set(self.earlier[-1].statements):
            parts = [self.asked.say("said_before"), *parts]
        reading = Reading(acts=tuple(self._acts), grounds=grounds_of(self._cited))
        return Speech(self.asked.sentences(*parts), tuple(self._statements), reading, tuple(self._cited))

    def _unheard(self, reasons: Sequence[Reason]) -> Reason:
        """The weightiest that this answer has not given; asked again, the next."""
        left = [reason for reason in reasons if not self._has_cited(reason)] or list(reasons)
        return left[len(self.earlier) % len(left)]

    def _has_cited(self, reason: Reason) -> bool:
        told = [Reason("told", {"fact": finding}) for finding in self._told]
        return any(gist(reason) == gist(cited) for cited in (*self._cited, *told))

    def _earlier_answers(self) -> list[Utterance]:
        lines, line = self.asked.conversation.lines, self.asked.line
        answers = []
        for mine in lines.values():
            question = lines.get(mine.reading.follows or 0)
            if mine.seat != self.me or mine.day != line.day or question is None or question.ref == line.ref:
                continue
            is_same = self.act in question.reading.acts and question.seat == line.seat
            # These mean something else with other words, or after another line.
            if self.act.kind in ("why", "challenge", "ask_suspects", "pushback", "deny", "suppose"):
                is_same = is_same and question.text.casefold() == line.text.casefold()
            if is_same:
                answers.append(mine)
        return answers

    def _blanks(self, target: int | None, other: int | None, details: dict[str, object]) -> dict[str, object]:
        asked, blanks = self.asked, dict(details)
        if target:
            person = "you" if target == self.asker else "they"
            blanks |= {"t": asked.whom(target), "ts": self._whose(target)}
            blanks["they"], blanks["them"], blanks["their"] = asked.word(f"pronouns_{person}").split()
        if other:
            blanks |= {"o": asked.whom(other), "os": self._whose(other)}
        if isinstance(role := details.get("role"), str):
            blanks["role"], blanks["a_role"] = phrasebook(asked.company.language).roles[role]
        if isinstance(day := details.get("day", details.get("said_on")), int):
            blanks["day"] = asked.when(day)
        if isinstance(finding := details.get("fact"), Finding):
            blanks["fact"] = self.fact(finding)
        return blanks

    def _whose(self, seat: int) -> str:
        if seat == self.me:
            return self.asked.word("whose_mine")
        if seat == self.asker:
            return self.asked.word("whose_yours")
        return self.asked.word("whose", name=self.asked.name(seat))
