"""The host's messages as Discord's: content, components and mentions."""

import discord

from nightcaller.host.messages import Button, Control, Message, TextForm
from nightcaller.narration.words import Worded, Words

PREFIX = "nc:"
FOOTER = "\n-# "
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "danger": discord.ButtonStyle.danger,
}


def deadline(moment: float, words: Words, *, counting: bool) -> str:
    return words("deadline", time=Worded(f"<t:{round(moment)}:{'R' if counting else 'T'}>"))


def content(message: Message, words: Words, *, counting: bool = True) -> str:
    """The text, then one small line with the deadline and the mentions."""
    footer = [f"<@{user}>" for user in message.ping]
    if message.deadline:
        footer.insert(0, deadline(message.deadline, words, counting=counting))
    return message.text + (FOOTER + " ".join(footer) if footer else "")


def mentions(message: Message) -> discord.AllowedMentions:
    users = [discord.Object(user) for user in message.ping]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


def view(controls: tuple[Control, ...]) -> discord.ui.View:
    """Components only. Presses arrive through `on_interaction`, which a restart does not unregister."""
    made = discord.ui.View(timeout=None)
    for control in controls:
        custom_id = PREFIX + control.control
        if isinstance(control, Button):
            made.add_item(
                discord.ui.Button(label=control.label[:80], style=_STYLES[control.style], custom_id=custom_id)
            )
        else:
            notes = control.notes or [""] * len(control.options)
            options = [
                discord.SelectOption(label=label[:100], value=value, description=note[:100] or None)
                for (value, label), note in zip(control.options, notes, strict=True)
            ]
            made.add_item(
                discord.ui.Select(custom_id=custom_id, placeholder=control.placeholder[:150], options=options)
            )
    # discord.py keeps every view that has not stopped.
    made.stop()
    return made


def modal(form: TextForm) -> discord.ui.Modal:
    made = discord.ui.Modal(title=form.title[:45], custom_id=PREFIX + form.control)
    field = discord.ui.TextInput[discord.ui.Modal](custom_id="text", max_length=form.most_characters)
    made.add_item(discord.ui.Label(text=form.label[:45], component=field))
    made.stop()
    return made
