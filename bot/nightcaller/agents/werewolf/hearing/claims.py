"""The speaker's role, and what the witch and the guard say that they did."""

from collections.abc import Iterator

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.understanding import Setting
from nightcaller.agents.werewolf.hearing import marks
from nightcaller.agents.werewolf.hearing.moods import Heard, Speech
from nightcaller.agents.werewolf.hearing.stand_ins import stand_in

_NIGHT_ACTS = ("save", "poison", "guard")


def hear_claim(speech: Speech) -> Heard | None:
    """The one role that the speaker claims outright."""
    matches = speech.find("claims.claim", speech.asserted)
    matches += speech.find("claims.bare_claim", speech.firsthand[: speech.chat_length])
    # "If I were a wolf, I would claim seer" does not outweigh what is said without an if.
    matches = [match for match in matches if speech.unconditional[match.start("what")] != "_"] or matches
    claims = [(match.start(), marks.role_of(match["what"])) for match in matches]
    claims = claims or _given_away(speech)
    if not claims:
        return None
    # Beside a good role, "I am a wolf" is irony; beside a power, "villager" is the cover now dropped.
    wolves = {role.id for role in marks.roles() if role.wolves}
    # Otherwise a speech opens with its claim, and a chat line corrects itself as it goes.
    claims.sort(reverse=speech.is_chat and len({role for _, role in claims}) > 1)
    place, role = min(claims, key=lambda claim: (claim[1] in wolves, claim[1] == "villager"))
    return place, Statement("claim", value=role)


def _given_away(speech: Speech) -> list[tuple[int, str]]:
    """By words that only one role can say."""
    board = speech.setting.roles
    matches = speech.find("claims.giveaway", speech.unconditional)
    if marks.rare_roles(board) and not speech.setting.claimed:
        matches += [m for m in speech.find("reports.giveaway", speech.firsthand) if m.lastgroup in board]
    return [(match.start(), _holder(str(match.lastgroup), speech.setting)) for match in matches]


def _holder(role: str, setting: Setting) -> str:
    """Where there is no guard, a guard's words are those of whoever protects."""
    if stand_in(role, setting.roles) == role:
        return role
    return marks.role_that_can(marks.role_named(role).acts[0], setting) or role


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
        if claimed and not marks.can(claimed, kind):
            continue
        matches = speech.find(f"nights.{kind}", speech.unconditional if claimed else speech.firsthand)
        if claimed and kind != "poison":
            matches += speech.find(f"nights.{kind}_after_claim", speech.firsthand)
        for match in matches:
            seats = marks.seats_in(match.groupdict().get("who") or "")
            yield match.start(), Statement(kind, seats[0] if seats else speaker)
