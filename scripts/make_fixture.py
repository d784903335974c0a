"""Writes the small database that every later version must open and play on.

Run it once for each database format, from the project's folder:
python -m scripts.make_fixture tests/store/fixtures/format-1.db
"""

import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from nightcaller.engine import Form
from nightcaller.reports.standings import settle
from tests.host.harness import ANN, BEN, CHANNEL, run


def at_a_vote(stage):
    return stage.form is Form.BALLOT


async def play(club):
    """For each game: one that is finished, one in the middle of a vote, and a lobby."""
    for game in ("werewolf", "undercover"):
        await club.play_out(await club.game([ANN, BEN], game, players=6))
        await settle(club.services.database, None)
    for number, game in enumerate(("werewolf", "undercover")):
        callers = [replace(caller, channel=CHANNEL + number) for caller in (ANN, BEN)]
        table = await club.game(callers, game, players=8, language=("en", "zh")[number])
        await club.play_until(table, at_a_vote, lambda prompt: prompt.default)
        await club.answer(table, ANN, table.state.stage.prompts[table.session.seat_of(ANN.user)].choices[0])
        table.stand_still()
    # The lobbies' messages stay in the outbox.
    club.host.outbox.online.clear()
    for number, game in enumerate(("werewolf", "undercover"), 2):
        await club.lobby([replace(caller, channel=CHANNEL + number) for caller in (ANN, BEN)], game)


def main(target: Path) -> None:
    if target.exists():
        sys.exit(f"{target} exists. A fixture stands for a released format, and is never made again.")
    with tempfile.TemporaryDirectory() as folder:
        run(play, Path(folder) / "games.db")
        with closing(sqlite3.connect(Path(folder) / "games.db")) as database:
            database.execute("PRAGMA page_size = 1024")
            database.execute("VACUUM INTO ?", (str(target),))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
