"""Acts on a button, a menu or a form. A press is checked afresh, so an old or borrowed one is refused."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from nightcaller._renamed import formerly
from nightcaller.engine import WRITE, Form, Refusal, UsePower, target_of
from nightcaller.host.durations import read_pace
from nightcaller.host.messages import Confirmation, Message, Reply, TextForm
from nightcaller.host.requests.caller import Caller
from nightcaller.host.requests.commands import RequestHandler
from nightcaller.host.requests.server_settings import ServerSettings
from nightcaller.host.screens import guess as guess_screen
from nightcaller.host.screens import lobby as lobby_screen
from nightcaller.host.screens import seat as seat_screens
from nightcaller.host.session import guessing, speaking
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Status
from nightcaller.host.table import Table
from nightcaller.host.updates import answers, chat, decks, lobby, moves
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words

LONGEST_FORM_TEXT = 300


@dataclass(frozen=True, slots=True)
class _Press:
    handler: RequestHandler
    caller: Caller
    table: Table
    argument: str
    value: str | None
    on_screen: bool

    @property
    def user(self) -> int:
        return self.caller.user

    @property
    def words(self) -> Words:
        return self.caller.words(self.table.session)

    async def by_host(self) -> ServerSettings:
        settings = await self.handler.settings(self.table.session.server)
        self.caller.require_host(self.table.session, settings)
        return settings

    def screen(self, lead: str | None = None) -> Message:
        """The player's own screen, after what they have just done."""
        if self.table.session.status is not Status.LIVE and lead:
            return Message(lead)
        return seat_screens.seat_screen(self.table.read(), self.words, self.user, lead)


@formerly(handler="desk")
async def press(
    handler: RequestHandler,
    caller: Caller,
    control: str,
    value: str | None = None,
    *,
    on_screen: bool = False,
) -> Reply:
    """`value` is a menu's choice or a form's text. `on_screen` is a press on the player's private screen."""
    game_id, verb, argument = [*control.split(":", 2), "", ""][:3]
    if verb == "rematch":
        await handler.rematch(caller, game_id)
        return None
    table = handler.host.tables.get(game_id)
    if table is None or verb not in _HANDLERS:
        raise Refusal("game-over")
    pressed = _Press(handler, caller, table, argument, value, on_screen)
    reply = await _HANDLERS[verb](pressed)
    if reply is None and on_screen:
        # Nothing else keeps a private copy of the lobby up to date.
        still_open = table.session.open
        return (
            seat_screens.status_screen(table.read(), pressed.words)
            if still_open
            else Message(pressed.words("done"))
        )
    return reply


async def _join(press: _Press) -> Reply:
    await press.table.submit(lambda draft: lobby.join(draft, press.user, press.caller.name))
    return None


async def _leave(press: _Press) -> Reply:
    def leave(draft: Draft) -> None:
        lobby.require_lobby(draft)
        lobby.leave(draft, press.user)

    await press.table.submit(leave)
    return None


async def _start(press: _Press) -> Reply:
    await press.by_host()
    await press.handler.deal(press.table)
    return None


async def _fill(press: _Press) -> Reply:
    brain = press.caller.best_brain(press.handler.services, press.table.session.game, await press.by_host())
    await press.handler.deal(press.table, fill_with=brain, by=press.user)
    return None


async def _change_lobby(press: _Press, change: Callable[[Draft], object]) -> None:
    def if_still_a_lobby(draft: Draft) -> None:
        lobby.require_lobby(draft)
        change(draft)

    await press.by_host()
    await press.table.submit(if_still_a_lobby)


async def _cancel(press: _Press) -> Reply:
    await _change_lobby(press, lambda draft: lobby.close(draft, "cancelled"))
    return None


async def _size(press: _Press) -> Reply:
    await _change_lobby(press, lambda draft: lobby.resize(draft, int(press.value or 0)))
    return None


async def _level(press: _Press) -> Reply:
    await _change_lobby(press, lambda draft: lobby.choose_level(draft, press.value or ""))
    return None


async def _deck(press: _Press) -> Reply:
    await _change_lobby(press, decks.switch_deck)
    return None


async def _rules(press: _Press) -> Reply:
    await press.by_host()
    lobby.require_lobby(press.table.read())
    return lobby_screen.house_rules(press.table.read(), press.words, press.value)


async def _rule(press: _Press) -> Reply:
    await _change_lobby(
        press, lambda draft: draft.session.options.update({press.argument: press.value or ""})
    )
    return lobby_screen.house_rules(press.table.read(), press.words)


async def _board(press: _Press) -> Reply:
    await _change_lobby(press, lambda draft: lobby.choose_board(draft, press.value or ""))
    return lobby_screen.house_rules(press.table.read(), press.words)


async def _pace(press: _Press) -> Reply:
    def choose(draft: Draft) -> None:
        draft.session.pace = press.value or ""

    read_pace(press.value or "")
    await _change_lobby(press, choose)
    return lobby_screen.house_rules(press.table.read(), press.words)


async def _seat(press: _Press) -> Reply:
    return press.screen()


