"""Words a plan as a chat line, without a model.

The voice is given the plan, the persona and the public log, and never the role, so a true seer and a false
one sound alike. What has been said already is read from that log too.
"""

import random
from collections.abc import Sequence

from nightcaller.agents.brain import Company, Persona, Plan, Reason
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.records import Spoke
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, VILLAGER, WOLF
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.persuasion import promises
from nightcaller.agents.werewolf.speech import signs
from nightcaller.agents.werewolf.speech.cases import Case
from nightcaller.agents.werewolf.speech.citing import grounds_of, retells
from nightcaller.agents.werewolf.speech.pen import Pen
from nightcaller.agents.werewolf.speech.pen import is_inert as is_inert
from nightcaller.agents.werewolf.speech.phrasebook import phrasebook
from nightcaller.agents.werewolf.speech.position import notebook_of
from nightcaller.agents.werewolf.speech.recall import Recall
from nightcaller.agents.werewolf.speech.reports import deed_slot, report_slots
from nightcaller.agents.werewolf.strategy.questions import act_of
from nightcaller.engine import View

# A line takes no more grounds or flourishes once it has this many parts.
_FULL = 3
_ATTEMPTS = 12
_FLOURISHES = 0.2
"""How often the chattiest persona adds one to a line that has room."""
_IN_SETTING = 0.6
"""How often a statement that has a setting is made in it."""
_ROOM_FOR_QUIPS = 2
_STANCES = ("back", "back_over", "trust", "suspect")
_ASIDES = (*_STANCES, "save", "poison", "guard", "protect")
_NEWS = (*signs.REMARKS, "mourning", "peaceful", "two_dead", "exiled_wolf", "exiled_good")
_REMARKS = (*_NEWS, "open_dispute", "no_checks")


def word(
    plan: Plan,
    seat: int,
    persona: Persona,
    company: Company,
    public: View,
    seed: int,
    book: Notebook | None = None,
) -> str:
    """The plan in the persona's tone: plain text, and no line that the view already holds."""
    return spoken(plan, seat, persona, company, public, seed, book).text


def spoken(
    plan: Plan,
    seat: int,
    persona: Persona,
    company: Company,
    public: View,
    seed: int,
    book: Notebook | None = None,
) -> Speech:
    """The same, with the reasons that found room in the line, and the question that it puts."""
    book = book or notebook_of(public)
    if plan.occasion == "team":
        said = [event.text.lower() for event in public.events if event.text and isinstance(event.fact, Spoke)]
    else:
        said = [line.text.lower() for line in book.lines.values()]
    dice = random.Random(f"{seed}:{seat}:{len(said)}:voice")
    talk = "\n".join(said)
    for attempt in range(_ATTEMPTS):
        line = _Line(plan, seat, persona, company, book, talk, dice)
        text = line.for_pack() if plan.occasion == "team" else line.for_table(embellished=attempt > 1)
        if text.lower() not in said:
            break
        talk += "\n" + text.lower()
    return Speech(text, plan.statements, reading_of(plan, seat, book, line.given), tuple(line.given))


def takes_back(plan: Plan, seat: int, book: Notebook) -> bool:
    """Whether a plan gives up the power that its speaker has claimed."""
    return Statement("claim", value=VILLAGER) in plan.statements and book.claim(seat) in book.cast.powers


def reading_of(plan: Plan, seat: int, book: Notebook, given: Sequence[Reason]) -> Reading | None:
    """What a line does beside stating its plan, if it gives these reasons."""
    grounds = grounds_of(given)
    if takes_back(plan, seat, book):
        return Reading(acts=(Act("retract"),), grounds=grounds)
    for reason in given:
        if act := act_of(reason):
            return Reading(to=(reason.details["target"],), acts=(act,), grounds=grounds)
    return Reading(grounds=grounds) if grounds else None


