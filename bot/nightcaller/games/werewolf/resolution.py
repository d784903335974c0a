"""Where a night's intents land. The order is fixed, so the order of the clicks never matters:

1. Blocks, all at once. A blocked seat's other choices are void, and a blocked wolf cancels the attack.
2. Swaps, by seat. They move every later effect.

Both are chosen at dusk, a stage earlier than the rest, so that a check can be answered at once. `toll` goes
on from here to who dies. Everything is worked out from the intents, and changes nothing.
"""

from collections.abc import Callable

from nightcaller.engine import Game
from nightcaller.games.werewolf.intents import BLOCK, SWAP, Intent, last_night, tonight
from nightcaller.games.werewolf.role import role_of

Night = Callable[[Game, str], list[Intent]]
"""`tonight` or `last_night`."""


def blocked(game: Game, night: Night = tonight) -> list[int]:
    return sorted({intent.target for intent in night(game, BLOCK)})


def attack_is_cancelled(game: Game) -> bool:
    return any(role_of(game.state.seat(seat)).is_wolf for seat in blocked(game))


def swaps(game: Game, night: Night = tonight) -> list[Intent]:
    return [swap for swap in night(game, SWAP) if swap.actor not in blocked(game, night)]


def lands_on(game: Game, named: int, night: Night = tonight) -> int:
    """The seat that is hit by what is aimed at this one."""
    seat = named
    for swap in swaps(game, night):
        if seat == swap.target and swap.other:
            seat = swap.other
        elif seat == swap.other:
            seat = swap.target
    return seat


def landed(game: Game, effect: str, night: Night = tonight) -> list[Intent]:
    """The intents of one effect, each with the seat that it hits for its target."""
    return [intent._replace(target=lands_on(game, intent.target, night)) for intent in night(game, effect)]


def landed_last_night(game: Game, effect: str) -> list[Intent]:
    return landed(game, effect, last_night)
