"""Puts the patterns, the reader and the lines before together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.records import TEAM
from nightcaller.agents.statements import Statement
from nightcaller.agents.talk.conversation import Conversation, Utterance
from nightcaller.agents.talk.reading import Act, Ground, Reading
from nightcaller.agents.talk.understanding import kinds, reports, stances, words
from nightcaller.agents.talk.understanding.acts import act_of, with_statements
from nightcaller.agents.talk.understanding.addressing import Address, address_of
from nightcaller.agents.talk.understanding.context import Context
from nightcaller.agents.talk.understanding.ear import NO_SETTING, Ear, Setting
from nightcaller.agents.talk.understanding.reader import HE, ME, YOU, Guess, named_places, read, reader_of
from nightcaller.agents.talk.understanding.words import Token
from nightcaller.engine import all_of
from nightcaller.engine.facts import Started

_WORTH_A_GUESS = 0.04
_ANSWER_BY_NAME = {
    "ask_suspects": "suspect",
    "ask_vote": "vote",
    "ask_trusted": "trust",
    "ask_seer": "back",
}
"""What a bare name states, by the question that it answers."""


def understand(
    line: Line, conversation: Conversation, company: Company, ear: Ear
) -> tuple[tuple[Statement, ...], Reading]:
    """What a line states, and what it does in the conversation so far."""
    context = Context(line, conversation, company.names)
    setting = _setting(conversation, context)
    if ear.as_meant:
        line = replace(line, text=ear.as_meant(line.text, company.names, setting.roles))
    heard = ear.patterns(line.text, line.seat, company.names, company.language, setting)
    tokens, language = _tokens(line.text, line.seat, company.names, company.language, ear)
    guess = _guess(tokens, language, ear, is_pack=line.room == TEAM)
    heard = reports.in_context(heard, guess, context, conversation.day)
    if answer := _answer_by_name(guess, context):
        return answer

    named = {seat: seat for seat in guess.listening} | {ME: line.seat}
    plausible = [found for found in guess.acts if found.chance > _WORTH_A_GUESS]
    known = ear.question and ear.question(line.text, line.seat, company.names, company.language, setting)
    is_plan = any(kinds.kind_of(found.label).startswith("plan_") for found in plausible[:1])
    if known and not is_plan:
        return _with_question(known, heard, guess, context, is_pack=line.room == TEAM)
    drafts = with_statements([act_of(found, guess, named) for found in plausible], heard)
    main = next(iter(drafts), None)
    address = address_of(guess, main, context, is_stated=bool(heard))
    if main is not None and main.kind not in ("agree", "disagree"):
        guess = replace(guess, listening={seat: float(seat in address.to) for seat in guess.listening})
    meant = named | _stand_ins(guess, main, address, context)
    acts = [_spelled_out(act_of(found, guess, meant), context) for found in plausible]
    if address.to:
        # The patterns may take any seat in a question for the one that is asked.
        heard = tuple(said for said in heard if said.kind != "ask" or said.target in address.to)
    is_sure = guess.is_sure
    source = _leaned_on(acts, address, context)

    if line.room == TEAM:
        statements = stances.for_the_pack(acts, heard)
        if any(kinds.is_for_pack(act.kind) for act in acts):
            acts = [act for act in acts if act.kind not in (*kinds.STANCE_OF_ACT, "claim")]
    else:
        living = {seat: real for seat, real in meant.items() if real in context.living}
        statements = stances.weighed(heard, guess, living)
        if source and is_sure and _only_agrees(acts, statements, guess):
            statements += stances.agreed_with(source, line.seat, context.living)
        acts, is_sure = _settled(acts, statements, is_sure=is_sure)
    grounds, hints = (tuple(_with_seats(cited, meant)) for cited in (guess.grounds, guess.hints))
    follows = source.ref if source else None
    reading = Reading(address.to, address.role, tuple(acts), grounds, follows, is_sure, hints)
    return tuple(statements), reading


def _setting(conversation: Conversation, context: Context) -> Setting:
    roles = [role for started in all_of(conversation.view.events[:1], Started) for role in started.roles]
    return Setting(tuple(roles), context.own_claim(), conversation.exiled)


def _with_question(
    act: Act, heard: Sequence[Statement], guess: Guess, context: Context, *, is_pack: bool
) -> tuple[tuple[Statement, ...], Reading]:
    """The reader has not learnt such a line, so it is trusted only with who is spoken to."""
    statements = () if is_pack else tuple(said for said in heard if said.kind != "ask")
    address = address_of(guess, act, context, is_stated=bool(statements))
    act = act._replace(about=tuple(seat for seat in act.about if seat not in address.to))
    source = _leaned_on([act], address, context)
    acts = tuple(with_statements([act], statements))
    return statements, Reading(address.to, address.role, acts, follows=source.ref if source else None)


def hear_alone(
    text: str, speaker: int, names: Mapping[int, str], language: str, ear: Ear, setting: Setting = NO_SETTING
) -> tuple[Statement, ...]:
    """What a line at the table states of the seats that it names, with no lines before it."""
    heard = ear.patterns(text, speaker, names, language, setting)
    tokens, written_in = _tokens(text, speaker, names, language, ear)
    if len(tokens) > stances.LONGEST_CHAT or not named_places(tokens):
        return heard
    guess = _guess(tokens, written_in, ear, is_pack=False)
    named = {seat: seat for seat in guess.listening}
    return tuple(stances.weighed(reports.if_firsthand(heard, guess), guess, named))


def _tokens(
    text: str, speaker: int, names: Mapping[int, str], table_language: str, ear: Ear
) -> tuple[list[Token], str]:
    pieces = ear.split(text, names)
    language = words.language_in(pieces, table_language)
    return words.tokens_of(pieces, speaker, language), language


def _guess(tokens: Sequence[Token], language: str, ear: Ear, *, is_pack: bool) -> Guess:
    def is_possible(label: str) -> bool:
        if label in ear.foreign or kinds.kind_of(label) in ear.foreign:
            return False
        return is_pack or not kinds.is_for_pack(label)

    reader = reader_of(language)
    if reader is None or not tokens:
        return Guess(tokens, listening=dict.fromkeys(named_places(tokens), 0))
    return read(tokens, reader, is_possible, words.questions_in(tokens, language))


def _answer_by_name(guess: Guess, context: Context) -> tuple[tuple[Statement, ...], Reading] | None:
    """Asked "whom do you suspect?", people type only a name."""
    asked = context.question_put() or context.replied_to() or context.previous()
    is_only_names = all(token.sort in (words.SEAT, words.AND, words.COMMA) for token in guess.tokens)
    if asked is None or not guess.listening or not is_only_names or asked.seat in guess.listening:
        return None
    for act in asked.reading.acts:
        if act.kind in _ANSWER_BY_NAME:
            statements = tuple(Statement(_ANSWER_BY_NAME[act.kind], seat) for seat in guess.listening)
            acts = tuple(with_statements([], statements))
            return statements, Reading((asked.seat,), acts=acts, follows=asked.ref)
    return None


def _stand_ins(guess: Guess, main: Act | None, address: Address, context: Context) -> dict[int, int]:
    meant = {}
    if len(address.to) == 1:
        meant[YOU] = address.to[0]
    if HE in guess.places and (seat := context.third_person(address.to, main.kind if main else "")):
        meant[HE] = seat
    return meant


def _spelled_out(act: Act, context: Context) -> Act:
    if act.kind not in (kinds.SAME_QUESTION, kinds.ASK_AGAIN):
        return act
    return context.last_question() or Act("ask_suspects")


def _leaned_on(acts: Sequence[Act], address: Address, context: Context) -> Utterance | None:
    if replied := context.replied_to():
        return replied
    if address.is_inferred or any(act.kind in kinds.FOR_ONE_SEAT for act in acts):
        return context.last_of(address.to)
    return None


def _only_agrees(acts: Sequence[Act], statements: Sequence[Statement], guess: Guess) -> bool:
    """A "but" takes back what it gives, and a line with a stance of its own needs no other."""
    is_agreement = [act.kind for act in acts] == ["agree"]
    return is_agreement and not statements and not guess.has(words.BUT, words.QUESTION)


def _settled(
    acts: Sequence[Act], statements: Sequence[Statement], *, is_sure: bool
) -> tuple[list[Act], bool]:
    """What a line states is sure, and outranks a guess. A stance or claim that states nothing is in doubt."""
    if any(statement.kind not in ("ask", "decline", "badge") for statement in statements):
        kept = [act for act in acts if is_sure or kinds.is_question(act.kind)]
        return with_statements(kept, statements), is_sure or not kept
    is_empty = all(act.kind in (*kinds.STANCE_OF_ACT, "claim") for act in acts)
    return with_statements(acts, ()), is_sure and not is_empty


def _with_seats(grounds: Sequence[Ground], meant: Mapping[int, int]) -> list[Ground]:
    """With real seats for the stand-ins. A ground that lacks one is dropped."""
    found = []
    for ground in grounds:
        if ground.seat not in meant:
            continue
        if ground.other is None:
            found.append(ground._replace(seat=meant[ground.seat]))
        elif meant.get(ground.other) not in (None, meant[ground.seat]):
            found.append(ground._replace(seat=meant[ground.seat], other=meant[ground.other]))
    return list(dict.fromkeys(found))
