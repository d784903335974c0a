"""How wolves act as one. Each works it out from its own view, and a human partner has the last word."""

from collections.abc import Sequence

from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import Said
from nightcaller.agents.werewolf.cast import is_helper
from nightcaller.agents.werewolf.strategy import couples, menaces, odds, tells
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Check, Dream, Potions, Protect, Reveal, Swap, Treat

TRUST_WEIGHT = 1.0
"""A seat that the village trusts can never be exiled, so only an attack removes it."""
COUNT_WEIGHT = 3.0
ALLY_WEIGHT = 6.0
"""What it costs to kill a wolf whom the pack does not know."""
SUPPORTER_WEIGHT = 1.5
"""What it costs, on a board with such a wolf, to kill a seat that speaks up for the pack."""
SEEKER_WEIGHT = 3.5
"""What it is worth to kill a seat that could end the game by its exile."""
MENACE_WEIGHT = 5.0
"""The same for one that is about to win alone, and what it costs to attack one that cannot be killed so."""


def faker(situation: Situation) -> int | None:
    """The one wolf who plays the seer, or has played it. A lone wolf does so only when cornered."""
    return situation.once("faker", lambda: _choose_faker(situation))


def _choose_faker(situation: Situation) -> int | None:
    book, plans = situation.book, situation.plans
    claimed = [seat for seat in lineup.claimants(book, Check) if seat in situation.pack]
    claimed = [seat for seat in claimed if not _may_be_baiting(situation, seat)]
    if claimed:
        return _human_first(situation, claimed)
    seers = lineup.roles_with(book, Check)
    if seers and is_last_of_three(situation) and _must_claim_among_three(situation):
        return situation.me
    if not seers or not book.own.partners:
        return None
    chosen = plans.claimer(seers[0])
    if chosen:
        return chosen
    seat = volunteer(situation)
    return seat if seat and plans.may_claim(seat, seers[0]) and not plans.role_for(seat) else None


def is_last_of_three(situation: Situation) -> bool:
    """Whether it is a board's only wolf, and the first vote will be among three."""
    book = situation.book
    is_only_wolf = book.wolf_count == 1 and lineup.own_role(book).in_pack
    return is_only_wolf and book.day == 1 and len(book.living) <= 3


def _must_claim_among_three(situation: Situation) -> bool:
    """An undisputed seer leaves it nowhere to hide, whomever he has checked. So it may as well be first."""
    book = situation.book
    if book.claim(situation.me):
        return False
    if rivals := lineup.claimants(book, Check):
        return any(seat in book.living for seat in rivals)
    return situation.thinks_ahead


def _may_be_baiting(situation: Situation, seat: int) -> bool:
    """An AI partner who means its claim gives a result with it, or an excuse."""
    book = situation.book
    is_bare = book.day == 1 and len(book.accounts[seat].said) == 1
    return is_bare and situation.company.humans.isdisjoint(situation.pack)


def can_spare_a_wolf(situation: Situation) -> bool:
    """A pack of two cannot, and nor can one that a killer thins by night."""
    return len(situation.pack) >= 3 and not situation.book.cast.has_killer


def opening(situation: Situation) -> str:
    return situation.repertoire.option("opening", () if can_spare_a_wolf(situation) else ("two_seers",))


def _in_turn(situation: Situation) -> list[int]:
    """The pack, in the order in which its wolves take on a claim."""
    return [situation.pack[place] for place in situation.pack_order("faker", len(situation.pack))]


def second_faker(situation: Situation) -> int | None:
    """The wolf who claims the seer beside the first, so that one of them gains by the other's fall."""
    book, first = situation.book, faker(situation)
    if first is None or opening(situation) != "two_seers":
        return None
    others = [seat for seat in _in_turn(situation) if seat != first]
    for seat in others:
        if lineup.claims(book, seat, Check) and book.accounts[seat].checks:
            return seat
    free = [seat for seat in others if seat in book.living and not book.claim(seat)]
    return free[0] if free and book.day == 1 and not book.ballots else None


def false_power(situation: Situation) -> str | None:
    """The power other than the seer's that this wolf is to claim on the first day."""
    book = situation.book
    if book.day > 1 or not book.own.partners or situation.me != _in_turn(situation)[-1]:
        return None
    if book.cast.has_killer:
        return None  # A disputed claim would be taken for his.
    with_potions = lineup.roles_with(book, Potions)
    spoken_for = (*with_potions, *lineup.roles_with(book, Check), *lineup.roles_with(book, Reveal))
    roles = {
        "none": [],
        "potions": list(with_potions),
        "other": [role for role in situation.powers if role not in spoken_for],
    }[situation.repertoire.option("false_power")]
    roles = [role for role in roles if not book.claimants(role)]
    return situation.pack_dice("false power").choice(roles) if roles else None


