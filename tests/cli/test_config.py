import pytest

from nightcaller.cli.config import GameConfig, read_config
from nightcaller.errors import UserError

CLEAN = """\
# 周五的局
other: {anything: 1}
game:
  player_count: 6
  vocabulary:
    - [no, yes]
    - [007, 1.50]
    - ["太阳", "月亮"]
  player_names: [no, 007, 小明]
"""
EXPECTED = GameConfig(6, (("no", "yes"), ("007", "1.50"), ("太阳", "月亮")), ("no", "007", "小明"))


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "config.yaml").write_bytes(text.encode(encoding))
        return read_config(tmp_path / "config.yaml")

    return read


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"])
def test_every_ordinary_way_of_saving_reads_alike(read, encoding, newline):
    assert read(CLEAN.replace("\n", newline), encoding) == EXPECTED


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("6", '"6"'),
        ("6", "６"),
        ("  ", "\u00a0\u00a0"),
        ("player_count", "Player-Count"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
        ("    - ", "  - "),
        ("[no, 007, 小明]", "[no，007，小明]"),
        ("[no, 007, 小明]", "\n  - no\n  - '007'\n  - 小明  # the host"),
        ("[no, yes]", "- no\n      - yes"),
    ],
)
def test_ordinary_ways_of_typing_read_alike(read, clean, typed):
    assert read(CLEAN.replace(clean, typed)) == EXPECTED


def test_each_key_is_optional(read):
    assert read('{"game": {"vocabulary": [["a b", "c"]], "player_names": null}}') == GameConfig(
        vocabulary=(("a b", "c"),)
    )
    assert read("game:\n  player_count: 5\n  vocabulary:\n") == GameConfig(5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("- a", "line 1: write `game:`"),
        ("game:\n  rounds: 3", "write `game:`"),
        ("game:\nplayer_count: 6", "line 2: player_count belongs under `game:`"),
        ("game:\n\tplayer_count: 6", "line 2: not valid YAML"),
        ("game:\n  players_count: 6", "line 2: there is no setting players_count; write player_count"),
        ("game:\n  player_count: 6\n  player_count: 7", "line 3: player_count is given twice"),
        *((f"game:\n  player_count: {n}", "line 2: player_count must be") for n in ("six", 0, -6, 6.5, [6])),
        ("game:\n  vocabulary: [sun, moon]", "(?i)line 2"),
        ("game:\n  vocabulary: sun", "line 2: vocabulary must be a list of pairs"),
        ("game:\n  vocabulary:\n  - [sun, moon]\n  - [a, b, c]", "(?i)line 4"),
        ("game:\n  player_names: Ann", "line 2: player_names must be a list"),
        ("game:\n  player_names: [Ann, ann]", "two players are called ann"),
        ("game:\n  player_names: [Ann, '']", "1 to 32 characters"),
        pytest.param("game: " + "[" * 900, "not valid YAML", id="deep"),
        pytest.param("#" * 2_000_000, "larger than 1 MB", id="huge"),
    ],
)
def test_a_mistake_is_named(read, text, message):
    with pytest.raises(UserError, match=message):
        read(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"Cannot read .*absent\.yaml"):
        read_config(tmp_path / "absent.yaml")
