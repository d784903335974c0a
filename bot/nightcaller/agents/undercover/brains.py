"""How a seat gives clues, votes, guesses and takes part in the talk."""

import math
import random
from collections import Counter
from functools import cached_property

from nightcaller.agents.brain import Decision, Plan, Reason, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.undercover.beliefs import Beliefs, Verdicts, believe
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.engine import PASS, WRITE, Prompt, aim, target_of
from nightcaller.games.undercover.spelling import holds_word
from nightcaller.games.undercover.victory import BLANK, CIVILIANS
from nightcaller_data import read_yaml

ODD_ONE_OUT = 0.5
"""The doubt from which a seat plays as the undercover."""
BORROWS_FROM = 0.99
"""The doubt from which it describes the other word, if it has worked that out."""
KNOWS_OTHER_WORD = 0.5
# How telling a clue is, from 0 (a word's vaguest) to 1.
OPENING = 0.85
BEFORE_BLANK = 0.35
LATER = 0.15
"""Once the table has shown its word, more plain clues would mostly help the undercover."""
PER_BOLDNESS = 0.2
PER_DOUBT = 0.3
BLENDING = 0.9
SPREAD = 0.15
# What counts in a vote, beside the logarithm of suspicion.
PER_CALL = 1.5
WHIM = 0.5
SURE = 1.6
"""How many times likelier than the average seat a suspect must be before a vote is called."""
MOST_CALLS = 3


class _Seat:
    def __init__(self, seating: Seating) -> None:
        self._seating, self._seat = seating, seating.seat
        self._lexicon = lexicon(seating.company.language)
        self._talk = read_yaml(f"words/talk-{seating.company.language}.yaml")

    @cached_property
    def _notebook(self) -> Notebook:
        return Notebook(self._seating.view)

    @property
    def _book(self) -> Notebook:
        return self._notebook.catch_up()

    def use_power(self, choices: tuple[str, ...]) -> Decision | None:
        return None

    def _fresh(self, word: int | None) -> list[tuple[float, str]]:
        """A word's clues that may still be given, each with how telling it is."""
        clues, book = () if word is None else self._lexicon.clues[word], self._book
        return [(place / (len(clues) - 1), clue) for place, clue in enumerate(clues) if book.allows(clue)]

    def _own_word(self) -> int | None:
        return self._lexicon.number(self._book.word) if self._book.word else None

    def _fillers(self) -> list[str]:
        return [clue for clue in self._talk["fillers"] if self._book.allows(clue)]


class RandomBrain(_Seat):
    """The baseline: any clue of its word, any vote, and not a word besides."""

    def decide(self, prompt: Prompt) -> Decision:
        dice = self._seating.dice(f"decide:{prompt.step}")
        if WRITE not in prompt.choices:
            return Decision(dice.choice(prompt.choices))
        if prompt.kind == "guess":
            return Decision(WRITE, dice.choice(self._lexicon.words))
        clues = [clue for _, clue in self._fresh(self._own_word())] or self._fillers()
        return Decision(WRITE, dice.choice(clues)) if clues else Decision(PASS)

    def bid(self) -> float:
        return 0.0

    def plan(self, occasion: str) -> Plan | None:
        return None


