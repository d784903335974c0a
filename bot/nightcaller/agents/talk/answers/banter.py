"""What a seat says to a line that is not about the game, or that it did not understand."""

from nightcaller.agents.records import TABLE
from nightcaller.agents.talk.answers.asked import Asked
from nightcaller.agents.talk.answers.cues import cued, has_cue
from nightcaller.agents.talk.reading import Act
from nightcaller_data import own_yaml

BANTER = (
    *("greet", "farewell", "thanks", "sorry", "laugh", "praise", "insult"),
    *("presence", "away", "hurry", "small_talk", "chatter"),
)
CATCHPHRASE = 0.1
"""How often a bit of banter ends in one, while the persona has one that the room has not heard."""
STEERS_BACK = 0.6

NODS = ("agree", "disagree", "unsure", "argue")
_SPECIAL_CASES = {
    "away": ("back",),
    "insult": ("liar", "ignored"),
    "farewell": ("good_game",),
    "greet": ("good_luck",),
}
"""Each is both a cue and a slot."""


def banter(act: Act, asked: Asked) -> str | None:
    if act.kind == "ask_bot":
        return asked.say("ask_bot")
    if act.kind in NODS:
        return asked.say(f"nod_{act.kind}")
    if act.kind not in BANTER:
        return None
    text = _reply(act.kind, asked)
    return text and asked.sentences(text, _catchphrase(asked))


def _reply(kind: str, asked: Asked) -> str | None:
    subject = cued("small_talk", asked)
    if kind in ("small_talk", "chatter") or (subject and kind in ("greet", "laugh")):
        return _small_talk(kind, subject, asked)
    special = [case for case in _SPECIAL_CASES.get(kind, ()) if has_cue(case, asked)]
    return asked.say(special[0] if special else kind)


def _small_talk(kind: str, subject: str | None, asked: Asked) -> str | None:
    is_question = has_cue("question", asked)
    if subject:
        slot = f"small_{subject}"
        if has_cue("favourite", asked) and f"favourite_{subject}" in asked.phrases.slots:
            slot = f"favourite_{subject}"
    elif kind == "small_talk":
        slot = "small_question" if is_question else "small_remark"
    elif is_question:
        return None
    else:
        return asked.say("chatter")
    steers = asked.line.room == TABLE and asked.dice.random() < STEERS_BACK
    return asked.sentences(asked.say(slot), asked.say("steer_back") if steers else None)


def _catchphrase(asked: Asked) -> str | None:
    own = own_yaml(asked.company.language, "talk/catchphrases.yaml").get(asked.persona.name, ())
    fresh = [phrase for phrase in own if phrase[:-1].lower() not in asked.heard]
    if not fresh or asked.dice.random() >= CATCHPHRASE:
        return None
    asked.heard += "\n" + "\n".join(fresh).lower()
    return asked.in_tone(asked.dice.choice(fresh))


def last_resort(asked: Asked) -> str:
    """Only gibberish is not understood."""
    if not has_cue("words", asked):
        return asked.say("not_understood")
    if has_cue("game", asked):
        return asked.say("cannot_say" if has_cue("question", asked) else "chatter")
    return asked.say("small_question" if has_cue("question", asked) else "small_remark")
