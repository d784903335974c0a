"""`nightcaller words`: shows what the bot would make of a list of word pairs."""

import json as jsonlib
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from nightcaller.errors import UserError
from nightcaller.games.undercover.wordfiles import MOST_BYTES, read_pairs


def words(file: Path, /, *, json: Annotated[bool, Parameter(negative=())] = False) -> None:
    """Read a list of Undercover word pairs, and print what was understood.

    Parameters
    ----------
    file
        Text, CSV, TSV or YAML, with one pair a line.
    json
        Print the pairs as JSON.
    """
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from None
    pairs = read_pairs(content, file.name)
    if json:
        print(jsonlib.dumps(pairs, ensure_ascii=False))
        return
    print("\n".join(" | ".join(pair) for pair in pairs))
    print(f"{len(pairs)} {'pair' if len(pairs) == 1 else 'pairs'}", file=sys.stderr)
