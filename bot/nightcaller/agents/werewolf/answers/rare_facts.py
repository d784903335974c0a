"""What the whole table has been shown or told by the roles that only some boards have."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.answers.cues import Topics, day_named
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.accounts import FURTHER_REPORTS, NIGHTLY, PAIRED, Said
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.agents.werewolf.speech.position import notebook_of
from nightcaller.agents.werewolf.strategy import couples
from nightcaller.engine.facts import Tally
from nightcaller.games.werewolf.causes import GRIEF
from nightcaller.games.werewolf.role import all_roles
from nightcaller.games.werewolf.sides import Goal
from nightcaller_data.role_texts import spoken_forms

KINDS = ("guard", *FURTHER_REPORTS)
_MOST_RETOLD = 3


def role_name(role: str, asked: Asked) -> str:
    return spoken_forms(asked.company.language, role)[0]


def reporter(book: Notebook, kind: str) -> str | None:
    """The board's role that makes a kind of report. Where several do, the one that has been claimed."""
    roles = [role for role in book.roles if kind in lineup.reports_of(role)]
    return next((role for role in roles if book.claimants(role)), next(iter(roles), None))


def reports_by(book: Notebook, seat: int, kind: str) -> list[Said]:
    account = book.accounts[seat]
    return [said for said in (*account.acts, *account.reports) if said.kind == kind]


def as_one(reports: Iterable[Said]) -> list[list[Said]]:
    """Groups the statements that one sentence gives, such as the two seats of a swap."""

    def sentence(said: Said) -> object:
        if said.kind in (*PAIRED, "mason", "enchanted"):
            return said.seat, said.kind, said.day if said.kind in NIGHTLY else None
        return said

    return [list(group) for _, group in groupby(reports, sentence)]


def clause(group: Sequence[Said], asked: Asked) -> str:
    """As in "Jo reported swapping Al and me last night"."""
    first = group[0]
    slot = f"told_{first.kind}_{first.value}" if first.kind == "grave" else f"told_{first.kind}"
    seats = [said.target for said in group if said.target and said.target != first.seat]
    named = [asked.whom(seat) for seat in seats]
    if len(seats) < len(group):
        named.append(asked.word("myself" if first.seat == asked.seat else "themselves"))
    role = role_name(first.value, asked) if first.kind == "inspect" and first.value else ""
    night = asked.word("last_night" if first.day == asked.conversation.day else "on_night", number=first.day)
    return asked.word(slot, s=asked.who(first.seat), t=asked.listed(named), role=role, night=night)


def retold(reports: Iterable[Said], asked: Asked) -> str | None:
    clauses = [clause(group, asked) for group in as_one(reports)[-_MOST_RETOLD:]]
    return asked.say("plainly", deeds=asked.clauses(clauses)) if clauses else None


def on_record(kind: str, act: Act, asked: Asked) -> str:
    """All that the table has on a kind of report: what it was shown, and what seats have said."""
    book = notebook_of(asked.public)
    kinds = ("link", "lover") if kind in ("link", "lover") else (kind,)
    reports = [said for each in kinds for seat in book.seats for said in reports_by(book, seat, each)]
    if kind == "enchanted" and reports:
        return _enchanted(book, {said.target for said in reports}, asked)
    shown = _silenced(book, asked) if kind == "silence" else None
    if "link" in kinds:
        shown = _grief(book, asked)
        couple = couples.declared(book)
        if couple and len({said.seat for said in reports}) > 1:
            return asked.say("lovers_agree", seats=asked.whom_all(sorted(couple)))
    return asked.sentences(shown, retold(reports, asked)) or _untold(kind, book, asked)


def _untold(kind: str, book: Notebook, asked: Asked) -> str:
    role = reporter(book, kind)
    if kind in ("link", "lover"):
        return asked.say("lovers_untold")
    if role is None:
        return asked.say("enchanted_untold" if kind == "enchanted" else "nobody_can")
    claimants = [seat for seat in book.claimants(role) if seat != asked.seat]
    whom_to_ask = asked.say("ask_claimant", t=asked.whom_all(claimants)) if claimants else None
    return asked.sentences(asked.say("report_untold", role=role_name(role, asked)), whom_to_ask)


