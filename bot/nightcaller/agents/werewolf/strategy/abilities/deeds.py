"""What the policies share that report a night's target."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.strategy.play import Play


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
