"""Abilities of the night's main stage, and of the late one."""

from dataclasses import dataclass

from nightcaller.engine import PASS, Game, Seat, aim, aimed
from nightcaller.games.werewolf import intents, pack, resolution
from nightcaller.games.werewolf.ability import Ability, Phase, offer
from nightcaller.games.werewolf.facts import Checked, Healed, Poisoned, Protected, VictimShown
from nightcaller.games.werewolf.intents import ATTACK, CHECK, HEAL, POISON, PROTECT, Intent
from nightcaller.games.werewolf.memory import marks
from nightcaller.games.werewolf.role import looks_like


class Attack(Ability):
    """Names the night's victim with the pack. List it last, since the pack may be asked again."""

    phase = Phase.NIGHT
    verbs = (ATTACK,)

    def ask(self, game: Game, seat: Seat) -> None:
        if seat.number in pack.attackers(game) and not resolution.attack_is_cancelled(game):
            pack.ask_victim(game, seat.number)


class Check(Ability):
    """Learns at once how one other seat looks."""

    phase = Phase.NIGHT
    verbs = (CHECK,)
    answered_at_once = True

    @property
    def copied(self) -> Ability:
        return self

    def ask(self, game: Game, seat: Seat) -> None:
        offer(game, seat, CHECK, game.others(seat.number))

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        intents.intend(game, Intent(CHECK, seat.number, target))
        seen = game.state.seat(resolution.lands_on(game, target))
        game.tell(Checked(seat.number, target, looks_like(seen).seen_as), (seat.number,))


class Protect(Ability):
    """Shields any one seat from the attack, but never the same one two nights running."""

    phase = Phase.NIGHT
    verbs = (PROTECT,)

    @property
    def copied(self) -> Ability:
        return self

    def ask(self, game: Game, seat: Seat) -> None:
        last = intents.last_target(game, seat.number, PROTECT)
        offer(game, seat, PROTECT, (target for target in game.state.living() if target != last))

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        intents.intend(game, Intent(PROTECT, seat.number, target))
        game.tell(Protected(seat.number, target), (seat.number,))


@dataclass(frozen=True)
class Potions(Ability):
    """One antidote and one poison, at most one a night. With the antidote, it is shown the victim."""

    antidote: bool = True

    phase = Phase.LATE
    verbs = (HEAL, POISON)

    @property
    def copied(self) -> Ability:
        return Potions(antidote=False)

    def ask(self, game: Game, seat: Seat) -> None:
        choices: list[str] = []
        if self.antidote and not marks(seat).heal:
            victim = next((attack.target for attack in intents.tonight(game, ATTACK)), None)
            game.tell(VictimShown(seat.number, victim), (seat.number,))
            if victim and (victim != seat.number or _may_save_herself(game)):
                choices.append(aim(HEAL, victim))
        if not marks(seat).poison:
            # Only for recorded games: in a menu, poisoning herself would just be a slip to make.
            anyone = game.state.options.get("self_poison") == "on"
            choices += aimed(POISON, game.state.living() if anyone else game.others(seat.number))
        if choices:
            game.ask(seat.number, "potion", (*choices, PASS), PASS)

    def choose(self, game: Game, seat: Seat, verb: str, target: int) -> None:
        intents.intend(game, Intent(verb, seat.number, target))
        if verb == HEAL:
            marks(seat).heal = True
            game.tell(Healed(seat.number, target), (seat.number,))
        else:
            marks(seat).poison = True
            game.tell(Poisoned(seat.number, target), (seat.number,))


def _may_save_herself(game: Game) -> bool:
    rule = game.option("self_save")
    return rule == "always" or (rule == "first_night" and game.state.round == 1)
