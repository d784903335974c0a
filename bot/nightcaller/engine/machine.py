"""Deals a game and applies actions to it. The state that is passed in is never changed."""

from collections.abc import Sequence
from dataclasses import dataclass

from nightcaller.engine import provisional
from nightcaller.engine.actions import Action, Answer, Close, Refusal, Retract, UsePower
from nightcaller.engine.choices import WRITE
from nightcaller.engine.events import AFTER_GAME, EVERYONE, Event
from nightcaller.engine.facts import Deal, Started, TimedOut
from nightcaller.engine.game import Game
from nightcaller.engine.rules import Card, Rules, Setup
from nightcaller.engine.state import Form, Seat, Stage, State
from nightcaller.engine.upgrades import upgraded


@dataclass(frozen=True, slots=True)
class Outcome:
    state: State
    events: list[Event]


def start(
    rules: Rules, setup: Setup, seed: int, card: Card = (), deal: Sequence[str] | None = None
) -> Outcome:
    """Deal a game. `deal` gives the role of each seat in order, in place of the shuffle."""
    game = Game(State(rules.name, dict(setup.options), seed, []))
    shuffled = game.dice().sample(setup.roles, len(setup.roles))
    roles = list(deal or shuffled)
    sides = [rules.role_sides[role] for role in roles]
    game.state.seats = [Seat(n, role, rules.role_sides[role]) for n, role in enumerate(roles, 1)]
    game.tell(Started(rules.name, setup.board, setup.roles, dict(setup.options)), EVERYONE)
    game.tell(Deal(roles, sides), AFTER_GAME)
    rules.begin(game, card)
    return _advance(rules, game)


def apply(rules: Rules, state: State, action: Action) -> Outcome:
    """The game after an action. Raises `Refusal` if the action is stale or illegal."""
    if state.winner is not None:
        raise Refusal("game-over")
    game = Game(upgraded(rules, state).copy())
    match action:
        case Answer():
            _answer(rules, game, _stage_for(game, action.step), action)
        case Retract():
            _retract(rules, game, _stage_for(game, action.step), action)
        case UsePower():
            if action.round != state.round or action.choice not in powers_of(rules, state, action.seat):
                raise Refusal("no-power")
            rules.use_power(game, action.seat, action.choice)
        case Close():
            _close(rules, game, _stage_for(game, action.step))
    return _advance(rules, game)


def powers_of(rules: Rules, state: State, seat: int) -> tuple[str, ...]:
    """The standing actions open to a seat now."""
    if state.stage is None or seat not in state.living():
        return ()
    return rules.powers(Game(upgraded(rules, state)), seat)


def _stage_for(game: Game, step: int) -> Stage:
    stage = game.state.stage
    if stage is None or stage.id != step:
        raise Refusal("stale")
    return stage


def _answer(rules: Rules, game: Game, stage: Stage, answer: Answer) -> None:
    prompt = stage.open_prompt(answer.seat)
    if prompt is None:
        raise Refusal("already-answered" if answer.seat in stage.answers else "not-asked")
    if answer.choice not in prompt.choices:
        raise Refusal("illegal-choice")
    if answer.choice == WRITE and not (answer.text or "").strip():
        raise Refusal("empty-text")
    stage.answers[answer.seat] = answer.choice
    handler, marks = rules.handlers[stage.step.kind], dict(game.state.seat(answer.seat).marks)
    stays_open = answer.provisional and handler.undo and not handler.is_final(game, answer)
    if not stays_open:
        provisional.confirm(game, stage, answer.seat)
    if handler.answered:
        handler.answered(game, stage, answer)
    if stays_open:
        provisional.keep(game, stage, prompt, answer, marks)


def _retract(rules: Rules, game: Game, stage: Stage, action: Retract) -> None:
    if stage.form is Form.SECRET:
        provisional.retract(game, stage, rules.handlers[stage.step.kind], action)
    elif stage.form is Form.BALLOT and action.seat in stage.answers:
        del stage.answers[action.seat]
    else:
        raise Refusal("not-asked")


def _close(rules: Rules, game: Game, stage: Stage) -> None:
    for seat in sorted(stage.provisional):
        provisional.confirm(game, stage, seat)
    for seat, prompt in stage.prompts.items():
        if seat not in stage.answers:
            stage.answers[seat] = prompt.default
            if stage.form is Form.SECRET:
                repeated = prompt.info.get("attempt", 1) > 1
                game.tell(TimedOut(seat, prompt.kind, repeated), (seat,))
    game.state.stage = None
    if close := rules.handlers[stage.step.kind].close:
        close(game, stage)


def _advance(rules: Rules, game: Game) -> Outcome:
    state = game.state
    while state.stage is None and state.winner is None:
        step = state.agenda.pop(0)
        rules.handlers[step.kind].start(game, step)
    return Outcome(state, game.events)