def false_growler(situation: Situation) -> str | None:
    """The role that the growls come from, if this wolf is to claim it. Only where there is no seer."""
    book, role = situation.book, situation.book.cast.growler
    if role is None or not book.own.partners or lineup.roles_with(book, Check) or book.day > 2:
        return None
    if opening(situation) == "no_seer" or any(seat in situation.pack for seat in book.claimants(role)):
        return None
    free = [seat for seat in _in_turn(situation) if seat in book.living and not book.claim(seat)]
    free = [seat for seat in free if seat not in situation.company.humans]
    return role if free[:1] == [situation.me] and situation.thinks_ahead else None


def volunteer(situation: Situation) -> int | None:
    """The AI wolf who would play the seer if no human partner said otherwise."""
    book, pack, humans = situation.book, situation.pack, situation.company.humans
    seers = lineup.roles_with(book, Check)
    seer_is_known = any(exposure.role in seers for exposure in book.exposed.values())
    if not seers or seer_is_known or book.day > 2:
        return None
    # Wolves who left the claim to a human, and have sided with a seer since, cannot be the seer now.
    if humans.intersection(pack) and any(said.seat in pack for said in book.said("back")):
        return None
    for said in book.own.team_talk:
        is_offer = said.kind == "claim" and said.value in seers
        if is_offer and said.seat in book.living and said.seat not in humans:
            return said.seat
    # By now each has spoken as a seat that is no seer, and a newcomer cannot know what was agreed.
    if has_recruits(situation):
        return None
    if situation.pack_dice("nerve").random() >= situation.level.nerve:
        return None
    free = [seat for seat in _in_turn(situation) if seat in book.living and seat not in humans]
    free = [seat for seat in free if not book.claim(seat)]
    if opening(situation) == "no_seer":
        return None
    if opening(situation) == "late_seer":
        return _late_faker(situation, free)
    return free[0] if free else None


def _late_faker(situation: Situation, free: list[int]) -> int | None:
    """The pack hears the seer first. A wolf whom he has found has nothing to lose by the claim."""
    book = situation.book
    if all(seat in situation.pack or not book.checks(seat) for seat in lineup.claimants(book, Check)):
        return None
    free = [seat for seat in free if not book.said("back", seat=seat)]
    found = [seat for seat in free if situation.accusers(seat)]
    return next(iter(found or situation.still_to_speak(free) or free), None)


def has_recruits(situation: Situation) -> bool:
    """Whether a seat has changed sides and joined this one's pack, or this seat itself has."""
    own = situation.book.own
    cast = situation.book.cast
    dealt_into_pack = cast.head_count.wolves - cast.outsiders
    return own.turned is not None or 1 + len(own.partners) > dealt_into_pack


def _human_first(situation: Situation, seats: Sequence[int]) -> int:
    return next((seat for seat in seats if seat in situation.company.humans), seats[0])


def said_tonight(situation: Situation) -> list[Said]:
    return [said for said in situation.book.own.team_talk if said.day == situation.book.day]


def partner_choice(situation: Situation) -> tuple[int, int | None] | None:
    """A partner whose choice of tonight's victim is to be followed, and that choice."""
    book, humans = situation.book, situation.company.humans
    order = situation.plans.victim()
    if order and (order.target is None or may_attack(situation, order.target)):
        return order.giver, order.target
    proposed = [(said.seat, said.target) for said in said_tonight(situation) if said.kind == "vote"]
    unsound = {*situation.pack, *situation.plans.spared()}
    for partner, target in [*book.own.named.items(), *proposed]:
        if partner in humans or partner == situation.me:
            continue
        if target and target not in unsound and may_attack(situation, target):
            return partner, target
    return None


def may_attack(situation: Situation, seat: int) -> bool:
    return seat in situation.book.living and not is_shielded(situation, seat) and seat not in situation.dear


def is_shielded(situation: Situation, seat: int) -> bool:
    """Whether the mercy rule holds for the coming attack."""
    return situation.spared(seat) and not situation.book.dawns


def first_night_ruse(situation: Situation) -> str | None:
    """`own` or `nobody`, if the first attack is not to be on the village. Both play on the antidote."""
    book = situation.book
    if book.dawns or book.own.victims or len(situation.pack) < 3 or not lineup.roles_with(book, Potions):
        return None
    option = situation.repertoire.option("first_attack")
    # Nobody knows which partner may not be attacked, and a lover would not die alone.
    is_unsafe = book.cast.links or any(role.spared_by_pack for role in book.cast.roles)
    return None if option == "outsider" or (option == "own" and is_unsafe) else option


