"""The lovers that the table has been told of. To kill one is to kill both."""

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.games.werewolf.abilities import Link


def declared(book: Notebook) -> dict[int, int]:
    """By living lover, the other one. It takes the word of both, or of their maker."""
    if not book.cast.links:
        return {}
    pairs = []
    for seat, account in book.accounts.items():
        for said in account.reported("lover"):
            answers = book.accounts[said.target or seat].reported("lover")
            if said.target != seat and any(answer.target == seat for answer in answers):
                pairs.append([seat, said.target or seat])
    makers = lineup.claimants(book, Link)
    if len(makers) == 1:
        pairs.append([said.target or said.seat for said in book.accounts[makers[0]].reported("link")])
    for pair in pairs:
        if len(pair) == 2 and set(pair) <= set(book.living):
            return {pair[0]: pair[1], pair[1]: pair[0]}
    return {}
