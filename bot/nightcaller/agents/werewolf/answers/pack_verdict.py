"""A wolf's yes or no to what a human partner asks of the pack. `strategy.pack_plans` holds it to that."""

from typing import NamedTuple

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.speech.phrasebook import phrasebook
from nightcaller.agents.werewolf.strategy import odds, pack, story, tells, votes
from nightcaller.agents.werewolf.strategy.abilities.explode import may_explode
from nightcaller.agents.werewolf.strategy.pack_orders import Kind, Order
from nightcaller.agents.werewolf.strategy.pack_plans import OBJECTION
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.engine import target_of
from nightcaller.engine.facts import StageOpened
from nightcaller.games.werewolf.abilities import Check


class Reply(NamedTuple):
    """A slot, and what it names beside the order's own target and role."""

    slot: str
    other: int | None = None
    role: str | None = None


def role_name(role: str, asked: Asked) -> str:
    return phrasebook(asked.company.language).roles[role][0]


def next_victim(play: Play) -> int | None:
    chosen = pack.partner_choice(play.situation)
    is_tonight = play.book.day not in play.book.own.victims
    if chosen and (is_tonight or chosen[0] in play.situation.company.humans):
        return chosen[1]
    return pack.own_victim(play.situation)


def next_vote(play: Play) -> int | None:
    voters = play.situation.voters
    candidates = [seat for seat in voters if seat in play.book.tied] or voters
    return target_of(play.pick(candidates).choice) if set(candidates) - {play.me} else None