def own_victim(situation: Situation) -> int | None:
    """Whom this wolf would attack next, left to itself."""
    if ruse := first_night_ruse(situation):
        return situation.pack_dice("own victim").choice(situation.pack) if ruse == "own" else None
    prey = [seat for seat in situation.others if seat not in situation.pack and may_attack(situation, seat)]
    if not prey:
        return None
    spared = situation.plans.spared()
    return choose_victim(situation, [seat for seat in prey if seat not in spared] or prey)


def prey_values(situation: Situation, seats: list[int]) -> dict[int, float]:
    """What the wolves gain by each seat's death, if it is no wolf. A guard reckons the same way."""
    book, looks, wolfish = situation.book, situation.looks, situation.wolfish
    count = odds.head_count(situation)
    without_power = odds.before_vote(count.less(powers=1))
    without_villager = odds.before_vote(count.less(villagers=1))
    count_weight = COUNT_WEIGHT * situation.level.attention
    values = {}
    for seat in seats:
        village_chance = without_villager
        if count.powers:
            power = situation.beliefs.power_probability(seat) / max(1 - wolfish[seat], 1e-6)
            village_chance = power * without_power + (1 - power) * without_villager
        worth = situation.worth(seat)
        if lineup.roles_with(book, Potions) and book.said("poison", seat=seat):
            worth = 1.0
        values[seat] = (worth + TRUST_WEIGHT) * (1 - looks[seat]) - count_weight * village_chance
        if seat == book.sheriff:
            values[seat] += 0.3
    for seat, lover in couples.declared(book).items():
        if seat in values:
            values[seat] += (1 + TRUST_WEIGHT) * (1 - 2 * wolfish[lover])
    return values


def kill_values(situation: Situation, seats: list[int]) -> dict[int, float]:
    """`prey_values` for a wolf, to whom a seat may also be an unknown ally or play for itself."""
    values = prey_values(situation, seats)
    wolfish, seekers = situation.wolfish, tells.exile_seekers(situation)
    for seat in seats:
        values[seat] += SEEKER_WEIGHT * seekers.get(seat, 0) - ALLY_WEIGHT * wolfish[seat]
        if _may_be_signalling(situation, seat):
            values[seat] -= SUPPORTER_WEIGHT
    if situation.book.cast.menaces:
        threats = menaces.threats_to_attack(situation)
        for seat in seats:
            values[seat] += MENACE_WEIGHT * (threats.get(seat, 0) - menaces.immune_to_attack(situation, seat))
    for role in situation.book.cast.hidden:
        if is_helper(role):
            for seat in seats:
                values[seat] -= SUPPORTER_WEIGHT * situation.holds(seat, role.name)
    return values


def _may_be_signalling(situation: Situation, seat: int) -> bool:
    """Siding with the pack in the open is the only way in which an unknown ally can make itself known."""
    if not situation.book.cast.outsiders or not situation.wolfish[seat]:
        return False
    stances = situation.book.stances(seat)
    return any(stances.get(wolf) in ("back", "trust") for wolf in situation.pack)


def best_prey(situation: Situation, seats: Sequence[int]) -> int | None:
    prey = [seat for seat in seats if seat not in (*situation.pack, *situation.dear)]
    return situation.best(kill_values(situation, prey)) if prey else None


def choose_victim(situation: Situation, seats: list[int]) -> int:
    values = kill_values(situation, seats)
    obvious = situation.best(values)
    if len(values) > 1 and _expects_guard(situation, obvious):
        del values[obvious]
    return situation.best(values, noise=0.02)


def _expects_guard(situation: Situation, obvious: int) -> bool:
    """Whoever can turn an attack will be at the obvious door. Only a doctor can be, two nights running."""
    book = situation.book
    is_again = obvious == book.own.victims.get(book.day - 1)
    abilities = (Treat,) if is_again else (Treat, Protect, Dream, Swap)
    guards = [role for ability in abilities for role in lineup.roles_with(book, ability)]
    if not guards or book.day == 1:
        return False
    guard_lives = min(1.0, sum(situation.holds(seat, role) for role in guards for seat in book.living))
    # A doctor has no reason to leave a seer, and a victim who lived has shown where he stands.
    is_watched = lineup.roles_with(book, Treat) and lineup.claims(book, obvious, Check)
    return situation.lot("dodge") < (1.0 if is_again or is_watched else 0.6) * guard_lives
