"""What must hold of every directed game once it is over: who was pinged, and who saw which secret."""

import re

from nightcaller.kits import kit_for
from tests.e2e.fair_pictures import assert_fair_pictures

_PRIVATE_MARKS = {"🐺": ("werewolf",), "🔮": ("seer",), "🧪": ("witch",), "☠️": ("witch",), "🔫": ("hunter",)}


def assert_fair(director):
    _assert_pings(director)
    _assert_public_secrets(director)
    assert_fair_pictures(director, revealed(director))
    for user in director.humans:
        _assert_private_secrets(director, user)


def assert_votes_counted(director):
    assert director.votes
    for ballot, votes in director.votes.items():
        tally = tally_after(director, ballot)
        for user, label in votes.items():
            assert (tally[director.labels[user]] or director.words("choice-exile-pass")) == label


def revealed(director):
    """Each seat's label and role, from the closing message."""
    closing = "\n".join(message.text for message in director.posts)
    rows = re.findall(r"^[💀🙂] (\d.*?)[:：] ?\*\*(.+?)\*\*", closing, re.MULTILINE)
    roles = {director.words.role(role): role for role in kit_for(director.game).rules.role_sides}
    return {label: roles[name] for label, name in rows if name in roles}


def tally_after(director, ballot):
    """Each voter's label with that of their choice, or None, from the result that follows a ballot."""
    result = next(m.text for m in director.posts if m.id > ballot.id and "📊" in m.text)
    result = re.sub(r" ?[(（]×[\d.]+[)）]", "", result)  # A vote's weight.
    separator, votes = director.words("list-separator"), {}
    for target, voters in re.findall(
        r"^\*\*(.+?)\*\*.*← (.+)", result.partition("📊")[2].split("\n\n")[0], re.M
    ):
        votes |= dict.fromkeys(voters.split(separator), target)
    abstained = re.escape(director.words("tally-abstained", voters="x")[:-1])
    if found := re.search(f"^{abstained}(.+)", result, re.MULTILINE):
        votes |= dict.fromkeys(found[1].split(separator))
    return votes


def _assert_pings(director):
    words, labels = director.words, director.labels
    everything = [*director.channel.messages, *(m for user in director.humans for m in user.messages)]
    for message in everything:
        if message.author in director.humans:
            continue
        if message in director.votes:
            due = [user for user in labels if labels[user] in tally_after(director, message)]
        elif message not in director.called or words("button-after-watch") in message.buttons:
            due = []
        elif {words("choice-talk-done"), words("werewolf-choice-stand")} & set(message.buttons):
            due = director.called[message]
        else:
            call = message.versions[0].rpartition("\n\n")[2]
            due = [user for user in labels if f"**{labels[user]}**" in call]
        assert message.pings == set(due), message


def _before_the_reveal(director):
    """The moderator's lines up to the end, or until a table with no human left asks to see the roles."""
    text = "\n".join(version for message in director.posts for version in message.versions)
    return re.split("^[🏆🤝👀]", text, maxsplit=1, flags=re.MULTILINE)[0].splitlines()


def _assert_public_secrets(director):
    roles = revealed(director)
    assert set(director.labels.values()) <= set(roles)
    names = "|".join(director.words.role(role) for role in {*roles.values()}) + "|wolf"
    for line in _before_the_reveal(director):
        # These are announced by the rules, or are a player's own words.
        if not line.startswith(("💥", "🃏", "🚪", "🗨️", "🎯", "**", "💀")):
            assert not (re.search(names, line, re.I) and any(label in line for label in roles)), line
        assert not (line.startswith(("🐺", "🔮", "🧪")) and any(label in line for label in roles)), line
        assert not any(f"**{word}**" in line for word in _words(director).values()) or "🎯" in line, line


def _assert_private_secrets(director, user):
    roles = revealed(director)
    own = roles[director.labels[user]]
    private = [m for m in user.messages if m.author is not user and (m.ephemeral or m.channel is user.dms)]
    text = "\n".join(
        version for message in private if message.id > director.lobby.id for version in message.versions
    )
    for card in re.findall("^🎭.*", text, re.MULTILINE):
        assert re.findall(r"\*\*(.+?)\*\*", card) == [
            director.labels[user],
            _words(director).get(own, director.words.role(own)),
        ]
    for mark, holders in _PRIVATE_MARKS.items():
        assert own in holders or mark not in text, f"{user.name} ({own}) saw {mark}:\n{text}"
    for role, word in _words(director).items():
        assert role == own or f"**{word}**" not in text
    if own == "werewolf":
        pack = [int(re.match(r"\d+", label)[0]) for label, role in roles.items() if role == own]
        assert sorted([*director.pack_of(user), director.seat(user)]) == pack or len(pack) == 1


def _words(director):
    """Undercover's two words by role, from the closing message."""
    closing = "\n".join(message.text for message in director.posts)
    found = re.search(r"^🔑.*?\*\*(.+?)\*\*.*?\*\*(.+?)\*\*", closing, re.MULTILINE)
    return {"civilian": found[1], "undercover": found[2]} if found else {}
