"""The terminal as a front end: it prints the host's messages, and turns typed lines into presses."""

import sys
import time
from collections import Counter
from itertools import count
from string import ascii_lowercase

from rich.columns import Columns
from rich.console import Console
from rich.text import Text

from nightcaller._renamed import formerly
from nightcaller.engine import DONE, PASS
from nightcaller.host.messages import Button, Control, Delivery, DeliveryKind, Menu, Message
from nightcaller.narration.markup import spans
from nightcaller.narration.words import Worded, Words

Press = tuple[str, str | None]
"""A control, and the value chosen in it."""
ENTER = ""
WRITING = "…"
"""The key of a form: whatever is typed goes into it."""


def _button_key(button: Button) -> str:
    _, verb, *rest = button.control.split(":")
    if verb == "write":
        return WRITING
    name = rest[-1] if verb in ("answer", "after") else verb
    return {DONE: ENTER, PASS: "0"}.get(name, f"/{name}")


def _menu_keys(menu: Menu, letter: str) -> list[str]:
    """A seat is chosen by its number. Where two things can be done to it, an initial tells which."""
    if menu.control.split(":")[1] == "power":
        return ["/" + value.replace(":", "") for value, _ in menu.options]
    choices = [value.partition(":") for value, _ in menu.options]
    verbs = Counter(verb for verb, _, target in choices if target)
    return [
        "0" if verb == PASS else f"{verb[0] * (len(verbs) > 1)}{target}" if target else f"{letter}{number}"
        for number, (verb, _, target) in enumerate(choices, 1)
    ]


@formerly(delivery="letter")
class Terminal:
    def __init__(self, language: str, *, interactive: bool) -> None:
        self.keys: dict[str, Press] = {}
        self._words = Words(language)
        self._interactive = interactive
        self._console = Console(highlight=False, soft_wrap=not sys.stdout.isatty())
        self._ids = count(1)

    async def deliver(self, delivery: Delivery, doubtful: bool) -> int | None:
        # What is printed cannot be kept current, so here the status is shown on request.
        if delivery.kind in (DeliveryKind.POST, DeliveryKind.WHISPER) and not delivery.is_status:
            self.show(delivery.message, private=delivery.kind is DeliveryKind.WHISPER)
        return next(self._ids)

    def show(self, message: Message, *, private: bool) -> None:
        markdown = message.text
        if message.speaker:
            markdown = self._words("ai-line", speaker=Worded(message.speaker), text=Worded(markdown))
        text = Text.assemble(*((piece, "bold" if bold else "") for piece, bold in spans(markdown)))
        if private:
            text = Text("\n").join(Text.assemble("│ ", line, style="magenta") for line in text.split("\n"))
        if not message.speaker:
            self._console.print()
        self._console.print(text)
        if self._interactive and message.controls and not message.replay:
            self._offer(message.controls, message.deadline)

    def _offer(self, controls: tuple[Control, ...], deadline: float | None) -> None:
        offered: dict[str, tuple[Press, str]] = {}
        for letter, control in zip(ascii_lowercase, controls, strict=False):
            if isinstance(control, Button):
                offered[_button_key(control)] = (control.control, None), control.label
            else:
                for key, (value, label) in zip(_menu_keys(control, letter), control.options, strict=True):
                    offered[key] = (control.control, value), label
        self.keys |= {key: press for key, (press, _) in offered.items()}
        names = {ENTER: self._words("terminal-enter"), WRITING: self._words("terminal-type")}
        parts = [
            Text.assemble((f"[{names.get(key, key)}]", "cyan"), f" {label}")
            for key, (_, label) in offered.items()
        ]
        if deadline:
            parts.append(Text(self._words("terminal-seconds", count=round(deadline - time.time())), "dim"))
        self._console.print(Columns(parts, padding=(0, 2)), soft_wrap=False)
