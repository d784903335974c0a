"""A board's roles and the claims to them, asked for by ability or trait and never by name."""

from collections.abc import Iterable
from functools import lru_cache

from nightcaller.agents.werewolf.cast import Cast, has_ability
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf import abilities
from nightcaller.games.werewolf.ability import Ability
from nightcaller.games.werewolf.role import VILLAGE, Role, all_roles

REPORTS: dict[str, tuple[type[Ability], ...]] = {
    "check": (abilities.Check,),
    "save": (abilities.Potions,),
    "poison": (abilities.Potions,),
    "guard": (abilities.Protect, abilities.Treat, abilities.Shield),
    "inspect": (abilities.Inspect,),
    "grave": (abilities.ReadGrave,),
    "dream": (abilities.Dream,),
    "hunt": (abilities.Hunt,),
    "fire": (abilities.Fire,),
    "mark": (abilities.Mark,),
    "silence": (abilities.Silence,),
    "swap": (abilities.Swap,),
    "link": (abilities.Link,),
    "model": (abilities.FollowModel, abilities.ChooseModel),
}
"""By kind of statement that reports a night, the abilities of which it may tell."""


def on_board(book: Notebook, ability: type[Ability]) -> bool:
    """Whether a role of any side has the ability."""
    return book.cast.has(ability)


def roles_with(book: Notebook, ability: type[Ability]) -> tuple[str, ...]:
    """The board's village roles that have the ability."""
    known = _roles_by_ability(book.cast)
    if ability not in known:
        village = [role for role in book.cast.roles if role.side == VILLAGE]
        known[ability] = tuple(role.name for role in village if has_ability(role.name, ability))
    return known[ability]


@lru_cache(maxsize=64)
def _roles_by_ability(cast: Cast) -> dict[type[Ability], tuple[str, ...]]:
    """Filled as `roles_with` is asked, which is for nearly every decision."""
    return {}


def reporters(book: Notebook, kinds: Iterable[str] = ("check", "save", "poison", "guard")) -> dict[str, str]:
    """By kind of statement that reports a night, the board's role that could make it.

    Where several could, it is the one that the notebook's seat claims, or else the first.
    """
    claimed = book.claim(book.seat) if book.seat else None
    found = {}
    for kind in kinds:
        roles = [role for ability in REPORTS[kind] for role in roles_with(book, ability)]
        if roles:
            found[kind] = claimed if claimed and claimed in roles else roles[0]
    return found


def may_report(role: str | None, kind: str) -> bool:
    """Whether a role has an ability of which this kind of statement tells."""
    return any(has_ability(role, ability) for ability in REPORTS[kind])


def reports_of(name: str) -> tuple[str, ...]:
    """The kinds of statement by which a village role tells what only it knows."""
    role = all_roles()[name]
    if role.side != VILLAGE:
        return ()
    kinds = tuple(kind for kind in REPORTS if may_report(name, kind))
    return (*kinds, "mason") if role.knows_own_kind else kinds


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
