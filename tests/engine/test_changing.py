"""Whatever a seat tries out and retracts, the night is that of its last choices."""

import random

import pytest

from nightcaller.engine import Answer, Close, Form, Refusal, Retract, State, apply, start
from nightcaller.games.werewolf import WEREWOLF

BOARDS = [
    "wolf_beauty, mech_wolf, seer, witch, guard, magician, cupid, piper, wild_child, half_blood, villager",
    "nightmare, gargoyle, dreamweaver, bodyguard, vigilante, serial_killer, crow, demon_hunter, villager",
]
LOOKS = ("check", "inspect")


def answer_all(state, seat, seed, events, *, provisional, looks=True):
    while prompt := state.stage.open_prompt(seat):
        choices = [choice for choice in prompt.choices if looks or not choice.startswith(LOOKS)]
        choice = random.Random(f"{seed}:{prompt.step}:{seat}:{prompt.kind}").choice(choices)
        action = Answer(prompt.step, seat, choice, provisional=provisional)
        outcome = apply(WEREWOLF, state, action)
        state = outcome.state
        events += outcome.events
    return state


def two_nights(board, seed, *, dithering):
    setup = WEREWOLF.plan(board, WEREWOLF.board_size(board), {"victory": "all"}, 0)
    state, events, dice = start(WEREWOLF, setup, seed).state, [], random.Random(seed)
    while state.round <= 2 and not state.winner:
        stage = state.stage
        seats = list(stage.prompts) if stage.form is Form.SECRET and stage.kind != "shot" else []
        if dithering:
            dice.shuffle(seats)
        for seat in seats:
            if dithering:
                draws = state.draws
                state = answer_all(state, seat, dice.random(), events, provisional=True, looks=False)
                state = apply(WEREWOLF, State.load(state.save()), Retract(stage.id, seat)).state
                state.draws = draws  # Cupid's second question draws its default, which moves later lots.
            state = answer_all(state, seat, seed, events, provisional=dithering)
        outcome = apply(WEREWOLF, state, Close(stage.id))
        state = outcome.state
        events += outcome.events
    # The pack hears each pick as it is made, and may be asked again because of it.
    told = sorted(repr(event) for event in events if event.kind not in ("named", "pack_split", "timed_out"))
    return told, state.seats, state.winner


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("seed", range(6))
def test_retracted_choices_and_the_order_of_the_seats_leave_no_trace(board, seed):
    assert two_nights(board, seed, dithering=True) == two_nights(board, seed, dithering=False)


@pytest.mark.parametrize(("role", "verb"), [("seer", "check"), ("psychic", "inspect")])
def test_a_look_is_answered_at_once_and_for_good(role, verb):
    deal = [role, "werewolf", "villager", "villager", "villager"]
    state = start(WEREWOLF, WEREWOLF.plan(", ".join(deal), 5, {}, 0), 1, deal=deal).state
    outcome = apply(WEREWOLF, state, Answer(state.stage.id, 1, f"{verb}:2", provisional=True))
    assert [event.data["target"] for event in outcome.events] == [2]
    with pytest.raises(Refusal, match="cannot-change"):
        apply(WEREWOLF, outcome.state, Retract(state.stage.id, 1))
