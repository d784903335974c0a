"""A human's answer to a prompt, whether it was clicked or typed."""

from dataclasses import replace

from nightcaller.engine import Answer, Form, Prompt, Refusal, Retract, Stage
from nightcaller.host.messages import Confirmation, Control
from nightcaller.host.screens.controls import change_controls, prompt_controls
from nightcaller.host.session import deadlines
from nightcaller.host.session.draft import Draft
from nightcaller.host.updates import votes
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded, Words


def answer(draft: Draft, words: Words, seat: int, step: int, choice: str, text: str | None = None) -> Worded:
    """Give the answer, and return the words that confirm it."""
    if draft.stage.id == step and (earlier := _picked_again(draft.stage, seat, choice)):
        draft.act(Retract(step, seat, earlier.kind))
    stage = draft.stage
    if stage.id == step and stage.form is Form.BALLOT:
        votes.cast(draft, seat, choice)
    else:
        draft.act(Answer(step, seat, choice, text, provisional=True))
    if stage.form is Form.SECRET and (countdown := draft.session.countdown):
        firsts = {seat: draft.clock - countdown.opened} | dict(countdown.first_answers)
        draft.session.countdown = replace(
            countdown, answered=draft.clock, first_answers=tuple(firsts.items())
        )
    if stage.form is Form.TALK:
        ready, needed = deadlines.humans_ready(draft.session, draft.stage)
        return words("ready", missing=max(0, needed - ready))
    label = text or draft.kit.narrator.choice(words, stage.prompts[seat].kind, choice)
    return words("voted" if stage.form is Form.BALLOT else "chosen", choice=label)


def _picked_again(stage: Stage, seat: int, choice: str) -> Prompt | None:
    """The answered prompt from whose menu this is another pick.

    Not where a choice has two steps: both menus offer the same seats, so it could be meant for either.
    """
    if stage.open_prompt(seat):
        return None
    for prompt in reversed(stage.changeable(seat)):
        made = [one for one in stage.provisional[seat] if one.prompt.verb == prompt.verb]
        has_one_step = all(one.prompt.kind == prompt.kind for one in made)
        if choice in prompt.choices:
            return prompt if has_one_step and choice != made[-1].choice else None
    return None


def stands(stage: Stage, seat: int, kind: str, choice: str) -> bool:
    """Whether this is the seat's latest answer, and nothing more is asked of it."""
    made = stage.provisional.get(seat)
    if not made or stage.open_prompt(seat):
        return False
    return (made[-1].prompt.kind, made[-1].choice) == (kind, choice)


def way_back(draft: Draft, words: Words, seat: int) -> tuple[Control, ...]:
    """To go under the confirmation of an answer that has just been given."""
    stage = draft.game.stage
    if stage is None or seat not in stage.provisional:
        return ()
    return change_controls(draft, words, seat, stage.provisional[seat][-1].prompt.verb)


def take_back(draft: Draft, words: Words, seat: int, step: int, kind: str | None) -> Confirmation:
    """Withdraw a night choice. The answer puts its question again, so no whisper has to."""
    if draft.stage.id != step or draft.stage.form is not Form.SECRET:
        raise Refusal("too-late-to-change")
    draft.act(Retract(step, seat, kind))
    prompt = draft.stage.prompts[seat]
    draft.session.prompted[seat] = repr(prompt.info)
    question = draft.kit.narrator.prompt(words, prompt, draft.game.round)
    return Confirmation(lines([words("taken-back"), question]), prompt_controls(draft, words, prompt))
