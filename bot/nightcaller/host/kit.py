"""All that is particular to one game. The host is handed it, and knows no game by name."""

from dataclasses import dataclass
from functools import partial

from nightcaller._renamed import formerly
from nightcaller.agents.brain import Seating
from nightcaller.agents.faults import OnFault
from nightcaller.agents.free.player import FreePlayer
from nightcaller.agents.game_ai import FREE, GameAi, Player, is_guest
from nightcaller.agents.guest_player import GuestPlayer
from nightcaller.agents.player import AiPlayer, SafeBrain, load_brain
from nightcaller.agents.prompting import name_of
from nightcaller.engine import Rules
from nightcaller.llm import Model
from nightcaller.narration.narrator import Narrator
from nightcaller.narration.retelling import Retelling
from nightcaller.narration.words import Words

_WITHOUT_OPINIONS = "random"


@formerly(ai="minds")
@dataclass(frozen=True, slots=True)
class Kit:
    rules: Rules
    ai: GameAi
    narrator: Narrator

    def player(
        self, brain: str, seating: Seating, model: Model | None, on_fault: OnFault, stand_in: str = "rules"
    ) -> Player:
        """Seat any brain. `stand_in` answers where `free` or a `module:Class` does not."""
        spare = partial(self.player, stand_in, seating, None, on_fault)
        if brain == FREE and model:
            return FreePlayer(seating, model, self._moderator(seating), spare)
        if is_guest(brain):
            mouth = self.ai.player(_WITHOUT_OPINIONS, seating, None)
            assert isinstance(mouth, AiPlayer)
            return GuestPlayer(
                brain,
                load_brain(brain, self.ai.brains),
                seating,
                mouth=mouth,
                stand_in=spare,
                gives_away=self._moderator(seating).gives_away,
                on_fault=on_fault,
            )
        player = self.ai.player(brain, seating, model)
        if isinstance(player, AiPlayer) and isinstance(player.brain, SafeBrain):
            player.brain.on_fault = on_fault
        return player

    def _moderator(self, seating: Seating) -> Retelling:
        company = seating.company
        names = {seat: name_of(seat, company) for seat in company.names}
        return Retelling(self.narrator, Words(company.language, names), seating.view)
