"""What the Claim menu offers a person, who can then state it exactly."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, PAIRED, WOLF
from nightcaller.agents.werewolf.hearing import reports
from nightcaller.agents.werewolf.model.briefing import good_roles
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Check


def statable(book: Notebook, seat: int) -> list[Statement]:
    """A screen has room for two menus of reports: the checks, unless the seat claims a rarer power."""
    others = [other for other in book.seats if other != seat]
    living = [other for other in others if other in book.living]
    rare = reports.kinds_on(tuple(book.roles))
    claimed = book.claim(seat)
    # An inspection has too many results for a menu, so it is offered as a check.
    own = [kind for kind in rare if claimed and kind in lineup.reports_of(claimed) and kind != "inspect"]
    checked = others if lineup.roles_with(book, Check) and not own else []
    return [
        *(Statement("claim", value=role) for role in good_roles(book)),
        *(Statement("lover", other) for other in living if "lover" in rare),
        *([Statement("enchanted", seat)] if "enchanted" in rare else []),
        *(Statement("check", other, result) for result in (WOLF, GOOD) for other in checked),
        *(report for kind in own for report in _reports(kind, book, others)),
        *(Statement("vote", other) for other in living if other not in book.voteless),
    ]


def _reports(kind: str, book: Notebook, others: list[int]) -> list[Statement]:
    if kind == "grave":
        exiled = [seat for seat, death in book.deaths.items() if death.cause == "exile"]
        return [Statement(kind, seat, result) for result in (WOLF, GOOD) for seat in exiled]
    return [Statement(kind, seat) for seat in (book.seats if kind in PAIRED else others)]
