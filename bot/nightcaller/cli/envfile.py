"""Reads `.env` into the environment, however it was saved."""

import io
import os
import re
from pathlib import Path

from dotenv.parser import parse_stream

from nightcaller.errors import UserError
from nightcaller.userfiles import read_text

ENV_FILE = Path(".env")
MOST_LINES = 10_000
LONGEST_LINE = 4_000


def read_env_text(path: Path = ENV_FILE) -> str:
    text = read_text(path.resolve())
    if text.count("\n") > MOST_LINES:
        raise UserError(f"{path.resolve()} has more than {MOST_LINES:,} lines.")
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise UserError(f"{path.resolve()}, line {number}: longer than {LONGEST_LINE:,} characters.")
    return text


def load_env_file(path: Path = ENV_FILE) -> None:
    """Variables that are already set win. A line is never quoted in an error: it may hold a secret."""
    if not path.is_file():
        return
    settings = {}
    # A backslash between quotes is part of a Windows path, and no escape.
    text = re.sub(r'=\s*"[^"\n]*"', lambda quoted: quoted[0].replace("\\", "\\\\"), read_env_text(path))
    for binding in parse_stream(io.StringIO(text)):
        if binding.error or (binding.key and (binding.value is None or "=" in binding.key)):
            blank_lines = len(binding.original.string) - len(binding.original.string.lstrip("\n"))
            line = binding.original.line + blank_lines
            raise UserError(f"{path.resolve()}, line {line}: write each setting as NAME=value.")
        if binding.key and binding.value:
            settings[binding.key.upper()] = binding.value.strip().strip("“”‘’")
    for name, value in settings.items():
        if not os.environ.get(name):
            os.environ[name] = value
