"""Claims and reports of the rarer roles are heard as people type them, and only on boards that have them."""

import pytest
from opencc import OpenCC

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.records import table_talk
from nightcaller.agents.statements import FURTHER_REPORTS, Statement
from nightcaller.agents.werewolf.game_ai import AI
from nightcaller.agents.werewolf.speech.phrasebook import phrasebook
from nightcaller.engine import EVERYONE, Event, View
from nightcaller.engine.facts import Out, Started
from nightcaller_data import LANGUAGES
from tests.agents.werewolf.test_hearing_lines import FOLDER, NAMES, labels_of

USUAL = ("werewolf", "seer", "witch", "hunter", "villager")
IN_PLACE_OF = {"psychic": "seer", "doctor": "witch"}
SPEAKER, EXILED = 1, 9


def understood(text, language, roles):
    """Seat 1's line on the second day. It has claimed the role that has a "!", and seat 9 was exiled."""
    board = [role.removesuffix("!") for role in roles]
    board += [role for role in USUAL if role not in map(IN_PLACE_OF.get, board)]
    if "psychic" in board:
        board += ["mech_wolf", "guard"]
    board += ["villager"] * (len(NAMES[language]) - len(board))
    claims = [Statement("claim", value=role[:-1]) for role in roles if role.endswith("!")]
    events = [
        Event.of(Started("werewolf", "", board, {}), EVERYONE, 0),
        *table_talk(1, 1, SPEAKER, "", claims, "patterns"),
        Event.of(Out(EXILED, "exile"), EVERYONE, 1),
        *table_talk(2, 2, 7, "", (), "patterns"),
    ]
    return AI.understand(Line(3, SPEAKER, text), View(None, events), Company(language, NAMES[language]))


def labels(text, language, roles, wanted):
    """A suspicion is compared only where one is wanted, and an earlier claim may be made again."""
    statements, _ = understood(text, language, roles)
    found = [label for label in labels_of(statements) if f"{label}!" not in roles]
    for said in statements:
        label = f"{said.kind}:{said.target}"
        if said.kind in ("guard", "save", "poison", *FURTHER_REPORTS) or label in wanted:
            found.append(f"{label}={said.value}".removesuffix("=None").replace("=werewolf", "=wolf"))
    return sorted(found)


def score(path, rewritten=str):
    """The number of lines in a file, and those that are misheard."""
    rows = [row.split("|", 2) for row in path.read_text(encoding="utf-8").splitlines()]
    misheard = []
    for roles, wanted, text in rows:
        heard = labels(rewritten(text), path.stem[-2:], roles.split(), wanted.split())
        if heard != sorted(wanted.split()):
            misheard.append((roles, text, heard))
    return len(rows), misheard


@pytest.mark.parametrize("path", sorted(FOLDER.glob("roles*.txt")), ids=lambda path: path.stem)
def test_labelled_lines(path):
    count, misheard = score(path)
    assert count > 50
    assert misheard == []


def test_traditional_characters_are_heard_alike():
    assert score(FOLDER / "roles1-zh.txt", OpenCC("s2t").convert)[1] == []


WORDED = {
    "protect": "doctor guard:2",
    "inspect": "psychic 2=good inspect:2=witch",
    "grave_werewolf": "gravekeeper grave:9=wolf",
    "grave_good": "gravekeeper grave:9=good",
    "dream": "dreamweaver dream:2",
    "hunt": "demon_hunter hunt:2",
    "fire": "vigilante fire:2",
    "mark": "crow mark:2",
    "silence": "silencer silence:2",
    "swap_two": "magician swap:2 swap:4",
    "swap_self_and": "magician swap:1 swap:2",
    "link_two": "cupid link:2 link:4",
    "link_self_and": "cupid link:1 link:2",
    "mason": "mason mason:2",
    "mason_two": "mason mason:2 mason:4",
    "model": "half_blood model:2",
    "lover": "cupid lover:2",
    "enchanted": "piper enchanted:2",
    "enchanted_two": "piper enchanted:2 enchanted:4",
    "enchanted_self": "piper enchanted:1",
    "enchanted_self_and": "piper enchanted:1 enchanted:2",
}
"""By slot: the role that brings it, and what it states."""


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_written_report_is_heard_as_what_it_words(language):
    book, misheard = phrasebook(language), []
    for slot, meaning in WORDED.items():
        role, *wanted = meaning.split()
        first, second = (NAMES[language][seat] for seat in (EXILED if "grave" in slot else 2, 4))
        roles = [role if slot.startswith(("lover", "enchanted")) else f"{role}!"]
        for variant in (variant for phrase in book.slots[slot] for variant in phrase.variants):
            text = variant.format(t=first, u=second, role=book.roles["witch"][0])
            if (heard := labels(text, language, roles, wanted)) != sorted(wanted):
                misheard.append((text, heard))
    assert misheard == []