class _Line:
    """One line, put together part by part."""

    def __init__(
        self,
        plan: Plan,
        seat: int,
        persona: Persona,
        company: Company,
        book: Notebook,
        talk: str,
        dice: random.Random,
    ) -> None:
        self.plan, self.seat, self.persona, self.company = plan, seat, persona, company
        self.book, self.phrases = book, phrasebook(company.language)
        self.pen, self.dice = Pen(seat, persona, company, book, talk, dice), dice
        self.parts: list[str] = []
        self.reasons = {reason.code: reason for reason in plan.reasons}
        self.given: list[Reason] = []
        self.recall = Recall(seat, book, plan, self.given)
        self.question = next(filter(act_of, plan.reasons), None)
        self.explained: set[int] = set()
        self.joinable = False
        """Whether the last part is a brief stance, with which a second can share a sentence."""

    def for_pack(self) -> str:
        for victim in self._targets("vote"):
            self._say("team_agree" if self.plan.answering else "team_vote", target=victim)
            if not self.plan.answering:
                self._give(*[reason.code for reason in self._grounds(victim)][:1])
        self._give("team_lapsed")
        for claim in self._of_kind("claim"):
            if "team_claim_asking" in self.reasons:
                self._say("team_claim_asking", role=claim.value, **self.reasons["team_claim_asking"].details)
            else:
                self._say("team_claim", role=claim.value)
        if not self.parts:
            self._say("team_pass")
        return self._text()

    def for_table(self, *, embellished: bool) -> str:
        self._open()
        opened = bool(self.parts)
        self._about_self()
        self._stances()
        for question in self._of_kind("ask"):
            self._say(f"ask_{question.value or 'opinion'}", target=question.target)
        if self.question:
            self._give(self.question.code)
        elif not self.plan.statements:
            self._pass()
        if embellished or (
            len(self.parts) < _FULL - 1 and self.dice.random() < self.persona.chattiness * _FLOURISHES
        ):
            self._flourish(opened=opened, forced=embellished)
        return self._text()

    def _open(self) -> None:
        if "accused" in self.reasons:
            self._say("accused")
        elif self.plan.answering:
            self._say("address")
        elif self.plan.occasion not in ("talk", "discussion", "lull"):
            self._state(self.plan.occasion)
        elif len(self.plan.statements) < _FULL or not self.reasons.keys().isdisjoint(signs.REMARKS):
            self._give_news()
        self._give("me_cleared", "me_voted_wolf")

    def _give_news(self) -> None:
        mourned = self.reasons.get("mourning")
        ballot = self.recall.last_ballot_of(mourned.details["other"]) if mourned else None
        news = [ballot] if ballot else [self.reasons[code] for code in _NEWS if code in self.reasons]
        for piece in news:
            # A sign is one speaker's to remark on, so it gives way to no reason.
            if piece.code in signs.REMARKS or self.recall.if_untold(piece):
                self._say(piece.code, **piece.details)
                self.given.append(piece)

    def _about_self(self) -> None:
        for claim in self._of_kind("claim"):
            self._state(self._claim_slot(claim.value or VILLAGER), role=claim.value)
        for check in self._of_kind("check"):
            if check.target in self._targets("inspect"):
                continue
            told = self.book.checks(self.seat).get(check.target or 0) == check.value
            slot = f"check_{check.value}"
            self._state(f"{slot}_again" if told else slot, check.target)
        if self._of_kind("blocked"):
            self._say("blocked")
        for kind in ("save", "poison", "guard"):
            for target in self._targets(kind):
                slot = deed_slot(kind, self._claimed())
                self._say(f"{kind}_self" if target == self.seat else slot, target=target)
        for slot, blanks in report_slots(self.plan.statements, self.seat):
            self._say(slot, **blanks._asdict())
        self._in_pairs("badge", self._targets("badge"))
        if self._of_kind("decline"):
            self._say("decline")

    def _claimed(self) -> str | None:
        return next((claim.value for claim in self._of_kind("claim")), self.book.claim(self.seat))

    def _claim_slot(self, role: str) -> str:
        if self.book.claim(self.seat) == role:
            return "claim_again"
        if role == VILLAGER:
            return "takes_back" if takes_back(self.plan, self.seat, self.book) else "claim_villager"
        return "counterclaim" if self.book.roles[role] == 1 and self.book.claimants(role) else "claim"

    def _stances(self) -> None:
        votes, suspects = self._targets("vote"), self._targets("suspect")
        has_vote = self.seat in self.book.living and self.seat not in self.book.voteless
        condemned = [target for target in votes if target in suspects and has_vote]
        # A stance and its ground take two parts, which are kept for the vote and then for the suspects.
        after_suspects = 2 if votes else 0
        after_trust = 2 if votes or suspects else 0
        for target in self._targets("back"):
            self._take_stance(self._back_slot(target), target, reserve=after_suspects)
        self._in_pairs("trust", self._targets("trust"), reserve=after_trust)
        if not votes:
            self._in_pairs("suspect", suspects, reserve=0)
        caught = [check.target for check in self._of_kind("check") if check.value == WOLF]
        for target in votes:
            if self._vote_slot(target) == "vote_changed" and promises.broken_by(self.book, self.seat, target):
                self._say("breaks_word")
            if not has_vote:
                slot = "vote_urged"
            elif target in condemned:
                slot = "condemn"
            else:
                slot = "vote_checked" if target in caught else self._vote_slot(target)
            self._take_stance(slot, target, reserve=-2)
        # Named before the vote, a second suspect would sound like the first.
        for target in suspects:
            if votes and target not in condemned:
                self._say("suspect_next", target=target)

    def _back_slot(self, target: int) -> str:
        if target in self.book.living:
            return "back"
        return "back_dead" if self.book.stances(self.seat).get(target) == "back" else "back_dead_anew"

    def _vote_slot(self, target: int) -> str:
        called = self.book.calls().get(self.seat)
        if not called or self.plan.occasion == "runoff":
            return "vote"
        return "vote_again" if target in called else "vote_changed"

    def _in_pairs(self, slot: str, targets: Sequence[int], reserve: int = _FULL) -> None:
        for start in range(0, len(targets), 2):
            first, *second = targets[start : start + 2]
            if second:
                self._say(f"{slot}_two", target=first, second=second[0])
            else:
                self._take_stance(slot, first, reserve)

    def _take_stance(self, slot: str, target: int, reserve: int) -> None:
        """With its reason, if that leaves room for `reserve` parts to come."""
        grounds = self._grounds(target)
        if not grounds or target in self.explained or len(self.parts) + 1 + reserve >= _FULL:
            self._state(slot, target)
            return
        self.explained.add(target)
        case = Case(self.pen, self.recall, "back" if slot.startswith("back") else slot, target, grounds)
        self.parts.append(case.text(roomy=len(self.parts) < _FULL - 1 and not self.question))
        self.given += case.given
        self.joinable = False

    def _grounds(self, target: int) -> list[Reason]:
        return [
            reason
            for reason in self.plan.reasons
            if reason.details.get("target") == target != self.seat
            if reason.code in self.phrases.slots and reason.code not in _REMARKS and reason != self.question
            if not retells(reason, self.given)
        ]

    def _pass(self) -> None:
        if self.plan.occasion == "last_words":
            self._say("farewell")
        elif self.plan.occasion in ("talk", "discussion") and not self.explained:
            for code in ("open_dispute", "no_checks"):
                if code in self.reasons and self.pen.is_fresh(code):
                    self._give(code)
            self._say("pass")

    def _flourish(self, *, opened: bool, forced: bool) -> None:
        first = not opened and not self.book.spoken(self.seat, self.book.day) and self.dice.random() < 0.6
        if first:
            slot = "opener"
        elif self.plan.occasion == "last_words":
            slot = "farewell"
        else:
            slot = "closer"
        is_open = self.plan.statements and not self._of_kind("ask") and not self.question
        if forced or (is_open and self.pen.is_fresh(slot)):
            self._say(slot)
            if first:
                self.parts.insert(0, self.parts.pop())

    def _give(self, *codes: str) -> None:
        for code in codes:
            if code in self.reasons:
                self._say(code, **self.reasons[code].details)
                self.given.append(self.reasons[code])

    def _state(self, slot: str, target: int | None = None, role: str | None = None) -> None:
        """A statement, mostly in the setting that this game has for it."""
        setting = self.recall.setting(slot, target, role)
        if setting and self.pen.is_fresh(setting.code) and self.dice.random() < _IN_SETTING:
            self._say(setting.code, **setting.details)
            self.given.append(setting)
        else:
            self._say(slot, target=target, role=role)

    def _say(self, slot: str, **details: object) -> None:
        if self.question and slot == self.question.code:
            details["to"] = self.question.details["target"]
        elif self.plan.answering:
            details["to"] = self.plan.answering
        # A quip on every statement of a long line would bury what it says.
        is_aside = slot in _ASIDES or slot.startswith(FURTHER_REPORTS)
        sober = is_aside and len(self.plan.statements) > _ROOM_FOR_QUIPS
        words, is_stance = self.phrases.words, slot in _STANCES
        if is_stance and self.joinable:
            link = words["but" if slot == "suspect" else "and"]
            clause = self.pen.clause(slot, details, opens=False, sober=sober)
            self.parts[-1] = self.parts[-1].removesuffix(words["stop"]) + link + clause + words["stop"]
            self.joinable = False
        else:
            self.parts.append(self.pen.sentence(slot, details, sober=sober))
            self.joinable = is_stance and slot != "suspect"

    def _text(self) -> str:
        text = self.phrases.words["space"].join(self.parts)
        return text.removesuffix(self.phrases.words["stop"]) if self.persona.tone == "casual" else text

    def _of_kind(self, kind: str) -> list[Statement]:
        return [statement for statement in self.plan.statements if statement.kind == kind]

    def _targets(self, kind: str) -> list[int]:
        return [s.target for s in self.plan.statements if s.kind == kind and s.target]
