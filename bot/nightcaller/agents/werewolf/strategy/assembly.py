"""Makes one play out of several policies.

A policy is a subclass of `Play` that overrides only its own part, and hands the rest on with `super()`. So a
play is a class that inherits from its policies, and where two have a say, the earlier one is asked first:
an override, then the goal, then the abilities.
"""

import importlib
import importlib.util
from collections.abc import Sequence

from nightcaller.agents.werewolf.strategy.play import Play

_OVERRIDES = "nightcaller.agents.werewolf.plays"


def combine(policies: Sequence[type[Play]]) -> type[Play]:
    if not policies:
        return Play
    name = "".join(policy.__name__ for policy in policies)
    # A role is worth what its best ability is.
    worths = [vars(policy)["worth"] for policy in policies if "worth" in vars(policy)]
    return type(name, tuple(policies), {"worth": max(worths)} if worths else {})


def with_override(role: str, declared: type[Play]) -> type[Play]:
    """The declared play, beneath the `PLAY` of the role's file in `plays/` if it has one."""
    module = f"{_OVERRIDES}.{role}"
    if not importlib.util.find_spec(module):
        return declared
    override: type[Play] = importlib.import_module(module).PLAY
    if issubclass(override, declared):
        return override
    if issubclass(declared, override):
        return declared
    return type(override.__name__, (override, declared), {})
