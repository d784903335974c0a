"""Abilities that bear on who wins, and on nothing else."""

from nightcaller.engine import PASS, Game, Seat, aim, aimed
from nightcaller.games.werewolf import intents, resolution
from nightcaller.games.werewolf.ability import Ability, Aimed, Phase, offer
from nightcaller.games.werewolf.causes import Toll
from nightcaller.games.werewolf.facts import Enchanted, Enchanting, Following
from nightcaller.games.werewolf.intents import ENCHANT
from nightcaller.games.werewolf.memory import marks

FOLLOW = "follow"


class Enchant(Aimed):
    """One or two new seats a night, for good. At dawn the enchanted learn who they are."""

    verbs = (ENCHANT,)
    fact = Enchanting

    def ask(self, game: Game, seat: Seat) -> None:
        offer(game, seat, ENCHANT, self._free(game, seat))

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        is_first = not intents.tonight(game, ENCHANT)
        super().choose(game, seat, verb, target)
        rest = [other for other in self._free(game, seat) if other != target]
        if is_first and rest:
            game.ask(seat.number, "enchant_more", (*aimed(ENCHANT, rest), PASS), PASS, other=target)

    def at_dawn(self, game: Game, seat: Seat, toll: Toll) -> None:
        tunes = resolution.landed(game, ENCHANT)
        if not tunes:
            return
        for tune in tunes:
            # A swap can turn it on the one who plays.
            if tune.target != seat.number:
                marks(game.state.seat(tune.target)).enchanted = True
        enchanted = [other.number for other in game.state.seats if marks(other).enchanted]
        living = tuple(other for other in enchanted if other in game.state.living())
        # Apart, since an event's audience can be read by all who are in it.
        if enchanted and seat.alive:
            game.tell(Enchanted(enchanted), (seat.number,))
        if living:
            game.tell(Enchanted(enchanted), living)

    def _free(self, game: Game, seat: Seat) -> list[int]:
        return [other for other in game.others(seat.number) if not marks(game.state.seat(other)).enchanted]


class FollowModel(Ability):
    """Must pick another seat on the first night, and wins exactly when that seat does.

    The pick cannot be blocked or swapped, and falls by lot if none is made.
    """

    phase = Phase.DUSK
    verbs = (FOLLOW,)

    def wakes(self, game: Game) -> bool:
        return game.state.round == 1

    def ask(self, game: Game, seat: Seat) -> None:
        others = game.others(seat.number)
        game.ask(seat.number, FOLLOW, aimed(FOLLOW, others), aim(FOLLOW, game.dice().choice(others)))

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        marks(seat).follows = target
        game.tell(Following(seat.number, target), (seat.number,))
