"""What a wolf answers in the pack's room, where it has nothing to hide: its true reads, reasons and plans."""

from collections.abc import Callable
from itertools import takewhile

from nightcaller.agents.brain import Seating
from nightcaller.agents.game_ai import Speech
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.answers.cues import has_cue
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import OF_ANY_ROLE, WOLF
from nightcaller.agents.werewolf.answers.pack_advice import advice
from nightcaller.agents.werewolf.answers.pack_verdict import Verdict, next_victim, next_vote, role_name
from nightcaller.agents.werewolf.cast import is_helper, is_outsider
from nightcaller.agents.werewolf.plays import play_for, play_of
from nightcaller.agents.werewolf.strategy import odds, pack, tells
from nightcaller.agents.werewolf.strategy.pack_orders import Kind, is_plan
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.role import all_roles

LIKELY = 0.4
"""How likely a role must be for a wolf to name it."""
TRUSTED, SUSPECTED = 0.2, 0.5
"""How much of a wolf a seat looks to the table."""

_DISPUTES = ("why_vote", "why_suspect", "challenge", "ask_defence", "pushback")
_REMARKS = ("accuse", "vouch", "unsure", "defend_self", "insult", "deal", "threat", "request_night")
_ALIKE = (
    ("ask_attack", "ask_plan", "ask_advice", "ask_suspects", "request_lead"),
    ("ask_plan", "ask_vote"),
    ("ask_role", "ask_seer", "ask_holder"),
    ("why", "why_vote", "why_suspect", "challenge", "ask_defence"),
)


