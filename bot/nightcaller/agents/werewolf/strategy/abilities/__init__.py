"""How each ability is played, whichever role has it.

Where it matters who is a foe, a policy asks the seat's goal (`enmity`), so that it serves any side.
"""

from nightcaller.agents.werewolf.strategy.abilities.attack import Attacking
from nightcaller.agents.werewolf.strategy.abilities.block import Blocking
from nightcaller.agents.werewolf.strategy.abilities.check import Checking
from nightcaller.agents.werewolf.strategy.abilities.choose_model import ChoosingModel
from nightcaller.agents.werewolf.strategy.abilities.duel import Duelling
from nightcaller.agents.werewolf.strategy.abilities.explode import Exploding
from nightcaller.agents.werewolf.strategy.abilities.potions import UsingPotions
from nightcaller.agents.werewolf.strategy.abilities.powerless import Powerless
from nightcaller.agents.werewolf.strategy.abilities.protect import Protecting
from nightcaller.agents.werewolf.strategy.abilities.shoot import Shooting
from nightcaller.agents.werewolf.strategy.abilities.survive_exile import SurvivingExile
from nightcaller.agents.werewolf.strategy.abilities.swap import Swapping
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.games.werewolf import abilities
from nightcaller.games.werewolf.ability import Ability
from nightcaller.games.werewolf.role import Role

POLICIES: dict[type[Ability], type[Play]] = {
    abilities.Check: Checking,
    abilities.Potions: UsingPotions,
    abilities.Protect: Protecting,
    abilities.Block: Blocking,
    abilities.Swap: Swapping,
    abilities.ChooseModel: ChoosingModel,
    abilities.Duel: Duelling,
    abilities.SurviveExile: SurvivingExile,
    abilities.Attack: Attacking,
    abilities.Explode: Exploding,
}
"""In the order in which they are asked. A prompt that none of them knows gets its default."""


def policies_for(role: Role) -> list[type[Play]]:
    policies = [policy for ability, policy in POLICIES.items() if role.ability(ability)]
    # A wolf with hooks of its own may join the attack without declaring it.
    if role.is_wolf and Attacking not in policies:
        policies.append(Attacking)
    if role.shoots_when:
        policies.insert(0, Shooting)
    if not role.special:
        policies.append(Powerless)
    return policies
