"""What true and false seers do alike: when to come out, the badge plan, and keeping to it."""

from collections.abc import Callable, Collection, Mapping

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.strategy.play import CAMPAIGN, Play
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Check


def announce(
    play: Play, role: str, report: Callable[[], list[Statement]], occasion: str, *, asked: bool
) -> list[Statement]:
    """The claim, the reports and the badge plan that are due from a seat that plays the seer."""
    situation, book = play.situation, play.book
    news = []
    if book.claim(play.me) != role:
        if not asked and _holds_back(play, report, occasion):
            return []
        news.append(Statement("claim", value=role))
    news += report()
    if needs_badge_plan(situation, occasion):
        done = {*book.checks(play.me), *(statement.target for statement in news)}
        news += badge_plan(situation, occasion, play.opinion(), done)
    return news


def worth_checking(
    situation: Situation, opinion: Mapping[int, float], done: Collection[int | None]
) -> list[int]:
    """The unchecked seats, those whose result would teach most first."""
    book, powers = situation.book, situation.powers
    doubt = {}
    for seat in situation.others:
        # A rival is no village seat, whatever a check would show.
        if seat in done or seat in book.exposed or lineup.claims(book, seat, Check):
            continue
        if book.claim(seat) in book.cast.excuses:
            continue  # It would look like a wolf either way.
        doubt[seat] = opinion[seat] * (1.2 - opinion[seat])
        # A claimed power is proved or disproved by the claims.
        if book.claim(seat) in powers:
            doubt[seat] *= 0.4
    order = []
    while doubt:
        order.append(situation.best(doubt))
        del doubt[order[-1]]
    return order


def planned_check(situation: Situation, night: int, done: Collection[int | None]) -> int | None:
    """The seat that the table expects this one to have checked on a night, by its badge plan."""
    book = situation.book
    for seat, said in book.accounts[situation.me].badge_plan.items():
        alive = seat not in book.deaths or book.deaths[seat].day >= night
        if said.day < night and alive and seat != situation.me and seat not in done:
            return seat
    return None


def badge_plan(
    situation: Situation, occasion: str, opinion: Mapping[int, float], done: Collection[int | None]
) -> list[Statement]:
    """A plan for the next nights, from a seer who has or seeks the badge and has no plan left."""
    if occasion == "last_words" or not needs_badge_plan(situation, occasion):
        return []
    unknown = worth_checking(situation, opinion, done)
    if planned_check(situation, situation.book.day + 1, done) in unknown:
        return []
    return [Statement("badge", seat) for seat in unknown[:2]]


def needs_badge_plan(situation: Situation, occasion: str) -> bool:
    return occasion in CAMPAIGN or situation.book.sheriff == situation.me


def _holds_back(play: Play, report: Callable[[], list[Statement]], occasion: str) -> bool:
    """Whether the claim can wait. It cannot once a rival has claimed, or where there is a badge to win."""
    situation, book = play.situation, play.book
    if book.day > 1 or occasion not in ("talk", "discussion") or book.stood or play.pressed(occasion):
        return False
    if lineup.claimants(book, Check):
        return False
    has_wolf = any(statement.value == WOLF for statement in report())
    timing = situation.repertoire.option("seer_with_wolf" if has_wolf else "seer_with_good")
    # A person in the pack has been told that the claim comes today.
    if timing == "next_day" and situation.company.humans.isdisjoint(situation.pack):
        return True
    return timing != "at_once" and waits_a_moment(situation, occasion)


def waits_a_moment(situation: Situation, occasion: str) -> bool:
    """Whether there are still a few seats to hear out first, in open talk."""
    if occasion != "talk" or not situation.still_to_speak([situation.me]):
        return False
    machines = [seat for seat in situation.others if seat not in situation.company.humans]
    return len(situation.still_to_speak(machines)) > max(1, len(machines) - 2)


def nights_excused(situation: Situation) -> set[int]:
    """The nights on which this seat has told the table that it was blocked, or on which all were."""
    book = situation.book
    return {said.day for said in book.said("blocked", seat=situation.me)} | book.signs.blocked_nights
