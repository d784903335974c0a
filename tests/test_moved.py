import importlib
import sys
from dataclasses import replace

import pytest

from nightcaller._moved import MOVED
from nightcaller.host.services import Services
from nightcaller.host.session import deadlines


def test_an_old_name_is_the_very_module_that_it_became(monkeypatch):
    monkeypatch.setitem(MOVED, "engine.votes", "engine.ballots")
    for old, new in MOVED.items():
        prefix = "" if old.startswith("nightcaller_cogs.") else "nightcaller."
        assert importlib.import_module(prefix + old) is importlib.import_module(prefix + new)
    from nightcaller.engine import votes

    assert votes.__name__ == "nightcaller.engine.ballots"
    del sys.modules["nightcaller.engine.votes"]


def test_a_name_that_never_was_is_not_found():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("nightcaller.engine.nothing")


def test_a_renamed_argument_or_attribute_still_answers_to_its_old_name():
    from nightcaller.host.pace import Tempo

    services = Services(None, {}, tempo=Tempo(0.5))
    assert services.tempo is services.durations
    assert replace(services, tempo=Tempo(2)).durations.scale == 2
    services.tempo = Tempo(3)
    assert deadlines.patience(tempo=services.durations, seconds=100) == 300
