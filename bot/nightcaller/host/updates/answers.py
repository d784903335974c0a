"""A human's answer to a prompt, whether it was clicked or typed."""

from dataclasses import replace

from nightcaller.engine import Answer, Form
from nightcaller.host.session import deadlines
from nightcaller.host.session.draft import Draft
from nightcaller.host.updates import votes
from nightcaller.narration.words import Worded, Words


def answer(draft: Draft, words: Words, seat: int, step: int, choice: str, text: str | None = None) -> Worded:
    """Give the answer, and return the words that confirm it."""
    stage = draft.stage
    if stage.id == step and stage.form is Form.BALLOT:
        votes.cast(draft, seat, choice)
    else:
        draft.act(Answer(step, seat, choice, text))
    if stage.form is Form.SECRET and (countdown := draft.session.countdown):
        draft.session.countdown = replace(countdown, answered=draft.clock)
    if stage.form is Form.TALK:
        ready, needed = deadlines.humans_ready(draft.session, draft.stage)
        return words("ready", missing=max(0, needed - ready))
    label = text or draft.kit.narrator.choice(words, stage.prompts[seat].kind, choice)
    return words("voted" if stage.form is Form.BALLOT else "chosen", choice=label)
