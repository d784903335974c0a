"""Counts what the host asks a front end to send in a game, on a clock that skips every wait.

    python -m benchmarks.count_requests [GAMES]

Three people at `normal` pace take 8 seconds over each choice, and a minute over a discussion.
Answers to clicks are free of Discord's limit, and the edits that stop countdowns are the front end's own:
neither is counted.
"""

import asyncio
import sys
from collections import Counter
from functools import partial

from nightcaller.engine import Form
from tests.host.harness import people, run

TABLES = (("werewolf", 9), ("werewolf", 18), ("undercover", 6))


async def play(game, size, club):
    table = await club.game(people(3), game, players=size)
    while table.session.open:
        await club.play_until(table, lambda stage: stage.form is Form.TALK, think=8)
        if table.session.open:
            step = table.state.stage.id
            await asyncio.sleep(52)
            await club.play_until(table, lambda stage, step=step: stage.id != step, think=8)
    await asyncio.sleep(5)
    counts = Counter(delivery.kind.value for _, _, delivery in club.sent)
    counts["all"] = len(club.sent)
    counts["of which status"] = sum((delivery.pin or "").startswith("status") for _, _, delivery in club.sent)
    return counts


def main(games=8):
    for game, size in TABLES:
        total = Counter()
        for seed in range(games):
            total += run(partial(play, game, size), seed=seed)
        print(game, size, {name: round(count / games, 1) for name, count in sorted(total.items())})


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
