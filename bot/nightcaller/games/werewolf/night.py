"""The night: everyone is asked at once, then each role that acts after the wolves has its own stage."""

from nightcaller.engine import Answer, Form, Game, Handler, Pacing, Stage, Step, target_of, verb_of
from nightcaller.games.werewolf import pack
from nightcaller.games.werewolf.role import WOLVES, role_of, roles_in_play


def _start_night(game: Game, step: Step) -> None:
    game.memory["tonight"] = {}
    game.wait(step, "night", Form.SECRET, "night", pacing=Pacing.MINIMUM)
    for seat in game.state.seats:
        if seat.alive:
            role_of(seat).ask_at_night(game, seat)
    game.push(*(Step("late", {"role": role.name}) for role in roles_in_play(game) if role.acts_late))


def _start_late(game: Game, step: Step) -> None:
    """The stage is held even when nobody with the role lives, since its absence would tell."""
    role = step.args["role"]
    game.wait(step, role, Form.SECRET, role, pacing=Pacing.HIDDEN_ACTOR)
    for seat in game.state.seats:
        if seat.alive and seat.role == role:
            role_of(seat).ask_late(game, seat)


def _answered(game: Game, stage: Stage, answer: Answer) -> None:
    seat = game.state.seat(answer.seat)
    target = target_of(answer.choice)
    if seat.side == WOLVES and stage.kind == "night":
        pack.name_victim(game, stage, answer)
    elif target and verb_of(answer.choice) == "suspect":
        game.emit("suspected", (seat.number,), seat=seat.number, target=target)
    elif target:
        role_of(seat).act_at_night(game, seat, verb_of(answer.choice), target)


HANDLERS = {
    "night": Handler(_start_night, lambda game, stage: pack.attack(game), _answered),
    "late": Handler(_start_late, answered=_answered),
}
