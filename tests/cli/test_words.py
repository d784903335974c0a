import json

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
