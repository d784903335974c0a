"""An exact weight for every possible wolf team.

Hard facts rule teams out (`facts`). The rest get a log-linear score: named pieces of evidence (`claims`,
`conduct`, `nights`, `habits`) times the weights that scripts/fit_beliefs.py fitted.
"""

from nightcaller.agents.werewolf.beliefs.inference import Beliefs
from nightcaller.agents.werewolf.beliefs.weights import Weights, using_weights

__all__ = ["Beliefs", "Weights", "using_weights"]
