"""A player's private screens. With them, a whole game can be played with DMs closed."""

from collections.abc import Mapping

from nightcaller.agents.records import TABLE, Spoke
from nightcaller.agents.statements import Statement
from nightcaller.engine import Form, Refusal, View, powers_of
from nightcaller.engine.events import all_of, first_of
from nightcaller.engine.facts import Started
from nightcaller.host.messages import Control, Menu, Message, joined
from nightcaller.host.screens import guess, status, tips
from nightcaller.host.screens import lobby as lobby_screen
from nightcaller.host.screens.controls import button, change_controls, choice_options, prompt_controls
from nightcaller.host.session import speaking
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status
from nightcaller.narration.markup import plain
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words

_NEWS_SHOWN = 14
_ROOM_LINES_SHOWN = 6
_ROOM_LINE_LENGTH = 150
_QUOTE_LENGTH = 80
_MENU_OPTIONS = 25


def _own_seat(draft: Draft, user: int) -> int:
    seat = draft.session.seat_of(user)
    if not draft.game or seat is None:
        raise Refusal("not-playing")
    if draft.session.chair(seat).kicked:
        raise Refusal("kicked")
    return seat


def _shorten(text: str, length: int = _QUOTE_LENGTH) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def _room_lines(draft: Draft, words: Words, view: View) -> list[Worded]:
    private = [line for line in all_of(view.events, Spoke) if line.room != TABLE]
    worded = []
    for line in private[-_ROOM_LINES_SHOWN:]:
        text = _shorten(line.text or "", _ROOM_LINE_LENGTH)
        worded.append(draft.kit.narrator.say(words, f"room-{line.room}", seat=line.seat, text=text))
    return worded


def _deadline(session: Session) -> float | None:
    if session.countdown is None or session.hold:
        return None
    return session.countdown.deadline


def seat_screen(draft: Draft, words: Words, user: int, lead: str | None = None) -> Message:
    """Role, private news, the room's latest lines, and whatever the seat can do now."""
    seat = _own_seat(draft, user)
    session, narrator, view = draft.session, draft.kit.narrator, draft.view(seat)
    card = Message(narrator.card(words, view), panels=(draft.card_panel(words, seat),))
    if lead:
        card = joined(Message(lead), card, "\n\n")
    parts: list[str | None] = [
        lines(narrator.news(words, view)[-_NEWS_SHOWN:]),
        lines(_room_lines(draft, words, view)),
    ]
    controls: list[Control] = []
    deadline = None
    if session.chair(seat).brain:
        parts.append(words("panel-substituted"))
        controls.append(button(session.id, words, "back", "primary"))
    elif prompt := draft.stage.open_prompt(seat):
        question = narrator.prompt(words, prompt, draft.game.round)
        parts.append(lines([question, tips.of_this_stage(draft, words, seat)]))
        controls += prompt_controls(draft, words, prompt)
        deadline = _deadline(session)
    elif draft.stage.changeable(seat):
        parts.append(None if lead else _chosen_so_far(draft, words, seat))
    else:
        parts.append(words("panel-waiting" if draft.game.seat(seat).alive else "panel-out"))
    if session.hold and not session.hold.asking:
        parts.append(words("status-paused"))
    if not session.chair(seat).brain:
        controls += _standing_controls(draft, words, seat)
    rest = Message("\n\n".join(filter(None, parts)), tuple(controls), deadline=deadline)
    return joined(card, rest, "\n\n")


def _chosen_so_far(draft: Draft, words: Words, seat: int) -> Worded:
    """A choice that can still be changed is not yet among the seat's news."""
    latest = {made.prompt.kind: made.choice for made in draft.stage.provisional[seat]}
    labels = (draft.kit.narrator.choice(words, kind, choice) for kind, choice in latest.items())
    return words("chosen", choice=words.join(labels))


def _standing_controls(draft: Draft, words: Words, seat: int) -> list[Control]:
    game_id, controls = draft.session.id, list(change_controls(draft, words, seat))
    if powers := powers_of(draft.kit.rules, draft.game, seat):
        # A menu takes two taps, so nobody explodes by accident.
        options = choice_options(draft, words, "power", powers)
        controls.append(Menu(f"{game_id}:power:{draft.game.round}", words("menu-power"), options))
    if room := speaking.room_of(draft, seat):
        controls.append(button(game_id, words, f"room:{room[0]}"))
    if draft.game.seat(seat).departed and not draft.session.aftergame:
        controls.append(guess.opener(draft, words))
    if draft.session.notebook:
        controls.append(button(game_id, words, "notebook"))
    # Beside a secret prompt, a public statement could be mistaken for a private one.
    if speaking.in_order(draft, seat) and draft.stage.form is not Form.SECRET:
        controls.append(button(game_id, words, "claim"))
    return [*controls, button(game_id, words, "refresh")]


