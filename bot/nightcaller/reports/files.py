"""Writes reports and pages, so that a reader never finds half of one."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from nightcaller.errors import UserError

OVERALL = "overall"


def write_text(path: Path, text: str) -> None:
    make_folder(path.parent)
    path = path.resolve()
    # The bot and `nightcaller report` may be writing to the same folder.
    draft = path.parent / f"{path.name}.{os.getpid()}.part"
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"Cannot write {path}: it is a folder or a device, not a file.")
        draft.write_text(text, encoding="utf-8", errors="replace", newline="\n")
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None


def write_report(folder: Path, name: str, report: dict[str, Any]) -> None:
    write_text(folder / f"{name}.json", json.dumps(report, ensure_ascii=False, indent=2) + "\n")


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UserError(f"Cannot write to the folder {folder}: {cause}.") from None
