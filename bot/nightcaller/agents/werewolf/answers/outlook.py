"""What anyone could work out about a night's deaths, the potions, and the cost of a wrong vote."""

from nightcaller.agents.talk.answers import Asked, facts
from nightcaller.agents.talk.answers.cues import day_named
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf.accounts import Said
from nightcaller.agents.werewolf.answers import rare_facts
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.position import notebook_of
from nightcaller.games.werewolf import abilities
from nightcaller.games.werewolf.abilities import Potions
from nightcaller.games.werewolf.ability import Ability
from nightcaller.games.werewolf.sides import WOLVES
from nightcaller.games.werewolf.victory import HeadCount, winner_by_count
from nightcaller_data.role_texts import spoken_forms

_OTHER_DEATHS = (
    *(Potions, abilities.Stab, abilities.Fire, abilities.Hunt),
    *(abilities.Dream, abilities.Link, abilities.Charm, abilities.Reflect),
)
_OTHER_SAVES = (abilities.Treat, abilities.Dream, abilities.TurnWhenAttacked, abilities.Stab, abilities.Block)


def _healer(book: Notebook, asked: Asked) -> str | None:
    """What the board's role with potions is called."""
    roles = [role.name for role in book.cast.roles if role.ability(Potions)]
    return spoken_forms(asked.company.language, roles[0])[0] if roles else None


def _reported(book: Notebook, *kinds: str) -> list[Said]:
    deeds = [deed for seat in book.seats for deed in book.accounts[seat].acts]
    return [deed for deed in deeds if deed.kind in kinds and deed.target]


def _retold(deeds: list[Said], asked: Asked) -> str | None:
    parts = [
        asked.word(f"told_{deed.kind}", s=asked.who(deed.seat), t=asked.whom(deed.target))
        for deed in deeds
        if deed.target
    ]
    return asked.say("plainly", deeds=asked.clauses(parts)) if parts else None


def cause(act: Act, asked: Asked) -> str:
    book = notebook_of(asked.public)
    seat = next((seat for seat in act.about if seat in book.deaths), None)
    if seat and book.deaths[seat].cause != "night":
        act = Act(act.kind, (seat,))
        return rare_facts.followed(act, asked) or facts.dead(act, asked)
    night = book.deaths[seat].day if seat else day_named(asked) or max(book.dawns, default=1)
    if night not in book.dawns:
        return asked.say("night_untold")
    dead, healer = book.dawns[night], _healer(book, asked)
    if not dead:
        guess = asked.say("cause_healed", role=healer) if healer else asked.say("cause_missed")
        guess = asked.sentences(guess, _also(_OTHER_SAVES, "cause_other_saves", book, asked))
        deeds = [deed for deed in _reported(book, "save", "guard") if deed.day == night]
        return asked.sentences(guess, _retold(deeds, asked))
    poisonings = [deed for deed in _reported(book, "poison") if deed.target in dead]
    if poisonings:
        return asked.sentences(_retold(poisonings, asked), asked.say("cause_claimed"))
    reports = [said for account in book.accounts.values() for said in account.reports]
    owned = [
        said for said in reports if said.kind in ("fire", "hunt", "dream", "link") and said.target in dead
    ]
    if owned:
        return asked.sentences(rare_facts.retold(owned, asked), asked.say("cause_claimed"))
    others = _also(_OTHER_DEATHS, "cause_other_deaths", book, asked)
    if len(dead) == 1:
        slot = "cause_either_killer" if book.cast.has_killer else "cause_attacked"
        return asked.say(slot, t=asked.whom(dead[0]))
    if others:
        return others
    return asked.say("cause_poisoned", role=healer) if healer else asked.say("causes_untold")


def _also(kinds: tuple[type[Ability], ...], slot: str, book: Notebook, asked: Asked) -> str | None:
    """Names the board's roles that could be behind it, if potions are not the only such power."""
    if not book.cast.has(*(kind for kind in kinds if kind is not Potions)):
        return None
    roles = [role.name for role in book.cast.roles if any(role.ability(kind) for kind in kinds)]
    return asked.say(slot, roles=asked.listed(rare_facts.role_name(role, asked) for role in roles))


def potions(act: Act, asked: Asked) -> str:
    book = notebook_of(asked.public)
    healer = _healer(book, asked)
    if healer is None:
        return asked.say("potions_none")
    deeds = _reported(book, "save", "poison")
    spent = {deed.kind for deed in deeds}
    if spent:
        left = "potions_both_told" if len(spent) > 1 else f"potions_{deeds[0].kind}_told"
        return asked.sentences(_retold(deeds, asked), asked.say(left))
    signs = []
    if any(not dead for dead in book.dawns.values()):
        signs.append(asked.say("potions_heal_likely"))
    has_other_cause = book.cast.has(*_OTHER_DEATHS[1:])
    if any(len(dead) > 1 for dead in book.dawns.values()) and not has_other_cause:
        signs.append(asked.say("potions_poison_likely"))
    return asked.sentences(asked.say("potions_unknown", role=healer), *signs)


def stakes(wolves: int, asked: Asked) -> str:
    """By the head count, if as many as `wolves` are still in."""
    book = notebook_of(asked.public)
    rule, rest = book.options["victory"], len(book.living) - wolves

    def is_lost_after(deaths: int) -> bool:
        left = HeadCount(wolves, 0, max(0, rest - deaths))
        return winner_by_count(rule, left, left) == WOLVES

    if is_lost_after(1):
        return asked.say("stakes_now", count=wolves)
    if is_lost_after(2):
        return asked.say("stakes_by_dawn", count=wolves)
    return asked.say("stakes_sides" if rule == "sides" else "stakes_safe")
