"""Word packs: the built-in one and a server's own."""

from dataclasses import replace

import pytest

from nightcaller.engine import Refusal
from nightcaller.games.undercover.pairs import built_in
from nightcaller.host.requests.buttons import press
from nightcaller.host.updates import decks, moves
from nightcaller.narration.words import Words
from nightcaller.store import servers
from tests.host.harness import ANN, SERVER, people, run


async def next_pair(club, channel=ANN.channel):
    callers = people(3, channel)
    table = await club.game(callers, "undercover", players=3)
    pair = frozenset(table.state.memory["words"].values())
    await club.handler.as_host(callers[0], lambda draft: moves.stop(draft, "host"))
    return pair


async def bring(club, text):
    return await decks.import_cards(club.services, SERVER, "undercover", text.encode(), "pairs.csv")


def test_the_built_in_pack_is_used_up_before_a_pair_comes_again():
    async def scene(club):
        pack = club.services.kits["undercover"].rules.deck("en")
        await club.services.database.write(
            *(servers.see_card(ANN.channel, "undercover", c) for c in pack[3:])
        )
        assert {await next_pair(club) for _ in range(3)} == set(map(frozenset, pack[:3]))
        await next_pair(club)
        assert len(await servers.seen_cards(club.services.database, ANN.channel, "undercover")) == 1

    run(scene)


def test_each_channel_goes_through_the_servers_pairs_by_itself_and_round_again():
    async def scene(club):
        await bring(club, "aa,ab\nba,bb\nca,cb")
        for _ in range(2):
            dealt = [(await next_pair(club), await next_pair(club, 21)) for _ in range(3)]
            assert [len(set(pairs)) for pairs in zip(*dealt, strict=True)] == [3, 3]

    run(scene)


def test_a_file_that_would_pass_the_limit_adds_nothing(monkeypatch):
    monkeypatch.setattr(decks, "MOST_OWN_CARDS", 3)

    async def scene(club):
        assert await bring(club, "aa,ab\nba,bb\nAB,AA") == (2, 2)
        with pytest.raises(Refusal, match="too-many-cards"):
            await bring(club, "ca,cb\nda,db")
        assert await bring(club, "ca,cb\naa,ab") == (1, 3)

    run(scene)


@pytest.mark.parametrize(
    ("pairs", "humans", "warned"),
    [("apple,pear", 1, False), ("zorb,blick", 1, True), ("zorb,blick", 3, False)],
)
def test_the_lobby_warns_only_if_an_ai_may_have_to_play_words_that_it_does_not_know(pairs, humans, warned):
    async def scene(club):
        await bring(club, pairs)
        await club.lobby(people(humans), "undercover", players=3)
        await club.edits_arrive()
        assert ("do not know" in club.pinned().text) == warned
        await club.lobby([replace(ANN, server=11, channel=21)], "undercover")
        assert "own words" not in club.pinned().text

    run(scene)


@pytest.mark.parametrize(
    ("language", "known", "rest"),
    [
        (
            "en",
            "Line 2 is left out (this server has the pair already)",
            "(repeats an earlier pair): 14–23, 25",
        ),
        ("zh", "跳过了第 2 行（本服务器已经有这组词）", "（和前面的重复）： 14–23, 25"),
    ],
)
def test_an_import_names_every_row_that_it_left_out_and_keeps_text_as_text(language, known, rest):
    text = "# @everyone **ours**\nsun,moon\n" + "cat,dog\n" * 21 + "tea,milk\ndog,cat"

    async def scene(club):
        await bring(club, "moon,sun")
        words = Words(language)
        report = await decks.import_and_report(
            club.services, SERVER, "undercover", text.encode(), "a.csv", words
        )
        imported, comment, already, *repeats, others, knowledge = report.splitlines()
        assert imported == words("words-imported", new=2, total=3)
        assert knowledge == words("words-known", language="English", known=6, total=6, unknown=0)
        assert "@\u200beveryone \\*\\*ours" in comment
        assert already.startswith(known)
        assert len(repeats) == 10
        assert others.endswith(rest)

    run(scene)


def test_a_theme_and_a_difficulty_pick_built_in_pairs_until_the_host_switches_back():
    chosen = {"theme": "animals", "difficulty": "hard"}

    async def scene(club):
        await bring(club, "quark,gluon")
        table = await club.handler.start(ANN, "undercover", options=chosen)
        cards, _ = await decks.fresh_cards(club.services, table.session)
        wanted = [
            pair.card for pair in built_in("en") if (pair.theme, pair.difficulty) == ("animals", "hard")
        ]
        assert cards == wanted
        await press(club.handler, ANN, f"{table.session.id}:deck")
        assert (await decks.fresh_cards(club.services, table.session))[0] == [("quark", "gluon")]

    run(scene)
