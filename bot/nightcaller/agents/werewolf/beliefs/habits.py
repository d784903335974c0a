"""The customs of tournament tables, which hold only where people play that way.

The recorded experts attack one of their own on four first nights in ten, and pick whom to accuse by the
speaking order. A casual table does neither, and would be misread by weights that expect it. Tournament
play is known by its long speeches, so these pieces fade out as the table's lines get shorter.
"""

from nightcaller.agents.werewolf.accounts import Said
from nightcaller.agents.werewolf.beliefs.claims import ranks_of, reported_checks
from nightcaller.agents.werewolf.beliefs.contests import CHECKS, PLAIN
from nightcaller.agents.werewolf.beliefs.evidence import Evidence, Section
from nightcaller.agents.werewolf.beliefs.facts import Standpoint
from nightcaller.agents.werewolf.beliefs.teams import wolves_among
from nightcaller.agents.werewolf.beliefs.terms import Ground, Terms
from nightcaller.agents.werewolf.cast import is_plain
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


def has_long_speeches(notebook: Notebook) -> bool:
    """If not, `formality` is 0 from every seat."""
    return notebook.longest_line > CHAT_BYTES


def add_habits(standpoint: Standpoint, evidence: Evidence) -> None:
    amount = formality(standpoint)
    if not amount:
        return
    notebook, ranks, terms = standpoint.notebook, ranks_of(standpoint), Terms()
    for name, ground, size in evidence.marks:
        if name.endswith(":first"):
            terms.mark(f"habit:{name}", ground, size * amount)
    for name, ground, size in evidence.ties:
        if name in ("save", "poison", "guard"):
            terms.tie(f"habit:{name}", ground, size * amount)
    speakers = [seat for seat in notebook.last_spoke if seat != standpoint.seat]
    others = max(len(notebook.seats) - len(notebook.dawns.get(1, ())) - 1, len(speakers), 2)
    for place, seat in enumerate(speakers):
        lateness = 2 * place / (others - 1) - 1
        terms.mark(f"habit:speaks_late:{ranks[seat]}", Ground("speaking_order", seat), lateness * amount)
        if is_plain(notebook.claim(seat)):
            terms.mark("habit:claims:villager", Ground.of(notebook.accounts[seat].claims[-1]), amount)
        for said in reported_checks(notebook, seat):
            for aim in _aims(standpoint, ranks, said):
                terms.mark(f"habit:{aim}", Ground.of(said), amount)

    claiming = wolves_among(evidence.teams, [seat for seat in speakers if ranks[seat] != PLAIN])
    patterns = [pattern for pattern in evidence.contest_patterns if pattern[0] == f"holder_hidden:{CHECKS}"]
    patterns.append(("no_wolf_claims", (claiming == 0).astype(float)))
    patterns.append(("wolves_claim_together", claiming * (claiming - 1) / 2))
    evidence.sections.append(Section(terms, [(f"habit:{name}", sizes * amount) for name, sizes in patterns]))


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
    if ranks[target] == CHECKS and notebook.accounts[target].claims[-1].ref < check.ref:
        aims.append("checks_rival")
    return aims


def _moment(notebook: Notebook, target: int, check: Said) -> str:
    if target in notebook.dawns.get(check.day, ()):
        return "the_dead"
    has_spoken = any(line.ref < check.ref for line in notebook.spoken(target, check.day))
    return "earlier_speaker" if has_spoken else "later_speaker"
