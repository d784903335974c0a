"""What a seat knows, as a prompt. However long the game, it fits: the oldest and least useful is left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from nightcaller.agents.brain import Company
from nightcaller.agents.prompting import fitting, label, lines_in, transcript
from nightcaller.agents.records import TABLE, TEAM
from nightcaller.agents.werewolf import lineup
from nightcaller.agents.werewolf.cast import is_hidden
from nightcaller.agents.werewolf.contradictions import contradictions
from nightcaller.agents.werewolf.model import rare_knowledge
from nightcaller.agents.werewolf.model.rare_knowledge import listed
from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine.facts import StageOpened
from nightcaller.games.werewolf.ability import Phase
from nightcaller.games.werewolf.role import Role
from nightcaller.llm import Request
from nightcaller_data import DEFAULT_LANGUAGE, read_yaml
from nightcaller_data.role_texts import role_texts

_SHARES = (0.35, 0.4, 0.2)
"""Of the room that is left, what claims, then days, then contradictions may take. Chat has the rest."""
_ROLES_SHARE = 0.5
"""What the rules of the other roles may take before that."""
_MOST_CHAT_TOKENS = 300


def good_roles(book: Notebook) -> list[str]:
    return [role.name for role in book.cast.roles if not role.is_wolf]


def is_night(book: Notebook) -> bool:
    stage = book.stage.fact if book.stage else None
    return isinstance(stage, StageOpened) and stage.name in ("dusk", "night")


def briefed(question: Request, book: Notebook, company: Company, odds: Mapping[int, float]) -> Request:
    """The question, after all that fits of what the notebook's seat knows."""
    known = [*_table(book, company), *_secrets(book), *rare_knowledge.secrets(book)]
    role = lineup.own_role(book)
    if odds and (book.cast.outsiders or not role.is_wolf):
        guesses = (f"{seat}: {odds[seat]:.0%}" for seat in book.living if seat in odds and seat != book.seat)
        known.append(f"Your estimate that each is a wolf: {', '.join(guesses)}.")

    def request(*more: str) -> Request:
        return replace(question, task="\n".join([*known, *more, question.task]))

    known += fitting(_other_roles(book), int(_ROLES_SHARE * request().room))
    for share, lines in zip(_SHARES, (_claims(book), _days(book), _contradictions(book)), strict=True):
        known += fitting(lines, int(share * request().room))
    at_night = role.is_wolf and is_night(book)
    heading, room = ("Pack chat:", TEAM) if at_night else ("Chat:", TABLE)
    today = [line for line in lines_in(book.view, room) if line.round == book.day]
    # What AI seats said is all in the notebook; people say more than the patterns hear.
    talk = [line for line in today if at_night or line.data["seat"] in company.humans]
    chat = transcript(talk, company, min(request(heading).room, _MOST_CHAT_TOKENS))
    return request(heading, *chat) if chat else request()


def public_notes(book: Notebook, company: Company) -> Iterator[str]:
    """What the whole table knows, the most useful first."""
    yield f"Round {book.day}. Alive: {', '.join(label(seat, company) for seat in book.living)}."
    if book.deaths:
        yield f"Dead: {', '.join(label(seat, company) for seat in book.deaths)}."
    if book.sheriff:
        yield f"Sheriff: {book.sheriff}."
    yield from _claims(book)
    yield from _days(book)


def _table(book: Notebook, company: Company) -> Iterator[str]:
    texts = read_yaml("prompts/werewolf-deciding.yaml")
    roles = ", ".join(f"{count} {role}" for role, count in book.roles.items())
    yield f"Roles: {roles}. {texts['victory'][book.options['victory']]}"
    does = role_texts(DEFAULT_LANGUAGE, book.own.role).for_model
    yield f"You are seat {book.seat}, a {book.own.role}. {does}".strip()
    yield f"Round {book.day}. Alive: {', '.join(label(seat, company) for seat in book.living)}."
    if book.sheriff:
        yield f"Sheriff: {book.sheriff}."
    if shown := [f"{seat} {exposure.role or exposure.side}" for seat, exposure in book.exposed.items()]:
        yield f"Revealed: {', '.join(shown)}."


