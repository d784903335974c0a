"""The progress bar of a run of games. It is on standard error, and only where that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def progress_bar(total: int, done: int = 0) -> Iterator[Callable[[], None]]:
    """Call what it yields after each game."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, redirect_stdout=False, disable=not console.is_terminal) as bar:
        task = bar.add_task("Playing", total=total, completed=done)
        yield lambda: bar.advance(task)
