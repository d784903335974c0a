"""Reads `.env` into the environment, however it was saved."""

import io
import os
import re
from pathlib import Path

from dotenv.parser import parse_stream

from nightcaller.charsets import encoding_of
from nightcaller.errors import UserError

ENV_FILE = Path(".env")


def read_env_text(path: Path = ENV_FILE) -> str:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {path.resolve()}: {error.strerror}.") from None
    try:
        return content.decode(encoding_of(content))
    except UnicodeDecodeError:
        raise UserError(f"{path.resolve()} is not text. Save it as UTF-8.") from None


def load_env_file(path: Path = ENV_FILE) -> None:
    """Variables that are already set win. A line is never quoted in an error: it may hold a secret."""
    if not path.is_file():
        return
    settings = {}
    # A backslash between quotes is part of a Windows path, and no escape.
    text = re.sub(r'=\s*"[^"\n]*"', lambda quoted: quoted[0].replace("\\", "\\\\"), read_env_text(path))
    for binding in parse_stream(io.StringIO(text, newline=None)):
        if binding.error or (binding.key and binding.value is None):
            blank_lines = len(binding.original.string) - len(binding.original.string.lstrip("\n"))
            line = binding.original.line + blank_lines
            raise UserError(f"{path.resolve()}, line {line}: write each setting as NAME=value.")
        if binding.key and binding.value:
            settings[binding.key.upper()] = binding.value.strip().strip("“”‘’")
    for name, value in settings.items():
        if not os.environ.get(name):
            os.environ[name] = value
