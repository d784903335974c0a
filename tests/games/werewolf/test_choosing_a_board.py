"""What helps a host to choose: the list, the menus, the estimate, and `surprise`."""

from collections import Counter

import pytest

from nightcaller.games.werewolf import WEREWOLF
from nightcaller.games.werewolf.balance import estimate
from nightcaller.host.screens.boards import board_list, board_menus, board_name
from nightcaller.kits import kit_for
from nightcaller.narration.words import Words
from nightcaller.reports.simulation import Match, simulate
from nightcaller_data import LANGUAGES, read_yaml

NARRATOR = kit_for("werewolf").narrator
BASIC = set(read_yaml("boards/werewolf.yaml")["basic"])


def plan(board, seats=None, seed=0, **options):
    return WEREWOLF.plan(board, seats or WEREWOLF.board_size(board) or 9, options, 0, seed)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menus_hold_every_board_within_discords_limits(language):
    menus = board_menus(NARRATOR, Words(language), "game")
    assert sorted(value for menu in menus for value, _ in menu.options) == sorted(WEREWOLF.boards)
    assert len({menu.control for menu in menus}) == len(menus) <= 2
    for menu in menus:
        assert len(menu.notes) == len(menu.options) <= 25
        assert all(0 < len(note) <= 100 for note in menu.notes)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_board_can_be_typed_as_the_list_shows_it(language):
    for board in WEREWOLF.boards:
        assert plan(board_name(Words(language), board)).board == board


def test_the_list_for_a_size_has_its_boards_and_those_for_any():
    text = board_list(NARRATOR, Words("en"), 13)
    assert {board for board in WEREWOLF.boards if f"**{board}**" in text} == {
        "auto",
        "surprise",
        "masons-13",
        "party-13",
    }


def test_surprise_is_an_even_mix_with_something_new_at_every_size():
    seen = set()
    for seats in WEREWOLF.sizes:
        for seed in range(25):
            setup = plan("surprise", seats, seed)
            assert len(setup.roles) == seats
            assert set(setup.roles) - BASIC
            assert 0.4 <= estimate(setup.roles, setup.options["victory"]).village_share <= 0.6, setup
            seen.update(setup.roles)
    assert seen == set(WEREWOLF.role_sides)


def test_surprise_follows_its_seed_and_not_the_house_rules():
    assert plan("surprise", 10, 1).roles == plan("惊喜局", 10, 1, victory="all", sheriff="on").roles
    assert len({plan("surprise", 10, seed).roles for seed in range(20)}) > 15


def test_surprise_differs_at_the_smallest_tables_too():
    for seats in (4, 5):
        assert len({plan("surprise", seats, seed).roles for seed in range(20)}) > 4


def test_each_simulated_game_of_surprise_has_its_own_mix():
    games = simulate(kit_for("werewolf"), Match("surprise", 7, brain="random"), 3)
    assert len(Counter(tuple(game.first("started")["roles"]) for game in games)) > 1


@pytest.mark.parametrize(
    ("board", "told"),
    [("cupid-12", "Two lovers"), ("2 wolves, seer, 5 villagers", "village"), ("surprise", "Estimated")],
)
def test_a_named_board_is_described_and_any_other_is_estimated(board, told):
    assert told in NARRATOR.board_note(Words("en"), plan(board))


def test_the_estimate_names_a_third_side_only_where_one_can_win():
    assert "third side" in NARRATOR.board_note(Words("en"), plan("2 wolves, seer, cupid, 5 villagers"))
    assert "third side" not in NARRATOR.board_note(Words("en"), plan("2 wolves, seer, witch, 5 villagers"))


def test_only_the_rarer_roles_are_explained_as_a_game_begins():
    notes = NARRATOR.role_notes(Words("zh"), plan("bear-12").roles)
    assert [note.removeprefix("-# 📖 ")[0] for note in notes.splitlines()] == ["隐", "熊"]
    assert NARRATOR.role_notes(Words("en"), plan("standard-12").roles) is None