class RulesBrain(_Seat):
    def __init__(self, seating: Seating, verdicts: Verdicts | None = None) -> None:
        super().__init__(seating)
        self._verdicts: Verdicts = {} if verdicts is None else verdicts

    def _beliefs(self) -> Beliefs:
        return believe(self._book, self._seat, self._lexicon, self._seating.company.humans, self._verdicts)

    def decide(self, prompt: Prompt) -> Decision:
        beliefs = self._beliefs()
        if prompt.kind == "clue":
            text, reason = self._clue(beliefs, self._seating.dice(f"clue:{prompt.step}"))
            choice = WRITE if text else PASS
        elif prompt.kind == "guess":
            choice, text, reason = WRITE, self._lexicon.words[beliefs.other_word or 0], Reason("guess")
        elif candidates := [t for c in prompt.choices if (t := target_of(c)) and t != self._seat]:
            target, reason = self._suspect(beliefs, candidates)
            choice, text = aim("vote", target), None
        else:
            return Decision(prompt.default)
        doubt = Reason("own_side", {"percent": round(100 * beliefs.hidden[self._seat])})
        return Decision(choice, text, (doubt, reason) if self._book.word else (reason,), beliefs.hidden)

    def _clue(self, beliefs: Beliefs, dice: random.Random) -> tuple[str | None, Reason]:
        doubt, other, word = beliefs.hidden[self._seat], beliefs.other_word, self._own_word()
        blank_listens = BLANK in self._book.roles and BLANK not in self._book.out.values()
        telling = LATER if self._book.round > 1 else BEFORE_BLANK if blank_listens else OPENING
        telling += PER_BOLDNESS * (self._seating.persona.boldness - 0.5) - PER_DOUBT * doubt
        reason = Reason("clue_vague" if doubt > ODD_ONE_OUT else "clue_own")
        if other is not None and doubt > BORROWS_FROM and beliefs.word_odds[other] > KNOWS_OTHER_WORD:
            word, telling = other, BLENDING
            reason = Reason("clue_borrowed", {"word": self._lexicon.words[other]})
        elif self._book.word is None:
            word, reason = other, Reason("clue_bluff")
        if fresh := self._fresh(word):
            aimed_at = dice.gauss(telling, SPREAD)
            return min(fresh, key=lambda entry: abs(entry[0] - aimed_at))[1], reason
        spare = self._fillers() if word is None or dice.random() < 0.5 else []
        spare = spare or self._comparisons(word, beliefs) or self._fillers()
        return dice.choice(spare) if spare else None, Reason("clue_spare")

    def _comparisons(self, word: int | None, beliefs: Beliefs) -> list[str]:
        """Clues that name something of the same kind, for when a word's own are used up."""
        if word is None:
            return []
        known = self._lexicon
        kin = [
            name
            for number, name in enumerate(known.words)
            if known.topics[number] == known.topics[word]
            and number not in (word, beliefs.other_word)
            and not any(holds_word(clue.text, name) for clue in self._book.clues)
        ]
        clues = (form.format(word=name) for name in kin for form in self._talk["comparisons"])
        return [clue for clue in clues if self._book.allows(clue)]

    def _suspect(self, beliefs: Beliefs, candidates: list[int]) -> tuple[int, Reason]:
        """The whim is fixed for a round, so a seat votes as it spoke unless it has heard something since."""
        book = self._book
        accusations = book.accusations()
        calls = Counter(accusations.values())
        hiding = beliefs.hidden[self._seat] > ODD_ONE_OUT

        def score(seat: int) -> float:
            whim = self._seating.dice(f"whim:{book.round}:{seat}").gauss(0, WHIM)
            if hiding:
                # Whoever is easiest to send out, unless that may be a partner.
                return 2 * calls[seat] - beliefs.fit[seat] / 4 - 4 * beliefs.hidden[seat] + whim
            return math.log(beliefs.hidden[seat] + 1e-6) + PER_CALL * calls[seat] + whim

        target = max(candidates, key=score)
        callers = [seat for seat, accused in accusations.items() if accused == target and seat != self._seat]
        details = {"target": target, "percent": round(100 * beliefs.hidden[target])}
        if hiding:
            return target, Reason("vote_cover", details)
        if target in beliefs.misfits:
            return target, Reason("vote_misfit", details | {"when": beliefs.misfits[target].round})
        if callers:
            return target, Reason("vote_along", details | {"seats": callers})
        if self._voted_out_civilian(target):
            return target, Reason("vote_record", details)
        vaguest = beliefs.fit[target] < max(beliefs.fit[seat] for seat in candidates) - 1
        return target, Reason("vote_vague" if vaguest else "vote_hunch", details)

    def _voted_out_civilian(self, seat: int) -> bool:
        """It is held against a seat only by those who voted otherwise."""
        book = self._book
        last = book.ballots[-1] if book.ballots else {}
        return book.out.get(last.get(seat, 0)) == CIVILIANS and last.get(self._seat) != last[seat]

    def _challenger(self) -> int | None:
        """Who has accused or questioned this seat since it last spoke in this round."""
        challenger = None
        for stance in self._book.stances:
            if stance.seat == self._seat or stance.round != self._book.round:
                challenger = None
            elif stance.said.target == self._seat and stance.said.kind != "trust":
                challenger = stance.seat
        return challenger

    def bid(self) -> float:
        book, chattiness = self._book, self._seating.persona.chattiness
        speakers = [line.data["seat"] for line in book.lines if line.round == book.round]
        spoken, challenger = speakers.count(self._seat), self._challenger()
        if challenger in self._seating.company.humans and spoken < 2:
            return 0.9
        machines = [seat for seat in speakers if seat not in self._seating.company.humans]
        if spoken or len(machines) >= MOST_CALLS:
            return 0.0
        keenness = chattiness * self._seating.dice(f"bid:{book.round}").random()
        return 0.2 + 0.5 * keenness + 0.1 * bool(challenger)

    def plan(self, occasion: str) -> Plan | None:
        book, beliefs = self._book, self._beliefs()
        candidates = [seat for seat in book.tied or book.living if seat != self._seat]
        if not candidates or self._seat in book.out:
            return None
        target, why = self._suspect(beliefs, candidates)
        average = sum(beliefs.hidden[seat] for seat in candidates) / len(candidates)
        sure = beliefs.hidden[target] > SURE * average
        if why.code == "vote_cover":
            # It gives the grounds that a civilian would.
            sure = any(seat != self._seat and t == target for seat, t in book.accusations().items())
            why = Reason("vote_along" if sure else "vote_vague" if beliefs.fit[target] < 1 else "vote_hunch")
        statement = Statement("vote" if sure or book.tied else "suspect", target)
        clue = beliefs.misfits.get(target)
        grounds = Reason(why.code.removeprefix("vote_"), {"when": clue.round if clue else book.round})
        return Plan(occasion, (statement,), (grounds,), self._challenger())


BRAINS = {"rules": RulesBrain, "random": RandomBrain}
