"""A plan as a written remark in a persona's tone. The seat's word is used only to keep it out."""

import re

from nightcaller.agents.brain import Plan, Seating
from nightcaller.agents.talk.phrasebook import small_words
from nightcaller.agents.talk.spoken_names import spoken_name
from nightcaller.agents.undercover.notebook import ACCUSING, Notebook
from nightcaller.agents.undercover.vocabulary import vocabulary
from nightcaller_data import local_yaml

DEFAULT_TONE = "analyst"
RECENT = 2
"""A defence against a charge that is more lines back than this would seem to come from nowhere."""


def remark(plan: Plan, seating: Seating, book: Notebook) -> str:
    """A defence if the seat is under attack, its grounds and its stance; empty if it has nothing to say."""
    language = seating.company.language
    talk = local_yaml(language, "undercover/talk.yaml")
    tone = talk["tones"].get(seating.persona.tone, talk["tones"][DEFAULT_TONE])
    dice = seating.dice(f"remark:{len(book.lines)}")
    said = " ".join(line.text or "" for line in book.lines).casefold()

    def pick(forms: list[str], **details: str) -> str:
        """A form that nobody has used yet, if there is one."""
        usable = [form for form in forms if not book.gives_away(form.format(**details))]
        fresh = [form for form in usable if max(_fixed_parts(form), key=len).casefold() not in said]
        return dice.choice(fresh or usable).format(**details) if usable else ""

    def name(seat: int) -> str:
        spoken = spoken_name(seat, seating.company)
        return small_words(language)["seat"].format(number=seat) if book.gives_away(spoken) else spoken

    defends = plan.occasion == "runoff" or _was_just_accused(seating.seat, book)
    accusations = book.accusations()
    if not defends and accusations.get(seating.seat) in plan.statements:
        return ""
    parts = [pick(tone["defend"])] if defends else []
    earlier = accusations.get(seating.seat)
    if earlier and not book.tied and all(said.target != earlier.target for said in plan.statements):
        parts.append(pick(talk["changed_mind"]))
    for statement in plan.statements:
        if statement.target is None or statement.kind not in tone:
            continue
        parts.append(pick(tone[statement.kind], who=name(statement.target)))
        callers = [seat for seat, call in accusations.items() if call.target == statement.target]
        caller = next((name(seat) for seat in callers if seat != seating.seat), "")
        for reason in plan.reasons:
            if reason.code == "argued":
                caller = name(reason.details["seats"][0])
            spoken = [
                c for c in book.clues if (c.seat, c.round) == (statement.target, reason.details.get("when"))
            ]
            # A human's words are never copied, so that erasing them leaves none behind.
            quotable = [c.text for c in spoken if vocabulary(language).is_written(c.text)]
            if quotable and (forms := talk["quoting"].get(reason.code)):
                parts.append(pick(forms, clue=quotable[0]))
            else:
                parts.append(pick(talk["grounds"].get(reason.code, []), caller=caller))
    text: str = talk["between"].join(part for part in parts if part)
    if seating.persona.tone == "casual":
        text = text.lower().rstrip(".。")
    return "" if book.gives_away(text) else text


def _was_just_accused(seat: int, book: Notebook) -> bool:
    for stance in reversed(book.stances):
        if stance.round != book.round or stance.lines <= len(book.lines) - RECENT:
            break
        if stance.said.target == seat and stance.said.kind in ACCUSING:
            return all(line.data["seat"] != seat for line in book.lines[stance.lines :])
    return False


def _fixed_parts(form: str) -> list[str]:
    return [part.strip(" .。") for part in re.split(r"\{\w+\}", form)]
