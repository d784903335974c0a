"""What keeps the suite quick: long files first, bytecode for child processes, fewer garbage collections."""

import gc
import os

# A worker takes a file at a time, so a long one that started late would end the run alone.
# Those that mostly wait for the bot alternate with those that keep a core busy.
LONG_FILES = (
    "tests/e2e/test_games.py",
    "tests/host/test_wait_times.py",
    "tests/e2e/test_crashes.py",
    "tests/e2e/test_games_undercover.py",
    "tests/release/test_saved_games.py",
    "tests/e2e/test_outages.py",
    "tests/e2e/test_operations.py",
    "tests/e2e/test_model_seats.py",
)

# Many containers set this, and each of the bot's dozens of starts would then compile its source anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    places = {path: place for place, path in enumerate(LONG_FILES)}
    items.sort(key=lambda item: places.get(item.nodeid.partition("::")[0], len(places)))


def pytest_collection_finish():
    # Else each full collection walks every module and test.
    gc.freeze()
