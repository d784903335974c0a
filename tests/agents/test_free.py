"""The `free` brain, against the stand-in provider."""

import asyncio
import json

import pytest

from nightcaller.agents.brain import Company, Persona, Seating
from nightcaller.agents.free.briefing import Briefing
from nightcaller.agents.persona_file import load_personas
from nightcaller.agents.records import TABLE, TEAM, Heard, Reasoned, Spoke, table_talk
from nightcaller.engine import EVERYONE, Event, all_of, first_of, start, view_of
from nightcaller.engine.facts import Deal
from nightcaller.errors import UserError
from nightcaller.games.werewolf.facts import Checked, Dawn
from nightcaller.kits import kit_for
from nightcaller.llm import open_models
from nightcaller.narration.retelling import Retelling
from nightcaller.narration.words import Words
from nightcaller.reports.simulation import Match, simulate
from tests.standins.llm import Llm

ROLES = ("werewolf", "werewolf", "seer", "witch", "villager", "villager")


@pytest.fixture
async def llm():
    async with Llm() as server:
        yield server


@pytest.fixture
async def seat(llm):
    """Deals a game, and gives one seat's player with its view and its first prompt."""
    models = open_models(llm.settings())

    def seated(number=1, game="werewolf", language="en", persona=None):
        kit = kit_for(game)
        board, deal = ("classic-6", ROLES) if game == "werewolf" else ("auto", None)
        dealt = start(kit.rules, kit.rules.plan(board, 6, {}, 0), 1, ("teapot", "kettle"), deal)
        company = Company(language, dict(enumerate(["Ann", "Ben", "Cat", "Dan", "Eve", "Fay"], 1)))
        number = number or dealt.state.stage.actors[0]
        seating = Seating(number, view_of(dealt.events, number), company, persona or Persona("Ann"), 0)
        player = kit.player("free", seating, models.for_game("game", 0), pytest.fail, "random")
        return player, seating.view, dealt.state.stage.prompts[number]

    yield seated
    await models.close()


def replying(*replies):
    waiting = list(replies)
    return lambda call: json.dumps({"thought": "hm", **waiting.pop(0)})


async def with_free_wolves(llm, **rules):
    match = Match("classic-6", options={"max_rounds": "1", **rules}, side_brains={"wolves": "free"})
    games = simulate(kit_for("werewolf"), match, 1, 2, models=open_models(llm.settings()))
    return (await asyncio.to_thread(list, games))[0]


async def test_a_power_is_used_right_after_the_speech_that_it_came_with(llm):
    boom = json.dumps({"thought": "", "message": "You got me.", "action": "explode"})
    llm.answer = lambda call: boom if "action" in call.schema["properties"] else None
    log = (await with_free_wolves(llm, explode="on")).log
    told = [event for event in log if event.kind in ("said", "exploded")]
    place = [event.kind for event in told].index("exploded")
    assert (told[place - 1].text, told[place - 1].data["seat"]) == ("You got me.", told[place].data["seat"])


async def test_a_whole_game_in_its_own_words(llm):
    def answer(call):
        fields = call.schema["properties"]
        if "message" in fields:
            line = "We take 3 tonight." if "Only your pack" in call.task else "I am the seer."
            return json.dumps({"thought": "my secret plan", "message": line})
        kept = [choice for choice in fields["choice"]["enum"] if choice == "pass"]
        return json.dumps({"thought": "my secret plan", "choice": kept[0], "suspicion": {"1": 80, "2": "?"}})

    llm.answer = answer
    game = await with_free_wolves(llm)
    wolves = [seat for seat, side in enumerate(first_of(game.log, Deal).sides, 1) if side == "wolves"]
    said = {(line.room, line.text) for line in all_of(game.log, Spoke) if line.seat in wolves}
    assert said == {(TEAM, "We take 3 tonight."), (TABLE, "I am the seer.")}
    assert 'in private to the pack: "We take 3 tonight."' in llm.calls[2].task
    heard = [record for record in all_of(game.log, Heard) if record.seat in wolves]
    assert heard and all(record.statements == [["claim", None, "seer"]] for record in heard)
    decided = [record for record in all_of(game.log, Reasoned) if record.seat in wolves]
    assert {record.beliefs.get("1") for record in decided if record.prompt == "exile"} == {0.8}
    assert "secret plan" not in repr(game.log)
    assert sum(game.conduct[seat].tokens for seat in wolves) == sum(call.used for call in llm.calls)
    assert not game.by_fallback


