"""Answers to a line, as both games share them.

`Responder` takes a line's acts, the questions first, and offers each to a game's own answerers and then
to the common ones. An answerer is a function of an act and an `Asked`. It returns the words, or None for
an act that is not its business. `Asked` holds the public view and no secret, so an answerer that is given
nothing else cannot give a role away.
"""

from nightcaller.agents.talk.answers.asked import Answerer, Asked
from nightcaller.agents.talk.answers.responder import Responder

__all__ = ["Answerer", "Asked", "Responder"]
