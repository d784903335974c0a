"""Abilities that are used at dusk, because they change what the rest of the night does."""

from dataclasses import dataclass

from nightcaller.engine import PASS, Game, Seat, aim, aimed
from nightcaller.games.werewolf import effects, intents, resolution
from nightcaller.games.werewolf.ability import Ability, Aimed, Phase, offer
from nightcaller.games.werewolf.facts import Blocking, Learning, Learnt, ModelChosen, Swapping
from nightcaller.games.werewolf.intents import BLOCK, LEARN, SWAP, Intent
from nightcaller.games.werewolf.memory import marks

MODEL = "model"


class Block(Aimed):
    """One other seat can do nothing tonight. Never the same one two nights running."""

    phase = Phase.DUSK
    verbs = (BLOCK,)
    fact = Blocking
    repeats = False


class Swap(Ability):
    """Tonight, what is aimed at one of two seats lands on the other. Each seat once a game.

    The two are asked for in turn, since all pairs would overflow a menu.
    """

    phase = Phase.DUSK
    verbs = (SWAP,)

    def ask(self, game: Game, seat: Seat) -> None:
        if len(targets := self._unswapped(game, seat)) > 1:
            offer(game, seat, SWAP, targets)

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        assert game.state.stage is not None
        first = game.state.stage.prompts[seat.number].info.get("other")
        if first is None:
            rest = [other for other in self._unswapped(game, seat) if other != target]
            game.ask(seat.number, "swap_with", (*aimed(SWAP, rest), PASS), PASS, other=target)
        else:
            intents.intend(game, Intent(SWAP, seat.number, first, target))
            game.tell(Swapping(seat.number, first, target), (seat.number,))

    def after_dusk(self, game: Game, seat: Seat) -> None:
        # Only now, since a swap that was blocked uses nobody up.
        for swap in resolution.swaps(game):
            if swap.actor == seat.number and swap.other:
                marks(seat).swapped = [*marks(seat).swapped, swap.target, swap.other]

    def _unswapped(self, game: Game, seat: Seat) -> list[int]:
        return [target for target in game.state.living() if target not in marks(seat).swapped]


@dataclass(frozen=True)
class ChooseModel(Ability):
    """Must pick another seat on the first night, and takes a new role when that seat dies.

    The pick cannot be blocked or swapped, and falls by lot if none is made.
    """

    becomes: str

    phase = Phase.DUSK
    verbs = (MODEL,)

    def wakes(self, game: Game) -> bool:
        return game.state.round == 1

    def ask(self, game: Game, seat: Seat) -> None:
        others = game.others(seat.number)
        game.ask(seat.number, MODEL, aimed(MODEL, others), aim(MODEL, game.dice().choice(others)))

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        marks(seat).model = target
        game.tell(ModelChosen(seat.number, target), (seat.number,))

    def on_death(self, game: Game, seat: Seat, dead: int) -> None:
        if dead == marks(seat).model:
            effects.convert(game, seat.number, self.becomes)


class Learn(Aimed):
    """On the first night, learns a seat's role, and passes for it. From the next it has what can be copied.

    The answer waits for the end of dusk, since a block or a swap may still come.
    """

    phase = Phase.DUSK
    verbs = (LEARN,)
    fact = Learning

    def wakes(self, game: Game) -> bool:
        return game.state.round == 1

    def after_dusk(self, game: Game, seat: Seat) -> None:
        for lesson in intents.tonight(game, LEARN):
            if lesson.actor == seat.number and seat.number not in resolution.blocked(game):
                role = game.state.seat(resolution.lands_on(game, lesson.target)).role
                marks(seat).learnt = role
                game.tell(Learnt(seat.number, lesson.target, role), (seat.number,))
