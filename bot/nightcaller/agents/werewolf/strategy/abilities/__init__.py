"""How each ability is played, whichever role has it.

Where it matters who is a foe, a policy asks the seat's goal (`enmity`), so that it serves any side.
"""

from nightcaller.agents.werewolf.cast import is_disguised
from nightcaller.agents.werewolf.strategy.abilities.attack import Attacking
from nightcaller.agents.werewolf.strategy.abilities.block import Blocking
from nightcaller.agents.werewolf.strategy.abilities.charm import Charming
from nightcaller.agents.werewolf.strategy.abilities.check import Checking
from nightcaller.agents.werewolf.strategy.abilities.choose_model import ChoosingModel, MayTurn
from nightcaller.agents.werewolf.strategy.abilities.dream import Dreaming
from nightcaller.agents.werewolf.strategy.abilities.duel import Duelling
from nightcaller.agents.werewolf.strategy.abilities.enchant import Enchanting
from nightcaller.agents.werewolf.strategy.abilities.explode import Exploding
from nightcaller.agents.werewolf.strategy.abilities.fellowship import KnowingOwnKind, LookingGuilty
from nightcaller.agents.werewolf.strategy.abilities.follow_model import FollowingModel
from nightcaller.agents.werewolf.strategy.abilities.growl import Growling
from nightcaller.agents.werewolf.strategy.abilities.hinder import Marking, Silencing
from nightcaller.agents.werewolf.strategy.abilities.inspect import Inspecting, Spying
from nightcaller.agents.werewolf.strategy.abilities.learn import Learning
from nightcaller.agents.werewolf.strategy.abilities.link import Linking
from nightcaller.agents.werewolf.strategy.abilities.potions import UsingPotions
from nightcaller.agents.werewolf.strategy.abilities.powerless import Powerless
from nightcaller.agents.werewolf.strategy.abilities.protect import Protecting, Shielding, Treating
from nightcaller.agents.werewolf.strategy.abilities.read_grave import ReadingGraves
from nightcaller.agents.werewolf.strategy.abilities.reveal import Revealing
from nightcaller.agents.werewolf.strategy.abilities.shoot import Shooting
from nightcaller.agents.werewolf.strategy.abilities.stab import Stabbing
from nightcaller.agents.werewolf.strategy.abilities.strike import Firing, Hunting
from nightcaller.agents.werewolf.strategy.abilities.survive_exile import SurvivingExile
from nightcaller.agents.werewolf.strategy.abilities.swap import Swapping
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.games.werewolf import abilities
from nightcaller.games.werewolf.ability import Ability
from nightcaller.games.werewolf.role import VILLAGE, Role

POLICIES: dict[type[Ability], type[Play]] = {
    abilities.Inspect: Inspecting,
    abilities.Check: Checking,
    abilities.Potions: UsingPotions,
    abilities.Shield: Shielding,
    abilities.Treat: Treating,
    abilities.Protect: Protecting,
    abilities.Dream: Dreaming,
    abilities.ReadGrave: ReadingGraves,
    abilities.Growl: Growling,
    abilities.Hunt: Hunting,
    abilities.Fire: Firing,
    abilities.Stab: Stabbing,
    abilities.Mark: Marking,
    abilities.Silence: Silencing,
    abilities.Charm: Charming,
    abilities.Enchant: Enchanting,
    abilities.Link: Linking,
    abilities.Learn: Learning,
    abilities.FollowModel: FollowingModel,
    abilities.Block: Blocking,
    abilities.Swap: Swapping,
    abilities.ChooseModel: ChoosingModel,
    abilities.TurnWhenAttacked: MayTurn,
    abilities.Duel: Duelling,
    abilities.Reveal: Revealing,
    abilities.SurviveExile: SurvivingExile,
    abilities.Attack: Attacking,
    abilities.Explode: Exploding,
}
"""In the order in which they are asked. A prompt that none of them knows gets its default."""


def policies_for(role: Role) -> list[type[Play]]:
    policies = [policy for ability, policy in POLICIES.items() if role.ability(ability)]
    if role.side != VILLAGE and Inspecting in policies:
        policies = [Spying, *(policy for policy in policies if not issubclass(Inspecting, policy))]
    if role.knows_own_kind:
        policies.append(KnowingOwnKind)
    if role.side == VILLAGE and is_disguised(role):
        policies.append(LookingGuilty)
    # A wolf with hooks of its own may join the attack without declaring it.
    if role.is_wolf and Attacking not in policies:
        policies.append(Attacking)
    if role.shoots_when:
        policies.insert(0, Shooting)
    if not role.special:
        policies.append(Powerless)
    return policies
