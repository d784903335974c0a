"""`nightcaller export`."""

import json
import logging
import sys
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from nightcaller.cli.settings import read_settings
from nightcaller.reports.export import ROWS, from_database, from_tournament
from nightcaller.reports.facts import DAMAGE

log = logging.getLogger(__name__)


def export(
    folder: Path | None = None,
    /,
    *,
    what: Literal["games", "decisions", "speeches", "prompts"] = "games",
    with_words: Annotated[bool, Parameter(negative=())] = False,
) -> None:
    """Print finished games as JSON lines.

    Parameters
    ----------
    folder
        A tournament's folder. Without one, the database is read; the bot may be running.
    what
        What a line stands for.
    with_words
        From the database, give what people wrote too. Ask them first.
    """
    if folder:
        games = from_tournament(folder)
    else:
        games = from_database(read_settings().nightcaller_database, with_words=with_words)
    if what == "prompts" and not folder:
        print(
            "The database keeps no prompts, since they quote people. A tournament's folder does.",
            file=sys.stderr,
        )
        return
    for game in games:
        try:
            rows = list(ROWS[what](game))
        except DAMAGE:
            log.warning("Game %s is damaged, and is left out.", game.game.id)
            continue
        for row in rows:
            # Only ASCII, so that no shell's code page can damage it on its way to a file.
            print(json.dumps(row))
