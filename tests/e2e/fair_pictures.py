"""A directed game's pictures, their names and their alt text must tell no more than its text.

A table is drawn again from its alt text and the public seating alone, and must come out the same, byte for
byte. So it shows nothing else, and what is left to check is what the alt text says.
"""

import re
from collections import Counter
from functools import lru_cache
from unittest.mock import patch

import pytest
import resvg_py

from nightcaller.art import PERSON, Card, Place, Seating, Tone, card_svg, face_of, table_svg
from nightcaller.kits import kit_for
from nightcaller.narration.markup import plain
from nightcaller.narration.pictures import table_picture
from nightcaller.narration.words import Worded
from nightcaller_cogs.easel import CARD_PIXELS, TABLE_PIXELS
from tests.standins.discord.messages import embed_pictures

_FILE_NAME = re.compile(r"(card|table)-\d\.png|replay-\w{8}\.html")
_END_CHUNK_BYTES = 12


def assert_fair_pictures(director, roles):
    """`roles` is each seat's role by its label, as the end told it."""
    seen = {message for user in director.humans for message in user.messages if message.author.bot}
    seen = sorted((m for m in seen if m.id >= director.lobby.id), key=lambda message: message.id)
    card_sizes, tables, told, posts = set(), 0, "", set(director.posts)
    for message in seen:
        private = message.ephemeral or message.channel is not director.channel
        if message in posts:
            told += f"\n{message.text}"
        for file in message.every_file:
            assert _FILE_NAME.fullmatch(file.name), file.name
            if file.name.startswith("card"):
                assert private, f"a card is shown to all in {message}"
                [user] = message.audience
                _assert_own_card(director, file, roles[director.labels[user]])
                card_sizes.add(len(file.data))
            elif file.name.startswith("table"):
                _assert_table(director, message, file, told)
                tables += 1
            else:
                assert re.search("^[🏆🤝]", told, re.MULTILINE), "the replay comes before the end"
    assert len(card_sizes) == 1, f"cards differ in size: {card_sizes}"
    assert tables > 2


def assert_picture_checks_can_fail(director, roles):
    own, other = (user.dms.messages[0].pictures[0] for user in director.humans[:2])
    opening = director.posts[0]
    [table] = opening.pictures
    faces = _seating(director)[1]
    role = roles[_seating(director)[0][1]]
    telling = Seating((Place(faces[0], role=role), *map(Place, faces[1:])))
    drawn, alt = _png(table_svg(telling), TABLE_PIXELS), table_picture(director.words, telling).alt
    leaks = [
        (own, {"data": other.data}, "a card is not its owner's"),
        (own, {"alt": other.alt}, "alt text is not its owner's"),
        (own, {"data": own.data + b" "}, "cards differ in size"),
        (own, {"name": "card-werewolf.png"}, "card-werewolf"),
        (opening, {"every_file": [own]}, "a card is shown to all"),
        (table, {"data": drawn}, "shows more than its alt text"),
        (table, {"alt": f"{table.alt} Mara is a wolf."}, "says more than the picture"),
        (table, {"data": drawn, "alt": alt}, "role is in a picture alone"),
    ]
    for thing, changes, complaint in leaks:
        with patch.multiple(thing, **changes), pytest.raises(AssertionError, match=complaint):
            assert_fair_pictures(director, roles)


@lru_cache(maxsize=16)
def _png(svg, width):
    return resvg_py.svg_to_bytes(svg_string=svg, width=width, skip_system_fonts=True)


def _assert_own_card(director, file, role):
    emblem = "word" if role in ("civilian", "undercover") else role
    alt = director.words("alt-card-word") if emblem == "word" else director.words("alt-card", role=role)
    assert file.alt == alt, f"a card's alt text is not its owner's: {file.alt}"
    own = _png(card_svg(Card(emblem)), CARD_PIXELS)[:-_END_CHUNK_BYTES]
    assert file.data.startswith(own), "a card is not its owner's"


def _seating(director):
    """The labels by seat, and the faces, from the message that opened the game."""
    seats = plain(director.seating).removeprefix("👥 ").split(director.words("list-separator"))
    labels = {number: seat.removesuffix(" 🤖") for number, seat in enumerate(seats, 1)}
    faces = [face_of(re.sub(r"^\d+号? ?| 🤖", "", seat)) if "🤖" in seat else PERSON for seat in seats]
    return labels, faces


def _assert_table(director, message, file, told):
    [embed] = [e for e in message.embeds if f"attachment://{file.name}" in embed_pictures(e).values()]
    tone = next(tone for tone in Tone if int(tone.colour[1:], 16) == embed["color"])
    labels, faces = _seating(director)
    seating = _read_alt_text(director, file.alt, faces, tone)
    assert file.data == _png(table_svg(seating), TABLE_PIXELS), "a table shows more than its alt text"

    lines = plain(told).splitlines()

    def is_told(marks, *parts):
        return any(line.startswith(tuple(marks)) and all(part in line for part in parts) for line in lines)

    for number, place in enumerate(seating.places, 1):
        label, role = labels[number], place.role and director.words.role(place.role).lower()
        named = [line.lower() for line in lines if line.startswith(tuple("🎭🚪💀🙂")) and label in line]
        assert not role or any(role in line for line in named), f"{label}'s role is in a picture alone"
        assert not place.out or is_told("☀🚪🔫💥⚔💀", label), f"{label} is out in a picture alone"
        assert not place.badge or is_told("⭐", label), f"{label}'s badge is in a picture alone"
        assert not place.won or is_told("💀🙂", label, "🏆"), f"{label} wins in a picture alone"
    rows = [line.partition("←") for line in plain(message.text).splitlines()]
    for voter, target in seating.votes:
        counted = any(head.startswith(labels[target]) and labels[voter] in tail for head, _, tail in rows)
        assert counted, f"{labels[voter]}'s vote is in a picture alone"


def _read_alt_text(director, alt, faces, tone):
    words, rest = director.words, [alt]

    def take(name, *details):
        """The details of each sentence of one kind. Those sentences are struck out."""
        sentence = words(f"alt-{name}", **dict.fromkeys(details, Worded("@")))
        pattern = re.escape(sentence).replace("@", r"((?:[^.。]|\.(?=\d))+?)")
        found = re.findall(pattern, rest[0])
        rest[0] = re.sub(pattern, "", rest[0])
        return found

    def numbers(text):
        return [int(number) for number in re.findall(r"\d+", str(text))]

    assert numbers(take("table", "count")) == [len(faces)]
    tally = take("votes", "number", "total", "voters")
    just_out, out, badge, won = (
        numbers(take(name, "numbers")) for name in ("just-out", "out", "badge", "won")
    )
    shown = Counter("".join(take("roles", "roles")).split(words("list-separator")))
    assert not rest[0].strip(), f"an alt text says more than the picture: {rest[0]}"
    known, places = kit_for(director.game).rules.role_sides, []
    for seat, face in enumerate(faces, 1):
        role = next((role for role in known if shown.pop(words("alt-role", number=seat, role=role), 0)), None)
        places.append(Place(face, seat in out + just_out, seat in just_out, role, seat in badge, seat in won))
    assert not any(shown), f"an alt text says more than the picture: {shown}"
    votes = sorted((voter, int(target)) for target, _, voters in tally for voter in numbers(voters))
    return Seating(tuple(places), tone, tuple(votes), tuple((int(t), float(total)) for t, total, _ in tally))
