"""How each role is played. A file is named after its role, defines `PLAY`, and is listed nowhere.

A role without a file plays like a plain member of its side.
"""

import importlib
import importlib.util
from functools import cache

from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.games.werewolf.role import WOLVES, all_roles


@cache
def play_for(role: str) -> type[Play]:
    if importlib.util.find_spec(f"{__name__}.{role}"):
        play: type[Play] = importlib.import_module(f"{__name__}.{role}").PLAY
        return play
    return play_for("werewolf") if all_roles()[role].side == WOLVES else Play
