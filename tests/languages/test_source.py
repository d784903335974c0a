"""What a language needs is in its folder, so the code names none and holds none of its words."""

import ast
import re
from pathlib import Path

import pytest

from nightcaller_data import LANGUAGES, language_of

PROJECT = Path(__file__).parents[2]
CODES = {*LANGUAGES, *(locale for code in LANGUAGES for locale in language_of(code).discord_locales)}
NAMES = {language_of(code).name for code in LANGUAGES}
RANGE = re.compile(r"[^\x00-\x7f]-[^\x00-\x7f]")
HAN = re.compile("[\u3400-\u9fff]")


def named_languages(source):
    """The strings that name a language or hold Han words. Docstrings may give examples."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    found = []
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings:
            parts = set(node.value.split("/"))
            if parts & (CODES | NAMES) or HAN.search(RANGE.sub("", node.value)):
                found.append(node.value)
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value).endswith("Locale"):
            found.append(ast.unparse(node))
    return found


def test_no_source_file_names_a_language():
    paths = [path for folder in ("bot", "cogs", "data") for path in (PROJECT / folder).rglob("*.py")]
    found = {path.relative_to(PROJECT): named_languages(path.read_text(encoding="utf-8")) for path in paths}
    assert len(found) > 200
    assert {path: strings for path, strings in found.items() if strings} == {}


@pytest.mark.parametrize(
    "source",
    ['x = "en"', 'f("languages/zh/a.yaml")', 'x = f"{n}号"', 'x == "zh-TW"', "x = discord.Locale.chinese"],
)
def test_the_scan_finds_each_way_to_name_one(source):
    assert named_languages(source)
