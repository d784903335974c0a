"""What a seat says to a line that is not about the game, or that it did not understand."""

from nightcaller.agents.talk.answers.asked import Asked
from nightcaller.agents.talk.reading import Act

BANTER = (
    *("greet", "farewell", "thanks", "sorry", "laugh", "praise", "insult"),
    *("presence", "away", "hurry", "small_talk", "chatter"),
)


def banter(act: Act, asked: Asked) -> str | None:
    if act.kind in asked.phrases.slots and act.kind in (*BANTER, "ask_bot"):
        return asked.say(act.kind)
    return None


def last_resort(asked: Asked) -> str:
    return asked.say("not_understood")
