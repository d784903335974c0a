"""Answers to "what if?": what would follow for the others, by the public evidence, and whether it is so."""

import re

from nightcaller.agents.werewolf.answers import arguments, reads
from nightcaller.agents.werewolf.answers.heard import Heard
from nightcaller.agents.werewolf.answers.mind import SUSPECT
from nightcaller.agents.werewolf.answers.reply import Reply
from nightcaller_data import local_yaml

FOLLOWS = 0.08
"""How far a supposition must move a seat's chance of being a wolf to be worth saying."""


def suppose(reply: Reply) -> None:
    heard = Heard(reply)
    cue, theme = _cue(reply), heard.theme()
    if heard.call_out():
        return
    if cue == "both_fake":
        reply.say("if_both_fake")
        reads.ask_seer(reply)
        return
    seat = next(iter(reply.about), None)
    if cue == "wrong" and seat is None:
        seat = heard.vote()
    if reply.me in reply.act.about and seat is None:
        reply.say("supposes_me_wolf")
        heard.tell_vote("vote_for_now")
    elif seat is None or theme in ("bussing", "still_alive", "framed") or seat not in reply.mind.others:
        arguments.argue(heard)
    else:
        # With no word for a side, people suppose the opposite of what the listener thinks.
        is_wolf = cue == "wolf" or (cue is None and reply.mind.read(seat) != SUSPECT)
        _what_follows(reply, seat, is_wolf=is_wolf)
        reads.read_of(reply, seat)


def _cue(reply: Reply) -> str | None:
    """Of the words that say what is supposed, the first in the line."""
    cues: dict[str, str] = local_yaml(reply.asked.company.language, "werewolf/reasoning.yaml")["supposed"]
    found = {name: re.search(pattern, reply.asked.line.text, re.IGNORECASE) for name, pattern in cues.items()}
    places = {name: match.start() for name, match in found.items() if match}
    return min(places, key=places.__getitem__, default=None)


def _what_follows(reply: Reply, seat: int, *, is_wolf: bool) -> None:
    situation = reply.mind.play.situation
    now = situation.supposing({reply.me: False}, {})
    then = situation.supposing({reply.me: False, seat: is_wolf}, {})
    moved = {other: then[other] - now[other] for other in reply.mind.others if other != seat}
    worse = max(moved, key=moved.__getitem__, default=None)
    better = min(moved, key=moved.__getitem__, default=None)
    side = "wolf" if is_wolf else "good"
    if worse and moved[worse] > FOLLOWS:
        reply.say(f"if_{side}_then_worse", seat, worse)
    elif better and moved[better] < -FOLLOWS:
        reply.say(f"if_{side}_then_better", seat, better)
    else:
        reply.say(f"if_{side}_then_little", seat)
