"""How a seat gives clues, votes, guesses and takes part in the talk."""

from functools import cache, cached_property

import numpy as np

from nightcaller.agents.brain import Decision, Plan, Reason, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.undercover.arguments import plea_fits
from nightcaller.agents.undercover.beliefs import Beliefs, Verdicts, believe
from nightcaller.agents.undercover.clues import ODD_ONE_OUT, Clues
from nightcaller.agents.undercover.impression import Impression, impression_of
from nightcaller.agents.undercover.knowledge import gaps_of
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Clue, Notebook
from nightcaller.agents.undercover.votes import choose, ground_against
from nightcaller.engine import PASS, WRITE, Prompt, aim, target_of
from nightcaller_data import local_yaml

RASH = 0.3
"""Times boldness, how often a seat calls a vote on no more than a hunch."""
CASUAL_RASH = 0.6
"""Added for a seat that follows the crowd: it expects the same of the others."""
AS_GOOD = 0.25
"""A word with this share of the best one's odds fits as well: the rest is what its entry happens to list."""
# Bids for the floor.
TO_HUMAN = 0.9
CHANGED_MIND = 0.85
WITH_MISFIT = 0.8
TO_MACHINE = 0.7
STEERING = 0.1
"""Added by a seat in hiding: the first name spoken is the likeliest to go."""
WITH_DOUBT = 0.1
MOST_CALLS = 3

_FIRM_GROUNDS = ("vote_misfit", "vote_nonsense", "vote_argued", "vote_along", "vote_framed")


class _Seat:
    def __init__(self, seating: Seating) -> None:
        self._seating, self._seat = seating, seating.seat
        self._lexicon = lexicon(seating.company.language)

    @cached_property
    def _notebook(self) -> Notebook:
        return Notebook(self._seating.view)

    @property
    def _book(self) -> Notebook:
        return self._notebook.catch_up()

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        return None


class RandomBrain(_Seat):
    """The baseline: any clue of its word, any vote, and not a word besides."""

    def decide(self, prompt: Prompt) -> Decision:
        dice, book = self._seating.dice(f"decide:{prompt.step}"), self._book
        if WRITE not in prompt.choices:
            return Decision(dice.choice(prompt.choices))
        if prompt.kind == "guess":
            return Decision(WRITE, dice.choice(self._lexicon.words))
        number = self._lexicon.number(book.word) if book.word else None
        own = () if number is None else self._lexicon.clues_of(number)
        fillers = local_yaml(self._lexicon.language, "undercover/talk.yaml")["fillers"]
        clues = list(filter(book.allows, own)) or list(filter(book.allows, fillers))
        return Decision(WRITE, dice.choice(clues)) if clues else Decision(PASS)

    def bid(self) -> float:
        return 0.0

    def plan(self, occasion: str) -> Plan | None:
        return None


