"""Abilities that are used by day, in front of the table."""

from dataclasses import dataclass

from nightcaller.engine import EVERYONE, Game, Seat, Step, aimed
from nightcaller.engine.turns import LAST_WORDS, turns
from nightcaller.games.werewolf import effects, pack, sheriff
from nightcaller.games.werewolf.ability import Ability
from nightcaller.games.werewolf.causes import Toll
from nightcaller.games.werewolf.facts import Duelled, Exploded, Exposed, Lingers, Spared, VillageBlocked
from nightcaller.games.werewolf.memory import marks, memory
from nightcaller.games.werewolf.role import role_of
from nightcaller.games.werewolf.sides import VILLAGE, WOLVES

EXPLODE, DUEL = "explode", "duel"


@dataclass(frozen=True)
class Explode(Ability):
    """Shows itself a wolf and dies, which ends the day."""

    takes_one_along: bool = False
    blocks_village: bool = False
    """For the night that follows."""

    verbs = (EXPLODE,)

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        if not (effects.in_election(game) or effects.in_discussion(game)):
            return ()
        # That is such a role's whole point, so the house rule that forbids exploding does not bind it.
        if self.takes_one_along:
            return (*aimed(EXPLODE, game.others(seat.number)), EXPLODE)
        return (EXPLODE,) if self.blocks_village or game.enabled("explode") else ()

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        in_election = effects.in_election(game)
        effects.end_day(game)
        game.tell(Exploded(seat.number, target), EVERYONE)
        effects.expose(game, seat.number, whole_role=target is not None or self.blocks_village)
        if self.blocks_village:
            memory(game).village_blocked_on = game.state.round + 1
            game.tell(VillageBlocked(seat.number), EVERYONE)
        effects.kill(game, seat.number, EXPLODE)
        if target:
            effects.kill(game, target, "blast")
        if in_election:
            sheriff.break_off_election(game)
        effects.tell_dawn(game)


class Duel(Ability):
    """Once, during a discussion: a wolf dies and night falls, or else the challenger dies."""

    verbs = (DUEL,)

    def powers(self, game: Game, seat: Seat) -> tuple[str, ...]:
        if marks(seat).duelled or not effects.in_discussion(game):
            return ()
        return aimed(DUEL, game.others(seat.number))

    def use_power(self, game: Game, seat: Seat, target: int | None) -> None:
        assert target is not None
        marks(seat).duelled = True
        won = role_of(game.state.seat(target)).is_wolf
        if won:
            effects.end_day(game)
        else:
            game.interrupt(resume=True)
        game.tell(Duelled(seat.number, target, won), EVERYONE)
        effects.expose(game, seat.number, whole_role=True)
        # A lost duel shows that the other is no wolf, and not whether it plays for itself.
        game.tell(Exposed(target, WOLVES if won else VILLAGE, None), EVERYONE)
        effects.kill(game, target if won else seat.number, DUEL)


class SurviveExile(Ability):
    """Shows its card when voted out, and stays, with a voice but no vote."""

    def survives_exile(self, game: Game, seat: Seat) -> bool:
        marks(seat).voteless = True
        game.tell(Spared(seat.number), EVERYONE)
        effects.expose(game, seat.number, whole_role=True)
        game.push(Step("badge", {"seat": seat.number}))
        return True


class Linger(Ability):
    """Exiled as the last wolf, it lives until the next dawn."""

    def survives_exile(self, game: Game, seat: Seat) -> bool:
        # In the last round there is no night to come, and a draw would rob the village.
        if pack.living_wolves(game) != (seat.number,) or game.state.round >= int(game.option("max_rounds")):
            return False
        marks(seat).doomed = True
        effects.announce_exile(game, seat.number)
        game.tell(Lingers(seat.number), EVERYONE)
        effects.expose(game, seat.number, whole_role=True)
        if game.enabled("last_words"):
            game.push(*turns([seat.number], LAST_WORDS))
        return True

    def at_dawn(self, game: Game, seat: Seat, toll: Toll) -> None:
        if marks(seat).doomed:
            marks(seat).doomed = False
