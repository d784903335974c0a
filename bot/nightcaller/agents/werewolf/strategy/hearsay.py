"""How much opinions and votes count at a table with AI seats.

The weights were fitted on people, who each bring a reading of their own. A good AI seat mostly repeats
the public evidence, so counting its word in full counts that evidence again for every seat. And an AI
wolf chooses its words by how they will look: the more a vote against a wolf clears a seat, the more it pays
to sell a partner.
"""

from functools import lru_cache

from nightcaller.agents.werewolf.beliefs.weights import Weights

OPINIONS = ("call", "suspect", "trust", "back", "exile_vote", "sheriff_vote")
FROM_MACHINES = 0.2
"""The share of its weight that an opinion keeps where all the others are AI seats."""


@lru_cache(maxsize=32)
def discounted(weights: Weights, human_share: float) -> Weights:
    """The same object for the same table, so that its seats can share what is scored with it."""
    kept = human_share + (1 - human_share) * FROM_MACHINES
    named = {name: weight * (kept if _is_opinion(name) else 1) for name, weight in weights.named.items()}
    return Weights(named)


def _is_opinion(name: str) -> bool:
    return name.partition("/")[0].partition(":")[0] in OPINIONS