class Verdict:
    """One wolf's answer to all the orders in a line."""

    def __init__(self, play: Play, asked: Asked) -> None:
        self.play, self.situation, self.book, self.me = play, play.situation, play.book, play.me
        self.asked = asked
        self.orders = play.situation.plans.given_by(asked.line)

    def speech(self) -> Speech | None:
        parts, objections = [], []
        for order in self.orders:
            refusals = {seat: why for seat in order.doers if (why := self._objection(order, seat))}
            if refusals:
                objections.append(Act(OBJECTION, tuple(refusals), order.kind.value))
            if self.me in refusals:
                parts.append(self._say(refusals[self.me], order))
            elif self.me in order.doers and not self._goes_without_saying(order):
                parts.append(self._say(self._assent(order), order))
                others = [seat for seat in refusals if seat not in self.asked.line.reading.to]
                if others:
                    parts.append(self.asked.say("pack_partner_cannot", t=self.asked.who_all(others)))
        if not self.orders:
            return None
        if not objections and parts:
            parts.insert(0, self.asked.say("pack_yes"))
        text = self.asked.sentences(*parts) or self.asked.say("pack_noted")
        return Speech(text, reading=Reading(acts=tuple(objections)))

    def _say(self, answer: Reply, order: Order) -> str:
        asked, role = self.asked, answer.role or order.role
        blanks = {"role": role_name(role, asked)} if role else {}
        if order.target:
            blanks["t"] = asked.whom(order.target)
        if answer.other:
            blanks["o"] = asked.name(answer.other)
        return asked.say(f"pack_{answer.slot}", **blanks)

    def _goes_without_saying(self, order: Order) -> bool:
        """Making way for a partner's claim is not claiming, and lying low is not claiming either."""
        kinds = {other.kind for other in self.orders if self.me in other.doers}
        if order.kind is Kind.NO_CLAIM:
            return bool(kinds & {Kind.OWN_CLAIM, Kind.HIDE, Kind.CLAIM})
        return order.kind is Kind.HIDE and bool(kinds & {Kind.OWN_CLAIM, Kind.CLAIM})

    # Yes

    def _assent(self, order: Order) -> Reply:
        if order.kind is Kind.ATTACK:
            return self._assent_to_attack(order)
        if order.kind is Kind.SPARE:
            return self._assent_to_spare(order)
        has_claimed = self.book.claim(self.me) == order.role
        if order.kind is Kind.OWN_CLAIM and has_claimed and lineup.claims(self.book, self.me, Check):
            return Reply("own_claim_second")
        if order.kind is Kind.CLAIM and has_claimed:
            return Reply("claim_stands")
        if order.kind is Kind.NO_CLAIM and order.role is None:
            return Reply("no_claim_at_all")
        if order.kind is Kind.VOTE and self._will_report(order.target):
            return Reply("vote_and_report")
        if order.kind is Kind.VOTE and order.round not in self.book.dawns:
            faker = pack.faker(self.situation)
            if faker in order.doers and faker != self.me and not self.book.said("claim", seat=faker):
                return Reply("vote_with_report", faker)
            return Reply("vote_tomorrow")
        if order.kind is Kind.BACK and order.target == order.giver and self._has_turned_on(order.giver):
            return Reply("back_after_all")
        return Reply(order.kind.value)

    def _will_report(self, seat: int | None) -> bool:
        """Whether its next false check, as things stand, finds that seat a wolf."""
        if not self.play.plays_seer():
            return False
        return Statement("check", seat, WOLF) in story.invent_checks(self.situation)

    def _has_turned_on(self, seat: int) -> bool:
        return self.situation.calls().get(self.me) == seat

    def _assent_to_attack(self, order: Order) -> Reply:
        named = self.book.own.named
        if order.round > self.book.day:
            return Reply("attack_next")
        if self.me in named and named[self.me] != order.target and named.get(order.giver) != order.target:
            return Reply("attack_pick_too")
        return Reply("attack_own" if order.target in self.situation.pack else "attack")

    def _assent_to_spare(self, order: Order) -> Reply:
        named = self.book.own.named
        if self._settled_victim() == order.target:
            return Reply("spare_too_late")
        if self._settled_victim() or self.book.day in self.book.own.victims:
            return Reply("spare")
        instead = next_victim(self.play)
        if instead and any(named.get(seat) == order.target for seat in order.doers):
            return Reply("spare_pick_another", instead)
        is_said = any(other.kind is Kind.ATTACK for other in self.orders) or order != self.orders[-1]
        if is_said or instead in (None, named.get(self.me)):
            return Reply("spare")
        return Reply("spare_instead", instead)

    def _settled_victim(self) -> int | None:
        """Tonight's, from when the wolves are agreed until it is told."""
        book = self.book
        if book.day in book.dawns:
            return None
        picks = {book.own.named.get(seat) for seat in self.situation.pack if seat in book.living}
        return book.own.victims.get(book.day, picks.pop() if len(picks) == 1 else None)

    # No

    def _objection(self, order: Order, wolf: int) -> Reply | None:
        if order.target and order.target not in self.book.living:
            return Reply("is_dead", order.target)
        stage = self.book.stage.fact if self.book.stage else None
        is_ballot_open = isinstance(stage, StageOpened) and stage.name == "exile"
        match order.kind:
            case Kind.VOTE | Kind.NO_VOTE if is_ballot_open:
                return Reply("has_voted")
            case Kind.ATTACK:
                return self._against_attack(order)
            case Kind.SPARE if pack.own_victim(self.situation) == order.target:
                return Reply("nobody_else")
            case Kind.CLAIM | Kind.OWN_CLAIM:
                return self._against_claim(order, wolf)
            case Kind.NO_CLAIM | Kind.HIDE:
                return self._against_silence(order, wolf)
            case Kind.VOTE | Kind.SELL:
                return self._against_vote(order, wolf)
            case Kind.BACK | Kind.NO_VOTE if self.book.checks(wolf).get(order.target or 0) == WOLF:
                return Reply("found_wolf")
            case Kind.EXPLODE:
                return self._against_explosion(order)
        return None

    def _against_attack(self, order: Order) -> Reply | None:
        settled, instead = self._settled_victim(), next_victim(self.play)
        if settled and settled != order.target and order.round == self.book.day:
            return Reply("attack_too_late", settled)
        if order.target and order.round == 1 and pack.is_shielded(self.situation, order.target) and instead:
            return Reply("mercy", instead)
        return None

    def _against_claim(self, order: Order, wolf: int) -> Reply | None:
        book, role = self.book, order.role
        if role is None or role not in self.situation.powers:
            return Reply("no_such_role" if role else "no_seer")
        if order.kind is Kind.OWN_CLAIM:
            return None
        if book.claim(wolf) not in (None, role):
            return Reply("has_claimed", role=book.claim(wolf))
        partners = [seat for seat in book.claimants(role) if seat in self.situation.pack and seat != wolf]
        if partners:
            return Reply("claim_taken")
        if any(exposure.role == role for exposure in book.exposed.values()):
            return Reply("role_shown")
        return None

    def _against_silence(self, order: Order, wolf: int) -> Reply | None:
        claimed = self.book.claim(wolf)
        makes_way = any(other.kind is Kind.OWN_CLAIM and other.role == claimed for other in self.orders)
        if makes_way and lineup.claims(self.book, wolf, Check):
            return None
        if claimed in self.situation.powers and order.role in (None, claimed):
            return Reply("has_claimed", role=claimed)
        return None

    def _against_vote(self, order: Order, wolf: int) -> Reply | None:
        situation, book, target = self.situation, self.book, order.target or 0
        checks = book.checks(wolf) if lineup.claims(book, wolf, Check) else {}
        if checks.get(target) == GOOD:
            return Reply("cleared")
        found = [seat for seat, result in checks.items() if result == WOLF and seat in situation.voters]
        if found and target not in found:
            return Reply("found_other", found[0])
        if target in book.voteless:
            return Reply("cannot_be_exiled")
        if book.tied and not situation.electing and target not in book.tied:
            return Reply("not_in_runoff")
        if tells.exile_seekers(situation).get(target, 0) > votes.LIKELY_SEEKER:
            return Reply("wants_exile")
        return self._wastes_the_win(order) if target in situation.pack else None

    def _against_explosion(self, order: Order) -> Reply | None:
        if not may_explode(self.book):
            return Reply("cannot_explode")
        if not any(seat in self.book.living for seat in self.book.own.partners):
            return Reply("last_wolf")
        return self._wastes_the_win(order)

    def _wastes_the_win(self, order: Order) -> Reply | None:
        situation = self.situation
        if order.round != self.book.day or situation.electing:
            return None
        push = votes.best_push(situation, situation.voters)
        if push and push.lead > 0 and odds.is_last_chance(odds.head_count(situation)):
            return Reply("can_win", push.target)
        return None
