"""What a seat says for its own clue. It answers the charge that was made, and no other."""

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.conversation import Utterance
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.answers.opinions import Opinion
from nightcaller.agents.undercover.answers.public_facts import is_quotable
from nightcaller.agents.undercover.answers.stances import joined, name_only, pick
from nightcaller.agents.undercover.understanding.points import CHARGES
from nightcaller.games.undercover.victory import BLANK

HARMLESS_CLUES = 3
"""A word's broadest properties are likely to be as true of the other word."""
_OF_CONDUCT = ("quiet", "hasty", "bloc")
_BARE_CHARGES = ("accuse", "vote", "request_vote", "ask_defence")


def own_lines_today(asked: Asked) -> list[Utterance]:
    talk = asked.conversation
    return [line for line in talk.in_room() if line.seat == asked.seat and line.day == talk.day]


def own_clue_named(opinion: Opinion, asked: Asked) -> str | None:
    """The clue that the line raises, or else its latest."""
    asked.spoken_of.append(asked.seat)
    own = [clue for clue in opinion.book.clues if clue.seat == asked.seat]
    if not own:
        return None
    clue = opinion.raised_of(asked.seat) or own[-1]
    return asked.word("quoted", text=clue.text) if is_quotable(clue, asked) else asked.word("my_clue")


def defend(act: Act, opinion: Opinion, asked: Asked) -> Speech | str:
    if act.topic in _OF_CONDUCT:
        return pick(opinion, asked, asked.say(f"charged_{act.topic}"))
    clue = own_clue_named(opinion, asked)
    if clue is None:
        return asked.say("no_own_clue")
    has_stood_by_it = any(clue in line.text for line in own_lines_today(asked))
    if act.topic in CHARGES:
        stand = asked.say(f"charged_{act.topic}", clue=clue)
        return with_detail(stand, opinion, asked) if act.topic == "vague" else stand
    if has_stood_by_it:
        return _with_another_name(with_detail(asked.say("said_my_piece"), opinion, asked), opinion, asked)
    if act.kind == "accuse" and opinion.raised_of(asked.seat):
        return asked.say("charged_misfit", clue=clue)
    stand = asked.say("own_clue", clue=clue)
    # To deny a charge that may not have been made would be a non-sequitur.
    if act.kind not in _BARE_CHARGES or not (asked.line.reading.sure or asked.line.statements):
        return stand
    return asked.sentences(asked.say("denial"), stand)


def _with_another_name(text: str, opinion: Opinion, asked: Asked) -> Speech | str:
    if opinion.pick in (None, asked.asker):
        return text
    return joined(asked, text, name_only("pick_instead", opinion, asked))


def explain_clue(opinion: Opinion, asked: Asked) -> str:
    clue = own_clue_named(opinion, asked)
    if clue is None:
        return asked.say("no_own_clue")
    return with_detail(asked.say("own_clue", clue=clue), opinion, asked)


def with_detail(text: str | None, opinion: Opinion, asked: Asked) -> str:
    detail = _harmless_detail(opinion, asked)
    return asked.sentences(text, asked.say("detail", detail=detail) if detail else None)


def _harmless_detail(opinion: Opinion, asked: Asked) -> str | None:
    """One a round. With a blank at the table nobody adds any, so the blank's having none does not show."""
    if opinion.brain is None or BLANK in opinion.book.roles:
        return None
    details = opinion.brain.clues().details(opinion.beliefs)
    own = [line.text for line in own_lines_today(asked)]
    if any(detail in text for detail in details for text in own):
        return None
    return next((detail for detail in details[:HARMLESS_CLUES] if detail.lower() not in asked.heard), None)
