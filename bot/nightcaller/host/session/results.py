"""Finds the results among the events of one move, and gives each its picture of the table."""

from collections.abc import Sequence

from nightcaller.engine import Event, all_of
from nightcaller.engine.facts import Ended
from nightcaller.host.messages import Panel
from nightcaller.host.session.record import Session
from nightcaller.narration import pictures
from nightcaller.narration.narrator import Narrator
from nightcaller.narration.words import Words


def result_panels(
    narrator: Narrator, session: Session, past: Sequence[Event], events: Sequence[Event]
) -> dict[int, Panel]:
    """By the index of the event that opens each. A result takes in what follows, up to the next."""
    tones, panels = {}, {}
    for index, event in enumerate(events):
        if not event.reaches(None):
            continue
        if tone := pictures.tone_of_result(event.kind):
            tones[index] = tone
        elif tone := pictures.tone_of_event(event.kind):
            panels[index] = Panel(tone)
    for start, tone in tones.items():
        end = next((later for later in tones if later > start), len(events))
        log = [*past, *events[:end]]
        seating = pictures.table_now(narrator, session.faces(), log, events[start:end], tone)
        if all_of(events[start:end], Ended) and not seating.votes:
            panels[start] = Panel(tone)  # The end's own picture comes next, and shows as much.
        else:
            panels[start] = Panel(tone, pictures.table_picture(Words(session.language), seating))
    return panels
