"""What true and false seers do alike: when to come out, the badge plan, and keeping to it."""

from collections.abc import Collection, Mapping

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.accounts import SEER
from nightcaller.agents.werewolf.strategy.play import CAMPAIGN
from nightcaller.agents.werewolf.strategy.situation import Situation


def worth_checking(now: Situation, opinion: Mapping[int, float], done: Collection[int | None]) -> list[int]:
    """The unchecked seats, those whose result would teach most first."""
    book = now.book
    doubt = {
        # A rival is a wolf already, and a claimed power is proved or disproved by the claims.
        seat: opinion[seat] * (1.2 - opinion[seat]) * (0.4 if book.claim(seat) in now.powers else 1)
        for seat in now.others
        if seat not in done and seat not in book.exposed and book.claim(seat) != SEER
    }
    order = []
    while doubt:
        order.append(now.best(doubt))
        del doubt[order[-1]]
    return order


def planned_check(now: Situation, night: int, done: Collection[int | None]) -> int | None:
    """The seat that the table expects this one to have checked on a night, by its badge plan."""
    book = now.book
    for seat, said in book.accounts[now.me].badge_plan.items():
        alive = seat not in book.deaths or book.deaths[seat].day >= night
        if said.day < night and alive and seat != now.me and seat not in done:
            return seat
    return None


def badge_plan(
    now: Situation, occasion: str, opinion: Mapping[int, float], done: Collection[int | None]
) -> list[Statement]:
    """A plan for the next nights, from a seer who has or seeks the badge and has no plan left."""
    if occasion not in CAMPAIGN and (now.book.sheriff != now.me or occasion == "last_words"):
        return []
    unknown = worth_checking(now, opinion, done)
    if planned_check(now, now.book.day + 1, done) in unknown:
        return []
    return [Statement("badge", seat) for seat in unknown[:2]]


def needs_badge_plan(now: Situation, occasion: str) -> bool:
    return occasion in CAMPAIGN or now.book.sheriff == now.me


def waits_a_moment(now: Situation, occasion: str) -> bool:
    """In open talk a careful seer hears a few seats out first, unless the other side has claimed."""
    if occasion != "talk" or now.persona.boldness > 0.4 or now.book.claimants(SEER):
        return False
    machines = [seat for seat in now.others if seat not in now.company.humans]
    return bool(now.still_to_speak([now.me])) and len(now.still_to_speak(machines)) > max(
        1, len(machines) - 2
    )