class RulesBrain(_Seat):
    def __init__(self, seating: Seating, verdicts: Verdicts | None = None) -> None:
        super().__init__(seating)
        self._verdicts: Verdicts = {} if verdicts is None else verdicts
        self._urge = cache(self._first_urge)
        self._believed: tuple[object, Beliefs] | None = None
        self._pleas: dict[Clue, bool | None] = {}

    @cached_property
    def _impression(self) -> Impression | None:
        word = self._book.word
        return None if word is None else impression_of(word, self._lexicon)

    @cached_property
    def _gaps(self) -> frozenset[int]:
        return gaps_of(self._seating, self._impression, self._lexicon)

    def beliefs(self) -> Beliefs:
        moment = (len(self._seating.view.events), len(self._verdicts), self._seating.company.humans)
        if self._believed is None or self._believed[0] != moment:
            book = self._book
            explained = {(plea.round, plea.seat) for plea in book.pleas if self.takes(plea)}
            excused = {clue for clue in book.clues if (clue.round, clue.seat) in explained}
            self._believed = moment, self._believe(book, excused)
        return self._believed[1]

    def _believe(self, book: Notebook, excused: set[Clue]) -> Beliefs:
        humans, lexicon = self._seating.company.humans, self._lexicon
        return believe(
            book, self._seat, lexicon, humans, self._verdicts, excused, self._impression, self._gaps
        )

    def takes(self, plea: Clue) -> bool | None:
        """Whether a seat's added detail fits what this one took for the civilians' word when it heard it."""
        if plea not in self._pleas:
            book = self._notebook.as_at(plea)
            beliefs, against = self._believe(book, set()), self._impression
            if against is None or beliefs.hidden[self._seat] > ODD_ONE_OUT:
                against = impression_of(self._lexicon.words[beliefs.other_word or 0], self._lexicon)
            openness = self._seating.persona.openness * self._seating.level.sway
            self._pleas[plea] = plea_fits(plea, book, against, self._lexicon, openness)
        return self._pleas[plea]

    def clues(self) -> Clues:
        return Clues(self._seating, self._book, self._lexicon, self._impression, self._gaps)

    def choose(self, candidates: list[int]) -> tuple[int, Reason]:
        book = self._book
        excused = {plea.seat for plea in book.pleas if plea.round == book.round and self.takes(plea)}
        return choose(self._seating, book, self.beliefs(), candidates, excused)

    def decide(self, prompt: Prompt) -> Decision:
        beliefs = self.beliefs()
        if prompt.kind == "clue":
            text, reason = self.clues().choose(beliefs, self._seating.dice(f"clue:{prompt.step}"))
            choice = WRITE if text else PASS
        elif prompt.kind == "guess":
            choice, text, reason = WRITE, self._guess(beliefs), Reason("guess")
        elif candidates := [t for c in prompt.choices if (t := target_of(c)) and t != self._seat]:
            target, reason = self.choose(candidates)
            choice, text = aim("vote", target), None
        else:
            return Decision(prompt.default)
        doubt = Reason("own_side", {"percent": round(100 * beliefs.hidden[self._seat])})
        return Decision(choice, text, (doubt, reason) if self._book.word else (reason,), beliefs.hidden)

    def _guess(self, beliefs: Beliefs) -> str:
        fitting = np.flatnonzero(beliefs.word_odds >= AS_GOOD * beliefs.word_odds.max())
        return self._lexicon.words[self._seating.dice("guess").choice(fitting.tolist())]

    def _challenger(self) -> int | None:
        """Who has accused or questioned this seat since it last spoke in this round."""
        book, challenger = self._book, None
        own = [count for count, line in enumerate(book.lines, 1) if line.data["seat"] == self._seat]
        for stance in book.stances:
            is_news = stance.round == book.round and stance.lines > max(own, default=-1)
            if is_news and stance.said.target == self._seat and stance.said.kind != "trust":
                challenger = stance.seat
        return challenger

    def bid(self) -> float:
        book = self._book
        speakers = [line.data["seat"] for line in book.lines if line.round == book.round]
        spoken, challenger = speakers.count(self._seat), self._challenger()
        if challenger in self._seating.company.humans and spoken < 2:
            return TO_HUMAN
        if self._was_talked_round():
            return CHANGED_MIND
        machines = [seat for seat in speakers if seat not in self._seating.company.humans]
        if challenger and not spoken and len(machines) <= MOST_CALLS:
            return max(TO_MACHINE, self._urge(book.round))
        return 0.0 if spoken or len(machines) >= MOST_CALLS else self._urge(book.round)

    def _was_talked_round(self) -> bool:
        """Whether a person's case or plea has given it a new name to put forward."""
        book = self._book
        if book.round not in [charge.round for charge in book.charges] + [plea.round for plea in book.pleas]:
            return False
        plan, accusations = self.plan("talk"), book.accusations()
        if plan is None:
            return False
        target = plan.statements[0].target
        if self._seat in accusations:
            return accusations[self._seat].target != target
        # One seat is enough to tell a person that their case has been taken up.
        backers = {seat for seat, said in accusations.items() if said.target == target}
        return plan.reasons[0].code == "argued" and backers <= self._seating.company.humans

    def _first_urge(self, round: int) -> float:
        """How much the round's clues make the seat want to speak."""
        beliefs = self.beliefs()
        keenness = 0.2 + 0.3 * self._seating.persona.chattiness * self._seating.dice(f"bid:{round}").random()
        if self._book.word and beliefs.hidden[self._seat] > ODD_ONE_OUT:
            return keenness + STEERING
        if beliefs.misfits.keys() - self._book.out.keys():
            return WITH_MISFIT
        has_a_doubt = any(clue.round == round and read == "doubtful" for clue, read in beliefs.reads.items())
        return keenness + WITH_DOUBT if has_a_doubt else keenness

    def plan(self, occasion: str) -> Plan | None:
        book, beliefs = self._book, self.beliefs()
        candidates = [seat for seat in book.tied or book.living if seat != self._seat]
        if not candidates or self._seat in book.out:
            return None
        target, why = self.choose(candidates)
        if why.code == "vote_cover":
            # It gives the grounds that a civilian would, and never sounds unsure.
            sure, why = True, ground_against(target, self._seating, book, beliefs)
        else:
            rashness = (RASH + CASUAL_RASH * self._seating.level.following) * self._seating.persona.boldness
            sure = why.code in _FIRM_GROUNDS or self._seating.dice(f"rash:{book.round}").random() < rashness
        statement = Statement("vote" if sure or book.tied else "suspect", target)
        details = {"when": book.round} | {
            key: why.details[key] for key in {"when", "seats"} & why.details.keys()
        }
        grounds = Reason(why.code.removeprefix("vote_"), details)
        return Plan(occasion, (statement,), (grounds,), self._challenger())


BRAINS = {"rules": RulesBrain, "random": RandomBrain}
