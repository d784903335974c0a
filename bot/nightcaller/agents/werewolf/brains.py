"""The brains that need no model, by name."""

from collections.abc import Callable

from nightcaller.agents.brain import Brain, Seating
from nightcaller.agents.werewolf.baselines import Follower, Forgetful, RandomBrain, Scorer
from nightcaller.agents.werewolf.strategy.brain import RulesBrain

BRAINS: dict[str, Callable[[Seating], Brain]] = {
    "rules": RulesBrain,
    "random": RandomBrain,
    "forgetful": Forgetful,
    "follower": Follower,
    "scorer": Scorer,
}
