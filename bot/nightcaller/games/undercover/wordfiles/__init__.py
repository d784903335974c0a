"""Reads a list of word pairs as people and spreadsheets save one: text, CSV, TSV or YAML.

Every row with anything in it ends in one of three ways: it is a pair; it is left out, and the deck says
why; or it has the file refused, by its line. `tables` and `trees` find the rows, `headings` knows which of
them are no words, and `pairs` checks the rest.
"""

from nightcaller.engine import Refusal
from nightcaller.engine.decks import Deck
from nightcaller.games.undercover.encodings import decode_list
from nightcaller.games.undercover.wordfiles.pairs import LONGEST_LINE, LONGEST_WORD, MOST_PAIRS, Row
from nightcaller.games.undercover.wordfiles.tables import MOST_TITLE_ROWS, ROWS_SAMPLED, read_table
from nightcaller.games.undercover.wordfiles.trees import DEEPEST_YAML, read_nodes, read_yaml
from nightcaller.userfiles import MEGABYTE

__all__ = [
    "DEEPEST_YAML",
    "LONGEST_LINE",
    "LONGEST_WORD",
    "MOST_BYTES",
    "MOST_PAIRS",
    "MOST_TITLE_ROWS",
    "ROWS_SAMPLED",
    "Row",
    "read_nodes",
    "read_pairs",
    "read_table",
]

MOST_BYTES = MEGABYTE


def read_pairs(content: bytes, filename: str) -> Deck:
    """The file's pairs, in order. One that comes again, either way round, is kept once."""
    if len(content) > MOST_BYTES:
        raise Refusal("words-too-big")
    decoded = decode_list(content)
    structured = filename.lower().endswith((".yaml", ".yml", ".json"))
    deck = read_yaml(decoded.text) if structured else read_table(decoded.text)
    deck.legacy_encoding = decoded.legacy_encoding
    return deck
