"""Where the speaker stands on other seats: the vote that they call, their reads and their questions."""

import re
from collections.abc import Iterator

from nightcaller.agents.statements import Statement
from nightcaller.agents.werewolf.hearing import marks
from nightcaller.agents.werewolf.hearing.grammar import Match, cue
from nightcaller.agents.werewolf.hearing.moods import Heard, Speech

_CLOSING = 30  # characters
_YOU = re.compile("[\ue300-\ue3ff]")
_VOCATIVE = re.compile("[,.?][\ue000-\ue0ff],[^,.?]{1,12}$")
_ADDRESSED = re.compile(f"(?:[,.?]|{cue('asking')})[\ue000-\ue0ff]")


def hear_vote(speech: Speech) -> Iterator[Heard]:
    """The call that stands: unconditional before conditional, firm before loose, then the last."""

    def weight(call: Match) -> tuple[bool, bool, int]:
        clause = re.split("[,.?]", speech.asserted[max(0, call.start() - 20) : call.start() + 1])[-1]
        firm = bool(speech.find("votes.firm", clause + call[0][1:]))
        return speech.unconditional[call.start("who")] != "_", firm, call.start("who")

    calls = speech.find("votes.call", speech.asserted)
    if not calls:
        return
    call = max(calls, key=weight)
    unconditional, firm, place = weight(call)
    # A speech tells of many votes, and ends on its own; a chat line's "if" leaves the vote open.
    firm = firm or (unconditional and bool(speech.find("votes.order", call[0].lstrip(",.? "))))
    if unconditional if speech.is_chat else firm or len(speech.whole) - place < _CLOSING:
        for seat in marks.seats_in(call["who"]):
            yield call.start(), Statement("vote", seat)


def hear_reads(speech: Speech) -> Iterator[Heard]:
    """The speaker's last word on each seat. Backing a seer goes with trusting them, not with suspecting."""
    reads = sorted(
        (match.start("who"), kind == "suspect", kind, seat)
        for kind in ("trust", "back", "suspect")
        for match in speech.find(f"reads.{kind}", speech.unconditional)
        for seat in marks.seats_in(match["who"])
    )
    suspected = {seat: is_suspect for _, is_suspect, _, seat in reads}
    for place, is_suspect, kind, seat in reads:
        if suspected[seat] == is_suspect:
            yield place, Statement(kind, seat)


def hear_questions(speech: Speech) -> Iterator[Heard]:
    """Questions whose addressee is named in or just before them."""
    asked = set()
    for topic in ("vote", "role", "opinion"):
        for match in speech.find(f"questions.ask_{topic}", speech.whole):
            window = speech.whole, max(0, match.start() - 24), match.end() + 16
            just_named = _VOCATIVE.search(speech.whole, window[1], match.start() + 1)
            near = just_named or _YOU.search(*window) or _ADDRESSED.search(*window)
            if near and (seat := marks.seats_in(near[0])[0]) not in asked:
                asked.add(seat)
                yield match.start(), Statement("ask", seat, topic)
