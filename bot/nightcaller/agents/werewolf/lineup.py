"""A board's roles and the claims to them, asked for by ability or trait and never by name."""

from functools import lru_cache

from nightcaller.agents.werewolf.cast import Cast
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Check, Potions, Protect
from nightcaller.games.werewolf.ability import Ability
from nightcaller.games.werewolf.role import VILLAGE, Role, all_roles


def on_board(book: Notebook, ability: type[Ability]) -> bool:
    """Whether a role of any side has the ability."""
    return any(role.ability(ability) for role in book.cast.roles)


def roles_with(book: Notebook, ability: type[Ability]) -> tuple[str, ...]:
    """The board's village roles that have the ability."""
    known = _roles_by_ability(book.cast)
    if ability not in known:
        village = [role for role in book.cast.roles if role.side == VILLAGE]
        known[ability] = tuple(role.name for role in village if role.ability(ability))
    return known[ability]


@lru_cache(maxsize=64)
def _roles_by_ability(cast: Cast) -> dict[type[Ability], tuple[str, ...]]:
    """Filled as `roles_with` is asked, which is for nearly every decision."""
    return {}


def reporters(book: Notebook) -> dict[str, str]:
    """By kind of statement that reports a night, the board's role that could make it."""
    abilities = {"check": Check, "save": Potions, "poison": Potions, "guard": Protect}
    having = {kind: roles_with(book, ability) for kind, ability in abilities.items()}
    return {kind: roles[0] for kind, roles in having.items() if roles}


def seats_with(book: Notebook, ability: type[Ability]) -> int:
    """How many village seats were dealt the ability."""
    return sum(book.roles[role] for role in roles_with(book, ability))


def claims(book: Notebook, seat: int, ability: type[Ability]) -> bool:
    """Whether a seat claims a village role with the ability."""
    role = book.claim(seat)
    return role is not None and role in roles_with(book, ability)


def claimants(book: Notebook, ability: type[Ability]) -> list[int]:
    """The seats, living or dead, that claim a village role with the ability, earliest first by role."""
    return [seat for role in roles_with(book, ability) for seat in book.claimants(role)]


def own_role(book: Notebook) -> Role:
    """What the notebook's seat is now."""
    assert book.own.role is not None
    return all_roles()[book.own.role]
