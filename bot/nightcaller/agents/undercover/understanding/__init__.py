"""Puts the shared reader right on Undercover's talk.

That reader knows mostly Werewolf's, and takes a remark on a word or a clue for an accusation of nobody. So
`points` knows this game's own remarks by their words, and `shapes` places what the reader is unsure of. In
both, a clue that is quoted stands for the seat that gave it (`allusions`).
"""

from nightcaller.agents.brain import Company
from nightcaller.agents.game_ai import Line
from nightcaller.agents.undercover.understanding.heard import Understood, heard_in
from nightcaller.agents.undercover.understanding.points import by_point
from nightcaller.agents.undercover.understanding.shapes import by_shape
from nightcaller.engine import View


def put_right(line: Line, understood: Understood, view: View, company: Company) -> Understood:
    heard = heard_in(line, understood, view, company)
    return by_point(heard) or by_shape(heard)
