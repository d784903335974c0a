"""Measures Undercover's `rules` seats at a table of six, in both languages.

    python -m benchmarks.undercover [reading] [strangers] [games] [--clues test] [--games 400] [--seed 0]
    python -m benchmarks.undercover samples --out DIR

reading    Civilians' first votes on other people's clues, through the code of `nightcaller review`.
strangers  Who is out in round 1, when one seat gives nonsense or a person's honest clues.
games      Who wins between AI seats, and how soon, without a blank and with one.
samples    Writes AI seats' clues from real games, for a judge who has not seen the lexicon.

The clues are those of data/clues/. The weights were set on `tuning`, and never on `test`.
The exit status is 1 if a figure is outside its bounds.
"""

import argparse
import json
import random
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import fmean, stdev
from unittest.mock import patch

from benchmarks.clue_sets import clue_set, nonsense
from nightcaller.agents.undercover.brains import RulesBrain
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.agents.undercover.vocabulary import vocabulary
from nightcaller.engine import WRITE, target_of
from nightcaller.games.undercover.english import number_forms
from nightcaller.games.undercover.spelling import essence
from nightcaller.kits import kit_for
from nightcaller.reports.review import Line, undercover
from nightcaller.reports.simulation import Match, simulate
from nightcaller_data import LANGUAGES, load_yaml

SEATS = 6
STRANGER = 1
STYLES = {"sentences": (2, 0.58), "short": (1, 0.55)}
"""The undercovers at the table, and the least share of votes that should hit."""
DEALS_A_WORD = 2
SAMPLES = 100
PARTS = ("reading", "strangers", "games")

script = {}
"""What a stranger may say, by word. Under None, for any word."""


def record(language, ours, theirs, style, dice):
    """A first round. With a clue too few to go round, a civilian is silent, and only its own vote counts."""
    undercovers = STYLES[style][0]
    seats = dice.sample(range(1, SEATS + 1), SEATS)
    roles = {seat: "undercover" if seat in seats[:undercovers] else "civilian" for seat in sorted(seats)}
    texts = dice.sample(getattr(theirs, style), undercovers)
    texts += dice.sample(getattr(ours, style), len(getattr(ours, style)))
    events = [{"type": "clue", "seat": seat, "text": text} for seat, text in zip(seats, texts, strict=False)]
    voters = seats[len(events) :] or seats[undercovers:]
    dice.shuffle(events)
    words = {"civilian": ours.word, "undercover": theirs.word}
    game = {"game": "undercover", "language": language, "words": words, "roles": roles}
    return game | {"events": [*events, {"type": "vote", "ballots": {}}]}, voters


def first_votes(language, ours, theirs, style, dice):
    """The share that hit an undercover."""
    hits = []
    for _ in range(DEALS_A_WORD):
        game, voters = record(language, ours, theirs, style, dice)
        decisions = undercover.review_line(Line(1, json.dumps(game))).polls[0].decisions
        hits += [game["roles"][target_of(decisions[seat].choice)] == "undercover" for seat in voters]
    return fmean(hits)


def reading(language, asked):
    met, dice, known = True, random.Random(asked.seed), vocabulary(language)
    for style, (undercovers, least) in STYLES.items():
        by_pair, by_knowledge = [], defaultdict(list)
        for pair in clue_set(asked.clues, language):
            if min(len(getattr(side, style)) for side in pair) < SEATS - undercovers - 1:
                continue
            shares = [first_votes(language, *sides, style, dice) for sides in (pair, pair[::-1])]
            by_pair.append(fmean(shares))
            for side, share in zip(pair, shares, strict=True):
                by_knowledge["unknown" if known.number(side.word) is None else "known"].append(share)
        if by_pair:
            parts = [f"{fmean(shares):.1%} for {len(shares)} {kind}" for kind, shares in by_knowledge.items()]
            margin = 1.96 * stdev(by_pair) / len(by_pair) ** 0.5
            print(
                f"{language}, {style}, {len(by_pair)} pairs: first votes hit {fmean(by_pair):.1%} "
                f"± {margin:.1%} against {undercovers / (SEATS - 1):.0%} "
                f"({', '.join(parts)} words)"
            )
            met &= fmean(by_pair) >= least
    return met


class Stranger(RulesBrain):
    """Votes and talks as a `rules` seat does, but gives the clues of the script."""

    def decide(self, prompt):
        decision = super().decide(prompt)
        if prompt.kind != "clue":
            return decision
        book = Notebook(self._seating.view)
        clues = [clue for clue in script.get(book.word) or script[None] if book.allows(clue)]
        if not clues:
            return replace(decision, choice=prompt.default, text=None)
        return replace(decision, choice=WRITE, text=self._seating.dice("script").choice(clues))


