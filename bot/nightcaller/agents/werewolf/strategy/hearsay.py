"""How much opinions and votes count at a table with AI seats.

The weights were fitted on people, who each bring a reading of their own. A good AI seat mostly repeats
the public evidence, so counting its word in full counts that evidence again for every seat. And an AI
wolf chooses its words by how they will look: the more a vote against a wolf clears a seat, the more it pays
to sell a partner. And since good AI seats mostly agree, a vote away from theirs is more often a wolf's; among
people it is not.
"""

from functools import lru_cache

from nightcaller.agents.werewolf.beliefs.weights import Weights

OPINIONS = ("call", "suspect", "trust", "back", "exile_vote", "sheriff_vote")
FROM_MACHINES = 0.2
"""The share of its weight that an opinion keeps where all the others are AI seats."""


@lru_cache(maxsize=32)
def discounted(weights: Weights, human_share: float) -> Weights:
    """The same object for the same table, so that its seats can share what is scored with it."""
    return Weights({name: weight * _kept(name, human_share) for name, weight in weights.named.items()})


def _kept(name: str, human_share: float) -> float:
    family = name.partition("/")[0].partition(":")[0]
    if family in OPINIONS:
        return human_share + (1 - human_share) * FROM_MACHINES
    if family == "idle_vote":
        return 1 - human_share
    return 1.0
