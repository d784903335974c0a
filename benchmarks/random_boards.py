"""Plays random legal boards of Werewolf to an end under random moves, and looks for secrets on the way.

Run from the project's folder: python -m benchmarks.random_boards [BOARDS [FIRST_SEED]]

Each board is played beside a twin in which two seats have swapped roles (tests/engine/twins.py), for as long
as some seat may not tell them apart, and alone from there on. The game is saved at every stage, and goes on
from what is loaded. The exit status is 1 if a game fails.
"""

import random
import sys
import time
from collections import Counter
from contextlib import suppress

from nightcaller.engine import Refusal, Setup, State, apply
from nightcaller.games.werewolf import WEREWOLF, boards
from nightcaller.games.werewolf.ability import Phase
from nightcaller.games.werewolf.role import all_roles
from tests.engine.playouts import MOST_ACTIONS, random_action
from tests.engine.twins import Twins

_PLAIN_SHARES = (0, 0.3, 0.6)


def random_setup(dice: random.Random) -> Setup:
    """Any roles, among more or fewer plain wolves and villagers, under any house rules."""
    while True:
        plain, counts = dice.choice(_PLAIN_SHARES), Counter[str]()
        for _ in range(dice.choice(WEREWOLF.sizes)):
            pool = ["werewolf", "villager", "villager"] if dice.random() < plain else sorted(all_roles())
            counts[dice.choice(pool)] += 1
        options = {option.name: dice.choice(option.values) for option in WEREWOLF.options}
        with suppress(Refusal):
            return boards.set_up(boards.custom(counts), options, humans=0)


def night_stages(setup: Setup) -> set[str]:
    """Those that a board's roles call for."""
    phases = {ability.phase for role in setup.roles for ability in all_roles()[role].abilities}
    return {"night"} | {
        name for name, phase in (("dusk", Phase.DUSK), ("late", Phase.LATE)) if phase in phases
    }


def play(seed: int) -> Counter[str]:
    """Returns what was counted. Raises at a secret, a lost state, a needless stage or a game without end."""
    dice = random.Random(seed)
    setup = random_setup(dice)
    twins, allowed = Twins(WEREWOLF, setup, seed), night_stages(setup)
    state, counted, saved_at = twins.states[0], Counter(boards=1), 0
    for _ in range(MOST_ACTIONS):
        if state.winner:
            return counted + Counter({f"won by {state.winner}": 1})
        assert state.stage is not None
        if state.stage.id != saved_at:
            kind, saved_at = state.stage.step.kind, state.stage.id
            assert kind in allowed or kind not in ("dusk", "late"), f"a needless stage: {kind}"
            loaded = State.load(state.save())
            assert loaded == state, "the state changed in a save and load"
            state = twins.states[0] = loaded
            counted["stages"] += 1
            counted["stages watched for secrets"] += twins.is_watched
        if twins.is_watched:
            twins.step()
            state = twins.states[0]
        else:
            state = apply(WEREWOLF, state, random_action(WEREWOLF, state, dice)).state
    raise AssertionError("the game does not end")


def main(count: int = 10_000, first: int = 0) -> int:
    counted: Counter[str] = Counter()
    for seed in range(first, first + count):
        try:
            counted += play(seed)
        except Exception as error:
            counted["failed"] += 1
            print(f"seed {seed}: {error!r}", flush=True)
    for name, number in sorted(counted.items()):
        print(f"{name}: {number:,}")
    print(f"CPU: {time.process_time():.0f} s")
    return int("failed" in counted)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
