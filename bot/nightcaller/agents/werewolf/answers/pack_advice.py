"""A wolf's advice to a partner who asks how to play: the topics of `questions` in werewolf/pack-talk.yaml."""

from collections.abc import Callable

from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.strategy import odds, pack
from nightcaller.agents.werewolf.strategy.situation import Situation
from nightcaller.games.werewolf.abilities import Potions, Protect

EVEN = 0.15
"""A game is open while the village's chance is this near to a half."""


def advice(topic: str | None, situation: Situation, asked: Asked) -> str | None:
    return _TOPICS[topic](situation, asked) if topic in _TOPICS else None


def _living_faker(situation: Situation) -> int | None:
    faker = pack.faker(situation)
    return faker if faker in situation.book.living else None


def _on_the_fake_check(situation: Situation, asked: Asked) -> str:
    faker = _living_faker(situation)
    if faker is None:
        return asked.say("pack_no_faker")
    if faker == asked.asker:
        return asked.say("pack_check_yours")
    return asked.say("pack_check_mine" if faker == situation.me else "pack_check_theirs", t=asked.name(faker))


def _on_being_found(situation: Situation, asked: Asked) -> str:
    faker = _living_faker(situation)
    if faker == asked.asker:
        return asked.say("pack_found_as_faker")
    return asked.say("pack_found_with_faker", t=asked.whom(faker)) if faker else asked.say("pack_found_alone")


def _on_what_to_claim(situation: Situation, asked: Asked) -> str:
    if situation.book.claim(asked.asker):
        return asked.say("pack_keep_claim")
    return asked.say("pack_check_yours" if _living_faker(situation) == asked.asker else "pack_be_villager")


def _on_the_badge(situation: Situation, asked: Asked) -> str:
    book, faker = situation.book, _living_faker(situation)
    if book.options.get("sheriff") != "on":
        return asked.say("pack_no_election")
    if book.dawns:
        return asked.say("pack_election_over")
    if faker == asked.asker:
        return asked.say("pack_do_stand")
    return asked.say("pack_stay_down", t=asked.whom(faker)) if faker else asked.say("pack_may_stand")


def _on_attacking_a_wolf(situation: Situation, asked: Asked) -> str:
    may_be_healed = lineup.on_board(situation.book, Potions) and not _survivors(situation)
    return asked.say("pack_bait_is_risky" if may_be_healed else "pack_bait_is_useless")


def _on_the_count(situation: Situation, asked: Asked) -> str:
    count = odds.head_count(situation)
    if odds.is_last_chance(count):
        outlook = "pack_why_win"
    elif abs(odds.before_vote(count) - 0.5) < EVEN:
        outlook = "pack_level"
    else:
        outlook = "pack_ahead" if odds.before_vote(count) < 0.5 else "pack_behind"
    if not count.by_groups:
        heads = asked.say("pack_heads", wolves=count.wolves, others=count.good + count.others)
        return asked.sentences(heads, asked.say(outlook))
    slot = "pack_hunt_powers" if count.powers <= count.villagers else "pack_hunt_villagers"
    groups = asked.say(slot, powers=count.powers, villagers=count.villagers)
    return asked.sentences(groups, asked.say(outlook))


def _on_last_night(situation: Situation, asked: Asked) -> str:
    book = situation.book
    if not book.dawns:
        return asked.say("pack_no_night_yet")
    night = max(book.dawns)
    victim, dead = book.own.victims.get(night), book.dawns[night]
    if victim is None:
        ours = asked.say("pack_attacked_nobody")
    else:
        ours = asked.say("pack_got" if victim in dead else "pack_missed", t=asked.whom(victim))
    others = [seat for seat in dead if seat != victim]
    return asked.sentences(ours, asked.say("pack_not_ours", t=asked.whom_all(others)) if others else None)


def _on_the_potions(situation: Situation, asked: Asked) -> str:
    book = situation.book
    if not lineup.on_board(book, Potions):
        return asked.say("pack_no_potions")
    antidote = "pack_antidote_left"
    if _survivors(situation):
        antidote = "pack_antidote_unsure" if lineup.on_board(book, Protect) else "pack_antidote_gone"
    was_used = any(seat != book.own.victims.get(night) for night, dead in book.dawns.items() for seat in dead)
    poison = "pack_poison_gone" if was_used else "pack_poison_left"
    return asked.sentences(asked.say(antidote), asked.say(poison))


def _survivors(situation: Situation) -> list[int]:
    """The seats that the pack attacked and that saw the dawn."""
    dawns, victims = situation.book.dawns, situation.book.own.victims
    return [seat for night, seat in victims.items() if seat and night in dawns and seat not in dawns[night]]


_TOPICS: dict[str | None, Callable[[Situation, Asked], str]] = {
    "check": _on_the_fake_check,
    "found": _on_being_found,
    "cover": _on_what_to_claim,
    "badge": _on_the_badge,
    "bait": _on_attacking_a_wolf,
    "count": _on_the_count,
    "night": _on_last_night,
    "poison": _on_the_potions,
}
