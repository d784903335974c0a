"""The night's stages. They only collect intents, which `resolution` weighs when the dawn is told.

Which stages are held follows from the board and the round alone. One is held even when nobody lives who
could act in it, since its absence would tell.
"""

from nightcaller.engine import (
    Answer,
    EarlyEnd,
    Form,
    Game,
    Handler,
    Prompt,
    Seat,
    Stage,
    Step,
    all_of,
    target_of,
    verb_of,
)
from nightcaller.engine.facts import TimedOut
from nightcaller.games.werewolf import intents, pack, resolution
from nightcaller.games.werewolf.facts import AttackCancelled, Blocked, Suspected
from nightcaller.games.werewolf.memory import marks, memory
from nightcaller.games.werewolf.role import SUSPECT, VILLAGE, ask_suspect, by_role, role_of, roles_in_play


def _living(game: Game) -> list[Seat]:
    return [seat for seat in game.state.seats if seat.alive]


def _begin(game: Game) -> None:
    intents.begin_night(game)
    if memory(game).village_blocked_on == game.state.round:
        for seat in _living(game):
            if seat.side == VILLAGE:
                intents.intend(game, intents.Intent(intents.BLOCK, None, seat.number))


def _start_dusk(game: Game, step: Step) -> None:
    if any(role.wakes_at_dusk(game) for role in roles_in_play(game)):
        _begin(game)
        game.wait(step, "dusk", Form.SECRET, "dusk", pacing=EarlyEnd.HIDDEN_ACTOR)
        for seat in _living(game):
            if seat.number not in resolution.blocked(game):
                role_of(seat).ask_at_dusk(game, seat)


def _close_dusk(game: Game, stage: Stage) -> None:
    # A choice that must be made has a seat for its default.
    for number in [timeout.seat for timeout in all_of(game.events, TimedOut)]:
        choice, sleeper = stage.answers[number], game.state.seat(number)
        if target := target_of(choice):
            role_of(sleeper).act_at_night(game, sleeper, verb_of(choice), target)
    for living in by_role(_living(game)):
        for ability in role_of(living).abilities:
            ability.after_dusk(game, living)


def _start_night(game: Game, step: Step) -> None:
    if not intents.night_is_untold(game):
        _begin(game)
    blocked = resolution.blocked(game)
    for number in blocked:
        game.tell(Blocked(number), (number,))
    if any(marks(seat).stranger for seat in game.state.seats):
        pack.meet(game)
    game.wait(step, "night", Form.SECRET, "night", pacing=EarlyEnd.MINIMUM)
    if resolution.attack_is_cancelled(game):
        game.tell(AttackCancelled(), pack.attackers(game))
    for seat in _living(game):
        if seat.number in blocked:
            ask_suspect(game, seat)
        else:
            role_of(seat).ask_at_night(game, seat)
    # All who act late share one stage, which is named after the first of them.
    late = [role for role in roles_in_play(game) if role.acts_late]
    if late:
        game.push(Step("late", {"role": late[0].name}))


def _start_late(game: Game, step: Step) -> None:
    name = step.args["role"]
    game.wait(step, name, Form.SECRET, name, pacing=EarlyEnd.HIDDEN_ACTOR)
    blocked = resolution.blocked(game)
    for seat in _living(game):
        if seat.number not in blocked:
            role_of(seat).ask_late(game, seat)


def _answered(game: Game, stage: Stage, answer: Answer) -> None:
    seat, prompt = game.state.seat(answer.seat), stage.prompts[answer.seat]
    verb, target = verb_of(answer.choice), target_of(answer.choice)
    if prompt.kind == intents.ATTACK:
        pack.name_victim(game, stage, answer)
    elif prompt.kind == intents.MAUL:
        pack.name_second_victim(game, stage, answer)
    elif prompt.kind == SUSPECT:
        if target:
            game.tell(Suspected(seat.number, target), (seat.number,))
    else:
        if target:
            role_of(seat).act_at_night(game, seat, verb, target)
        if not stage.open_prompt(seat.number):
            role_of(seat).ask_next(game, seat, verb_of(prompt.choices[0]))


def _undo(game: Game, prompt: Prompt, choice: str) -> None:
    if prompt.kind not in (intents.ATTACK, intents.MAUL):
        intents.withdraw(game, prompt.seat, verb_of(choice))
    elif prompt.info.get("attempt", 1) == 1:
        # A later round only replaces a pick, which goes when the wolf goes back to the first.
        intents.unpick(game, prompt.seat, prompt.kind)


def _is_final(game: Game, answer: Answer) -> bool:
    seat = game.state.seat(answer.seat)
    abilities = role_of(seat).abilities_of(game, seat)
    return any(ability.answered_at_once and verb_of(answer.choice) in ability.verbs for ability in abilities)


HANDLERS = {
    "dusk": Handler(_start_dusk, _close_dusk, _answered, _undo, _is_final),
    "night": Handler(_start_night, lambda game, stage: pack.attack(game), _answered, _undo, _is_final),
    "late": Handler(_start_late, None, _answered, _undo, _is_final),
}
