"""What roles can do to the game, so that no role needs to name another."""

from nightcaller.engine import AFTER_GAME, EVERYONE, Game, Step
from nightcaller.engine.facts import SideChanged
from nightcaller.games.werewolf import intents, pack, resolution
from nightcaller.games.werewolf.causes import FATES
from nightcaller.games.werewolf.facts import Dawn, Died, Exiled, Exposed
from nightcaller.games.werewolf.memory import marks, memory
from nightcaller.games.werewolf.role import all_roles, by_role, dealt_role, role_of
from nightcaller.games.werewolf.toll import night_causes, weigh

NIGHT = "night"
"""The public cause of every death at night; the true causes stay secret."""


def mark_tonight(game: Game, effect: str, target: int) -> None:
    """For a role with hooks of its own: an intent that names no actor."""
    intents.intend(game, intents.Intent(effect, None, target))


def marked_tonight(game: Game, effect: str) -> list[int]:
    """The seats that have been named for an effect."""
    return [intent.target for intent in intents.tonight(game, effect)]


def kill(game: Game, number: int, cause: str) -> None:
    """A seat dies, once, of this and of whatever the untold night did to it. `deaths` sees to the rest."""
    seat, table = game.state.seat(number), memory(game)
    causes = night_causes(game, number)
    if causes and number in resolution.blocked(game):
        marks(seat).disarmed = True
    fate = next((found for found in causes if found in FATES), None)
    if cause != NIGHT:
        causes.append(cause)
    marks(seat).causes = causes
    marks(seat).public_causes = [cause]
    if game.enabled("reveal"):
        game.remove(number, cause=cause, role=seat.role)
        expose(game, number, whole_role=True)
    else:
        game.remove(number, cause=cause)
    game.tell(Died(number, causes, fate), AFTER_GAME)
    table.last_death = number
    if not table.fallen:
        game.push(Step("aftermath"))
    table.fallen = [*table.fallen, number]


def expose(game: Game, number: int, *, whole_role: bool) -> None:
    """The table now knows a seat's side for certain, and perhaps its role."""
    seat = game.state.seat(number)
    game.tell(Exposed(number, seat.side, seat.role if whole_role else None), EVERYONE)


def convert(game: Game, number: int, role_name: str) -> None:
    """The one way in which a seat changes its role, and with it its side and its looks."""
    seat, role = game.state.seat(number), all_roles()[role_name]
    marks(seat).dealt_role = dealt_role(seat).name
    seat.role, seat.side = role.name, role.side
    game.tell(SideChanged(number, role.name, role.side), (number,))
    if role.in_pack:
        pack.meet(game)


def tell_dawn(game: Game) -> None:
    """Announce the night's deaths, unless that has been done."""
    if not intents.night_is_untold(game):
        return
    toll = weigh(game)
    game.tell(Dawn(list(toll.causes)), EVERYONE)
    for seat in map(game.state.seat, toll.causes):
        if seat.alive:
            kill(game, seat.number, NIGHT)
        else:
            # An explosion in the election took this seat first. The night was still not peaceful.
            marks(seat).public_causes = [*marks(seat).public_causes, NIGHT]
    for seat in by_role(game.state.seats):
        for ability in role_of(seat).abilities:
            ability.at_dawn(game, seat, toll)
    intents.end_night(game)
    memory(game).is_morning = True
    if not memory(game).fallen:
        game.push(Step("aftermath"))  # Even a peaceful night can decide the game.


def announce_exile(game: Game, number: int) -> None:
    marks(game.state.seat(number)).exiled_on = game.state.round
    game.tell(Exiled(number), EVERYONE)


def end_day(game: Game) -> None:
    """Drop what is left of the day. Call it before `kill`, which adds to the agenda."""
    game.interrupt(resume=False)
    game.state.agenda = [Step("round")]


def in_discussion(game: Game) -> bool:
    """Whether the table is debating today's exile; a runoff's speeches count."""
    stage = game.state.stage
    return stage is not None and (
        stage.kind == "talk" or stage.info.get("occasion") in ("discussion", "runoff")
    )


def in_election(game: Game) -> bool:
    """Whether the sheriff's election is under way and not yet being voted on."""
    stage = game.state.stage
    return stage is not None and (
        stage.kind == "candidacy" or stage.info.get("occasion") in ("campaign", "sheriff_runoff")
    )


def voters(game: Game) -> list[int]:
    """The seats that may vote and be voted for."""
    return [seat.number for seat in game.state.seats if seat.alive and not marks(seat).voteless]
