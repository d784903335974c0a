"""Moves that people type instead of clicking: each is counted and confirmed, or earns a private hint.

In private, whatever is open to the seat counts. In public, only what the table knows to be open to it
does. Were "explode" to count there, a villager could prove himself by typing it; so there, whether a line
is counted, hinted at or left alone follows from public facts only.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from nightcaller.agents.names import mentioned
from nightcaller.engine import (
    DONE,
    WRITE,
    Form,
    Prompt,
    Retract,
    Stage,
    UsePower,
    aimed,
    powers_of,
    target_of,
    verb_of,
)
from nightcaller.host.messages import Message
from nightcaller.host.screens.controls import button, prompt_controls
from nightcaller.host.session.draft import Draft
from nightcaller.host.updates import answers, phrases
from nightcaller.host.updates.phrases import ANY_VERB, Reading
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Words

POWER = "power"
_UNDO = "undo"
Offer = tuple[str, str]
"""A prompt's kind, or POWER, and one of its choices."""


@dataclass(frozen=True, slots=True)
class Move:
    """A choice to count, or else the hint to give."""

    seat: int
    kind: str = ""
    choice: str | None = None
    hint: str = ""
    then: str | None = None
    """The answer to the question that follows, where one line has named two seats."""
    is_change: bool = False
    """The seat goes back to its prompt of this kind. The choice answers it again, unless it is `_UNDO`."""


def is_secret(stage: Stage) -> bool:
    return stage.form is Form.SECRET or (stage.form is Form.BALLOT and bool(stage.info["secret"]))


def in_public(draft: Draft, seat: int, text: str) -> Move | None:
    """What a line that the table sees amounts to. None if it is only talk."""
    if not _is_playing(draft, seat):
        return None
    stage, narrator = draft.stage, draft.kit.narrator
    readings = [reading for reading in _read(draft, seat, text) if not reading.only_in_private]
    if stage.form is Form.SECRET:
        # "See you" starts like a check, but names nobody.
        is_move = any(
            reading.sure or mentioned(text[: phrases.LONGEST_MOVE], draft.session.names())
            for reading in readings
        )
        return Move(seat, hint="not-here") if is_move else None
    offers = [
        (kind, choice)
        for kind, choice in _offers(draft, seat)
        if kind != POWER or verb_of(choice) in narrator.open_powers
    ]
    move = _match(seat, readings, offers)
    if move and is_secret(stage):
        return Move(seat, hint="not-here")
    if move is None and any(_names_power(reading) for reading in readings):
        is_open = any(_fits(reading, POWER, verb) for reading in readings for verb in narrator.open_powers)
        return Move(seat, hint="not-now" if is_open else "not-here")
    if (move is None or move.hint) and draft.game.floor == seat:
        # A speech may end with the word that hands the floor on.
        ending = _match(seat, _read(draft, seat, phrases.last_clause(text)), offers)
        if ending and ending.choice == DONE:
            return ending
        # "If he is the seer, I withdraw" only may be meant.
        return Move(seat, hint="unclear") if ending and ending.kind == POWER else move
    return move


def is_only_a_move(draft: Draft, seat: int, text: str) -> bool:
    """Whether a line at the table, such as "ready" or "vote 3" in a ballot, is said to the bot alone."""
    move = in_public(draft, seat, text)
    if move is None or (move.choice is None and move.hint != "not-here"):
        return False
    return any(reading.sure for reading in _read(draft, seat, text))


def in_private(draft: Draft, seat: int, text: str, *, may_be_talk: bool) -> Move | None:
    """What a line that only the bot sees amounts to. `may_be_talk` if someone would hear it otherwise."""
    if not _is_playing(draft, seat):
        return None
    readings = _read(draft, seat, text)
    prompt = draft.stage.open_prompt(seat)
    move = _both_seats(draft, prompt, readings) or _match(seat, readings, _offers(draft, seat))
    if move is None or move.choice is None:
        move = _change_of_mind(draft, seat, readings, may_be_talk=may_be_talk) or move
    if move:
        return move
    verbs = [reading for reading in readings if reading.key != ANY_VERB]
    if may_be_talk:
        secret = draft.stage.form is Form.SECRET
        verbs = [reading for reading in verbs if (secret and reading.sure) or _names_power(reading)]
    elif prompt and draft.stage.form is not Form.TALK and readings:
        return Move(seat, hint="unclear")
    return Move(seat, hint="not-now") if verbs else None


