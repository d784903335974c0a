"""Seats that win alone unless they are stopped: one that kills at night, and one that enchants the table.

Village and wolves both need them dead, so their chances count beside a seat's chance of being a wolf.
"""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.causes import ATTACK
from nightcaller.games.werewolf.role import Role
from nightcaller.games.werewolf.sides import Goal

WITHIN_REACH = 4
"""With no more seats than this left to enchant, an exile and a night may finish it."""
DISTANT = 0.3
"""What it is worth, beside 1 for a wolf, to stop an enchanter who is not yet so close."""
MOST_TOLD = 4
"""How many enchanted seats one line names."""


def threats(situation: Situation) -> dict[int, float]:
    """By other living seat, what its death is worth for its being one. Empty on a board without any."""
    if not situation.book.cast.menaces:
        return {}
    return situation.once("threats", lambda: _weigh(situation, situation.book.cast.menaces))


def threats_to_attack(situation: Situation) -> dict[int, float]:
    """The same, of those whom an attack can kill."""
    mortal = [role for role in situation.book.cast.menaces if ATTACK not in role.immune_to]
    return _weigh(situation, mortal) if mortal else {}


def immune_to_attack(situation: Situation, seat: int) -> float:
    roles = [role for role in situation.book.cast.menaces if ATTACK in role.immune_to]
    return sum(situation.holds(seat, role.name) for role in roles)


def feared_after(situation: Situation, claim: Statement) -> float:
    """How likely the table would think it that this seat is one, once it has made a claim."""
    roles = situation.book.cast.menaces
    if not roles or not situation.thinks_ahead:
        return 0.0
    table = situation.beliefs.after(situation.me, [claim])
    return sum(table.role_probability(situation.me, role.name) for role in roles)


def _weigh(situation: Situation, roles: list[Role]) -> dict[int, float]:
    found = dict.fromkeys(situation.others, 0.0)
    for role in roles:
        urgency = 1.0
        if role.goal is Goal.ENCHANT_ALL and len(_not_enchanted(situation)) > WITHIN_REACH:
            urgency = DISTANT
        for seat in found:
            found[seat] += urgency * situation.holds(seat, role.name)
    return found


def _told_enchanted(situation: Situation) -> set[int | None]:
    accounts = situation.book.accounts.values()
    return {said.target for account in accounts for said in account.reported("enchanted")}


def _not_enchanted(situation: Situation) -> list[int]:
    enchanted = set(situation.book.own.enchanted) or _told_enchanted(situation)
    return [seat for seat in situation.book.living if seat not in enchanted]


def enchanted_to_tell(situation: Situation) -> list[Statement]:
    """An enchanted seat names those that the table has not heard of, since none of them is the enchanter."""
    enchanted = situation.book.own.enchanted
    if situation.me not in enchanted:
        return []
    told = _told_enchanted(situation)
    news = [seat for seat in enchanted if seat in situation.book.living and seat not in told]
    return [Statement("enchanted", seat) for seat in news[:MOST_TOLD]]
