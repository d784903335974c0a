"""Finds the results among the events of one move, and gives each its picture of the table."""

from collections.abc import Sequence

from nightcaller.engine import Event
from nightcaller.host.messages import Panel
from nightcaller.host.session.record import Session
from nightcaller.narration import pictures
from nightcaller.narration.narrator import Narrator
from nightcaller.narration.words import Words


def result_panels(
    narrator: Narrator, session: Session, past: Sequence[Event], events: Sequence[Event]
) -> dict[int, Panel]:
    """By the index of the event that opens each. A result takes in what follows, up to the next."""
    tones = {}
    for index, event in enumerate(events):
        tone = pictures.tone_of_result(event.kind)
        if tone and event.reaches(None):
            tones[index] = tone
    panels = {}
    for start, tone in tones.items():
        end = next((later for later in tones if later > start), len(events))
        log = [*past, *events[:end]]
        seating = pictures.table_now(narrator, session.faces(), log, events[start:end], tone)
        panels[start] = Panel(tone, pictures.table_picture(Words(session.language), seating))
    return panels
