"""What the table has been told, for the status message; and what a seat has been told, for its guess."""

from nightcaller.agents.summary import Summary
from nightcaller.agents.undercover.notebook import Notebook
from nightcaller.engine import View, all_of
from nightcaller.engine.facts import Out
from nightcaller.games.undercover.victory import CIVILIANS


def summary(public: View) -> Summary:
    book, calls = Notebook(public), dict[int, tuple[int, ...]]()
    for stance in book.stances:
        if stance.round == book.round and stance.said.kind == "vote" and stance.said.target:
            calls[stance.seat] = (stance.said.target,)
    return Summary(calls)


def told_about(view: View) -> dict[int, bool]:
    return {out.seat: out.side != CIVILIANS for out in all_of(view.events, Out)}
