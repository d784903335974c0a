"""One player's screen as text that is the same on every run, and its comparison with a recorded file.

Only Discord's own races are evened out: a private answer follows the press that it answers, a DM
stands where the bot wrote it among its posts, the status message follows the post that it was
written with, and the game's id is hidden.
"""

import os
import re
from pathlib import Path

from tests.e2e.players import is_status
from tests.standins.discord.transcript import Action, block

FOLDER = Path(__file__).with_name("transcripts")
_DEADLINE = re.compile(r"\n-# [^\n]*<t:\d+:\w>[^\n]*\Z")


class Recorder:
    def __init__(self):
        self._as_used = {}
        self._answers = {}

    def keep(self, message):
        """Show a message as it is now, since using it will edit it."""
        self._as_used.setdefault(message.id, message.snapshot())

    def answered(self, user, messages):
        """Show these, as they are now, after the user's latest action."""
        action = next(e for e in reversed(user.feed.timeline.values()) if isinstance(e, Action))
        self._answers.setdefault(action.id, []).extend(message.snapshot() for message in messages)

    def transcript(self, user):
        blocks, last_shown = [], {}
        for entry in _in_order_of_writing(user):
            for shown in (self._as_seen(entry), *self._answers.get(entry.id, ())):
                text = block(shown, user)
                blocks.append(_news_in(text, last_shown[shown.id]) if shown.id in last_shown else text)
                last_shown[shown.id] = text
        text = "\n\n".join(blocks) + "\n"
        for game in {nonce.partition(".")[0] for nonce in user.discord.nonces}:
            text = text.replace(game, "<id>")
        return text

    def _as_seen(self, entry):
        if entry.id in self._as_used:
            return self._as_used[entry.id]
        if isinstance(entry, Action):
            return entry
        # When it is edited and deleted goes by the clock.
        return entry.as_posted if is_status(entry) else with_first_deadline(entry)


def with_first_deadline(message):
    """A message as it is now, but for its deadline, which is taken off a moment after it has passed."""
    deadline, shown = _DEADLINE.search(message.versions[0]), message.snapshot()
    if deadline and shown.embeds:
        *others, last = shown.embeds
        shown.embeds = [*others, last | {"description": _DEADLINE.sub("", last["description"]) + deadline[0]}]
    elif deadline:
        shown.content = _DEADLINE.sub("", shown.content) + deadline[0]
    return shown


def _in_order_of_writing(user):
    """The channel and the DMs each keep their order; the bot's nonces tell how they interleave."""
    written = {
        message.id: int(nonce.rpartition(".")[2]) for nonce, (message, _) in user.discord.nonces.items()
    }
    entries = [e for e in user.feed.timeline.values() if isinstance(e, Action) or not e.ephemeral]
    direct = [entry for entry in entries if entry.channel is user.dms]
    for entry in _with_status_in_place(entry for entry in entries if entry.channel is not user.dms):
        while direct and entry.id in written and written.get(direct[0].id, 0) < written[entry.id]:
            yield direct.pop(0)
        yield entry
    yield from direct


def _with_status_in_place(entries):
    """Players answer a discussion's opening at once, and may be quicker than the status message under it."""
    placed, after_last_post = [], 0
    for entry in entries:
        is_post = not isinstance(entry, Action) and entry.author.bot
        if is_post and is_status(entry):
            placed.insert(after_last_post, entry)
            after_last_post += 1
        else:
            placed.append(entry)
            if is_post:
                after_last_post = len(placed)
    return placed


def _news_in(edited, before):
    heading, *lines = edited.splitlines()
    new = [line for line in lines if line not in before.splitlines()]
    return "\n".join([heading.replace("]", ", edited]", 1), *new])


def assert_as_recorded(name, transcript, folder=FOLDER):
    path = folder / f"{name}.txt"
    if os.environ.get("NIGHTCALLER_RECORD"):
        path.write_text(transcript, encoding="utf-8", newline="\n")
    recorded = path.read_text(encoding="utf-8")
    assert transcript.splitlines() == recorded.splitlines(), (
        f"{path.name} differs. If that is meant, run this test with NIGHTCALLER_RECORD=1 and read the diff."
    )
