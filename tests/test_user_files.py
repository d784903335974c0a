"""What holds for every kind of file that users bring: its encodings and its limits."""

import gzip
import json
import os
from pathlib import Path

import pytest

from nightcaller.agents.persona_file import load_personas
from nightcaller.cli.config import read_config
from nightcaller.cli.envfile import load_env_file
from nightcaller.errors import UserError
from nightcaller.games.undercover.wordfiles import read_pairs
from nightcaller.reports.review import BadRecord, parse_record, read_lines
from nightcaller.userfiles import decode


def env_value(path):
    load_env_file(path)
    return os.environ["A"]


KINDS = {
    "words": ("%s,x\r\n", lambda path: read_pairs(path.read_bytes(), "a.csv")[0][0]),
    "personas": ("- name: %s\r\n  character: x\r\n", lambda path: load_personas(path)[0].name),
    "config": ("game:\r\n  player_names: [%s]\r\n", lambda path: read_config(path).player_names[0]),
    "env": ("A=%s\r\n", env_value),
    "records": ('{"id": "%s"}\r\n', lambda path: next(read_lines(path)).data()["id"]),
}


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", {})

    def save(content):
        (tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "file"

    return save


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("ação reação", "cp1252"),
        ("Größe Höhe", "cp1252"),
        ("りんごとみかん", "cp932"),
        ("我是預言家", "big5"),
        ("我是预言家", "gbk"),
        ("我是预言家", "utf-32-be"),
    ],
)
def test_every_kind_of_file_is_read_in_every_encoding(saved, kind, text, encoding):
    template, read = KINDS[kind]
    assert read(saved((template % text).encode(encoding))) == text


@pytest.mark.parametrize("kind", ["personas", "config", "env", "records"])
def test_the_user_is_told_of_a_file_that_is_not_unicode(saved, caplog, kind):
    template, read = KINDS[kind]
    read(saved((template % "我是预言家").encode("utf-16")))
    assert not caplog.text
    read(saved((template % "我是预言家").encode("gbk")))
    assert "was read as GBK" in caplog.text


@pytest.mark.parametrize("kind", ["personas", "config", "env"])
def test_marks_left_by_joining_files_and_by_old_editors_are_no_text(saved, kind):
    template, read = KINDS[kind]
    assert read(saved("\ufeff# ours\r\r\n\ufeff" + template % "Ann" + "\x1a")) == "Ann"


@pytest.mark.parametrize("read", [load_personas, read_config, load_env_file])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"#" * (2**20 + 1), "larger than 1 MB"),
        (b"{\\rtf1 A=b}", "a spreadsheet, document or picture"),
        ("# 我们的设置\nA=b\0c\n".encode(), "line 2: it has characters that cannot be read"),
        ("# 名字\nA=b".encode() + b"\xff", "line 2: it has characters that cannot be read"),
    ],
    ids=["large", "rich text", "zero", "damaged"],
)
def test_a_file_of_settings_that_cannot_be_used_is_refused(saved, read, content, cause):
    with pytest.raises(UserError, match=cause):
        read(saved(content))


def nested_aliases(levels):
    steps = (f"&a{n + 1} [{', '.join([f'*a{n}'] * 9)}]" for n in range(levels))
    return f"[&a0 x, {', '.join(steps)}]"


@pytest.mark.parametrize("read", [load_personas, read_config])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"- ? {nested_aliases(6)}\n  : x", "line 1: the file has more than 100,000 values"),
        ("- &a [*a]", "line 1: an alias stands inside"),
        ("- &a x\n" + "- *a\n" * 1001, "line 1002: the file has more than 1,000 aliases"),
        ("".join(f"k{n}: 1\n" for n in range(1001)), "line 1001: there are more than 1,000 keys"),
        ("[" * 21 + "]" * 21, "nested more than 20 deep"),
        ("a: b\n---\nc: d", "line 3: a second document"),
    ],
    ids=["nested aliases", "circle", "aliases", "keys", "depth", "documents"],
)
def test_yaml_past_a_limit_is_refused(saved, read, text, cause):
    with pytest.raises(UserError, match=cause):
        read(saved(text))


