"""forget-me erases every form that hearing takes for a name from what others wrote."""

from dataclasses import replace

import pytest

from nightcaller.reports.replay import replay_page
from nightcaller.store import archive
from tests.host.harness import ANN, BEN, CAT, run


def after_forgetting(name, lines, neighbour="Cat"):
    """What is left of Ben's lines, with N for the forgotten seat's number, and the replay page."""

    async def scene(club):
        leaver = replace(ANN, name=name)
        table = await club.game([leaver, BEN, replace(CAT, name=neighbour)], "undercover", players=4)
        seat, writer = table.session.seat_of(ANN.user), table.session.seat_of(BEN.user)
        await club.play_until(table, lambda stage: stage.timer == "short_discussion")
        for line in lines:
            await club.handler.overhear(table, BEN.user, line.replace("N", str(seat)), club.message_id())
        await club.play_out(table)
        assert await archive.forget(club.services.database, ANN.user) == 1
        game = await archive.read_finished(club.services.database, table.session.id)
        left = [event.text for event in game.log if event.kind == "said" and event.data["seat"] == writer]
        return [text.replace(str(seat), "N") for text in left], replay_page(game)

    return run(scene)


@pytest.mark.parametrize(
    ("name", "trace", "lines"),
    [
        (
            "欧阳小明",
            "小明",
            {
                "vote欧阳小明": "vote#N",
                "小明是狼": "#N是狼",
                "我覺得歐陽不對勁！": "我覺得#N不對勁！",
                "投欧阳小名吧": "投#N吧",
                "N号 欧阳小明 先说": "#N 先说",
                "投N号": "投N号",
            },
        ),
        (
            "Zorblax Quux",
            "orbla",
            {
                "Zorblax is a wolf": "#N is a wolf",
                "Hmm…  **QUUX**, why?": "Hmm…  **#N**, why?",
                "vote zorblx": "vote #N",
                "i trust zorb": "i trust #N",
                "@zorblax_quux hi": "@#N hi",
                "ｚｏｒ\u200bｂｌａｘ's clue": "#N's clue",
            },
        ),
        ("老王", "王哥", {"王哥你说呢": "#N你说呢", "狼王是谁": "狼王是谁"}),
        (
            "Will",
            "like Will",
            {"i will vote will": "i will vote #N", "so kind; like Will does": "so kind; like #N does"},
        ),
    ],
)
def test_every_form_of_the_name_goes_and_the_rest_stays_as_typed(name, trace, lines):
    left, page = after_forgetting(name, lines)
    assert left == list(lines.values())
    assert trace not in page


def test_a_shared_part_of_a_name_goes_but_the_neighbours_whole_name_stays():
    left, _ = after_forgetting("Zorblax Quux", ["zorblax lies", "vote Zorblax Prime"], "Zorblax Prime")
    assert left == ["#N lies", "vote Zorblax Prime"]
