from itertools import permutations

import pytest

from nightcaller.agents.names import mentioned
from nightcaller.agents.personas import personas
from nightcaller.agents.werewolf.speech.phrasebook import TONES
from nightcaller_data import LANGUAGES

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


def test_there_are_enough_and_they_differ(language):
    cast = personas(language)
    assert len(cast) >= 20
    assert {persona.tone for persona in cast} == set(TONES)
    assert len({persona.character for persona in cast}) == len(cast)
    assert len({(p.boldness, p.loyalty, p.chattiness) for p in cast}) == len(cast)
    assert all(0 <= trait <= 1 for p in cast for trait in (p.boldness, p.loyalty, p.chattiness, p.openness))


def test_discord_accepts_every_name(language):
    for persona in personas(language):
        assert "clyde" not in persona.name.lower()
        assert "discord" not in persona.name.lower()


def test_no_name_is_taken_for_another(language):
    for one, other in permutations(personas(language), 2):
        assert mentioned(f"hmm {one.name} hmm", {1: one.name, 2: other.name}) == {1}
