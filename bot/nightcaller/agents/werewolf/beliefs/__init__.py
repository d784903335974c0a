"""An exact weight for every possible wolf team.

Facts say what each seat can be, and with that which teams are left (`facts`, `teams`). Those get a log-linear
score: named terms (`claims`, `contests`, `conduct`, `nights`) times the weights that
scripts/fit_beliefs.py fitted. A role that is more than "wolf or not" adds an axis of seats to each team
(`hidden_roles`).
The public terms are gathered once for a table (`shared`), and `explain` names the ones that weigh most.
"""

from nightcaller.agents.werewolf.beliefs.inference import Beliefs
from nightcaller.agents.werewolf.beliefs.weights import Weights, using_weights

__all__ = ["Beliefs", "Weights", "using_weights"]
