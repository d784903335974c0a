"""Facts of a game of Undercover, as anyone at the table could give them."""

from nightcaller.agents.talk.answers import Asked, facts
from nightcaller.agents.talk.answers.cues import by_topic, day_named
from nightcaller.agents.talk.reading import Act
from nightcaller.agents.undercover.notebook import Clue, Notebook
from nightcaller.agents.undercover.vocabulary import vocabulary
from nightcaller.games.undercover.victory import BLANK, CIVILIANS, ROLE_SIDES, UNDERCOVER, decide


def is_quotable(clue: Clue, asked: Asked) -> bool:
    """A human's own words are never copied, so that erasing them leaves none behind."""
    return vocabulary(asked.company.language).is_written(clue.text)


def _clues(act: Act, asked: Asked) -> str:
    clues, round = Notebook(asked.public).clues, day_named(asked)
    if round is None and clues and not act.about:
        round = clues[-1].round
    clues = [clue for clue in clues if round in (None, clue.round)]
    clues = [clue for clue in clues if not act.about or clue.seat in act.about]
    if not clues:
        return asked.say("no_clue_from", t=asked.whom_all(act.about)) if act.about else asked.say("no_clues")
    quoted: dict[int, list[str]] = {}
    for clue in clues:
        if is_quotable(clue, asked):
            quoted.setdefault(clue.seat, []).append(asked.word("quoted", text=clue.text))
    parts = [asked.word("gave", s=asked.who(seat), clues=asked.listed(all_)) for seat, all_ in quoted.items()]
    if not parts:
        return asked.say("clues_in_notebook")
    listed = asked.say("record", deeds=asked.clauses(parts))
    is_whole = all(is_quotable(clue, asked) for clue in clues if clue.seat != asked.asker)
    return asked.sentences(listed, None if is_whole else asked.say("rest_in_notebook"))


def _hidden_left(act: Act, asked: Asked) -> str:
    book = Notebook(asked.public)
    sides, gone = [ROLE_SIDES[role] for role in book.roles], list(book.out.values())
    total = sides.count(UNDERCOVER)
    left = asked.say("undercover_left", total=total, count=total - gone.count(UNDERCOVER))
    if BLANK not in sides:
        return left
    return asked.sentences(left, asked.say("blank_out" if BLANK in gone else "blank_in"))


def _stakes(act: Act, asked: Asked) -> str:
    book, options = Notebook(asked.public), asked.started.options
    living = [ROLE_SIDES[role] for role in book.roles]
    for side in book.out.values():
        living.remove(side)
    spare = 0
    while CIVILIANS in living:
        living.remove(CIVILIANS)
        if decide(options["victory"], len(book.roles), living):
            break
        spare += 1
    return asked.say("stakes_spare", count=spare) if spare else asked.say("stakes_last")


def _cause(act: Act, asked: Asked) -> str:
    """Only a vote sends anybody out."""
    gone = [seat for seat in Notebook(asked.public).out if not act.about or seat in act.about]
    if not gone:
        return facts.dead(act, asked)
    ballots = [ballot for ballot in Notebook(asked.public).ballots if gone[-1] in ballot.values()]
    voters = [voter for ballot in ballots[-1:] for voter, target in ballot.items() if target == gone[-1]]
    if not voters:
        return facts.dead(act, asked)
    return asked.say("voted_out_by", s=asked.who_all(voters), t=asked.whom(gone[-1]))


def _said(act: Act, asked: Asked) -> str:
    stances = facts.stances(act.about[0], asked) if act.about else []
    talk = asked.say("besides", deeds=asked.clauses(stances)) if stances else None
    return asked.sentences(_clues(act, asked), talk)


def _summary(act: Act, asked: Asked) -> str:
    whole = Act(act.kind)
    return asked.sentences(facts.dead(whole, asked), _hidden_left(whole, asked), facts.calls(whole, asked))


answer_fact = by_topic(
    "ask_fact",
    {
        **facts.COMMON_FACTS,
        "clues": _clues,
        "said": _said,
        "wolves": _hidden_left,
        "summary": _summary,
        "stakes": _stakes,
        "cause": _cause,
        "potions": lambda act, asked: asked.say("no_potions_here"),
        "night": facts.dead,
        "claims": lambda act, asked: asked.say("no_claims_here"),
        "checks": lambda act, asked: asked.say("rule_night"),
        "sheriff": lambda act, asked: asked.say("rule_sheriff"),
    },
)
