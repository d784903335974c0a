"""Which of several ways to play a seat takes in this game, so that no opening can be learned by heart.

The choices and their options are in `weights/repertoire.yaml`. Each is drawn once a game, by dice that a
restart throws alike. A pack's choice is drawn with the pack's dice, so its wolves agree without a word.
A pack with a person in it plays the plain options, and leaves any other plan to that person.
"""

import random
from collections.abc import Callable, Collection

from nightcaller.agents.brain import Seating
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.strategy.mix import choices, current_mix

TILT = 2.0
"""How many times likelier an option is with all of a trait than with none. Nobody is bound to one way."""


class Repertoire:
    def __init__(self, seating: Seating, book: Notebook, pack_dice: Callable[[str], random.Random]) -> None:
        self._seating, self._book, self._pack_dice = seating, book, pack_dice
        self._mix = current_mix()
        self._drawn: dict[tuple[object, ...], str] = {}

    def option(self, name: str, closed: Collection[str] = ()) -> str:
        """The option for a choice. `closed` are those that the board or the pack does not allow."""
        choice, partners = choices()[name], self._book.own.partners
        if "by" in choice and not self._seating.company.humans.isdisjoint(partners):
            return str(next(iter(choice["shares"])))
        key = (name, partners, *closed)
        if key not in self._drawn:
            self._drawn[key] = self._draw(name, closed)
        return self._drawn[key]

    def _draw(self, name: str, closed: Collection[str]) -> str:
        book, choice = self._book, choices()[name]
        fixed = self._mix.fixed.get(name)
        if fixed and fixed not in closed:
            return fixed
        if "casual" in choice and self._seating.dice(f"lore:{name}").random() >= self._seating.level.lore:
            return str(choice["casual"])
        shares = self._mix.shares(book.roles, book.options.get("sheriff") == "on")[name]
        weights = {option: share for option, share in shares.items() if option not in closed}
        if choice.get("by") == "pack":
            dice = self._pack_dice(f"repertoire:{name}")
        else:
            dice = self._seating.dice(f"repertoire:{name}")
            for trait, favoured in choice.get("tilt", {}).items():
                for option in weights.keys() & favoured:
                    weights[option] *= TILT ** (getattr(self._seating.persona, trait) - 0.5)
        return dice.choices(list(weights), list(weights.values()))[0]
