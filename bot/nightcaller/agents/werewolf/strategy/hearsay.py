"""How the evidence is weighed at a table with AI seats.

People each bring a reading of their own. A good AI seat mostly repeats the public evidence, so counting its
word in full counts that evidence again for every seat. And an AI wolf chooses its words by how they will
look: the more a vote against a wolf clears a seat, the more it pays to sell a partner. Claims, on the other
hand, say more among AI seats, since none of them lets an impostor pass.

So a weight may have a second value, for a table of AI seats alone. A mixed table lies between the two.
"""

from functools import lru_cache

from nightcaller.agents.werewolf.beliefs.weights import Weights

AMONG_AI = "ai:"
"""Goes before a weight's name for its second value."""


@lru_cache(maxsize=32)
def discounted(weights: Weights, human_share: float) -> Weights:
    """The same object for the same table, so that its seats can share what is scored with it."""
    named = {}
    for name, weight in weights.named.items():
        if not name.startswith(AMONG_AI):
            among_ai = weights.named.get(AMONG_AI + name, weight)
            named[name] = human_share * weight + (1 - human_share) * among_ai
    return Weights(named)
