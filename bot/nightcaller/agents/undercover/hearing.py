"""Hears vote calls, accusations, trust and questions in a line of table talk, clause by clause."""

import re
from collections.abc import Mapping
from functools import cache

from nightcaller.agents.names import find_seats, normalise
from nightcaller.agents.statements import Statement
from nightcaller_data import pooled_yaml

LONGEST_LINE = 500


@cache
def _cue(name: str) -> re.Pattern[str]:
    """Every language is heard at any table."""
    return re.compile("|".join(pooled_yaml("undercover/cues.yaml")[name].splitlines()), re.ASCII)


_ADDRESS = re.compile(rf"\A([^\s,]{{1,20}}), ?(?={_cue('address').pattern})")
"""The comma after the name of whoever is spoken to ends no clause."""
_CLAUSE = re.compile(rf"(?:(?!{_cue('new_clause').pattern})[^,.;!?。\n])+\??")


def hear(text: str, speaker: int, names: Mapping[int, str]) -> tuple[Statement, ...]:
    heard = []
    for clause in _CLAUSE.findall(_ADDRESS.sub(r"\1 ", normalise(text)[:LONGEST_LINE])):
        mentions = [mention for mention in find_seats(clause.strip(), names) if mention.seat != speaker]
        if not mentions or not (kind := _kind(clause)):
            continue
        if kind == "vote" and (call := _cue("vote").search(clause.strip())):
            # In "2 and I vote 5", only 5 is voted for.
            mentions = [mention for mention in mentions if mention.start >= call.start()][:1] or mentions[:1]
        heard += [Statement(kind, mention.seat) for mention in mentions]
    return tuple(dict.fromkeys(heard))


def _kind(clause: str) -> str | None:
    if _cue("question").search(clause):
        return "ask"
    if _cue("idle").search(clause):
        return None
    denied = bool(_cue("denial").search(_cue("misfit").sub(" ", clause)))
    if _cue("vote").search(clause):
        return "trust" if denied else "vote"
    if _cue("misfit").search(clause) or _cue("suspect").search(clause):
        return "trust" if denied else "suspect"
    if _cue("trust").search(clause):
        return "suspect" if denied else "trust"
    return None
