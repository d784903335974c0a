"""What a seat makes of the line that it answers, and the sentences that all its reactions share."""

import re

from nightcaller.agents.records import Spoke
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.answers.mind import SUSPECT, Mind
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller.agents.werewolf.persuasion import promises, weighing
from nightcaller.agents.werewolf.persuasion.checking import Finding
from nightcaller.agents.werewolf.persuasion.points import Point, points_in, points_of, stances_in
from nightcaller.agents.werewolf.remarks import Remark
from nightcaller_data import local_yaml


class Heard:
    def __init__(self, reply: Reply) -> None:
        self.reply, self.mind, self.line = reply, reply.mind, reply.asked.line
        book, line = reply.book, self.line
        known = (len(book.ballots), len(book.deaths), len(book.exposed))
        remark = book.remarks.get(line.ref) or Remark(line.ref, line.seat, line.day, line.reading, *known)
        made = points_of(book, self.mind.play.book.spectator.memo)
        self.points = [point for point in made if point.remark.ref == line.ref] or points_in(book, remark)
        self.stances = stances_in(book, remark)
        """By seat that the line or one of its points takes a side on: whether against it."""
        for point in self.points:
            if point.subject and point.subject != line.seat:
                self.stances.setdefault(point.subject, point.is_against)

    def act(self, *kinds: str) -> Act | None:
        return next((act for act in self.line.reading.acts if act.kind in kinds), None)

    @property
    def has_news(self) -> bool:
        """Whether the line claims a power, changes a claim or reports a night, for the first time."""
        book = self.reply.book
        account = book.accounts[self.line.seat]
        reports = (*account.checks.values(), *account.acts, *account.reports)
        if any(said.ref == self.line.ref for said in reports):
            return True
        made = account.claims
        is_new = bool(made) and made[-1].ref == self.line.ref
        return is_new and (made[-1].value != VILLAGER or len(made) > 1)

    def falsehood(self) -> Point | None:
        """A false point. A line that was read with doubt is given the benefit of it."""
        false = [point for point in self.points if point.verdict.is_true is False]
        if not self.line.reading.sure:
            return None
        return max(false, key=lambda point: point.is_blamed, default=None)

    @property
    def is_discredited(self) -> bool:
        return any(point.is_blamed for point in self.points)

    def truth(self, subject: int) -> Point | None:
        """The most telling of the true points on a seat, a new one before a repeated one."""
        true = [point for point in self.points if point.verdict.is_true and point.subject == subject]
        return max(true, key=lambda point: (not point.is_repeat, weighing.force(point)), default=None)

    def theme(self) -> str | None:
        """A familiar line of reasoning that cites no fact, such as "why would a wolf do that?"."""
        cues = local_yaml(self.reply.asked.company.language, "werewolf/reasoning.yaml")
        for theme, pattern in cues["themes"].items():
            if re.search(pattern, self.line.text, re.IGNORECASE):
                return str(theme)
        return None

    def is_nonsense(self) -> bool:
        """Whether it gives a reason that has no word of the game in it."""
        cues = local_yaml(self.reply.asked.company.language, "werewolf/reasoning.yaml")
        reason = re.search(cues["reason"], self.line.text, re.IGNORECASE)
        return reason is not None and not re.search(cues["of_the_game"], reason[1], re.IGNORECASE)

    def mind_before(self) -> Mind:
        events = self.mind.play.book.view.events
        facts = [event.fact for event in events]
        places = [
            place for place, fact in enumerate(facts) if isinstance(fact, Spoke) and fact.id == self.line.ref
        ]
        return self.mind.before(places[0]) if places else self.mind

    # Sentences

    def fact(self, finding: Finding | None) -> str:
        """A finding as a clause."""
        assert finding
        return self.reply.fact(finding)

    def call_out(self) -> bool:
        """Says what really happened, if the line cites something false."""
        point = self.falsehood()
        if point is None:
            return False
        reply, fact = self.reply, self.fact(point.verdict.finding)
        if not point.is_blamed:
            reply.say("point_mistaken", fact=fact)
        elif point.is_repeat:
            reply.say("point_false_again", fact=fact)
        else:
            reply.say("point_false", fact=fact)
            if reply.asker in self.mind.others and reply.book.checks(reply.me).get(reply.asker) is None:
                reply.say("falsehood_costs")
        return True

    def leave_unsettled(self) -> None:
        """Says that the record cannot bear a ground out, and what it does show."""
        for point in [point for point in self.points if point.verdict.is_true is None][:1]:
            if point.verdict.finding:
                self.reply.say("record_shows", fact=self.fact(point.verdict.finding))
            else:
                self.reply.say("point_unsettled")

    @property
    def has_vote(self) -> bool:
        """Whether today's exile is what is being talked about, and this seat has a say in it."""
        book, me = self.reply.book, self.reply.me
        is_over = any(death.day == book.day and death.cause == "exile" for death in book.deaths.values())
        return book.day in book.dawns and me in book.living and me not in book.voteless and not is_over

    def vote(self) -> int | None:
        return self.mind.vote() if self.has_vote else None

    def tell_new_vote(self, about: int | None = None) -> bool:
        """Says so if its vote is not the one that it called, and credits the speaker where that is due.

        With `about`, only if the vote has gone to that seat or from it.
        """
        reply, vote, call = self.reply, self.vote(), self.mind.call()
        if vote is None or call is None or call.target == vote:
            return False
        if about not in (None, vote, call.target):
            return False
        self.own_broken_word(vote)
        if any(weighing.moves(point, call.target, vote) and not point.is_blamed for point in self.points):
            reply.say("talked_round", vote, call.target)
        elif vote == reply.asker and any(point.is_blamed for point in self.points):
            reply.say("voting_the_liar", vote, call.target)
        else:
            if about == call.target and not reply.has_begun and not self.stances.get(call.target):
                reply.say("eases_off", about)
            reply.say("vote_moved", vote, call.target, why=reply.because(vote, "vote"))
        reply.state("vote", vote)
        return True

    def own_broken_word(self, vote: int) -> None:
        reply = self.reply
        for broken in promises.broken_by(reply.book, reply.me, vote):
            reply.say(f"breaks_{broken.topic}", broken.about[0])
            reply.do(broken)

    def tell_vote(self, slot: str) -> None:
        """Its vote with the reason, unless it has none to give."""
        vote = self.vote()
        if vote and not self.tell_new_vote():
            self.reply.say(slot, vote, why=self.reply.because(vote, "vote"))
            self.reply.state("vote", vote)

    def tell_suspicion(self, slot: str, seat: int) -> None:
        self.reply.say(slot, seat, why=self.reply.because(seat, SUSPECT))
        self.reply.state(SUSPECT, seat)
