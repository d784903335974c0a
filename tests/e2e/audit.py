"""Holds what the players of a chaos run did and saw against what the bot stored."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from difflib import SequenceMatcher
from itertools import pairwise

from nightcaller.engine import aim, first_of, view_of
from nightcaller.engine.facts import Started
from nightcaller.host.messages import Delivery, DeliveryKind
from nightcaller.kits import kit_for
from nightcaller.narration.words import Worded, Words
from nightcaller.store import archive
from nightcaller.store.database import read_database
from nightcaller.store.solo import is_solo
from tests.e2e.players import END

FAILURES = (
    "unfinished",
    "actions lost",
    "actions applied twice",
    "lines lost",
    "lines heard twice",
    "messages lost or out of order",
    "messages sent twice",
    "secrets leaked",
    "tracebacks",
)


async def audit(run):
    """Counts by name. Those in `FAILURES` should be zero; the others tell how much was checked."""
    counts = Counter(dict.fromkeys(FAILURES, 0))
    roles = set()
    with closing(sqlite3.connect(run.bot.database)) as stored:
        ids = dict(stored.execute("SELECT channel, id FROM games WHERE status = 'finished'"))
        deliveries = [
            Delivery.load(row) for (row,) in stored.execute("SELECT letter FROM all_letters ORDER BY rowid")
        ]
        actions = stored.execute("SELECT game, action FROM actions ORDER BY seq").fetchall()
    async with read_database(run.bot.database) as database:
        for game in run.games:
            record = await archive.read_finished(database, ids.get(game.channel.id, ""))
            if record is None or not any(END.search(message.text) for message in game.channel.messages):
                counts["unfinished"] += 1
                continue
            counts["finished"] += 1
            counts["finished in a DM"] += is_solo(record.server)
            roles.update(first_of(record.log, Started).roles)
            own_letters = [delivery for delivery in deliveries if delivery.game == record.id]
            own_actions = [json.loads(action) for owner, action in actions if owner == record.id]
            seats = {person.user: seat for seat, person in enumerate(record.people, 1)}
            secrets = _secrets(record)
            _messages(counts, own_letters, game.humans[0].user, game.channel, ("channel", game.channel.id))
            for human in game.humans:
                seat = seats.get(human.user.id)
                if game.channel.guild:
                    _messages(counts, own_letters, human.user, human.user.dms, ("user", human.user.id))
                _actions(counts, human, [a for a in own_actions if a.get("seat") == seat])
                _lines(counts, human, record)
                _leaks(counts, human.user, seat, secrets)
    counts["roles dealt"] = len(roles)
    counts["tracebacks"] = run.bot.log.count("Traceback")
    return counts


def _messages(counts, deliveries, user, place, lane):
    """A place must show exactly the deliveries that were stored for it, in their order."""
    due = [
        _as_text(delivery.message.speaker, delivery.message.text, delivery.language)
        for delivery in deliveries
        if delivery.lane == lane and delivery.kind is not DeliveryKind.EDIT
    ]
    language, shown, gone = deliveries[0].language, [], replaced(user.discord)
    for message in user.messages:
        if message.channel is place and message in gone:
            counts["deleted on arrival and put back"] += 1
        elif message.channel is place and message.author.bot and not message.interaction:
            text = _without_footer(message.versions[0])
            speaker = message.author.name.removesuffix(" 🤖") if message.webhook_id else None
            shown.append((_as_text(speaker, text, language), speaker))
    counts["messages"] += len(due)
    texts = [text for text, _ in shown]
    for change, due_from, due_to, start, end in SequenceMatcher(None, due, texts, False).get_opcodes():
        if change != "equal":
            counts["messages lost or out of order"] += due_to - due_from
            for text, speaker in shown[start:end]:
                # A refusal by DM is not stored. A webhook has no nonce, so a 5xx makes discord.py repeat it.
                if text in due:
                    counts["webhook lines sent twice" if speaker else "messages sent twice"] += 1
                    print(f"Twice in game {deliveries[0].game}: {text[:80]!r}")


def replaced(discord):
    """The messages that were deleted before the bot knew their id. One delivery then rightly makes two."""
    sent = discord.nonces
    return {message for nonce, (message, _) in sent.items() if message.deleted and f"{nonce}+" in sent}


def _without_footer(text):
    return re.sub(r"(?m)^-# .*(<t:|<@).*", "", text)


def _as_text(speaker, text, language):
    """An AI seat's line reads the same whether it came by webhook or from the bot."""
    if speaker:
        text = Words(language)("ai-line", speaker=Worded(speaker), text=Worded(text))
    # Between two embeds there is no empty line.
    return re.sub(r"\n+", "\n", text.replace("\\", "")).strip()


def _actions(counts, human, stored):
    answers = [(action["step"], action["choice"]) for action in stored if action["type"] == "Answer"]
    tries = Counter(human.reactions)
    confirmed = {(step, aim("vote", seat)) for step, seat in human.votes.items()}
    for press in human.user.discord.interactions.values():
        _, _, verb, step, choice = [*press.data.get("custom_id", "").split(":", 4), "", "", "", ""][:5]
        if press.user is human.user and verb in ("answer", "write"):
            tries[int(step)] += 1
            if verb == "answer" and "✅" in press.text:
                confirmed.add((int(step), choice or press.data["values"][0]))
    counts["actions confirmed"] += len(confirmed)
    counts["actions lost"] += len(confirmed - set(answers)) + withdrawn(stored)
    counts["actions applied twice"] += (Counter(step for step, _ in answers) - tries).total()


def withdrawn(stored):
    """How many of a seat's answers were taken back for good, which these players never ask for.

    A new pick at night is stored as a retraction and an answer. They make one when the pack is asked again,
    and a partner's answer settles the question just before theirs comes in.
    """
    count = 0
    for action, following in pairwise([*stored, {}]):
        is_replaced = following.get("provisional") and following["step"] == action["step"]
        if action["type"] == "Retract" and not is_replaced:
            count += 1
    return count


def _lines(counts, human, record):
    heard = Counter(event.text for event in record.log)
    for line in human.said + human.confided:
        counts["lines"] += 1
        counts["lines lost"] += not heard[line]
        counts["lines heard twice"] += heard[line] > 1


def _secrets(record):
    """Each line that tells of a private event, with the seats that may read it."""
    narrator, secrets = kit_for(record.game).narrator, {}
    names = {seat: person.name for seat, person in enumerate(record.people, 1)}
    words = Words(record.language, names, is_solo(record.server))
    for number, event in enumerate(record.log, 1):
        if not isinstance(event.audience, tuple):
            continue
        for seat in event.audience:
            if event.kind == "said":
                text = narrator.say(
                    words, f"room-{event.data['room']}", seat=event.data["seat"], text=event.text
                )
            else:
                text = narrator.event(words, event, view_of(record.log[:number], seat))
            for line in filter(None, (text or "").splitlines()):
                secrets.setdefault(line, set()).add(seat)
    return secrets


def _leaks(counts, user, seat, secrets):
    seen = {
        line
        for message in user.messages
        # The closing message tells all, but a message in the channel is otherwise public.
        if not END.search(message.text)
        for version in message.versions
        for line in version.splitlines()
    }
    for line, seats in secrets.items():
        if seat not in seats:
            counts["secrets kept" if line not in seen else "secrets leaked"] += 1
        elif line in seen:
            counts["secrets told to their owner"] += 1
