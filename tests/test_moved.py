import importlib
import sys

import pytest

from nightcaller._moved import MOVED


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
