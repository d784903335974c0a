"""Facts of a game of Werewolf, as anyone at the table could give them."""

from nightcaller.agents.talk.answers import Asked, facts
from nightcaller.agents.talk.answers.cues import by_topic, day_named, has_cue
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf.answers import outlook, rare_facts
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.position import notebook_of
from nightcaller.games.werewolf.facts import BadgeLost
from nightcaller_data.role_texts import spoken_forms


def _night(act: Act, asked: Asked) -> str:
    book = notebook_of(asked.public)
    night = day_named(asked) or max(book.dawns, default=1)
    if night not in book.dawns:
        return asked.say("night_untold")
    when = asked.word("last_night" if night == book.day else "on_night", number=night)
    if has_cue("cause", asked):
        return outlook.cause(act, asked)
    dead = book.dawns[night]
    if not dead:
        return asked.say("night_peaceful", night=when)
    return asked.say("night_deaths", night=when, s=asked.who_all(dead))


def _claimed(role: str, seats: list[int], asked: Asked) -> str:
    return asked.word("claimed", s=asked.who_all(seats), role=spoken_forms(asked.company.language, role)[0])


def _claims(act: Act, asked: Asked) -> str:
    book = notebook_of(asked.public)
    by_role: dict[str, list[int]] = {}
    for seat in act.about or book.seats:
        role = book.claim(seat)
        if role and (act.about or act.role in (None, role)):
            by_role.setdefault(role, []).append(seat)
    if by_role:
        return asked.say("claims", deeds=asked.clauses(_claimed(*entry, asked) for entry in by_role.items()))
    if act.about:
        return asked.say("no_claim_from", t=asked.whom_all(act.about))
    if act.role:
        return asked.say("no_claim_of", role=spoken_forms(asked.company.language, act.role)[0])
    return asked.say("no_claims")


def _reports(seat: int, checks: dict[int, str], asked: Asked) -> str:
    deeds = [asked.word(f"found_{result}", t=asked.whom(target)) for target, result in checks.items()]
    return asked.word("reported", s=asked.who(seat), deeds=asked.listed(deeds))


def _checks(act: Act, asked: Asked) -> str:
    """Asked about a seat, it gives the checks by that seat and those of it."""
    book, parts = notebook_of(asked.public), []
    for seat in book.seats:
        checks = book.checks(seat)
        if act.about and seat not in act.about:
            checks = {target: result for target, result in checks.items() if target in act.about}
        if checks:
            parts.append(_reports(seat, checks, asked))
    if parts:
        return asked.say("checks", deeds=asked.clauses(parts))
    return asked.say("no_check_of", t=asked.whom_all(act.about)) if act.about else asked.say("no_checks_yet")


def wolves_left(book: Notebook) -> tuple[int, int]:
    """The fewest and the most that the board, the shown cards and the game's going on allow."""
    shown = [seat for seat in book.deaths if seat in book.exposed]
    caught = len([seat for seat in shown if book.exposed[seat].is_wolf])
    most = min(book.wolf_count + book.cast.turncoats - caught, len(book.living))
    fewest = max(0, book.wolf_count - caught - (len(book.deaths) - len(shown)))
    if not book.deaths:
        return fewest, fewest
    # While a killer or a mixed couple lives, the game goes on whatever the count.
    if book.living in book.undecided and not (book.cast.has_killer or book.cast.links):
        fewest = max(fewest, 1)
        short_of_winning = {"parity": (len(book.living) - 1) // 2, "sides": len(book.living) // 2}
        most = min(most, short_of_winning.get(book.options["victory"], len(book.living) - 1))
    return fewest, most


def _wolves(act: Act, asked: Asked) -> str:
    book = notebook_of(asked.public)
    fewest, most = wolves_left(book)
    turning = asked.say("wolves_may_grow") if book.cast.turncoats else None
    if not book.deaths:
        return asked.sentences(asked.say("wolves_all", count=most), turning)
    if fewest == most:
        return asked.say("wolves_known", total=book.wolf_count, count=most)
    between = asked.say("wolves_between", total=book.wolf_count, fewest=fewest, most=most)
    return asked.sentences(between, turning)


def _stakes(act: Act, asked: Asked) -> str:
    _, most = wolves_left(notebook_of(asked.public))
    return outlook.stakes(most, asked)


def _sheriff(act: Act, asked: Asked) -> str:
    book = notebook_of(asked.public)
    if book.options["sheriff"] == "off":
        return asked.say("rule_sheriff sheriff=off")
    if book.sheriff:
        return asked.say("sheriff_is", t=asked.whom(book.sheriff))
    if book.badge_passes or asked.told(BadgeLost):
        return asked.say("badge_gone")
    if book.candidates:
        return asked.say("sheriff_candidates", seats=asked.whom_all(book.candidates))
    return asked.say("no_sheriff_yet")


def _said(act: Act, asked: Asked) -> str:
    if not act.about:
        return _claims(act, asked)
    book, seat, parts = notebook_of(asked.public), act.about[0], []
    role = book.claim(seat)
    if role:
        parts.append(_claimed(role, [seat], asked))
    if book.checks(seat):
        parts.append(_reports(seat, book.checks(seat), asked))
    for deed in book.accounts[seat].acts:
        if deed.target:
            parts.append(asked.word(f"told_{deed.kind}", s=asked.who(seat), t=asked.whom(deed.target)))
    parts += [rare_facts.clause(group, asked) for group in rare_facts.as_one(book.accounts[seat].reports)]
    parts += facts.stances(seat, asked)
    return asked.say("record", deeds=asked.clauses(parts)) if parts else facts.nothing_said(seat, asked)


def _summary(act: Act, asked: Asked) -> str:
    book, whole = notebook_of(asked.public), Act(act.kind)
    parts = [facts.dead(whole, asked), _claims(whole, asked)]
    if any(book.checks(seat) for seat in book.seats):
        parts.append(_checks(whole, asked))
    if book.calls():
        parts.append(facts.calls(whole, asked))
    return asked.sentences(*parts)


def answer_chances(act: Act, asked: Asked) -> str | None:
    if act.kind != "ask_chances":
        return None
    return asked.sentences(asked.say("game_is_open"), _stakes(act, asked))


answer_fact = by_topic(
    "ask_fact",
    {
        **facts.COMMON_FACTS,
        **rare_facts.TOPICS,
        "followed": lambda act, asked: rare_facts.followed(act, asked) or outlook.cause(act, asked),
        "night": _night,
        "claims": _claims,
        "checks": _checks,
        "wolves": _wolves,
        "sheriff": _sheriff,
        "cause": outlook.cause,
        "potions": outlook.potions,
        "stakes": _stakes,
        "own_attack": lambda act, asked: asked.say("own_attack"),
        "said": _said,
        "summary": _summary,
        "clues": _summary,
    },
)
