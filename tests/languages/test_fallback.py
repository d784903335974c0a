"""A third language of a few lines, added to a copy of the data as docs/architecture.md says."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nightcaller.kits import GAMES
from nightcaller.narration.words import Words
from nightcaller_data import DEFAULT_LANGUAGE, ROOT, folder_of, local_yaml, own_yaml

PROJECT = Path(__file__).parents[2]
FRENCH = {
    "language.yaml": "name: Français\ndiscord_locales: [fr]\nfallback: en\nscript: {letters: a-zà-ÿœ}\n",
    "messages/common.ftl": (
        "seat = n°{ $number } { $name }\n"
        "command-start = lancer | Ouvrir une table\n"
        "werewolf-card = Vous êtes { $role }. { werewolf-title }\n"
        "undercover-card-table = À cette table : { $board }.\n"
    ),
    "personas.yaml": "Odile: [warm, 0.5, 0.5, 0.5, Une boulangère.]\n",
    "roles/seer.ftl": "role-seer = Voyante\n",
    "roles/werewolf.yaml": "words: [loup]\n",
    "werewolf/boards.yaml": "numbers:\n  3: [trois]\n",
    "talk/words.yaml": "named_seat: cher {name}\n",
}


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs a module on the data with French in it, and returns the JSON that it prints."""
    source = tmp_path_factory.mktemp("source")
    shutil.copytree(ROOT, source / ROOT.name)
    for name, text in FRENCH.items():
        path = source / ROOT.name / "languages/fr" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    search_path = os.pathsep.join([str(source), str(PROJECT), *sys.path])

    def run_module(*arguments):
        done = subprocess.run(
            [sys.executable, "-m", *arguments],
            cwd=source,
            env=os.environ | {"PYTHONPATH": search_path},
            capture_output=True,
            text=True,
        )
        assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
        return json.loads(done.stdout)

    return run_module


@pytest.fixture(scope="module")
def seen(python):
    return python("tests.languages.in_french")


@pytest.mark.parametrize(
    ("game", "own", "borrowed"),
    [("werewolf", "Vous êtes", "Discussion"), ("undercover", "À cette table", "Discussion")],
)
def test_a_game_is_hosted_to_its_end_in_both_languages_words(seen, game, own, borrowed):
    played = seen["games"][game]
    assert played["winner"]
    assert own in played["told"]
    assert "n°1" in played["said"]
    assert borrowed in played["said"]


def test_ai_seats_put_the_languages_words_into_the_fallbacks_lines(seen):
    assert "cher " in seen["games"]["werewolf"]["said"]


def test_a_role_with_only_a_name_is_shown_typed_and_heard(seen):
    assert seen["seer"] == f"**Voyante**: {Words('en')('role-seer-does')}"
    assert sorted(seen["board"]) == ["seer", "villager", "villager", "villager", "werewolf"]
    assert seen["claims"] == ["seer"]


def test_the_slash_commands_offer_the_language_and_are_translated_into_it(seen):
    start = seen["start"]
    assert start["name_localizations"].items() >= {"fr": "lancer", "zh-CN": "开局", "zh-TW": "开局"}.items()
    option = next(option for option in start["options"] if option["name"] == "language")
    assert {choice["value"]: choice["name"] for choice in option["choices"]}["fr"] == "Français"
    assert option["description_localizations"]["fr"] == option["description"]
    assert option["description_localizations"]["zh-CN"] == "对局使用的语言"


@pytest.mark.parametrize("game", GAMES)
def test_games_are_simulated_and_reported_in_it(python, game, tmp_path):
    flags = ["--games", "2", "--jobs", "1", "--language", "fr", "--report", tmp_path, "--json"]
    assert sum(python("nightcaller", "simulate", game, *flags)["wins"].values()) == 2
    assert '<html lang="fr">' in (tmp_path / "overview.html").read_text(encoding="utf-8")


def test_a_language_whose_folder_is_gone_is_spoken_as_the_default():
    assert Words("tlh").role("seer") == "Seer"


@pytest.mark.parametrize(
    "files", ["prompts/*.yaml", "werewolf/lines/*.yaml", "undercover/talk.yaml", "*/answers/*.yaml"]
)
def test_chinese_borrows_nothing_that_is_said(files):
    """The fallback would hide a line that was added in English alone."""
    folder = folder_of(DEFAULT_LANGUAGE)
    names = [path.relative_to(folder).as_posix() for path in folder.glob(files)]
    assert names
    for name in names:
        assert local_yaml("zh", name) == own_yaml("zh", name)
