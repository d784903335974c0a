"""Puts together what each kind of pattern heard."""

from collections.abc import Mapping, Sequence

from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.understanding import NO_SETTING, Setting
from nightcaller.agents.werewolf.hearing import checks, claims, marks, reports, stances
from nightcaller.agents.werewolf.hearing.grammar import FOLDER
from nightcaller.agents.werewolf.hearing.line import languages_of, prepare
from nightcaller.agents.werewolf.hearing.moods import Heard, Speech, read_moods
from nightcaller_data import DEFAULT_LANGUAGE, first_with

_NOBODY = 0
_VERDICTS = ("check", "grave", "mason", "hunt")
"""The reports that say all that there is to say of a seat."""


def hear_patterns(
    text: str, speaker: int, names: Mapping[int, str], language: str, setting: Setting = NO_SETTING
) -> tuple[Statement, ...]:
    """What ``speaker`` states in ``text``, in order and without repeats.

    ``names`` has every seat. Every language is heard at any table; ``language`` decides only for a line
    of nothing but seats and roles, such as "3 🐺".
    """
    speech = _read(text, speaker, names, language, setting)
    heard = [*_about_self(speech, speaker), *stances.hear_vote(speech), *stances.hear_questions(speech)]
    heard += claims.hear_blocked(speech)
    checked = {statement.target for _, statement in heard if statement.kind in _VERDICTS}
    heard += [read for read in stances.hear_reads(speech) if read[1].target not in checked]
    return tuple(dict.fromkeys(statement for _, statement in sorted(heard, key=lambda item: item[0])))


def seems_unread(text: str, statements: Sequence[Statement], names: Mapping[int, str]) -> bool:
    """Whether the line seems to assert something about the game that ``statements`` do not cover."""
    speech = _read(text, _NOBODY, names, DEFAULT_LANGUAGE, NO_SETTING)
    rest = speech.unconditional
    understood = speech.find("questions.no_news", rest)
    # The reader's guess at a stance may be all that it caught of a check.
    read = {statement.target for _, statement in stances.hear_reads(speech)}
    covered = {s.target for s in statements if s.kind not in ("suspect", "trust") or s.target in read}
    covered |= {seat for match in understood for seat in marks.seats_in(match[0])}
    if set(marks.seats_in(rest)) - covered and speech.find("questions.game_talk", rest):
        return True
    has_claim = any(statement.kind in ("claim", "decline") for statement in statements)
    return not (has_claim or understood) and bool(speech.find("questions.own_secret", rest))


def _read(text: str, speaker: int, names: Mapping[int, str], language: str, setting: Setting) -> Speech:
    line = prepare(text, speaker, names, setting.roles)
    return read_moods(line, languages_of(line) or (first_with(language, FOLDER),), setting)


def _about_self(speech: Speech, speaker: int) -> list[Heard]:
    """The claim, made outright or by reporting a night, and all that belongs to it."""
    claim, setting = claims.hear_claim(speech), speech.setting
    claim, further = reports.hear_reports(speech, speaker, claim)
    inspected = [statement.target for _, statement in further if statement.kind == "inspect"]
    heard = [check for check in checks.hear_checks(speech, claim) if check[1].target not in inspected]
    if not claim and (places := [place for place, _ in heard] + checks.hear_checking(speech)):
        claim = min(places), Statement("claim", value=marks.role_that_can("check", setting))
    acts = sorted(
        claims.hear_night_acts(speech, speaker, claim[1].value if claim else None), key=lambda a: a[0]
    )
    if not claim and acts:
        claim = acts[0][0], Statement("claim", value=marks.role_that_can(acts[0][1].kind, setting))
    if not claim or marks.can(claim[1].value, "check"):
        heard += checks.hear_badge_plan(speech)
    heard += further
    return [claim, *heard, *acts] if claim else [*heard, *claims.hear_decline(speech)]