async def _answer(press: _Press) -> Reply:
    step, _, pressed = press.argument.partition(":")
    return await _submit_answer(press, int(step), pressed or press.value or "", None)


async def _submit_answer(press: _Press, step: int, choice: str, text: str | None) -> Reply:
    def answer(draft: Draft) -> tuple[Form, Confirmation]:
        form, seat = draft.stage.form, draft.seat_of(press.user)
        confirmed = answers.answer(draft, press.words, seat, step, choice, text)
        return form, Confirmation(confirmed, answers.way_back(draft, press.words, seat))

    form, confirmation = await press.table.submit(answer)
    if press.on_screen:
        return press.screen(confirmation.text)
    return None if form is Form.TURN else confirmation


async def _change(press: _Press) -> Reply:
    step, _, kind = press.argument.partition(":")
    # A wolf's partners are told of every new pick.
    press.handler.count_line(press.table, press.user)
    asked_again = await press.table.submit(
        lambda draft: answers.take_back(draft, press.words, draft.seat_of(press.user), int(step), kind)
    )
    return press.screen(press.words("taken-back")) if press.on_screen else asked_again


async def _write(press: _Press) -> Reply:
    step = int(press.argument)
    if press.value is not None:
        return await _submit_answer(press, step, WRITE, press.value)
    draft = press.table.read()
    prompt = draft.stage.open_prompt(draft.seat_of(press.user))
    if prompt is None or prompt.step != step:
        raise Refusal("not-asked" if draft.stage.id == step else "stale")
    title = plain(draft.kit.narrator.choice(press.words, prompt.kind, WRITE))
    longest = prompt.info.get("longest", LONGEST_FORM_TEXT)
    return TextForm(f"{draft.session.id}:write:{step}", title, press.words("form-text"), longest)


async def _power(press: _Press) -> Reply:
    choice = press.value or ""
    await press.table.submit(
        lambda draft: draft.act(UsePower(int(press.argument), draft.seat_of(press.user), choice))
    )
    label = press.table.read().kit.narrator.choice(press.words, "power", choice)
    return press.screen(press.words("chosen", choice=label))


async def _room(press: _Press) -> Reply:
    draft = press.table.read()
    room = speaking.room_of(draft, draft.seat_of(press.user))
    # A form opened for the pack must not be sent to the dead.
    if room is None or room[0] != press.argument:
        raise Refusal("stale")
    if press.value is None:
        title = press.words(f"button-room-{room[0]}")
        return TextForm(
            f"{draft.session.id}:room:{room[0]}", title, press.words("form-text"), LONGEST_FORM_TEXT
        )
    await press.handler.relay(press.table, press.user, press.value)
    return press.screen()


async def _status(press: _Press) -> Reply:
    return seat_screens.status_screen(press.table.read(), press.words)


async def _guess(press: _Press) -> Reply:
    if press.value:
        target = target_of(press.value) or 0
        await press.table.submit(lambda draft: guessing.toggle(draft, press.user, press.caller.name, target))
    return guess_screen.screen(press.table.read(), press.words, press.user)


async def _notebook(press: _Press) -> Reply:
    return seat_screens.notebook_screen(press.table.read(), press.words, press.user)


async def _claim(press: _Press) -> Reply:
    return seat_screens.claim_screen(press.table.read(), press.words, press.user)


async def _state(press: _Press) -> Reply:
    press.handler.count_line(press.table, press.user)
    await press.table.submit(
        lambda draft: chat.state(draft, press.user, seat_screens.decode(press.value or ""))
    )
    return await _claim(press)


async def _misheard(press: _Press) -> Reply:
    return seat_screens.misheard_screen(press.table.read(), press.words, press.user)


async def _strike(press: _Press) -> Reply:
    ref, _, statement = (press.value or "").partition(";")
    await press.table.submit(
        lambda draft: chat.strike(draft, press.user, int(ref), seat_screens.decode(statement))
    )
    return await _misheard(press)


async def _back(press: _Press) -> Reply:
    await press.table.submit(lambda draft: moves.take_back(draft, press.user))
    return press.screen()


async def _after(press: _Press) -> Reply:
    def choose(draft: Draft) -> None:
        if press.user not in draft.session.present().values():
            raise Refusal("not-playing")
        moves.go_on(draft, press.argument)
        if press.argument == "again":
            draft.session.host = press.user

    await press.table.submit(choose)
    return None


_HANDLERS: dict[str, Callable[[_Press], Awaitable[Reply]]] = {
    "join": _join,
    "leave": _leave,
    "start": _start,
    "fill": _fill,
    "cancel": _cancel,
    "size": _size,
    "level": _level,
    "deck": _deck,
    "rules": _rules,
    "rule": _rule,
    "board": _board,
    "pace": _pace,
    "seat": _seat,
    "refresh": _seat,
    "return": _seat,
    "answer": _answer,
    "change": _change,
    "write": _write,
    "power": _power,
    "room": _room,
    "status": _status,
    "guess": _guess,
    "notebook": _notebook,
    "claim": _claim,
    "state": _state,
    "misheard": _misheard,
    "strike": _strike,
    "back": _back,
    "after": _after,
}