def settle(draft: Draft, words: Words, move: Move) -> Message:
    """Make the move if it counts. Returns the private answer."""
    if move.choice is None:
        prompt = draft.stage.open_prompt(move.seat)
        controls = prompt_controls(draft, words, prompt) if prompt else ()
        return Message(words(f"move-{move.hint}"), (*controls, button(draft.session.id, words, "seat")))
    if move.kind == POWER:
        draft.act(UsePower(draft.game.round, move.seat, move.choice))
        return Message(words("chosen", choice=draft.kit.narrator.choice(words, POWER, move.choice)))
    if move.choice == _UNDO:
        asked_again = answers.take_back(draft, words, move.seat, draft.stage.id, None)
        return Message(asked_again.text, asked_again.controls)
    if move.is_change and answers.stands(draft.stage, move.seat, move.kind, move.choice):
        return Message(words("chosen", choice=draft.kit.narrator.choice(words, move.kind, move.choice)))
    if move.is_change:
        draft.act(Retract(draft.stage.id, move.seat, move.kind))
        if move.seat in draft.session.prompted:
            draft.session.prompted[move.seat] = ""
    confirmed = [answers.answer(draft, words, move.seat, draft.stage.id, move.choice)]
    if move.then:
        confirmed.append(answers.answer(draft, words, move.seat, draft.stage.id, move.then))
    # Without a button, the confirmation shares a message with the question that follows.
    has_more = draft.game.stage and draft.game.stage.open_prompt(move.seat)
    return Message(lines(confirmed), () if has_more else answers.way_back(draft, words, move.seat))


def _change_of_mind(
    draft: Draft, seat: int, readings: Sequence[Reading], *, may_be_talk: bool
) -> Move | None:
    """A new answer to a prompt that the seat has answered, or the word that takes its answers back."""
    prompts = draft.stage.changeable(seat)
    if prompts and any(reading.key == _UNDO for reading in readings):
        return Move(seat, choice=_UNDO, is_change=True)
    if may_be_talk:
        # Once a wolf has picked, a seat alone is more likely an answer to a partner.
        readings = [reading for reading in readings if reading.key != ANY_VERB]
    offers = [(prompt.kind, choice) for prompt in prompts for choice in prompt.choices]
    moves = [*(_both_seats(draft, prompt, readings) for prompt in prompts), _match(seat, readings, offers)]
    move = next(filter(None, moves), None)
    if move is None or (may_be_talk and move.choice is None):
        return None
    return replace(move, is_change=True)


def _both_seats(draft: Draft, prompt: Prompt | None, readings: Sequence[Reading]) -> Move | None:
    if prompt is None or prompt.kind not in draft.kit.narrator.pair_prompts:
        return None
    for reading in readings:
        choices = aimed(prompt.kind, reading.pair or ())
        if choices and reading.key == prompt.kind and set(choices) <= set(prompt.choices):
            return Move(prompt.seat, prompt.kind, choices[0], then=choices[1])
    return None


def _is_playing(draft: Draft, seat: int) -> bool:
    return seat in draft.session.humans() and not draft.game.seat(seat).departed


def _read(draft: Draft, seat: int, text: str) -> list[Reading]:
    return phrases.read(draft.kit.narrator, text, draft.session.names(), seat)


def _offers(draft: Draft, seat: int) -> list[Offer]:
    offers = [(POWER, choice) for choice in powers_of(draft.kit.rules, draft.game, seat)]
    if prompt := draft.stage.open_prompt(seat):
        offers += [(prompt.kind, choice) for choice in prompt.choices if choice != WRITE]
    return offers


def _names_power(reading: Reading) -> bool:
    return reading.sure and reading.key.startswith(f"{POWER}-")


def _fits(reading: Reading, kind: str, choice: str) -> bool:
    """Whether a reading has the choice's verb, whatever its target."""
    if reading.key == ANY_VERB:
        return kind != POWER and target_of(choice) is not None
    verb = verb_of(choice)
    return reading.key in (verb.replace("_", "-"), f"{kind}-{verb}".replace("_", "-"))


def _match(seat: int, readings: Sequence[Reading], offers: Sequence[Offer]) -> Move | None:
    """The one offer that is meant; or a hint, if a line has an offer's verb but settles on no one offer."""
    meant: set[Offer] = set()
    near = False
    for reading in readings:
        fitting = [offer for offer in offers if _fits(reading, *offer)]
        near = near or bool(fitting)
        if not reading.sure:
            continue
        exact = [(kind, choice) for kind, choice in fitting if target_of(choice) == reading.target]
        if reading.key == ANY_VERB and len({verb_of(choice) for _, choice in fitting}) > 1:
            continue  # A seat alone does not say which potion.
        if fitting and not exact and reading.target is None:
            exact = fitting  # "Heal" has only one seat to mean. "Poison" has many, and so is unclear.
        meant.update(exact)
    if len(meant) == 1:
        return Move(seat, *meant.pop())
    return Move(seat, hint="unclear") if near else None
