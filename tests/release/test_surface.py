"""A program that was written against a release keeps working: nothing that it offered goes missing."""

import importlib
import json
import shutil
from pathlib import Path

import pytest

from tests.release import surface
from tests.release.examples import bare_machine, run_example

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))
EXAMPLES = sorted(example for release in RELEASES for example in release.glob("examples/*.txt"))
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path, monkeypatch):
    bare_machine(tmp_path, monkeypatch)
    return request.param


@pytest.fixture
def offered(release):
    return json.loads((release / "surface.json").read_text(encoding="utf-8"))


def missing(then, now):
    return sorted(set(then) - set(now))


def broken_calls(then, now):
    """Why a call that fitted the old parameters would not fit today's."""
    if then is None:
        return []
    if now is None:
        return ["it can no longer be called"]
    today = {name: (place, kind, required) for place, (name, kind, required) in enumerate(now)}
    was_required = {name for name, _, required in then if required}
    problems = [
        f"{name} must now be given"
        for name, kind, required in now
        if required and name not in was_required and not kind.startswith("VAR")
    ]
    for place, (name, kind, _) in enumerate(then):
        if name not in today:
            problems.append(f"{name} is gone")
        elif kind in POSITIONAL and today[name][0] != place:
            problems.append(f"{name} has moved")
        elif today[name][1] not in (kind, "POSITIONAL_OR_KEYWORD"):
            problems.append(f"{name} is passed in another way")
    return problems


@pytest.mark.parametrize(
    ("now", "breaks"),
    [
        (lambda a, b=1, c=2, *, d=3: None, False),
        (lambda a, b: None, True),
        (lambda a, c=2, b=1: None, True),
        (lambda a, *, b=1: None, True),
        (lambda a, b=1, *, c: None, True),
        (lambda first, b=1: None, True),
    ],
)
def test_a_changed_signature_is_noticed(now, breaks):
    assert bool(broken_calls(surface.parameters(lambda a, b=1: None), surface.parameters(now))) == breaks


def test_every_flag_and_setting_is_still_there(offered):
    for command, flags in offered["flags"].items():
        assert missing(flags, surface.flags(command)) == [], command
    assert missing(offered["settings"], surface.settings()) == []


def test_every_slash_command_route_and_metric_is_still_served(offered):
    served = surface.served()
    then, now = offered["slash_commands"], served["slash_commands"]
    assert [line for line in missing(then, now) if not line.endswith(": required")] == []
    for line in missing(now, then):
        if line.endswith(": required"):
            command = line.removesuffix(": required").rpartition(" ")[0]
            assert f"{command}: type 1" not in then, f"a released command has a new required option: {line}"
    assert missing(offered["routes"], served["routes"]) == []
    assert missing(offered["metrics"], served["metrics"]) == []


def test_every_json_key_is_still_written(offered):
    written = surface.json_keys()
    for output, keys in offered["json_keys"].items():
        assert missing(keys, written[output]) == [], output


def test_every_module_still_imports(offered):
    for name in offered["modules"]:
        assert importlib.import_module(name)


def test_every_name_that_the_docs_showed_takes_the_same_calls(offered):
    for path, then in offered["python"].items():
        now = surface.describe(path)
        assert broken_calls(then["parameters"], now["parameters"]) == [], path
        assert missing(then["members"], now["members"]) == [], path
        for name, parameters in then["members"].items():
            assert broken_calls(parameters, now["members"][name]) == [], f"{path}.{name}"


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: f"{path.parents[1].name}/{path.stem}")
def test_the_released_examples_still_run(example, tmp_path, monkeypatch):
    bare_machine(tmp_path, monkeypatch)
    run_example(example.suffixes[0].lstrip("."), example.read_text(encoding="utf-8"))


def test_the_released_brain_still_plays(release, tmp_path, caplog):
    shutil.copy(release / "examples/grudge.py", tmp_path / "released_grudge.py")
    printed = surface.printed_by(
        "simulate", "werewolf", "--games", 3, "--brain", "released_grudge:Grudge", "--json"
    )
    assert (json.loads(printed)["games"], json.loads(printed)["refused"]) == (3, 0)
    assert caplog.text == ""
