"""`nightcaller words`: shows what the bot would make of a list of word pairs."""

import json as jsonlib
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from nightcaller.engine import Refusal
from nightcaller.errors import UserError
from nightcaller.games.undercover.wordfiles import MOST_BYTES, read_pairs
from nightcaller.kits import kit_for
from nightcaller.narration.decks import knowledge_note, reading_notes
from nightcaller.narration.markup import plain
from nightcaller.narration.words import Words
from nightcaller.userfiles import read_bytes
from nightcaller_data import DEFAULT_LANGUAGE, LanguageCode


def words(
    file: Path,
    /,
    *,
    json: Annotated[bool, Parameter(negative=())] = False,
    language: LanguageCode = DEFAULT_LANGUAGE,
) -> None:
    """Read a list of Undercover word pairs, and print what was understood.

    Each row that is left out is named on standard error. So is, without --json, how many of the words
    AI seats know.

    Parameters
    ----------
    file
        Text, CSV, TSV or YAML, with one pair a line.
    json
        Print the pairs as JSON.
    language
        The language in which rows that are left out or refused are named.
    """
    wording = Words(language)
    try:
        pairs = read_pairs(read_bytes(file, MOST_BYTES), file.name)
    except Refusal as refusal:
        raise UserError(plain(wording.refusal(refusal))) from None
    for note in reading_notes(wording, pairs):
        print(plain(note), file=sys.stderr)
    if json:
        print(jsonlib.dumps(pairs, ensure_ascii=False))
        return
    print("\n".join(" | ".join(pair) for pair in pairs))
    print(f"{len(pairs)} {'pair' if len(pairs) == 1 else 'pairs'}", file=sys.stderr)
    print(plain(knowledge_note(wording, pairs, kit_for("undercover").ai.knows)), file=sys.stderr)
