import json
from contextlib import suppress

import pytest

from nightcaller.cli import main
from nightcaller.cli.words import words


def test_it_prints_the_pairs_that_it_read(tmp_path, capsys):
    path = tmp_path / "词.csv"
    path.write_bytes("平民词，卧底词\r\n太阳，月亮\r\n".encode("gbk"))
    words(path, json=True)
    assert json.loads(capsys.readouterr().out) == [["太阳", "月亮"]]
    words(path)
    assert capsys.readouterr().out == "太阳 | 月亮\n"


@pytest.mark.parametrize(
    ("name", "message"), [("bad.txt", "Line 2 should have two"), ("lost.txt", "Cannot read")]
)
def test_a_mistake_gets_one_line(tmp_path, name, message):
    (tmp_path / "bad.txt").write_bytes(b"sun,moon\ncat\n")
    with pytest.raises(SystemExit, match=message):
        main(["words", str(tmp_path / name)])


@pytest.mark.parametrize(
    ("flags", "notes"),
    [
        (
            [],
            [
                "Line 1 is left out (a header): “drawer_word | spy_word”",
                "Line 3 is left out (repeats an earlier pair): “Moon | Sun”",
            ],
        ),
        (
            ["--language", "zh"],
            [
                "跳过了第 1 行（表头）：“drawer_word | spy_word”",
                "跳过了第 3 行（和前面的重复）：“Moon | Sun”",
            ],
        ),
    ],
)
def test_rows_that_are_left_out_are_named_on_standard_error(tmp_path, capsys, flags, notes):
    (tmp_path / "a.csv").write_text("drawer_word,spy_word\nsun,moon\nMoon,Sun\n")
    with suppress(SystemExit):
        main(["words", str(tmp_path / "a.csv"), "--json", *flags])
    printed = capsys.readouterr()
    assert (json.loads(printed.out), printed.err.splitlines()) == ([["sun", "moon"]], notes)


def test_a_file_that_is_not_unicode_is_said_to_be_so(tmp_path, capsys):
    (tmp_path / "a.csv").write_bytes("sun,moon\nGröße,Höhe\n".encode("cp1252"))
    words(tmp_path / "a.csv", json=True)
    assert "read as Windows-1252: “Größe | Höhe”" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("Suns,moon\n", "In games in English, AI seats know 2 of the 2 words in this list."),
        ("太陽,月亮\n夸克,月亮\n", "know 2 of the 3 words in this list. For the rest, such as “夸克”"),
        ("quark,gluon\n", "A language model would help"),
    ],
)
def test_it_says_how_many_of_the_words_ai_seats_know(tmp_path, capsys, rows, said):
    (tmp_path / "a.csv").write_text(rows, encoding="utf-8")
    words(tmp_path / "a.csv")
    assert said in capsys.readouterr().err
