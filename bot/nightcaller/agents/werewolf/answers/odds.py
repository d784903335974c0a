"""Answers on how sure a seat is, who goes with whom, and whether to vote at all."""

from nightcaller.agents.werewolf.accounts import WOLF
from nightcaller.agents.werewolf.answers import reads
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.mind import SUSPECT
from nightcaller.agents.werewolf.answers.reply import Reply

LINKED = 0.05
"""How much one seat's being a wolf must move the chance that another is."""
_SURE, _FAIRLY_SURE = 0.9, 0.6


def _public_odds(reply: Reply, *wolves: int) -> dict[int, float]:
    """By the public evidence and what it claims to know, so that a wolf's are a villager's."""
    found = {seat: result == WOLF for seat, result in reply.book.checks(reply.me).items()}
    return reply.mind.play.situation.supposing({**found, reply.me: False, **dict.fromkeys(wolves, True)}, {})


def ask_sure(reply: Reply) -> None:
    mind = reply.mind
    latest = [stand.target for stand in mind.stands()[-1:]]
    seat = next(seat for seat in (*reply.about, *latest, *mind.suspects()) if seat in reply.book.seats)
    is_suspect = mind.read(seat) == SUSPECT
    chance = _public_odds(reply)[seat] if is_suspect else 1 - _public_odds(reply)[seat]
    reply.say("very_sure" if chance > _SURE else "fairly_sure" if chance > _FAIRLY_SURE else "not_sure")
    reads.read_of(reply, seat)


def ask_pair(reply: Reply) -> None:
    first = next(iter(reply.about), None) or reply.mind.suspects()[0]
    if reply.me in reply.act.about:
        reply.say("not_paired_with_me", first)
        reads.read_of(reply, first)
        return
    now, then = _public_odds(reply), _public_odds(reply, first)
    rest = [seat for seat in reply.mind.others if seat != first]
    if reply.about[1:]:
        second = reply.about[1]
        moved = then[second] - now[second]
        slot = "paired" if moved > LINKED else "not_paired" if moved < -2 * LINKED else "maybe_paired"
        reply.say(slot, first, second)
        reads.read_of(reply, first)
    elif rest:
        reply.say("if_wolf_then_worse", first, max(rest, key=then.__getitem__))


def ask_skip(reply: Reply) -> None:
    reply.say("no_skipping")
    Heard(reply).tell_vote("vote_for_now")
