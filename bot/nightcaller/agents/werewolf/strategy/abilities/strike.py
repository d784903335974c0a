"""Night kills that cost the striker's life if they miss. They wait until the head count makes it worth it."""

from nightcaller.agents.brain import Decision
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy import odds
from nightcaller.agents.werewolf.strategy.abilities import deeds
from nightcaller.agents.werewolf.strategy.play import Play, decision, targets
from nightcaller.agents.werewolf.strategy.situation import percent
from nightcaller.engine import PASS, Prompt

CERTAINTY = (0.4, 0.7)
"""The least and the most that it asks for, whatever the head count says."""
HUNTED = 0.12
"""How much less will do once it has claimed, and may not see another night."""
NEWS = 0.5
"""How good the table must think a seat that it has killed, for it to come out and say so."""


def _strike_or_wait(play: Play, prompt: Prompt, *, takes_both: bool) -> Decision:
    situation, book = play.situation, play.book
    seats = [seat for seat in targets(prompt.choices) if not situation.spared(seat)]
    target = play.worst_foe(seats)
    if target is None or not book.dawns:
        return decision(PASS, "nothing_to_go_on")
    count = odds.head_count(situation)
    if odds.before_night(count) == 0:
        return play.aim(prompt.kind, target, "last_chance")
    least, most = CERTAINTY
    needed = min(max(odds.certainty_to_risk_life(count, takes_both=takes_both), least), most)
    if book.claim(play.me) == situation.role:
        needed -= HUNTED
    second = play.worst_foe(seat for seat in seats if seat != deeds.left_to_poison(play))
    for foe in (second, target):
        if foe and play.enmity()[foe] >= needed + play.caution():
            return play.strike(prompt.kind, foe)
    return decision(PASS, "too_unsure", target=target, percent=percent(situation.wolfish[target]))


def _outlived(play: Play, verb: str) -> list[Statement]:
    """The strikes that it has survived, and so knows to have been right."""
    dawns = play.book.dawns
    nights = [night for night in play.nights.did(verb) if night in dawns and play.me not in dawns[night]]
    return deeds.untold(play, [Statement(verb, play.nights.did(verb)[night]) for night in nights])


def _has_news(play: Play, verb: str) -> bool:
    looks = play.situation.looks
    return any(report.target and 1 - looks[report.target] > NEWS for report in _outlived(play, verb))


def _invent(play: Play, verb: str) -> None:
    """Only a second death in a night can pass for its own doing."""
    book, looks = play.book, play.situation.looks
    if book.accounts[play.me].reported(verb):
        return
    for night, dead in book.dawns.items():
        others = [seat for seat in dead if seat not in (book.own.victims.get(night), play.me)]
        if night > 1 and len(dead) > 1 and others:
            play.nights.deeds[verb] = {night: max(others, key=looks.__getitem__)}


class Hunting(Play):
    worth = 1.7

    def comes_out(self, asked: bool) -> bool:
        return _has_news(self, "hunt") or super().comes_out(asked)

    def report(self) -> list[Statement]:
        return [*_outlived(self, "hunt"), *super().report()]

    def invent_nights(self) -> None:
        super().invent_nights()
        _invent(self, "hunt")

    def on_hunt(self, prompt: Prompt) -> Decision:
        return _strike_or_wait(self, prompt, takes_both=False)


class Firing(Play):
    worth = 1.5

    def comes_out(self, asked: bool) -> bool:
        return _has_news(self, "fire") or super().comes_out(asked)

    def report(self) -> list[Statement]:
        return [*_outlived(self, "fire"), *super().report()]

    def invent_nights(self) -> None:
        super().invent_nights()
        _invent(self, "fire")

    def on_fire(self, prompt: Prompt) -> Decision:
        return _strike_or_wait(self, prompt, takes_both=True)
