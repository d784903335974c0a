"""What roles can do to the game, so that no role needs to name another."""

from nightcaller.engine import AFTER_GAME, EVERYONE, Game, Step

NIGHT = "night"
"""The public cause of every death at night; the true causes stay secret."""


def mark_tonight(game: Game, effect: str, target: int) -> None:
    """Note that a seat is attacked, protected, healed or poisoned. It takes effect at dawn."""
    tonight = game.memory["tonight"]
    game.memory["tonight"] = {**tonight, effect: [*tonight.get(effect, []), target]}


def marked_tonight(game: Game, effect: str) -> list[int]:
    return list((game.memory.get("tonight") or {}).get(effect, []))


def night_causes(game: Game, seat: int) -> list[str]:
    """What the night that is not yet told does to a seat. Guarded and healed together cancel out."""
    saved = (seat in marked_tonight(game, "protect")) != (seat in marked_tonight(game, "heal"))
    attacked = seat in marked_tonight(game, "attack") and not saved
    return ["attack"] * attacked + ["poison"] * (seat in marked_tonight(game, "poison"))


def kill(game: Game, number: int, cause: str) -> None:
    """A seat dies, once, of this and of whatever the untold night did to it. `deaths` sees to the rest."""
    seat = game.state.seat(number)
    causes = night_causes(game, number) + [cause] * (cause != NIGHT)
    seat.marks.update(causes=causes, public_causes=[cause])
    game.remove(number, cause=cause, **({"role": seat.role} if game.enabled("reveal") else {}))
    if game.enabled("reveal"):
        expose(game, number, whole_role=True)
    game.emit("died", AFTER_GAME, seat=number, causes=causes)
    game.memory["last_death"] = number
    if not game.memory.get("fallen"):
        game.push(Step("aftermath"))
    game.memory["fallen"] = [*game.memory.get("fallen", []), number]


def expose(game: Game, number: int, *, whole_role: bool) -> None:
    """The table now knows a seat's side for certain, and perhaps its role."""
    seat = game.state.seat(number)
    game.emit("exposed", EVERYONE, seat=number, side=seat.side, role=seat.role if whole_role else None)


def tell_dawn(game: Game) -> None:
    """Announce the night's deaths, unless that has been done."""
    if game.memory.get("tonight") is None:
        return
    dead = [seat for seat in game.state.seats if night_causes(game, seat.number)]
    game.emit("dawn", EVERYONE, dead=[seat.number for seat in dead])
    for seat in dead:
        if seat.alive:
            kill(game, seat.number, NIGHT)
        else:
            # An explosion in the election took this seat first. The night was still not peaceful.
            seat.marks["public_causes"] = [*seat.marks["public_causes"], NIGHT]
    game.memory["tonight"] = None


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
    return [seat.number for seat in game.state.seats if seat.alive and not seat.marks.get("voteless")]
