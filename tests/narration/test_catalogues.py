"""Fluent drops a message with a syntax error in silence, so the catalogues are checked here."""

import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, serialize

from nightcaller.engine import Refusal
from nightcaller.kits import GAMES, kit_for
from nightcaller.narration.markup import escape, plain
from nightcaller.narration.words import Words
from nightcaller_data import LANGUAGES, folder_of

PROJECT = Path(__file__).parents[2]


def entries(language):
    files = folder_of(language).rglob("*.ftl")
    return [entry for path in files for entry in parse(path.read_text(encoding="utf-8")).body]


def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ast.Message)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_parses_and_stands_once(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []
    counts = Counter(entry.id.name for entry in entries(language) if isinstance(entry, ast.Message))
    assert [name for name, count in counts.items() if count > 1] == []


def test_english_and_chinese_have_the_same_messages():
    assert messages("en").keys() == messages("zh").keys()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_translation_needs_no_message_or_detail_that_the_english_lacks(language):
    def details(message):
        names = re.findall(r"\$(\w+)", serialize(ast.Resource([message])))
        return {name.removesuffix("_count") for name in names}

    english = messages("en")
    assert [
        name for name, message in messages(language).items() if details(message) - details(english[name])
    ] == []


def test_every_refusal_in_the_source_is_worded():
    sources = [path for folder in ("bot", "cogs") for path in (PROJECT / folder).rglob("*.py")]
    codes = {
        code
        for path in sources
        for code in re.findall(r'Refusal\(\s*"([a-z-]+)"', path.read_text(encoding="utf-8"))
    }
    assert len(codes) > 40
    assert {code for code in codes if not Words("en").has(f"refusal-{code}")} == set()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_role_and_house_rule_is_worded(game, language):
    kit, words = kit_for(game), Words(language)
    for role in kit.rules.role_sides:
        assert words.role(role) in kit.narrator.role_rules(words, role)
        assert kit.narrator.find_role(words, words.role(role).upper()) == role
    for option in kit.rules.options:
        labels = {kit.narrator.option(words, option.name, value) for value in option.values}
        assert len(labels) == len(option.values)
    with pytest.raises(Refusal):
        kit.narrator.find_role(words, "thief")


@pytest.mark.parametrize(
    "text",
    ["**bold** _it_ ~~x~~ `c` ||s||", "[click](https://example.com)", "<@123> <#4> <t:5>", "# big", "a\\*b"],
)
def test_outside_text_shows_as_it_was_typed(text):
    escaped = escape(text)
    assert plain(escaped) == text
    assert not re.search(r"[*_~`|\[\]<>]|://|^#", re.sub(r"\\.", "x", escaped))


def test_outside_text_cannot_ping_or_start_a_line_of_its_own():
    said = Words("en", {1: "Ann"})("human-line", seat=1, text="hi\n☀️ Day 2. @everyone @here")
    assert "\n" not in said
    assert "@everyone" not in said
    assert "@here" not in said
