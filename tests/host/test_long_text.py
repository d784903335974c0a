"""Users' text of any allowed length arrives whole, however much escaping makes it grow."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.engine import WRITE
from nightcaller.games.undercover.spelling import LONGEST_CLUE
from nightcaller.host.messages import MOST_CHARACTERS, Message, split
from nightcaller.host.requests.buttons import press
from nightcaller.host.requests.caller import Caller
from nightcaller.narration.markup import escape, plain
from nightcaller.narration.words import Words
from nightcaller.reports.replay import replay_page
from nightcaller.store import archive
from tests.host.harness import CHANNEL, SERVER, people, run

SIX = people(6)


def passing(prompt):
    return prompt.default


def joined(messages):
    return "".join(plain(message.text) for message in messages)


@pytest.mark.parametrize("text", ["|*_" * 633, "\\" * 2000, "<🐺>" * 1000], ids=["marks", "slashes", "nitro"])
def test_a_long_dm_reaches_the_pack_their_screens_and_the_replay(text):
    async def scene(club):
        table = await club.game(SIX, board="classic-6")
        wolf, partner = club.holding(table, SIX, "werewolf")
        await club.handler.relay(table, wolf.user, text)
        await club.settle()
        assert text in joined(club.whispers(partner))
        assert text[:100] in plain(club.handler.role(partner).text)
        await club.play_out(table)
        page = replay_page(await archive.read_finished(club.services.database, table.session.id))
        assert text.replace("<", "&lt;").replace(">", "&gt;") in page

    run(scene)


def test_a_long_line_by_command_reaches_the_table():
    async def scene(club):
        table = await club.game(SIX, board="classic-6")
        await club.play_until(table, lambda stage: stage.kind == "talk", passing)
        await club.handler.say(SIX[0], "_*" * 1000)
        await club.settle()
        assert "_*" * 1000 in joined(club.posts())

    run(scene)


def test_thirteen_rounds_of_clues_full_of_underscores_play_to_the_end():
    async def scene(club):
        players = people(3)
        table = await club.game(players, "undercover", {"max_rounds": "13", "discussion": "off"}, players=3)
        clues = []
        while table.session.open:
            await club.play_until(table, lambda stage: stage.kind == "clue", passing)
            if table.session.open:
                clues.append(f"q{len(clues)}".ljust(LONGEST_CLUE, "_"))
                user = table.session.humans()[table.state.floor]
                await club.answer(table, Caller(user, ""), WRITE, clues[-1])
                await press(club.handler, Caller(user, ""), f"{table.session.id}:notebook")
                await club.settle()
        assert (len(clues), table.state.winner) == (39, "draw")
        assert all(clue in joined(club.posts()) for clue in clues)

    run(scene)


def test_a_ballot_among_the_longest_names_shows_every_vote():
    async def scene(club):
        players = [Caller(101 + n, chr(97 + n) + "_" * 31, SERVER, CHANNEL, admin=True) for n in range(18)]
        table = await club.game(players, players=18, options={"sheriff": "off", "ballot": "reactions"})
        await club.play_until(table, lambda stage: stage.kind == "exile", passing)
        for seat, player in enumerate(players, 1):
            await club.answer(table, player, f"vote:{seat}")
        await club.edits_arrive()
        assert club.pinned().text.count("←") == 18

    run(scene)


def test_long_text_passes_through_a_variant_and_cannot_forge_another_detail():
    text = "\x1fseat\x1f" + "_" * 5000
    assert plain(Words("en")("werewolf-event-dawn", round=1, dead=text, dead_count=1)).count("_") == 5000
    assert plain(Words("en", {1: "Ann"})("human-line", seat=1, text=text)).count("Ann") == 1


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.text("\\*#- a🐺", min_size=1, max_size=6), st.integers(1, 1500))
def test_a_split_loses_nothing_and_frees_no_markup(piece, times):
    text = " ".join((piece * times).split())
    parts = [part.text for part in split(Message("> " + escape(text + "!")))]
    assert "".join(map(plain, parts)) == "> " + " ".join((text + "!").split())
    for part in parts:
        assert 0 < len(part.strip().encode("utf-16-le")) <= 2 * MOST_CHARACTERS
        assert not part.lstrip().startswith(("#", "-"))
