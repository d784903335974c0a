import re
from pathlib import Path

import pytest

from nightcaller.cli.settings import Settings
from nightcaller.llm import LlmSettings
from scripts import rules_page
from tests.release.examples import bare_machine, examples_in, run_example

PROJECT = Path(__file__).parents[1]
PAGES = [*PROJECT.glob("README*.md"), *(PROJECT / "docs").glob("*.md")]


def test_the_rules_page_says_what_the_bot_says():
    assert rules_page.PAGE.read_text(encoding="utf-8") == rules_page.page(), (
        "run python -m scripts.rules_page"
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_heading_find_it(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text(encoding="utf-8")):
        assert anchor in anchors_of(page.parent / (file or page.name))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(examples_in(page))], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    bare_machine(tmp_path, monkeypatch)
    for suffix, text in examples_in(page):
        run_example(suffix, text)


async def test_the_stand_ins_example_runs(tmp_path, capsys):
    page = (PROJECT / "docs/stand-in.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], example := {})
    await example["test_a_role_arrives"](tmp_path)
    assert "Your role" in capsys.readouterr().out


def test_the_example_settings_are_real_and_complete():
    example = set(
        re.findall(r"^#? ?([A-Z_]+)=", (PROJECT / ".env.example").read_text(encoding="utf-8"), re.M)
    )
    assert example == {name.upper() for name in (*Settings.model_fields, *LlmSettings.model_fields)}
