"""What a model is told of the powers that only some boards have: its own results, and what the table saw."""

from collections.abc import Iterable, Iterator

from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf import abilities
from nightcaller.games.werewolf.role import Role

_FAMILIAR = (
    *(abilities.Attack, abilities.Check, abilities.Protect, abilities.Potions),
    *(abilities.Explode, abilities.Duel, abilities.SurviveExile),
)
_DONE = {
    "dream": "put to sleep",
    "hunt": "hunted",
    "fire": "fired at",
    "stab": "stabbed",
    "mark": "marked",
    "silence": "silenced",
    "charm": "charmed",
}


def is_unfamiliar(role: Role) -> bool:
    """Whether a model that knows plain Werewolf may not know what the role does."""
    return role.knows_own_kind or not all(isinstance(ability, _FAMILIAR) for ability in role.abilities)


def listed(seats: Iterable[int]) -> str:
    return ", ".join(map(str, seats)) or "nobody"


def secrets(book: Notebook) -> Iterator[str]:
    own = book.own
    if own.fellows:
        yield f"The others of your role: {listed(own.fellows)}."
    if own.lover:
        yield f"Your lover is {own.lover}: if one dies, both do. If your sides differ, outlive all others."
    if own.couple:
        yield f"You made lovers of {listed(own.couple)}. If their sides differ, you win only with them."
    if own.follows:
        yield f"You win exactly when {own.follows} does."
    if own.learnt:
        yield f"You learnt from {own.learnt[0]}, and are seen as a {own.learnt[1]}."
    if own.inspected:
        yield f"You inspected: {', '.join(f'{seat} {role}' for seat, role in own.inspected.items())}."
    if own.graves:
        yield f"The exiled were: {', '.join(f'{seat} {result}' for seat, result in own.graves.items())}."
    if own.enchanted:
        yield f"Enchanted so far: {listed(sorted(own.enchanted))}."
    for verb, nights in own.deeds.items():
        yield f"You {_DONE[verb]} {nights[max(nights)]} on night {max(nights)}."
    if own.named_second:
        picks = (f"{wolf} wants {target or 'nobody'}" for wolf, target in own.named_second.items())
        yield f"The picks for a second victim: {', '.join(picks)}."


def signs_on(book: Notebook, day: int) -> Iterator[str]:
    signs = book.signs
    for growl in signs.growls:
        if growl.day == day:
            yield "a growl" if growl.heard else "no growl"
    if day in signs.silenced:
        yield f"{listed(signs.silenced[day])} silenced"
    if day in signs.blocked_nights:
        yield "all village powers blocked"
