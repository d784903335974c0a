"""What a seat says in place of an answer that cannot be given now, or not by it."""

from nightcaller.agents.talk.answers.asked import Asked
from nightcaller.agents.talk.debts import ABSENT, PUT_OFF
from nightcaller.agents.talk.reading import Act


def excuse(act: Act, asked: Asked) -> str | None:
    if act.kind == PUT_OFF:
        return asked.say(PUT_OFF)
    if act.kind == ABSENT:
        is_silenced = act.about[0] in asked.conversation.living
        return asked.say("is_silenced" if is_silenced else ABSENT, who=asked.name(act.about[0]))
    return None
