"""The beliefs of an honest seat in a speaker's place: one that is what the speaker claims, and knows no more.

For a villager they are its own. For any other seat they leave out what it has kept to itself, and take its
lies for true. They are made from the public record alone, so a reason drawn from them gives nothing away.
"""

from copy import copy

from nightcaller.agents.brain import Company
from nightcaller.agents.levels import EXPERT, Level
from nightcaller.agents.werewolf.accounts import VILLAGER
from nightcaller.agents.werewolf.beliefs.casual import at_level
from nightcaller.agents.werewolf.beliefs.inference import Beliefs
from nightcaller.agents.werewolf.beliefs.memo import Memo
from nightcaller.agents.werewolf.beliefs.shared import Spectator
from nightcaller.agents.werewolf.beliefs.weights import current_weights
from nightcaller.agents.werewolf.cast import has_ability
from nightcaller.agents.werewolf.secrets import Secrets
from nightcaller.agents.werewolf.speech.position import Position
from nightcaller.agents.werewolf.strategy.hearsay import discounted
from nightcaller.games.werewolf.abilities import Check, ReadGrave
from nightcaller.games.werewolf.role import VILLAGE, all_roles


class Pretence(Beliefs):
    """It holds for the moment at which it is made."""

    def __init__(self, position: Position, eye: Beliefs) -> None:
        book = copy(eye.notebook)
        book.seat, book.own = position.seat, _claimed_secrets(position)
        super().__init__(book, eye.fitted)
        self._village_eye = eye
        # What was worked out for this seat's last line mostly still holds.
        self._memo = eye._memo.get((Pretence, book.seat), book.own, Memo)


def table_eye(spectator: Spectator, company: Company, seat: int, level: Level = EXPERT) -> Beliefs:
    """What the table can tell, with the weights that this seat's brain uses."""
    human_share = len(company.humans - {seat}) / (len(company.names) - 1)
    return spectator.eye(at_level(discounted(current_weights(), human_share), level))


def _claimed_secrets(position: Position) -> Secrets:
    roles = [role.name for role in position.book.cast.roles if role.side == VILLAGE]
    role = next((role for role in (position.role, VILLAGER) if role in roles), roles[0])
    secrets = Secrets(role=role, dealt_role=role, side=VILLAGE)
    if has_ability(role, Check):
        secrets.checks = {seat: result for seat, result in position.checks.items() if seat != position.seat}
        secrets.checked = dict(enumerate(secrets.checks, 1))
    reported = position.book.accounts[position.seat].reported
    if has_ability(role, ReadGrave):
        secrets.graves = {said.target: said.value for said in reported("grave") if said.target and said.value}
    if all_roles()[role].knows_own_kind:
        secrets.fellows = tuple(said.target for said in reported("mason") if said.target)
    return secrets
