import json

import pytest

from nightcaller.engine import Form, Refusal
from nightcaller.games.undercover import UNDERCOVER
from nightcaller.games.undercover.spelling import holds_word
from tests.games.undercover.table import Table, dealt


@pytest.mark.parametrize(("seats", "undercovers"), [(3, 1), (6, 1), (7, 2), (10, 2), (11, 3), (12, 3)])
def test_the_table_size_sets_the_number_of_undercovers(seats, undercovers):
    setup = UNDERCOVER.plan("auto", seats, {}, 1)
    assert (len(setup.roles), setup.roles.count("undercover")) == (seats, undercovers)
    assert setup.options["ballot"] == "reactions"


@pytest.mark.parametrize(
    ("board", "seats", "options", "code"),
    [
        ("auto", 2, {}, "table-size"),
        ("auto", 13, {}, "table-size"),
        ("classic-6", 6, {}, "only-auto-board"),
        ("auto", 4, {"blank": "on"}, "too-few-civilians"),
        ("auto", 3, {"undercovers": "4"}, "too-few-civilians"),
        ("auto", 4, {"undercovers": "3", "victory": "last_three"}, "too-few-civilians"),
        ("auto", 6, {"sheriff": "on"}, "unknown-option"),
        ("auto", 6, {"victory": "sides"}, "bad-option"),
    ],
)
def test_an_unplayable_table_is_refused(board, seats, options, code):
    with pytest.raises(Refusal, match=code):
        UNDERCOVER.plan(board, seats, options, 1)


def test_either_word_may_be_the_civilians():
    assert {Table(seed=seed).word(1) for seed in range(12)} == {"sun", "moon"}


def test_a_seat_is_told_a_word_and_cannot_tell_its_side():
    assert dealt("sun", "moon", "ccccbu").all("dealt")[3:] == [
        {"seat": 4, "word": "sun"},
        {"seat": 5, "word": None},
        {"seat": 6, "word": "moon"},
    ]
    assert dealt("sun", "moon", "cccccu").view(1) == dealt("moon", "sun", "uccccc").view(1)


def test_anyone_but_the_blank_may_speak_first():
    orders = [Table("cccub", seed=seed).all("clue_order")[0]["seats"] for seed in range(40)]
    assert {order[0] for order in orders} == {1, 2, 3, 4}
    assert [3, 4, 5, 1, 2] in orders


@pytest.mark.parametrize(
    ("word", "text", "held"),
    [
        *(
            ("sun", text, True)
            for text in ("The SUN!", "ｓｕｎ", "s u n", "s.u-n", "two suns", "sun's", "sunny", "sunshine")
        ),
        *(("sun", text, True) for text in ("s\u200bun", "sün", "像sun一样", "**su**n")),
        *(("sun", text, False) for text in ("tsunami", "it's unusual", "sung")),
        ("ice cream", "icecreams", True),
        ("ice cream", "cream", False),
        ("cherry", "cherries", True),
        ("knife", "knives", True),
        ("mouse", "mice", True),
        ("glasses", "a glass", True),
        ("cat", "education", False),
        ("tea", "team", False),
        ("rain", "train", False),
        ("太阳", "晒太 阳", True),
        ("太阳", "阳光太好", False),
        ("007", "００７", True),
        ("馄饨", "早上吃餛飩", True),
        ("地鐵", "坐地铁", True),
        *(("地铁", text, True) for text in ("dì tiě", "坐DiTie上班", "di4 tie3", "地tie", "d i t i e")),
        *(("地铁", text, False) for text in ("要刷IC卡", "audi tier", "tie di")),
        ("长城", "chang cheng", True),
        ("绿茶", "lǜ chá", True),
        ("绿茶", "lvcha", True),
        ("马", "a map", False),
        ("娃哈哈(饮料)", "娃哈哈真好喝", True),
        ("娃哈哈（饮料）", "一种饮料", False),
        *(("bus", text, False) for text in ("A business runs it", "busy", "bushes", "a syllabus")),
        *(("bus", text, True) for text in ("buses", "minibus", "busload", "bus-stop")),
        *(("cat", text, False) for text in ("category", "cattle", "catch", "caters")),
        *(("cat", text, True) for text in ("catfish", "wildcats", "catlike", "catty")),
        *(("ring", text, False) for text in ("during", "wearing", "offspring", "boring")),
        *(("rain", text, True) for text in ("raining", "rained", "rainbow", "rainforest")),
        *(("car", text, False) for text in ("carpet", "cares", "carry", "caring")),
        ("ring", "earrings", True),
        ("hat", "he hates it", False),
        ("pen", "a penny for a penguin", False),
        ("tea", "teacher", False),
        ("ship", "friendship", False),
        ("cheese", "choose", False),
        ("cheese", "cheesy", True),
        ("swimming", "you swim", True),
        ("bean", "it can be an animal", False),
        ("soup", "so up to you", False),
        ("popcorn", "pop corn", True),
    ],
)
def test_a_text_holds_a_word_however_it_is_typed(word, text, held):
    assert holds_word(text, word) is held


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("like the S U N", "clue-holds-word"),
        ("IT  is ｒｏｕｎｄ!", "clue-repeated"),
        ("x" * 101, "text-too-long"),
        ("\u200b", "empty-text"),
    ],
)
def test_a_refused_clue_can_be_given_again(text, code):
    table = dealt("sun", "moon")
    table.write("It is round")
    table.skip_to("clue", 2)
    with pytest.raises(Refusal, match=code):
        table.write(text)
    table.write("not the moon")
    assert [event.text for event in table.log if event.kind == "clue"] == ["It is round", "not the moon"]


