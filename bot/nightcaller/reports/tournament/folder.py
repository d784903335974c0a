"""A tournament's folder.

``tournament.json``       the version and the settings, written before the first game
``games/000001.jsonl.gz`` a game: its outcome on the first line, and its log and prompts on the second
``results.json``          the standings, and ``tournament.html`` their page

A file appears whole or not at all, so a run may be killed at any moment. The games that exist are all the
state that there is.
"""

import gzip
import json
import logging
import os
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from nightcaller.engine import Event
from nightcaller.errors import UserError
from nightcaller.reports.conduct import Asked
from nightcaller.reports.facts import DAMAGE
from nightcaller.reports.files import make_folder, write_report, write_text
from nightcaller.reports.matches import Played
from nightcaller.reports.tournament.outcome import Outcome
from nightcaller.reports.tournament.page import tournament_page
from nightcaller.reports.tournament.summary import Summary
from nightcaller.store.archive import FinishedGame
from nightcaller.store.games import Person

MANIFEST, RESULTS, PAGE = "tournament", "results", "tournament.html"
_SUFFIX = ".jsonl.gz"
_UNREADABLE = (OSError, EOFError, zlib.error, *DAMAGE)

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class StoredGame:
    finished: FinishedGame
    outcome: Outcome
    models: Mapping[int, str]
    by_fallback: Mapping[int, str]
    """As in `Played`."""
    prompts: list[dict[str, Any]]


def is_tournament(path: Path) -> bool:
    return (path / f"{MANIFEST}.json").is_file()


def find_tournaments(root: Path) -> list[Path]:
    """At `root` and up to two levels below it, the newest first."""
    files = [file for level in ("", "*/", "*/*/") for file in root.glob(f"{level}{MANIFEST}.json")]
    return [file.parent for file in sorted(files, key=lambda file: file.stat().st_mtime, reverse=True)]


@cache
def _outcomes() -> TypeAdapter[Outcome]:
    return TypeAdapter(Outcome)


def packed(played: Played, outcome: Outcome) -> bytes:
    """The content of a game's file."""
    game = {
        "id": played.id,
        "language": played.language,
        "people": [[played.names[seat], played.brains[seat]] for seat in sorted(played.names)],
        "models": played.models,
        "by_fallback": played.by_fallback,
        "log": [[event.kind, event.audience, event.round, event.data, event.text] for event in played.log],
        "prompts": [_prompt(asked) for asked in played.prompts],
    }
    lines = f"{json.dumps(asdict(outcome))}\n{json.dumps(game)}\n"
    return gzip.compress(lines.encode(), compresslevel=6, mtime=0)


def _prompt(asked: Asked) -> dict[str, Any]:
    exchange, request = asked.exchange, asked.exchange.request
    return {
        "seat": asked.seat,
        "round": asked.round,
        "about": asked.about,
        "model": exchange.model,
        "messages": [*request.fixed_messages, {"role": "user", "content": request.task}],
        "schema": request.schema,
        "reply": exchange.reply,
        "outcome": exchange.outcome,
        "tokens": exchange.tokens,
        "seconds": round(exchange.seconds, 3),
    }


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def held(self) -> Iterator[None]:
        """For one run at a time. The hold ends with the process, however that ends."""
        make_folder(self.path)
        if not is_tournament(self.path) and any(
            (self.path / name).exists() for name in (f"{RESULTS}.json", PAGE)
        ):
            raise UserError(f"{self.path} holds results, but no {MANIFEST}.json. Choose another --out.")
        make_folder(self.path / "games")
        lock = FileLock(self.path / f"{MANIFEST}.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise UserError(f"Another run is writing to {self.path}. Wait for it, or stop it.") from None
        except OSError as error:
            raise UserError(f"Cannot write to the folder {self.path}: {error.strerror}.") from None
        try:
            yield
        finally:
            lock.release()

    def manifest(self) -> dict[str, Any]:
        if not is_tournament(self.path):
            raise UserError(f"{self.path} is not a tournament's folder: it has no {MANIFEST}.json.")
        return self._read(MANIFEST, ("version", "sides", "settings"))

    def write_manifest(self, manifest: dict[str, Any]) -> None:
        write_report(self.path, MANIFEST, manifest)

    def summary(self) -> Summary:
        return self._read(RESULTS, ("game", "games", "entrants"))

    def write_summary(self, summary: Summary) -> None:
        write_report(self.path, RESULTS, summary)
        write_text(self.path / PAGE, tournament_page(summary, summary["language"]))

    def _read(self, name: str, keys: tuple[str, ...]) -> dict[str, Any]:
        path = self.path / f"{name}.json"
        try:
            data = json.loads(path.read_bytes())
        except OSError as error:
            raise UserError(f"Cannot read {path}: {error.strerror}.") from None
        except (ValueError, RecursionError):
            data = None
        if not isinstance(data, dict) or not all(key in data for key in keys):
            raise UserError(f"{path} is damaged, or is not Nightcaller's.")
        return data

    def numbers(self) -> list[int]:
        names = (file.name.removesuffix(_SUFFIX) for file in (self.path / "games").glob(f"*{_SUFFIX}"))
        return sorted({int(name) for name in names if name.isascii() and name.isdecimal()})

    def _file(self, number: int) -> Path:
        return self.path / "games" / f"{number:06}{_SUFFIX}"

    def store(self, number: int, content: bytes) -> None:
        path = self._file(number)
        draft = path.with_suffix(".part")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError as error:
            raise UserError(f"Cannot write {path}: {error.strerror}.") from None

    def outcomes(self) -> dict[int, Outcome]:
        """By number. A damaged game is left out, so that it is played again."""
        outcomes = {}
        for number in self.numbers():
            try:
                first_line = gzip.decompress(self._file(number).read_bytes()).partition(b"\n")[0]
                outcome = _outcomes().validate_json(first_line)
            except _UNREADABLE:
                outcome = None
            if outcome and outcome.number == number:
                outcomes[number] = outcome
            else:
                log.warning("%s is damaged, and its game is played again.", self._file(number))
        return outcomes

    def game(self, number: int) -> StoredGame:
        try:
            first_line, second_line = gzip.decompress(self._file(number).read_bytes()).splitlines()
            return _stored(_outcomes().validate_json(first_line), json.loads(second_line))
        except _UNREADABLE:
            cure = "Run the tournament again to mend it"
            raise UserError(f"{self._file(number)} is missing or damaged. {cure}.") from None


def _stored(outcome: Outcome, game: dict[str, Any]) -> StoredGame:
    events = []
    for kind, audience, round, data, text in game["log"]:
        events.append(
            Event(kind, tuple(audience) if isinstance(audience, list) else audience, round, data, text)
        )
    people = [Person(name, None, brain) for name, brain in game["people"]]
    return StoredGame(
        FinishedGame(game["id"], events[0].data["game"], game["language"], people, events),
        outcome,
        {int(seat): model for seat, model in game["models"].items()},
        {int(place): kind for place, kind in game["by_fallback"].items()},
        game["prompts"],
    )
