"""All that is particular to one game. The host is handed it, and knows no game by name."""

from dataclasses import dataclass

from nightcaller._renamed import formerly
from nightcaller.agents.game_ai import GameAi
from nightcaller.engine import Rules
from nightcaller.narration.narrator import Narrator


@formerly(ai="minds")
@dataclass(frozen=True, slots=True)
class Kit:
    rules: Rules
    ai: GameAi
    narrator: Narrator
