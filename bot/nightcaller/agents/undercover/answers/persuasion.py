"""What a seat says once it has checked a charge or a plea. `arguments.py` does the checking."""

from nightcaller.agents.game_ai import Speech
from nightcaller.agents.talk.answers import Asked
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.answers.disputes import accused_this_round
from nightcaller.agents.undercover.answers.opinions import Opinion
from nightcaller.agents.undercover.answers.stances import about, joined, name_only
from nightcaller.agents.undercover.arguments import holds
from nightcaller.agents.undercover.lexicon import lexicon
from nightcaller.agents.undercover.notebook import Charge, Clue


def on_charge(act: Act, seat: int, opinion: Opinion, asked: Asked) -> Speech | None:
    """None unless the line gives a ground that the seat can check."""
    if act.topic is None or opinion.beliefs is None:
        return None
    charge = Charge(opinion.book.round, asked.asker, seat, act.topic)
    is_true = holds(charge, opinion.book, opinion.beliefs, lexicon(asked.company.language))
    if is_true is None:
        return None
    verdict = about(f"{'upheld' if is_true else 'rejected'}_{act.topic}", seat, opinion, asked)
    if opinion.pick != seat:
        return joined(asked, verdict, name_only("prefer", opinion, asked))
    return joined(asked, verdict, name_only("join" if is_true else "pick_anyway", opinion, asked))


def on_plea(opinion: Opinion, asked: Asked) -> Speech | None:
    """None unless the line adds a detail that tells one way or the other."""
    plea = Clue(opinion.book.round, asked.asker, asked.line.text)
    if opinion.brain is None or plea not in opinion.book.pleas:
        return None
    fits = opinion.brain.takes(plea)
    if fits is None:
        return None
    verdict = asked.say("plea_taken" if fits else "plea_misfit")
    if opinion.pick == asked.asker:
        return joined(asked, verdict, name_only("pick_anyway" if fits else "pick_vote", opinion, asked))
    if opinion.pick and asked.asker in accused_this_round(opinion):
        return joined(asked, verdict, name_only("prefer", opinion, asked))
    return Speech(verdict)
