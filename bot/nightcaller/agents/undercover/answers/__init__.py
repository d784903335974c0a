"""What a seat answers in Undercover. Its lines are in each language's `undercover/answers/`."""

from nightcaller.agents.brain import Seating
from nightcaller.agents.talk.answers import Responder


def responder(seating: Seating) -> Responder:
    return Responder(seating, "undercover", [])
