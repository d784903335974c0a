"""Powers that weigh on the next day: a mark and a silence. Each goes to the likeliest foe, or to nobody."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy import tells, votes
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.engine import PASS, Prompt
from nightcaller.games.werewolf.abilities import Check

MARKS_FROM, SILENCES_FROM = 0.35, 0.45
SILENCES_SEER_FROM = 0.75
"""A true seer who is silenced cannot report."""


def _hinder(play: Play, prompt: Prompt, seats: list[int], least: float) -> Decision:
    target = play.worst_foe(seats)
    if target is None or not play.book.dawns:
        return decision(PASS, "nothing_to_go_on")
    if play.enmity()[target] < least:
        return decision(PASS, "too_unsure", target=target, percent=percent(play.situation.wolfish[target]))
    return play.strike(prompt.kind, target)


class Marking(Play):
    def report(self) -> list[Statement]:
        return [*deeds.last_nights(self, "mark"), *super().report()]

    def invent_nights(self) -> None:
        super().invent_nights()
        deeds.invent_last_night(self, "mark")

    def on_mark(self, prompt: Prompt) -> Decision:
        seats = [seat for seat in targets(prompt.choices) if seat in self.situation.voters]
        seekers = tells.exile_seekers(self.situation)
        seats = [seat for seat in seats if seekers.get(seat, 0) < votes.LIKELY_SEEKER / 2]
        return _hinder(self, prompt, seats, MARKS_FROM)


class Silencing(Play):
    worth = 1.2

    def report(self) -> list[Statement]:
        return [*deeds.last_nights(self, "silence"), *super().report()]

    def invent_nights(self) -> None:
        """The table has been told who cannot speak."""
        super().invent_nights()
        today = self.book.day
        for seat in self.book.signs.silenced.get(today, ()):
            if seat != self.me:
                self.nights.deeds["silence"] = {today: seat}

    def on_silence(self, prompt: Prompt) -> Decision:
        enmity, seers = self.enmity(), lineup.claimants(self.book, Check)
        seats = [
            seat for seat in targets(prompt.choices) if seat not in seers or enmity[seat] > SILENCES_SEER_FROM
        ]
        return _hinder(self, prompt, seats, SILENCES_FROM)
