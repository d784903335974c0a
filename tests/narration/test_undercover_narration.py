import pytest

from nightcaller.kits import kit_for
from nightcaller.narration.words import Words
from nightcaller.reports.simulation import Match, simulate
from tests.games.undercover.table import Table, dealt

KIT = kit_for("undercover")
NARRATOR = KIT.narrator
ENGLISH = Words("en", dict(enumerate("ABCDEFGHIJKL", 1)))


def test_a_card_tells_a_word_and_reads_the_same_for_both_sides():
    card = NARRATOR.card(ENGLISH, dealt("none", "moon").view(1))
    assert "Your word: **none**" in card
    assert card == NARRATOR.card(ENGLISH, dealt("moon", "none", "uccccc").view(1))
    assert "you have no word" in NARRATOR.card(ENGLISH, Table("bccccu").view(1))


def test_the_vote_shows_every_clue_as_plain_text():
    table = Table("cccu").skip_to("clue", 2)
    table.write("**hot** @everyone")
    table.exile(1).skip_to("clue", 2).write("far")
    board = NARRATOR.stage(ENGLISH, table.skip_to("exile").stage, 2, table.view(None))
    assert "**2 B**: \\*\\*hot\\*\\* @\u200beveryone · far" in board
    assert "💀 1 A: —" in board


def test_a_long_board_drops_its_oldest_rounds():
    table = Table("cccccccccuuu")
    for round in (1, 2):
        for turn in range(12):
            table.skip_to("clue").write(f"{round}-{turn} " + "x" * 90)
    board = NARRATOR.stage(ENGLISH, table.skip_to("exile").stage, 2, table.view(None))
    assert len(board) < 1600
    assert ("since round 2" in board, "2-11" in board, "1-11" in board) == (True, True, False)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_whole_games_are_worded(language):
    for game in simulate(KIT, Match(language=language, options={"blank": "on"}), 6):
        words, ended = Words(language, game.names), game.first("ended")
        assert ended["civilian_word"] in NARRATOR.secrets(words, game.log)
        assert len(NARRATOR.story(words, game.log)) == game.log[-1].round
        for event in game.log:
            if event.kind in ("clue", "guess"):
                assert game.names[event.data["seat"]] in NARRATOR.event(words, event, None)
            for code, details in event.data.get("reasons", ()):
                assert words(f"undercover-reason-{code}", **details)
    assert len(NARRATOR.rules_text(words)[1].splitlines()) == 3


def test_the_notebook_lists_clues_and_votes_by_round():
    table = Table("cccu").skip_to("clue", 2)
    table.write("far")
    table.vote({2: 1, 3: 1, 1: 4})
    notes = KIT.ai.notebook(table.view(2))
    worded = [(ENGLISH(f"undercover-note-{n.entry.code}", **n.entry.details), n.quote) for n in notes]
    assert ("Round 1, 2 B", "far") in worded
    assert ("Round 1: 1 A ← 2 B and 3 C", None) in worded
