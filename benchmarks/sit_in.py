"""Lets a person or a program sit in a game with AI seats, and shows what that player would see on Discord.

Run from the project's folder: python -m benchmarks.sit_in --help
It is the real host with its default settings, on a clock that stands still while a command is awaited.
"""

import argparse
import asyncio
import json
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from nightcaller.engine import Refusal
from nightcaller.host.messages import Button, Confirmation, DeliveryKind, Message, TextForm
from nightcaller.host.requests.buttons import press
from nightcaller.host.requests.caller import Caller
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from tests.host.harness import CHANNEL, SERVER, run

COMMANDS = """\
say TEXT         type in the channel
reply N TEXT     send a Reply to message N, in the channel or by DM
edit N TEXT      edit your message N
dm TEXT          send the bot a DM: a move, or talk for your pack or the dead
press LABEL      press a button or choose from a menu, by a part of its label; "press #N LABEL" in message N
write TEXT       fill in the form that a button has opened
seat             open My seat
wait N           let up to N seconds pass; it stops early when you are asked to do something
quit"""
SECONDS_AFTER_A_LINE = 12
SECONDS_AFTER_A_PRESS = 3
_BYTES_TYPED_A_SECOND = 15
_LONGEST_TYPING = 6
_SEEDS_TO_TRY = 500


@dataclass
class Shown:
    place: str
    """channel, DM, or "only you" for the private answer to a press."""
    message: Message
    id: int | None = None


class Seat:
    """One player's screen and keyboard."""

    def __init__(self, club, caller, language, folder):
        self.club, self.caller, self.words = club, caller, Words(language)
        self.began = club.now()
        self.screen: list[Shown] = []
        self.form: TextForm | None = None
        self.typed: dict | None = None
        """The last line typed, with the AI lines that have followed it so far."""
        self._read = 0
        self._folder = folder

    def stamp(self, time=None):
        minutes, seconds = divmod(round((time or self.club.now()) - self.began), 60)
        return f"[{minutes}:{seconds:02}]"

    def print(self, text):
        print(text, flush=True)
        self._append("transcript.txt", text)

    def _append(self, name, text):
        if self._folder:
            with (self._folder / name).open("a", encoding="utf-8") as file:
                print(text, file=file)

    def show(self, place, message, id=None, time=None, author=None):
        self.screen.append(Shown(place, message, id))
        author = author or (f"{plain(message.speaker)} 🤖" if message.speaker else "Nightcaller")
        where = "" if place == "channel" else f" ({place})"
        lines = [f"{self.stamp(time)} #{len(self.screen)} {author}{where}: {plain(message.text)}"]
        if message.deadline:
            lines.append(f"(ends at {self.stamp(message.deadline)})")
        for control in message.controls:
            if isinstance(control, Button):
                lines.append(f"[{control.label}]")
            else:
                lines.append(f"<{control.placeholder}: {' | '.join(label for _, label in control.options)}>")
        text, *extras = lines
        self.print("\n".join([text, " ".join(extras)] if extras else [text]).replace("\n", "\n      "))

    def catch_up(self):
        """Show what has arrived. True if some of it asks the player to do something."""
        news, self._read = self.club.sent[self._read :], len(self.club.sent)
        is_asked = False
        for time, id, delivery in news:
            if delivery.kind is DeliveryKind.EDIT:
                self._show_edit(delivery, time)
            elif delivery.kind is DeliveryKind.DELETE:
                numbers = [
                    number for number, shown in enumerate(self.screen, 1) if shown.id == delivery.target
                ]
                self.print(f"{self.stamp(time)} ({f'#{numbers[0]}' if numbers else 'a message'} was removed)")
            elif delivery.kind in (DeliveryKind.POST, DeliveryKind.WHISPER):
                place = "channel" if delivery.kind is DeliveryKind.POST else "DM"
                self.show(place, delivery.message, id, time)
                self._note_ai_line(delivery, place, time)
                is_asked |= any(not each.control.endswith(":seat") for each in delivery.message.controls)
        return is_asked

    def _show_edit(self, delivery, time):
        for number, shown in enumerate(self.screen, 1):
            if shown.id == delivery.target:
                known = plain(shown.message.text).splitlines()
                changed = [line for line in plain(delivery.message.text).splitlines() if line not in known]
                shown.message = delivery.message
                if changed and delivery.pin != "lobby":
                    self.print(f"{self.stamp(time)} #{number} now reads: {' / '.join(changed)}")

    def _note_ai_line(self, delivery, place, time):
        if self.typed and delivery.origin:
            self.typed["followed"].append(
                {
                    "seat": delivery.origin.seat,
                    "place": place,
                    "after": round(time - self.began - self.typed["time"], 1),
                    "text": plain(delivery.message.text),
                }
            )

    def close_record(self):
        if self.typed:
            self._append("lines.jsonl", json.dumps(self.typed, ensure_ascii=False))
        self.typed = None

    async def wait(self, seconds, *, until_asked=False):
        for _ in range(round(seconds)):
            await asyncio.sleep(1)
            if self.catch_up() and until_asked:
                return

    async def obey(self, command):
        verb, _, rest = command.strip().partition(" ")
        number, _, text = rest.lstrip("#").partition(" ")
        if verb == "say" and rest:
            await self.type("channel", rest)
        elif verb == "dm" and rest:
            await self.type("DM", rest)
        elif (
            verb in ("reply", "edit") and text and number.isdecimal() and 0 < int(number) <= len(self.screen)
        ):
            await (self.reply if verb == "reply" else self.edit)(int(number), text)
        elif verb == "press" and rest.startswith("#") and number.isdecimal():
            await self.press(text, self.screen[int(number) - 1 : int(number)])
        elif verb == "press" and rest:
            await self.press(rest, self.screen)
        elif verb == "write" and self.form:
            await self._send_press(self.form.control, rest)
        elif verb == "seat":
            self.show("only you", self.club.handler.role(self.caller))
        elif verb == "wait" and rest.isdecimal():
            await self.wait(min(int(rest), 3600), until_asked=True)
        else:
            self.print(f"That is no command here. There are:\n{COMMANDS}")

    async def reply(self, number, text):
        await self.type("DM" if self.screen[number - 1].place == "DM" else "channel", text, number)

    async def type(self, place, text, replied=None):
        await self._type_out(text, place, replied)
        handler, id = self.club.handler, self.club.message_id()
        author = f"{self.caller.name} (you{f', replying to #{replied}' if replied else ''})"
        self.show(place, Message(text), id, author=author)
        hear = handler.overhear if place == "channel" else handler.relay
        reply_to = self.screen[replied - 1].id if replied else None
        await hear(handler.table(self.caller), self.caller.user, text, id, reply_to)
        await self.wait(SECONDS_AFTER_A_LINE)

    async def edit(self, number, text):
        await self._type_out(text, "edit", number)
        self.print(f"{self.stamp()} #{number} now reads: {text}")
        handler = self.club.handler
        await handler.edit(handler.table(self.caller), self.caller.user, text, self.screen[number - 1].id)
        await self.wait(SECONDS_AFTER_A_LINE)

    async def _type_out(self, text, place, replied):
        await self.wait(min(_LONGEST_TYPING, 1 + len(text.encode()) / _BYTES_TYPED_A_SECOND))
        self.close_record()
        self.typed = {
            "time": round(self.club.now() - self.began, 1),
            "place": place,
            "reply_to": replied,
            "line": text,
            "followed": [],
        }

    async def press(self, label, among):
        """In the latest message that has such a label. A whole label goes before a part of one."""
        for shown in reversed(among):
            offered = []
            for control in shown.message.controls:
                options = [(None, control.label)] if isinstance(control, Button) else control.options
                offered += [(name.casefold(), control.control, value) for value, name in options]
            fitting = [entry for entry in offered if entry[0] == label.casefold()]
            fitting = fitting or [entry for entry in offered if label.casefold() in entry[0]]
            if len(fitting) > 1:
                self.print(f"Which one? {' | '.join(name for name, _, _ in fitting)}")
                return
            if fitting:
                name, control, value = fitting[0]
                self.print(f"{self.stamp()} (you press: {name})")
                await self._send_press(control, value, on_screen=shown.place == "only you")
                return
        self.print(f"No button or menu reads {label!r}.")

    async def _send_press(self, control, value, *, on_screen=False):
        reply = await press(self.club.handler, self.caller, control, value, on_screen=on_screen)
        self.form = reply if isinstance(reply, TextForm) else None
        if self.form:
            self.print(f"A form opens: {self.form.title}. Fill it in with: write TEXT")
            return
        if reply:
            is_confirmation = isinstance(reply, Confirmation)
            self.show("only you", Message(reply.text, reply.controls) if is_confirmation else reply)
        await self.wait(SECONDS_AFTER_A_PRESS)