@pytest.mark.parametrize(
    ("word", "guess", "right"),
    [
        ("馄饨", "餛飩", True),
        ("馄饨", "我猜是餛飩吧？", True),
        ("馄饨", "是不是馄饨", True),
        ("馄饨", "hún tun", True),
        ("娃哈哈(饮料)", "娃哈哈", True),
        ("娃哈哈(饮料)", "娃哈哈（饮料）", True),
        ("burger", "is it burger?", True),
        ("burger", "I think it's a Burger!", True),
        ("ice cream", "my guess: icecream, maybe", True),
        ("酒", "是酒吧", True),
        ("酒", "酒吧", False),
        ("娃哈哈(饮料)", "饮料", False),
        ("馄饨", "馄饨还是饺子", False),
        ("馄饨", "不是馄饨", False),
        ("burger", "burger, pizza", False),
        ("burger", "is it burger or pizza?", False),
        ("burger", "burger (pizza)", False),
        ("burger", "not burger", False),
        ("dog", "a hot dog", False),
    ],
)
def test_a_guess_is_right_if_it_names_the_word_and_no_other(word, guess, right):
    table = dealt(word, "moon", "ccccub")
    table.exile(6).write(guess)
    assert table.all("guess") == [{"seat": 6, "right": right}]


def test_a_players_text_is_in_no_state_and_no_data():
    table = Table("ccccub")
    table.write("marmalade")
    table.exile(6).write("marzipan")
    assert "marm" not in table.state.save() + json.dumps([event.data for event in table.log])
    assert "marz" not in table.state.save() + json.dumps([event.data for event in table.log])


@pytest.mark.parametrize(("discussion", "talk"), [("free", [(Form.TALK, "short_discussion")]), ("off", [])])
def test_a_round_is_clues_then_talk_then_a_vote(discussion, talk):
    table, seen = Table("ccu", discussion=discussion), []
    while table.state.round == 1:
        seen.append((table.stage.form, table.stage.timer))
        table.close()
    assert seen == [(Form.TURN, "clue")] * 3 + talk + [(Form.BALLOT, "vote")]
    assert len(table.all("no_clue")) == 3


@pytest.mark.parametrize(("tied_vote", "voters"), [("off", (3, 4, 5, 6)), ("on", (1, 2, 3, 4, 5, 6))])
def test_a_tie_goes_to_one_runoff(tied_vote, voters):
    table = Table(tied_vote=tied_vote)
    table.vote({3: 1, 4: 2})
    assert (table.stage.kind, table.stage.actors) == ("turn", (1,))
    assert table.skip_to("exile").stage.actors == voters
    table.vote({3: 1, 4: 2})
    assert (table.all("no_exile"), table.state.round) == ([{"reason": "tie"}], 2)


def test_the_side_of_a_seat_that_leaves_is_told_and_its_word_is_not():
    table = Table().exile(2)
    assert table.all("out") == [{"seat": 2, "side": "civilians"}]
    assert table.state.seat(2).departed
    assert not {"sun", "moon"} & set(json.dumps([e.data for e in table.view(None).events]).split('"'))


@pytest.mark.parametrize(
    ("deal", "victory", "exiles", "winner", "winners"),
    [
        ("cccccu", "parity", [6], "civilians", [1, 2, 3, 4, 5]),
        ("cccccu", "parity", [1, 2, 3, 4], "undercover", [6]),
        ("cccccu", "outnumber", [1, 2, 3, 4, 5], "undercover", [6]),
        ("cccccu", "last_three", [1, 2, 3], "undercover", [6]),
        ("ccccu", "last_three", [1, 2, 3], "undercover", [5]),
        ("ccuuuu", "last_three", [1, 2], "undercover", [3, 4, 5, 6]),
        ("cccuu", "parity", [4, 1, 2], "undercover", [4, 5]),
        ("cccub", "parity", [1], "undercover", [4, 5]),
        ("cccub", "parity", [5, 1, 2], "undercover", [4]),
        ("cccub", "parity", [4, 1, 2], "blank", [5]),
        ("cccub", "parity", [4, 5], "civilians", [1, 2, 3]),
    ],
)
def test_victory(deal, victory, exiles, winner, winners):
    table = Table(deal, victory=victory).exile(*exiles)
    if table.stage:
        assert table.stage.kind == "guess"
        table.close()
    [ended] = table.all("ended")
    assert (ended["winner"], ended["winners"]) == (winner, winners)


@pytest.mark.parametrize(
    ("guess", "winner"), [("the Sun!", "blank"), ("suns", "blank"), ("moon", None), ("sun or moon", None)]
)
def test_the_blank_has_one_guess(guess, winner):
    table = dealt("sun", "moon", "ccccub").exile(6)
    assert (table.stage.form, table.stage.timer, table.state.seat(6).departed) == (Form.OPEN, "guess", False)
    table.write(guess)
    assert table.state.winner == winner
    assert table.state.seat(6).departed is (winner is None)


def test_the_round_limit_is_a_draw_that_tells_the_words():
    table = dealt("sun", "moon", max_rounds="2")
    table.vote({})
    table.vote({})
    assert table.all("ended") == [
        {"winner": "draw", "winners": [], "civilian_word": "sun", "undercover_word": "moon"}
    ]
