"""Hears vote calls, accusations, trust and questions in a line of table talk, clause by clause."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from nightcaller.agents.names import find_seats, normalise
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.understanding import FOE, OTHER_ROLE, Ear, Piece, RoleWord, Setting, hear_alone
from nightcaller.games.undercover.victory import CIVILIANS, ROLE_SIDES
from nightcaller_data import DEFAULT_LANGUAGE, LANGUAGES, language_of, pooled_yaml
from nightcaller_data.role_texts import role_texts

LONGEST_LINE = 500


@cache
def _cue(name: str) -> re.Pattern[str]:
    """Every language is heard at any table."""
    return re.compile("|".join(pooled_yaml("undercover/cues.yaml")[name].splitlines()), re.ASCII)


_ADDRESS = re.compile(rf"\A([^\s,]{{1,20}}), ?(?={_cue('address').pattern})")
"""The comma after the name of whoever is spoken to ends no clause."""
_CLAUSE = re.compile(rf"(?:(?!{_cue('new_clause').pattern})[^,.;!?。\n])+\??")


_FOREIGN = frozenset(
    {
        *("why_night", "ask_seer", "ask_report", "request_night", "retract"),
        *("why_plan", "why_alive", "why_claim", "ask_holder", "ask_pair", "announce", "request_hide"),
        *("ask_plan:check", "ask_plan:poison", "ask_plan:guard", "ask_plan:shoot"),
        *("ask_fact:night", "ask_fact:checks", "ask_fact:sheriff", "ask_fact:potions"),
        *("ask_rule:sheriff", "ask_rule:night", "ask_rule:explode"),
        *("cleared_by", "found_by", "saved", "accuser_died"),
        *("changed_claim", "claimed_first", "claimed_late", "uncontested", "contested"),
    }
)


def hear(text: str, speaker: int, names: Mapping[int, str]) -> tuple[Statement, ...]:
    """What a line states: by the patterns, then by the learned reader."""
    return in_earnest(text, hear_alone(text, speaker, names, DEFAULT_LANGUAGE, EAR))


def in_earnest(text: str, statements: Sequence[Statement]) -> tuple[Statement, ...]:
    """To say that a clue gave the word away is to tease its giver, who must then have the word."""
    if _cue("teasing").search(normalise(text)[:LONGEST_LINE]):
        return tuple(said for said in statements if said.kind != "suspect")
    return tuple(statements)


def _hear_patterns(
    text: str, speaker: int, names: Mapping[int, str], language: str, setting: Setting
) -> tuple[Statement, ...]:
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


def _split(text: str, names: Mapping[int, str]) -> list[Piece]:
    text = normalise(text)[:LONGEST_LINE]
    pieces: list[Piece] = []
    done = 0
    for mention in find_seats(text, names):
        pieces += [*_with_roles(text[done : mention.start]), mention.seat]
        done = mention.end
    return [*pieces, *_with_roles(text[done:])]


def _with_roles(text: str) -> list[Piece]:
    pattern, roles = _role_words()
    return [roles.get(part, part) for part in pattern.split(text) if part]


@cache
def _role_words() -> tuple[re.Pattern[str], dict[str, RoleWord]]:
    forms, roles = [], {}
    for language in LANGUAGES:
        for role, side in ROLE_SIDES.items():
            for name in map(normalise, role_texts(language, role).names):
                forms.append(language_of(language).script.whole(re.escape(name)))
                roles[name] = RoleWord(role, OTHER_ROLE if side == CIVILIANS else FOE)
    return re.compile(f"({'|'.join(forms)})"), roles


EAR = Ear(_split, _hear_patterns, _FOREIGN)
