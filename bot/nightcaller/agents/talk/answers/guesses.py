"""What a line may be asking for, where its reading does not say or may be wrong.

A player who half follows a line answers its likeliest point: a doubt about what they have just said, or a
question about whoever is named. Only a line with nothing of the game in it is small talk.
"""

from nightcaller.agents.names import mentioned
from nightcaller.agents.records import TABLE
from nightcaller.agents.talk.answers.asked import Asked
from nightcaller.agents.talk.answers.cues import cued, has_cue
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.engine.facts import StageOpened

RECENT = 8
"""How many lines back a seat's remark may be, for a line to that seat to be about it."""
_NIGHT_STAGES = ("dusk", "night")
_VAGUE = ("chatter", "small_talk")
_TEASING = ("laugh", "insult")
_OFTEN_MISREAD = ("ask_rule", "ask_fact", "argue", "greet", *_VAGUE)
_LIKE_WHY_CLAIM = ("challenge", "ask_defence", "ask_role", "why", "why_vote", "why_suspect", "accuse")


def is_night(asked: Asked) -> bool:
    return any(stage.name in _NIGHT_STAGES for _, stage in asked.told(StageOpened)[-1:])


def plainly_meant(act: Act, asked: Asked) -> Act | None:
    """What the line's own words ask, where that is easily taken for a question on a rule, or for a recap."""
    if topic := cued("always", asked):
        return Act("ask_fact", act.about, topic)
    is_to_me = asked.seat in asked.line.reading.to and not is_night(asked)
    if act.kind in _LIKE_WHY_CLAIM and is_to_me and has_cue("why_claim", asked):
        return Act("why_claim")
    if act.kind not in _OFTEN_MISREAD:
        return None
    topic = cued("outlook", asked)
    if topic:
        return Act("ask_fact", act.about, topic)
    dispute = cued("disputes", asked)
    if dispute and is_to_me:
        return Act(dispute, act.about)
    return None


def is_vague(act: Act, asked: Asked) -> bool:
    """Whether a guess from the line's place in the talk is better than this act."""
    if act.kind in _VAGUE:
        return True
    if act.kind in _TEASING:
        return bool(_others_named(asked)) or has_cue("game", asked)
    return not asked.line.reading.sure and act.kind in ("argue", "agree", "disagree", "unsure", "claim")


def guesses(asked: Asked) -> list[Act]:
    """The likeliest first. None for gibberish or small talk."""
    if asked.line.room != TABLE:
        return []
    named = _others_named(asked)
    is_of_the_game = bool(named) or has_cue("game", asked)
    if not is_of_the_game and (cued("small_talk", asked) or not has_cue("words", asked)):
        return []
    acts = []
    remark = _own_remark(asked)
    if remark and _is_about(remark, named, asked):
        acts += [Act(cued("disputes", asked) or "pushback", named), Act("why", named)]
    if named:
        acts.append(Act("ask_read", named[:2]))
    if is_of_the_game and asked.seat in asked.line.reading.to and has_cue("at_you", asked):
        acts.append(Act("ask_defence"))
    if is_of_the_game:
        acts.append(Act("ask_suspects"))
    return acts


def _others_named(asked: Asked) -> tuple[int, ...]:
    named = mentioned(asked.line.text, asked.company.names)
    return tuple(sorted(named - {asked.seat, asked.asker, *asked.line.reading.to}))


def _own_remark(asked: Asked) -> Utterance | None:
    """This seat's line about the game that the asker's line follows."""
    talk, reading = asked.conversation, asked.line.reading
    before = [line for line in talk.in_room() if line.ref < asked.line.ref and line.day == talk.day]
    own = [line for line in before if line.seat == asked.seat and line.ref == reading.follows]
    if not own and asked.seat in reading.to:
        own = [line for line in before[-RECENT:] if line.seat == asked.seat]
    remarks = [line for line in own if line.statements or line.reading.grounds]
    return remarks[-1] if remarks else None


def _is_about(remark: Utterance, named: tuple[int, ...], asked: Asked) -> bool:
    spoken_of = {*mentioned(remark.text, asked.company.names), *(said.target for said in remark.statements)}
    return not named or bool(spoken_of.intersection(named))