def test_ordinary_aliases_are_followed(saved):
    cast = load_personas(saved("- {name: Ann, character: &same calm}\n- {name: Bo, character: *same}"))
    assert [persona.character for persona in cast] == ["calm", "calm"]
    config = read_config(saved("ours: &ours [[sun, moon]]\ngame: {vocabulary: *ours}"))
    assert config.vocabulary == (("sun", "moon"),)


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (load_personas, "".join(f"- {{name: n{n}, character: x}}\n" for n in range(1001)), "1,000 personas"),
        (load_personas, "- [a, b]: x", "must be a plain word"),
        (read_config, "a: &a {player_count: 5}\ngame: {<<: *a, player_names: [Bo]}", "line 2: .* merged"),
        (load_env_file, "A=b\n" * 10_001, "more than 10,000 lines"),
        (load_env_file, "A=b" + " " * 4000 + "c", "line 1: longer than 4,000"),
        (load_env_file, "'A=B'=c", "line 1: write each setting"),
    ],
    ids=["personas", "field", "merge", "lines", "line", "name"],
)
def test_what_one_kind_of_file_cannot_hold_is_named(saved, read, text, cause):
    with pytest.raises(UserError, match=cause):
        read(saved(text))


def test_a_config_names_the_pairs_that_it_leaves_out(saved, capsys):
    config = read_config(saved("game:\n  vocabulary:\n  - [C, C++]\n  - [c++, c]"))
    assert config.vocabulary == (("C", "C++"),)
    assert capsys.readouterr().err.startswith("Line 4 is left out (repeats")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"a": [' + "0," * 1_000_000 + "0]}", "longer than 2,000,000 characters"),
        (json.dumps(dict.fromkeys(range(1001))), "more than 1,000 keys"),
    ],
    ids=["long", "keys"],
)
def test_a_record_past_a_limit_is_refused_and_the_next_is_read(saved, pack, line, cause):
    refused, following = read_lines(saved(pack(f"{line}\n{{}}".encode())))
    with pytest.raises(BadRecord, match=cause):
        refused.data()
    assert (following.number, following.data()) == (2, {})


@pytest.mark.parametrize(
    ("text", "most", "cause"),
    [
        ("a" * 20_000, 10, "200,000 characters"),
        ("\ufdfa" * 10_000, 1, "200,000 characters"),
        ("a", 1000, "1,000 sp"),
    ],
    ids=["long", "ligatures", "many"],
)
def test_a_game_may_hold_only_so_much_talk(text, most, cause):
    speeches = [{"type": "speech", "seat": 1, "text": text}] * (most + 1)
    assert len(parse_record({"roles": {}, "events": speeches[:most]}).events) == most
    with pytest.raises(BadRecord, match=cause):
        parse_record({"roles": {}, "events": speeches})


def test_the_more_votes_a_game_has_the_fewer_speeches_it_may_have():
    events = [{"type": "vote", "ballots": {}}] * 50 + [{"type": "speech", "seat": 1, "text": "a"}] * 101
    assert len(parse_record({"roles": {}, "events": events[:-1]}).events) == 150
    with pytest.raises(BadRecord, match="50 votes may have at most 100 speeches"):
        parse_record({"roles": {}, "events": events})


@pytest.mark.parametrize(("word", "encoding"), [("狼人杀", "gbk"), ("张伟", "gbk"), ("Müller", "cp1252")])
def test_one_foreign_word_among_english_lines_is_read(word, encoding):
    text = (Path(__file__).parents[1] / ".env.example").read_text(
        "utf-8"
    ) + f"NIGHTCALLER_DATABASE={word}/a.db\n"
    assert decode(text.encode(encoding)).text == text