def _enchanted(book: Notebook, named: set[int | None], asked: Asked) -> str:
    told = asked.say("enchanted_told", seats=asked.whom_all(seat for seat in book.seats if seat in named))
    free = [seat for seat in book.living if seat not in named]
    return asked.sentences(told, asked.say("enchanted_not", seats=asked.whom_all(free)) if free else None)


def _silenced(book: Notebook, asked: Asked) -> str:
    day = day_named(asked) or book.day
    seats = book.signs.silenced.get(day)
    if not seats:
        return asked.say("nobody_silenced", day=asked.when(day))
    return asked.say("was_silenced", t=asked.whom_all(seats), day=asked.when(day))


def _grief(book: Notebook, asked: Asked) -> str | None:
    for death in book.signs.followed:
        if death.cause == GRIEF:
            return asked.say("died_of_grief", t=asked.who(death.seat), o=asked.whom(death.after))
    return None


def followed(act: Act, asked: Asked) -> str | None:
    for death in reversed(notebook_of(asked.public).signs.followed):
        if not act.about or death.seat in act.about:
            return asked.say(f"died_of_{death.cause}", t=asked.who(death.seat), o=asked.whom(death.after))
    return None


def growl(act: Act, asked: Asked, *, briefly: bool = False) -> str:
    """`briefly`: only what it says of the seats beside those who claim it."""
    book = notebook_of(asked.public)
    role = book.cast.growler
    growls = [growl for growl in book.signs.growls if day_named(asked) in (None, growl.day)]
    if not growls:
        return asked.say("growl_untold")
    latest = growls[-1]
    slot = "growl_heard" if latest.heard else "growl_unheard"
    parts = [] if briefly else [asked.say(slot, day=asked.when(latest.day))]
    claimants = [seat for seat in book.claimants(role or "") if seat in latest.living]
    for seat in claimants[:2]:
        beside = asked.whom_all(sorted(latest.neighbours(seat)))
        slot = "growl_points_at" if latest.heard else "growl_clears"
        if seat == asked.seat:
            slot += "_mine"
        parts.append(asked.say(slot, t=asked.whom(seat), seats=beside))
    if not claimants and latest.heard:
        parts.append(asked.say("growl_unplaced"))
    return asked.sentences(*parts)


def extra_vote(act: Act, asked: Asked) -> str:
    book = notebook_of(asked.public)
    parts = [asked.say("vote_is_doubled", t=asked.whom(seat)) for seat in book.signs.votes]
    for day, tally in asked.told(Tally)[::-1]:
        if tally.marked:
            parts.append(asked.say("vote_was_marked", t=asked.whom_all(tally.marked), day=asked.when(day)))
            break
    if book.sheriff:
        parts.append(asked.say("vote_of_sheriff", t=asked.whom(book.sheriff)))
    return asked.sentences(*parts) or asked.say("no_extra_vote")


def still_in(act: Act, asked: Asked) -> str | None:
    if act.role is None:
        return None
    book, name = notebook_of(asked.public), role_name(act.role, asked)
    shown = [seat for seat, card in book.exposed.items() if card.role == act.role]
    if not book.roles[act.role]:
        return asked.say("role_not_dealt", role=name)
    if len(shown) >= book.roles[act.role]:
        is_in = any(seat in book.living for seat in shown)
        return asked.say("holder_is_in" if is_in else "holder_is_out", role=name, t=asked.whom_all(shown))
    unshown = [seat for seat in book.deaths if seat not in book.exposed]
    if all_roles()[act.role].goal is Goal.BE_EXILED:
        # Its exile would have ended the game.
        unshown = [seat for seat in unshown if book.deaths[seat].cause != "exile"]
    if not unshown:
        return asked.say("holder_must_be_in", role=name)
    return asked.say("holder_may_be_out", role=name, seats=asked.whom_all(unshown))


def secret_deed(act: Act, asked: Asked) -> str | None:
    return asked.say("only_holder_knows", role=role_name(act.role, asked)) if act.role else None


TOPICS: Topics = {
    **{kind: partial(on_record, kind) for kind in KINDS},
    "growl": growl,
    "still_in": still_in,
    "secret_deed": secret_deed,
    "extra_vote": extra_vote,
}
