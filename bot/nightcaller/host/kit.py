"""All that is particular to one game. The host is handed it, and knows no game by name."""

from dataclasses import dataclass

from nightcaller.agents.minds import Minds
from nightcaller.engine import Rules
from nightcaller.narration.narrator import Narrator


@dataclass(frozen=True, slots=True)
class Kit:
    rules: Rules
    minds: Minds
    narrator: Narrator
