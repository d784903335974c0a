"""The written lines from which the voice words a plan."""

from dataclasses import replace
from functools import cache

from nightcaller.agents.talk.phrasebook import BRIEF, TONES, Phrase, Phrasebook, read_phrasebook
from nightcaller.games.werewolf.role import all_roles
from nightcaller_data.role_texts import spoken_forms

__all__ = ["BRIEF", "TONES", "Phrase", "Phrasebook", "phrasebook"]


@cache
def phrasebook(language: str) -> Phrasebook:
    roles = {role: spoken_forms(language, role) for role in all_roles()}
    return replace(read_phrasebook(language, "werewolf/lines"), roles=roles)
