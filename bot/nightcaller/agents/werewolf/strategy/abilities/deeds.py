"""What the policies of the night's powers share."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.games.werewolf.abilities import Potions


def last_nights(play: Play, verb: str) -> list[Statement]:
    """The report of last night's target, unless it has been made."""
    today = play.book.day
    target = play.nights.did(verb).get(today)
    is_told = any(said.day == today for said in play.book.accounts[play.me].reported(verb))
    return [Statement(verb, target)] if target and not is_told else []


def untold(play: Play, reports: list[Statement]) -> list[Statement]:
    told = [said.statement for said in play.book.accounts[play.me].reports]
    return [report for report in reports if report not in told]


def invent_last_night(play: Play, verb: str) -> None:
    """A bluffer says that it went for the seat that looks worst."""
    situation = play.situation
    seats = [seat for seat in situation.others if seat not in situation.pack]
    if seats and play.book.day > 1:
        play.nights.deeds[verb] = {
            play.book.day: situation.best({seat: situation.looks[seat] for seat in seats})
        }


def left_to_poison(play: Play) -> int | None:
    """The seat that a witch is likely to poison tonight. Another power would only be in her way."""
    situation, book = play.situation, play.book
    witches = lineup.roles_with(book, Potions)
    may_be_spent = book.said("poison") or any(len(dead) > 1 for dead in book.dawns.values())
    if not witches or not book.dawns or may_be_spent:
        return None
    if sum(situation.holds(seat, role) for seat in situation.others for role in witches) < 0.5:
        return None
    return situation.best({seat: situation.looks[seat] for seat in situation.others})
