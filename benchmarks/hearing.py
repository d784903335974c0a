"""Measures hearing: accuracy on written and real chat and on experts' speeches, speed, and hostile input.

Run from the project's folder: python -m benchmarks.hearing
The real chat and the speeches need NIGHTCALLER_REFERENCE_DATA. The exit status is 1 if a target is missed.
"""

import gzip
import json
import os
import sys
import time
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from opencc import OpenCC

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.records import table_talk, understood
from nightcaller.agents.talk.conversation import Conversation
from nightcaller.agents.talk.understanding import understand
from nightcaller.agents.werewolf.hearing import EAR, hear, hear_patterns
from nightcaller.engine import View
from nightcaller.reports.review.findings import gist
from scripts.reader_examples import real_lines
from tests.agents.werewolf import test_hearing_roles
from tests.agents.werewolf.test_hearing_lines import FOLDER, NAMES, score

POWERS = ("seer", "witch", "hunter", "guard")
# The kind of statement, the role that makes it, and its key in a recorded night.
ACTS = (
    ("check", "seer", "check"),
    ("save", "witch", "heal"),
    ("poison", "witch", "poison"),
    ("guard", "guard", "guard"),
)
HOSTILE = (
    "a",
    " ",
    "1",
    "3 ",
    '"',
    "\n>",
    "\u0301\u0316",
    "if ",
    "vote 3 ",
    "i checked 3 and 4 wolf ",
    "im the real only true ",
    "why did you vote 3 ",
    "mara tom will ",
    "3号",
    "3号、",
    "我",
    "我就是真的",
    "3号就是的",
    "我昨晚验了3号是狼，",
    "不要投票给",
    "今天投3号的",
    "3号肯定一定也还是",
)
# No more than 2,000 characters are heard, so longer texts would only seem cheaper.
LENGTHS = (125, 500, 2_000)


@dataclass
class Tally:
    heard: int = 0
    right: int = 0
    wanted: int = 0
    found: int = 0

    def add(self, heard: set, wanted: set, allowed: set | None = None) -> None:
        """``allowed`` is what may be heard without being wanted."""
        self.heard += len(heard)
        self.right += len(heard & (wanted if allowed is None else allowed))
        self.wanted += len(wanted)
        self.found += len(heard & wanted)

    @property
    def precision(self) -> float:
        return self.right / self.heard

    @property
    def recall(self) -> float:
        return self.found / self.wanted


def tally_labels(tallies: dict[str, Tally], speech: dict, statements: tuple) -> None:
    def targets(kind: str, value: str | None = None) -> set:
        return {s.target for s in statements if (s.kind, s.value) == (kind, value)}

    labels = speech["labels"]
    claimed = {s.value for s in statements if s.kind == "claim"}
    for role in (*POWERS, "villager"):
        tallies[f"claim {role}"].add(claimed & {role}, set(labels["claims"]) & {role})
    tallies["vote"].add(targets("vote"), set(labels["calls_vote"]))

    reads = {int(seat): set(roles) for seat, roles in labels["reads"].items() if int(seat) != speech["seat"]}
    good = {role for roles in reads.values() for role in roles} - {"werewolf"}
    for name, heard, wanted, allowed in (
        ("suspect", targets("suspect") | targets("check", "werewolf"), {"werewolf"}, {"werewolf"}),
        ("trust", targets("trust") | targets("check", "good"), good - {"seer"}, good),
        ("back", targets("back"), {"seer"}, {"seer"}),
    ):
        tallies[name].add(
            heard,
            {seat for seat, roles in reads.items() if roles <= wanted},
            {seat for seat, roles in reads.items() if roles & allowed},
        )


def tally_acts(tallies: dict[str, Tally], game: dict, nights: list, speech: dict, statements: tuple) -> None:
    """True claimants against the record: last night's act is wanted, and an earlier one is allowed."""

    def truth(kind: str, seat: int) -> tuple:
        result = "werewolf" if game["roles"][str(seat)] == "werewolf" else "good"
        return seat, result if kind == "check" else None

    for kind, role, key in ACTS:
        if game["roles"][str(speech["seat"])] == role and role in speech["labels"]["claims"]:
            tallies[kind].add(
                {(s.target, s.value) for s in statements if s.kind == kind},
                {truth(kind, night[key]) for night in nights[-1:] if night.get(key)},
                {truth(kind, night[key]) for night in nights if night.get(key)},
            )


def measure_speeches(path: Path) -> bool:
    parts: dict[str, dict[str, Tally]] = {part: defaultdict(Tally) for part in ("all", "held out")}
    counts, seconds = dict.fromkeys(parts, 0), 0.0
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        games = [json.loads(line) for line in lines]
    for game in games:
        belongs_to = ["all"] if zlib.crc32(game["id"].encode()) % 3 else list(parts)
        names, nights = {int(seat): "" for seat in game["roles"]}, []
        for event in game["events"]:
            if event["type"] == "night":
                nights.append(event)
            elif event["type"] == "speech" and "labels" in event:
                started = time.process_time()
                statements = hear(event["text"], event["seat"], names, "zh")
                seconds += time.process_time() - started
                for part in belongs_to:
                    counts[part] += 1
                    tally_labels(parts[part], event, statements)
                    tally_acts(parts[part], game, nights, event, statements)
    print(f"Speeches {counts}, {1000 * seconds / counts['all']:.1f} ms each; precision / recall (cases)")
    for name in sorted(parts["all"]):
        tallies = [part[name] for part in parts.values()]
        print(f"  {name:16}", *(f"{t.precision:.3f} / {t.recall:.3f} ({t.wanted:4})  " for t in tallies))
    claims = [parts["all"][f"claim {role}"] for role in POWERS]
    return parts["all"]["vote"].recall >= 0.8 and all(min(t.precision, t.recall) >= 0.93 for t in claims)


