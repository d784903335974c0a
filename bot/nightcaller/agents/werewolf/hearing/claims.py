"""The speaker's role, and what the witch and the guard say that they did."""

from collections.abc import Iterator

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.hearing import marks
from nightcaller.agents.werewolf.hearing.moods import Heard, Speech

_NIGHT_ACTS = ("save", "poison", "guard")


def hear_claim(speech: Speech) -> Heard | None:
    """The one role that the speaker claims outright."""
    matches = speech.find("claims.claim", speech.asserted)
    matches += speech.find("claims.bare_claim", speech.firsthand[: speech.chat_length])
    # "If I were a wolf, I would claim seer" does not outweigh what is said without an if.
    matches = [match for match in matches if speech.unconditional[match.start("what")] != "_"] or matches
    claims = [(match.start(), marks.role_of(match["what"])) for match in matches]
    claims = claims or [
        (m.start(), str(m.lastgroup)) for m in speech.find("claims.giveaway", speech.unconditional)
    ]
    if not claims:
        return None
    # Beside a good role, "I am a wolf" is irony; beside a power, "villager" is the cover now dropped.
    wolves = {role.id for role in marks.roles() if role.wolves}
    # Otherwise a speech opens with its claim, and a chat line corrects itself as it goes.
    claims.sort(reverse=speech.is_chat and len({role for _, role in claims}) > 1)
    place, role = min(claims, key=lambda claim: (claim[1] in wolves, claim[1] == "villager"))
    return place, Statement("claim", value=role)


def hear_decline(speech: Speech) -> Iterator[Heard]:
    for match in speech.find("claims.decline", speech.whole):
        yield match.start(), Statement("decline")


def hear_blocked(speech: Speech) -> Iterator[Heard]:
    """Any seat may have been blocked, so saying so claims no role."""
    for match in speech.find("claims.blocked", speech.firsthand):
        yield match.start(), Statement("blocked")


def hear_night_acts(speech: Speech, speaker: int, claimed: str | None) -> Iterator[Heard]:
    """Saves, poisons and guards that fit the role claimed, if any."""
    for kind in _NIGHT_ACTS:
        if claimed not in (None, marks.role_that_can(kind)):
            continue
        matches = speech.find(f"nights.{kind}", speech.unconditional if claimed else speech.firsthand)
        if claimed and kind != "poison":
            matches += speech.find(f"nights.{kind}_after_claim", speech.firsthand)
        for match in matches:
            seats = marks.seats_in(match.groupdict().get("who") or "")
            yield match.start(), Statement(kind, seats[0] if seats else speaker)
