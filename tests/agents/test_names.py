import pytest

from nightcaller.agents.names import Mention, find_seats, mentioned, normalise

EN = dict(enumerate(["Mara", "big_tom", "Will", "Priya", "xXShadowXx", "Jo", "Hunter", "Noor", "Kenji"], 1))
ZH = dict(enumerate(["小明", "阿花", "老王", "momo", "可乐", "七七", "大熊", "Lily", "团子"], 1))


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("3 and #5, p7 or seat 9", {3, 5, 7, 9}),
        ("vote number two", {2}),
        ("MARA's clue was odd", {1}),
        ("@big_tom hello", {2}),
        ("big\\_tom", {2}),
        ("tom and shadow", {2, 5}),
        ("**Kenji**", {9}),
        ("vote kneji", {9}),
        ("pri is quiet", {4}),
        ("@Will", {3}),
        ("will is quiet", {3}),
        ("i will vote later", set()),
        ("will you hurry", set()),
        ("a big joke about a poor noob at noon", set()),
        ("5 mins left on day 2, 3 votes, 8:30, 10/10", set()),
        ("vote 12", set()),
        ("", set()),
    ],
)
def test_english(text, seats):
    assert mentioned(text, EN) == seats


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        ("３号和五号", {3, 5}),
        ("投三吧", {3}),
        ("357都可疑", {3, 5, 7}),
        ("我觉得lily和MOMO不对", {4, 8}),
        ("王哥你说呢", {3}),
        ("投大雄", {7}),
        ("七七和可乐", {5, 6}),
        ("我去喝可乐，聊得七七八八了", set()),
        ("第2天了还有3个人，等5分钟，666", set()),
        ("投一下票", set()),
        ("出大事了", set()),
    ],
)
def test_chinese(text, seats):
    assert mentioned(text, ZH) == seats


def test_seats_above_nine():
    names = dict.fromkeys(range(1, 19), "")
    assert mentioned("十二号、18号 and p10", names) == {10, 12, 18}


def test_a_form_that_fits_two_seats_names_neither():
    assert mentioned("投小名", {1: "小明", 2: "小红"}) == set()
    assert mentioned("vote tom", {1: "big_tom", 2: "tom_cat"}) == set()
    assert mentioned("vote tom", {1: "big_tom", 2: "Tom"}) == {2}


def test_a_name_cannot_take_over_another_seats_number():
    assert mentioned("vote 2", {1: "2", 2: "Ann"}) == {2}
    assert mentioned("投2号", {1: "2号", 2: "阿花"}) == {2}


def test_names_with_digits_accents_and_symbols():
    names = {1: "R2D2", 2: "Zoë", 3: "(.*)", 4: "sam99", 5: "🦊", 6: "Дима"}
    assert [mentioned(f"vote {text}", names) for text in ("r2d2", "zoë", "(.*)", "sam", "🦊", "дима")] == [
        {seat} for seat in names
    ]


@pytest.mark.parametrize(("label", "names"), [("1 Mara", EN), ("Mara (1)", EN), ("1号 小明", ZH)])
def test_the_moderators_label_is_one_mention(label, names):
    assert find_seats(normalise(label), names) == [Mention(0, len(label), 1)]


@pytest.mark.parametrize("character", ["\ufdfa", "㌖", "…", "⑴"])
def test_a_line_does_not_outgrow_its_limit_when_normalised(character):
    assert len(normalise(character * 2000)) <= 2000
