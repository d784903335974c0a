"""A round from dusk to dusk, the day's discussion, and the exile."""

from nightcaller.engine import DRAW, EVERYONE, Form, Game, Handler, Stage, Step
from nightcaller.engine.ballots import count_ballot, open_ballot, runoff_voters, settle_tie
from nightcaller.engine.turns import open_talk, round_the_table, turns
from nightcaller.games.werewolf.effects import announce_exile, kill, tell_dawn, voters
from nightcaller.games.werewolf.facts import SpeakingOrder
from nightcaller.games.werewolf.intents import MARK
from nightcaller.games.werewolf.memory import marks, memory
from nightcaller.games.werewolf.resolution import landed_last_night
from nightcaller.games.werewolf.role import role_of

SHERIFF_VOTES = 1.5


def _round(game: Game, step: Step) -> None:
    if game.state.round >= int(game.option("max_rounds")):
        game.finish(DRAW)
        return
    game.state.round += 1
    for seat in game.state.seats:
        seat.silenced = False
    game.push(*map(Step, ("dusk", "night", "election", "dawn", "discussion", "exile", "round")))


def _start_discussion(game: Game, step: Step) -> None:
    sheriff = memory(game).sheriff
    if game.option("discussion") == "free":
        game.push(open_talk())
    elif sheriff:
        game.wait(step, "direction", Form.OPEN, "badge", actors=[sheriff])
        game.ask(sheriff, "direction", ["up", "down"], "up")
    else:
        _speak_in_turn(game, round_the_table(game.state.living(), memory(game).last_death or 0))


def _close_direction(game: Game, stage: Stage) -> None:
    [(sheriff, direction)] = stage.answers.items()
    after = memory(game).last_death or sheriff
    _speak_in_turn(game, [*round_the_table(game.others(sheriff), after, upwards=direction == "up"), sheriff])


def _speak_in_turn(game: Game, order: list[int]) -> None:
    order = [seat for seat in order if game.state.may_speak(seat)]
    game.tell(SpeakingOrder(order), EVERYONE)
    game.push(*turns(order, "discussion"))


def _start_exile(game: Game, step: Step) -> None:
    eligible = voters(game)
    if "tied" not in step.args:
        open_ballot(game, step, "exile", eligible, eligible)
    elif tied := [seat for seat in step.args["tied"] if seat in eligible]:
        open_ballot(game, step, "exile", runoff_voters(game, eligible, tied), tied)


def _weights(game: Game) -> dict[int, float]:
    weights: dict[int, float] = {}
    for seat in game.state.seats:
        if seat.number == memory(game).sheriff:
            weights[seat.number] = marks(seat).votes + SHERIFF_VOTES - 1
        elif marks(seat).votes != 1:
            weights[seat.number] = marks(seat).votes
    return weights


def _marked(game: Game, stage: Stage) -> list[int]:
    """The seats that have a vote against them from last night. Sorted, or the order would tell by whom."""
    if stage.info["runoff"]:
        return []
    marked = []
    for mark in landed_last_night(game, MARK):
        if mark.actor in game.state.living() and mark.target in stage.info["candidates"]:
            marked.append(mark.target)
    return sorted(marked)


def _close_exile(game: Game, stage: Stage) -> None:
    leaders = count_ballot(game, stage, _weights(game), _marked(game, stage))
    if len(leaders) == 1:
        seat = game.state.seat(leaders[0])
        if not role_of(seat).survives_exile(game, seat):
            announce_exile(game, seat.number)
            kill(game, seat.number, "exile")
    else:
        settle_tie(game, stage, leaders)


HANDLERS = {
    "round": Handler(_round),
    "dawn": Handler(lambda game, step: tell_dawn(game)),
    "discussion": Handler(_start_discussion, _close_direction),
    "exile": Handler(_start_exile, _close_exile),
}
