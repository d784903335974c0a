"""How a seat gives clues, votes, guesses and takes part in the talk."""

import random
from functools import cache, cached_property

from nightcaller.agents.brain import Decision, Plan, Reason, Seating
from nightcaller.agents.statements import Statement
from nightcaller.agents.undercover.beliefs import Beliefs, Verdicts, believe
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.agents.undercover.votes import ODD_ONE_OUT, choose, has_told_much
from nightcaller.engine import PASS, WRITE, Prompt, aim, target_of
from nightcaller.games.undercover.spelling import holds_word
from nightcaller.games.undercover.victory import BLANK
from nightcaller_data import local_yaml

KNOWS_OTHER_WORD = 0.3
"""The odds from which a seat in hiding describes the other word."""
SKIMS = 0.3
"""The share of clues that a seat does not think through, for one of middling boldness."""
CASUAL_SKIMS = 0.33
"""Added for a seat that pays no attention."""
# How telling a clue is, from 0 (a word's vaguest) to 1.
WHEN_SURE = 0.85
BEFORE_BLANK = 0.35
GIVES_AWAY = 0.6
"""A blank who heard more than this could guess the word."""
PER_BOLDNESS = 0.4
PER_DOUBT = 0.75
BLENDING = 0.95
SPREAD = 0.15
RASH = 0.3
"""Times boldness, how often a seat calls a vote on no more than a hunch."""
CASUAL_RASH = 0.6
"""Added for a seat that follows the crowd: it expects the same of the others."""
# Bids for the floor.
TO_HUMAN = 0.9
WITH_MISFIT = 0.8
TO_MACHINE = 0.7
STEERING = 0.13
"""Added by a seat in hiding: the first name spoken is the likeliest to go."""
MOST_CALLS = 3


class _Seat:
    def __init__(self, seating: Seating) -> None:
        self._seating, self._seat = seating, seating.seat
        self._lexicon = lexicon(seating.company.language)
        self._talk = local_yaml(seating.company.language, "undercover/talk.yaml")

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
        self._skims = cache(self._roll_for_skimming)
        self._rereads = seating.dice("reread").random() < seating.level.attention
        self._urge = cache(self._first_urge)

    def _roll_for_skimming(self, place: int) -> bool:
        share = SKIMS + CASUAL_SKIMS * (1 - self._seating.level.attention)
        return self._seating.dice(f"skim:{place}").random() < share * (0.5 + self._seating.persona.boldness)

    def beliefs(self) -> Beliefs:
        """Seats differ in what they notice, but an attentive one reads an accused seat's clues again."""
        book, humans = self._book, self._seating.company.humans
        accused = book.accused() if self._rereads else ()
        skimmed = {c for place, c in enumerate(book.clues) if c.seat not in accused and self._skims(place)}
        return believe(book, self._seat, self._lexicon, humans, self._verdicts, skimmed)

    def decide(self, prompt: Prompt) -> Decision:
        beliefs = self.beliefs()
        if prompt.kind == "clue":
            text, reason = self._clue(beliefs, self._seating.dice(f"clue:{prompt.step}"))
            choice = WRITE if text else PASS
        elif prompt.kind == "guess":
            choice, text, reason = WRITE, self._lexicon.words[beliefs.other_word or 0], Reason("guess")
        elif candidates := [t for c in prompt.choices if (t := target_of(c)) and t != self._seat]:
            target, reason = choose(self._seating, self._book, beliefs, candidates)
            choice, text = aim("vote", target), None
        else:
            return Decision(prompt.default)
        doubt = Reason("own_side", {"percent": round(100 * beliefs.hidden[self._seat])})
        return Decision(choice, text, (doubt, reason) if self._book.word else (reason,), beliefs.hidden)

    def _clue(self, beliefs: Beliefs, dice: random.Random) -> tuple[str | None, Reason]:
        doubt, other, word = beliefs.hidden[self._seat], beliefs.other_word, self._own_word()
        blank_listens = BLANK in self._book.roles and BLANK not in self._book.out.values()
        telling = BEFORE_BLANK if blank_listens else WHEN_SURE
        telling += PER_BOLDNESS * (self._seating.persona.boldness - 0.5) - PER_DOUBT * doubt
        reason = Reason("clue_vague" if doubt > ODD_ONE_OUT else "clue_own")
        if other is not None and doubt > ODD_ONE_OUT and beliefs.word_odds[other] > KNOWS_OTHER_WORD:
            word, telling = other, BLENDING
            reason = Reason("clue_borrowed", {"word": self._lexicon.words[other]})
        elif self._book.word is None:
            word, reason = other, Reason("clue_bluff")
        fresh = self._fresh(word)
        if blank_listens and self._book.word:
            fresh = [entry for entry in fresh if entry[0] < GIVES_AWAY]
        if fresh:
            aimed_at = dice.gauss(telling, SPREAD)
            return min(fresh, key=lambda entry: abs(entry[0] - aimed_at))[1], reason
        spare = self._fillers() if word is None or blank_listens or dice.random() < 0.5 else []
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
        machines = [seat for seat in speakers if seat not in self._seating.company.humans]
        if challenger and not spoken and len(machines) <= MOST_CALLS:
            return max(TO_MACHINE, self._urge(book.round))
        return 0.0 if spoken or len(machines) >= MOST_CALLS else self._urge(book.round)

    def _first_urge(self, round: int) -> float:
        """How much the round's clues make the seat want to speak."""
        beliefs = self.beliefs()
        keenness = 0.2 + 0.3 * self._seating.persona.chattiness * self._seating.dice(f"bid:{round}").random()
        if beliefs.hidden[self._seat] > ODD_ONE_OUT:
            return keenness + STEERING
        return WITH_MISFIT if beliefs.misfits.keys() - self._book.out.keys() else keenness

    def plan(self, occasion: str) -> Plan | None:
        book, beliefs = self._book, self.beliefs()
        candidates = [seat for seat in book.tied or book.living if seat != self._seat]
        if not candidates or self._seat in book.out:
            return None
        target, why = choose(self._seating, book, beliefs, candidates)
        if why.code == "vote_cover":
            # It gives the grounds that a civilian would, and never sounds unsure.
            joins = any(seat != self._seat and s.target == target for seat, s in book.accusations().items())
            is_vague = beliefs.fit[target] < 1 and not has_told_much(self._seating, book, target)
            sure, why = True, Reason("vote_along" if joins else "vote_vague" if is_vague else "vote_hunch")
        else:
            rashness = RASH + CASUAL_RASH * self._seating.level.following
            rash = (
                self._seating.dice(f"rash:{book.round}").random() < rashness * self._seating.persona.boldness
            )
            sure = rash or why.code in ("vote_misfit", "vote_along", "vote_framed")
        statement = Statement("vote" if sure or book.tied else "suspect", target)
        clue = beliefs.misfits.get(target)
        grounds = Reason(why.code.removeprefix("vote_"), {"when": clue.round if clue else book.round})
        return Plan(occasion, (statement,), (grounds,), self._challenger())


BRAINS = {"rules": RulesBrain, "random": RandomBrain}
