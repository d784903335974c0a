"""Buttons and menus. A control reads `<game id>:<verb>[:<argument>]`, and `requests.buttons` acts on it."""

from typing import Literal

from nightcaller.engine import DONE, WRITE, Prompt, target_of
from nightcaller.host.messages import Button, Control, Menu
from nightcaller.host.session.draft import Draft
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words


def button(
    game_id: str, words: Words, verb: str, style: Literal["plain", "primary", "danger"] = "plain"
) -> Button:
    return Button(f"{game_id}:{verb}", words(f"button-{verb.replace(':', '-')}"), style)


def change_controls(draft: Draft, words: Words, seat: int, verb: str | None = None) -> tuple[Control, ...]:
    """The button that takes back a seat's choice with this verb, or all its choices, while it may."""
    stage = draft.game.stage
    for prompt in stage.changeable(seat) if stage else ():
        if verb in (None, prompt.verb):
            return (Button(f"{draft.session.id}:change:{prompt.step}:{prompt.kind}", words("button-change")),)
    return ()


def choice_options(
    draft: Draft, words: Words, kind: str, choices: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    return tuple((choice, plain(draft.kit.narrator.choice(words, kind, choice))) for choice in choices)


def prompt_controls(draft: Draft, words: Words, prompt: Prompt) -> tuple[Control, ...]:
    """A menu where there are seats to choose from, and buttons otherwise."""
    options = choice_options(draft, words, prompt.kind, prompt.choices)
    game_id = draft.session.id
    if any(target_of(choice) for choice in prompt.choices):
        placeholder = draft.kit.narrator.maybe(words, f"menu-{prompt.kind}") or words("menu-choose")
        return (Menu(f"{game_id}:answer:{prompt.step}", placeholder, options),)
    buttons = []
    for choice, label in options:
        if choice == WRITE:
            control = f"{game_id}:write:{prompt.step}"
        else:
            control = f"{game_id}:answer:{prompt.step}:{choice}"
        buttons.append(Button(control, label, "primary" if choice in (DONE, WRITE) else "plain"))
    return tuple(buttons)
