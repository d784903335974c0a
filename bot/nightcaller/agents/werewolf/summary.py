"""What the table has been told, for the status message; and what a seat has been told, for its guess."""

from nightcaller.agents.summary import Summary
from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import View
from nightcaller.games.werewolf.role import all_roles


def summary(public: View) -> Summary:
    book = Notebook(public)
    return Summary(
        calls=book.calls(),
        claims={seat: account.role for seat, account in book.accounts.items() if account.role},
        checks={seat: book.checks(seat) for seat in book.seats},
        proven={seat: shown.role for seat, shown in book.exposed.items() if shown.role},
    )


def told_about(view: View) -> dict[int, bool]:
    """A result that may mislead counts too: it is still more than the others have to go on."""
    book = Notebook(view)
    seen = {seat: result == WOLF for seat, result in (book.own.checks | book.own.graves).items()}
    if book.own.learnt:
        teacher, role = book.own.learnt
        seen[teacher] = all_roles()[role].is_wolf
    return seen | book.known_sides()
