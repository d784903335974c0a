"""How a lone person fares on the first day, beside the AI seats of the same role in the same games.

As a villager the person greets, asks two questions and claims villager. As the seer they take 40 seconds to
claim, with their true result. Either way they then vote with the most calls, or for a rival.

Run from the project's folder: python -m benchmarks.newcomer [GAMES] [villager|seer]
"""

import asyncio
import sys
from collections import Counter, defaultdict
from functools import partial
from itertools import count
from statistics import mean

from nightcaller.agents.werewolf.notebook import Notebook
from nightcaller.engine import Form, view_of
from nightcaller.games.werewolf.role import role_of
from tests.host.harness import ANN, run

VILLAGERS_LINES = (
    "hi all, first game here",
    "what happened last night?",
    "who do you suspect?",
    "I'm a villager",
)
SECONDS_TO_CLAIM = 40


async def first_day(club, role):
    """The person's seat, the seats of that role, and the public notebook after the first exile."""
    table = await club.game([ANN], options={"discussion": "free"}, board="standard-9")
    me = table.session.seat_of(ANN.user)
    if role_of(table.state.seat(me)).name != role:
        return None

    def book(seat=None):
        return Notebook(view_of(table.log, seat))

    def choose(prompt):
        if prompt.kind == "check":
            return prompt.choices[0]
        called = Counter(seat for seats in book().calls().values() for seat in seats if seat != me)
        rivals = [seat for seat in book().claimants("seer") if seat != me and role == "seer"]
        wanted = [f"vote:{seat}" for seat in (*rivals, *dict(called.most_common()))]
        return next((choice for choice in wanted if choice in prompt.choices), prompt.default)

    await club.play_until(table, lambda stage: stage.form is Form.TALK, choose)
    if role == "seer":
        await asyncio.sleep(SECONDS_TO_CLAIM)
        for seat, result in book(me).own.checks.items():
            name = table.session.chair(seat).name
            await club.handler.overhear(table, ANN.user, f"I'm the seer. I checked {name}: {result}")
    else:
        for line in VILLAGERS_LINES:
            await asyncio.sleep(12)
            await club.handler.overhear(table, ANN.user, line)
    await asyncio.sleep(60)
    await club.play_until(table, lambda stage: table.state.round > 1 or table.session.hold, choose)
    return me, [seat.number for seat in table.state.seats if role_of(seat).name == role], book()


def main(games=40, role="villager"):
    figures, played = defaultdict(list), 0
    for seed in count(1):
        found = run(partial(first_day, role=role), seed=seed)
        if not found:
            continue
        me, alike, book = found
        stances = [said for said in book.said(day=1) if said.kind in ("suspect", "vote")]
        for seat in set(alike) - set(book.dawns[1]):
            who = "person" if seat == me else "AI seat"
            figures[f"{who}: first suspect"].append(stances[0].target == seat)
            figures[f"{who}: seats against"].append(len({s.seat for s in stances if s.target == seat}))
            figures[f"{who}: exiled"].append(book.deaths.get(seat) == (1, "exile"))
        played += 1
        if played == int(games):
            break
    for name, values in sorted(figures.items()):
        print(f"{name}: {mean(values):.2f} of {len(values)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