def _other_roles(book: Notebook) -> Iterator[str]:
    """Those that bend the game come first."""
    roles = [
        role for role in book.cast.roles if _changes_the_game(role) or rare_knowledge.is_unfamiliar(role)
    ]
    for role in sorted(roles, key=lambda role: not _changes_the_game(role)):
        if role.name != book.own.role:
            yield f'The {role.name} is told: "{role_texts(DEFAULT_LANGUAGE, role.name).for_model}"'


def _changes_the_game(role: Role) -> bool:
    """Whether every seat needs to know the role's rules, since they bend what a model expects of Werewolf."""
    acts_at_dusk = any(ability.phase is Phase.DUSK for ability in role.abilities)
    return is_hidden(role) or acts_at_dusk


def _secrets(book: Notebook) -> Iterator[str]:
    own = book.own
    if own.partners:
        yield f"Your fellow wolves: {listed(own.partners)}."
    if own.allies:
        yield f"The other wolves, who do not know you: {listed(own.allies)}."
    if own.turned is not None:
        yield f"You were a {own.dealt_role} until round {own.turned}. Keep to what you said before."
    elif own.model:
        yield f"Your model is {own.model}."
    if own.checks and not own.inspected:
        yield f"You checked: {', '.join(f'{seat} {result}' for seat, result in own.checks.items())}."
    deeds = {
        "healed": own.healed,
        "poisoned": own.poisoned,
        "protected": own.protected,
        "blocked": own.blocking,
    }
    for verb, nights in deeds.items():
        if nights:
            yield f"You {verb} {nights[max(nights)]} on night {max(nights)}."
    if book.day in own.swapped:
        yield f"You swapped {listed(own.swapped[book.day])} on night {book.day}."
    if own.blocked:
        yield f"You were blocked on night {listed(sorted(own.blocked))}."
    if book.day in own.cancelled:
        yield f"A wolf was blocked on night {book.day}, so there was no attack."
    elif book.day in own.victims:
        yield f"The wolves attacked {own.victims[book.day] or 'nobody'} on night {book.day}."
    elif own.named:
        picks = (f"{wolf} wants {target or 'nobody'}" for wolf, target in own.named.items())
        yield f"The pack's picks so far: {', '.join(picks)}."


def _claims(book: Notebook) -> Iterator[str]:
    """Those with something to report come first."""
    for seat, account in sorted(book.accounts.items(), key=lambda item: not item[1].checks):
        if account.role or account.reports:
            reports = [f"checked {target} {result}" for target, result in book.checks(seat).items()]
            reports += [f"{act.kind} {act.target}" for act in account.acts]
            reports += [f"{said.kind} {said.target} {said.value or ''}".strip() for said in account.reports]
            reports += [f"blocked on night {said.day}" for said in account.said if said.kind == "blocked"]
            claim = f"{seat} claims {account.role or 'no role'}"
            yield f"{', '.join([claim, *reports[-6:]])}."
    if calls := book.calls():
        yield f"Calls today: {_by_target((seat, targets[0]) for seat, targets in calls.items())}."


def _days(book: Notebook) -> Iterator[str]:
    """The latest first."""
    for day in range(book.day, 0, -1):
        deaths = [f"{seat} died ({death.cause})" for seat, death in book.deaths.items() if death.day == day]
        cast = book.votes(day)
        votes = [f"votes: {_by_target(cast.items())}"] if cast else []
        signs = rare_knowledge.signs_on(book, day)
        if deaths or votes or day in book.dawns:
            yield f"Round {day}: {', '.join([*(deaths or ['no death']), *signs, *votes])}."


def _by_target(votes: Iterable[tuple[int, int | None]]) -> str:
    voters = defaultdict(list)
    for voter, target in votes:
        voters[target].append(voter)
    return "; ".join(f"{listed(seats)} against {target or 'nobody'}" for target, seats in voters.items())


def _contradictions(book: Notebook) -> Iterator[str]:
    found = (item for item in reversed(contradictions(book)) if item.code != "rival_claims")
    yield from dict.fromkeys(f"Against {item.seat}: {item.code.replace('_', ' ')}." for item in found)
