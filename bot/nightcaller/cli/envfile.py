"""Reads `.env` into the environment, however it was saved."""

import codecs
import io
import os
from pathlib import Path

from dotenv.parser import parse_stream

from nightcaller.errors import UserError

ENV_FILE = Path(".env")


def read_env_text(path: Path = ENV_FILE) -> str:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read {path.resolve()}: {error.strerror}.") from None
    # Notepad and PowerShell write UTF-16, or the code page of the system.
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in content:
        encodings = ["utf-16-be" if content.startswith(b"\0") else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "gb18030", "cp1252"]
    for encoding in encodings:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise UserError(f"{path.resolve()} is not text. Save it as UTF-8.")


def load_env_file(path: Path = ENV_FILE) -> None:
    """Variables that are already set win. A line is never quoted in an error: it may hold a secret."""
    if not path.is_file():
        return
    settings = {}
    for binding in parse_stream(io.StringIO(read_env_text(path), newline=None)):
        if binding.error or (binding.key and binding.value is None):
            blank_lines = len(binding.original.string) - len(binding.original.string.lstrip("\n"))
            line = binding.original.line + blank_lines
            raise UserError(f"{path.resolve()}, line {line}: write each setting as NAME=value.")
        if binding.key and binding.value:
            settings[binding.key.upper()] = binding.value.strip().strip("“”‘’")
    for name, value in settings.items():
        if not os.environ.get(name):
            os.environ[name] = value
