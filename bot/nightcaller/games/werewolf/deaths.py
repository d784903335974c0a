"""What follows a death: its chains, the shot, the verdict, the badge and last words, each once."""

from nightcaller.engine import (
    EVERYONE,
    PASS,
    EarlyEnd,
    Form,
    Game,
    Handler,
    Stage,
    Step,
    aimed,
    target_of,
)
from nightcaller.engine.turns import LAST_WORDS, turns
from nightcaller.games.werewolf import chains, verdict
from nightcaller.games.werewolf.causes import CHARM
from nightcaller.games.werewolf.effects import NIGHT, kill
from nightcaller.games.werewolf.facts import Followed, ShotFired
from nightcaller.games.werewolf.memory import marks, memory
from nightcaller.games.werewolf.role import role_of, roles_in_play


def _run_chains(game: Game) -> None:
    """For deaths by day. Those of the night have taken their chains along before the dawn."""
    done = 0
    while done < len(memory(game).fallen):
        dead = memory(game).fallen[done]
        done += 1
        cause = marks(game.state.seat(dead)).public_causes[0]
        for chain in chains.by_day(game):
            if chain.leader != dead or cause == NIGHT or not game.state.seat(chain.follower).alive:
                continue
            if chain.cause == CHARM and cause == "duel":
                continue
            game.tell(Followed(chain.follower, dead, chain.cause), EVERYONE)
            kill(game, chain.follower, chain.cause)


def _aftermath(game: Game, step: Step) -> None:
    _run_chains(game)
    fallen, memory(game).fallen = memory(game).fallen, []
    for dead in fallen:
        for ability in role_of(game.state.seat(dead)).abilities:
            ability.on_own_death(game, game.state.seat(dead))
        for survivor in map(game.state.seat, game.state.living()):
            role_of(survivor).on_death(game, survivor, dead)
    steps = [Step("shot", {"seat": seat}) for seat in fallen if _might_shoot(game, seat)]
    if winner := verdict.winner(game, shots_pending=bool(steps) or _shot_is_pending(game)):
        game.finish(winner, verdict.winners(game, winner))
        return
    if memory(game).is_morning:
        memory(game).is_morning = False
        for role in roles_in_play(game):
            for ability in role.abilities:
                ability.announce(game)
    steps.append(Step("verdict"))
    for seat in fallen:
        steps.append(Step("badge", {"seat": seat}))
        if _has_last_words(game, seat):
            steps += turns([seat], LAST_WORDS)
        steps.append(Step("depart", {"seat": seat}))
    game.push(*steps)


def _might_shoot(game: Game, seat: int) -> bool:
    """Judged by public facts alone: the pause must not tell a shooter from anyone else."""
    causes = ["attack" if cause == NIGHT else cause for cause in marks(game.state.seat(seat)).public_causes]
    return any(role.may_shoot(causes) for role in roles_in_play(game))


def _has_last_words(game: Game, seat: int) -> bool:
    causes = marks(game.state.seat(seat)).public_causes
    earned = "exile" in causes or "explode" in causes or (NIGHT in causes and game.state.round == 1)
    return earned and game.enabled("last_words")


def _start_shot(game: Game, step: Step) -> None:
    seat = game.state.seat(step.args["seat"])
    if targets := game.state.living():
        game.wait(step, "shot", Form.SECRET, "shot", pacing=EarlyEnd.HIDDEN_POWER, actors=[seat.number])
        if role_of(seat).has_shot(game, seat):
            game.ask(seat.number, "shot", (*aimed("shoot", targets), PASS), PASS)


def _close_shot(game: Game, stage: Stage) -> None:
    for seat, choice in stage.answers.items():
        if target := target_of(choice):
            game.tell(ShotFired(seat, target), EVERYONE)
            kill(game, target, "shot")


def _shot_is_pending(game: Game) -> bool:
    return any(later.kind == "shot" for later in game.state.agenda)


def _verdict(game: Game, step: Step) -> None:
    if _shot_is_pending(game):
        return
    if winner := verdict.winner(game, shots_pending=False):
        game.finish(winner, verdict.winners(game, winner))


HANDLERS = {
    "aftermath": Handler(_aftermath),
    "shot": Handler(_start_shot, _close_shot),
    "verdict": Handler(_verdict),
}