def notebook_screen(draft: Draft, words: Words, user: int) -> Message:
    if not draft.session.notebook:
        raise Refusal("no-notebook")
    narrator, view = draft.kit.narrator, draft.view(_own_seat(draft, user))
    sections: dict[str, list[str]] = {}
    for note in draft.kit.ai.notebook(view):
        entry: str = narrator.say(words, f"note-{note.entry.code}", **note.entry.details)
        if note.quote:
            entry += "\n" + words("note-quote", text=_shorten(note.quote))
        sections.setdefault(note.section, []).append(entry)
    parts = [
        lines([words("note-heading", name=narrator.say(words, f"note-section-{name}")), *entries])
        for name, entries in sections.items()
    ]
    if news := narrator.news(words, view):
        parts.append(lines([words("note-heading", name=words("notebook-own")), *news]))
    text = "\n\n".join(parts) or words("notebook-empty")
    return Message(text, (button(draft.session.id, words, "return"),))


def word_statement(draft: Draft, words: Words, statement: Statement) -> Worded | None:
    details = {"target": statement.target, "value": statement.value, "role": statement.value}
    return draft.kit.narrator.maybe(words, f"statement-{statement.kind}", **details)


def encode(statement: Statement) -> str:
    return f"{statement.kind},{statement.target or ''},{statement.value or ''}"


def decode(encoded: str) -> Statement:
    kind, target, value = encoded.split(",")
    return Statement(kind, int(target) if target else None, value or None)


def _options(draft: Draft, words: Words, statements: Mapping[str, Statement]) -> tuple[tuple[str, str], ...]:
    options = []
    for value, statement in statements.items():
        label = word_statement(draft, words, statement)
        if label:
            options.append((value, plain(label)))
    return tuple(options[-_MENU_OPTIONS:])


def claim_screen(draft: Draft, words: Words, user: int) -> Message:
    """Menus for stating something exactly: one for each kind of statement, and for each result of a check."""
    seat, game_id = speaking.speaker(draft, user), draft.session.id
    kinds: dict[str, dict[str, Statement]] = {}
    for statement in draft.kit.ai.statable(draft.view(None), seat):
        result = f"-{statement.value}" if statement.target and statement.value else ""
        # A kind without a menu of its own is a claim of a sort.
        kind = statement.kind + result if words.has(f"claim-kind-{statement.kind}{result}") else "claim"
        if len(kinds.setdefault(kind, {})) < _MENU_OPTIONS:
            kinds[kind][encode(statement)] = statement
    menus = (
        Menu(f"{game_id}:state:{kind}", words(f"claim-kind-{kind}"), _options(draft, words, statements))
        for kind, statements in kinds.items()
    )
    buttons = (button(game_id, words, "misheard"), button(game_id, words, "return"))
    return Message(words("claim-screen"), (*menus, *buttons))


def misheard_screen(draft: Draft, words: Words, user: int) -> Message:
    """What the table has taken a seat to say, to strike what it did not mean."""
    game_id, standing = draft.session.id, speaking.strikable(draft, speaking.speaker(draft, user))
    heard = _options(draft, words, {f"{ref};{encode(statement)}": statement for ref, statement in standing})
    menus = [Menu(f"{game_id}:strike", words("menu-strike"), heard)] if heard else []
    return Message(words("misheard-screen", count=len(heard)), (*menus, button(game_id, words, "return")))


def status_screen(draft: Draft, words: Words) -> Message:
    """What anyone may know of a table."""
    session = draft.session
    if session.status is Status.LOBBY:
        return lobby_screen.render(draft)
    state, narrator = draft.game, draft.kit.narrator
    board = narrator.board(words, first_of(draft.log, Started).roles)
    parts: list[str] = [
        words("status-title", title=narrator.say(words, "title"), round=state.round, roles=board),
        status.rows(draft, words),
    ]
    if session.hold:
        parts.append(words("status-paused"))
    else:
        parts.append(narrator.stage(words, draft.stage, state.round, draft.view(None)))
    controls = (button(session.id, words, "seat"), guess.opener(draft, words))
    return Message(lines(parts), controls, deadline=_deadline(session))
