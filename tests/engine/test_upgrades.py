"""A state that an earlier version saved is filled in and rewritten before it plays on."""

import copy
import json

import pytest

from nightcaller.engine import Close, Option, State, Step, apply, start, upgraded, upgrades
from nightcaller.engine.state import FORMAT
from tests.engine.playouts import GAMES, card_for

pytestmark = pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)


def dealt(rules):
    return start(rules, rules.plan("auto", 6, {}, 0), 1, card_for(rules, 1)).state


def test_a_saved_state_names_its_format_and_one_without_is_the_first(rules):
    saved = json.loads(dealt(rules).save())
    assert saved.pop("format") == FORMAT
    assert State.load(json.dumps(saved)).format == 1


def test_a_later_version_fills_in_its_house_rules_and_takes_each_step_once(rules, monkeypatch):
    def rename_round(state):
        state.agenda = [Step("cycle") if step.kind == "round" else step for step in state.agenda]

    def count(state):
        state.memory["upgrades"] = state.memory.get("upgrades", 0) + 1

    old = dealt(rules)
    saved = old.save()
    later = copy.copy(rules)
    later.options = (*rules.options, Option("level", ("gentle", "sharp"), before="sharp"))
    later.upgrades = {FORMAT: count, FORMAT + 1: rename_round, FORMAT + 2: count}
    monkeypatch.setattr(upgrades, "FORMAT", FORMAT + 2)
    state = apply(later, State.load(saved), Close(old.stage.id)).state
    state = apply(later, State.load(state.save()), Close(state.stage.id)).state
    assert state.options == old.options | {"level": "sharp"}
    assert (state.format, state.memory["upgrades"], state.agenda[-1].kind) == (FORMAT + 2, 1, "cycle")
    assert upgraded(later, old) is not old
    assert old.save() == saved


def test_a_state_of_a_later_version_is_refused(rules):
    state = dealt(rules)
    state.format = FORMAT + 1
    with pytest.raises(ValueError, match="format"):
        upgraded(rules, state)
