"""The ballot message: the choices with their emoji, and whose vote stands."""

from nightcaller.engine import PASS, Form, Stage, State, aim, target_of
from nightcaller.host.durations import Durations
from nightcaller.host.session import deadlines
from nightcaller.host.session.draft import Draft
from nightcaller.host.session.record import Session, Status
from nightcaller.narration.narrator import lines
from nightcaller.narration.words import Worded

ABSTAIN = "🚫"
SEAT_EMOJI = (*(f"{digit}\ufe0f\u20e3" for digit in range(1, 10)), "🔟", *"🇦🇧🇨🇩🇪🇫🇬🇭")
_MOST_VOTERS_NAMED = 9


def emoji_of(choice: str) -> str:
    target = target_of(choice)
    return SEAT_EMOJI[target - 1] if target else ABSTAIN


def choices(stage: Stage) -> list[str]:
    return [*(aim("vote", seat) for seat in stage.info["candidates"]), PASS]


def takes_reactions(stage: Stage | None) -> bool:
    return stage is not None and stage.form is Form.BALLOT and not stage.info["secret"]


def standing(draft: Draft) -> Worded:
    """Whose vote stands. AI seats' votes are not shown until the ballot closes."""
    stage, words = draft.stage, draft.words
    humans = [seat for seat in draft.session.humans() if seat in stage.prompts]

    def named(seats: list[int]) -> Worded:
        return words.join(map(words.seat if len(humans) <= _MOST_VOTERS_NAMED else str, seats))

    if stage.info["secret"]:
        voted = [seat for seat in humans if seat in stage.answers]
        who = words("ballot-voted", voters=named(voted)) if voted else None
        return lines([words("ballot-secret"), who, _of_ai_seats(draft)])
    rows = []
    for choice in choices(stage):
        label = draft.kit.narrator.choice(words, stage.kind, choice)
        voters = [seat for seat in humans if stage.answers.get(seat) == choice]
        rows.append(f"{emoji_of(choice)} {label}" + (f" ← **{named(voters)}**" if voters else ""))
    return lines([words("ballot-reactions"), *rows, _of_ai_seats(draft)])


def _ai_voters(session: Session, stage: Stage) -> list[int]:
    return [seat for seat in stage.prompts if session.chair(seat).brain]


def _of_ai_seats(draft: Draft) -> Worded | None:
    """All at once or not at all, since the order in which they finish could tell who had more to weigh."""
    stage, voters = draft.stage, _ai_voters(draft.session, draft.stage)
    if not voters:
        return None
    voted = draft.session.ai_votes_shown == stage.id and all(seat in stage.answers for seat in voters)
    return draft.words("ballot-ai-voted" if voted else "ballot-ai-voting", count=len(voters))


def next_due(session: Session, state: State | None, durations: Durations) -> float | None:
    """When the ballot may say that the AI seats have voted.

    It waits a beat, which hides how long they thought, unless a human's vote has it edited anyway.
    """
    stage, countdown = state.stage if state else None, session.countdown
    if session.status is not Status.LIVE or stage is None or stage.form is not Form.BALLOT:
        return None
    if countdown is None or countdown.started is None or countdown.step != stage.id:
        return None
    # A ballot in a DM is never edited, and one among AI seats alone is never posted.
    if session.solo or session.pin is None or session.ai_votes_shown == stage.id:
        return None
    voters = _ai_voters(session, stage)
    if not voters or any(seat not in stage.answers for seat in voters):
        return None
    if len(stage.answers) > len(voters):
        return countdown.started
    return countdown.started + deadlines.pause(session, durations, "beat")


def note_ai_votes(draft: Draft) -> None:
    due = next_due(draft.session, draft.state, draft.services.durations)
    if due is not None and due <= draft.now:
        draft.session.ai_votes_shown = draft.stage.id
