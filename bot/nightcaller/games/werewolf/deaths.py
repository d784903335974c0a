"""What follows a death: the shot, the verdict, the badge and last words, each once."""

from nightcaller.engine import (
    EVERYONE,
    PASS,
    Form,
    Game,
    Handler,
    Pacing,
    Stage,
    Step,
    aimed,
    target_of,
)
from nightcaller.engine.turns import LAST_WORDS, turns
from nightcaller.games.werewolf import victory
from nightcaller.games.werewolf.effects import NIGHT, kill
from nightcaller.games.werewolf.role import VILLAGE, role_of, roles_in_play


def _winner(game: Game) -> str | None:
    living = [role_of(seat) for seat in game.state.seats if seat.alive]
    return victory.decide(game.option("victory"), roles_in_play(game), living)


def _aftermath(game: Game, step: Step) -> None:
    fallen = game.memory.pop("fallen")
    winner = _winner(game)
    living = [role_of(seat) for seat in game.state.seats if seat.alive]
    # A head count can be undone by a shot, so it waits for the verdict.
    if winner and (
        winner == VILLAGE or victory.is_wiped_out(game.option("victory"), roles_in_play(game), living)
    ):
        game.finish(winner)
        return
    steps = [Step("shot", {"seat": seat}) for seat in fallen if _might_shoot(game, seat)]
    steps.append(Step("verdict"))
    for seat in fallen:
        steps.append(Step("badge", {"seat": seat}))
        if _has_last_words(game, seat):
            steps += turns([seat], LAST_WORDS)
        steps.append(Step("depart", {"seat": seat}))
    game.push(*steps)


def _might_shoot(game: Game, seat: int) -> bool:
    """Judged by public facts alone: the pause must not tell a shooter from anyone else."""
    causes = ["attack" if cause == NIGHT else cause for cause in game.state.seat(seat).marks["public_causes"]]
    return any(role.may_shoot(causes) for role in roles_in_play(game))


def _has_last_words(game: Game, seat: int) -> bool:
    causes = game.state.seat(seat).marks["public_causes"]
    earned = "exile" in causes or "explode" in causes or (NIGHT in causes and game.state.round == 1)
    return earned and game.enabled("last_words")


def _start_shot(game: Game, step: Step) -> None:
    seat = game.state.seat(step.args["seat"])
    if targets := game.state.living():
        game.wait(step, "shot", Form.SECRET, "shot", pacing=Pacing.HIDDEN_POWER, actors=[seat.number])
        if role_of(seat).may_shoot(seat.marks["causes"]):
            game.ask(seat.number, "shot", (*aimed("shoot", targets), PASS), PASS)


def _close_shot(game: Game, stage: Stage) -> None:
    for seat, choice in stage.answers.items():
        if target := target_of(choice):
            game.emit("shot", EVERYONE, seat=seat, target=target)
            kill(game, target, "shot")


def _verdict(game: Game, step: Step) -> None:
    shot_pending = any(later.kind == "shot" for later in game.state.agenda)
    if not shot_pending and (winner := _winner(game)):
        game.finish(winner)


HANDLERS = {
    "aftermath": Handler(_aftermath),
    "shot": Handler(_start_shot, _close_shot),
    "verdict": Handler(_verdict),
}
