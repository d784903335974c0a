"""How a seat plays for each goal. `Play` itself plays for the village's."""

from nightcaller.agents.werewolf.strategy.goals.alone import EnchantingAll, OutlivingAll
from nightcaller.agents.werewolf.strategy.goals.be_exiled import SeekingExile
from nightcaller.agents.werewolf.strategy.goals.outlast_village import OutlastingVillage
from nightcaller.agents.werewolf.strategy.goals.outside_pack import OutsidePack
from nightcaller.agents.werewolf.strategy.play import Play
from nightcaller.games.werewolf.role import Role
from nightcaller.games.werewolf.sides import Goal


def policies_for(role: Role) -> list[type[Play]]:
    match role.goal:
        case Goal.FIND_THE_WOLVES:
            return []
        case Goal.OUTLAST_THE_VILLAGE:
            return [OutlastingVillage if role.in_pack else OutsidePack]
        case Goal.BE_EXILED:
            return [SeekingExile]
        case Goal.OUTLIVE_ALL:
            return [OutlivingAll]
        case Goal.ENCHANT_ALL:
            return [EnchantingAll]