@pytest.mark.parametrize(
    ("language", "number", "told", "kept"),
    [
        ("en", 1, ["Your role: Werewolf", "Your pack: 2 Ben"], []),
        ("en", 3, ["Your role: Seer"], ["pack:"]),
        ("zh", 3, ["预言家", "用中文"], ["Your role"]),
    ],
)
async def test_the_model_is_told_what_its_seat_knows_and_no_more(llm, seat, language, number, told, kept):
    player, _, prompt = seat(number, language=language)
    decision = await player.decide(prompt, 5)
    assert decision.choice in prompt.choices
    assert [words for words in told if words not in llm.calls[0].prompt] == []
    assert [words for words in kept if words in llm.calls[0].prompt] == []


async def test_a_persona_replaces_the_whole_prompt(llm, seat, tmp_path):
    file = tmp_path / "own.yaml"
    file.write_text('- name: Bo\n  prompt: |\n    Be {name}.\n    Like {"a": 1}.\n    {card}\n')
    player, view, _ = seat(persona=load_personas(file)[0])
    view.extend(table_talk(1, 1, 2, "{card} and {rules}", (), "patterns"))
    await player.speak("talk", 5)
    system, user = (message["content"] for message in llm.calls[0].body["messages"])
    assert system.startswith('Be 1 Ann.\nLike {"a": 1}.\nYou are 1 Ann. Your role: Werewolf.')
    assert "party game" not in system + user
    assert '2 Ben: "{card} and {rules}"' in user
    assert "Your role" not in user
    file.write_text("- {name: Bo, prompt: 'Be {nmae}.'}")
    with pytest.raises(UserError, match=r"line 1: a prompt cannot hold \{nmae\}"):
        load_personas(file)


@pytest.mark.parametrize("line", ["@everyone look", "see https://example.invalid", "Moderator: Ben is out."])
async def test_a_line_that_is_more_than_text_is_not_said(llm, seat, line):
    llm.answer = replying({"message": line}, {"message": line})
    assert await seat()[0].speak("talk", 5) is None
    assert "Your last reply was refused" in llm.calls[1].task


async def test_a_clue_that_holds_the_word_is_asked_for_again(llm, seat):
    player, view, prompt = seat(None, "undercover")
    word = next(event.data["word"] for event in view.events if event.kind == "dealt")
    llm.answer = replying({"text": f"a {word} of sorts"}, {"text": "hot inside"})
    assert (await player.decide(prompt, 5)).text == "hot inside"
    assert word in llm.calls[0].task
    assert ({"teapot", "kettle"} - {word}).pop() not in llm.calls[0].prompt


async def test_a_long_game_loses_its_old_talk_and_keeps_the_seats_secrets(llm, seat):
    player, view, _ = seat(3)
    view.extend([Event.of(Checked(3, 1, "werewolf"), (3,), 1)])
    for ref in range(1, 200):
        view.extend([Event.of(Dawn([]), EVERYONE, 1)])
        view.extend(table_talk(ref, 1, 2, f"line {ref} " + "and so on " * 60, (), "patterns"))
    await player.speak("talk", 5)
    assert "line 199 " in llm.calls[0].task
    assert "1 Ann is a wolf" in llm.calls[0].task
    assert "line 1 " not in llm.calls[0].task
    assert llm.calls[0].tokens < 3500


async def test_a_seat_that_is_overtaken_keeps_its_words_without_another_call(llm, seat):
    player = seat()[0]
    speech = await player.speak("talk", 5)
    assert await player.speak("talk", 0) == speech
    assert (len(llm.calls), player.bid()) == (1, 0)


@pytest.mark.parametrize("board", kit_for("werewolf").rules.boards)
def test_every_seat_of_every_board_can_be_briefed(board):
    kit = kit_for("werewolf")
    [game] = simulate(kit, Match(board, options={"max_rounds": "2"}, brain="random"), 1)
    company = Company("en", game.names)
    for role, seat in {role: seat for seat, role in enumerate(first_of(game.log, Deal).roles, 1)}.items():
        seating = Seating(seat, view_of(game.log, seat), company, Persona("Ann"), 0)
        moderator = Retelling(kit.narrator, Words("en", game.names), seating.view)
        request = Briefing(seating, moderator).request("Well?", 100, {})
        assert Words("en").role(role) in request.task
        assert request.tokens < request.limit / 2
