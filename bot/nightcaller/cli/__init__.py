"""The `nightcaller` command. Each subcommand is a module of its own, imported only when it is run."""

import io
import os
import sys
from collections.abc import Sequence

from cyclopts import App, CycloptsError

from nightcaller.cli.envfile import load_env_file
from nightcaller.engine import Refusal
from nightcaller.errors import UserError
from nightcaller_data import DEFAULT_LANGUAGE

_COMMANDS = {
    "run": "Run the Discord bot.",
    "play": "Play a game in the terminal, or watch one.",
    "serve": "Watch AI games live in a browser, and look through finished ones.",
    "boards": "List the boards of Werewolf, with what makes each fun.",
    "simulate": "Play AI-only games without waits, and count the wins.",
    "tournament": "Rate brains and models against each other.",
    "export": "Print finished games as JSON lines.",
    "review": "Referee recorded games, and show what an AI seat would have heard and voted.",
    "words": "Read a list of Undercover word pairs, and print what was understood.",
    "replay": "Write a finished game's replay page.",
    "report": "Write reports on the finished games in the database.",
    "doctor": "Check the set-up, and say how to mend it.",
    "backup": "Copy the database safely, even while games run.",
}


def _app() -> App:
    app = App(name="nightcaller", help="Werewolf and Who is the Undercover, with AI players.")
    for name, summary in _COMMANDS.items():
        app.command(f"nightcaller.cli.{name}:{name}", name=name, help=summary)
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe would otherwise use a code page that has neither Chinese nor emoji.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # The matrices are tiny, and a pool of BLAS threads only costs memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        load_env_file()
        _app()(arguments, exit_on_error=False, print_error=False)
    except (UserError, CycloptsError) as error:
        sys.exit(f"nightcaller: {' '.join(str(error).split())}")
    except Refusal as refusal:
        from nightcaller.narration.markup import plain
        from nightcaller.narration.words import Words

        sys.exit(f"nightcaller: {plain(Words(DEFAULT_LANGUAGE).refusal(refusal))}")
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Python would complain again while flushing.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
