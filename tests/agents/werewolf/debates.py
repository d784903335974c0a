"""A second day at which a person argues, and the AI seats that listen."""

from nightcaller.agents import records
from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.reading import Act, Reading
from nightcaller.agents.werewolf.plays import play_for
from nightcaller.agents.werewolf.strategy.situation import Situation
from tests.agents.werewolf.scenes import Scene, call, check, claim

NAMES = ("Ingrid", "Tobias", "Leona", "Gregor", "Amara", "Otis", "Felix", "Nadia", "Sam")
SAM = 9


class Debate(Scene):
    """1 to 3 are wolves. 4, the seer, cleared 5 and died at night. 1 and 7 voted for him, the rest for 8."""

    def __init__(self, language="en"):
        super().__init__()
        self.log[0].data["options"]["tied_vote"] = "on"
        self.company = Company(language, dict(enumerate(NAMES, 1)), frozenset({SAM}))
        self.dawn()
        self.say(4, claim("seer"), check(5, "good"))
        self.say(2, call(7))
        self.vote({1: 4, 2: 8, 3: 8, 4: 8, 5: 8, 6: 8, 7: 4, 8: None, 9: 8})
        self.remove(8)
        self.night()
        self.dawn(4)

    def remark(self, seat, *acts, grounds=(), statements=(), to=(), sure=True):
        before = len(self.log)
        self.say(seat, *statements)
        reading = Reading(to=to, acts=acts, grounds=tuple(grounds), sure=sure)
        self.log.append(records.understood(self.log[before], reading))
        return self.lines

    def accuse(self, target, *grounds, by=SAM, **how):
        suspicion = [Statement("suspect", target)]
        return self.remark(by, Act("accuse", (target,)), grounds=grounds, statements=suspicion, **how)

    def seating(self, seat, openness=0.5):
        return Seating(seat, self.view(seat), self.company, Persona("P", "plain", openness=openness), 0)

    def play(self, seat, openness=0.5):
        situation = Situation(self.seating(seat, openness), lambda role: play_for(role).worth)
        return play_for(situation.role)(situation)

    def opinion(self, seat, openness=0.5):
        return self.play(seat, openness).opinion()
