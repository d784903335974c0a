"""What a seat answers in Undercover. Its lines are in each language's `undercover/answers/`."""

from nightcaller.agents.brain import Brain, Seating
from nightcaller.agents.records import DEAD
from nightcaller.agents.talk.answers import Answerer, Responder
from nightcaller.agents.talk.answers.dead import dead_answer
from nightcaller.agents.talk.answers.rules import rules_answerer
from nightcaller.agents.undercover.answers.opinions import Mind
from nightcaller.agents.undercover.answers.own import OwnAnswers
from nightcaller.agents.undercover.answers.public_facts import answer_fact
from nightcaller.agents.undercover.beliefs import Verdicts
from nightcaller.games.undercover.victory import ROLE_SIDES


def responder(seating: Seating, brain: Brain, verdicts: Verdicts | None) -> Responder:
    """`verdicts` are those of a brain that plays by the rules; any other brain's beliefs are not known."""
    mind = Mind(seating, brain, verdicts)
    own = OwnAnswers(mind)
    public: list[Answerer] = [answer_fact, rules_answerer("undercover", ROLE_SIDES)]
    return Responder(
        seating,
        "undercover",
        [own.to_point, *public, own.answer],
        rooms={DEAD: [dead_answer, *public]},
        is_taboo=lambda text: mind.book.gives_away(text),
    )