async def _deal(club, caller, asked):
    return await club.game([caller], asked.game, board=asked.board, players=asked.players, level=asked.level)


def _seed_for(caller, asked):
    """The first seed, from the one given, that deals the player the role asked for."""

    async def role_dealt(club):
        table = await _deal(club, caller, asked)
        return table.state.seat(table.session.seat_of(caller.user)).role

    if asked.role is None:
        return asked.seed
    for attempt in range(_SEEDS_TO_TRY):
        # Far apart, so that two seeds do not lead to the same game.
        seed = asked.seed + attempt * 1_000_000
        if run(role_dealt, seed=seed) == asked.role:
            return seed
    sys.exit(f"No deal of this board gave you the role {asked.role}.")


async def _sit(club, caller, asked):
    seat = Seat(club, caller, asked.language, asked.out)
    await _deal(club, caller, asked)
    await seat.wait(1)
    while True:
        print(f"{seat.stamp()} >", flush=True)
        # This blocks the loop, which is what stops the game's clock.
        command = sys.stdin.readline()
        if command.strip() == "quit" or not command:
            break
        try:
            await seat.obey(command)
        except Refusal as refusal:
            seat.show("only you", Message(seat.words.refusal(refusal)))
        seat.catch_up()
    seat.close_record()


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=COMMANDS, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--game", default="werewolf", choices=["werewolf", "undercover"])
    parser.add_argument("--board", help="such as standard-9 or standard-12")
    parser.add_argument("--players", type=int)
    parser.add_argument("--level", help="gentle, regular or expert")
    parser.add_argument("--language", default="en")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--name", default="Sam")
    parser.add_argument("--role", help="such as seer or werewolf")
    parser.add_argument("--out", type=Path, help="a folder for transcript.txt and lines.jsonl")
    asked = parser.parse_args()
    if asked.out:
        asked.out.mkdir(parents=True, exist_ok=True)
    caller = Caller(101, asked.name, SERVER, CHANNEL, language=asked.language)
    try:
        with suppress(KeyboardInterrupt):
            run(lambda club: _sit(club, caller, asked), seed=_seed_for(caller, asked))
    except Refusal as refusal:
        sys.exit(plain(Words(asked.language).refusal(refusal)))


if __name__ == "__main__":
    main()
