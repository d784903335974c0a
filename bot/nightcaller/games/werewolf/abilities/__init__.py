"""The abilities that roles are made of. AI seats have a way of playing each."""

from nightcaller.games.werewolf.abilities.blows import (
    Avenged,
    Fire,
    Hunt,
    Reflect,
    Shield,
    Stab,
    Treat,
    TurnWhenAttacked,
)
from nightcaller.games.werewolf.abilities.bonds import Charm, Dream, Link
from nightcaller.games.werewolf.abilities.day import Duel, Explode, Linger, SurviveExile
from nightcaller.games.werewolf.abilities.dusk import Block, ChooseModel, Learn, Swap
from nightcaller.games.werewolf.abilities.goals import Enchant, FollowModel
from nightcaller.games.werewolf.abilities.night import Attack, Check, Potions, Protect
from nightcaller.games.werewolf.abilities.senses import Growl, Inspect, ReadGrave
from nightcaller.games.werewolf.abilities.voices import Mark, Reveal, Silence

__all__ = [
    "Attack",
    "Avenged",
    "Block",
    "Charm",
    "Check",
    "ChooseModel",
    "Dream",
    "Duel",
    "Enchant",
    "Explode",
    "Fire",
    "FollowModel",
    "Growl",
    "Hunt",
    "Inspect",
    "Learn",
    "Linger",
    "Link",
    "Mark",
    "Potions",
    "Protect",
    "ReadGrave",
    "Reflect",
    "Reveal",
    "Shield",
    "Silence",
    "Stab",
    "SurviveExile",
    "Swap",
    "Treat",
    "TurnWhenAttacked",
]
