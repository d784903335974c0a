"""Brings a state that an earlier version saved up to today's format, so that its game plays on."""

from nightcaller.engine.rules import Rules
from nightcaller.engine.state import FORMAT, State


def upgraded(rules: Rules, saved: State) -> State:
    """The state in today's format. Raises `ValueError` for one that a later version saved."""
    if saved.format == FORMAT:
        return saved
    if saved.format > FORMAT:
        raise ValueError(f"the state has format {saved.format}, and this version reads up to {FORMAT}")
    state = saved.copy()
    state.options = {option.name: option.before for option in rules.options} | saved.options
    for number in range(saved.format + 1, FORMAT + 1):
        if number in rules.upgrades:
            rules.upgrades[number](state)
    state.format = FORMAT
    return state
