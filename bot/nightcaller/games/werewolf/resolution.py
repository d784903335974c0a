"""What a night's intents come to. The order is fixed, so the order of the clicks never matters:

1. Blocks, all at once. A blocked seat's other choices are void, and a blocked wolf cancels the attack.
2. Swaps, by seat. They move every later effect.
3. Protection. The guard or the antidote stops the attack; both together cancel out.
4. What is left kills.

Steps 1 and 2 are chosen at dusk, a stage earlier than the rest, so that a check can be answered at once.
Everything here is worked out from the intents, and changes nothing.
"""

from nightcaller.engine import Game
from nightcaller.games.werewolf.intents import ATTACK, BLOCK, HEAL, POISON, PROTECT, SWAP, Intent, tonight
from nightcaller.games.werewolf.role import role_of


def blocked(game: Game) -> list[int]:
    return sorted({intent.target for intent in tonight(game, BLOCK)})


def attack_is_cancelled(game: Game) -> bool:
    return any(role_of(game.state.seat(seat)).is_wolf for seat in blocked(game))


def swaps(game: Game) -> list[Intent]:
    return [swap for swap in tonight(game, SWAP) if swap.actor not in blocked(game)]


def lands_on(game: Game, named: int) -> int:
    """The seat that is hit by what is aimed at this one."""
    seat = named
    for swap in swaps(game):
        if seat == swap.target and swap.other:
            seat = swap.other
        elif seat == swap.other:
            seat = swap.target
    return seat


def night_causes(game: Game, seat: int) -> list[str]:
    """What the night that is not yet told does to a seat."""

    def suffers(effect: str) -> bool:
        return any(lands_on(game, intent.target) == seat for intent in tonight(game, effect))

    causes = []
    if suffers(ATTACK):
        saved = suffers(PROTECT) != suffers(HEAL)  # Both at once cancel out.
        if not saved:
            causes.append(ATTACK)
    if suffers(POISON):
        causes.append(POISON)
    return causes
