"""The customs of tournament tables, which hold only where people play that way.

The recorded experts attack one of their own on four first nights in ten, and pick whom to accuse by the
speaking order. A casual table does neither, and would be misread by weights that expect it. Tournament
play is known by its long speeches, so these pieces fade out as the table's lines get shorter.
"""

from nightcaller.agents.werewolf.accounts import SEER, VILLAGER, Said
from nightcaller.agents.werewolf.beliefs.claims import reported_checks
from nightcaller.agents.werewolf.beliefs.evidence import Evidence
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.notebook import Notebook

# The mean length of a line in UTF-8 bytes, which say about as much in Chinese as in English.
CHAT_BYTES, SPEECH_BYTES = 200, 350
FEWEST_SPEAKERS = 3


def formality(standpoint: Standpoint) -> float:
    """From 0 for a table that chats to 1 for a table that makes speeches."""
    lengths = standpoint.notebook.lengths
    means = [sum(sizes) / len(sizes) for seat, sizes in lengths.items() if seat != standpoint.seat]
    # One seat's walls of text do not make a tournament.
    mean = sum(min(size, 1.5 * SPEECH_BYTES) for size in means) / max(len(means), FEWEST_SPEAKERS)
    return min(1.0, max(0.0, (mean - CHAT_BYTES) / (SPEECH_BYTES - CHAT_BYTES)))


def weigh_habits(standpoint: Standpoint, ranks: dict[int, str], evidence: Evidence) -> None:
    if not (amount := formality(standpoint)):
        return
    notebook = standpoint.notebook
    found = Evidence(evidence.teams)
    found.marks = [mark for mark in evidence.marks if mark[0].endswith(":first")]
    found.ties = [tie for tie in evidence.ties if tie[0] in ("save", "poison", "guard")]
    speakers = [seat for seat in notebook.last_spoke if seat != standpoint.seat]
    others = max(len(notebook.seats) - len(notebook.dawns.get(1, ())) - 1, len(speakers), 2)
    for place, seat in enumerate(speakers):
        found.marks.append((f"speaks_late:{ranks[seat]}", seat, 2 * place / (others - 1) - 1))
        if notebook.claim(seat) == VILLAGER:
            found.marks.append(("claims:villager", seat, 1.0))
        for said in reported_checks(notebook, seat):
            found.marks += [(name, seat, 1.0) for name in _aims(standpoint, ranks, said)]
    claiming = evidence.teams[:, [seat - 1 for seat in speakers if ranks[seat] != "plain"]].sum(axis=1)
    found.patterns = [pattern for pattern in evidence.patterns if pattern[0] == "holder_hidden:seer"]
    found.patterns += [
        ("no_wolf_claims", 1.0 * (claiming == 0)),
        ("wolves_claim_together", claiming * (claiming - 1) / 2),
    ]

    evidence.marks += [(f"habit:{name}", seat, size * amount) for name, seat, size in found.marks]
    evidence.ties += [
        (f"habit:{name}", actor, target, size * amount) for name, actor, target, size in found.ties
    ]
    evidence.patterns += [(f"habit:{name}", sizes * amount) for name, sizes in found.patterns]


def _aims(standpoint: Standpoint, ranks: dict[int, str], check: Said) -> list[str]:
    """What kind of seat a reported check was aimed at."""
    notebook, target = standpoint.notebook, check.target or check.seat
    aims = []
    if check.day > 1:
        aims.append(f"later_check:{check.value}")
    elif (check.seat - target) % len(notebook.seats) in (1, len(notebook.seats) - 1):
        aims.append("checks_neighbour")
    if target == standpoint.seat:
        return aims
    aims.append(f"checks_{_moment(notebook, target, check)}:{check.value}")
    if ranks[target] == SEER and notebook.accounts[target].claims[-1].ref < check.ref:
        aims.append("checks_rival")
    return aims


def _moment(notebook: Notebook, target: int, check: Said) -> str:
    if target in notebook.dawns.get(check.day, ()):
        return "the_dead"
    has_spoken = any(line.ref < check.ref for line in notebook.spoken(target, check.day))
    return "earlier_speaker" if has_spoken else "later_speaker"
