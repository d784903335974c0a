"""How much of a tenth game's talk a player has met before, and whether personas can be told apart.

Run from the project's folder: python -m benchmarks.freshness [RUNS] [SEED]
A run is ten `standard-9` games, each with its own draw of personas. Only lines at the table count. Names,
seats and numbers are masked, and case is ignored. The exit status is 1 if a language misses TARGET.

seen       The share of the tenth game's sentences that came up in the nine before. Games do not remember each
           other, so each of the ten takes its turn as the tenth.
clauses    The same for what stands between commas, which a new order of old clauses does not improve.
length     Words a line; in Chinese, characters. A seat counts as one.
empty      Sentences with no seat, no pronoun for one, and no word of the game.
persona    How often naive Bayes names a seat's persona from its masked lines of one game, having seen the
           other games. It is told the words and the pairs of words; in Chinese, of characters.
in tone    The same among the personas of one tone, who share their stock wordings.

It uses only what release 0.1.0 had, so it can be run on that too.
"""

import math
import re
import sys
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import mean, stdev

from nightcaller.agents.personas import personas
from nightcaller.kits import kit_for
from nightcaller.reports.simulation import Match, simulate

TARGET = 0.6
GAMES = 10
FOLDS = 5
SEAT = "§"
NUMBER = r"\d+|\b(?:two|three|four|five|six|seven|eight|nine)\b|[一两二三四五六七八九](?=[票个张人天晚])"
TOKEN = re.compile(r"[a-z']+|\S")
OF_THE_GAME = re.compile(
    rf"{SEAT}|\b(?:they|them|their|vot|ballot|check|claim|card|role|result|night|die|dea[dt]|wol[fv]|werewol"
    r"|seer|witch|hunter|villager|vt\b|heal|save|poison)|[他票验跳牌狼民夜死救毒]|身份|预言家|女巫|猎人|查杀|金水"
)


def table_talk(game):
    """Each line as its speaker's name and its masked text."""
    names = "|".join(map(re.escape, sorted(game.names.values(), key=len, reverse=True)))
    for event in game.log:
        if event.kind == "said" and event.data["room"] == "table":
            text = re.sub(rf"{names}|\d+号", SEAT, event.text).lower()
            yield game.names[event.data["seat"]], re.sub(NUMBER, "#", text)


def pieces(talk, marks):
    # An ellipsis is a hesitation within a sentence.
    parts = (part for _, text in talk for part in re.split(marks, text.replace("...", "…")))
    return [part.strip(" …") for part in parts if part.strip(" …")]


def sentences(talk):
    return pieces(talk, "[.!?。！？]")


def clauses(talk):
    return pieces(talk, "[.!?。！？,:;，：；…]")


def seen_before(run, split):
    said = [split(talk) for talk in run]
    in_games = Counter(piece for game in said for piece in set(game))
    return sum(in_games[piece] > 1 for game in said for piece in game) / sum(map(len, said))


def length(text):
    return sum(token[0].isalpha() or token in (SEAT, "#") for token in TOKEN.findall(text))


def features_by_speaker(talk):
    features = defaultdict(set)
    for name, text in talk:
        tokens = ["^", *TOKEN.findall(text)]
        features[name].update(tokens, pairwise(tokens))
    return features.items()


def recognised(games, tones):
    """The shares of seats whose persona is named: among all, and among those of their tone."""
    among_all, in_tone = [], []
    for fold in range(FOLDS):
        counts = defaultdict(Counter)
        for number, talk in enumerate(games):
            if number % FOLDS != fold:
                for name, features in features_by_speaker(talk):
                    counts[name].update(features)
        known = set().union(*counts.values())
        totals = {name: count.total() + 0.2 * len(known) for name, count in counts.items()}
        for talk in games[fold::FOLDS]:
            for speaker, features in features_by_speaker(talk):
                scores = {
                    name: sum(math.log((count[one] + 0.2) / totals[name]) for one in features & known)
                    for name, count in counts.items()
                }
                ranked = sorted(scores, key=scores.get, reverse=True)
                among_all.append(ranked[0] == speaker)
                in_tone.append(next(name for name in ranked if tones[name] == tones[speaker]) == speaker)
    return mean(among_all), mean(in_tone)


def measure(language, runs, seed):
    match = Match("standard-9", language=language)
    played = [
        [list(table_talk(game)) for game in simulate(kit_for("werewolf"), match, GAMES, seed + run)]
        for run in range(runs)
    ]
    games = [talk for run in played for talk in run]
    lines = [line for talk in games for line in talk]
    seen = [seen_before(run, sentences) for run in played]
    tones = {persona.name: persona.tone for persona in personas(language)}
    among_all, in_tone = recognised(games, tones)
    print(
        f"{language}: seen {mean(seen):.1%} (sd of a run {stdev(seen):.1%}),",
        f"clauses {mean(seen_before(run, clauses) for run in played):.1%},",
        f"lines a game {len(lines) / len(games):.0f},",
        f"length {mean(length(text) for _, text in lines):.1f},",
        f"empty {mean(not OF_THE_GAME.search(sentence) for sentence in sentences(lines)):.1%},",
        f"persona {among_all:.0%} (chance {1 / len(tones):.0%}),",
        f"in tone {in_tone:.0%} (chance {len(set(tones.values())) / len(tones):.0%})",
    )
    return mean(seen)


def main(runs=6, seed=100):
    shares = [measure(language, max(runs, 2), seed) for language in ("en", "zh")]
    return 0 if max(shares) < TARGET else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