class PackAnswers:
    """The answerer for the pack's room."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._situation: Situation | None = None
        self._verdict: tuple[Asked, Speech | None] | None = None

    def __call__(self, act: Act, asked: Asked) -> Speech | str | None:
        if self._situation is None:
            self._situation = Situation(self._seating, lambda role: play_for(role).worth)
        self._situation.update()
        play = play_of(self._situation)(self._situation)
        if not is_plan(act):
            return None if _is_covered(act, asked) else _Frank(play, asked).answer(act)
        # One verdict covers all of a line's plans, however many of its acts are put.
        if self._verdict is None or self._verdict[0] is not asked:
            self._verdict = asked, Verdict(play, asked).speech()
        return self._verdict[1] or _Frank(play, asked).vague_plan(act)


def _is_covered(act: Act, asked: Asked) -> bool:
    """Whether the answer to another act of the line says it all: each gives its reason unasked."""
    others = [other for other in asked.line.reading.acts if other != act]
    if act.kind in ("why", "why_night"):
        return any(other.kind.startswith("ask_") for other in others)
    if act.kind in _REMARKS:
        return any(is_plan(other) or other.kind.startswith(("ask_", "why")) for other in others)
    earlier = takewhile(lambda other: other != act, asked.line.reading.acts)
    return any(other.kind in group and act.kind in group for other in earlier for group in _ALIKE)


class _Frank:
    def __init__(self, play: Play, asked: Asked) -> None:
        self.play, self.situation, self.book, self.me = play, play.situation, play.book, play.me
        self.asked, self.say = asked, asked.say
        self.prey = [seat for seat in self.book.living if seat not in self.situation.pack]

    def answer(self, act: Act) -> str | None:
        answers: dict[str, Callable[[Act], str | None]] = {
            "ask_attack": self._attack,
            **dict.fromkeys(("ask_plan", "ask_advice", "request_lead", "unsure"), self._plan),
            **dict.fromkeys(("ask_role", "ask_seer", "ask_holder"), self._who_is),
            **dict.fromkeys(("ask_read", "accuse", "vouch", "argue", "suppose", "request_night"), self._read),
            **dict.fromkeys(_DISPUTES, self._why_against),
            **dict.fromkeys(("ask_report", "why_night"), self._night),
            **dict.fromkeys(("deal", "threat", "defend_self", "ask_convince"), self._same_side),
            "why": self._why,
            "why_trust": lambda act: self.say("pack_only_cover"),
            "ask_vote": lambda act: self._vote(),
            "ask_suspects": self._threat,
            "ask_trusted": self._trusted,
            "ask_wolf": lambda act: self._the_pack(),
            "ask_fact": self._fact,
            "ask_rule": self._rule,
            "agree": lambda act: self.say("pack_settled"),
            "disagree": lambda act: self.say("pack_what_instead"),
            **dict.fromkeys(("plan_own", "announce"), lambda act: self.say("pack_go_ahead")),
            "ask_chances": lambda act: advice("count", self.situation, self.asked),
            "retract": lambda act: self.say("pack_claim_off"),
            "insult": self._complaint,
            "greet": lambda act: self.say("pack_greet"),
        }
        return answers[act.kind](act) if act.kind in answers else None

    def vague_plan(self, act: Act) -> str:
        """For a plan that names no seat that could be meant."""
        if act.kind in ("plan_attack", "plan_spare"):
            seat = self._likeliest(act.role) if act.role in self.situation.powers else None
            if act.role and seat:
                return self.asked.sentences(self._guess_holder(act.role), self.say("pack_name_one"))
            return self.say("pack_whom")
        return self.say("pack_whom") if "vote" in act.kind else self._nod()

    def _nod(self) -> str:
        return self.say("pack_not_sure" if has_cue("question", self.asked) else "pack_noted")

    # The attack

    def _attack(self, act: Act) -> str:
        asked, book = self.asked, self.book
        if book.day not in book.dawns and (done := book.own.victims.get(book.day)):
            return asked.sentences(self.say("pack_attacked", t=asked.whom(done)), self._why_prey(done))
        offered = [seat for seat in act.about if seat in self.prey]
        victim = pack.best_prey(self.situation, offered) if len(offered) > 1 else next_victim(self.play)
        if victim is None:
            return self.say("pack_no_victim")
        asks_why = act.kind == "why" or act.topic == "why"
        if asks_why and victim in book.own.named.values() and offered in ([], [victim]):
            return self._why_prey(victim)
        slot = "pack_rather" if offered and victim not in offered else "pack_victim"
        return asked.sentences(self.say(slot, t=asked.whom(victim)), self._why_prey(victim))

    def _why_prey(self, seat: int) -> str:
        """The largest part of `pack.kill_values`, or that the choice was the partner's."""
        situation, name = self.situation, self.asked.name(seat)
        order = situation.plans.victim()
        if self.book.own.named.get(self.asked.asker) == seat or (order and order.target == seat):
            return self.say("pack_why_yours")
        role = self._likely_power(seat)
        if role:
            slot = "pack_why_claimed" if self.book.claim(seat) == role else "pack_why_power"
            return self.say(slot, t=name, role=role_name(role, self.asked))
        if tells.exile_seekers(situation).get(seat, 0) > LIKELY:
            return self.say("pack_why_seeker", t=name)
        if not self.book.dawns:
            return self.say("pack_why_blind")
        if seat == self.book.sheriff:
            return self.say("pack_why_sheriff", t=name)
        return self.say("pack_why_trusted" if situation.looks[seat] < TRUSTED else "pack_why_count", t=name)

    def _night(self, act: Act) -> str | None:
        if act.topic in OF_ANY_ROLE:
            return self.say("pack_own_business")
        if lineup.claims(self.book, self.me, Check) or self.book.claim(self.me) in self.situation.powers:
            return self.say("pack_made_up")
        return self._attack(act)

    def _why(self, act: Act) -> str | None:
        if set(act.about) & set(self.situation.pack) or not self.situation.electing:
            return self._why_against(act)
        return self._attack(act)

    # The day

    def _plan(self, act: Act) -> str:
        if act.topic == "claim":
            return self.asked.sentences(self._who_claims(), self.say("pack_your_say"))
        if advised := advice(act.topic, self.situation, self.asked):
            return advised
        if not self.situation.electing:
            return self.asked.sentences(self._vote(), self._who_claims())
        vote = self._vote() if self.book.dawns or self.situation.plans.vote(self.me) else self._whose_side()
        return self.asked.sentences(self._who_claims(), vote)

    def _whose_side(self) -> str | None:
        """Left to itself it may well vote against the pack's false seer, which a partner should know."""
        faker = pack.faker(self.situation)
        if faker is None or faker == self.me or faker in self.situation.plans.sides(self.me):
            return None
        return self.say("pack_side_open", t=self.asked.whom(faker))

    def _who_claims(self) -> str:
        asked, faker = self.asked, pack.faker(self.situation)
        if faker is None or faker not in self.book.living:
            return self.say("pack_lie_low")
        role = role_name(lineup.roles_with(self.book, Check)[0], asked)
        if lineup.claims(self.book, faker, Check):
            return self.say("pack_story_stands", role=role)
        if faker == self.me:
            return self.say("pack_i_claim", role=role)
        if faker == asked.asker:
            return self.say("pack_you_claim", role=role)
        return self.say("pack_partner_claims", t=asked.name(faker), role=role)

    def _vote(self) -> str:
        if not self.book.dawns and not self.situation.plans.vote(self.me):
            return self.say("pack_vote_too_early")
        target = next_vote(self.play)
        if target is None:
            return self.say("pack_no_vote_planned")
        vote = self.say("pack_my_vote", t=self.asked.whom(target))
        return self.asked.sentences(vote, self._why_vote(target))

    def _why_vote(self, target: int) -> str:
        situation = self.situation
        orders = [order for order in situation.plans.orders if order.kind in (Kind.VOTE, Kind.SELL)]
        if any(order.target == target and self.me in order.doers for order in orders):
            return self.say("pack_why_agreed")
        if self.book.checks(self.me).get(target) == WOLF:
            return self.say("pack_why_story", t=self.asked.whom(target))
        if target in situation.pack:
            return self.say("pack_why_sold" if situation.looks[target] > SUSPECTED else "pack_why_distance")
        if target in self.prey and odds.is_last_chance(odds.head_count(situation)):
            return self.say("pack_why_win")
        return self.say("pack_why_cover")

    def _why_against(self, act: Act) -> str:
        asked = self.asked
        opposed = self._opposed()
        meant = [seat for seat in act.about if seat != self.me]
        target = next(iter(meant), asked.asker if asked.asker in opposed else next(iter(opposed), None))
        if target is None:
            return self.say("pack_only_cover")
        if target not in opposed:
            return self.say("pack_never_did", t=asked.whom(target))
        wants_no_more = any(other.kind == "plan_back" for other in asked.line.reading.acts)
        may_stop = target == asked.asker and target in self.book.living and not wants_no_more
        may_stop = may_stop and not self.book.checks(self.me).get(target)
        return asked.sentences(self._why_vote(target), self.say("pack_can_stop") if may_stop else None)

    def _opposed(self) -> list[int]:
        """Whom it has spoken or voted against, the latest first."""
        said = [said for said in self.book.said(seat=self.me) if said.kind in ("vote", "suspect")]
        seats = [ballot.votes.get(self.me) for ballot in self.book.ballots if ballot.kind == "exile"]
        seats += [seat for seat, result in self.book.checks(self.me).items() if result == WOLF]
        seats += [stance.target for stance in said]
        return [seat for seat in reversed(seats) if seat]

    def _complaint(self, act: Act) -> str | None:
        return self._why_against(act) if self.asked.asker in self._opposed() else self.say("pack_same_side")

    def _same_side(self, act: Act) -> str:
        return self.say("pack_same_side")

    # Who is who

    def _the_pack(self) -> str:
        wolves = [seat for seat in self.situation.pack if seat in self.book.living]
        members = self.say("pack_members", seats=self.asked.whom_all(wolves))
        roles = [role for role in self.book.cast.roles if is_outsider(role) or is_helper(role)]
        if not roles:
            return members
        strangers = self.asked.listed(role_name(role.name, self.asked) for role in roles)
        return self.asked.sentences(members, self.say("pack_strangers", roles=strangers))

    def _fact(self, act: Act) -> str | None:
        if act.topic == "wolves":
            return self._the_pack()
        return self._who_claims() if act.topic == "claims" and not self.book.said("claim") else None

    def _rule(self, act: Act) -> str | None:
        return self._plan(act) if act.topic == "help" else None

    def _who_is(self, act: Act) -> str:
        seers = lineup.roles_with(self.book, Check)
        role = act.role or (next(iter(seers), None) if act.kind == "ask_seer" else None)
        if any(seat in self.prey for seat in act.about):
            return self._read(act) or ""
        if role and (role in self.situation.powers or self._is_unknown_to_pack(role)):
            return self._guess_holder(role)
        if role and not self.book.roles[role]:
            return self.say("pack_not_in_game", role=role_name(role, self.asked))
        own = self.say("pack_my_role", role=role_name(self.situation.role, self.asked))
        dealt = self.book.own.dealt_role
        if self.book.own.turned and dealt:
            own = self.say("pack_i_turned", role=role_name(dealt, self.asked))
        return self.asked.sentences(own, self._who_claims())

    def _is_unknown_to_pack(self, role: str) -> bool:
        return bool(self.book.roles[role]) and not all_roles()[role].in_pack

    def _guess_holder(self, role: str) -> str:
        seat, name = self._likeliest(role), role_name(role, self.asked)
        chance = self.situation.holds(seat, role)
        if chance < LIKELY:
            return self.say(
                "pack_holder_unknown" if self.book.spoken() else "pack_holder_too_early", role=name
            )
        slot = "pack_holder_claimed" if self.book.claim(seat) == role else "pack_holder_guess"
        if seat not in self.book.living:
            slot = "pack_holder_dead"
        return self.say(slot, t=self.asked.name(seat), role=name)

    def _likeliest(self, role: str) -> int:
        seats = [seat for seat in self.book.seats if seat not in self.situation.pack]
        return self.situation.best({seat: self.situation.holds(seat, role) for seat in seats})

    def _likely_power(self, seat: int) -> str | None:
        situation = self.situation
        role = max(situation.powers, key=lambda role: situation.holds(seat, role), default=None)
        return role if role and situation.holds(seat, role) > LIKELY else None

    def _read(self, act: Act) -> str | None:
        asked = self.asked
        if not act.about:
            return self._plan(act) if act.kind == "ask_read" else self._nod()
        seat = act.about[0]
        if seat not in self.book.living:
            return self.say("pack_was_dead", o=asked.name(seat))
        if seat == self.me and act.kind == "accuse":
            return self._complaint(act)
        if seat in self.prey and self.situation.electing and has_cue("instead", asked):
            return self._attack(act)
        if not self.book.spoken():
            return self.say("pack_no_read")
        role = None if seat in self.situation.pack else self._likely_power(seat)
        guess = (
            self.say("pack_holder_guess", t=asked.name(seat), role=role_name(role, asked)) if role else None
        )
        return asked.sentences(guess, self._standing(seat))

    def _standing(self, seat: int) -> str:
        looks, whom = self.situation.looks[seat], self.asked.whom(seat)
        if looks > SUSPECTED:
            return self.say(
                "pack_wolf_in_trouble" if seat in self.situation.pack else "pack_pushable", t=whom
            )
        return self.say("pack_table_trusts" if looks < TRUSTED else "pack_table_unsure", t=whom)

    def _threat(self, act: Act) -> str:
        seat = pack.best_prey(self.situation, self.prey)
        if seat is None or not self.book.spoken():
            return self._attack(act)
        return self.asked.sentences(self.say("pack_threat", t=self.asked.name(seat)), self._why_prey(seat))

    def _trusted(self, act: Act) -> str:
        if not self.book.spoken():
            return self.say("pack_no_read")
        return self._standing(self.situation.best({seat: -self.situation.looks[seat] for seat in self.prey}))
