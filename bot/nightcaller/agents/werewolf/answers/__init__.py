"""What a seat answers in Werewolf. Its lines are in each language's `werewolf/answers/`."""

from nightcaller.agents.brain import Brain, Seating
from nightcaller.agents.talk.answers import Answerer, Responder
from nightcaller.agents.werewolf.speech.voice import is_inert


def responder(seating: Seating, brain: Brain) -> Responder:
    """Each act goes to the first answerer that takes it. One that needs the seat's mind is built here."""
    answerers: list[Answerer] = []
    return Responder(seating, "werewolf", answerers, is_inert=is_inert)
