"""Named boards, typed boards, and the reasons for which one is refused."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nightcaller.engine import Refusal
from nightcaller.games.werewolf import WEREWOLF, spelling
from nightcaller.games.werewolf.balance import favoured_side
from nightcaller.games.werewolf.role import all_roles
from nightcaller.narration.words import Words
from nightcaller_data import LANGUAGES

WORDS = spelling.words()
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)

SEVEN = {"werewolf": 2, "seer": 1, "witch": 1, "villager": 3}
NINE = {"werewolf": 3, "seer": 1, "witch": 1, "hunter": 1, "villager": 3}
TWELVE = {"werewolf": 4, "seer": 1, "witch": 1, "hunter": 1, "idiot": 1, "villager": 4}
KING = {"werewolf": 3, "wolf_king": 1, "seer": 1, "witch": 1, "hunter": 1, "guard": 1, "villager": 4}
TOURNAMENT = {"sheriff": "on", "discussion": "turns", "explode": "on", "ballot": "secret", "victory": "sides"}


def plan(board, seats=None, humans=0, **options):
    return WEREWOLF.plan(board, seats or WEREWOLF.board_size(board) or 9, options, humans)


@pytest.mark.parametrize(
    ("name", "roles", "defaults"),
    [
        ("starter-4", {"werewolf": 1, "seer": 1, "villager": 2}, {"victory": "parity"}),
        ("classic-6", {**SEVEN, "villager": 2}, {"victory": "parity", "max_rounds": "6"}),
        ("standard-9", NINE, {"victory": "sides", "sheriff": "off", "ballot": "reactions"}),
        ("guard-9", {**SEVEN, "werewolf": 3, "guard": 1}, {"victory": "sides", "tied_vote": "off"}),
        ("standard-12", TWELVE, TOURNAMENT),
        ("wolf-king-12", KING, TOURNAMENT),
    ],
)
def test_a_named_board_has_its_roles_and_defaults(name, roles, defaults):
    setup = plan(name)
    assert Counter(setup.roles) == roles
    assert defaults.items() <= setup.options.items()


@pytest.mark.parametrize("seats", WEREWOLF.sizes)
def test_victory_and_the_round_limit_follow_the_size(seats):
    for board in ("auto", f"wolf, {seats - 1} villagers"):
        setup = plan(board, seats)
        assert len(setup.roles) == seats
        assert setup.options["victory"] == ("parity" if seats <= 8 else "sides")
        assert setup.options["max_rounds"] == str(seats)


@pytest.mark.parametrize(
    ("board", "victory"),
    [
        ("2 wolves, seer, 6 villagers", "parity"),
        ("3狼 预女猎守白 1民", "parity"),
        ("2 wolves, seer, witch, 5 villagers", "sides"),
    ],
)
def test_no_single_death_decides_a_board_by_default(board, victory):
    assert plan(board).options["victory"] == victory
    assert plan(board, victory="sides").options["victory"] == "sides"


@pytest.mark.parametrize(
    ("board", "options", "side"),
    [
        ("4 wolves, seer, 4 villagers", {}, "wolves"),
        ("2 wolves, seer, 6 villagers", {"victory": "sides"}, "wolves"),
        ("3 wolves, 6 villagers", {}, "wolves"),
        ("wolf, seer, witch, hunter, guard, 2 villagers", {}, "village"),
        ("2 wolves, seer, 6 villagers", {}, None),
    ],
)
def test_a_lopsided_board_is_known(board, options, side):
    assert favoured_side(plan(board, **options)) == side


def test_no_board_that_comes_with_the_game_is_called_lopsided():
    setups = [*map(plan, WEREWOLF.boards), *(plan("auto", seats) for seats in WEREWOLF.sizes)]
    assert [setup for setup in setups if favoured_side(setup)] == []


def test_mercy_is_on_with_one_to_three_humans():
    assert [plan("auto", 9, humans).options["mercy"] for humans in range(5)] == [
        "off",
        "on",
        "on",
        "on",
        "off",
    ]


NAMES = {
    "auto": ["AUTO", " auto ", "自动"],
    "starter-4": ["Starter 4", "starter", "4人新手局"],
    "classic-6": ["CLASSIC_6", "classic6", "classic six", "六人经典", "ｃｌａｓｓｉｃ－６"],
    "standard-9": ["standard 9", "9-player standard", "9人标准局", "标准九人", "预女猎"],
    "guard-9": ["Guard 9", "9人守卫局", "预女守"],
    "standard-12": ["Standard–12", "十二人標準場", "预女猎白", "12人预女猎白"],
    "wolf-king-12": [
        "Wolf King 12",
        "wolfking12",
        "狼王守卫",
        "12人狼王守卫局",
        "预女猎守狼王",
        "狼王預女獵守",
    ],
    "white-wolf-12": ["白狼王騎士", "12人 白狼王 预女骑守"],
}


@pytest.mark.parametrize(("typed", "name"), [(typed, name) for name in NAMES for typed in NAMES[name]])
def test_a_named_board_is_found_however_it_is_spelt(typed, name):
    assert plan(typed).board == name


@pytest.mark.parametrize("name", WEREWOLF.boards)
def test_no_other_name_hides_a_board(name):
    assert plan(name).board == name


LISTS = [
    (SEVEN, "2 wolves, seer, witch, 3 villagers"),
    (SEVEN, "2 Wolves Seer Witch 3 Villagers"),
    (SEVEN, "two werewolves, a seer, a witch and three villagers."),
    (SEVEN, "wolf x2 + seer + witch + villager x3"),
    (SEVEN, "wolf x 2 seer witch villager × 3"),
    (SEVEN, "2x wolf 1x seer 1x witch 3x villager"),
    (SEVEN, "2xwolf/seer/witch/villagerx3"),
    (SEVEN, "wolves: 2; seer: 1; witch: 1; villagers: 3"),
    (SEVEN, "werewolf=2 seer=1 witch=1 villager=3"),
    (SEVEN, "wolves 2 villagers 3 seer witch"),
    (SEVEN, "seer 2 wolves witch 3 villagers"),
    (SEVEN, "Wolves (2) & Seer & Witch & Villagers (3)"),
    (SEVEN, "- 2 wolfs\n- seer\n- witch\n- 3 plain villagers"),
    (SEVEN, "wolf, villager, seer, wolf, witch, villager, villager"),
    (SEVEN, "7 players: 2 wolves, seer, witch, no hunter, 3 villagers"),
    (SEVEN, "2狼 seer witch\u200b 3 villagers"),
    (NINE, "3狼 预女猎 3民"),
    (NINE, "3狼预女猎3民"),
    (NINE, "狼3民3预女猎"),
    (NINE, "预女猎3狼3民"),
    (NINE, "预女猎狼3民3"),
    (NINE, "狼人*3，村民*3，预言家，女巫，猎人"),
    (NINE, "３狼＋預言家＋女巫＋獵人＋３平民"),
    (NINE, "三个狼人、一个预言家、一个女巫、一个猎人和三个村民"),
    (NINE, "狼人3人 预言家1人 女巫1人 猎人1人 村民3人"),
    (NINE, "9人局：三狼三民三神（预女猎）"),
    (NINE, "狼狼狼民民民预女猎"),
    (TWELVE, "预女猎白 四狼四民"),
    (TWELVE, "预女猎白四狼四民"),
    (TWELVE, "预女猎白 狼4 民4"),
    (TWELVE, "狼人4人 村民4人 预女猎白"),
    (TWELVE, "四狼四民四神 预女猎白"),
    (KING, "三狼一狼王 预女猎守 四民"),
    (KING, "3 wolves, wolf king, seer, witch, hunter, guardian, 4 villagers"),
    ({"white_wolf_king": 1, "idiot": 1, "villager": 3}, "白狼王 白 3民"),
    ({"wolf_king": 1, "idiot": 1, "villager": 3}, "白 狼王 3民"),
    (
        {"white_wolf_king": 1, "wolf_king": 1, "witch": 2, "idiot": 1},
        "White-Wolf-King wolf_king 2 witches fool",
    ),
    ({"werewolf": 1, "seer": 2, "villager": 11}, "单狼 双预 十一民"),
    ({"werewolf": 2, "seer": 1, "doctor": 1, "villager": 3}, "2 wolves, seer, doc, 3 vils"),
    ({"werewolf": 2, "seer": 1, "bodyguard": 1, "villager": 3}, "2 mafia, cop, bg, 3 VTs"),
    (SEVEN, "兩隻狼 預言佳 藥牌 三個閉眼玩家"),
]


@pytest.mark.parametrize(("roles", "typed"), LISTS, ids=[typed for _, typed in LISTS])
def test_a_typed_list_is_read(roles, typed):
    setup = plan(typed)
    assert (setup.board, Counter(setup.roles)) == ("custom", roles)


@pytest.mark.parametrize(
    ("shorthand", "in_full"),
    [
        ("12人预女猎守", "4狼 预女猎守 4民"),
        ("預女獵守", "4狼 预女猎守 4民"),
        ("10人局 预女猎", "3狼 预女猎 4民"),
        ("预女猎守白狼王", "3狼 白狼王 预女猎守 4民"),
        ("四狼 预女猎白", "4狼 预女猎白 4民"),
        ("12人 预女猎守 4民", "4狼 预女猎守 4民"),
        ("seer, witch, guard", "3 wolves, seer, witch, guard, 3 villagers"),
        ("8 players: 2 wolves, seer, the rest villagers", "2 wolves, seer, 5 villagers"),
        ("2 wolves, seer, witch, hunter", "2 wolves, seer, witch, hunter, no villagers"),
        ("9人局", "3狼 预女猎 3民"),
    ],
)
def test_plain_wolves_and_villagers_may_go_without_saying(shorthand, in_full):
    assert Counter(plan(shorthand).roles) == Counter(plan(in_full).roles)


@pytest.mark.parametrize(
    ("typed", "options", "code", "named"),
    [
        ("", {}, "unknown-board", ""),
        ("standard", {}, "unknown-board", "standard"),
        ("standard-10", {}, "unknown-board", "standard-10"),
        ("2 wolves, thief, 4 villagers", {}, "unknown-role", "thief"),
        ("3狼 盗贼预女 3民", {}, "unknown-role", "“盗贼”"),
        ("2 wolves, seer, 3 vilagers", {}, "misspelt-role", "vilagers"),
        ("2 wolves, seer, 3", {}, "stray-count", "3"),
        ("1.5 wolves, 4 villagers", {}, "stray-count", "1"),
        ("9" * 200 + " wolves", {}, "huge-count", ""),
        ("wolf " * 100_000, {}, "board-too-long", "300"),
        ("9 players: 2 wolves, seer, 3 villagers", {}, "seats-total", "6"),
        ("12人 预女猎 2民", {}, "seats-total", "5"),
        ("30人预女猎守", {}, "table-size", "30"),
        ("3狼3神3民", {}, "specials-total", "3"),
        ("wolf x2 + seer", {}, "table-size", "3"),
        ("two werewolves and a seer", {}, "table-size", "3"),
        ("5 wolves, 999 villagers", {}, "table-size", "18"),
        ("auto", {"seats": 19}, "table-size", "19"),
        ("classic-6", {"seats": 7}, "board-size", "6"),
        ("seer, 4 villagers", {}, "no-wolf", ""),
        ("2 wolves, seer, villager", {}, "already-decided", ""),
        ("5狼 预 3民", {}, "already-decided", ""),
        ("4 wolves", {"victory": "all"}, "already-decided", ""),
        ("auto", {"cupid": "on"}, "unknown-option", "sheriff"),
        ("auto", {"victory": "never"}, "bad-option", "parity"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_board_is_refused_with_the_reason(typed, options, code, named):
    with pytest.raises(Refusal) as refused:
        plan(typed, **options)
    assert refused.value.code == code
    for language in LANGUAGES:
        assert named in Words(language).refusal(refused.value)


def test_every_role_can_be_typed_by_the_name_that_players_are_shown():
    assert set(WORDS["roles"]) == set(WEREWOLF.role_sides)
    for role in WEREWOLF.role_sides:
        for name in (role, *(Words(language).role(role) for language in LANGUAGES)):
            roles = Counter(plan(f"wolf, {name}, 4 villagers").roles)
            assert roles == Counter(["werewolf", role, *["villager"] * 4])


@st.composite
def typed_boards(draw):
    specials = st.sampled_from(sorted(set(WORDS["roles"]) - {"werewolf", "villager"}))
    counts = draw(st.dictionaries(specials, st.integers(1, 2), max_size=4))
    counts |= {role: 1 for role in counts if all_roles()[role].one_a_board}
    counts |= {"werewolf": draw(st.integers(1, 4)), "villager": draw(st.integers(3, 6))}
    parts = []
    for role, count in draw(st.permutations(sorted(counts.items()))):
        word = draw(st.sampled_from(WORDS["roles"][role]))
        spelt = draw(st.sampled_from(WORDS["numbers"][count]))
        forms = [
            f"{count} {word}",
            f"{count}{word}",
            f"{spelt} {word}",
            f"{word} x{count}",
            f"{word}*{count}",
        ]
        parts.append(draw(st.sampled_from([*forms, f"{word}: {count}", *[word] * (count == 1)])))
    text = draw(st.sampled_from([", ", "，", "、", " + ", "/", "; ", " and ", "\n"])).join(parts)
    return counts, draw(st.sampled_from([text, text.upper(), text.title()]))


@SEEDED
@given(typed_boards())
def test_any_spelling_order_and_separator_gives_the_same_board(board):
    counts, typed = board
    plainly = ", ".join(f"{count} {role}" for role, count in sorted(counts.items()))
    assert Counter(plan(typed, victory="all").roles) == counts
    assert plan(typed, victory="all") == plan(plainly, victory="all")


PIECES = st.sampled_from(
    ["wolf", "狼", "民", "seer", "白", "王", "人", "神", "x", "*", " ", ",", "2", "十", "\n"]
)


@SEEDED
@given(st.lists(PIECES | PIECES | st.text(max_size=3), max_size=14).map("".join))
def test_any_text_gives_a_playable_board_or_a_worded_refusal(typed):
    try:
        setup = plan(typed)
    except Refusal as refusal:
        assert all(Words(language).refusal(refusal) for language in LANGUAGES)
    else:
        assert len(setup.roles) in WEREWOLF.sizes
        assert "wolves" in {WEREWOLF.role_sides[role] for role in setup.roles}
