"""Simple players, for measuring against and as easy opponents."""

from collections import Counter
from collections.abc import Sequence

from nightcaller.agents.brain import Decision, Plan, Reason, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.cast import has_ability
from nightcaller.agents.werewolf.contradictions import contradictions
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import EVERYONE, PASS, Prompt, View, target_of, verb_of
from nightcaller.engine.facts import Out, SideChanged, Started
from nightcaller.games.werewolf.abilities import Check
from nightcaller.games.werewolf.facts import Candidates, Dawn, Dealt, InLove, PackMet, Spared
from nightcaller.games.werewolf.role import WOLVES

NEUTRAL = 0.5
CHECK_WEIGHT = 0.45
CONTRADICTION_WEIGHT = 0.3
POISON_ABOVE = 0.65
LINES_A_DAY = 2
CERTAIN = 100.0
KILLING = ("attack", "poison", "stab", "fire")
"""The verbs that the mercy rule keeps from people on the first night."""


def _merciful(seating: Seating, book: Notebook, prompt: Prompt) -> list[str]:
    """The choices that the mercy rule leaves to an AI seat."""
    if book.day != 1 or book.options["mercy"] != "on":
        return list(prompt.choices)
    return [
        choice
        for choice in prompt.choices
        if verb_of(choice) not in KILLING or target_of(choice) not in seating.company.humans
    ]


def _fellow_wolves(book: Notebook) -> tuple[int, ...]:
    return (*book.own.partners, *book.own.allies)


class RandomBrain:
    """Any legal choice; claims nothing."""

    def __init__(self, seating: Seating) -> None:
        self.seating = seating
        self._book = Notebook(seating.view)

    def decide(self, prompt: Prompt) -> Decision:
        dice = self.seating.dice(f"{prompt.step}:{prompt.info.get('attempt')}")
        choices = _merciful(self.seating, self._book.update(), prompt)
        return Decision(dice.choice(choices), reasons=(Reason("by_lot"),))

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        choice = self.seating.dice(f"power:{len(self.seating.view.events)}").choice((*choices, None))
        return Decision(choice, reasons=(Reason("by_lot"),)) if choice else None

    def bid(self) -> float:
        return 0.0

    def plan(self, occasion: str) -> Plan | None:
        return None