def measure_chat() -> bool:
    met = True
    for language in NAMES:
        path = FOLDER / f"unseen-{language}.txt"
        score(path)  # compiles the patterns
        started = time.process_time()
        count, misheard = score(path)
        each = 1000 * (time.process_time() - started) / count
        print(
            f"Unseen chat, {language}: {count - len(misheard)} of {count} exactly right, {each:.2f} ms each"
        )
        met &= 1 - len(misheard) / count >= 0.85
    for language in NAMES:
        count, misheard = test_hearing_roles.score(FOLDER / f"unseen-roles-{language}.txt")
        print(
            f"Unseen chat about the rarer roles, {language}: {count - len(misheard)} of {count} exactly right"
        )
    return met


def in_context(line: dict) -> tuple:
    """The statements of a real line, understood after the three lines before it."""
    seats = {name: seat for seat, name in line["names"].items()}
    spoken = [(seats[name], text) for name, text in line["context"] if name in seats]
    conversation = Conversation(View(None))
    for ref, (seat, text) in enumerate([*spoken, (line["seat"], line["text"])], 1):
        company = Company("en", line["names"])
        statements, reading = understand(Line(ref, seat, text), conversation.update(), company, EAR)
        events = table_talk(ref, 1, seat, text, statements, "patterns")
        conversation.view.extend([*events, understood(events[0], reading)])
    return statements


def measure_real_chat() -> bool:
    """Only the third of the games that the reader is not fitted on. Do not read their failures."""
    lines = real_lines(held_out=True)
    ways = {
        "patterns alone": lambda line: hear_patterns(line["text"], line["seat"], line["names"], "en"),
        "with the reader": lambda line: hear(line["text"], line["seat"], line["names"], "en"),
        "and in context": in_context,
    }
    print(f"Real chat, {len(lines)} held-out lines: suspicions, trust and vote calls")
    tallies = {way: Tally() for way in ways}
    for way, tally in tallies.items():
        for line in lines:
            heard = gist(ways[way](line))
            for key in ("suspects", "trusts", "calls_vote"):
                tally.add(set(heard[key]), set(line[key]))
        print(
            f"  {way:16} precision {tally.precision:.3f} ({tally.right} of {tally.heard}),"
            f" recall {tally.recall:.3f} ({tally.found} of {tally.wanted})"
        )
    return all(tally.precision >= 0.88 and tally.recall >= 0.7 for tally in list(tallies.values())[1:])


def measure_scripts(path: Path) -> bool:
    """Written claims, checks and calls, as they are and with the Chinese in Traditional characters."""
    lines = [json.loads(row) for row in path.read_text(encoding="utf-8").splitlines()]
    counts = []
    for write in (str, OpenCC("s2tw").convert):
        right = 0
        for line in lines:
            heard = gist(hear(write(line["text"]), line["seat"], NAMES[line["language"]], line["language"]))
            right += all(heard[key] == line[key] for key in ("claims", "checks", "calls_vote"))
        counts.append(right)
    print(
        f"Written chat: {counts[0]} of {len(lines)} exactly right, and {counts[1]} in Traditional characters"
    )
    return counts[1] >= counts[0]


def measure_understanding() -> bool:
    chat = [row.split("|", 2)[2] for row in (FOLDER / "unseen-en.txt").read_text("utf-8").splitlines()]
    longest = [unit * (2_000 // len(unit)) for unit in HOSTILE]
    company, costs = Company("en", NAMES["en"]), []
    # The hostile texts load the Chinese weights, so they come twice and are timed the second time.
    for text in [*longest, *chat, *longest]:
        started = time.process_time()
        understand(Line(1, 1, text), Conversation(View(None)), company, EAR)
        costs.append(1000 * (time.process_time() - started))
    each, worst = sum(costs[len(longest) : -len(longest)]) / len(chat), max(costs[-len(longest) :])
    print(f"Understanding: {each:.1f} ms a chat line; at worst {worst:.0f} ms for 2,000 hostile characters")
    return each < 10


def measure_hostile() -> bool:
    print(f"Hostile input: microseconds a character at {LENGTHS} characters")
    met = True
    for unit in HOSTILE:
        costs = []
        for length in LENGTHS:
            text = "我 im seer " + unit * (length // len(unit))
            started = time.process_time()
            hear(text, 1, NAMES["en"], "en")
            costs.append(1e6 * (time.process_time() - started) / length)
        print(" ", *(f"{cost:7.1f}" for cost in costs), f" {unit!r}")
        # Quadratic time would cost 16 times as much a character.
        met &= costs[-1] <= 3 * max(costs[0], 1)
    return met


def main() -> int:
    met = [measure_chat()]
    if folder := os.environ.get("NIGHTCALLER_REFERENCE_DATA"):
        met.append(measure_real_chat())
        met.append(measure_scripts(Path(folder) / "talk" / "chat-lines.jsonl"))
        met.append(measure_speeches(Path(folder) / "human-games" / "makto-train.jsonl.gz"))
    else:
        print("Real chat and speeches skipped: NIGHTCALLER_REFERENCE_DATA is not set.")
    met += [measure_understanding(), measure_hostile()]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
