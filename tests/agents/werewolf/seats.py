"""A game on the real engine with a fixed deal, in which a test speaks for some seats and asks the others."""

from nightcaller.agents import records
from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.brains import BRAINS
from nightcaller.agents.werewolf.strategy.mix import Mix, plain_options, using_mix
from nightcaller.engine import Answer, Close, Setup, apply, powers_of, start, view_of
from nightcaller.games.werewolf import WEREWOLF

STANDARD = "werewolf werewolf werewolf seer witch hunter villager villager villager"


def claim(role):
    return Statement("claim", value=role)


def seer(*checks):
    return claim("seer"), *(Statement("check", *check) for check in checks)


def call(target):
    return Statement("vote", target)


class Seats:
    """Each question goes to a newly built brain, as after a restart.

    It plays the repertoire's plain options, unless `playing` names others.
    """

    def __init__(self, deal=STANDARD, humans=(), brain="rules", seed=0, playing=None, **options):
        self.mix = Mix(fixed=plain_options() | (playing or {}))
        roles = deal.split()
        settled = WEREWOLF.plan("auto", len(roles), options, len(humans)).options
        outcome = start(WEREWOLF, Setup("custom", tuple(sorted(roles)), settled), seed, deal=roles)
        self.state, self.log = outcome.state, outcome.events
        self.company = Company("en", {n: f"P{seed}-{n}" for n in range(1, len(roles) + 1)}, frozenset(humans))
        self.make, self.seed, self.lines = BRAINS[brain], seed, 0

    def brain(self, seat):
        persona = Persona("P", boldness=0.6)
        with using_mix(self.mix):
            return self.make(Seating(seat, view_of(self.log, seat), self.company, persona, self.seed))

    def decide(self, seat):
        return self.brain(seat).decide(self.state.stage.prompts[seat])

    def choice(self, seat):
        return self.decide(seat).choice

    def power(self, seat):
        decision = self.brain(seat).use_power(powers_of(WEREWOLF, self.state, seat))
        return decision and decision.choice

    def act(self, action):
        outcome = apply(WEREWOLF, self.state, action)
        self.state = outcome.state
        self.log += outcome.events

    def answer(self, seat, choice):
        self.act(Answer(self.state.stage.id, seat, choice))

    def until(self, kind):
        """Let every stage run out until one of this kind is open."""
        while self.state.stage.kind != kind:
            self.act(Close(self.state.stage.id))

    def night(self, victim=None, check=None, then="talk"):
        self.until("night")
        for seat, prompt in self.state.stage.prompts.items():
            target = {"attack": victim, "check": check}.get(prompt.kind)
            if target:
                self.answer(seat, f"{prompt.kind}:{target}")
        self.act(Close(self.state.stage.id))
        self.until(then)

    def vote(self, votes, kind="exile"):
        self.until(kind)
        for voter, target in votes.items():
            self.answer(voter, f"vote:{target}")
        self.act(Close(self.state.stage.id))

    def say(self, seat, *statements):
        self.lines += 1
        self.log += records.table_talk(self.lines, self.state.round, seat, "...", statements, "patterns")

    def whisper(self, seat, *statements):
        team = WEREWOLF.team(self.state, seat)
        self.log.append(records.private_talk(self.state.round, seat, "...", records.TEAM, team, statements))

    def speak(self, seat, occasion="talk"):
        """Let a seat say its plan, and return the statements."""
        plan = self.brain(seat).plan(occasion)
        if plan:
            (self.whisper if occasion == "team" else self.say)(seat, *plan.statements)
        return plan.statements if plan else ()