def first_rounds(language, deck, asked):
    """For each game, the stranger's side, and the seat and side of whoever is out in round 1."""
    brains = {STRANGER: f"{__name__}:Stranger"}
    match = Match(
        players=SEATS, language=language, deck=deck, seat_brains=brains, options={"max_rounds": "1"}
    )
    for game in simulate(kit_for("undercover"), match, asked.games, asked.seed):
        out = next((event.data for event in game.log if event.kind == "out"), {})
        yield game.first("deal")["sides"][STRANGER - 1], out.get("seat"), out.get("side")


def strangers(language, asked):
    script.clear()
    script[None] = nonsense(asked.clues, language)
    wild = fmean(seat == STRANGER for _, seat, _ in first_rounds(language, (), asked))

    pairs = [pair for pair in clue_set(asked.clues, language) if all(side.short for side in pair)]
    script.update({side.word: side.short for pair in pairs for side in pair})
    rounds = list(first_rounds(language, [(one.word, other.word) for one, other in pairs], asked))
    honest = [(seat, side) for own, seat, side in rounds if own == "civilians"]
    person = fmean(seat == STRANGER for seat, _ in honest)
    machine = fmean(side == "civilians" and seat != STRANGER for seat, side in honest) / (SEATS - 2)
    caught = [seat == STRANGER for own, seat, _ in rounds if own != "civilians"]
    print(
        f"{language}, out in round 1: nonsense {wild:.1%}; a person as a civilian {person:.1%} "
        f"against an AI's {machine:.1%} ({person / machine:.2f}x); "
        f"as the undercover {fmean(caught):.1%} of {len(caught)}"
    )
    return wild >= 0.7 and person <= 1.25 * machine


def played(language, count, seed, **options):
    return simulate(
        kit_for("undercover"), Match(players=SEATS, language=language, options=options), count, seed
    )


def games(language, asked):
    met = True
    for blank in ("off", "on"):
        wins, lengths = Counter(), Counter()
        for game in played(language, asked.games, asked.seed, blank=blank):
            wins[game.first("ended")["winner"]] += 1 / asked.games
            lengths[game.log[-1].round] += 1 / asked.games
        won = ", ".join(f"{side} {share:.1%}" for side, share in sorted(wins.items()))
        print(
            f"{language}, blank {blank}: {won}; "
            f"ended in round {', '.join(f'{round} {share:.0%}' for round, share in sorted(lengths.items()))}"
        )
        met &= wins["blank"] < 0.25 if blank == "on" else 0.45 <= wins["civilians"] <= 0.65
        met &= lengths[1] <= 0.5
    return met


def clues_in(game):
    words = {event.data["seat"]: event.data["word"] for event in game.log if event.kind == "dealt"}
    return [
        (event.round, words[event.data["seat"]], event.text) for event in game.log if event.kind == "clue"
    ]


def samples(language, asked):
    """Any clues of a hundred games, and a first-round clue from each of a hundred others."""
    dice = random.Random(asked.seed)
    transcripts = [clues_in(game) for game in played(language, 2 * SAMPLES, asked.seed)]
    anytime = dice.sample([clue for clues in transcripts[:SAMPLES] for clue in clues], SAMPLES)
    firsts = [dice.choice([clue for clue in clues if clue[0] == 1]) for clues in transcripts[SAMPLES:]]
    files = {
        f"clues-{language}.tsv": [f"{word}\t{clue}" for _, word, clue in anytime],
        f"first-{language}.tsv": [clue for _, _, clue in firsts],
        f"first-{language}.key": [word for _, word, _ in firsts],
    }
    asked.out.mkdir(parents=True, exist_ok=True)
    for name, rows in files.items():
        numbered = "".join(f"{number}\t{row}\n" for number, row in enumerate(rows, 1))
        (asked.out / name).write_text(numbered, encoding="utf-8")
    return True


def hide_words(asked):
    """Keeps the clue set's words out of the lexicon, which must not have been loaded yet."""
    sides = [side for language in asked.language for pair in clue_set(asked.clues, language) for side in pair]
    hidden = {form for side in sides for form in number_forms(essence(side.word))}

    def without_them(name):
        entries = load_yaml(name)
        if "/words/" not in name:
            return entries
        return {word: entry for word, entry in entries.items() if essence(word) not in hidden}

    patch(f"{vocabulary.__module__}.load_yaml", without_them).start()


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=PARTS)
    parser.add_argument("--clues", choices=["test", "tuning"], default="test")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--language", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--out", type=Path, default=Path("samples"))
    parser.add_argument("--unknown", action="store_true", help="as if the lexicon lacked the clues' words")
    asked = parser.parse_args()
    if asked.unknown:
        hide_words(asked)
    parts = {part.__name__: part for part in (reading, strangers, games, samples)}
    if unknown := set(asked.parts) - parts.keys():
        parser.error(f"choose from {', '.join(parts)}, not {', '.join(unknown)}")
    met = [parts[part](language, asked) for part, language in product(asked.parts, asked.language)]
    sys.exit(0 if all(met) else "A figure is outside its bounds.")


if __name__ == "__main__":
    main()
