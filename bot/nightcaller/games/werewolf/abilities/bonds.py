"""Abilities that tie one seat's life to another's. `chains` says who then dies with whom."""

from nightcaller.engine import PASS, Game, Seat, aim, aimed
from nightcaller.games.werewolf import intents
from nightcaller.games.werewolf.ability import Ability, Aimed, Phase
from nightcaller.games.werewolf.facts import Charmed, Dreamt, InLove, Linked
from nightcaller.games.werewolf.intents import CHARM, DREAM, LINK, Intent
from nightcaller.games.werewolf.memory import memory


class Charm(Aimed):
    """If the charmer dies that night or the next day, unless in a duel, so does the seat."""

    verbs = (CHARM,)
    fact = Charmed


class Dream(Aimed):
    """The sleeper is safe from all but fates. It dies of a second night running, or with the dreamer."""

    verbs = (DREAM,)
    fact = Dreamt

    def ask(self, game: Game, seat: Seat) -> None:
        last = intents.last_target(game, seat.number, DREAM)
        if last not in game.state.living():
            last = None
        game.ask(seat.number, DREAM, (*aimed(DREAM, game.others(seat.number)), PASS), PASS, last=last)


class Link(Ability):
    """Must make two lovers on the first night, and may be one of them. They are asked for in turn.

    The choice cannot be blocked or swapped, and what is left of it at the end of dusk falls by lot.
    """

    phase = Phase.DUSK
    verbs = (LINK,)

    def wakes(self, game: Game) -> bool:
        return game.state.round == 1

    def ask(self, game: Game, seat: Seat) -> None:
        anyone = game.state.living()
        game.ask(seat.number, LINK, aimed(LINK, anyone), aim(LINK, game.dice().choice(anyone)))

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        is_first = not intents.tonight(game, LINK)
        intents.intend(game, Intent(LINK, seat.number, target))
        if is_first and game.state.stage:
            rest = game.others(target)
            by_lot = aim(LINK, game.dice().choice(rest))
            game.ask(seat.number, "link_with", aimed(LINK, rest), by_lot, other=target)

    def after_dusk(self, game: Game, seat: Seat) -> None:
        lovers = [intent.target for intent in intents.tonight(game, LINK)]
        if not lovers:
            return
        if len(lovers) == 1:
            lovers.append(game.dice().choice(game.others(lovers[0])))
        one, other = lovers
        memory(game).lovers = sorted(lovers)
        memory(game).matchmaker = seat.number
        game.tell(Linked(seat.number, one, other), (seat.number,))
        game.tell(InLove(one, other), (one,))
        game.tell(InLove(other, one), (other,))
