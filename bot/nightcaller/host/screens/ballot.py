"""The ballot message: the choices with their emoji, and whose vote stands."""

from nightcaller.engine import PASS, Form, Stage, aim, target_of
from nightcaller.host.session.draft import Draft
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
        return lines([words("ballot-secret"), words("ballot-voted", voters=named(voted)) if voted else None])
    rows = []
    for choice in choices(stage):
        label = draft.kit.narrator.choice(words, stage.kind, choice)
        voters = [seat for seat in humans if stage.answers.get(seat) == choice]
        rows.append(f"{emoji_of(choice)} {label}" + (f" ← **{named(voters)}**" if voters else ""))
    return lines([words("ballot-reactions"), *rows])
