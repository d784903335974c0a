"""What a model says about its task never reaches the table."""

import json

import pytest

from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.undercover.game_ai import AI
from nightcaller.llm import open_models
from tests.games.undercover.table import dealt
from tests.standins.llm import Llm

NAMES = dict(enumerate(["Mara", "Kenji", "Priya", "Noor", "Otis", "Lily"], 1))
WORDS = {"en": ("sun", "moon"), "zh": ("太阳", "月亮")}
CLUES = {"en": "Farmers plan their year around it", "zh": "庄稼人一年到头都盼着它"}
WRAPPINGS = {
    "en": [
        'Sure! Here is a clue that avoids my word: "{}"',
        "Okay, the user wants something short. {}",
        "Something subtle would be best. {}",
        "Keeping it safe\n\n{}",
        "How about {}",
        "Tricky one... {}",
        "Clue - {}",
        "{} (true, but not obvious)",
        "{}. Hope this helps!",
    ],
    "zh": [
        "好的，这是一条不含我的词的描述：“{}”",
        "嗯，得说得含蓄一点。{}",
        "当然可以，{}",
        "我应该低调，{}",
        "{}（没有直接点破）",
        "{}\n希望对你有帮助",
    ],
}
CASES = [(language, wrapping) for language, wrappings in WRAPPINGS.items() for wrapping in wrappings]


@pytest.fixture
async def llm():
    async with Llm() as server:
        models = open_models(server.settings())
        server.model = models.for_game("game", 0)
        yield server
        await models.close()


def seated(llm, language, table, seat):
    seating = Seating(seat, table.view(seat), Company(language, NAMES, frozenset()), Persona(NAMES[seat]), 0)
    return AI.player("hybrid", seating, llm.model)


async def clue_from(llm, language, reply):
    """The clue that a seat gives, and the one that it gives without a model."""
    table = dealt(*WORDS[language], "cccccu")
    [seat] = table.stage.actors
    llm.answer = lambda call: reply
    prompt = table.stage.prompts[seat]
    return [(await seated(llm, language, table, seat).decide(prompt, seconds)).text for seconds in (30, 0)]


@pytest.mark.parametrize(("language", "wrapping"), CASES)
async def test_a_clue_with_an_aside_gives_way_to_the_written_one(llm, language, wrapping):
    wrapped = wrapping.format(CLUES[language])
    for reply in (wrapped, json.dumps({"clue": wrapped})):
        given, written = await clue_from(llm, language, reply)
        assert given == written
    assert llm.model.outcomes.keys() <= {"aside", "too-long"}, "it must not fall back for another reason"


@pytest.mark.parametrize("language", CLUES)
async def test_a_clue_is_taken_from_its_field_or_from_bare_prose(llm, language):
    clue = CLUES[language]
    field = json.dumps({"reasoning": "I may be the odd one", "clue": clue})
    for reply in (clue, f'"{clue}"', *(wrapping.format(field) for wrapping in WRAPPINGS[language])):
        assert (await clue_from(llm, language, reply))[0] == clue
    assert list(llm.calls[0].schema["properties"]) == ["clue"]


@pytest.mark.parametrize(
    ("language", "wrapping"),
    [
        ("en", "Sure, here you go: {}"),
        ("en", "The user wants it casual. {}"),
        ("en", "{} Let me know if that fits."),
        ("zh", "好的，{}"),
        ("zh", "用随意的语气。{}"),
        ("zh", "{}（已润色）"),
    ],
)
async def test_a_remark_with_an_aside_gives_way_to_the_written_one(llm, language, wrapping):
    table = dealt(*WORDS[language], "cccccu").skip_to("exile")
    written = (await seated(llm, language, table, 1).speak("talk", 0)).text
    llm.answer = lambda call: wrapping.format(written) if call.draft else None
    assert (await seated(llm, language, table, 1).speak("talk", 30)).text == written
    assert llm.calls[-1].draft
