"""A false seer's nights: a check or an excuse for each, none that the table can disprove."""

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import GOOD, WOLF
from nightcaller.agents.werewolf.persuasion import promises
from nightcaller.agents.werewolf.strategy import seercraft
from nightcaller.agents.werewolf.strategy.pack import can_spare_a_wolf, is_last_of_three
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Block, Check

WHIM = 0.25
"""Noise on the worth of each story, in wolves, so that the choice of a seat cannot be foreseen."""
BLOCKED_ONCE_KNOWN = 0.5
"""About how often a true seer is blocked on a night when the table knows him."""


def pleads_block(situation: Situation) -> bool:
    """Whether to say that it was blocked last night. It does so as often as a true seer has to."""
    book = situation.book
    if not lineup.on_board(book, Block):
        return False
    excused = seercraft.nights_excused(situation)
    accounted_for = len(book.checks(situation.me)) + len(excused - {book.day + 1}) >= book.day
    # Nobody is blocked two nights running, and a seat that is no rival has no reason to lie about it.
    witnesses = [
        said for said in book.said("blocked", day=book.day) if not lineup.claims(book, said.seat, Check)
    ]
    if accounted_for or book.day - 1 in excused or witnesses:
        return False
    was_known = any(said.day < book.day for said in book.accounts[situation.me].claims)
    chance = BLOCKED_ONCE_KNOWN if was_known else 1 / (len(book.seats) - 1)
    return situation.lot("excuse") < chance


def invent_checks(situation: Situation) -> list[Statement]:
    """A result for each night that this seat has not accounted for and does not mean to excuse."""
    book = situation.book
    told = book.checks(situation.me)
    excused = seercraft.nights_excused(situation)
    if pleads_block(situation):
        excused.add(book.day)
    nights = [night for night in range(1, book.day + 1) if night not in excused]
    story: list[Statement] = []
    for night in nights[len(told) :]:
        check = _best_check(situation, night, told, story)
        if check is None:
            break
        story.append(check)
        told[check.target or 0] = check.value or GOOD
    return story


def _best_check(
    situation: Situation, night: int, told: dict[int, str], story: list[Statement]
) -> Statement | None:
    line = _line_of_story(situation, is_first=not told)
    kinds = _options(situation, night, told, sells=line == "sells")
    options = _as_planned(situation, list(kinds.values()))
    if not options:
        return None
    order = situation.plans.vote(situation.me)
    if order and (agreed := Statement("check", order.target, WOLF)) in options:
        return agreed
    if kinds.get(line) in options:
        return kinds[line]
    dice = situation.dice(f"story:{night}")
    # Left to look after the pack, a false seer would never accuse, and every accuser would be real.
    result = WOLF if dice.random() < _wolves_found(situation, told) else GOOD
    if line != "safest":
        options = [check for check in options if check.value == result] or options
    claim = Statement("claim", value=lineup.roles_with(situation.book, Check)[0])

    def harm(check: Statement) -> float:
        return situation.pack_suspicion([claim, *story, check]) + WHIM * dice.random()

    return min(options, key=harm)


def _line_of_story(situation: Situation, *, is_first: bool) -> str:
    if not situation.pack:
        return "as_it_comes"
    if is_last_of_three(situation) and not lineup.claimants(situation.book, Check):
        # With one wolf among three, to clear either is to accuse the other, and only an accusation is news.
        return "accuses"
    if not is_first:
        return situation.repertoire.option("later_story")
    return situation.repertoire.option("first_story", () if can_spare_a_wolf(situation) else ("sells",))


def _as_planned(situation: Situation, options: list[Statement]) -> list[Statement]:
    """The checks that would not force its vote away from what the pack has agreed, if there are any."""
    order, safe = situation.plans.vote(situation.me), situation.plans.not_to_vote(situation.me)

    def fits(check: Statement) -> bool:
        if order:
            return (check.target == order.target) == (check.value == WOLF)
        return check.value != WOLF or check.target not in safe

    return list(filter(fits, options)) or options


def _wolves_found(situation: Situation, told: dict[int, str]) -> float:
    """How often a true seer with these results would find a wolf next."""
    book = situation.book
    unchecked = len(book.seats) - 1 - len(told)
    return (_wolves_to_find(situation) - list(told.values()).count(WOLF)) / unchecked


def _wolves_to_find(situation: Situation) -> int:
    """How many seats were dealt a role that a check shows as a wolf."""
    book = situation.book
    return sum(book.roles[role.name] for role in book.cast.roles if role.seen_as == WOLF)


def _options(situation: Situation, night: int, told: dict[int, str], *, sells: bool) -> dict[str, Statement]:
    """The best of each kind: accusing or clearing a good seat, clearing or giving up a partner."""
    book, pack, looks, wolfish = situation.book, situation.pack, situation.looks, situation.wolfish
    rivals = [seat for seat in lineup.claimants(book, Check) if seat != situation.me]
    seats = _checkable(situation, night, told, rivals)
    # The story may not hold more wolves than the board does.
    wolves = {*rivals, *(seat for seat, result in told.items() if result == WOLF)}
    wolves |= {seat for seat in book.exposed if seat in pack}
    may_accuse = len(wolves) < _wolves_to_find(situation)

    # By seat, how well it suits each kind of check.
    accuse: dict[int, float] = {}
    clear: dict[int, float] = {}
    shield: dict[int, float] = {}
    give_up: dict[int, float] = {}
    for seat in seats:
        if seat in pack:
            if seat not in book.exposed:
                shield[seat] = looks[seat]
            if seat in book.exposed or (may_accuse and (sells or looks[seat] > 0.7)):
                give_up[seat] = looks[seat]
            continue
        # To a wolf, a likely wolf outside the pack is an ally: better cleared than accused.
        ally = wolfish[seat] if pack else 0.0
        if seat not in book.exposed and (may_accuse or seat in rivals):
            accuse[seat] = looks[seat] - 2 * ally
        if seat not in rivals:
            clear[seat] = 2 * ally - looks[seat]
    # The game goes on, so the story must leave a living seat that could be a wolf.
    open_seats = [seat for seat in situation.others if told.get(seat) != GOOD]
    if len(open_seats) == 1 and open_seats[0] in (*accuse, *give_up):
        clear.pop(open_seats[0], None)
        shield.pop(open_seats[0], None)
    order = situation.plans.vote(situation.me)
    if order and order.target in accuse:
        accuse = {order.target: 1.0}
    kinds = {
        "accuses": (accuse, WOLF),
        "clears": (clear, GOOD),
        "shields": (shield, GOOD),
        "sells": (give_up, WOLF),
    }
    return {
        kind: Statement("check", situation.best(suited, noise=0.1), result)
        for kind, (suited, result) in kinds.items()
        if suited
    }


def _checkable(situation: Situation, night: int, told: dict[int, str], rivals: list[int]) -> list[int]:
    """The seats that a true seer in its place might have checked on a night."""
    book = situation.book
    planned = seercraft.planned_check(situation, night, told)
    if planned and book.sheriff == situation.me:
        return [planned]
    for promised in promises.promised(book, situation.me, "check", night - 1)[:1]:
        if promised not in told and (promised in book.living or book.deaths[promised].day >= night):
            return [promised]
    possible = []
    for seat in book.seats:
        was_alive = seat in book.living or book.deaths[seat].day >= night
        if was_alive and seat != situation.me and seat not in told:
            possible.append(seat)
    useless = [*rivals, *(seat for role in book.cast.excuses for seat in book.claimants(role))]
    return [seat for seat in possible if seat in book.living and seat not in useless] or possible
