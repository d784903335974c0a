"""The night's mechanisms, tried with roles made for the purpose, and what holds for any night."""

import random
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from nightcaller.engine import PASS, Answer, Close, Refusal, State, apply, start
from nightcaller.games.werewolf import WEREWOLF, boards
from nightcaller.games.werewolf.abilities import Attack, Block, Check, ChooseModel, Swap
from nightcaller.games.werewolf.effects import mark_tonight
from nightcaller.games.werewolf.role import WOLVES, Role, all_roles
from tests.games.werewolf.notation import Table


class Swapper(Role):
    name = "swapper"
    abilities = (Swap(),)


class Blocker(Role):
    name = "blocker"
    abilities = (Block(),)


class Heir(Role):
    name = "heir"
    abilities = (ChooseModel(becomes="seer"),)


class Spy(Role):
    name = "spy"
    side = WOLVES
    abilities = (Check(), Attack())


class Poisoner(Role):
    """Written with hooks of its own, as the first release's roles were."""

    name = "poisoner"

    def ask_at_night(self, game, seat):
        game.ask(seat.number, "brew", (*(f"brew:{other}" for other in game.others(seat.number)), PASS), PASS)

    def act_at_night(self, game, seat, verb, target):
        mark_tonight(game, "poison", target)


@pytest.fixture(autouse=True, scope="module")
def trial_roles():
    with pytest.MonkeyPatch.context() as patch:
        for role in (Swapper(), Blocker(), Heir(), Spy(), Poisoner()):
            patch.setitem(all_roles(), role.name, role)
            patch.setitem(WEREWOLF.role_sides, role.name, role.side)
        yield


SWAP = "wolf swapper blocker seer guard witch villager1 villager2"
SCRIPTS = {
    "a swap moves the attack, and the witch is shown the seat that was named": (
        SWAP,
        "now dusk; swapper swaps villager1; swapper cannot swap villager1; swapper swaps villager2;"
        "then night; wolves attack villager1; then witch; witch learns victim_shown target=villager1;"
        "skip to talk; dead: villager2",
    ),
    "a swap moves a check, a guard and a potion": (
        SWAP,
        "swapper swaps villager1; swapper swaps wolf; then night; seer checks villager1;"
        "seer learns checked target=villager1 result=werewolf; guard protects wolf; wolves attack wolf;"
        "then witch; witch poisons villager1; then village wins; dead: wolf",
    ),
    "each seat is swapped once a game": (
        SWAP,
        "swapper swaps seer; swapper swaps guard; skip to dusk; swapper cannot swap guard;swapper swaps wolf",
    ),
    "half a swap is none": (
        SWAP,
        "swapper swaps villager1; then night; wolves attack villager1; skip to talk; dead: villager1",
    ),
    "a blocked swap is void, and uses nobody up": (
        SWAP,
        "swapper swaps villager1; swapper swaps seer; blocker blocks swapper; then night;"
        "swapper learns blocked; wolves attack villager1; skip to dusk; dead: villager1; swapper swaps seer",
    ),
    "a wolf uses its second power first, and then attacks with the pack": (
        "spy wolf seer villager1 villager2 villager3",
        "now night; wolf attacks seer; spy cannot attack seer; spy checks seer;"
        "spy learns checked result=good;"
        "waiting: spy seer villager1 villager2 villager3; spy attacks seer; skip to talk; dead: seer",
    ),
    "a wolf that passes on its second power still attacks": (
        "spy seer villager1 villager2",
        "spy passes; spy attacks seer; skip to talk; dead: seer",
    ),
    "a seat that changes its role has the new one's abilities, and the board keeps its stages": (
        "wolf heir villager1 villager2 villager3",
        "heir models villager1; then night; wolves attack villager1; skip to night;"
        "heir learns side_changed role=seer; heir checks wolf",
    ),
    "a role with hooks of its own plays": (
        "wolf poisoner villager1 villager2 villager3",
        "poisoner brews villager1; skip to talk; dead: villager1",
    ),
}


@pytest.mark.parametrize(("table", "script"), SCRIPTS.values(), ids=SCRIPTS)
def test_mechanism(table, script):
    Table(table).play(script)


def play_night(state, wishes, order, restarts=False):
    """Every seat makes the choices that `wishes` holds for it, in an order of clicks that `order` draws."""
    events, night = [], state.round
    while state.stage and state.round == night and state.stage.step.kind in ("dusk", "night", "late"):
        stage = state.stage
        action = Close(stage.id)
        if waiting := [seat for seat in stage.prompts if seat not in stage.answers]:
            prompt = stage.prompts[order.choice(waiting)]
            # Few targets, so that the choices meet. A wolf stays with its pick however often it is asked.
            dice = random.Random(f"{wishes}:{night}:{prompt.seat}:{prompt.kind}")
            action = Answer(stage.id, prompt.seat, dice.choice(prompt.choices[:4]))
        outcome = apply(WEREWOLF, State.load(state.save()) if restarts else state, action)
        state = outcome.state
        events += outcome.events
    return state, events


def what_came_of(state, events):
    """The seats as they now are, and all that anyone was told, apart from who in the pack spoke first."""
    told = Counter(repr(event) for event in events if event.kind not in ("named", "pack_split"))
    return state.seats, state.winner, state.agenda, state.draws, told


@settings(max_examples=150, deadline=None, derandomize=True)
@given(data=st.data(), wishes=st.integers(0, 10**6))
def test_the_order_of_a_nights_clicks_never_changes_its_outcome(data, wishes):
    drawn = data.draw(st.lists(st.sampled_from(sorted(all_roles())), min_size=6, max_size=10))
    deal = data.draw(st.permutations([*drawn, "werewolf", "villager", "villager"]))
    try:
        setup = boards.set_up(boards.custom(Counter(deal)), {"victory": "all"}, humans=0)
    except Refusal:
        assume(False)
    state = start(WEREWOLF, setup, wishes, deal=deal).state
    for night in (1, 2, 3):
        while state.stage and state.round < night:
            state = apply(WEREWOLF, state, Close(state.stage.id)).state
        first = play_night(state, wishes, random.Random(0), restarts=True)
        for order in (1, 2):
            other = play_night(state, wishes, random.Random(order))
            assert what_came_of(*other) == what_came_of(*first)
        state = first[0]