class Scorer:
    """Keeps one score of suspicion for each seat, and acts on the highest."""

    def __init__(self, seating: Seating) -> None:
        self.seating, self.me = seating, seating.seat
        self._book = Notebook(seating.view)

    def recall(self) -> Notebook:
        return self._book.update()

    def decide(self, prompt: Prompt) -> Decision:
        book = self.recall()
        scores = self._scores(book)
        choice = self._choose(book, prompt, scores)
        target = target_of(choice)
        reason = Reason("by_score", {"target": target}) if target else Reason("by_habit")
        beliefs = {seat: min(1.0, max(0.0, score)) for seat, score in scores.items()}
        beliefs |= {seat: float(wolf) for seat, wolf in book.known_sides().items()}
        return Decision(choice, reasons=(reason,), beliefs=beliefs)

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        return None

    def bid(self) -> float:
        book = self.recall()
        if self._owes_report(book):
            return 0.9
        called = book.calls().get(self.me)
        if called is None:
            return 0.4
        # It says so when it changes its mind, or its own side would hold the broken call against it.
        may_speak = len(book.spoken(self.me, book.day)) < LINES_A_DAY
        return 0.2 if may_speak and self._call(book) not in (*called, None) else 0.0

    def plan(self, occasion: str) -> Plan | None:
        book = self.recall()
        if occasion == "team":
            return None
        statements = self._report(book) if self._owes_report(book) else []
        if occasion not in ("campaign", "sheriff_runoff") and (target := self._call(book)):
            statements.append(Statement("vote", target))
        return Plan(occasion, tuple(statements)) if statements else None

    def _call(self, book: Notebook) -> int | None:
        others = [seat for seat in book.living if seat != self.me and seat not in book.voteless]
        return self.vote(book, [seat for seat in others if seat in book.tied] or others) if others else None

    def vote(self, book: Notebook, seats: Sequence[int]) -> int:
        return self._ranked(book, seats, self._scores(book))[0]

    def _scores(self, book: Notebook) -> dict[int, float]:
        """What it knows lies beyond any score that talk can reach. To a wolf, the rival ranks first."""
        scores = dict.fromkeys(book.seats, NEUTRAL)
        seers = lineup.claimants(book, Check)
        for seer in seers:
            for target, result in book.checks(seer).items():
                scores[target] += CHECK_WEIGHT / len(seers) * (1 if result == WOLF else -1)
        for seat, count in Counter(found.seat for found in contradictions(book)).items():
            scores[seat] += CONTRADICTION_WEIGHT * count
        role = lineup.own_role(book)
        if role.side == WOLVES:
            known = dict.fromkeys(seers, True) | dict.fromkeys((self.me, *_fellow_wolves(book)), False)
        else:
            rivals = book.claimants(role.name) if role.special and book.roles[role.name] == 1 else []
            liars = [seer for seer in seers if book.checks(seer).get(self.me) == WOLF]
            known = dict.fromkeys([*rivals, *liars], True) | book.known_sides()
        known |= dict.fromkeys(filter(None, (book.own.lover, book.own.follows, *book.own.couple)), False)
        return scores | {seat: CERTAIN if is_foe else -CERTAIN for seat, is_foe in known.items()}

    def _ranked(self, book: Notebook, seats: Sequence[int], scores: dict[int, float]) -> list[int]:
        """Most suspected first. Ties fall the same way all day, so that it votes as it has called."""
        lots = self.seating.dice(f"ties:{book.day}").sample(book.seats, len(book.seats))
        return sorted((seat for seat in lots if seat in seats), key=lambda seat: -scores[seat])

    def _choose(self, book: Notebook, prompt: Prompt, scores: dict[int, float]) -> str:
        if heal := next((choice for choice in prompt.choices if verb_of(choice) == "heal"), None):
            return heal
        if prompt.kind == "candidacy":
            return "stand" if self._plays_seer(book) else PASS
        aimed = {
            seat: choice
            for choice in _merciful(self.seating, book, prompt)
            if (seat := target_of(choice)) and seat != self.me
        }
        ranked = self._ranked(book, list(aimed), scores)
        if not ranked:
            return prompt.default
        match prompt.kind:
            case "exile":
                return aimed[self.vote(book, ranked)]
            case "sheriff" | "badge":
                return aimed[ranked[-1]]
            case "protect" | "treat" | "shield":
                seers = [
                    seat for seat in ranked if lineup.claims(book, seat, Check) and scores[seat] <= NEUTRAL
                ]
                return aimed[(seers or ranked)[-1]]
            case "check" | "inspect":
                return aimed[next((seat for seat in ranked if seat not in book.own.checks), ranked[0])]
            case "potion" | "hunt" | "fire":
                return aimed[ranked[0]] if scores[ranked[0]] > POISON_ABOVE else PASS
            case "block":
                return aimed[ranked[0]] if ranked[0] not in _fellow_wolves(book) else PASS
            case "dream":
                is_sure = scores[ranked[0]] > POISON_ABOVE
                safe = [seat for seat in ranked if is_sure or seat != prompt.info.get("last")]
                return aimed[safe[0]] if safe else PASS
            case "model" | "follow" | "link" | "link_with" | "swap" | "stab" | "enchant" | "enchant_more":
                return aimed[ranked[-1]]
            case "attack" | "maul" | "charm":
                spared = (*_fellow_wolves(book), book.own.lover, prompt.info.get("other"))
                prey = [seat for seat in ranked if seat not in spared]
                named = [seat for seat in book.own.named.values() if seat in prey]
                rivals = [seat for seat in prey if lineup.claims(book, seat, Check)]
                return aimed[(named or rivals or prey[::-1])[0]] if prey else PASS
        return aimed[ranked[0]]

    def _plays_seer(self, book: Notebook) -> bool:
        role = lineup.own_role(book)
        if not role.is_wolf:
            return has_ability(role.name, Check)
        if not lineup.roles_with(book, Check) or not role.in_pack or book.own.turned:
            return False
        pack = (self.me, *book.own.partners)
        claimed = [seat for seat in lineup.claimants(book, Check) if seat in pack]
        return self.me == (claimed[0] if claimed else min(pack))

    def _owes_report(self, book: Notebook) -> bool:
        return self._plays_seer(book) and not book.said("claim", seat=self.me, day=book.day)

    def _report(self, book: Notebook) -> list[Statement]:
        role, told = lineup.own_role(book), book.checks(self.me)
        if role.is_wolf:
            return [Statement("claim", value=lineup.roles_with(book, Check)[0]), *self._invented_check(book)]
        report = [Statement("claim", value=role.name)]
        report += [
            Statement("check", seat, seen) for seat, seen in book.own.checks.items() if seat not in told
        ]
        cards = book.own.inspected.items()
        report += [Statement("inspect", seat, card) for seat, card in cards if seat not in told]
        if book.day in book.own.blocked:
            report.append(Statement("blocked"))
        return report

    def _invented_check(self, book: Notebook) -> list[Statement]:
        untold = [seat for seat in book.living if seat != self.me and seat not in book.checks(self.me)]
        if not untold:
            return []
        dice = self.seating.dice(f"invent:{book.day}")
        target = dice.choice(untold)
        # It finds wolves as often as a true seer would.
        share_of_wolves = book.wolf_count / (len(book.seats) - 1)
        if target not in book.own.partners and dice.random() < share_of_wolves:
            return [Statement("check", target, WOLF)]
        return [Statement("check", target, GOOD)]


class Forgetful(Scorer):
    """A scorer who remembers only the latest day and the latest night."""

    def recall(self) -> Notebook:
        events = self.seating.view.events
        day = next(
            (event.round for event in reversed(events) if isinstance(event.fact, Dawn | Candidates)), 0
        )
        night = events[-1].round
        kept = []
        for event in events:
            since = day if event.audience == EVERYONE else night
            # Its own card, its pack, and who is still at the table, are in front of it.
            in_sight = isinstance(event.fact, Started | Dealt | InLove | SideChanged | PackMet | Out | Spared)
            if event.round >= since or in_sight:
                kept.append(event)
        return Notebook(View(self.me, kept))


class Follower(Forgetful):
    """Votes for the last vote call that it heard."""

    def vote(self, book: Notebook, seats: Sequence[int]) -> int:
        calls = [said.target for said in book.said("vote", day=book.day) if said.seat != self.me]
        for target in reversed(calls):
            if target and target in seats:
                return target
        return super().vote(book, seats)
